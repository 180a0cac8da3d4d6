// Which of a table's columns, or of a JSON document's lists, holds the words.
#pragma once

#include "datasets/text.hpp"

namespace ladder {

struct Column {
  std::string name;  ///< Its header, or else its number.
  Words values;      ///< All of them, or a sample.

  /// Whether at least half of the values that are not empty are words.
  [[nodiscard]] bool looks_like_words() const;
};

/// The column that `wanted` names or numbers; or, if that is empty, the only one that looks like
/// words, or the one of those that is called "word". Throws InputError, naming the choices.
std::size_t choose_column(const std::vector<Column>& columns, const std::string& wanted,
                          std::string_view file);

}  // namespace ladder
