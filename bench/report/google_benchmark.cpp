#include <fmt/core.h>

#include "bench/report/exports.hpp"

namespace ladder {

Json google_benchmark_json(const Summary& summary) {
  const Machine machine = summary.machines.empty() ? Machine{} : summary.machines.front();
  Json json{{"context",
             {{"host_name", machine.host},
              {"executable", "ladder"},
              {"num_cpus", machine.cores},
              {"commit", summary.header.build.commit},
              {"compiler", summary.header.build.compiler}}},
            {"benchmarks", Json::array()}};
  std::size_t family = 0;
  const auto add_runs = [&](const std::string& name, const std::vector<double>& times,
                            std::size_t iterations) {
    for (std::size_t round = 0; round < times.size(); ++round) {
      // Only the wall clock is read; the format's tools need both fields.
      json["benchmarks"].push_back({{"name", name},
                                    {"family_index", family},
                                    {"per_family_instance_index", 0},
                                    {"run_name", name},
                                    {"run_type", "iteration"},
                                    {"repetitions", times.size()},
                                    {"repetition_index", round},
                                    {"threads", 1},
                                    {"iterations", iterations},
                                    {"real_time", times[round]},
                                    {"cpu_time", times[round]},
                                    {"time_unit", "ns"}});
    }
    ++family;
  };
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    if (!cell.ok()) return;
    const auto name = [&](std::string_view phase) {
      return fmt::format("{}/{}/{}", cell.solver, workload.name, phase);
    };
    if (!cell.one_shot) add_runs(name("prepare"), cell.costs(0), 1);
    add_runs(name(cell.one_shot ? "one-shot" : "query"), cell.each(&Round::query_ns),
             cell.verdict.queries * cell.verdict.repeats);
  });
  return json;
}

}  // namespace ladder
