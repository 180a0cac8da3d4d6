#include <fmt/format.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/render.hpp"
#include "bench/report/searches.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// More of a list or a ladder would fill the screen. The saved case has them whole.
constexpr std::size_t most_words_shown = 40;

std::string expected_text(const Counterexample& example, const CheckResult& result) {
  const int length = static_cast<int>(example.ladder.size());
  std::string text = "there is no ladder";
  if (length > 0) {
    text = example.ladder.size() > most_words_shown ? some_of(example.ladder, most_words_shown)
                                                    : ladder_text(example.ladder);
  }
  if (result.form == form_of_a_length().name) {
    text = fmt::format("{}: {}", result.notation.of(length), text);
  } else if (length > 0) {
    text = "for example " + text;
  }
  const int by_the_file = example.cases.back().query.length;
  if (length == by_the_file) return text;
  return fmt::format("{} by the file, but the oracle finds {}", result.notation.of(by_the_file),
                     text);
}

std::string counterexample_text(const Counterexample& example, const CheckResult& result) {
  const Case& last = example.cases.back();
  std::string text;
  const auto line = [&](std::string_view label, const std::string& value) {
    text += wrapped(fmt::format("    {:<10}{}", label, value), 14);
  };
  // A command must stay on one line, so that it can be pasted.
  std::string replay = example.replay.empty() ? ""
                                              : fmt::format("    {:<10}{}\n", "replay",
                                                            printable(example.replay, 5000));
  if (example.too_costly) return replay;
  if (example.cases.size() > 1)
    line("after", show_count(example.cases.size() - 1, "earlier case") + ", saved with it");
  line("begin", last.query.begin);
  line("end", last.query.end);
  line("words", last.words->empty() ? "(none)" : some_of(*last.words, most_words_shown));
  line("rules", std::string(to_string(result.rules.value_or(rule_set_of(last.query)))));
  if (example.got) line("answered", printable(*example.got, 200));
  line("expected", expected_text(example, result));
  return text + replay;
}

/// What a whole program was given and should have printed, or where that is if it is long.
void add_failing_run(Part& part, const Counterexample& example) {
  constexpr std::size_t most_bytes = 1000;  // More is easier to take from a file.
  const std::array<std::pair<const char*, std::string_view>, 4> roles{
      {{".args", "Its arguments"},
       {".words", "Its file of words"},
       {".in", "Its input"},
       {".ans", "The right output"}}};
  for (const auto& [extension, role] : roles) {
    const auto file = example.files.find(extension);
    if (file == example.files.end() || trim(file->second).empty()) continue;
    const std::string& text = file->second;
    if (text.size() <= most_bytes) {
      part.add(Sentence{fmt::format("{}:", role)}, Depth::brief);
      part.add(Sentence{text.ends_with('\n') ? text : text + '\n', Tone::to_paste}, Depth::brief);
    } else if (!example.saved.empty()) {
      const auto saved = std::filesystem::path(example.saved).replace_extension(extension);
      part.add(Sentence{fmt::format("{}: see {}", role, display_name(saved))}, Depth::brief);
    }
  }
}

Section slowest_section(const std::vector<CheckResult>& checks) {
  Table table{{{"solver", "slowest case", "limit", "on"}}, 4};
  for (const CheckResult& result : checks) {
    if (!result.slowest) continue;
    const auto [seconds, words, letters, shape] = *result.slowest;
    const std::string list = show_size(words, letters);
    table.rows.push_back(
        {result.name, seconds >= result.time_limit ? "over the limit" : show_time(seconds * 1e9),
         fmt::format("{} s", result.time_limit),
         shape.empty() ? list : fmt::format("{}: {}", list, shape)});
  }
  if (table.rows.size() == 1) return {};
  return {.name = "slowest", .parts = {{.blocks = {{table, Depth::brief}}}}};
}

}  // namespace

std::string_view result_word(Status status) {
  switch (status) {
    case Status::ok:
      return "right";
    case Status::timeout:
      return "too slow";
    case Status::memory:
      return "too large";
    case Status::crash:
      return "crashes";
    case Status::build:
      return "no build";
    default:
      return to_string(status);
  }
}

Part explanation_of(const CheckResult& result, std::string title) {
  Part part{std::move(title)};
  if (!trim(result.outcome.detail).empty()) part.add(verbatim(result.outcome.detail), Depth::brief);
  for (const std::string& note : result.notes) part.add(Sentence{note}, Depth::brief);
  const std::string example =
      result.counterexample ? counterexample_text(*result.counterexample, result) : "";
  if (!example.empty()) part.add(Sentence{example, Tone::verbatim}, Depth::brief);
  if (result.counterexample) add_failing_run(part, *result.counterexample);
  return part;
}

std::string explanation_text(const CheckResult& result) {
  return terminal_text(explanation_of(result));
}

Section checks_section(const std::vector<CheckResult>& checks) {
  Section section{.name = "checks"};
  if (checks.empty()) return section;
  Table table{{{"solver", "status", "task", "problem", "rules", "cases"}}, 5};
  for (const CheckResult& result : checks) {
    const std::string status(to_string(result.outcome.status));
    table.rows.push_back({result.name, status, result.task.empty() ? "-" : printable(result.task),
                          std::string(result.form),
                          std::string(result.rules ? to_string(*result.rules) : "both"),
                          show_count(static_cast<double>(result.cases))});
    section.parts.push_back(explanation_of(result, fmt::format("{}: {}", result.name, status)));
  }
  section.parts.insert(section.parts.begin(), Part{.blocks = {{table, Depth::brief}}});
  return section;
}

Document check_document(const CheckReport& report) {
  Part coverage{"Each answer was compared with a proven one, on these cases:"};
  for (const std::string& line : report.coverage) coverage.add(Sentence{line}, Depth::brief);
  return {"ladder check",
          {{.name = "coverage", .parts = {coverage}},
           slowest_section(report.checks),
           checks_section(report.checks)}};
}

std::vector<TestCase> check_tests(const CheckReport& report) {
  std::vector<TestCase> tests;
  for (const CheckResult& result : report.checks) {
    const Status status = result.outcome.status;
    const auto unless_ok = status == Status::unjudged ? TestCase::error : TestCase::failure;
    tests.push_back({result.name, result.outcome.ok() ? TestCase::passed : unless_ok,
                     std::string(to_string(status)), explanation_text(result), result.seconds});
  }
  return tests;
}

}  // namespace ladder
