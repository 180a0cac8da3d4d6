// Built-in solvers of another build of this program, which `ladder serve` makes available.
#pragma once

#include <filesystem>

#include "bench/solvers/contestant.hpp"

namespace ladder {

bool is_ladder_build(const std::filesystem::path& file);

/// Its `build` throws InputError if that build cannot serve the solver.
std::shared_ptr<Contestant> other_build_contestant(const std::filesystem::path& program,
                                                   const std::string& solver);

}  // namespace ladder
