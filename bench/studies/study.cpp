#include "bench/studies/study.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "bench/system/units.hpp"

namespace ladder {
namespace {

std::vector<const SeriesSummary*> own_series(const Study& study, const Summary& summary) {
  std::vector<const SeriesSummary*> own;
  for (const SeriesSummary& series : summary.series) {
    const auto is_timed = [&](const std::string& solver) {
      return std::ranges::any_of(series.workloads, [&](const WorkloadSummary& workload) {
        return workload.timed(solver) != nullptr;
      });
    };
    if (series.info.study == study.name && std::ranges::all_of(study.needs_solvers, is_timed))
      own.push_back(&series);
  }
  return own;
}

}  // namespace

std::vector<std::string_view> study_names() {
  std::vector<std::string_view> names;
  for (const Study& study : studies()) {
    if (study.needs_own_series) names.push_back(study.name);
  }
  return names;
}

std::vector<Finding> run_studies(const Summary& summary) {
  std::vector<Finding> findings;
  for (const Study& study : studies()) {
    const auto own = own_series(study, summary);
    if (summary.lead_workload() == nullptr || (study.needs_own_series && own.empty())) continue;
    Finding finding = study.find(summary, own);
    finding.study = &study;
    if (!finding.marks.empty()) findings.push_back(std::move(finding));
  }
  return findings;
}

std::vector<std::string> unmet_needs(const Summary& summary) {
  std::vector<std::string> sentences;
  for (const Study& study : studies()) {
    const bool is_asked = std::ranges::any_of(summary.series, [&](const SeriesSummary& series) {
      return series.info.study == study.name;
    });
    if (!is_asked || !own_series(study, summary).empty()) continue;
    sentences.push_back(fmt::format("The {} study is left out, since it needs times for {}.",
                                    study.name, show_list(study.needs_solvers)));
  }
  return sentences;
}

}  // namespace ladder
