#include "bench/sessions/adapter.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/ranges.h>

#include "bench/sessions/callgrind.hpp"
#include "bench/sessions/protocol.hpp"
#include "datasets/json_strings.hpp"

namespace ladder {

std::string_view meter_file(std::string_view name);  // Embedded by the build.

namespace {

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
    const auto total = parse_number<std::int64_t>(pair[1]);
    if (!total || *total < 0) {
      throw SolverFailure(
          {Status::skipped, fmt::format(R"("{}" is {}, and not a whole number from 0 to 2^63)",
                                        printable(name, 40), printable(pair[1], 40))});
    }
    totals[name] += *total;
  }
  return totals;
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

class AdapterSession : public ProtocolSession {
 public:
  AdapterSession(const Program& program, const Conditions& conditions, const Adapted& solver,
                 std::optional<Callgrind> callgrind)
      : ProtocolSession(program, conditions, adapter_greeting),
        heap_(solver.heap),
        prepares_(!is_one_shot(solver.type)),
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

  void load(const Words& words) override {
    std::string list = spaced(words);
    if (capital_words_) boost::to_upper(list, std::locale::classic());
    // What was prepared may point into the old list, and so goes first.
    if (is_prepared_) exchange("drop", seconds_to_read(list));
    is_prepared_ = false;
    tell("words", list);
  }

  Timing prepare(double seconds) override {
    if (!must_prepare()) return {};
    is_prepared_ = true;
    return timed("prepare", seconds).timing;
  }

  Timing drop(double seconds) override {
    if (!is_prepared_) return {};
    is_prepared_ = false;
    return timed("drop", seconds).timing;
  }

  Reply ask(std::span<const Query> queries, double seconds, bool at_once) override {
    std::string verb = at_once ? "batch" : "answer";
    if (must_prepare()) {
      verb = "prepare";
      is_prepared_ = true;
    }
    Reply reply = timed(request_about(verb, queries), seconds);
    expect_answers(queries, reply.answers);
    return reply;
  }

  Metered meter(std::span<const Query> queries, double seconds) override {
    Counts counts = counts_of("meter", queries, seconds);
    is_prepared_ = prepares_;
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

 protected:
  /// The line that asks for this to be done with these queries.
  virtual std::string request_about(const std::string& verb, std::span<const Query> queries) {
    std::string ends = spaced_ends(queries);
    if (capital_ends_) boost::to_upper(ends, std::locale::classic());
    return verb + ends;
  }

  void tell(const std::string& verb, const std::string& fields) {
    expect_ok(verb, fields_of(exchange(verb + fields, seconds_to_read(fields))));
  }

  Counts counts_of(const std::string& verb, std::span<const Query> queries, double seconds) {
    Counts counts;
    for (const std::string& field : fields_of(exchange(request_about(verb, queries), seconds))) {
      const std::size_t equals = field.find('=');
      if (const auto count = parse_number<std::int64_t>(field.substr(equals + 1)))
        counts[field.substr(0, equals)] = std::max<std::int64_t>(0, *count);
    }
    return counts;
  }

 private:
  [[nodiscard]] bool must_prepare() const { return prepares_ && !is_prepared_; }

  static Words fields_of(const std::string& line) {
    for (const Status status : {Status::timeout, Status::memory}) {
      const std::string refusal = fmt::format("cannot {} ", to_string(status));
      if (line.starts_with(refusal)) throw SolverFailure({status, line.substr(refusal.size())});
    }
    return split(line);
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
  bool prepares_;  ///< A judge's function does not.
  bool is_prepared_ = false;
  bool capital_words_;  ///< A file's name, which is sent in their place, is left as it is.
  bool capital_ends_;
  std::optional<Callgrind> callgrind_;
  OffHeap runtime_;  ///< What was there before the solver did anything.
};

/// The worker may be another build's, so its requests never change. They are in worker/serve.cpp.
class WorkerSession final : public AdapterSession {
 public:
  using AdapterSession::AdapterSession;

  Counts count(std::span<const Query> queries, double seconds) override {
    return counts_of("count", queries, seconds);
  }

 private:
  std::string request_about(const std::string& verb, std::span<const Query> queries) override {
    const Rules rules = queries.front().rules;
    if (rules != rules_) tell("rules", fmt::format(" {}", to_string(rules)));
    rules_ = rules;
    tell("queries", spaced_ends(queries));
    return verb == "prepare" ? "answer" : verb;  // Its `answer` prepares if need be.
  }

  Rules rules_ = Rules::listed;
};

/// Sets the program up for its purpose. The Callgrind is there if that is to count.
std::optional<Callgrind> equip(Program& program, const Conditions& conditions, Heap heap) {
  program.variables.push_back(
      fmt::format("LADDER_PURPOSE={}", as_an_adapter_knows(conditions.purpose)));
  if (conditions.purpose == Purpose::meter && heap != Heap::collected)
    program.preload = meter_file("heap_meter.so");
  std::optional<Callgrind> callgrind;
  if (conditions.purpose == Purpose::count)
    callgrind.emplace(program, Callgrind::Scope::calls, conditions.simulates_misses);
  return callgrind;
}

}  // namespace

std::unique_ptr<Session> start_adapter(Program program, const Conditions& conditions,
                                       const Adapted& solver) {
  const Task& task = solver.task;
  program.variables.push_back("LADDER_ARGUMENTS=" + std::string(trim(spaced(task.arguments))));
  program.variables.push_back("LADDER_SETUP=" + task.setup);
  if (task.fixes_container) program.variables.emplace_back("LADDER_FIXES_CONTAINER=1");
  if (solver.type == SolverType::prepared) program.variables.emplace_back("LADDER_PREPARED=1");
  auto callgrind = equip(program, conditions, solver.heap);
  return std::make_unique<AdapterSession>(program, conditions, solver, std::move(callgrind));
}

std::unique_ptr<Session> start_worker(Program program, const Conditions& conditions) {
  const Adapted solver{.heap = Heap::native, .type = SolverType::prepared};
  auto callgrind = equip(program, conditions, solver.heap);
  return std::make_unique<WorkerSession>(program, conditions, solver, std::move(callgrind));
}

}  // namespace ladder
