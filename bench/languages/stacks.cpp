#include "bench/languages/stacks.hpp"

#include <boost/algorithm/string/split.hpp>

#include "datasets/text.hpp"

namespace ladder {

Stacks parse_stacks(std::string_view text) {
  Stacks stacks;
  for_each_line(text, [&](std::string_view line, std::size_t /*number*/) {
    Words fields;
    boost::split(fields, line, [](char byte) { return byte == '\t'; });
    stacks.push_back({parse_number<std::size_t>(fields.front()).value_or(0),
                      {fields.begin() + 1, fields.end()}});
  });
  return stacks;
}

}  // namespace ladder
