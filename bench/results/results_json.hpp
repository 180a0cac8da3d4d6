// The stored names of the results' fields. They are a released format: add to them, and never
// rename one. A field that a file lacks keeps its struct's default, so older files still open.
#pragma once

#include <nlohmann/json.hpp>

#include "bench/results/results.hpp"
#include "datasets/input_error.hpp"

template <>
struct nlohmann::adl_serializer<std::optional<ladder::Bounds>> {
  static void to_json(auto& stored, const std::optional<ladder::Bounds>& bounds) {
    if (bounds) stored = *bounds;
  }
  static void from_json(const auto& stored, std::optional<ladder::Bounds>& bounds) {
    if (!stored.is_null()) bounds = stored.template get<ladder::Bounds>();
  }
};

namespace ladder {

NLOHMANN_JSON_SERIALIZE_ENUM(Group,  // NOLINT(modernize-avoid-c-arrays,modernize-type-traits)
                             {{Group::yours, "yours"},
                              {Group::textbook, "textbook"},
                              {Group::library, "library"},
                              {Group::tuned, "tuned"}})

inline void to_json(nlohmann::json& stored, Status status) { stored = to_string(status); }

inline void from_json(const nlohmann::json& stored, Status& status) {
  const auto* found = std::ranges::find(status_names, stored.get<std::string>());
  if (found == status_names.end()) throw InputError("unknown status");
  status = static_cast<Status>(found - status_names.begin());
}

#define LADDER_STORED NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT

LADDER_STORED(Outcome, status, detail)
LADDER_STORED(Bound, n, l, a)
LADDER_STORED(Bounds, prepare, query, space)
LADDER_STORED(Settings, rounds, precision, seconds, time_limit, memory_limit_mib, queries,
              counted_queries, seed, threads, cxx_flags, instructions)
LADDER_STORED(Build, version, commit, compiler, flags, program)
LADDER_STORED(Machine, host, cpu, cores, memory_bytes, system)
LADDER_STORED(SolverInfo, name, idea, group, bounds, repays_against, toolchain)
LADDER_STORED(SeriesInfo, name, source, variable, study, workloads, solvers, shard, rounds)
LADDER_STORED(Header, suite, fingerprint, settings, build, shard, shards, solvers, series)
LADDER_STORED(WorkloadFacts, words, length, alphabet, mean_degree, mean_ladder, largest_component,
              queries)
LADDER_STORED(Method, ways, from_outside, from_start, self_reported, fixed_queries, noise_bytes,
              noise_percent)
LADDER_STORED(Cell, outcome, problem, one_shot, method, counted_queries, counts, saved, replay)
LADDER_STORED(Round, times, calibration_ns, prepares, queries, lost_share, is_enough)

}  // namespace ladder
