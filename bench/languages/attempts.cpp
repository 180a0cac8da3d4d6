#include "bench/languages/attempts.hpp"

#include <algorithm>
#include <map>

#include "datasets/text.hpp"

namespace ladder {
namespace {

struct Definition {
  std::string name;  ///< For a function in braces, its whole head, since it may be overloaded.
  std::size_t start = 0;
  std::size_t end = 0;
};

using Definitions = std::vector<Definition>;

std::string_view name_at(std::string_view code, std::size_t at) {
  const auto* first = std::find_if(code.begin() + at, code.end(), is_name_part);
  return {first, std::find_if_not(first, code.end(), is_name_part)};
}

std::size_t start_of_line(std::string_view code, std::size_t at) {
  return code.rfind('\n', at) + 1;
}

Definitions python_definitions(std::string_view code) {
  Definitions found;
  bool is_in_one = false;
  std::size_t decorated_from = std::string_view::npos;
  for (std::string_view rest = code; !rest.empty();) {
    const std::size_t at = code.size() - rest.size();
    const std::string_view line = take_line(rest);
    if (line.empty() || (!is_name_part(line.front()) && line.front() != '@')) continue;
    if (is_in_one) found.back().end = at;
    is_in_one = line.starts_with("class ") || line.starts_with("def ");
    if (is_in_one)
      found.push_back(
          {std::string(name_at(line, line.find(' '))), std::min(at, decorated_from), code.size()});
    decorated_from = line.front() == '@' ? std::min(at, decorated_from) : std::string_view::npos;
  }
  return found;
}

/// `head` is all that stands between the last statement and an opening brace.
Definition defined_by(std::string_view code, std::string_view head) {
  const auto offset = [&](std::string_view part) {
    return static_cast<std::size_t>(part.data() - code.data());
  };
  std::string words;
  for (std::string_view word = name_at(head, 0); !word.empty();
       word = name_at(head, offset(word) + word.size() - offset(head))) {
    const bool is_class =
        (word == "class" || word == "struct") && words.find("template") == std::string::npos;
    const std::string_view after = head.substr(offset(word) + word.size() - offset(head));
    if (is_class && after.find('(') == std::string_view::npos)
      return {std::string(name_at(after, 0)),
              std::max(offset(head), start_of_line(code, offset(word)))};
    words.append(word).push_back(' ');
  }
  if (head.find('(') == std::string_view::npos) return {};
  return {' ' + words + std::string(std::ranges::count(head, '&'), '&'), offset(name_at(head, 0))};
}

Definitions definitions_in_braces(std::string_view code) {
  Definitions found;
  std::size_t statement = 0;
  int depth = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '{') {
      if (depth == 0) found.push_back(defined_by(code, code.substr(statement, at - statement)));
      ++depth;
    } else if (code[at] == '}' && depth > 0) {
      --depth;
      if (depth == 0) found.back().end = at + (code.substr(at, 2) == "};" ? 2 : 1);
    }
    if (depth == 0 && (code[at] == '}' || code[at] == ';')) statement = at + 1;
  }
  std::erase_if(found, [](const Definition& one) { return one.name.empty() || one.end == 0; });
  return found;
}

void blank(std::string& source, std::size_t start, std::size_t end) {
  for (std::size_t at = start; at < end; ++at) source[at] = source[at] == '\n' ? '\n' : ' ';
}

/// Java has its imports only at the top, and each attempt may bring its own.
void blank_later_imports(std::string& source, std::string_view code, std::size_t from) {
  for (std::size_t at = code.find("\nimport ", from); at != std::string_view::npos;
       at = code.find("\nimport ", at + 1)) {
    const std::size_t end = code.find_first_of(";\n", at + 1);
    if (end != std::string_view::npos && code[end] == ';' &&
        code.substr(at, end - at).find(" from") == std::string_view::npos)
      blank(source, at, end + 1);
  }
}

}  // namespace

std::vector<std::string> attempts_in(const std::string& source, Syntax syntax,
                                     const Function& function) {
  const std::string code = code_only(source, syntax);
  const Definitions all =
      syntax == Syntax::python ? python_definitions(code) : definitions_in_braces(code);
  const auto holds_it = std::ranges::find_if(all, [&](const Definition& one) {
    if (!function.owner.empty() || syntax == Syntax::python)
      return one.name == (function.owner.empty() ? function.name : function.owner);
    return one.name.find(' ' + function.name + ' ') != std::string::npos;
  });
  if (holds_it == all.end()) return {};
  std::map<std::string, Definitions> by_name;
  for (const Definition& one : all) by_name[one.name].push_back(one);
  const Definitions& attempts = by_name[holds_it->name];
  // Definitions in the branches of an #if are for the compiler to choose among.
  const std::string between =
      source.substr(attempts.front().end, attempts.back().end - attempts.front().end);
  const bool is_conditional =
      between.find("\n#el") != std::string::npos || between.find("\n#endif") != std::string::npos;
  if (attempts.size() < 2 || (syntax == Syntax::braces_and_directives && is_conditional)) return {};

  std::vector<std::string> sources;
  for (const Definition& attempt : attempts) {
    std::string& text = sources.emplace_back(source);
    for (const auto& [name, namesakes] : by_name) {
      // As many helpers as attempts go with them in order. Otherwise the last before it counts.
      const auto earlier = std::ranges::count_if(
          namesakes, [&](const Definition& one) { return one.start <= attempt.start; });
      const auto kept = namesakes.size() == attempts.size()
                            ? &attempt - attempts.data()
                            : std::max<std::ptrdiff_t>(0, earlier - 1);
      for (const Definition& one : namesakes) {
        // In Python a later definition hides an earlier one, and may build on it.
        const auto place = &one - namesakes.data();
        if (place > kept || (place < kept && syntax != Syntax::python))
          blank(text, one.start, one.end);
      }
    }
    if (syntax == Syntax::braces) blank_later_imports(text, code, attempt.end);
  }
  if (syntax == Syntax::python) sources.back() = source;
  return sources;
}

}  // namespace ladder
