#include "bench/measure/run_suite.hpp"

#include <fmt/ranges.h>

#include "bench/measure/forecast.hpp"
#include "bench/measure/measurer.hpp"
#include "bench/measure/precision.hpp"
#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

struct Pending {
  const Series* series;
  const Point* point;
};

std::string workload_fingerprint(const Workload& workload) {
  std::string all = fmt::to_string(fmt::join(workload.words, " "));
  for (const Query& query : workload.queries) all.append(query.begin).append(query.end);
  return fingerprint(all);
}

Cell faulty_cell(const CheckResult& fault) {
  Cell cell{.solver = fault.name, .outcome = fault.outcome};
  if (const auto& example = fault.counterexample) {
    const Case& last = example->cases.back();
    cell.outcome.detail =
        fmt::format("{} → {}, in a list of {}: {}", last.query.begin, last.query.end,
                    show_count(last.words->size(), "word"), fault.outcome.detail);
    cell.saved = example->saved;
    cell.replay = example->replay;
  }
  return cell;
}

class Run {
 public:
  Run(const Suite& suite, SampleLog& log, Checker& checker, const RunHooks& hooks)
      : settings_(suite.settings),
        log_(log),
        checker_(checker),
        hooks_(hooks),
        first_series_(suite.series.data()) {
    const Header& header = log.results().header;
    for (std::size_t index = 0; index < suite.series.size(); ++index) {
      const SeriesInfo& info = header.series[index];
      const bool done_elsewhere =
          log.results().is_finished(info) && log.results().best_run(info)->host != log.host();
      if (info.shard != header.shard || done_elsewhere) continue;
      const Series& series = suite.series[index];
      for (const Point& point : series.points) {
        if (is_finished(series, point)) continue;
        pending_.push_back({&series, &point});
      }
    }
  }

  bool run() {
    for (; next_ < pending_.size(); ++next_) {
      const auto [series, point] = pending_[next_];
      if (next_ > 0 && pending_[next_ - 1].series == first_series_ && series != first_series_)
        hooks_.on_first_series();
      run_workload(*series, *point);
    }
    return !pending_.empty();
  }

 private:
  const Cell* find_cell(const Series& series, const Point& point, const Contestant& solver) {
    const auto& workloads = log_.run(series.name).workloads;
    const auto workload = workloads.find(point.name);
    if (workload == workloads.end()) return nullptr;
    const auto cell = workload->second.cells.find(solver.info.name);
    return cell == workload->second.cells.end() ? nullptr : &cell->second;
  }

  bool is_finished(const Series& series, const Point& point) {
    return std::ranges::all_of(series.solvers, [&](const auto& solver) {
      const Cell* cell = find_cell(series, point, *solver);
      return cell != nullptr && !cell->is_worth_retrying() &&
             cell->finished(series.within(settings_).rounds);
    });
  }

  void run_workload(const Series& series, const Point& point) {
    const Place place{series.name, point.name};
    const Settings settings = series.within(settings_);
    report("making the workload");

    Workload workload;
    try {
      workload = make_workload(point, settings, [&](std::size_t done) {
        constexpr std::size_t queries_a_report = 64;
        if (done % queries_a_report == 0)
          report(fmt::format("answering query {} of {}", done, point.queries.size()));
      });
    } catch (const InputError& error) {
      return record_unmade(series, point, error.what());
    }

    spell_for(series.solvers, workload);
    hooks_.on_workload(point.name, workload);
    if (!log_.run(series.name).workloads.contains(point.name))
      log_.add(place, workload.facts, workload_fingerprint(workload));

    OpenCells cells;
    for (const auto& solver : series.solvers) {
      OpenCell& open = cells.emplace_back(OpenCell{solver, &workload});
      if (const Cell* stored = find_cell(series, point, *solver);
          stored != nullptr && !stored->is_worth_retrying()) {
        open.cell = *stored;
        continue;
      }
      if (const CheckResult* fault = fault_in(solver)) {
        open.cell = faulty_cell(*fault);
      } else {
        open.cell.outcome = predicted(series, point, *solver);
      }
      if (!open.cell.ok()) log_.add(place, open.cell);
    }
    measure_and_log(series, point, cells);
  }

  void measure_and_log(const Series& series, const Point& point, OpenCells& cells) {
    const Settings settings = series.within(settings_);
    const Pinned pinned(settings.threads);
    Measurer measurer({settings});
    for (OpenCell& open : cells) {
      if (!open.cell.ok()) continue;
      report("verifying " + open.cell.solver);
      measurer.verify(open);
      if (open.cell.counts.empty()) measurer.count(open, Counting::with_work);
      forecast_.learn(series, point, open);
      log_outcome(series, point, open);
    }

    const bool adapts = settings.precision > 0;
    while (any_ok(cells) && std::cmp_less(rounds_of(cells), settings.rounds)) {
      const std::size_t number = rounds_of(cells);
      report(fmt::format("round {} of {}{}", number + 1, adapts ? "at most " : "", settings.rounds),
             settings.rounds - static_cast<int>(number));
      if (adapts) share_out_effort(cells);
      const Stopwatch stopwatch;
      measurer.time_round(cells, settings.seconds);
      forecast_.learn_round(series, point, stopwatch.seconds());
      for (OpenCell& open : cells) log_outcome(series, point, open);
      if (rounds_of(cells) <= number) continue;  // It was interrupted, or no cell is left.

      const bool is_enough = adapts && is_precise(cells, settings.precision);
      log_round({series.name, point.name}, cells, number, is_enough);
      if (is_enough) break;
    }
  }

  void log_round(const Place& place, const OpenCells& cells, std::size_t number, bool is_enough) {
    std::map<std::string, Round> rounds;
    for (const OpenCell& open : cells) {
      if (!open.cell.ok()) continue;
      rounds[open.cell.solver] = open.cell.rounds[number];
      rounds[open.cell.solver].is_enough = is_enough;
    }
    log_.add(place, number, rounds);
  }

  /// Once it is verified, and again if it fails later.
  void log_outcome(const Series& series, const Point& point, OpenCell& open) {
    const Cell* stored = find_cell(series, point, *open.solver);
    if (stored != nullptr && stored->outcome.status == open.cell.outcome.status) return;
    if (!open.failing.empty()) {
      report("saving the fault of " + open.cell.solver);
      CheckResult fault = checker_.reproduce(open.solver, open.cell.outcome, open.failing);
      hooks_.save(fault, *open.solver);
      open.cell = faulty_cell(fault);
    }
    log_.add({series.name, point.name}, open.cell);
  }

  /// Null unless the check finds one. Ours are checked by our own tests.
  const CheckResult* fault_in(const std::shared_ptr<Contestant>& solver) {
    if (solver->info.group != Group::yours) return nullptr;
    const auto [found, is_new] = checks_.try_emplace(solver->info.name);
    if (is_new) {
      report("checking " + solver->info.name);
      found->second = checker_.check(solver);
      if (is_fault(found->second.outcome.status)) hooks_.save(found->second, *solver);
    }
    return is_fault(found->second.outcome.status) ? &found->second : nullptr;
  }

  void record_unmade(const Series& series, const Point& point, const std::string& cause) {
    const Place place{series.name, point.name};
    const Recipe& recipe = point.recipe;
    log_.add(place, {.words = recipe.count, .length = recipe.length, .alphabet = recipe.alphabet},
             "");
    for (const auto& solver : series.solvers)
      log_.add(place, {.solver = solver->info.name, .outcome = {Status::skipped, cause}});
  }

  /// What is known of a cell without running it; `ok` if nothing.
  Outcome predicted(const Series& series, const Point& point, const Contestant& solver) {
    const std::uint64_t limit = settings_.limits().memory_bytes;
    const auto least_bytes = solver.particulars.least_bytes;
    const std::uint64_t bytes = least_bytes == nullptr ? 0 : least_bytes(point.recipe.count);
    if (bytes > limit)
      return {Status::memory,
              fmt::format("in prepare: would need about {} MiB; the limit is {} MiB",
                          (bytes + mebibyte - 1) / mebibyte, limit / mebibyte)};
    // Longer words or more letters thin the graph out, so only more words are sure to cost more.
    if (series.variable != "N") return {};
    for (const Point* smaller = series.points.data(); smaller != &point; ++smaller) {
      const Status status = find_cell(series, *smaller, solver)->outcome.status;
      if (status == Status::timeout || status == Status::memory) {
        return {Status::skipped,
                fmt::format("it ran out of {} on {}", status == Status::timeout ? "time" : "memory",
                            smaller->name)};
      }
    }
    return {};
  }

  void report(const std::string& step, std::optional<int> rounds_left = {}) const {
    const auto [series, point] = pending_[next_];
    double seconds = rounds_left ? *rounds_left * forecast_.round_seconds(*series, *point)
                                 : forecast_.seconds(*series, *point);
    for (const Pending& later : std::span(pending_).subspan(next_ + 1))
      seconds += forecast_.seconds(*later.series, *later.point);
    const bool is_known = (next_ > 0 || rounds_left) && forecast_.knows(*series);
    hooks_.on_progress({next_ + 1, pending_.size(), point->name, step,
                        is_known ? std::optional(seconds) : std::nullopt});
  }

  const Settings& settings_;
  SampleLog& log_;
  Checker& checker_;
  const RunHooks& hooks_;
  const Series* first_series_;
  std::map<std::string, CheckResult> checks_;
  std::vector<Pending> pending_;
  std::size_t next_ = 0;
  Forecast forecast_{settings_};
};

}  // namespace

bool run_suite(const Suite& suite, SampleLog& log, Checker& checker, const RunHooks& hooks) {
  return Run(suite, log, checker, hooks).run();
}

}  // namespace ladder
