#include "bench/cli/inputs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "algorithms/facts/surroundings.hpp"
#include "bench/cli/console.hpp"
#include "bench/report/report.hpp"
#include "bench/results/suite.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/input_error.hpp"
#include "datasets/units.hpp"

namespace ladder {

WordList load_words(const WordsArguments& arguments) {
  if (arguments.file.empty()) return built_in_words();
  WordList list = read_word_list(arguments.file, arguments.options);
  note(list.note);
  return list;
}

Found find_solvers(const std::vector<std::string>& arguments, const Search& search) {
  if (arguments.empty() && !search.assignment.entry.empty())
    throw InputError("--entry is for a source file, and none is named");
  Found found = find_contestants(arguments, search);
  if (!found.left_out.empty()) note(left_out_note(found));
  return found;
}

Search search_for_timing(const SolverArguments& conditions) {
  Search search = conditions.search;
  search.needs_code = true;
  return search;
}

Suite choose_suite(const WorkloadArguments& workloads, const SolverArguments& conditions) {
  Search search = search_for_timing(conditions);
  search.students.clear();
  Suite suite =
      workloads.are_words()
          ? suite_of_words(load_words(workloads.words), workloads.length, workloads.queries)
          : load_suite(workloads.suite.empty() ? "default" : workloads.suite, study_names(),
                       search);
  std::ranges::for_each(suite.notes, note);
  Settings& settings = suite.settings;
  settings.threads = workloads.threads.value_or(settings.threads);
  settings.time_limit = conditions.time_limit.value_or(settings.time_limit);
  settings.memory_limit_mib = conditions.memory_limit_mib.value_or(settings.memory_limit_mib);
  if (workloads.are_words()) {
    suite.variant = search.variant;
    suite.variations = search.variations;
  }
  settings.cxx_flags = suite.variant.flags;
  return suite;
}

Pair load_pair(const PairArguments& arguments) {
  const Rules rules = parse_rules(arguments.rules);
  WordList list = load_words(arguments.words);
  return {typed_word(arguments.begin, "the begin word", list.language),
          typed_word(arguments.end, "the end word", list.language), rules, std::move(list)};
}

Words first_ladder(const Finder& finder, const std::string& begin, const std::string& end,
                   Rules rules) {
  Words first;
  const auto keep = [&](const Words& ladder) {
    first = ladder;
    return false;
  };
  finder.for_each_ladder(begin, end, keep, rules);
  return first;
}

std::string why_no_ladder(const Pair& pair) {
  if (count_letters(pair.begin) != count_letters(pair.end)) {
    return fmt::format("the words have different lengths, {} and {} letters",
                       count_letters(pair.begin), count_letters(pair.end));
  }
  if (pair.rules == Rules::listed &&
      std::ranges::count(pair.list.of_length(count_letters(pair.end)), pair.end) == 0) {
    return fmt::format("the end word \"{}\" is not listed; --rules free allows that", pair.end);
  }

  const Dictionary dictionary = pair.dictionary();
  return fmt::format(R"(the ends are in separate components: {} with "{}", and {} with "{}")",
                     show_count(reachable_from(dictionary, pair.begin), "listed word"), pair.begin,
                     show_count(static_cast<double>(reachable_from(dictionary, pair.end))),
                     pair.end);
}

}  // namespace ladder
