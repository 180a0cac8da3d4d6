// Turns a user's file into a command that speaks the solver protocol.
#pragma once

#include "bench/system/files.hpp"
#include "bench/system/process.hpp"

namespace ladder {

/// C++, Python or Java, by its extension.
bool is_source(const std::filesystem::path& file);

/// An executable script or binary, which must speak the protocol itself.
bool is_program(const std::filesystem::path& file);

struct Built {
  Outcome outcome;  ///< `build`, with the compiler's message, if there is no command.
  Command command;
};

/// What the command needs is put in `folder`.
Built build_solver(const std::filesystem::path& file, const std::filesystem::path& folder,
                   std::uint64_t memory_bytes);

}  // namespace ladder
