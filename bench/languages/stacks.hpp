// What a profiler saw, as stacks of lines of source.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ladder {

struct Stack {
  std::size_t samples = 0;
  std::vector<std::string> places;  ///< Each is FILE:LINE. The innermost comes first.
};
using Stacks = std::vector<Stack>;

/// Our samplers write a stack a line: its samples and its places, with tabs between them.
Stacks parse_stacks(std::string_view text);

}  // namespace ladder
