#include "bench/report/kit/kit_report.hpp"

#include <fmt/ranges.h>

#include "bench/kit/time_limit.hpp"
#include "bench/report/check/check_report.hpp"

namespace ladder {
namespace {

/// The places of the solutions that fail the test at this place.
std::vector<std::size_t> caught_by(const Kit& kit, std::size_t test) {
  std::vector<std::size_t> caught;
  for (std::size_t at = 0; at < kit.solutions.size(); ++at) {
    const std::vector<Trial>& trials = kit.solutions[at].trials;
    if (!trials.empty() && trials[test].status != Status::ok) caught.push_back(at);
  }
  return caught;
}

/// Solutions go by their numbers, so that many fit in a row.
Table tests_table(const Kit& kit) {
  Table table{{{"test", "words", "it catches solutions"}}, 3};
  for (std::size_t at = 0; at < kit.tests.size(); ++at) {
    std::vector<std::size_t> numbers = caught_by(kit, at);
    for (std::size_t& number : numbers) ++number;
    table.rows.push_back({kit.tests[at].name,
                          {static_cast<double>(kit.tests[at].words()), show_count},
                          fmt::to_string(fmt::join(numbers, " "))});
  }
  for (Entries& row : table.rows) row.resize(kit.solutions.empty() ? 2 : 3);
  return table;
}

std::string failures_text(const TriedSolution& solution) {
  std::map<Status, std::size_t> counts;
  for (const Trial& trial : solution.trials) ++counts[trial.status];
  counts.erase(Status::ok);
  Words parts;
  for (const auto& [status, count] : counts)
    parts.push_back(fmt::format("{} on {}", result_word(status), count));
  return parts.empty() ? "passes all" : fmt::to_string(fmt::join(parts, ", "));
}

Table solutions_table(const Kit& kit) {
  Table table{{{"solution", "result", "slowest time", "on"}}, 4};
  for (const TriedSolution& solution : kit.solutions) {
    const std::string name = fmt::format("{} {}", table.rows.size(), solution.name);
    if (solution.trials.empty()) {
      table.rows.push_back({name, "not run", "-", "-"});
      continue;
    }
    const Trial& slowest = solution.trials[solution.slowest()];
    const std::string time = slowest.status == Status::timeout
                                 ? fmt::format("over {} s", slowest.seconds)
                                 : show_time(slowest.seconds * 1e9);
    const bool has_a_time = slowest.status == Status::ok || slowest.status == Status::timeout;
    table.rows.push_back({name, failures_text(solution), has_a_time ? time : "-",
                          has_a_time ? kit.tests[solution.slowest()].name : "-"});
  }
  return table;
}

std::string limit_sentence(const Kit& kit) {
  const std::optional<SuggestedLimit> limit = suggest_limit(kit.solutions);
  if (!limit) return "To have a time limit suggested, give a solution that passes every test.";
  std::string text = fmt::format(
      "Suggested time limit: {:.3g} s. On this machine the right solutions take at most {}",
      limit->seconds, show_time(limit->slowest_kept * 1e9));
  if (limit->too_slow.empty())
    return text + ". None is much slower; to see that the limit stops a slow one, give one too.";
  if (limit->seconds > kit.task.time_limit) {
    return text + fmt::format(". Cannot tell whether {} would keep it; try --time-limit {:.3g}.",
                              show_list(limit->too_slow), 2 * limit->seconds);
  }
  return text + fmt::format(", and {} would be too slow.", show_list(limit->too_slow));
}

std::string format_sentence(const Task& task) {
  std::string text =
      "A test's .in file is the standard input, and its .ans file is a right output.";
  if (!task.command_line.empty()) text += " Its .args file has the program's arguments.";
  if (!task.file.empty())
    text += fmt::format(" Its .words file must be copied to {} first.", task.file);
  if (task.is_program()) return text;
  text += task.file.empty()
              ? " The input has three lines: the two ends, the number of words, and the words."
              : " The input has the two ends.";
  text += " Write a few lines that read it, call your function, and print what that returns";
  return text +
         (task.form->is_length()
              ? "."
              : ": a ladder on a line with spaces between its words, or nothing if there is none.");
}

std::string checking_sentence(const Task& task) {
  if (task.form->holds == AnswerForm::Holds::ladder) {
    return fmt::format(
        "Several ladders may be right, and the .ans file has only one. Another is right if it has "
        "as many words, starts and ends with the same two, has only listed words between them, and "
        "each step {}.",
        task.rules == RuleSet::edits ? "changes, adds or drops one letter" : "changes one letter");
  }
  if (task.form->holds == AnswerForm::Holds::ladders && !task.notation.is_sorted)
    return "The ladders may come in any order, so sort the lines of both outputs before comparing "
           "them, as run.sh does.";
  return "Only one output is right, apart from white space.";
}

}  // namespace

Document kit_document(const Kit& kit) {
  Part part;
  part.add(tests_table(kit), Depth::brief);
  if (!kit.solutions.empty()) part.add(solutions_table(kit), Depth::brief);
  for (const TriedSolution& solution : kit.solutions) {
    if (!solution.remark.empty())
      part.add(Sentence{solution.remark, Tone::caveat, solution.name}, Depth::brief);
  }
  part.add(Sentence{limit_sentence(kit)}, Depth::brief);
  if (!kit.task.form->is_length()) part.add(Sentence{checking_sentence(kit.task)}, Depth::brief);
  return {"ladder tests", {{.name = "tests", .parts = {part}}}};
}

Json kit_json(const Kit& kit) {
  const std::optional<SuggestedLimit> limit = suggest_limit(kit.solutions);
  Json json{{"task", text_or_null(kit.task.name)},
            {"tests", Json::array()},
            {"survivors", Json::array()},
            {"solvers", Json::array()},
            {"suggested_time_limit", limit ? Json(limit->seconds) : Json()}};
  for (std::size_t at = 0; at < kit.tests.size(); ++at) {
    const JudgeTest& test = kit.tests[at];
    const auto name_at = [&](std::size_t place) { return kit.solutions[place].name; };
    json["tests"].push_back({{"name", test.name},
                             {"kind", to_string(test.kind)},
                             {"purpose", test.purpose},
                             {"words", test.words()},
                             {"catches", array_of(caught_by(kit, at), name_at)}});
  }
  for (const TriedSolution& solution : kit.solutions) {
    if (solution.survives()) json["survivors"].push_back(solution.name);
    Json row{
        {"name", solution.name}, {"slowest", nullptr}, {"remark", text_or_null(solution.remark)}};
    if (!solution.trials.empty())
      row["slowest"] = {{"seconds", solution.trials[solution.slowest()].seconds},
                        {"test", kit.tests[solution.slowest()].name}};
    json["solvers"].push_back(row);
  }
  return json;
}

Document kit_readme(const Kit& kit) {
  Part part;
  part.add(Sentence{"To run your program on every test:"});
  part.add(verbatim("sh run.sh python3 mine.py"));
  part.add(Sentence{format_sentence(kit.task)});
  part.add(Sentence{checking_sentence(kit.task)});
  part.add(Sentence{
      fmt::format("Each test may take {} s. If you have Ladder, 'ladder check' takes the same "
                  "tests as --cases cases.jsonl, and judges any right answer as right.",
                  kit.task.time_limit)});
  Table table{{{"test", "words", "what it tries"}}, 3};
  for (const JudgeTest& test : kit.tests) {
    table.rows.push_back(
        {test.name, {static_cast<double>(test.words()), show_count}, test.purpose});
  }
  part.add(table);
  const std::string title =
      kit.task.idea.empty() ? "Word Ladder tests" : "Tests for " + kit.task.idea;
  return {title, {{.name = "readme", .title = title, .parts = {part}}}};
}

}  // namespace ladder
