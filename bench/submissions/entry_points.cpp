#include "bench/submissions/entry_points.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include "bench/languages/attempts.hpp"
#include "bench/submissions/submission.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

Outline outline_of(const fs::path& file) {
  const Language* language = language_of(file);
  return language == nullptr ? Outline{} : outline_of(read_source(file), language->syntax);
}

const Words& arguments_of(const Assignment& assignment) {
  static const Task usual;
  return (assignment.task ? *assignment.task : usual).arguments;
}

std::string chosen_name(const Assignment& assignment) {
  return assignment.entry.substr(assignment.entry.find_last_of(".:") + 1);
}

/// Whether the user or their task says which function it is.
bool is_stated(const Assignment& assignment) {
  return !assignment.entry.empty() || (assignment.task && !assignment.task->functions.empty());
}

/// The names that a solution may have, the likeliest first.
Words entry_names(const Assignment& assignment, bool only_telling = false) {
  if (!assignment.entry.empty()) return {chosen_name(assignment)};
  if (is_stated(assignment)) return assignment.task->functions;
  Words names;
  for (const bool by_name : {true, false}) {
    for (const AnswerForm& form : answer_forms()) {
      for (const Task& task : built_in_tasks()) {
        if (task.by_name == by_name && task.form == &form)
          names.insert(names.end(), task.functions.begin(), task.functions.end());
      }
    }
    if (only_telling) break;
    if (by_name) names.emplace_back(prepared_entry);
  }
  drop_duplicates(names);
  return names;
}

std::vector<Function> defined_entries(const Outline& outline, const Assignment& assignment) {
  const std::string label = '.' + boost::replace_all_copy(assignment.entry, "::", ".");
  const bool names_class = chosen_name(assignment) != assignment.entry;
  std::vector<Function> all;
  for (const std::string& name : entry_names(assignment)) {
    if (name == prepared_entry) {
      if (outline.classes.contains(name) && (outline.has("length", 2) || outline.has("Length", 2)))
        all.push_back({.name = name});
      continue;
    }
    const auto first = std::ssize(all);
    std::ranges::copy_if(outline.functions, std::back_inserter(all), [&](const Function& function) {
      return function.name == name && function.parameters == arguments_of(assignment).size() &&
             (!names_class || ('.' + function.label()).ends_with(label));
    });
    std::ranges::stable_sort(all.begin() + first, all.end(), {}, [](const Function& function) {
      return std::tuple(function.is_nested, function.owner != "Solution", !function.owner.empty());
    });
  }
  return all;
}

std::optional<Function> mentioned_entry(const Outline& outline, const Assignment& assignment) {
  if (chosen_name(assignment) != assignment.entry) return std::nullopt;
  for (const std::string& name : entry_names(assignment, /*only_telling=*/true)) {
    if (!outline.names.contains(name)) continue;
    const auto found = std::ranges::find(outline.functions, name, &Function::name);
    if (found == outline.functions.end())
      return Function{.name = name, .owner = outline.names.contains("Solution") ? "Solution" : ""};
    if (is_stated(assignment) || found->parameters > arguments_of(assignment).size()) return *found;
  }
  return std::nullopt;
}

/// Whether the one calls the other, at any remove.
bool leads_to(const Outline& outline, const Function& from, const Function& to) {
  // If both have one name, a call of it may be recursion. So look for the other's class.
  if (from.name == to.name) return from.uses.contains(to.owner.empty() ? to.name : to.owner);
  std::set<std::string, std::less<>> used = from.uses;
  std::size_t known = 0;
  while (known != used.size()) {
    known = used.size();
    for (const Function& function : outline.functions) {
      if (function.name != from.name && used.contains(function.name))
        used.insert(function.uses.begin(), function.uses.end());
    }
  }
  return used.contains(to.name);
}

bool is_a_program(const fs::path& file) {
  const Language* language = language_of(file);
  if (language == nullptr) {
    // What was built from the source beside it is no second solution.
    const auto is_its_source = [&](const Language& other) {
      return std::ranges::any_of(other.extensions, [&](std::string_view extension) {
        return fs::exists(fs::path(file).replace_extension(extension));
      });
    };
    return file.filename() != "a.out" && std::ranges::none_of(languages(), is_its_source);
  }
  const Outline outline = outline_of(file);
  if (language->linking != Linking::by_import)
    return std::ranges::count(outline.functions, "main", &Function::name) > 0;
  return std::ranges::any_of(
      std::array{"argparse", "argv", "fileinput", "input", "readFileSync", "readline", "stdin"},
      [&](const char* name) { return outline.names.contains(name); });
}

bool mentions_protocol(const fs::path& file) {
  return read_file(file).find("ladder-protocol") != std::string::npos;
}

}  // namespace

bool is_run_as_it_is(const fs::path& file, const Assignment& assignment) {
  return is_program(file) &&
         (language_of(file) == nullptr || (!assignment.is_program() && mentions_protocol(file)));
}

bool has_entry(const fs::path& file, const Assignment& assignment) {
  if (!is_code(file) || ::access(file.c_str(), R_OK) != 0) return false;
  if (assignment.is_program()) return is_a_program(file);
  // A script or a build that lies beside a source file is no second solution.
  if (is_run_as_it_is(file, assignment)) return mentions_protocol(file);
  return is_runnable(file, assignment) && !defined_entries(outline_of(file), assignment).empty();
}

bool names_entry(const fs::path& file, const Assignment& assignment) {
  return has_entry(file, assignment) ||
         (!assignment.is_program() && is_runnable(file, assignment) &&
          mentioned_entry(outline_of(file), assignment));
}

bool speaks_of_entry(const fs::path& file, const Assignment& assignment) {
  if (fs::file_size(file) > largest_small_file) return false;
  const std::string text = read_file(file);
  return std::ranges::any_of(
      entry_names(assignment, /*only_telling=*/true),
      [&](const std::string& name) { return text.find(name + '(') != std::string::npos; });
}

std::vector<EntryPoint> entry_points(const fs::path& file, const Assignment& assignment) {
  if (assignment.is_program() || !is_runnable(file, assignment)) return {};
  const Outline outline = outline_of(file);
  std::vector<EntryPoint> all;
  const auto add = [&](const Function& function, bool is_named) {
    const auto is_it = [&](const EntryPoint& one) {
      return one.function.label() == function.label();
    };
    if (std::ranges::none_of(all, is_it)) all.push_back({function, is_named});
  };
  for (const Function& function : defined_entries(outline, assignment)) add(function, true);
  if (const auto mentioned = all.empty() ? mentioned_entry(outline, assignment) : std::nullopt)
    add(*mentioned, true);
  if (!assignment.entry.empty() || (all.empty() && is_stated(assignment))) {
    all.resize(std::min<std::size_t>(all.size(), 1));
    return all;
  }

  const bool has_named = !all.empty();
  for (const Function& function : outline.functions) {
    const bool is_variant = has_named && function.name.starts_with(all.front().function.name);
    if (function.parameters == arguments_of(assignment).size() && !function.is_nested &&
        !function.name.starts_with("__") && (is_variant || !is_stated(assignment)))
      add(function, is_variant);
  }
  constexpr std::size_t most = 24;  // Each is looked for in the body of every other.
  all.resize(std::min(all.size(), most));
  for (EntryPoint& one : all) {
    one.is_helper = std::ranges::any_of(all, [&](const EntryPoint& other) {
      if (&other == &one) return false;
      // A wrapper of one name is the same solution, whichever of the two is taken.
      if (one.function.name == other.function.name && &other < &one &&
          leads_to(outline, one.function, other.function))
        return true;
      return leads_to(outline, other.function, one.function);
    });
  }
  if (has_named) all.front().is_helper = false;
  std::ranges::stable_sort(all, {}, &EntryPoint::is_helper);
  return all;
}

Words attempts_of(const fs::path& file, const Assignment& assignment) {
  if (is_run_as_it_is(file, assignment)) return {};
  const std::vector<EntryPoint> entries = entry_points(file, assignment);
  if (entries.empty()) return {};
  return attempts_in(read_source(file), language_of(file)->syntax, entries.front().function);
}

Outcome without_entry(const fs::path& file, const Assignment& assignment) {
  constexpr std::size_t most = 12;  // So many names fit in a message.
  const Outline outline = outline_of(file);
  Words names;
  for (const Function& function : outline.functions) names.push_back(function.name);
  drop_duplicates(names);
  if (names.size() > most) {
    names[most - 1] = fmt::format("{} more", names.size() - most + 1);
    names.resize(most);
  }
  std::string wanted = "ladderLength or other function that can be called with ";
  if (is_stated(assignment)) {
    wanted = (assignment.entry.empty() ? entry_names(assignment).front() : assignment.entry) +
             " that can be called with ";
  }
  const bool is_fixed =
      assignment.task && assignment.task->fixes_container && assignment.task->file.empty();
  const std::string container =
      is_fixed && !assignment.task->gives_a_set() ? ", where words is a list," : "";
  const std::string message = fmt::format(
      "found no {}({}){} in {}; it has {}{}", wanted, fmt::join(arguments_of(assignment), ", "),
      container, display_name(file.filename()),
      names.empty() ? "no functions" : show_list(names) + ", and --entry chooses one",
      assignment.task ? ""
                      : ". For a whole program or a course's own form, --task says what was asked");
  const bool is_told = is_stated(assignment) || names_entry(file, assignment);
  const bool may_be_meant =
      !entry_points(file, assignment).empty() || (!assignment.task && is_a_program(file));
  if (is_told || !may_be_meant) return {Status::build, message};
  return {Status::unjudged, message, /*is_about_the_files=*/true};
}

}  // namespace ladder
