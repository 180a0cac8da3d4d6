// All that is measured of a solver. Results, reports, growth fits and the gate go by this table.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/solver_kind.hpp"

namespace ladder {

/// A time has a value in each round. The others are exact, and are taken once.
enum class Unit : std::uint8_t { nanoseconds, bytes, steps, instructions, misses };

struct Measure {
  /// What it covers. `whole` is a prepare together with what follows it.
  enum Stage : std::uint8_t { prepare, query, whole };

  std::string name;  ///< In results, in JSON, and in an adapter's replies.
  std::string title;
  Unit unit = Unit::steps;
  Stage stage = whole;
  Bound Bounds::* claim = nullptr;  ///< If its growth is fitted, the bound that it is held to.
  bool is_gated = true;

  [[nodiscard]] bool is_exact() const { return unit != Unit::nanoseconds; }

  /// Its title without its stage, such as "expanded".
  [[nodiscard]] std::string noun() const { return title.substr(title.find(' ') + 1); }

  /// Whether it is stored as a total over the counted queries.
  [[nodiscard]] bool is_query_total() const { return unit == Unit::steps && stage == query; }
};

/// Bytes and work, each under the name of its measure. What a solver cannot give is absent.
using Counts = std::map<std::string, std::uint64_t>;

/// The rows that code speaks of.
namespace measure {

// clang-format off
inline const Measure prepare_time{"prepare_ns", "prepare time", Unit::nanoseconds, Measure::prepare, &Bounds::prepare};
inline const Measure query_time{"query_ns", "query time", Unit::nanoseconds, Measure::query, &Bounds::query};
inline const Measure one_shot_time{"one_shot_ns", "one-shot time", Unit::nanoseconds};
inline const Measure batch_time{"batch_ns", "time in a batch", Unit::nanoseconds, Measure::query, nullptr, false};

inline const Measure held_memory{"bytes", "memory", Unit::bytes, Measure::prepare, &Bounds::space};
inline const Measure peak_memory{"peak_bytes", "peak memory", Unit::bytes};

inline const Measure prepare_instructions{"prepare_instructions", "prepare instructions", Unit::instructions, Measure::prepare, &Bounds::prepare};
inline const Measure query_instructions{"query_instructions", "query instructions", Unit::instructions, Measure::query, &Bounds::query};
inline const Measure one_shot_instructions{"one_shot_instructions", "one-shot instructions", Unit::instructions};

inline const Measure prepare_cache_misses{"prepare_cache_misses", "prepare cache misses", Unit::misses, Measure::prepare, nullptr, false};
inline const Measure query_cache_misses{"query_cache_misses", "query cache misses", Unit::misses, Measure::query, nullptr, false};
inline const Measure one_shot_cache_misses{"one_shot_cache_misses", "one-shot cache misses", Unit::misses, Measure::whole, nullptr, false};

inline const Measure prepare_branch_misses{"prepare_branch_misses", "prepare mispredicted branches", Unit::misses, Measure::prepare, nullptr, false};
inline const Measure query_branch_misses{"query_branch_misses", "query mispredicted branches", Unit::misses, Measure::query, nullptr, false};
inline const Measure one_shot_branch_misses{"one_shot_branch_misses", "one-shot mispredicted branches", Unit::misses, Measure::whole, nullptr, false};

inline const Measure query_steps{"query_steps", "query steps", Unit::steps, Measure::query, &Bounds::query};
inline const Measure query_letters{"query_letters", "query letters", Unit::steps, Measure::query, &Bounds::query};
inline const Measure query_candidates{"query_candidates", "query candidates", Unit::steps, Measure::query};
inline const Measure query_expanded{"query_expanded", "query expanded", Unit::steps, Measure::query};
// clang-format on

}  // namespace measure

/// Every row, in the order that reports show them.
const std::vector<Measure>& measures();

/// A row of the table, or else the row that a solver's own counter has: its name is `query_` or
/// `prepare_` before the counter's. Nothing if it is neither.
std::optional<Measure> measure_named(std::string_view name);

/// The rows of the table, and then one for each other counter among these.
std::vector<Measure> measures_with(const Counts& counts);

}  // namespace ladder
