// Our side of the solver protocol (docs/formats.md), which a user's executable speaks for itself.
#pragma once

#include "bench/languages/language.hpp"
#include "bench/sessions/contestant.hpp"

namespace ladder {

/// Waits for the greeting. Throws SolverFailure.
std::unique_ptr<Session> start_executable(Program program, const Conditions& conditions);

}  // namespace ladder
