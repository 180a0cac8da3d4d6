// Counts a solver's instructions with Valgrind's Callgrind.
//
// Where an adapter would read its clock before and after a call, it calls getresuid and getresgid.
// Callgrind is told to zero its counts at the one and write them out at the other. Any language can
// call those two, hardly any program does, and they keep their names in a stripped executable.

#pragma once

#include "bench/languages/toolchain.hpp"
#include "bench/sessions/contestant.hpp"
#include "bench/system/temporary_folder.hpp"

namespace ladder {

inline const Tool valgrind{"valgrind", "valgrind"};

/// About how many times slower a program runs under it, at the most.
inline constexpr double callgrind_slowness = 200;

class Callgrind {
 public:
  /// An adapter marks its calls. Any other program is counted whole, with those that it starts.
  enum class Scope : std::uint8_t { calls, whole };

  /// Makes the program run under it.
  Callgrind(Program& program, Scope scope, bool simulates_misses);

  /// The sum of the calls, or of the processes, that have ended since the last time.
  Instructions take();

 private:
  std::unique_ptr<TemporaryFolder> folder_;
};

/// Of one of Callgrind's files. Functions' names are without their parameters and template
/// arguments.
Instructions read_callgrind(std::string_view profile);

}  // namespace ladder
