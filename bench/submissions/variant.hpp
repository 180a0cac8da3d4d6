// How a user's solver is built and run, where that is not the usual way.
#pragma once

#include <string>

namespace ladder {

struct Variant {
  // These two are for C++, and are as they were typed.
  std::string compiler;  ///< Empty: the usual one.
  std::string flags;
};

}  // namespace ladder
