// How many words a shortest ladder has. The answer is a whole number.

#include <fmt/core.h>

#include "bench/problems/problem.hpp"

namespace ladder {
namespace {

std::optional<std::string> fault(std::string_view answer, const Words& /*words*/,
                                 const Query& query) {
  const std::optional<int> length = parse_number<int>(answer);
  if (length == query.length) return std::nullopt;
  if (!length) return fmt::format("it answered \"{}\", which is not a length", printable(answer));
  return fmt::format("it answered {}, and the right answer is {}", *length, query.length);
}

}  // namespace

Problem length_problem() { return {.name = "length", .fault = fault}; }

}  // namespace ladder
