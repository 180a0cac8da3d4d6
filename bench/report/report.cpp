#include "bench/report/report.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "bench/analysis/omissions.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/topic.hpp"

namespace ladder {
namespace {

/// The fewest parts of its path that tell it from the others, and from a solver of ours.
std::string short_name(const std::string& name, const std::vector<SolverInfo>& solvers) {
  for (std::size_t slash = name.rfind('/'); slash != std::string::npos && slash > 0;
       slash = name.rfind('/', slash - 1)) {
    std::string end = name.substr(slash + 1);
    const auto shares_it = [&](const SolverInfo& other) {
      return other.plain_name() != name && ('/' + other.plain_name()).ends_with('/' + end);
    };
    if (end.find_first_of("./") != std::string::npos && std::ranges::none_of(solvers, shares_it))
      return end;
  }
  return name;
}

/// A solver's `idea` keeps the name that it was given.
void shorten_names(Summary& summary) {
  std::map<std::string, std::string> names;
  for (const SolverInfo& solver : summary.header.solvers)
    names[solver.name] =
        short_name(solver.plain_name(), summary.header.solvers) + name_ending(solver.parameters);
  const auto shorten = [&](std::string& name) {
    if (names.contains(name)) name = names[name];
  };
  for (SolverInfo& solver : summary.header.solvers) {
    if (solver.group == Group::yours) solver.idea = solver.name;
    shorten(solver.name);
  }
  for (SeriesSummary& series : summary.series) {
    std::ranges::for_each(series.info.solvers, shorten);
    for (WorkloadSummary& workload : series.workloads) {
      for (Cell& cell : workload.cells) shorten(cell.solver);
    }
  }
}

using Omissions = std::vector<Omission>;

std::vector<const SeriesSummary*> own_series(const Topic& topic, const Summary& summary,
                                             const Omissions& omissions) {
  std::vector<const SeriesSummary*> own;
  for (const SeriesSummary& series : summary.series) {
    if (series.info.study == topic.name &&
        std::ranges::count(omissions, series.info.name, &Omission::series) == 0)
      own.push_back(&series);
  }
  return own;
}

Parts parts_of(const Topic& topic, const Summary& summary, const Omissions& omissions) {
  using enum Topic::Reads;
  if (topic.reads == any_run) return topic.write(summary, {});
  if (topic.reads == timed_run || topic.reads == every_series)
    return summary.lead_workload() == nullptr ? Parts{} : topic.write(summary, {});
  const auto own = own_series(topic, summary, omissions);
  if (own.empty()) return {};
  if (topic.reads == all_own_series) return topic.write(summary, own);
  Parts parts;
  for (const SeriesSummary* const& series : own) {
    for (Part& part : topic.write(summary, {&series, 1})) {
      if (own.size() > 1) part.title = series->info.name;
      parts.push_back(std::move(part));
    }
  }
  return parts;
}

/// Yours, and then one solver of each kind, since the first few get the lines.
std::vector<Subject> subjects_of(std::vector<SolverInfo> solvers) {
  std::ranges::stable_sort(solvers, {}, [](const SolverInfo& solver) {
    return std::pair(solver.group != Group::yours, role_of(solver.name) == Role::other);
  });
  std::vector<Subject> subjects;
  subjects.reserve(solvers.size());
  for (const SolverInfo& solver : solvers)
    subjects.push_back({solver.name, std::string(group_name(solver.group)), solver.idea});
  return subjects;
}

}  // namespace

Document report_of(Summary summary) {
  shorten_names(summary);
  const Summary dense = summary.without_sparse_workloads();
  Document document{.title = fmt::format("Ladder: the {} suite", summary.header.suite),
                    .subjects = subjects_of(summary.header.solvers)};
  const Omissions omissions = omissions_of(summary);
  Part left_out;
  for (const Omission& omission : omissions)
    left_out.add(Sentence{omission.sentence(), Tone::caveat}, Depth::brief);
  for (const Topic& topic : topics()) {
    Parts parts = parts_of(topic, topic.reads_sparse_workloads ? summary : dense, omissions);
    if (!parts.empty()) {
      document.sections.push_back({std::string(topic.name), std::string(topic.title),
                                   std::string(topic.menu), std::move(parts)});
    } else if (!topic.needs.empty()) {
      const bool was_asked = std::ranges::any_of(
          summary.series, [&](const SeriesSummary& one) { return one.info.study == topic.name; });
      left_out.add(
          Sentence{fmt::format(R"("{}" is left out. It needs {}.)", topic.title, topic.needs),
                   was_asked ? Tone::caveat : Tone::soft},
          was_asked ? Depth::brief : Depth::tables);
    }
  }
  if (!left_out.blocks.empty())
    document.sections.push_back({"left-out", "Left out", "", {left_out}});
  return document;
}

std::vector<std::string_view> study_names() {
  std::vector<std::string_view> names;
  for (const Topic& topic : topics()) {
    if (topic.reads >= Topic::Reads::every_series) names.push_back(topic.name);
  }
  return names;
}

bool is_study(const Section& section) {
  const auto topic = std::ranges::find(topics(), section.name, &Topic::name);
  return topic != topics().end() && !topic->needs.empty();
}

}  // namespace ladder
