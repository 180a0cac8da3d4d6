// A solver to be checked or timed: one of ours, or a user's file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "algorithms/core/solver_kind.hpp"

namespace ladder {

struct Contestant {
  std::string name;
  const SolverKind* kind = nullptr;  ///< Null for a user's solver.
  std::filesystem::path file;
};

/// The library's solvers, then the outside peers that this build has.
const std::vector<SolverKind>& built_in_solvers();

/// Throws InputError with the nearest name.
const SolverKind& find_solver(std::string_view name);

/// Each argument is a solver's name, a file or a folder of files; paths are relative to `base`.
/// With none, all of ours.
std::vector<Contestant> find_contestants(const std::vector<std::string>& arguments,
                                         const std::filesystem::path& base = {});

}  // namespace ladder
