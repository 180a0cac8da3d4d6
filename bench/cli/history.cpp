#include <fmt/format.h>

#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/measure/plan.hpp"
#include "bench/report/check/check_report.hpp"
#include "bench/report/history/history_report.hpp"
#include "bench/report/render.hpp"
#include "bench/results/provenance.hpp"
#include "datasets/cases.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

/// Of all that a check or a count depends on, besides what the solver is made of.
std::string conditions_fingerprint(GatePlan plan) {
  for (Series& series : plan.suite.series) series.solvers.clear();
  return fingerprint(fmt::format("{} {} {} {} {} {}", make_header(plan.suite, {}, {}).fingerprint,
                                 this_build().program, this_machine().cpu,
                                 plan.check.time_limit.value_or(0), plan.check.memory_bytes,
                                 cases_text(plan.check.given.value_or(Cases{}))));
}

/// The working folder if its repository has the path, since paths in flags start there.
std::pair<Repository, fs::path> find_in_repository(const fs::path& path) {
  if (path.is_relative() && *path.lexically_normal().begin() != "..") {
    fs::path folder = fs::is_directory(path) ? path : path.parent_path();
    while (!folder.empty() && !fs::exists(folder / ".git")) folder = folder.parent_path();
    const Repository repository(folder);
    return {repository,
            repository.from_top(folder.empty() ? path : path.lexically_relative(folder))};
  }
  const bool is_folder = fs::is_directory(path);
  const Repository repository(is_folder ? path : path.parent_path());
  return {repository, repository.from_top(is_folder ? "" : path.filename())};
}

}  // namespace

Exit run(HistoryCommand command) {
  const auto [repository, path] = find_in_repository(command.path);
  for (const std::string& output : {command.markdown, command.junit})
    refuse_to_overwrite(output, {command.path, command.check.cases, command.workloads.words.file,
                                 command.workloads.queries, command.workloads.suite});
  // The default is under .git, so that the working tree is not touched.
  if (command.out.empty()) command.out = fs::proximate(repository.store() / "ladder");
  if (command.check.save.empty()) command.check.save = command.out / "failures";

  HistoryPlan plan{.gate = make_gate_plan(command), .search = command.check.conditions.search};
  plan.cache = command.out / "cache" / conditions_fingerprint(plan.gate);
  plan.explain = [&](CheckResult& result, const Contestant& solver) {
    save_failure(result, solver, command.check);
    return explanation_text(result);
  };
  History history;
  {
    ProgressLine progress(0);
    plan.gate.on_step = [&](const std::string& step) { progress.show(step); };
    history = trace_history(repository, path, command.range, plan);
  }
  const Document document = history_document(history);

  fmt::print("{}", command.json ? json_text(history_json(history)) + '\n'
                                : terminal_text(document, Depth::brief));
  if (!command.markdown.empty()) write_file(command.markdown, markdown_text(document));
  if (!command.junit.empty())
    write_file(command.junit, junit_xml("history", history_tests(history)));
  write_file(command.out / "history.html", document_page(document));
  note("Page: " + display_name(command.out / "history.html"));

  if (history.has_a_finding()) return Exit::finding;
  return history.open_count() > 0 ? Exit::unjudged : Exit::fine;
}

}  // namespace ladder
