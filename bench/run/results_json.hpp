// The stored names of the results' fields. They are a released format: add to them, with a default
// for older files, and never rename one.
#pragma once

#include <nlohmann/json.hpp>

#include "bench/run/results.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

inline void to_json(nlohmann::json& json, Status status) { json = to_string(status); }

inline void from_json(const nlohmann::json& json, Status& status) {
  const auto* found = std::ranges::find(status_names, json.get<std::string>());
  if (found == status_names.end()) throw InputError("unknown status");
  status = static_cast<Status>(found - status_names.begin());
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, status, detail)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Bound, n, l, a)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Bounds, prepare, query, space)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, rounds, seconds, time_limit, memory_limit_mib, queries,
                                   counted_queries, seed, threads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Build, version, commit, compiler, flags, program)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Machine, host, cpu, cores, memory_bytes, system)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SolverInfo, name, idea, one_shot, bounds, repays_against)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SeriesInfo, name, source, variable, study, workloads, solvers,
                                   shard)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Header, suite, fingerprint, settings, build, shard, shards,
                                   solvers, series)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorkloadFacts, words, length, alphabet, mean_degree, mean_ladder,
                                   largest_component, queries)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, outcome, queries, repeats, counted_queries, bytes,
                                   peak_bytes, work)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Round, outcome, prepare_ns, query_ns, calibration_ns, prefix_ns)

}  // namespace ladder
