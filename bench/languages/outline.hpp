// What a source file defines, as far as can be told without parsing its language. This only
// shortlists files and functions, before any is run. Whether and how one can be called is for its
// language to say.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace ladder {

enum class Syntax : std::uint8_t { braces, braces_and_directives, python };

struct Function {
  std::string name;
  std::size_t parameters = 0;  ///< Without `self`.
  std::string owner;           ///< Its class, with the scopes round that, as in `outer::Inner`.
  std::string scope;           ///< For a function with no class, its namespaces, each with `::`.
  std::size_t start = 0;       ///< Of its declaration, in the text.
  std::size_t end = 0;         ///< Just after its parameters.
  bool is_nested = false;      ///< In another function.
  std::set<std::string, std::less<>> uses;  ///< The names in its body.

  /// Such as "Solution.ladderLength".
  [[nodiscard]] std::string label() const;
};

struct Outline {
  std::vector<Function> functions;
  std::set<std::string, std::less<>> classes;
  std::set<std::string, std::less<>> names;  ///< Every identifier, outside comments and strings.

  [[nodiscard]] bool has(std::string_view name, std::size_t parameters) const;
};

bool is_name_part(char byte);

Outline outline_of(std::string_view source, Syntax syntax);

/// The source with its comments and the insides of its strings blanked, so that offsets stay.
std::string code_only(std::string_view source, Syntax syntax);

}  // namespace ladder
