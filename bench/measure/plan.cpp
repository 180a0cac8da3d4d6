#include "bench/measure/plan.hpp"

#include <numeric>
#include <sstream>

#include <fmt/ranges.h>

#include "bench/measure/forecast.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

std::string fingerprint_of(const Suite& suite) {
  const Settings& set = suite.settings;
  std::string all = fmt::format("{} {} {} {} {} {} {} {} {}\n", set.rounds, set.seconds,
                                set.time_limit, set.memory_limit_mib, set.queries,
                                set.counted_queries, set.seed, set.threads, set.cxx_flags);
  if (set.instructions) all += "instructions\n";
  for (const Series& series : suite.series) {
    all += fmt::format("{} {} {} {} {}\n", series.name, series.study, series.within(set).rounds,
                       series.within(set).seconds, series.within(set).counted_queries);
    all += fmt::format("{}\n", series.within(set).precision);
    for (const auto& solver : series.solvers)
      all += fmt::format("{} {}\n", solver->info.name, solver->fingerprint());
    for (const auto& [name, recipe, words, ladder, queries] : series.points) {
      all += fmt::format("{} {} {} {} {} {}\n", name, recipe.family, recipe.count, recipe.length,
                         recipe.alphabet, ladder);
      if (words) all += fingerprint(fmt::to_string(fmt::join(*words, " ")));
      for (const Query& query : queries) all += query.begin + query.end;
    }
  }
  return fingerprint(all);
}

std::string toolchain_of(const Particulars& solver) {
  const std::string versions = versions_of(solver.tools);
  return solver.flags.empty() ? versions : fmt::format("{}, with {}", versions, solver.flags);
}

/// The costliest series first, each to the shard that has least so far.
std::vector<std::size_t> deal(const Suite& suite, std::size_t shards) {
  const Forecast forecast(suite.settings);
  std::vector<double> costs;
  for (const Series& series : suite.series) {
    double& cost = costs.emplace_back();
    for (const Point& point : series.points) cost += forecast.seconds(series, point);
  }
  std::vector<std::size_t> order(costs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t series) { return costs[series]; });
  std::vector<double> loads(std::min(shards, costs.size()));
  std::vector<std::size_t> dealt(costs.size());
  for (const std::size_t series : order) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += costs[series];
    dealt[series] = static_cast<std::size_t>(lightest - loads.begin());
  }
  return dealt;
}

}  // namespace

Shard parse_shard(std::string_view text) {
  std::istringstream fields{std::string(text)};
  int index = -1;
  int count = 0;
  char slash = 0;
  if (!(fields >> index >> slash >> count) || !fields.eof() || slash != '/' || index < 0 ||
      index >= count) {
    throw InputError(R"(--shard "{}": expected I/N, where I is from 0 to N - 1)", printable(text));
  }
  return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
}

std::uint64_t expected_memory(const Suite& suite) {
  // For our copies of the list, and the oracle's tables.
  constexpr std::uint64_t bytes_a_word = 200;
  constexpr std::uint64_t bytes_a_letter = 16;
  std::uint64_t most = 0;
  for (const Series& series : suite.series) {
    for (const Point& point : series.points)
      most = std::max(most,
                      point.recipe.count * (bytes_a_word + (bytes_a_letter * point.recipe.length)));
  }
  return most + suite.settings.conditions().process_bytes();
}

Header make_header(const Suite& suite, Shard shard, const Build& build) {
  Header header{.suite = suite.name,
                .fingerprint = fingerprint_of(suite),
                .settings = suite.settings,
                .build = build,
                .shard = shard.index,
                .shards = shard.count};
  const std::vector<std::size_t> dealt = deal(suite, shard.count);
  for (const Series& series : suite.series) {
    SeriesInfo info = series.info(suite.settings);
    info.shard = dealt[header.series.size()];
    for (const auto& solver : series.solvers) {
      if (std::ranges::count(header.solvers, solver->info.name, &SolverInfo::name) == 0)
        header.solvers.emplace_back(solver->info).toolchain = toolchain_of(solver->particulars);
    }
    header.series.push_back(std::move(info));
  }
  return header;
}

}  // namespace ladder
