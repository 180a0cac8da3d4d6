// What each command is given. arguments.cpp fills these in, and each has a file that runs it.
#pragma once

#include <optional>

#include "bench/check/stream.hpp"
#include "datasets/lists/word_list.hpp"

namespace ladder {

enum class Exit : std::uint8_t { fine = 0, finding = 1, bad_input = 2 };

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
  bool json = false;
};

struct SolveCommand {
  PairArguments pair;
  std::string solver = "packed";
  bool all = false;
  std::optional<std::uint64_t> limit;
  bool json = false;
};

struct StatsCommand {
  WordsArguments words;
  std::optional<std::size_t> length;
  bool json = false;
};

struct GenerateCommand {
  Recipe recipe;
  bool json = false;
};

struct CheckCommand {
  std::string program;  ///< As it was called, for the replay command.
  std::vector<std::string> solvers;
  std::string cases;
  std::string rules;
  StreamShape shape;
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit_mib;
  std::string cxx_flags;
  std::optional<double> shrink_seconds;
  std::string junit;
  std::string save = "ladder-failures";
  bool json = false;
};

struct ReportCommand {
  std::vector<std::filesystem::path> folders;
  std::filesystem::path out;
  bool json = false;
};

struct BenchCommand {
  std::string suite;
  WordsArguments words;
  std::optional<std::size_t> length;
  std::string queries;
  std::vector<std::string> solvers;
  std::string shard = "0/1";
  std::optional<int> rounds;
  std::optional<unsigned> threads;
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit_mib;
  std::string cxx_flags;
  bool pending = false;
  std::filesystem::path out;
  bool json = false;
};

struct ExplainCommand {
  PairArguments pair;
  std::vector<std::string> solvers;
  std::string html;
  bool json = false;
};

struct CompareCommand {
  std::filesystem::path old_folder;
  std::filesystem::path new_folder;
  double threshold = 1.2;
  bool json = false;
};

Exit run(const ListCommand& command);
Exit run(const SolveCommand& command);
Exit run(const StatsCommand& command);
Exit run(const GenerateCommand& command);
Exit run(const CheckCommand& command);
Exit run(const BenchCommand& command);
Exit run(const ReportCommand& command);
Exit run(const ExplainCommand& command);
Exit run(const CompareCommand& command);

/// Parses the command line, and runs the command that it names.
Exit run_command_line(int count, char** arguments);

}  // namespace ladder
