#include "bench/analysis/omissions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/analysis/growth.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

struct Planned {
  SeriesInfo info;
  WorkloadFacts last;  ///< Of its last workload.
  std::string host;    ///< Empty before the run.
};

std::string size_of(const Planned& series) {
  return show_size(series.last.words, series.last.length);
}

/// Time grows with the size, so only lists of one size show what their shape costs.
std::string why_no_shape(const Planned& series, const Planned& ordinary) {
  if (series.last.is_too_sparse()) return "it is too sparse to show anything";
  if (size_of(series) != size_of(ordinary)) {
    return fmt::format(
        R"(it has {}, and shapes are compared only at the size of "{}", which has {})",
        size_of(series), ordinary.info.name, size_of(ordinary));
  }
  if (series.host != ordinary.host)
    return fmt::format(R"(it ran on another host than "{}")", ordinary.info.name);
  return {};
}

std::string why_unused(const Planned& series, const std::vector<Planned>& all) {
  const SeriesInfo& info = series.info;
  const bool compares_times = info.study == "worst" || info.study == "crossover";
  if (compares_times && std::cmp_less(info.rounds, fewest_rounds)) return "that takes four rounds";
  if (info.study == "worst") {
    const auto is_a_shape = [](const Planned& one) { return one.info.study == "worst"; };
    if (std::ranges::count_if(all, is_a_shape) < 2) return "no other series has that study";
    return why_no_shape(series, *std::ranges::find_if(all, is_a_shape));
  }
  if (info.study == "growth") {
    if (std::ranges::count(growth_variables, info.variable) == 0)
      return "none of count, length and alphabet is a list";
    return info.workloads.size() < 3 ? "a fit takes three sizes" : "";
  }
  if (info.study == "crossover" || info.study == "two-ended") {
    if (info.variable.empty()) return "none of its numbers is a list";
    if (info.solvers.size() < 2) return "it has only one solver";
  }
  return {};
}

std::vector<Omission> omissions_among(const std::vector<Planned>& all) {
  std::vector<Omission> omissions;
  for (const Planned& series : all) {
    if (std::string reason = why_unused(series, all); !reason.empty())
      omissions.push_back({series.info.name, series.info.study, std::move(reason)});
  }
  return omissions;
}

}  // namespace

std::string Omission::sentence() const {
  return fmt::format(R"(The study "{}" leaves out the series "{}": {}.)", study, series, reason);
}

std::vector<Omission> omissions_of(const Suite& suite) {
  std::vector<Planned> all;
  for (const Series& series : suite.series) {
    const Recipe& last = series.points.back().recipe;
    // How sparse it is will be known only once it is made.
    all.push_back({series.info(suite.settings),
                   {.words = last.count, .length = last.length, .mean_degree = 1}});
  }
  return omissions_among(all);
}

std::vector<Omission> omissions_of(const Summary& summary) {
  std::vector<Planned> all;
  all.reserve(summary.series.size());
  for (const SeriesSummary& series : summary.series)
    all.push_back({series.info, series.workloads.back().facts, series.host});
  return omissions_among(all);
}

}  // namespace ladder
