#include "bench/tasks/program_text.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/ranges.h>

#include "datasets/mixed_oracle.hpp"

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

/// The text less its opening and its close, which are known but for their white space.
std::string_view between(std::string_view text, std::string_view opening, std::string_view close) {
  const auto is_space = [](char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
  };
  for (auto left = std::ssize(opening) - std::ranges::count_if(opening, is_space); left > 0;
       text.remove_prefix(1))
    left -= is_space(text.front()) ? 0 : 1;
  for (auto left = std::ssize(close) - std::ranges::count_if(close, is_space); left > 0;
       text.remove_suffix(1))
    left -= is_space(text.back()) ? 0 : 1;
  return text;
}

/// What is printed for a pair, with only {answer} left to fill.
std::string frame_of(std::string pattern, const Task& task, const Query& query,
                     std::size_t number) {
  boost::replace_all(pattern, "{number}", std::to_string(number));
  boost::replace_all(pattern, "{length}", std::to_string(query.length));
  boost::replace_all(pattern, "{steps}", std::to_string(std::max(0, query.length - 1)));
  return filled(pattern, task, {.queries = {query}});
}

const std::string& right_pattern(const Task& task, const Query& query) {
  return query.length == 0 && !task.none_output.empty() ? task.none_output : task.output;
}

std::optional<std::string> answer_in(const std::string& printed, const Task& task,
                                     const Query& query, std::size_t number) {
  const bool is_a_value = task.form->holds == AnswerForm::Holds::value;
  std::string text = single_spaced(printed);
  if (!task.none_output.empty()) {
    if (text == single_spaced(frame_of(task.none_output, task, query, number)))
      return is_a_value ? "0" : "[]";
    if (query.length == 0) return std::nullopt;
  }
  if (text == task.notation.none && !text.empty()) return text;
  const std::string whole = single_spaced(frame_of(task.output, task, query, number));
  const std::string before = whole.substr(0, whole.find("{answer}"));
  const std::string after = whole.substr(before.size() + std::string_view("{answer}").size());
  if (text == single_spaced(before + after)) text = before + after;  // The answer is empty.
  if (!text.starts_with(before) || !text.substr(before.size()).ends_with(after))
    return std::nullopt;
  text = text.substr(before.size(), text.size() - before.size() - after.size());
  if (is_a_value) return text.empty() ? "nothing" : text;
  if (text == task.notation.none && !text.empty()) return text;
  if (task.form->holds == AnswerForm::Holds::ladder) return ladder_json(task, text);

  // All ladders come one to a line, so the lines are needed again.
  Words ladders = parts_of(between(printed, before, after), false);
  for (std::string& ladder : ladders) ladder = ladder_json(task, ladder);
  return fmt::format("[{}]", fmt::join(ladders, ","));
}

/// Each pair's part of the output, where each takes as many lines as its pattern has.
Words parts_by_lines(const Task& task, const Queries& queries, std::string_view output) {
  const Words lines = parts_of(output, false);
  Words parts;
  std::size_t taken = 0;
  for (const Query& query : queries) {
    const std::size_t count = parts_of(right_pattern(task, query), false).size();
    if (taken + count > lines.size()) return {};
    parts.push_back(fmt::to_string(fmt::join(std::span(lines).subspan(taken, count), "")));
    taken += count;
  }
  return taken == lines.size() ? parts : Words{};
}

std::string right_answer(const Task& task, const Words& words, const Query& query) {
  if (task.form->is_length()) return task.notation.of(query.length);
  if (query.length == 0) return task.notation.none;
  std::vector<Words> ladders{shortest_ladder(words, query)};
  if (task.form->holds == AnswerForm::Holds::ladders) {
    const Words alike = words_as_long_as(query.begin, words);
    ladders = Oracle(alike).shortest_ladders(query.begin, query.end, query.rules, most_ladders);
    std::ranges::sort(ladders);
  }
  Words lines;
  for (const Words& ladder : ladders)
    lines.push_back(
        fmt::to_string(fmt::join(ladder, task.separator.empty() ? " " : task.separator)));
  return in_its_case(task, fmt::to_string(fmt::join(lines, "\n")));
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
  Words parts{std::string(output)};
  if (queries.size() > 1) {
    parts = parts_of(output, /*by_paragraph=*/!task.form->is_length());
    if (parts.size() != queries.size()) parts = parts_by_lines(task, queries, output);
  }
  if (parts.size() != queries.size()) return std::nullopt;
  Words answers;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const auto answer = answer_in(parts[at], task, queries[at], at + 1);
    if (!answer) return std::nullopt;
    answers.push_back(*answer);
  }
  return answers;
}

std::string program_output(const Task& task, std::span<const TestSet> sets) {
  Words parts;
  for (const TestSet& set : sets) {
    for (const Query& query : set.queries) {
      std::string part = frame_of(right_pattern(task, query), task, query, parts.size() + 1);
      boost::replace_all(part, "{answer}", right_answer(task, set.words, query));
      parts.push_back(part.ends_with('\n') ? part : part + '\n');
    }
  }
  const bool spans_lines = task.form->holds == AnswerForm::Holds::ladders ||
                           task.separator.find('\n') != std::string::npos;
  return fmt::to_string(fmt::join(parts, spans_lines ? "\n" : ""));
}

Task as_a_program(Task task) {
  if (task.is_program()) return task;
  task.input =
      task.file.empty() ? "{begin} {end}\n{count}\n{words_in_a_line}\n" : "{begin} {end}\n";
  // A function's ways to say that there is no ladder are all an empty output, unless it gives a
  // number.
  if (!task.form->is_length()) task.notation.none.clear();
  return task;
}

std::vector<TestSet> sets_of(std::span<const Case> cases) {
  std::vector<TestSet> sets;
  for (const Case& example : cases) {
    if (sets.empty() || sets.back().words != *example.words) sets.push_back({*example.words});
    sets.back().queries.push_back(example.query);
  }
  return sets;
}

}  // namespace ladder
