// What the JSON documents share.
#pragma once

#include <cstdint>
#include <optional>

#include <nlohmann/json.hpp>

#include "bench/analysis/statistics.hpp"

namespace ladder {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

inline Json whole_json(std::optional<double> count) {
  return count ? Json(static_cast<std::uint64_t>(*count)) : Json();
}

inline Json interval_json(const std::optional<Estimate>& estimate) {
  if (!estimate || !estimate->interval) return nullptr;
  return Json::array({estimate->interval->low, estimate->interval->high});
}

inline Json value_json(const std::optional<Estimate>& estimate) {
  return estimate ? Json(estimate->value) : Json();
}

Json array_of(const auto& items, auto to_json) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(to_json(item));
  return array;
}

}  // namespace ladder
