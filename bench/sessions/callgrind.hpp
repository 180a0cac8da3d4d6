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
inline constexpr double callgrind_slowness = 100;

class Callgrind {
 public:
  /// Makes the program run under it.
  explicit Callgrind(Program& program);

  /// The instructions of each function, in each call that has ended since the last time.
  std::vector<Counts> take_calls();

 private:
  std::unique_ptr<TemporaryFolder> folder_;
  std::size_t taken_ = 0;
};

/// Of one of Callgrind's files. Names are without their parameters and template arguments.
Counts instructions_by_function(std::string_view profile);

}  // namespace ladder
