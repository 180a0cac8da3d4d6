// What a source file defines, as far as can be told without parsing its language. This only has to
// find an entry point; the language's own compiler has the last word.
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
};

struct Outline {
  std::vector<Function> functions;
  std::set<std::string, std::less<>> classes;
  std::set<std::string, std::less<>> names;  ///< Every identifier, outside comments and strings.

  /// The function of this name, preferring one with so many parameters, and then one of `Solution`.
  [[nodiscard]] const Function* find(std::string_view name, std::size_t parameters) const;
};

bool is_name_part(char byte);

Outline outline_of(std::string_view source, Syntax syntax);

/// The source with its comments and the insides of its strings blanked, so that offsets stay.
std::string code_only(std::string_view source, Syntax syntax);

}  // namespace ladder
