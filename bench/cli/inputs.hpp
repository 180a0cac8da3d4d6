// The words, workloads and ends that a command was given.
#pragma once

#include "algorithms/facts/ladders.hpp"
#include "bench/cli/commands.hpp"

namespace ladder {

/// Says on standard error what was read.
WordList load_words(const WordsArguments& arguments);

struct Found;
struct Suite;

/// Says on standard error what was left out.
Found find_solvers(const std::vector<std::string>& arguments, const SolverArguments& conditions);

/// The suite that the options ask for, with their settings in place of its own.
Suite choose_suite(const WorkloadArguments& workloads, const SolverArguments& conditions);

struct Pair {
  std::string begin;
  std::string end;
  Rules rules;
  Dictionary dictionary;  ///< The words as long as the begin word.
  bool end_is_listed;
};

Pair load_pair(const PairArguments& arguments);

std::string why_no_ladder(const Pair& pair, const ShortestLadders& ladders);

}  // namespace ladder
