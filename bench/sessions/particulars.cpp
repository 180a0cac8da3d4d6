#include "bench/sessions/particulars.hpp"

#include <fmt/ranges.h>

#include "bench/languages/language.hpp"
#include "bench/submissions/entry_points.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// Null for an executable, and for a submission that cannot be read. Building it will say why.
const Language* source_language(const Submission& submission) try {
  if (!submission.trouble.ok() || is_run_as_it_is(submission.file, submission.assignment))
    return nullptr;
  return language_of(submission.file);
} catch (const InputError&) {
  return nullptr;
}

std::string flags_of(const Submission& submission, const Language* language) {
  if (language == nullptr || !language->takes_flags) return {};
  const std::string flags =
      fmt::format("{} {}", fmt::join(usual_optimisation, " "), submission.variant.flags);
  return std::string(trim(flags));
}

std::string why_uncountable(const Submission& submission, const Language* language) {
  if (!submission.trouble.ok()) return {};
  if (const auto& task = submission.assignment.task; task && task->starts_anew())
    return "its task times a whole program, whose search cannot be told from its start";
  if (language == nullptr || language->heap != Heap::collected) return {};
  return fmt::format(
      "those of {} do not repeat, since its runtime compiles or collects in the background",
      language->name);
}

/// It says so with this text, in a comment or anywhere else in its file.
bool takes_any_letter(const Submission& submission) try {
  return submission.trouble.ok() &&
         read_file(submission.file).find("ladder-any-letter") != std::string::npos;
} catch (const InputError&) {
  return false;  // Building it will say why it cannot be read.
}

Words check_arguments(const Submission& submission) {
  const Assignment& assignment = submission.assignment;
  Words arguments = submission.arguments;
  if (submission.is_trusted) arguments.emplace_back("--trust");
  if (!assignment.entry.empty()) arguments.insert(arguments.end(), {"--entry", assignment.entry});
  if (assignment.task) arguments.push_back("--task=" + assignment.task->name);
  const Variant& variant = submission.variant;
  if (!variant.compiler.empty()) arguments.push_back("--cxx=" + variant.compiler);
  if (!variant.flags.empty()) arguments.push_back("--cxxflags=" + variant.flags);
  for (const auto& [name, value] : variant.parameters)
    arguments.push_back("--vary=" + as_typed(name, value));
  return arguments;
}

}  // namespace

Paths files_of(const Submission& submission) {
  Paths files{submission.file};
  files.insert(files.end(), submission.helpers.begin(), submission.helpers.end());
  files.insert(files.end(), submission.origin.paths.begin(), submission.origin.paths.end());
  return files;
}

Particulars particulars_of(const Submission& submission) {
  const Language* language = source_language(submission);
  return {.origin = submission.origin,
          .files = files_of(submission),
          .tools = language == nullptr ? Tools{} : tools_of_source(submission),
          .flags = flags_of(submission, language),
          .check_arguments = check_arguments(submission),
          .why_uncountable = why_uncountable(submission, language),
          .takes_any_letter = takes_any_letter(submission)};
}

}  // namespace ladder
