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

NLOHMANN_JSON_SERIALIZE_ENUM(Average,  // NOLINT(modernize-avoid-c-arrays,modernize-type-traits)
                             {{Average::mean, "mean"}, {Average::median, "median"}})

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
LADDER_STORED(SolverInfo, name, idea, group, bounds, repays_against, toolchain, parameters)
LADDER_STORED(SeriesInfo, name, source, variable, study, workloads, solvers, shard, rounds)
LADDER_STORED(Header, suite, fingerprint, settings, build, shard, shards, solvers, series)
LADDER_STORED(WorkloadFacts, words, length, alphabet, mean_degree, mean_ladder, largest_component,
              queries)
LADDER_STORED(Method, ways, self_reported, fixed_queries, average, noise_bytes, noise_percent)
LADDER_STORED(Round, times, calibration_ns, prepares, queries, lost_share, is_enough)

// A cell's type is stored as three flags.
inline void to_json(nlohmann::json& stored, const Cell& cell) {
  stored = {{"outcome", cell.outcome},
            {"problem", cell.problem},
            {"one_shot", is_one_shot(cell.type)},
            {"method", cell.method},
            {"counted_queries", cell.counted_queries},
            {"counts", cell.counts},
            {"uncounted", cell.uncounted},
            {"saved", cell.saved},
            {"replay", cell.replay}};
  stored["method"]["from_outside"] = cell.type == SolverType::executable;
  stored["method"]["from_start"] = cell.type == SolverType::program;
}

inline void from_json(const nlohmann::json& stored, Cell& cell) {
  const Cell usual;
  cell = {.outcome = stored.value("outcome", usual.outcome),
          .problem = stored.value("problem", usual.problem),
          .method = stored.value("method", usual.method),
          .counted_queries = stored.value("counted_queries", usual.counted_queries),
          .counts = stored.value("counts", usual.counts),
          .uncounted = stored.value("uncounted", usual.uncounted),
          .saved = stored.value("saved", usual.saved),
          .replay = stored.value("replay", usual.replay)};
  const nlohmann::json method = stored.value("method", nlohmann::json::object());
  if (stored.value("one_shot", false)) cell.type = SolverType::function;
  if (method.value("from_start", false)) cell.type = SolverType::program;
  if (method.value("from_outside", false)) cell.type = SolverType::executable;
}

}  // namespace ladder
