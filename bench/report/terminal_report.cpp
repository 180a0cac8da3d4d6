#include <cmath>

#include <fmt/ranges.h>

#include "bench/analysis/ranking.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/sentences.hpp"
#include "bench/report/terminal.hpp"
#include "bench/studies/study.hpp"
#include "bench/system/units.hpp"

namespace ladder {
namespace {

struct Heading {
  std::string title;
  const WorkloadSummary* workload;
};

/// One-shot times, with a column for each workload.
std::string matrix(std::string_view title, std::span<const Heading> columns, const Header& header) {
  constexpr std::size_t most_columns = 7;
  std::string text = wrapped(fmt::format("{}: prepare + one query", title));
  while (!columns.empty()) {
    std::vector<Row> rows{{""}, {"mean degree"}, {"mean ladder"}};
    for (const SolverInfo& solver : header.solvers) rows.push_back({solver.name});
    const std::size_t count = std::min(columns.size(), most_columns);
    for (const auto& [name, workload] : columns.first(count)) {
      rows[0].push_back(printable(name, count_letters(name) > 10 ? 7 : 10));
      rows[1].push_back(show_number(workload->facts.mean_degree));
      rows[2].push_back(show_number(workload->facts.mean_ladder));
      for (Row& row : std::span(rows).subspan(3)) {
        const auto cell = std::ranges::find(workload->cells, row[0], &Cell::solver);
        if (cell == workload->cells.end()) {
          row.emplace_back();
        } else {
          row.emplace_back(cell->ok() ? show_time(cell->time(one_shot).value)
                                      : to_string(cell->outcome.status));
        }
      }
    }
    std::erase_if(rows, [&](const Row& row) {
      return static_cast<std::size_t>(std::ranges::count(row, "")) == count && !row[0].empty();
    });
    text += table(rows) + '\n';
    columns = columns.subspan(count);
  }
  return text;
}

std::string matrices(const Summary& summary) {
  std::string text;
  std::vector<Heading> singles;
  for (const SeriesSummary& series : summary.series) {
    std::vector<Heading> columns;
    for (const WorkloadSummary& workload : series.workloads) {
      if (!series.info.variable.empty()) {
        columns.push_back({workload.name.substr(workload.name.rfind(' ') + 1), &workload});
      } else if (&workload != summary.lead_workload()) {
        singles.push_back({workload.name, &workload});
      }
    }
    if (!columns.empty()) text += matrix(series.info.name, columns, summary.header);
  }
  return singles.empty() ? text : text + matrix("Other workloads", singles, summary.header);
}

std::string details(const WorkloadSummary& workload) {
  const WorkloadFacts& facts = workload.facts;
  const Ranking ranking = rank(workload, one_shot);
  std::vector<Row> rows{
      {"solver", "prepare", "query", "one-shot", "±", "× best", "memory", "peak", "queries"}};
  const auto bytes = [](std::optional<std::uint64_t> count) {
    return count ? show_bytes(static_cast<double>(*count)) : "-";
  };
  for (const Cell* cell : ranking.cells) {
    const Estimate once = cell->time(one_shot);
    const auto unless_one_shot = [&](const std::string& text) {
      return cell->verification.one_shot ? "-" : text;
    };
    rows.push_back(
        {cell->solver, unless_one_shot(show_time(cell->time(one_prepare).value)),
         unless_one_shot(show_time(cell->time(one_query).value)), show_time(once.value),
         once.interval
             ? fmt::format("{:.0f}%", 50 * (once.interval->high - once.interval->low) / once.value)
             : "",
         show_number(cell->ratio_to(*ranking.cells.front(), one_shot).value),
         bytes(cell->verification.bytes), bytes(cell->verification.peak_bytes),
         show_count(static_cast<double>(cell->queries()))});
  }
  for (const Cell& cell : workload.cells) {
    if (!cell.ok()) rows.push_back({cell.solver, std::string(to_string(cell.outcome.status))});
  }
  return wrapped(fmt::format("{}: {} words of {} letters, mean degree {}, mean ladder {}",
                             workload.name, show_count(static_cast<double>(facts.words)),
                             facts.length, show_number(facts.mean_degree),
                             show_number(facts.mean_ladder))) +
         table(rows) + '\n';
}

std::string growth(const std::vector<GrowthFit>& fits) {
  std::string text;
  for (const char* quantity : {"query_steps", "prepare_steps", "query_ns", "bytes"}) {
    std::vector<Row> rows{{"solver", "family", "how its " + quantity_name(quantity) + " grew"}};
    for (const GrowthFit& fit : fits) {
      if (fit.quantity == quantity) rows.push_back({fit.solver, fit.family, growth_formula(fit)});
    }
    if (rows.size() > 1) text += table(rows, 3) + '\n';
  }
  if (text.find("^?") != std::string::npos) text += "An exponent is ? where no power law fits.\n";
  for (const std::string& sentence : growth_sentences(fits)) text += wrapped(sentence, 2);
  return text.empty() ? text : text + '\n';
}

std::string studies_text(const Findings& findings) {
  std::string text;
  for (const Finding& finding : findings.found) {
    text += wrapped(finding.series.empty() ? finding.sentence
                                           : finding.series + ": " + finding.sentence,
                    2) +
            table(finding.table) + '\n';
  }
  for (const Study* study : findings.left_out) text += wrapped(unmet_need(*study), 2);
  return findings.left_out.empty() ? text : text + '\n';
}

std::string faults(const Summary& summary) {
  std::string text;
  summary.for_each_cell([&](const auto&, const WorkloadSummary& workload, const Cell& cell) {
    if (!is_fault(cell.outcome.status)) return;
    text += wrapped(fmt::format("{} on {}: {}", cell.solver, workload.name,
                                to_string(cell.outcome.status)),
                    2) +
            indented(cell.outcome.detail);
  });
  return text.empty() ? text : text + '\n';
}

}  // namespace

std::string report_text(const Summary& summary) {
  std::string text =
      matrices(summary) + growth(fit_growth(summary)) + studies_text(run_studies(summary));
  if (const WorkloadSummary* lead = summary.lead_workload()) text += details(*lead);
  text += faults(summary);
  for (const auto& sentences : {headline(summary), caveats(summary)}) {
    for (const std::string& sentence : sentences) text += wrapped(sentence, 2);
  }
  return text;
}

}  // namespace ladder
