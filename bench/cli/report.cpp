#include "bench/report/report.hpp"

#include <fmt/format.h>

#include "bench/cli/commands.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/exports.hpp"
#include "bench/report/render.hpp"
#include "bench/results/samples.hpp"

namespace ladder {

Exit run(const ReportCommand& command) {
  const Summary summary = summarise(merge_results(command.folders));
  const Document document = report_of(summary);
  const Json report = report_json(summary, document);
  const std::filesystem::path& first = command.folders.front();
  std::filesystem::path out = command.out;
  if (out.empty()) out = std::filesystem::is_directory(first) ? first : first.parent_path();
  const Depth depth = command.tables ? Depth::tables : Depth::brief;

  // Printed first, so that a folder that cannot be written still yields the figures.
  fmt::print("{}", command.json ? json_text(report) + '\n' : terminal_text(document, depth));
  if (command.json) std::ranges::for_each(document.sentences(Depth::screen, Tone::caveat), note);
  const auto [page, markdown, cells, rounds, means] = report_files;
  write_file(out / page, document_page(document));
  write_file(out / markdown, markdown_text(document));
  write_file(out / cells, cells_csv(report));
  write_file(out / rounds, json_text(google_benchmark_json(summary)) + '\n');
  write_file(out / means, json_text(google_benchmark_json(summary, /*means_alone=*/true)) + '\n');
  std::string where = "\nReport: " + display_name(out / page);
  if (!command.figures.empty()) {
    where += fmt::format("\nFigures: {} in {}", write_figures(document, depth, command.figures),
                         display_name(command.figures));
  }
  command.json ? note(where) : fmt::print("{}\n", where);
  if (!summary.faults().empty()) return Exit::finding;
  return summary.leaves_open() ? Exit::unjudged : Exit::fine;
}

}  // namespace ladder
