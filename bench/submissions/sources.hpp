// Which source files use which, as far as their outlines tell.

#pragma once

#include "bench/languages/language.hpp"

namespace ladder {

/// The words of some text, strings and comments too.
class Mentions {
 public:
  void add(std::string_view text);
  /// Whether it has every word of the name, less its extension.
  [[nodiscard]] bool has_file(std::string_view name) const;
  /// The stricter test, for blaming a file: data must be named with its extension.
  [[nodiscard]] bool names_exactly(const std::filesystem::path& file) const;

 private:
  std::set<std::string, std::less<>> words_;
};

/// Those of the others that the file needs, at any remove. Of two with one name, the first.
Paths files_used_by(const std::filesystem::path& file, const Paths& others);

}  // namespace ladder
