// How a user's solver is built and run, where that is not the usual way.
#pragma once

#include <string>

namespace ladder {

struct Variant {
  std::string flags;  ///< For C++, as they were typed.
};

}  // namespace ladder
