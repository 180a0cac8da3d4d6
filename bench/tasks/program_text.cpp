#include "bench/tasks/program_text.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

namespace ladder {
namespace {

Words tokens_of(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  Words tokens;
  while (text.find_first_not_of(spaces) != std::string_view::npos) {
    text.remove_prefix(text.find_first_not_of(spaces));
    text.remove_prefix(tokens.emplace_back(text.substr(0, text.find_first_of(spaces))).size());
  }
  return tokens;
}

std::string in_its_case(const Task& task, std::string text) {
  if (task.upper_case) boost::to_upper(text, std::locale::classic());
  return text;
}

std::string filled(std::string pattern, const Task& task, const TestSet& set) {
  Words pairs;
  for (const Query& query : set.queries) pairs.push_back(query.begin + ' ' + query.end);
  const auto fill = [&](const char* placeholder, const Words& words, const char* between) {
    if (pattern.find(placeholder) == std::string::npos) return;
    boost::replace_all(pattern, placeholder,
                       in_its_case(task, fmt::to_string(fmt::join(words, between))));
  };
  fill("{begin}", {set.queries.front().begin}, "");
  fill("{end}", {set.queries.front().end}, "");
  fill("{pairs}", pairs, "\n");
  fill("{pair_count}", {std::to_string(pairs.size())}, "");
  fill("{words}", set.words, "\n");
  fill("{words_in_a_line}", set.words, " ");
  fill("{count}", {std::to_string(set.words.size())}, "");
  return boost::replace_all_copy(pattern, "{file}", task.file);
}

/// The lines that are not blank, or the runs of such lines.
Words parts_of(std::string_view output, bool by_paragraph) {
  Words parts;
  for (bool goes_on = false; !output.empty();) {
    const std::string_view line = trim(take_line(output));
    if (!line.empty()) (goes_on ? parts.back() : parts.emplace_back()).append(line) += '\n';
    goes_on = by_paragraph && !line.empty();
  }
  return parts;
}

std::string ladder_json(const Task& task, std::string text) {
  if (!task.separator.empty()) boost::replace_all(text, task.separator, " ");
  const Words words = tokens_of(text);
  return words.empty() ? "[]" : fmt::format(R"(["{}"])", fmt::join(words, R"(",")"));
}

std::string answer_in(const std::string& printed, const Task& task, const Query& query) {
  std::string text = single_spaced(printed);
  if (text == task.notation.none && !text.empty()) return text;
  const std::string whole = single_spaced(filled(task.output, task, {.queries = {query}}));
  const std::string before = whole.substr(0, whole.find("{answer}"));
  const std::string after = whole.substr(before.size() + std::string_view("{answer}").size());
  if (!text.starts_with(before) || !text.substr(before.size()).ends_with(after))
    return fmt::format(R"("{}" in place of "{}")", printable(text, 25), whole);
  text = text.substr(before.size(), text.size() - before.size() - after.size());
  if (task.form->holds == AnswerForm::Holds::value) return text.empty() ? "nothing" : text;
  if (text == task.notation.none && !text.empty()) return text;
  if (task.form->holds == AnswerForm::Holds::ladder) return ladder_json(task, text);

  // All ladders come one to a line.
  Words ladders = parts_of(before.empty() && after.empty() ? printed : text, false);
  for (std::string& ladder : ladders) ladder = ladder_json(task, ladder);
  return fmt::format("[{}]", fmt::join(ladders, ","));
}

}  // namespace

std::vector<std::string_view> placeholders_in(std::string_view pattern) {
  std::vector<std::string_view> names;
  while (pattern.find('{') != std::string_view::npos) {
    pattern.remove_prefix(pattern.find('{') + 1);
    names.push_back(pattern.substr(0, pattern.find('}')));
  }
  return names;
}

std::string single_spaced(std::string_view text) {
  return fmt::to_string(fmt::join(tokens_of(text), " "));
}

bool takes_pairs(const Task& task) { return task.input.find("{pairs}") != std::string::npos; }

std::string words_file_text(const Task& task, const Words& words) {
  return words.empty() ? "" : in_its_case(task, fmt::format("{}\n", fmt::join(words, "\n")));
}

Words program_arguments(const Task& task, const TestSet& set) {
  Words arguments = tokens_of(task.command_line);
  for (std::string& argument : arguments) argument = filled(argument, task, set);
  return arguments;
}

std::string program_input(const Task& task, std::span<const TestSet> sets) {
  Words texts;
  for (const TestSet& set : sets) texts.push_back(filled(task.input, task, set));
  return boost::replace_all_copy(task.opening, "{sets}", std::to_string(sets.size())) +
         fmt::to_string(fmt::join(texts, "\n"));
}

std::optional<Words> program_answers(const Task& task, std::span<const TestSet> sets,
                                     std::string_view output) {
  Queries queries;
  for (const TestSet& set : sets)
    queries.insert(queries.end(), set.queries.begin(), set.queries.end());
  Words answers = queries.size() == 1
                      ? Words{std::string(output)}
                      : parts_of(output, task.form->holds != AnswerForm::Holds::value);
  if (answers.size() != queries.size()) return std::nullopt;
  for (std::size_t at = 0; at < answers.size(); ++at)
    answers[at] = answer_in(answers[at], task, queries[at]);
  return answers;
}

}  // namespace ladder
