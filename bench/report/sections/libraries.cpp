// Boost.Graph and igraph, each phase against the same algorithm written by hand.
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// A phase of a library's solver, and the solver that does that phase in the same way by hand.
struct Twin {
  const char* phase;
  Use use;
  std::string_view by_hand;
  std::string_view doing;
};

const std::array twins{
    Twin{"search", one_query, "adjacency-list", "to search a built graph from one end"},
    Twin{"build", one_prepare, "bidirectional-graph", "to build the graph from wildcard buckets"}};

Parts write_libraries(const Summary& summary, OwnSeries /*own*/) {
  const WorkloadSummary& workload = *summary.lead_workload();
  Chart chart{Chart::Kind::dots,
              "A graph library against the same work by hand",
              workload_text(workload),
              {"time ÷ that of the code written by hand", show_factor, 1}};
  Table table{{{"library", "against", "its time", "by hand", "ratio"}}, 2};
  Words sentences;
  for (const Cell* library : cells_of(Group::library, workload, summary.header)) {
    Words clauses;
    for (const auto& [phase, use, by_hand, doing] : twins) {
      const Cell* ours = workload.comparable(by_hand);
      if (ours == nullptr || workload.comparable(library->solver) == nullptr) continue;
      const Estimate ratio = ratio_of(*library, *ours, use);
      const std::string label = fmt::format("{}, {}", library->solver, phase);
      chart.marks.push_back({label, ratio.value, 0, library->solver, ratio.interval});
      table.rows.push_back({label,
                            ours->solver,
                            {time_of(*library, use).value, show_time},
                            {time_of(*ours, use).value, show_time},
                            {ratio.value, show_factor}});
      clauses.push_back(sentences.empty()
                            ? fmt::format("{} the time of plain code {}", show_ratio(ratio), doing)
                            : fmt::format("{} to {}", show_ratio(ratio), phase));
    }
    if (!clauses.empty())
      sentences.push_back(
          fmt::format("{} takes {}.", library->solver, fmt::join(clauses, ", and ")));
  }
  if (sentences.empty()) return {};
  return finding(fmt::to_string(fmt::join(sentences, " ")), {{chart}, {table}}, Depth::brief);
}

}  // namespace

Topic libraries_topic() {
  return {.name = "libraries",
          .title = "What does Boost.Graph cost?",
          .needs = "four rounds of boost-graph, and of adjacency-list or bidirectional-graph",
          .write = write_libraries};
}

}  // namespace ladder
