#pragma once

#include <filesystem>

#include "bench/solvers/contestant.hpp"

namespace ladder {

/// An executable script or binary.
bool is_program(const std::filesystem::path& file);

/// A source file, which gets its language's adapter, or a program that speaks the protocol itself.
std::shared_ptr<Contestant> user_contestant(const std::string& name,
                                            const std::filesystem::path& file);

}  // namespace ladder
