#include "bench/solvers/protocol.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "bench/system/clock.hpp"
#include "bench/system/usage.hpp"

namespace ladder {
namespace {

constexpr double greeting_seconds = 10;

Words split(std::string_view line) {
  Words fields;
  for (line = trim(line); !line.empty();) {
    line.remove_prefix(fields.emplace_back(line.substr(0, line.find_first_of(" \t"))).size());
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  }
  return fields;
}

std::string spaced(const Words& words) {
  std::string text;
  for (const std::string& word : words) text.append(1, ' ').append(word);
  return text;
}

/// What both versions share: the exchange of lines, and what can be measured from outside.
class Conversation : public Session {
 public:
  Conversation(std::unique_ptr<Process> process, Purpose purpose)
      : process_(std::move(process)), timed_(purpose == Purpose::time) {}

  Footprint meter(std::span<const Query> queries, double seconds) override {
    forget_peak(process_->id());
    const std::uint64_t before = Resident::of(process_->id()).bytes;
    const auto growth = [&](std::uint64_t bytes) {
      return bytes > before ? std::optional(bytes - before) : std::nullopt;
    };
    prepare(seconds);
    const auto bytes = growth(Resident::of(process_->id()).bytes);
    ask(queries, seconds);
    return {bytes, growth(Resident::of(process_->id()).peak_bytes), {}};
  }

 protected:
  std::string exchange(const std::string& request, double seconds) {
    auto line = process_->exchange(request + '\n', seconds);
    if (!line) throw SolverFailure(process_->outcome());
    return std::move(*line);
  }

  /// `take_time(fields)` removes the solver's own reading of the clock, if it gives one. Otherwise
  /// the whole exchange is timed. Either way, waits for a core are taken out.
  Reply timed_exchange(const std::string& request, double seconds, auto take_time) {
    const auto used_by = [&](pid_t id) { return timed_ ? ProcessTimes::of(id) : ProcessTimes{}; };
    const ProcessTimes ours_before = used_by(::getpid());
    const ProcessTimes before = used_by(process_->id());
    const Stopwatch stopwatch;
    const std::string line = exchange(request, seconds);
    const double round_trip = stopwatch.nanoseconds();
    ProcessTimes used = used_by(process_->id()) - before;
    if (timed_ && process_->was_paused()) throw SolverFailure({Status::unjudged, "it was paused"});

    Reply reply{.answers = split(line)};
    // Handing the core over takes some microseconds even when nothing else wants it.
    constexpr double handover_ns = 200'000;
    const double lost = std::min(used.waiting_ns, round_trip - used.running_ns);
    reply.timing.lost_ns = lost > handover_ns ? lost : 0;
    const std::optional<double> reading = take_time(reply.answers);
    if (!reading) used.waiting_ns += (used_by(::getpid()) - ours_before).waiting_ns;
    reply.timing.own_ns = std::max(1.0, used.own_part(reading.value_or(round_trip)));
    return reply;
  }

  [[nodiscard]] bool is_timed() const { return timed_; }

 private:
  std::unique_ptr<Process> process_;
  bool timed_;
};

class Version1 final : public Conversation {
 public:
  using Conversation::Conversation;

  void load(const Words& words) override { words_ = spaced(words); }
  Timing prepare(double /*seconds*/) override { return {}; }

  Reply ask(std::span<const Query> queries, double seconds) override {
    const auto take_time = [&](const Words& fields) {
      const auto time = fields.size() == 2 ? parse_number<std::uint64_t>(fields[1]) : std::nullopt;
      if (!time && is_timed()) {
        throw SolverFailure(
            {Status::crash, "its answers carry no time, and timing needs LENGTH NANOSECONDS"});
      }
      return std::optional(static_cast<double>(time.value_or(0)));
    };
    Reply all;
    for (const Query& query : queries) {
      const Reply one = timed_exchange(query.begin + ' ' + query.end + words_, seconds, take_time);
      all.answers.push_back(one.answers.empty() ? "" : one.answers.front());
      all.timing.own_ns += one.timing.own_ns;
      all.timing.lost_ns += one.timing.lost_ns;
    }
    return all;
  }

 private:
  std::string words_;
};

class Version2 final : public Conversation {
 public:
  Version2(std::unique_ptr<Process> process, Speaker speaker, Purpose purpose, bool upper_case)
      : Conversation(std::move(process), purpose), speaker_(speaker), upper_case_(upper_case) {}

  void load(const Words& words) override { tell("words", spaced(words)); }

  Timing prepare(double seconds) override {
    const Reply reply = timed("prepare", seconds);
    if (speaker_ == Speaker::server && reply.answers.size() == 2 && reply.answers[0] == "needs")
      throw SolverFailure(
          {Status::timeout, fmt::format("would need at least {} s", reply.answers[1])});
    expect_ok("prepare", reply.answers);
    return reply.timing;
  }

  Reply ask(std::span<const Query> queries, double seconds) override {
    return answers("answer", queries, seconds);
  }

  Reply ask_at_once(std::span<const Query> queries, double seconds) override {
    return answers("batch", queries, seconds);
  }

  Footprint meter(std::span<const Query> queries, double seconds) override {
    if (speaker_ == Speaker::executable) return Conversation::meter(queries, seconds);
    pose(queries);
    Footprint footprint;
    for (const std::string& field : split(exchange("meter", seconds))) {
      const std::string name = field.substr(0, field.find('='));
      const auto count = parse_number<std::uint64_t>(field.substr(field.find('=') + 1));
      if (name == "bytes" || name == "peak_bytes") {
        (name == "bytes" ? footprint.bytes : footprint.peak_bytes) = count;
      } else if (count) {
        footprint.work[name] = *count;
      }
    }
    return footprint;
  }

 private:
  Reply answers(const std::string& request, std::span<const Query> queries, double seconds) {
    pose(queries);
    Reply reply = timed(request, seconds);
    if (reply.answers.size() != queries.size()) {
      throw SolverFailure({Status::wrong, fmt::format("its reply \"{}\" is not one answer a query",
                                                      printable(trim(spaced(reply.answers))))});
    }
    return reply;
  }

  static void expect_ok(std::string_view request, const Words& reply) {
    if (reply == Words{"ok"}) return;
    throw SolverFailure({Status::crash, fmt::format(R"(it replied "{}" to "{}", and not "ok")",
                                                    printable(trim(spaced(reply))), request)});
  }

  void tell(const std::string& request, std::string fields) {
    if (upper_case_) boost::to_upper(fields, std::locale::classic());
    const double seconds = greeting_seconds + (static_cast<double>(fields.size()) / 1e6);
    expect_ok(request, split(exchange(request + fields, seconds)));
  }

  void pose(std::span<const Query> queries) {
    const Rules rules = queries.front().rules;
    if (speaker_ == Speaker::server && std::exchange(rules_, rules) != rules)
      tell("rules", fmt::format(" {}", to_string(rules)));
    std::string ends;
    for (const Query& query : queries)
      ends.append(1, ' ').append(query.begin).append(1, ' ').append(query.end);
    tell("queries", ends);
  }

  Reply timed(const std::string& request, double seconds) {
    return timed_exchange(request, seconds, [&](Words& fields) -> std::optional<double> {
      if (speaker_ == Speaker::executable || fields.empty() || !fields.back().starts_with("ns="))
        return std::nullopt;
      const double time = std::strtod(&fields.back()[3], nullptr);
      fields.pop_back();
      return time;
    });
  }

  Speaker speaker_;
  bool upper_case_;
  Rules rules_ = Rules::listed;
};

}  // namespace

Connection connect(std::unique_ptr<Process> process, Speaker speaker, Purpose purpose,
                   bool upper_case) {
  const auto greeting = process->exchange({}, greeting_seconds);
  if (!greeting) {
    Outcome outcome = process->outcome();
    if (process->exit_code() == 1 && !process->errors().empty()) {
      outcome.detail = process->errors();
    } else if (outcome.status != Status::unjudged) {
      outcome.detail = "it never wrote its \"ladder-protocol\" line: " + outcome.detail;
    }
    throw SolverFailure(outcome);
  }
  if (trim(*greeting) == "ladder-protocol 1")
    return {std::make_unique<Version1>(std::move(process), purpose), 1};
  if (trim(*greeting) == "ladder-protocol 2")
    return {std::make_unique<Version2>(std::move(process), speaker, purpose, upper_case), 2};
  throw SolverFailure(
      {Status::crash,
       fmt::format(R"(its first line is "{0}", and this release speaks only versions 1 to {1}: )"
                   R"("ladder-protocol {1}")",
                   printable(*greeting), protocol_version)});
}

}  // namespace ladder
