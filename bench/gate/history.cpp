#include "bench/gate/history.hpp"

#include <fmt/format.h>

#include "bench/gate/revision_cache.hpp"
#include "bench/measure/counts.hpp"
#include "bench/sessions/user_solver.hpp"
#include "bench/submissions/revision.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// The range from its oldest commit, after the one that comes before it.
std::vector<Revision> commits_of(const Repository& repository, const std::string& range) {
  std::vector<Revision> commits;
  for (const std::string& commit : repository.commits_in(range)) commits.push_back({commit});
  if (commits.empty()) throw InputError("there is no commit in {}", printable(range));
  if (const auto parent = repository.commit_of(commits.back().commit + '^'))
    commits.push_back({.commit = *parent, .is_in_range = false});
  std::ranges::reverse(commits);
  return commits;
}

bool commit_has(const Repository& repository, const std::string& commit, const fs::path& path) {
  const CommitFiles files(repository, commit);
  return files.real_path(files.top() / path).has_value();
}

/// Gives each commit the solver's path in it, from the newest that has it under this name. False if
/// none has.
bool follow_renames(const Repository& repository, const fs::path& path,
                    std::vector<Revision>& commits) {
  const auto follow = [&](const Revision& from, Revision& to) {
    const bool is_lost = !commit_has(repository, to.commit, from.path) &&
                         commit_has(repository, from.commit, from.path);
    to.path = is_lost ? repository.name_in(to.commit, from.commit, from.path) : from.path;
  };
  std::size_t known = commits.size();
  while (known > 0 && !commit_has(repository, commits[known - 1].commit, path)) --known;
  if (known == 0) return false;
  commits[known - 1].path = path;
  for (std::size_t at = known; at < commits.size(); ++at) follow(commits[at - 1], commits[at]);
  for (std::size_t at = known - 1; at > 0; --at) follow(commits[at], commits[at - 1]);
  return true;
}

/// A solver that was deleted before the range, and comes back in it, is held to its last version.
void go_back_to_last_version(const Repository& repository, Revision& base) {
  if (commit_has(repository, base.commit, base.path)) return;
  const auto deletion = repository.last_change(base.commit, base.path);
  if (const auto last = deletion ? repository.commit_of(*deletion + '^') : std::nullopt)
    base.commit = *last;
}

class Historian {
 public:
  Historian(const Repository& repository, const HistoryPlan& plan)
      : repository_(repository), plan_(plan), checker_(plan.gate.check) {}

  History history;

  /// Passes over each commit, but the last, whose solver is made of just what the one before is.
  void find_revisions(const std::vector<Revision>& commits) {
    std::string previous;
    for (Revision revision : commits) {
      plan_.gate.on_step("reading " + short_hash(revision.commit));
      const Submission submission = submission_of(revision);
      if (submission.commit) revision.fingerprint = user_contestant(submission)->fingerprint();
      const bool is_last = revision.commit == commits.back().commit;
      if (revision.fingerprint == previous && !is_last) continue;
      previous = revision.fingerprint;
      revision.date = repository_.describe(revision.commit, "%cs");
      revision.subject = repository_.describe(revision.commit, "%s");
      history.revisions.push_back(std::move(revision));
    }
  }

  void judge_revisions() {
    std::optional<std::size_t> base;
    for (std::size_t at = 0; at < history.revisions.size(); ++at) {
      Revision& revision = history.revisions[at];
      check(at, base ? rules_after(Status::ok, history.revisions[*base].rules) : std::nullopt);
      if (base && revision.can_be_measured() &&
          revision.fingerprint == history.revisions[*base].fingerprint) {
        revision.base = base;
        revision.is_unchanged = true;
        continue;
      }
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
      if (!revision.can_be_measured() || revision.is_unchanged) continue;
      if (!revision.base || revision.verdict() == Verdict::slower ||
          revision.verdict() == Verdict::faster) {
        find_creep(stretch);
        stretch.clear();
      }
      stretch.push_back(at);
    }
    find_creep(stretch);
  }

 private:
  /// The whole stretch, and else its steepest part, is compared afresh, since ratios that are
  /// multiplied gather their errors.
  void find_creep(std::span<const std::size_t> stretch) {
    constexpr std::size_t fewest = 3;  // Two neighbours have been compared already.
    if (stretch.size() < fewest) return;
    std::optional<Creep> creep = creep_across(stretch);
    const std::span<const std::size_t> steepest = steepest_part(stretch);
    if (!creep && steepest.size() >= fewest && steepest.size() < stretch.size())
      creep = creep_across(steepest);
    if (creep) history.creeps.push_back(std::move(*creep));
  }

  /// Nothing unless its last commit is slower than its first.
  std::optional<Creep> creep_across(std::span<const std::size_t> stretch) {
    Creep creep{stretch.front(), stretch.back(), compared(stretch.front(), stretch.back())};
    solvers_.clear();
    if (creep.comparison.count(Verdict::slower) == 0) return std::nullopt;
    return creep;
  }

  /// Where the product of neighbours' ratios is largest. Empty unless that passes the threshold.
  [[nodiscard]] std::span<const std::size_t> steepest_part(
      std::span<const std::size_t> stretch) const {
    std::span<const std::size_t> steepest;
    double most = plan_.gate.threshold;
    std::size_t from = 0;
    double rise = 1;  // Since `from`.
    for (std::size_t to = 1; to < stretch.size(); ++to) {
      const Figure* lead = lead_figure(history.revisions[stretch[to]].comparison);
      if (lead != nullptr && lead->ratio) rise *= lead->ratio->value;
      if (rise > most) {
        most = rise;
        steepest = stretch.subspan(from, to + 1 - from);
      }
      if (rise < 1) {
        from = to;
        rise = 1;
      }
    }
    return steepest;
  }

  [[nodiscard]] Submission submission_of(const Revision& revision) const {
    const std::string name =
        fmt::format("{}:{}", revision.commit.substr(0, 12), revision.path.string());
    Submission submission{.name = display_name(name),
                          .arguments = {name},
                          .assignment = plan_.search.assignment,
                          .is_trusted = plan_.search.is_trusted,
                          .variant = plan_.search.variant};
    if (!open_revision(repository_, revision.commit, revision.path, submission))
      submission.trouble = {Status::build, "this commit has no " + display_name(revision.path)};
    return submission;
  }

  /// It is built only if something is asked of it.
  std::shared_ptr<Contestant> solver_of(std::size_t at) {
    std::shared_ptr<Contestant>& solver = solvers_[at];
    if (solver) return solver;
    solver = user_contestant(submission_of(history.revisions[at]));
    if (plan_.gate.suite.settings.instructions) require_countable({solver});
    return solver;
  }

  void check(std::size_t at, std::optional<RuleSet> rules) {
    Revision& revision = history.revisions[at];
    const auto solver = solver_of(at);
    files_[at] = plan_.cache / fingerprint(solver->info.name + revision.fingerprint);
    // A fault may have been found under other rules than its own.
    if (recall(files_[at], revision) && (rules ? revision.rules == rules : revision.outcome.ok()))
      return;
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
  if (is_unchanged) return Verdict::same;
  if (comparison.count(Verdict::slower) > 0) return Verdict::slower;
  if (comparison.is_open()) return Verdict::undecided;
  return comparison.count(Verdict::faster) > 0 ? Verdict::faster : Verdict::same;
}

const Revision* History::missing_base_of(const Revision& revision) const {
  if (!revision.can_be_measured() || revision.base) return nullptr;
  const Revision* missing = nullptr;
  for (const Revision* earlier = revisions.data(); earlier != &revision; ++earlier) {
    if (earlier->has_run()) return nullptr;
    if (!earlier->fingerprint.empty()) missing = earlier;
  }
  return missing;
}

bool History::fails(const Revision& revision) const {
  if (revision.outcome.status == Status::build) return &revision == &revisions.back();
  return is_fault(revision.outcome.status) ||
         (revision.base && revision.verdict() == Verdict::slower);
}

bool History::leaves_open(const Revision& revision) const {
  return revision.outcome.status == Status::unjudged || missing_base_of(revision) != nullptr ||
         (revision.base && revision.verdict() == Verdict::undecided);
}

std::vector<const Revision*> History::in_range() const {
  std::vector<const Revision*> found;
  for (const Revision& revision : revisions) {
    if (revision.is_in_range) found.push_back(&revision);
  }
  return found;
}

bool History::has_a_finding() const {
  return !creeps.empty() ||
         std::ranges::any_of(in_range(), [&](const Revision* one) { return fails(*one); });
}

std::size_t History::open_count() const {
  const auto open =
      std::ranges::count_if(in_range(), [&](const Revision* one) { return leaves_open(*one); });
  return static_cast<std::size_t>(open) + (is_cut_short ? 1 : 0);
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
  std::vector<Revision> commits = commits_of(repository, range);
  if (!follow_renames(repository, path, commits))
    throw InputError("{}: no commit in {} has it", display_name(path), printable(range));
  Historian historian(repository, plan);
  historian.history.path = path;
  if (commits.front().is_in_range) {
    historian.history.is_cut_short =
        repository.is_shallow() &&
        commit_has(repository, commits.front().commit, commits.front().path);
  } else {
    go_back_to_last_version(repository, commits.front());
  }
  historian.find_revisions(commits);
  historian.judge_revisions();
  historian.find_creeps();
  return std::move(historian.history);
}

}  // namespace ladder
