#include <fmt/ranges.h>

#include "bench/analysis/json_parts.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/history/history_report.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/markdown.hpp"
#include "bench/report/sentences.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

std::string commit_title(const Revision& revision) {
  return fmt::format("{} \"{}\"", short_hash(revision.commit), printable(revision.subject));
}

/// Such as "slower (query time 1.120×) and larger (peak memory 2.000×)".
std::string what_got_worse(const Comparison& comparison) {
  std::map<std::string, Words> by_word;
  for (const Figure& figure : comparison.figures) {
    if (figure.verdict != Verdict::slower) continue;
    by_word[verdict_word(figure, comparison)].push_back(
        figure.ratio ? fmt::format("{} {}×", quantity_name(figure.quantity),
                                   show_fine_ratio(figure.ratio->value))
                     : "on " + figure.workload);
  }
  Words parts;
  for (const auto& [word, figures] : by_word)
    parts.push_back(fmt::format("{} ({})", word, fmt::join(figures, ", ")));
  return show_list(parts);
}

/// A commit that does not build is passed over, unless it is the last.
bool is_finding(const Revision& revision, const History& history) {
  if (revision.outcome.status == Status::build) return &revision == &history.revisions.back();
  return is_fault(revision.outcome.status) ||
         (revision.base && revision.verdict() == Verdict::slower);
}

Words findings_of(const History& history) {
  Words sentences;
  bool was_faulty = false;
  bool any_faulty = false;
  for (const Revision& revision : history.revisions) {
    if (!revision.is_in_range)
      was_faulty = any_faulty =
          is_fault(revision.outcome.status) && revision.outcome.status != Status::build;
    if (!revision.is_in_range) continue;
    const std::string title = commit_title(revision);
    if (revision.outcome.status == Status::build) {
      sentences.push_back(title + (revision.fingerprint.empty() ? " does not have the solver."
                                                                : " does not build."));
    } else if (is_fault(revision.outcome.status)) {
      const char* fault = revision.outcome.status == Status::wrong ? "is wrong" : "crashes";
      if (was_faulty) {
        if (sentences.empty())
          sentences.push_back(
              fmt::format("{} {}, as the commit before the range did.", title, fault));
      } else {
        sentences.push_back(fmt::format("{} {}.", title,
                                        any_faulty
                                            ? fault + std::string(" again")
                                            : "is the first commit that " + std::string(fault)));
      }
      was_faulty = any_faulty = true;
    } else if (revision.can_be_measured()) {
      if (std::exchange(was_faulty, false)) sentences.push_back(title + " is right again.");
      if (revision.base && revision.verdict() == Verdict::slower)
        sentences.push_back(fmt::format("{} is {}.", title, what_got_worse(revision.comparison)));
    }
  }
  for (const auto& [from, to, comparison] : history.creeps) {
    sentences.push_back(
        fmt::format("From {} to {} it crept {}, though no one commit passed the threshold.",
                    commit_title(history.revisions[from]), commit_title(history.revisions[to]),
                    what_got_worse(comparison)));
  }
  return sentences;
}

/// Why the commit has no verdict. Empty if it has one.
std::string why_open(const Revision& revision, const History& history) {
  if (revision.outcome.status == Status::unjudged) return gist_of(revision.outcome.detail);
  if (const Revision* base = history.missing_base_of(revision)) {
    return fmt::format(
        "there is nothing to measure it against, since {} {}: {}", commit_title(*base),
        base->outcome.status == Status::build ? "does not build" : "could not be judged",
        gist_of(base->outcome.detail));
  }
  const bool is_undecided = revision.base && revision.verdict() == Verdict::undecided;
  return is_undecided ? "a larger --budget may decide, or --by instructions" : "";
}

Json figures_json(const Comparison& comparison) {
  return array_of(comparison.figures,
                  [&](const Figure& figure) { return figure_json(figure, comparison); });
}

std::string result_of(const Revision& revision) {
  if (!revision.base) return std::string(result_word(revision.outcome.status));
  if (revision.is_unchanged) return "unchanged";
  const Verdict verdict = revision.verdict();
  Words words;
  for (const Figure& figure : revision.comparison.figures) {
    if (figure.verdict == verdict && verdict != Verdict::undecided)
      words.push_back(verdict_word(figure, revision.comparison));
  }
  drop_duplicates(words);
  if (words.empty() || verdict == Verdict::same) return std::string(to_string(verdict));
  return show_list(words);
}

Json revision_json(const Revision& revision, const History& history) {
  const Figure* lead = revision.base ? lead_figure(revision.comparison) : nullptr;
  const auto ratio = lead == nullptr ? std::nullopt : lead->ratio;
  return {{"commit", revision.commit},
          {"date", revision.date},
          {"subject", revision.subject},
          {"status", to_string(revision.outcome.status)},
          {"result", result_of(revision)},
          {"fails", is_finding(revision, history)},
          {"why_undecided", why_open(revision, history)},
          {"against", revision.base ? Json(history.revisions[*revision.base].commit) : Json()},
          {"ratio", value_json(ratio)},
          {"interval", interval_json(ratio)},
          {"verdict", revision.base ? Json(to_string(revision.verdict())) : Json()},
          {"cells", revision.base ? figures_json(revision.comparison) : Json::array()},
          {"explanation", revision.outcome.ok() ? "" : revision.explanation}};
}

/// Subjects are cut short, and each interval stands beside its ratio.
std::vector<Row> history_rows(const Json& history) {
  constexpr std::size_t subject = 2;
  std::vector<Row> rows;
  for (const Table commits = commits_table(history); const Entries& entries : commits.rows) {
    Row& row = rows.emplace_back();
    for (const Entry& entry : entries)
      row.push_back(entry.note.empty() ? entry.text
                                       : fmt::format("{} ({})", entry.text, entry.note));
    row[subject] = printable(row[subject], 32);
  }
  return rows;
}

/// Of the first of each run of commits that fail in one way.
std::string explanations(const Json& history, std::string (*as_text)(std::string_view)) {
  std::string text;
  for (Json status; const Json& row : history["revisions"]) {
    if (std::exchange(status, row["status"]) == row["status"] || status == "ok") continue;
    text += fmt::format("\n{}: {}\n{}", short_hash(row["commit"]), row["result"].get<std::string>(),
                        as_text(row["explanation"].get<std::string>()));
  }
  return text;
}

}  // namespace

Json history_json(const History& history) {
  Json json{
      {"findings", findings_of(history)}, {"caveats", Json::array()}, {"revisions", Json::array()}};
  std::map<std::string, Words> open_by_cause;
  std::size_t open = history.is_cut_short ? 1 : 0;
  for (const Revision& revision : history.revisions) {
    if (!revision.is_in_range) continue;
    json["revisions"].push_back(revision_json(revision, history));
    if (const std::string why = why_open(revision, history); !why.empty()) {
      open_by_cause[why].push_back(commit_title(revision));
      ++open;
    }
  }
  json["undecided"] = open;
  for (const auto& [why, commits] : open_by_cause)
    json["findings"].push_back(
        fmt::format("Cannot tell for {}: {}.",
                    commits.size() == 1 ? commits[0] : show_count(commits.size(), "commit"), why));
  if (history.is_cut_short)
    json["findings"].push_back(
        "Cannot tell for the earlier commits, which this shallow clone lacks; 'git fetch "
        "--unshallow' adds them.");
  if (json["findings"].empty()) {
    json["findings"].push_back(
        history.revisions.size() == 1
            ? "It has no earlier version, so it was checked and not measured."
            : "No commit is wrong, slower or larger than the one before.");
  }
  if (const auto busy = busy_sentence(history.lost_share)) json["caveats"].push_back(*busy);
  json["creeps"] = array_of(history.creeps, [&](const Creep& creep) {
    return Json{{"from", history.revisions[creep.from].commit},
                {"to", history.revisions[creep.to].commit},
                {"cells", figures_json(creep.comparison)}};
  });
  return json;
}

Table commits_table(const Json& history) {
  Table table{{{"commit", "date", "subject", "result", "÷ the one before"}}, 4};
  for (const Json& row : history["revisions"]) {
    const std::optional<Estimate> ratio = estimate_in(row["ratio"], row["interval"]);
    table.rows.push_back({short_hash(row["commit"]), row["date"].get<std::string>(),
                          row["subject"].get<std::string>(), row["result"].get<std::string>(),
                          ratio ? Entry(*ratio, show_fine_ratio) : Entry()});
    table.rows.back()[3].is_bad = row["fails"];
  }
  return table;
}

std::string history_text(const Json& history) {
  std::string text =
      table(history_rows(history), 4) +
      explanations(history, [](std::string_view lines) { return std::string(lines); }) + '\n';
  for (const char* part : {"findings", "caveats"}) {
    for (const Json& sentence : history[part]) text += wrapped(sentence.get<std::string>(), 2);
  }
  return text;
}

std::string history_markdown(const Json& history, const History& found) {
  std::string text = "### ladder history\n\n";
  for (const char* part : {"findings", "caveats"}) {
    for (const Json& sentence : history[part])
      text += fmt::format("- {}\n", markdown_text(sentence.get<std::string>()));
  }
  text += markdown_table(history_rows(history), 4) +
          explanations(history, [](std::string_view lines) { return '\n' + indented(lines); });
  for (const Revision& revision : found.revisions) {
    if (revision.base && revision.verdict() != Verdict::same)
      text += '\n' + comparison_markdown(commit_title(revision), revision.comparison, {}, {});
  }
  return within_a_comment(text);
}

std::vector<TestCase> history_tests(const Json& history) {
  std::vector<TestCase> tests;
  for (const Json& row : history["revisions"]) {
    TestCase& test = tests.emplace_back(
        TestCase{row["commit"], TestCase::passed, row["result"], row["explanation"]});
    if (row["status"] == "build") test.result = TestCase::skipped;
    if (!row["why_undecided"].get<std::string>().empty()) test.result = TestCase::error;
    if (row["fails"]) test.result = TestCase::failure;
  }
  const auto is_open = [](const TestCase& test) { return test.result == TestCase::error; };
  if (history["undecided"] > 0 && std::ranges::none_of(tests, is_open))
    tests.push_back({"every commit was judged", TestCase::error, "undecided"});
  tests.push_back(
      {"no creep", history["creeps"].empty() ? TestCase::passed : TestCase::failure, "slower"});
  return tests;
}

}  // namespace ladder
