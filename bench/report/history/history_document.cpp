// A solver's history as a document.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "bench/report/growth_text.hpp"
#include "bench/report/history/history_report.hpp"

namespace ladder {
namespace {

std::string commit_line(const Json& row) {
  return fmt::format("{} {}", short_hash(row["commit"]), row["subject"].get<std::string>());
}

/// Each commit's figure as a multiple of the first's. One that lacks it has a mark with no height.
Chart trend_chart(const Json& revisions, const std::string& title, const std::string& workload) {
  Chart chart{
      Chart::Kind::trend, capitalised(title), workload, {}, {"÷ the first commit's", show_factor}};
  for (const Json& row : revisions) {
    Mark mark{.label = short_hash(row["commit"]), .note = commit_line(row)};
    if (row["status"] != "ok" && row["cells"].empty()) {
      mark.group = "gap";
      mark.note += ": " + row["result"].get<std::string>();
    }
    for (const Json& cell : row["cells"]) {
      if (cell["title"] != title || cell["workload"] != workload || cell["ratio"].is_null())
        continue;
      const std::string against = short_hash(row["against"]);
      auto base = std::ranges::find(chart.marks, against, &Mark::label);
      if (base == chart.marks.end())
        base = chart.marks.insert(chart.marks.begin(), {.label = against, .note = against});
      if (base->y == 0) base->y = 1;
      mark.y = base->y * cell["ratio"].get<double>();
      mark.group = cell["verdict"] == "slower" ? "worse" : "";
      mark.note += ": " + cell["detail"].get<std::string>();
    }
    chart.marks.push_back(std::move(mark));
  }
  return chart;
}

/// Its fault, and each figure that moved. Empty if it has neither.
std::string what_changed(const Json& row) {
  std::string text = row["explanation"];
  for (const Json& cell : row["cells"]) {
    if (cell["verdict"] != "slower" && cell["verdict"] != "faster") continue;
    const auto field = [&](const char* key) { return cell[key].get<std::string>(); };
    text += fmt::format("{} on {}: {}, {}\n", field("title"), field("workload"), field("result"),
                        field("detail"));
    for (const Json& function : cell["functions"]) {
      const double change = function["change"];
      text += fmt::format("  {}{} in {}\n", change < 0 ? '-' : '+', show_count(std::abs(change)),
                          function["name"].get<std::string>());
    }
  }
  return text;
}

}  // namespace

Document history_document(const Json& history) {
  Part findings;
  for (const Json& sentence : history["findings"]) findings.add(Sentence{sentence});
  for (const Json& caveat : history["caveats"]) findings.add(Sentence{caveat, Tone::caveat});
  Part trends;
  trends.add(
      Sentence{"A red point is worse than the one before, and a dashed line is a commit that could "
               "not be measured. Times multiply the ratios of neighbours, so their errors add up.",
               Tone::soft});
  Parts changes;
  std::set<std::pair<std::string, std::string>> drawn;
  for (const Json& row : history["revisions"]) {
    for (const Json& cell : row["cells"]) {
      if (!cell["ratio"].is_null() && drawn.emplace(cell["title"], cell["workload"]).second)
        trends.add(trend_chart(history["revisions"], cell["title"], cell["workload"]));
    }
    if (const std::string text = what_changed(row); !text.empty())
      changes.push_back({commit_line(row), {{Sentence{text, Tone::verbatim}}}});
  }
  Document document{"Ladder: history", {{"findings", "", "", {findings}}}};
  if (!drawn.empty()) document.sections.push_back({"trends", "The trend", "", {trends}});
  document.sections.push_back(
      {"commits", "Each commit", "", {{.blocks = {{commits_table(history)}}}}});
  if (!changes.empty()) document.sections.push_back({"details", "What changed", "", changes});
  return document;
}

}  // namespace ladder
