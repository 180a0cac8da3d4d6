#include <fmt/format.h>

#include "bench/report/exports.hpp"

namespace ladder {

Json google_benchmark_json(const Summary& summary, bool means_alone) {
  const Machine machine = summary.machines.empty() ? Machine{} : summary.machines.front();
  Json json{{"context",
             {{"host_name", machine.host},
              {"executable", "ladder"},
              {"num_cpus", machine.cores},
              {"commit", summary.header.build.commit},
              {"compiler", summary.header.build.compiler}}},
            {"benchmarks", Json::array()}};
  std::size_t family = 0;
  const auto add_runs = [&](const std::string& name, const Cell& cell, Use use) {
    const std::vector<double> rounds = times(cell, use);
    // There is one clock; the format's tools need both fields.
    const auto add = [&](std::size_t iterations, double time, const Json& kind) {
      Json row{{"name", name},
               {"family_index", family},
               {"per_family_instance_index", 0},
               {"run_name", name},
               {"repetitions", rounds.size()},
               {"threads", 1},
               {"iterations", std::max<std::size_t>(1, iterations)},
               {"real_time", time},
               {"cpu_time", time},
               {"time_unit", "ns"}};
      row.update(kind);
      json["benchmarks"].push_back(row);
    };
    const auto add_aggregate = [&](const std::string& aggregate, double value, const char* unit) {
      add(rounds.size(), value,
          {{"name", name + '_' + aggregate},
           {"run_type", "aggregate"},
           {"aggregate_name", aggregate},
           {"aggregate_unit", unit}});
    };
    for (std::size_t round = 0; round < rounds.size() && !means_alone; ++round) {
      const Round& timed = cell.rounds[round];
      add(use.measure == one_query.measure ? timed.queries : timed.prepares, rounds[round],
          {{"run_type", "iteration"}, {"repetition_index", round}});
    }
    if (!rounds.empty()) add_aggregate("mean", mean(rounds).value, "time");
    if (rounds.size() > 1 && !means_alone) {
      add_aggregate("median", median(rounds).value, "time");
      add_aggregate("stddev", standard_deviation(rounds), "time");
      add_aggregate("cv", standard_deviation(rounds) / std::max(1e-9, mean(rounds).value),
                    "percentage");
    }
    ++family;
  };
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    if (!cell.ok()) return;
    const auto name = [&](std::string_view phase) {
      return fmt::format("{}/{}/{}", cell.solver, workload.name, phase);
    };
    if (cell.has_apart(measure::prepare_time)) add_runs(name("prepare"), cell, one_prepare);
    add_runs(name(cell.has_apart(measure::query_time) ? "query" : "one-shot"), cell, one_query);
  });
  return json;
}

}  // namespace ladder
