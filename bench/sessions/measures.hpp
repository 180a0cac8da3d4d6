// All that is measured of a solver. Results, reports, growth fits and the gate go by this table.
#pragma once

#include <string>

#include "algorithms/core/solver_kind.hpp"

namespace ladder {

/// A time has a value in each round. The others are exact, and are taken once.
enum class Unit : std::uint8_t { nanoseconds, bytes, steps, instructions };

struct Measure {
  std::string name;  ///< In results and in JSON.
  std::string title;
  Unit unit = Unit::steps;
  bool is_gated = true;
  Bound Bounds::* claim = nullptr;  ///< If its growth is fitted, the bound that is held to.

  [[nodiscard]] bool is_exact() const { return unit != Unit::nanoseconds; }

  /// Whether it is stored as a total over the counted queries.
  [[nodiscard]] bool is_query_total() const {
    return unit == Unit::steps && name.starts_with("query_");
  }
};

const std::vector<Measure>& measures();

/// Null if there is none.
const Measure* measure_named(std::string_view name);

}  // namespace ladder
