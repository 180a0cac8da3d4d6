#include "bench/gate/history.hpp"

#include <fmt/format.h>

#include "bench/gate/revision_cache.hpp"
#include "bench/measure/verify.hpp"
#include "bench/sessions/user_solver.hpp"
#include "bench/submissions/revision.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

class Historian {
 public:
  Historian(const Repository& repository, const HistoryPlan& plan)
      : repository_(repository), plan_(plan), checker_(plan.gate.check) {}

  History history;

  // A solver can only gain or lose a file in a commit that edits one of its present files.
  void find_revisions(fs::path path, const Words& range) {
    std::vector<Revision>& revisions = history.revisions;
    for (std::optional<std::string> tip = range.front(); tip;) {
      Submission submission;
      if (!open_revision(repository_, *tip, path, submission)) break;
      const auto commit = repository_.last_change(*tip, tracked_paths(submission, path));
      if (!commit) break;
      revisions.push_back({*commit, path, repository_.describe(*commit, "%cs"),
                           repository_.describe(*commit, "%s"),
                           std::ranges::count(range, *commit) > 0});
      plan_.gate.on_step("reading " + short_hash(*commit));
      if (!revisions.back().is_in_range) break;
      tip = repository_.commit_of(*commit + '^');
      if (tip) path = repository_.name_before(*commit, path);
      history.is_cut_short = !tip && repository_.is_shallow();
    }
    std::ranges::reverse(revisions);
  }

  void judge_revisions() {
    std::optional<std::size_t> base;
    for (std::size_t at = 0; at < history.revisions.size(); ++at) {
      Revision& revision = history.revisions[at];
      check(at, base ? rules_after(Status::ok, history.revisions[*base].rules) : std::nullopt);
      if (base && revision.can_be_measured()) {
        revision.comparison = compared(*base, at);
        // Measuring may have shown a fault in either commit, and then there is no verdict.
        if (revision.can_be_measured() && history.revisions[*base].can_be_measured())
          revision.base = base;
      }
      if (revision.can_be_measured()) base = at;
      std::erase_if(solvers_, [&](const auto& solver) { return solver.first != base; });
    }
  }

  /// In each stretch of commits that had no verdict of `slower` or `faster`.
  void find_creeps() {
    std::vector<std::size_t> stretch;
    for (std::size_t at = 0; at < history.revisions.size(); ++at) {
      const Revision& revision = history.revisions[at];
      if (!revision.can_be_measured()) continue;
      if (!revision.base || revision.verdict() == Verdict::slower ||
          revision.verdict() == Verdict::faster)
        find_creep(std::exchange(stretch, {}));
      stretch.push_back(at);
    }
    find_creep(stretch);
  }

 private:
  /// The whole stretch, and else its steepest part, is compared afresh, since ratios that are
  /// multiplied gather their errors.
  void find_creep(const std::vector<std::size_t>& stretch) {
    if (stretch.size() < 3) return;
    std::pair<std::size_t, std::size_t> steepest;
    double most = 1;
    double rise = 1;
    for (std::size_t from = 0, to = 1; to < stretch.size(); ++to) {
      const Figure* lead = lead_figure(history.revisions[stretch[to]].comparison);
      rise *= lead == nullptr ? 1 : lead->ratio.value_or(Estimate{1}).value;
      if (rise > most) steepest = {from, to};
      most = std::max(most, rise);
      if (rise < 1) from = to;
      rise = std::max(1.0, rise);
    }
    std::vector<std::pair<std::size_t, std::size_t>> spans{{0, stretch.size() - 1}};
    if (most > plan_.gate.threshold && steepest != spans[0] && steepest.second > steepest.first + 1)
      spans.push_back(steepest);
    for (const auto& [from, to] : spans) {
      Creep creep{stretch[from], stretch[to], compared(stretch[from], stretch[to])};
      solvers_.clear();
      if (creep.comparison.count(Verdict::slower) > 0)
        return history.creeps.push_back(std::move(creep));
    }
  }

  /// It is built only if something is asked of it.
  std::shared_ptr<Contestant> solver_of(std::size_t at) {
    std::shared_ptr<Contestant>& solver = solvers_[at];
    if (solver) return solver;
    const Revision& revision = history.revisions[at];
    const std::string name =
        fmt::format("{}:{}", revision.commit.substr(0, 12), revision.path.string());
    Submission submission{.name = display_name(name),
                          .arguments = {name},
                          .assignment = plan_.search.assignment,
                          .is_trusted = plan_.search.is_trusted};
    open_revision(repository_, revision.commit, revision.path, submission);
    solver = user_contestant(std::move(submission));
    if (plan_.gate.suite.settings.instructions) require_countable({solver});
    return solver;
  }

  void check(std::size_t at, std::optional<RuleSet> rules) {
    Revision& revision = history.revisions[at];
    const auto solver = solver_of(at);
    files_[at] = plan_.cache / fingerprint(fmt::format("{} {} {}", solver->info.name,
                                                       solver->toolchain(), rules.has_value()));
    if (recall(files_[at], revision)) return;
    plan_.gate.on_step(
        fmt::format("[{}/{}] checking {}", at + 1, history.revisions.size(), solver->info.name));
    CheckResult result = checker_.check(solver, rules);
    take_check(at, result);
  }

  void take_check(std::size_t at, CheckResult& result) {
    Revision& revision = history.revisions[at];
    revision.outcome = result.outcome;
    revision.rules = result.rules;
    revision.explanation = plan_.explain(result, *solver_of(at));
    remember(files_[at], revision);
  }

  Comparison compared(std::size_t from, std::size_t to) {
    Revision& before = history.revisions[from];
    Revision& after = history.revisions[to];
    GateResult result{.comparison = plan_.gate.comparison()};
    if (auto figure = status_figure({solver_of(to)->info.name, checked_workload}, before.outcome,
                                    {after.outcome.status}))
      result.comparison.figures.push_back(std::move(*figure));
    measure_pair({solver_of(from), solver_of(to)}, plan_.gate,
                 1 / static_cast<double>(history.revisions.size()),
                 {&before.counted, &after.counted}, result);
    history.lost_share = std::max(history.lost_share, result.lost_share);
    for (CheckResult& fault : result.checks)
      take_check(fault.name == solver_of(to)->info.name ? to : from, fault);
    for (const std::size_t at : {from, to}) remember(files_[at], history.revisions[at]);
    return result.comparison;
  }

  const Repository& repository_;
  const HistoryPlan& plan_;
  Checker checker_;
  std::map<std::size_t, std::shared_ptr<Contestant>> solvers_;
  std::map<std::size_t, fs::path> files_;  ///< In the cache.
};

}  // namespace

Verdict Revision::verdict() const {
  if (comparison.count(Verdict::slower) > 0) return Verdict::slower;
  if (comparison.is_open()) return Verdict::undecided;
  return comparison.count(Verdict::faster) > 0 ? Verdict::faster : Verdict::same;
}

const Figure* lead_figure(const Comparison& comparison) {
  const Figure* lead = nullptr;
  double most = 0;
  for (const Figure& figure : comparison.figures) {
    const double ratio = figure.ratio.value_or(Estimate{}).value;
    if (!has_unit(figure, Unit::bytes) && ratio > most) {
      most = ratio;
      lead = &figure;
    }
  }
  return lead;
}

History trace_history(const Repository& repository, const fs::path& path, const std::string& range,
                      const HistoryPlan& plan) {
  Historian historian(repository, plan);
  if (const Words commits = repository.commits_in(range); !commits.empty())
    historian.find_revisions(path, commits);
  if (std::ranges::none_of(historian.history.revisions, &Revision::is_in_range))
    throw InputError("{}: no commit in {} changed it, or the last of them does not have it",
                     display_name(path), printable(range));
  historian.judge_revisions();
  historian.find_creeps();
  return std::move(historian.history);
}

}  // namespace ladder
