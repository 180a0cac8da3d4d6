#include "datasets/json_strings.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace ladder {
namespace {

using json = nlohmann::ordered_json;

// What lies deeper is dropped, since copying it could overflow the stack.
json top_two_levels(std::string_view text) {
  const auto keep = [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    return depth <= 2;
  };
  return json::parse(text, keep, /*allow_exceptions=*/false);
}

bool holds_strings(const json& list) {
  return list.is_array() && std::ranges::all_of(list, &json::is_string);
}

}  // namespace

std::optional<Words> json_strings(std::string_view text) {
  const json list = top_two_levels(text);
  if (!holds_strings(list)) return std::nullopt;
  return list.get<Words>();
}

std::optional<std::vector<Words>> json_string_lists(std::string_view text) {
  const json lists = top_two_levels(text);
  if (!lists.is_array() || !std::ranges::all_of(lists, holds_strings)) return std::nullopt;
  return lists.get<std::vector<Words>>();
}

}  // namespace ladder
