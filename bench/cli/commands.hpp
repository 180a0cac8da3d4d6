// What each command is given. arguments.cpp fills these in, and each has a file that runs it.
#pragma once

#include <array>
#include <optional>

#include "bench/check/stream.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/lists/word_list.hpp"

namespace ladder {

enum class Exit : std::uint8_t { fine = 0, finding = 1, bad_input = 2, unjudged = 3 };

struct WordsArguments {
  std::string file;  ///< Empty: the built-in dictionary.
  ListOptions options;
};

struct PairArguments {
  std::string begin;
  std::string end;
  std::string rules = "listed";
  WordsArguments words;
};

struct ListCommand {
  std::string suite;
  std::string task;
  bool json = false;
};

struct SolveCommand {
  PairArguments pair;
  std::string queries;
  std::string solver;
  bool all = false;
  std::optional<std::uint64_t> limit;
  bool json = false;
};

struct StatsCommand {
  WordsArguments words;
  std::optional<std::size_t> length;
  bool json = false;
};

struct WordsCommand {
  WordsArguments words;
  bool json = false;
};

struct GenerateCommand {
  Recipe recipe;
  bool as_a_case = false;
  bool json = false;
};

/// How solvers are built and held to limits.
struct SolverArguments {
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit_mib;
  Search search;
};

struct CheckArguments {
  std::string program;  ///< As it was called, for the replay command.
  std::string cases;
  AskedShape shape;
  SolverArguments conditions;
  std::optional<double> shrink_seconds;
  std::string save;  ///< Empty: the usual folder.
};

struct CheckCommand {
  std::vector<std::string> solvers;
  CheckArguments check;
  std::string export_folder;
  std::string junit;
  bool json = false;
};

struct TestsCommand {
  std::vector<std::string> solvers;
  CheckArguments check;
  std::filesystem::path out;
  bool json = false;
};

struct GradeCommand {
  std::vector<std::string> solvers;
  CheckArguments check;
  double budget = 25;
  bool again = false;
  std::filesystem::path out;
  bool json = false;
};

struct ProfileCommand {
  std::string solver;
  WordsArguments words;
  std::optional<std::size_t> length;
  CheckArguments check;
  double budget = 12;
  std::string html;
  bool json = false;
};

/// A suite, or one workload of real words.
struct WorkloadArguments {
  std::string suite;
  WordsArguments words;
  std::optional<std::size_t> length;
  std::string queries;
  std::optional<unsigned> threads;

  [[nodiscard]] bool are_words() const { return !words.file.empty() || length || !queries.empty(); }
};

/// What a report writes: the page, its summary, the cells, and in Google Benchmark's format the
/// rounds and their means.
inline constexpr std::array report_files{"report.html", "report.md", "cells.csv", "benchmark.json",
                                         "means.json"};

struct ReportCommand {
  std::vector<std::filesystem::path> folders;
  std::filesystem::path out;
  std::filesystem::path figures;
  bool tables = false;
  bool json = false;
};

struct BenchCommand {
  std::string program;  ///< As it was called, for a replay command.
  WorkloadArguments workloads;
  std::vector<std::string> solvers;
  std::vector<std::string> series;
  std::string shard = "0/1";
  std::optional<int> rounds;
  SolverArguments conditions;
  bool instructions = false;
  bool pending = false;
  bool tables = false;
  std::filesystem::path out;
  bool json = false;
};

struct ExplainCommand {
  PairArguments pair;
  std::vector<std::string> solvers;
  std::string html;
  bool json = false;
};

/// What `compare` and `history` share.
struct GateArguments {
  std::optional<double> threshold;
  std::string markdown;
  std::string junit;
  // The rest is for solvers, and not for stored results.
  std::string by = "time";
  std::optional<double> budget;
  WorkloadArguments workloads;
  CheckArguments check;
};

struct CompareCommand : GateArguments {
  std::string old_side;
  std::string new_side;
  std::vector<std::string> solvers;
  std::string option_for_solvers;  ///< One such option that was given.
  bool json = false;
};

struct HistoryCommand : GateArguments {
  std::filesystem::path path;
  std::string range = "HEAD";
  std::filesystem::path out;
  bool json = false;
};

Exit run(const ListCommand& command);
Exit run(const SolveCommand& command);
Exit solve_queries(const SolveCommand& command);
Exit run(const StatsCommand& command);
Exit run(const WordsCommand& command);
Exit run(const GenerateCommand& command);
Exit run(const CheckCommand& command);
Exit run(const TestsCommand& command);
Exit run(const GradeCommand& command);
Exit run(const ProfileCommand& command);
Exit run(const BenchCommand& command);
Exit run(const ReportCommand& command);
Exit run(const ExplainCommand& command);
Exit run(const CompareCommand& command);
Exit run(HistoryCommand command);

/// Parses the command line, and runs the command that it names.
Exit run_command_line(int count, char** arguments);

}  // namespace ladder
