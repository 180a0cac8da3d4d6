// A cell's times, from its rounds.
#pragma once

#include "bench/analysis/statistics.hpp"
#include "bench/results/results.hpp"

namespace ladder {

/// What a time is of: a measure, and enough later queries to make so many in all.
struct Use {
  std::string_view measure = measure::one_shot_time.name;
  double queries = 1;
};

inline const Use one_prepare{measure::prepare_time.name};
inline const Use one_query{measure::query_time.name};
inline const Use one_shot{};

/// Round by round. Where a first query clearly takes longer than later ones, it does work that is
/// done once, and that is counted as prepare.
std::vector<double> times(const Cell& cell, Use use);

std::vector<double> each_round(const Cell& cell, double Round::* field);

Estimate time_of(const Cell& cell, Use use);

/// Its time over that of a cell of the same workload.
Estimate ratio_of(const Cell& cell, const Cell& other, Use use, double risk = usual_risk);

/// Round by round, on a machine whose calibration kernel takes so long.
std::vector<double> calibrated_times(const Cell& cell, Use use, double calibration_ns = 1);

/// The share of its turns that other processes took.
double lost_share_of(const Cell& cell);

}  // namespace ladder
