#include <fmt/format.h>

#include "bench/cli/checking.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "bench/report/profile/profile_report.hpp"
#include "bench/report/render.hpp"
#include "bench/results/suite.hpp"
#include "datasets/input_error.hpp"

namespace ladder {

Exit run(const ProfileCommand& command) {
  Search search = command.check.conditions.search;
  search.is_one_to_a_file = true;
  const Contestants solvers = find_solvers({command.solver}, search).solvers;
  if (solvers.size() != 1)
    throw InputError("profile takes one solution, and {} has {}; see --student",
                     display_name(command.solver), solvers.size());
  const auto& solver = solvers.front();
  if (!solver->particulars.has_source()) {
    throw InputError(
        "profile takes a source file, and {} has none. 'ladder explain' shows the search of a "
        "built-in solver",
        solver->info.name);
  }
  Paths inputs = solver->particulars.files;
  inputs.emplace_back(command.words.file);
  refuse_to_overwrite(command.html, inputs);

  Words list;
  if (!command.words.file.empty() || command.length) {
    const Suite suite = suite_of_words(load_words(command.words), command.length, {});
    list = make_workload(suite.series.front().points.front(), {.queries = 1}).words;
  }
  Assessor assessor(make_plan(command.check), command.budget);
  const Assessment assessment = [&] {
    ProgressLine progress(0);
    return assessor.profile(solver, list, [&](std::string_view step) { progress.show(step); });
  }();

  const Profile profile = profile_of(assessment);
  const Document document = profile_document(profile);
  fmt::print("{}", command.json ? json_text(profile_json(profile)) + '\n'
                                : terminal_text(document, Depth::brief));
  if (!command.html.empty()) {
    write_file(command.html, document_page(document));
    note("Page: " + display_name(command.html));
  }
  if (is_fault(profile.status)) return Exit::finding;
  return profile.blame.lines.empty() ? Exit::unjudged : Exit::fine;
}

}  // namespace ladder
