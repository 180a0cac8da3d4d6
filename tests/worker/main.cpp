// A worker whose solvers are the tests' own.

#include <cstdlib>

#include <unistd.h>

#include "bench/worker/worker.hpp"
#include "tests/worker/judge_style.hpp"

namespace {

using ladder::Words;
using Text = const std::string&;

int wrong(Text, Text, const Words&) { return 1; }
int hanging(Text, Text, const Words&) { return ::pause(); }
int crashing(Text, Text, const Words&) { std::abort(); }
int hungry(Text begin, Text, const Words&) {
  for (Words hoard;;) hoard.emplace_back(1U << 20U, begin[0]);
}

/// A process serves only one solver.
ladder::JudgeFunction chosen = ladder::search_with_no_slip;
int as_chosen(Text begin, Text end, const Words& words) { return chosen(begin, end, words); }

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a test then sees a crash.
int main(int count, char** arguments) {
  using ladder::judge_style;
  std::vector solvers{judge_style<as_chosen>("sound"), judge_style<wrong>("wrong"),
                      judge_style<hanging>("hanging"), judge_style<crashing>("crashing"),
                      judge_style<hungry>("hungry")};
  for (const ladder::Slipped& slipped : ladder::slipped_solvers()) {
    solvers.push_back(judge_style<as_chosen>(slipped.name));
    if (count > 2 && slipped.name == arguments[2]) chosen = slipped.length;
  }
  ladder::serve(solvers, {arguments + 2, arguments + count});
}
