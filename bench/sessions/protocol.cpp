#include "bench/sessions/protocol.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/sessions/callgrind.hpp"
#include "bench/system/clock.hpp"

namespace ladder {
namespace {

Program under(const Conditions& conditions, Program program) {
  program.is_timed = conditions.purpose == Purpose::time;
  program.while_waiting = conditions.while_waiting;
  return program;
}

}  // namespace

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

Metered roughly(Counts counts) {
  return {.counts = std::move(counts), .noise_bytes = mebibyte, .noise_percent = 50};
}

ProtocolSession::ProtocolSession(Program program, const Conditions& conditions,
                                 std::string_view greeting)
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

std::string ProtocolSession::exchange(std::string request, double seconds) {
  request += '\n';
  auto line = process_.exchange(request, allowing_for_counts(seconds));
  if (!line) throw SolverFailure(outcome_of(process_));
  return std::move(*line);
}

ProtocolSession::Exchange ProtocolSession::timed_exchange(std::string request, double seconds) {
  const ProcessTimes before = used_by(process_.id());
  const Stopwatch stopwatch;
  Exchange done{exchange(std::move(request), seconds), stopwatch.nanoseconds(),
                used_by(process_.id()) - before};
  if (purpose_ == Purpose::time && process_.was_paused())
    throw SolverFailure({Status::unjudged, "it was paused"});
  return done;
}

double ProtocolSession::allowing_for_counts(double seconds) const {
  return purpose_ == Purpose::count ? callgrind_slowness * seconds : seconds;
}

ProcessTimes ProtocolSession::used_by(pid_t id) const {
  return purpose_ == Purpose::time ? ProcessTimes::of(id) : ProcessTimes{};
}

}  // namespace ladder
