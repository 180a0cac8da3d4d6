#include "bench/sessions/protocol.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/ranges.h>

#include "bench/sessions/callgrind.hpp"
#include "bench/system/clock.hpp"
#include "bench/system/usage.hpp"
#include "datasets/json_strings.hpp"

namespace ladder {

std::string_view meter_file(std::string_view name);  // Embedded by the build.

namespace {

constexpr double greeting_seconds = 10;  // As the manual promises.
constexpr std::string_view adapter_greeting = "ladder-adapter 1";

Words split(std::string_view line) {
  Words fields;
  line = trim(line);
  while (!line.empty()) {
    const std::string_view field = line.substr(0, line.find_first_of(" \t"));
    fields.emplace_back(field);
    line.remove_prefix(std::min(line.find_first_not_of(" \t", field.size()), line.size()));
  }
  return fields;
}

std::string spaced(const Words& words) {
  std::string text;
  for (const std::string& word : words) text.append(1, ' ').append(word);
  return text;
}

std::string spaced_ends(std::span<const Query> queries) {
  std::string text;
  for (const Query& query : queries)
    text.append(1, ' ').append(query.begin).append(1, ' ').append(query.end);
  return text;
}

double seconds_to_read(const std::string& text) {
  constexpr double fewest_bytes_a_second = 1e6;  // Even a shell script reads faster.
  return greeting_seconds + (static_cast<double>(text.size()) / fewest_bytes_a_second);
}

void expect_ok(std::string_view request, const Words& reply) {
  if (reply == Words{"ok"}) return;
  throw SolverFailure({Status::crash, fmt::format(R"(it replied "{}" to "{}", and not "ok")",
                                                  printable(trim(spaced(reply))), request)});
}

void expect_answers(std::span<const Query> queries, const Words& reply) {
  if (reply.size() == queries.size()) return;
  throw SolverFailure({Status::wrong, fmt::format("its reply \"{}\" is not one answer a query",
                                                  printable(trim(spaced(reply))))});
}

/// Removes the last field if it is NAME=TIME for this measure. 0 if it is not.
double take_last_time(Words& fields, const Measure& time) {
  const std::string start = time.name + '=';
  if (fields.empty() || !fields.back().starts_with(start)) return 0;
  const double nanoseconds = std::strtod(&fields.back()[start.size()], nullptr);
  fields.pop_back();
  return std::max(1.0, nanoseconds);
}

/// A counter's name goes into a measure's, so each run of blanks in it becomes one underscore.
Counts counters_in(const std::string& reply) {
  Counts totals;
  for (const Words& pair : json_string_lists(reply).value_or(std::vector<Words>{})) {
    if (pair.size() != 2) continue;
    const std::string name = fmt::to_string(fmt::join(split(pair[0]), "_"));
    totals[name] += std::max<std::int64_t>(0, parse_number<std::int64_t>(pair[1]).value_or(0));
  }
  return totals;
}

/// For a figure that depends on when garbage was collected, or on pages of a whole process.
Metered roughly(Counts counts) {
  return {.counts = std::move(counts), .noise_bytes = mebibyte, .noise_percent = 50};
}

Program under(const Conditions& conditions, Program program) {
  program.is_timed = conditions.purpose == Purpose::time;
  program.while_waiting = conditions.while_waiting;
  return program;
}

/// Sanitizers and profilers work from outside the adapter, which need not know of them.
std::string_view as_an_adapter_knows(Purpose purpose) {
  switch (purpose) {
    case Purpose::check:
    case Purpose::sanitize:
      return "check";
    case Purpose::meter:
      return "meter";
    case Purpose::count:
      return "count";
    default:
      return "time";
  }
}

/// The exchange of lines, and what the kernel knows of the time that one took.
class ProtocolSession : public Session {
 public:
  [[nodiscard]] ProcessTimes times() const override { return ProcessTimes::of(process_.id()); }

 protected:
  ProtocolSession(Program program, const Conditions& conditions, std::string_view greeting)
      : process_(under(conditions, std::move(program)), conditions.process_bytes()),
        purpose_(conditions.purpose) {
    const auto line = process_.exchange({}, allowing_for_counts(greeting_seconds));
    if (line && trim(*line) == greeting) return;
    if (line) {
      throw SolverFailure(
          {Status::crash,
           fmt::format(
               R"(its first line is "{}", and this release speaks only "{}"; for a whole program, give --task)",
               printable(*line), greeting)});
    }
    Outcome outcome = outcome_of(process_);
    const bool has_said_why = process_.exit_code() == 1 && !process_.errors().empty();
    const std::string moment =
        greeting == adapter_greeting
            ? "while it was loading"
            : R"(it never wrote its "ladder-protocol" line (for a whole program, give --task))";
    if (has_said_why) {
      outcome.detail = process_.errors();
    } else if (outcome.status != Status::unjudged) {
      outcome.detail = fmt::format("{}: {}", moment, outcome.detail);
    }
    throw SolverFailure(outcome);
  }

  struct Exchange {
    std::string line;
    double wall_ns = 0;
    ProcessTimes used;

    [[nodiscard]] double lost_ns() const { return used.lost_part(wall_ns); }
  };

  std::string exchange(std::string request, double seconds) {
    request += '\n';
    auto line = process_.exchange(request, allowing_for_counts(seconds));
    if (!line) throw SolverFailure(outcome_of(process_));
    return std::move(*line);
  }

  Exchange timed_exchange(std::string request, double seconds) {
    const ProcessTimes before = used_by(process_.id());
    const Stopwatch stopwatch;
    Exchange done{exchange(std::move(request), seconds), stopwatch.nanoseconds(),
                  used_by(process_.id()) - before};
    if (purpose_ == Purpose::time && process_.was_paused())
      throw SolverFailure({Status::unjudged, "it was paused"});
    return done;
  }

  [[nodiscard]] double allowing_for_counts(double seconds) const {
    return purpose_ == Purpose::count ? callgrind_slowness * seconds : seconds;
  }

  [[nodiscard]] ProcessTimes used_by(pid_t id) const {
    return purpose_ == Purpose::time ? ProcessTimes::of(id) : ProcessTimes{};
  }

  Process process_;
  Purpose purpose_;
};

/// Nothing tells reading the words from indexing them, so every request is on the clock.
class ExecutableSession final : public ProtocolSession {
 public:
  ExecutableSession(const Program& program, const Conditions& conditions,
                    std::optional<Callgrind> callgrind)
      : ProtocolSession(program, conditions, "ladder-protocol 2"),
        callgrind_(std::move(callgrind)) {
    if (purpose_ != Purpose::meter) return;
    forget_peak(process_.id());
    bytes_at_start_ = Resident::of(process_.id()).bytes;
  }

  void load(const Words& words) override {
    const std::string list = spaced(words);
    loading_.emplace();
    expect_ok("words",
              timed("words" + list, seconds_to_read(list), *loading_, &Timing::prepare_ns));
  }

  Timing prepare(double seconds) override {
    Timing timing = loading_.value_or(Timing{});
    loading_.reset();
    expect_ok("prepare", timed("prepare", seconds, timing, &Timing::prepare_ns));
    return timing;
  }

  Timing drop(double /*seconds*/) override { return {}; }  // The next `words` pays for that.

  Reply ask(std::span<const Query> queries, double seconds, bool /*at_once*/) override {
    Reply reply{.timing = loading_ ? prepare(seconds) : Timing{}};
    const std::string ends = spaced_ends(queries);
    expect_ok("queries", timed("queries" + ends, seconds, reply.timing, &Timing::query_ns));
    reply.answers = timed("answer", seconds, reply.timing, &Timing::query_ns);
    expect_answers(queries, reply.answers);
    return reply;
  }

  Metered meter(std::span<const Query> queries, double seconds) override {
    ask(queries, seconds, false);
    const auto [bytes, peak_bytes] = Resident::of(process_.id());
    if (bytes <= bytes_at_start_) return {};
    return roughly({{measure::held_memory.name, bytes - bytes_at_start_},
                    {measure::peak_memory.name, std::max(bytes, peak_bytes) - bytes_at_start_}});
  }

  Instructions take_instructions() override {
    if (!callgrind_) return {};
    // Valgrind writes its counts as the process ends, which takes it a moment.
    process_.wait(3 * greeting_seconds);
    if (!process_.exit_code())
      throw SolverFailure({Status::skipped, "it does not exit when its input ends"});
    Instructions taken = callgrind_->take();
    taken.by_function.clear();  // They may be an interpreter's.
    return taken;
  }

 private:
  Words timed(std::string request, double seconds, Timing& timing, double Timing::* phase) {
    const ProcessTimes ours_before = used_by(::getpid());
    Exchange done = timed_exchange(std::move(request), seconds);
    timing.lost_ns += done.lost_ns();
    done.used.waiting_ns += (used_by(::getpid()) - ours_before).waiting_ns;
    timing.*phase += done.used.own_part(done.wall_ns);
    return split(done.line);
  }

  std::optional<Callgrind> callgrind_;
  std::optional<Timing> loading_;  ///< Of a list that is not yet prepared.
  std::uint64_t bytes_at_start_ = 0;
};

class AdapterSession final : public ProtocolSession {
 public:
  AdapterSession(const Program& program, const Conditions& conditions, const Adapted& solver,
                 std::optional<Callgrind> callgrind)
      : ProtocolSession(program, conditions, adapter_greeting),
        heap_(solver.heap),
        prepares_(!is_one_shot(solver.type)),
        is_ours_(solver.is_ours),
        capital_words_(solver.task.upper_case && solver.task.file.empty()),
        capital_ends_(solver.task.upper_case || solver.task.capital_ends),
        callgrind_(std::move(callgrind)) {
    if (purpose_ == Purpose::meter && heap_ != Heap::native) runtime_ = OffHeap::of(process_.id());
    if (callgrind_) callgrind_->take();  // Of its start.
  }

  /// A profiler writes its file as the process ends.
  ~AdapterSession() override {
    if (purpose_ == Purpose::sample && process_.ending().kind == Ending::none)
      process_.wait(greeting_seconds);
  }

  void load(const Words& words) override { tell("words", spaced(words), capital_words_); }
  Timing prepare(double seconds) override {
    return prepares_ ? timed("prepare", seconds).timing : Timing{};
  }

  /// A collector frees what was prepared in its own time, so there is nothing to ask of it.
  Timing drop(double seconds) override {
    return prepares_ && heap_ != Heap::collected ? timed("drop", seconds).timing : Timing{};
  }

  Reply ask(std::span<const Query> queries, double seconds, bool at_once) override {
    pose(queries);
    Reply reply = timed(at_once ? "batch" : "answer", seconds);
    expect_answers(queries, reply.answers);
    return reply;
  }

  Metered meter(std::span<const Query> queries, double seconds) override {
    Counts counts = counts_of("meter", queries, seconds);
    // Every process touches a few such pages, and where they start changes from run to run.
    static constexpr std::int64_t unit = 65'536;
    const auto in_whole_units = [](std::int64_t bytes) {
      return static_cast<std::uint64_t>(std::max<std::int64_t>(0, bytes) / unit * unit);
    };
    const OffHeap now = OffHeap::of(process_.id());
    const std::int64_t static_bytes = now.static_bytes - runtime_.static_bytes;
    const std::int64_t deepest_stack = now.stack_bytes - runtime_.stack_bytes;
    // Where a collector runs, the peak is only the most that was seen, and may miss the end.
    const std::uint64_t held = counts.empty() ? 0 : counts[measure::held_memory.name];
    for (auto& [name, count] : counts) {
      if (name == measure::held_memory.name) count += in_whole_units(static_bytes);
      if (name == measure::peak_memory.name)
        count =
            std::max(count, held) + in_whole_units(static_bytes) + in_whole_units(deepest_stack);
    }
    if (heap_ == Heap::collected) return roughly(counts);
    // A heap's count is exact, but includes the solver's own code if that is interpreted. A deep
    // stack may cross into another unit.
    const bool is_deep = deepest_stack > unit * 3 / 4;
    return {.counts = counts,
            .noise_bytes = static_cast<std::uint64_t>((unit / 2) + (is_deep ? unit : 0))};
  }

  bool takes_a_set() override { return trim(exchange("holder", greeting_seconds)) == "set"; }

  Instructions take_instructions() override {
    if (!callgrind_) return {};
    Instructions taken = callgrind_->take();
    if (heap_ != Heap::native) taken.by_function.clear();
    return taken;
  }

  Counts counters() override { return counters_in(exchange("counters", greeting_seconds)); }

  Counts count(std::span<const Query> queries, double seconds) override {
    return counts_of("count", queries, seconds);
  }

 private:
  static Words fields_of(const std::string& line) {
    for (const Status status : {Status::timeout, Status::memory}) {
      const std::string refusal = fmt::format("cannot {} ", to_string(status));
      if (line.starts_with(refusal)) throw SolverFailure({status, line.substr(refusal.size())});
    }
    return split(line);
  }

  void tell(const std::string& request, std::string fields, bool in_capitals = false) {
    if (in_capitals) boost::to_upper(fields, std::locale::classic());
    const double seconds = seconds_to_read(fields);
    expect_ok(request, fields_of(exchange(request + fields, seconds)));
  }

  void pose(std::span<const Query> queries) {
    const Rules rules = queries.front().rules;
    if (is_ours_ && rules != rules_) tell("rules", fmt::format(" {}", to_string(rules)));
    rules_ = rules;
    tell("queries", spaced_ends(queries), capital_ends_);
  }

  Counts counts_of(const std::string& request, std::span<const Query> queries, double seconds) {
    pose(queries);
    Counts counts;
    for (const std::string& field : fields_of(exchange(request, seconds))) {
      const std::size_t equals = field.rfind('=');
      if (const auto count = parse_number<std::int64_t>(field.substr(equals + 1)))
        counts[field.substr(0, equals)] = std::max<std::int64_t>(0, *count);
    }
    return counts;
  }

  Reply timed(const std::string& request, double seconds) {
    const Exchange done = timed_exchange(request, seconds);
    Reply reply{fields_of(done.line), {.lost_ns = done.lost_ns()}};
    Timing& timing = reply.timing;
    timing.query_ns = take_last_time(reply.answers, measure::query_time);
    timing.prepare_ns = take_last_time(reply.answers, measure::prepare_time);
    // Waits for a core are known only in total. They are long, so take them off the longer phase.
    const double both_ns = timing.prepare_ns + timing.query_ns;
    const double waited_ns = both_ns - done.used.own_part(both_ns);
    double& longer_ns = timing.prepare_ns > timing.query_ns ? timing.prepare_ns : timing.query_ns;
    if (waited_ns > 0) longer_ns = std::max(1.0, longer_ns - waited_ns);
    return reply;
  }

  Heap heap_;
  bool prepares_;
  bool is_ours_;        ///< A user's solver has its own rules, and is not told them.
  bool capital_words_;  ///< A file's name, which is sent in their place, is left as it is.
  bool capital_ends_;
  std::optional<Callgrind> callgrind_;

  Rules rules_ = Rules::listed;
  OffHeap runtime_;  ///< What was there before the solver did anything.
};

}  // namespace

std::unique_ptr<Session> start_executable(Program program, const Conditions& conditions) {
  std::optional<Callgrind> callgrind;
  if (conditions.purpose == Purpose::count)
    callgrind.emplace(program, Callgrind::Scope::whole, conditions.simulates_misses);
  return std::make_unique<ExecutableSession>(program, conditions, std::move(callgrind));
}

std::unique_ptr<Session> start_adapter(Program program, const Conditions& conditions,
                                       const Adapted& solver) {
  const Task& task = solver.task;
  program.variables.push_back("LADDER_ARGUMENTS=" + std::string(trim(spaced(task.arguments))));
  program.variables.push_back("LADDER_SETUP=" + task.setup);
  if (task.fixes_container) program.variables.emplace_back("LADDER_FIXES_CONTAINER=1");
  if (solver.type == SolverType::prepared) program.variables.emplace_back("LADDER_PREPARED=1");
  program.variables.push_back(
      fmt::format("LADDER_PURPOSE={}", as_an_adapter_knows(conditions.purpose)));
  if (conditions.purpose == Purpose::meter && solver.heap != Heap::collected)
    program.preload = meter_file("heap_meter.so");
  std::optional<Callgrind> callgrind;
  if (conditions.purpose == Purpose::count)
    callgrind.emplace(program, Callgrind::Scope::calls, conditions.simulates_misses);
  return std::make_unique<AdapterSession>(program, conditions, solver, std::move(callgrind));
}

}  // namespace ladder
