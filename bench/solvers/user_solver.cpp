#include "bench/solvers/user_solver.hpp"

#include <charconv>

#include <fmt/ranges.h>

namespace ladder {
namespace {

template <class Number>
std::optional<Number> parse(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace

UserSolver::UserSolver(const std::filesystem::path& file, std::uint64_t memory_bytes)
    : memory_bytes_(memory_bytes), built_(build_solver(file, folder_.path(), memory_bytes)) {
  if (built().ok()) built_.outcome = start();
  if (built().status == Status::crash) built_.outcome.status = Status::build;
  stop();
}

Outcome UserSolver::start() {
  if (process_) return {};
  constexpr double seconds = 10;
  Process& process = process_.emplace(built_.command, memory_bytes_);
  const std::string expected = fmt::format("ladder-protocol {}", protocol_version);
  const auto greeting = process.exchange({}, seconds);
  if (!greeting) {
    const bool explained = process.exit_code() == 1 && !process.errors().empty();
    return {process.outcome().status, explained ? process.errors()
                                                : fmt::format("it never wrote \"{}\": {}", expected,
                                                              process.outcome().detail)};
  }
  if (trim(*greeting) == expected) return {};
  return {Status::crash,
          fmt::format(R"(its first line is "{}", and this release speaks only version {}: "{}")",
                      printable(*greeting), protocol_version, expected)};
}

Reply UserSolver::ask(const Words& words, const Query& query, double seconds) {
  Reply reply{.outcome = start()};
  std::optional<std::string> line;
  if (reply.outcome.ok() && process_) {
    line = process_->exchange(fmt::format("{} {}{}{}\n", query.begin, query.end,
                                          words.empty() ? "" : " ", fmt::join(words, " ")),
                              seconds);
    if (!line) reply.outcome = process_->outcome();
  }
  if (line) {
    std::string_view fields = trim(*line);
    const std::string_view answer = fields.substr(0, fields.find(' '));
    fields.remove_prefix(answer.size());
    if (const auto length = parse<int>(answer)) {
      reply.length = *length;
      if (const auto time = parse<std::uint64_t>(trim(fields)))
        reply.nanoseconds = static_cast<double>(*time);
      return reply;
    }
    reply.outcome = {Status::wrong,
                     fmt::format("it answered \"{}\", which is not a length", printable(answer))};
  }
  stop();
  return reply;
}

}  // namespace ladder
