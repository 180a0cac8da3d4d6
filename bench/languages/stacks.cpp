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

// Below each rule are "SAMPLES FUNCTION FILE:LINE", and then its callers without the samples.
Stacks parse_pprof_traces(std::string_view text) {
  Stacks stacks;
  for_each_line(text, [&](std::string_view line, std::size_t /*number*/) {
    if (line.starts_with("-----")) {
      stacks.emplace_back();
    } else if (const std::size_t file = line.find(" /");
               !stacks.empty() && file != std::string_view::npos) {
      const std::string_view place = line.substr(file + 1);
      stacks.back().places.emplace_back(place.substr(0, place.rfind(" (inline)")));
      stacks.back().samples += parse_number<std::size_t>(take_field(line)).value_or(0);
    }
  });
  return stacks;
}

}  // namespace ladder
