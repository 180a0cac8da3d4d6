// A topic writes one section of a run's report. Each is a file in sections/.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bench/report/document.hpp"

namespace ladder {

/// The series that name the topic, less those that it cannot use; see omissions.hpp.
using OwnSeries = std::span<const SeriesSummary* const>;

struct Topic {
  enum class Reads : std::uint8_t {
    any_run,
    timed_run,  ///< One with a lead workload.
    // A suite gives a topic series of its own with `study = "NAME"`.
    every_series,  ///< It reads the others too, and makes more of those.
    each_own_series,
    all_own_series
  };

  std::string_view name;
  std::string_view title;
  std::string_view menu;   ///< As in a `Section`.
  std::string_view needs;  ///< A study has this, which completes "It needs" where it is left out.
  Reads reads = Reads::timed_run;
  bool reads_sparse_workloads = reads == Reads::any_run;
  /// Nothing if the run lacks what it needs. No ratio of times may cross hosts.
  Parts (*write)(const Summary&, OwnSeries) = nullptr;
};

/// Generated from the list in CMakeLists.txt.
std::span<const Topic> topics();

/// The terminal shows a study if it is about a solver of the user's.
inline Depth depth_for(const Summary& summary, const Words& solvers) {
  const auto is_yours = [&](const std::string& solver) { return summary.is_yours(solver); };
  return std::ranges::any_of(solvers, is_yours) ? Depth::brief : Depth::handout;
}

/// The answer to a study's question, and what shows it.
inline Parts finding(std::string sentence, std::vector<Block> evidence,
                     Depth depth = Depth::handout) {
  evidence.insert(evidence.begin(), {Sentence{std::move(sentence)}, depth});
  return {{.blocks = std::move(evidence)}};
}

}  // namespace ladder
