// A study asks one question of a run, and answers with a sentence and the points behind it.
#pragma once

#include <array>

#include "bench/analysis/trade_offs.hpp"

namespace ladder {

struct Study;

struct Finding {
  const Study* study = nullptr;
  std::string sentence;
  std::vector<Mark> marks;  ///< With none, there was nothing to say.
};

/// The series that name the study, and that timed all the solvers it needs.
using OwnSeries = std::span<const SeriesSummary* const>;

struct Study {
  std::string_view name;
  std::string_view title;
  std::array<std::string_view, 2> axes;  ///< Of a chart with a line for each label of its marks.
  bool needs_own_series = false;         ///< A suite then asks for it, with `study = "NAME"`.
  std::vector<std::string> needs_solvers;
  /// Only called for a run that has a time and what the study needs. No ratio may cross series,
  /// since they may be from different hosts.
  Finding (*find)(const Summary&, OwnSeries) = nullptr;
};

/// Generated from the list in CMakeLists.txt.
std::span<const Study> studies();

/// Those that a suite may ask for.
std::vector<std::string_view> study_names();

std::vector<Finding> run_studies(const Summary& summary);

/// A sentence for each study that the suite asks for, and that lacks a solver.
std::vector<std::string> unmet_needs(const Summary& summary);

}  // namespace ladder
