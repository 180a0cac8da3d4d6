// What `profile` found, for people and for programs.
#pragma once

#include "bench/grading/grade_row.hpp"
#include "bench/report/document.hpp"

namespace ladder {

struct Profile {
  std::string name;
  Status status = Status::ok;
  std::string sentence;              ///< The answer, or why there is none.
  std::optional<CheckResult> fault;  ///< If it is wrong, or could not be profiled.
  Blame blame;
  CurveRow growth;
  Words notes;
};

Profile profile_of(const Assessment& assessment);

/// The answer, and the source with each line's share and growth beside it.
Document profile_document(const Profile& profile);
Json profile_json(const Profile& profile);

}  // namespace ladder
