// What `tests` made, for its user, for programs, and for those who get the set.
#pragma once

#include "bench/kit/trials.hpp"
#include "bench/report/document.hpp"
#include "bench/report/json.hpp"

namespace ladder {

Document kit_document(const Kit& kit);
Json kit_json(const Kit& kit);

/// For the package's README.
Document kit_readme(const Kit& kit);

}  // namespace ladder
