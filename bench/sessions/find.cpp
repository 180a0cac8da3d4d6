#include "bench/sessions/find.hpp"

#include <fmt/ranges.h>

#include "bench/sessions/built_in.hpp"
#include "bench/sessions/user_solver.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// A plain word that is no file is a mistyped name.
bool means_one_of_ours(const std::string& argument, const Search& search) {
  return std::ranges::count(built_in_solvers(), argument, &SolverKind::name) > 0 ||
         (argument.find_first_of("./:") == std::string::npos &&
          !std::filesystem::exists(search.base / argument));
}

Contestants contestants_in(const std::string& argument, const Search& search,
                           Collector& collector) {
  if (means_one_of_ours(argument, search)) return {built_in_contestant(find_solver(argument))};
  Contestants solvers;
  for (Submission& submission : collector.collect(argument)) {
    const bool is_a_file =
        submission.reach != Reach::folder && !submission.commit && submission.trouble.ok();
    for (const Variant& variant : variants_of(search.variant, search.variations)) {
      submission.variant = variant;
      if (is_a_file && !search.is_one_to_a_file) {
        std::ranges::move(user_contestants(submission), std::back_inserter(solvers));
      } else {
        solvers.push_back(user_contestant(submission));
      }
    }
  }
  return solvers;
}

}  // namespace

Found find_contestants(const std::vector<std::string>& arguments, const Search& search) {
  Found found;
  if (arguments.empty()) {
    for (const SolverKind& kind : built_in_solvers())
      found.solvers.push_back(built_in_contestant(kind));
  }
  Collector collector(search, arguments);
  // A solver that is named twice is there once. Nobody else is dropped, even if two names look
  // alike.
  std::set<std::pair<std::string, std::string>> known;
  for (const std::string& argument : arguments) {
    for (auto& solver : contestants_in(argument, search, collector)) {
      if (known.emplace(solver->info.name, solver->particulars.origin.enrolment.key).second)
        found.solvers.push_back(std::move(solver));
    }
  }
  collector.require_students();
  if (found.solvers.empty())
    throw InputError("{}: there is no file in any of {}", display_name(arguments[0]),
                     language_names());
  found.left_out = collector.left_out();
  return found;
}

void require_one_to_vary(const Variations& variations, const Contestants& solvers) {
  const auto is_varied = [](const auto& solver) { return !solver->info.parameters.empty(); };
  if (!variations.empty() && std::ranges::none_of(solvers, is_varied)) {
    throw InputError(
        "{} is varied, but only solvers of your own have parameters, and none is named",
        variations.begin()->first);
  }
}

std::string left_out_note(const Found& found) {
  if (found.left_out.empty()) return {};
  return fmt::format("Left out, as nobody's solution: {}.", fmt::join(found.left_out, ", "));
}

}  // namespace ladder
