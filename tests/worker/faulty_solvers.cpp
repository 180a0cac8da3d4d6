#include "tests/worker/faulty_solvers.hpp"

#include <algorithm>

#include "bench/kit/slips.hpp"

namespace ladder {

const SolverKind& sound_solver() {
  static const SolverKind sound{.name = "sound"};
  return sound;
}

const std::vector<FaultySolver>& faulty_solvers() {
  static const std::vector<FaultySolver> all = [] {
    std::vector<FaultySolver> solvers;
    for (const Slipped& slipped : slipped_solvers())
      solvers.push_back({{.name = slipped.name}, slipped.rules});
    const auto reported = [&](std::string_view name, const std::string& begin,
                              const std::string& end, const Words& words, int length) {
      FaultySolver& solver =
          *std::ranges::find(solvers, name, [](const FaultySolver& one) { return one.kind.name; });
      solver.reported =
          Case{std::make_shared<const Words>(words), {begin, end, solver.rules, length}};
    };
    reported("never tries z", "a", "z", {"z"}, 2);
    reported("reads the queue's size as it drains", "z", "a", {"b", "a"}, 2);
    reported("alternates ends by word", "aa", "zz", {"bb", "zz", "ab", "ba", "zb"}, 4);
    reported("does not look the end up", "b", "z", {"a"}, 0);
    reported("has a case for two words", "z", "a", {"z", "a"}, 2);
    reported("counts steps", "a", "z", {"z"}, 2);
    reported("takes the first path", "z", "c", {"a", "c"}, 2);
    reported("has no visited set", "bz", "aa", {"aa", "zb", "bb"}, 0);
    reported("counts differing letters", "aa", "zb", {"zb"}, 0);
    reported("is one too long", "z", "a", {"b", "a"}, 2);
    reported("never tries z, under free rules", "a", "z", {"z"}, 2);
    reported("counts dequeued words", "a", "b", {}, 2);
    reported("finds an unlisted end only at once", "ab", "ba", {"aa"}, 3);
    return solvers;
  }();
  return all;
}

}  // namespace ladder
