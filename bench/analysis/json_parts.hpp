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

inline double number_or(const Json& value, double otherwise) {
  return value.is_null() ? otherwise : value.get<double>();
}

/// Back from a value and an interval, of which either may be null.
inline std::optional<Estimate> estimate_in(const Json& value, const Json& ends) {
  if (value.is_null()) return std::nullopt;
  return Estimate{value, ends.is_null() ? std::nullopt : std::optional(Interval{ends[0], ends[1]})};
}

Json array_of(const auto& items, auto to_json) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(to_json(item));
  return array;
}

}  // namespace ladder
