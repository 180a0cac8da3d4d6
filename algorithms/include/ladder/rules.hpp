#pragma once

#include <cstdint>

namespace ladder {

/// Whether the end word must be in the dictionary. The begin word never has to be.
enum class Rules : std::uint8_t {
  listed,  ///< It must, as in today's LeetCode 127.
  free,    ///< It need not, as in the older statement of the problem.
};

}  // namespace ladder
