// A case is one question with its answer. A cases file has one a line, as JSON.
#pragma once

#include <memory>

#include <nlohmann/json_fwd.hpp>

#include "datasets/queries.hpp"

namespace ladder {

inline constexpr int cases_version = 2;

struct Case {
  /// Distinct. Cases that follow each other may share them.
  std::shared_ptr<const Words> words;
  Query query;
  std::string_view shape{};  ///< What kind of list it is, where we made it.
  std::size_t lane = 0;      ///< Cases of different lanes are put to different processes.

  /// Whether the ends and the words are all as long as each other.
  [[nodiscard]] bool has_one_length() const;
};

using Cases = std::vector<Case>;

/// A case with the oracle's answer. Repeated words are dropped.
Case make_case(Words words, Query query);

/// Between the family's own ends. If it has none, between two words of the largest component that
/// are far apart. Throws InputError if no two words are neighbours.
Case case_across(const Generated& list, Rules rules = Rules::listed);

struct CasesFile {
  Cases cases;
  /// What the word lists left out, and each answer in the file that the oracle disagrees with.
  std::vector<std::string> notes;
};

CasesFile read_cases(
    const std::filesystem::path& path, const Progress& on_read = [](std::size_t) {});

/// The same for a file's text.
CasesFile parse_cases(
    std::string_view text, const std::filesystem::path& path,
    const Progress& on_read = [](std::size_t) {});

/// As a line of a cases file.
nlohmann::ordered_json case_json(const Case& example);

/// As a cases file.
std::string cases_text(const Cases& cases);

}  // namespace ladder
