// A solver's history, for people.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/history/history_report.hpp"
#include "bench/report/sentences.hpp"

namespace ladder {
namespace {

std::string commit_line(const Revision& revision) {
  return fmt::format("{} {}", short_hash(revision.commit), printable(revision.subject, 200));
}

/// None unless it has a verdict against an earlier commit.
std::span<const Figure> figures_of(const Revision& revision) {
  if (!revision.base) return {};
  return revision.comparison.figures;
}

/// Each commit's figure as a multiple of the first's. One that lacks it has a mark with no height.
Chart trend_chart(const History& history, const Figure& like) {
  Chart chart{Chart::Kind::trend,
              capitalised(quantity_name(like.quantity)),
              like.workload,
              {},
              {"÷ the first commit's", show_factor}};
  for (const Revision* revision : history.in_range()) {
    Mark mark{.label = short_hash(revision->commit), .note = commit_line(*revision)};
    if (!revision->outcome.ok() && figures_of(*revision).empty()) {
      mark.group = "gap";
      mark.note += ": " + revision_result(*revision);
    }
    for (const Figure& figure : figures_of(*revision)) {
      if (figure.quantity != like.quantity || figure.workload != like.workload || !figure.ratio)
        continue;
      const std::string against = short_hash(history.revisions[revision->base.value_or(0)].commit);
      auto base = std::ranges::find(chart.marks, against, &Mark::label);
      if (base == chart.marks.end())
        base = chart.marks.insert(chart.marks.begin(), {.label = against, .note = against});
      if (base->y == 0) base->y = 1;
      mark.y = base->y * figure.ratio->value;
      mark.group = figure.verdict == Verdict::slower ? "worse" : "";
      mark.note += ": " + figure_detail(figure);
    }
    chart.marks.push_back(std::move(mark));
  }
  return chart;
}

/// A chart for each figure. It has no blocks if nothing was measured.
Part trend_charts(const History& history) {
  Part trends;
  std::set<std::pair<std::string, std::string>> drawn;
  for (const Revision* revision : history.in_range()) {
    for (const Figure& figure : figures_of(*revision)) {
      if (figure.ratio && drawn.emplace(figure.quantity, figure.workload).second)
        trends.add(trend_chart(history, figure));
    }
  }
  const Sentence key{
      "A red point is worse than the one before, and a dashed line is a commit that could "
      "not be measured. Times multiply the ratios of neighbours, so their errors add up.",
      Tone::soft};
  if (!drawn.empty()) trends.blocks.insert(trends.blocks.begin(), {key, Depth::screen});
  return trends;
}

Table commits_table(const History& history) {
  constexpr std::size_t longest_subject = 28;  // So that the table fits a terminal.
  Table table{{{"commit", "date", "subject", "result", "÷ the one before"}}, 4};
  for (const Revision* revision : history.in_range()) {
    Entry subject(printable(revision->subject, longest_subject));
    if (subject.text != revision->subject) subject.note = revision->subject;
    Entry result(revision_result(*revision));
    result.is_bad = history.fails(*revision);
    Entry ratio;
    if (const std::optional<Estimate> lead = lead_ratio(*revision)) {
      ratio = Entry(*lead, show_fine_ratio);
      if (!ratio.note.empty()) ratio.text += fmt::format(" ({})", ratio.note);
      ratio.note.clear();
    }
    table.rows.push_back({short_hash(revision->commit), revision->date, subject, result, ratio});
  }
  return table;
}

/// Each commit's fault, and its figures that are not the same as before. The terminal has only the
/// fault of the first in each run of commits that fail in one way.
Parts changes_of(const History& history) {
  Parts changes;
  Status last_status = Status::ok;
  for (const Revision* revision : history.in_range()) {
    Part part{fmt::format("{}: {}", commit_line(*revision), revision_result(*revision))};
    const Status status = revision->outcome.status;
    if (status != Status::ok && !revision->explanation.empty())
      part.add(Sentence{revision->explanation, Tone::verbatim},
               status == last_status ? Depth::handout : Depth::brief);
    last_status = status;
    std::vector<Figure> moved;
    std::ranges::copy_if(figures_of(*revision), std::back_inserter(moved),
                         [](const Figure& figure) { return figure.verdict != Verdict::same; });
    std::ranges::move(figure_blocks(moved, revision->comparison, Depth::handout),
                      std::back_inserter(part.blocks));
    if (!part.blocks.empty()) changes.push_back(std::move(part));
  }
  return changes;
}

}  // namespace

Document history_document(const History& history) {
  Part findings;
  for (const std::string& finding : history_findings(history))
    findings.add(Sentence{finding}, Depth::brief);
  if (const auto busy = busy_sentence(history.lost_share))
    findings.add(Sentence{*busy, Tone::caveat}, Depth::brief);

  Document document{"Ladder: the history of " + display_name(history.path),
                    {{.name = "findings", .parts = {findings}, .role = Section::Role::conclusion}}};
  if (const Part trends = trend_charts(history); !trends.blocks.empty())
    document.sections.push_back({"trends", "The trend", "", {trends}});
  Part commits;
  commits.add(commits_table(history), Depth::brief);
  commits.add(Sentence{
      "Each commit is measured afresh beside the one before it, and again beside the next. "
      "So it may show two different times, as the machine's speed drifts. Trust the ratios.",
      Tone::soft});
  document.sections.push_back(
      {"commits", "Each commit of " + display_name(history.path), "", {commits}});
  if (const Parts changes = changes_of(history); !changes.empty())
    document.sections.push_back({"details", "What changed", "", changes});
  return document;
}

}  // namespace ladder
