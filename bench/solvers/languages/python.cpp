#include "bench/solvers/languages/language.hpp"

namespace ladder {
namespace {

Command build(const Job& job) {
  // A fixed hash seed, so that a failure that depends on the order of a set replays.
  return {"env",          "PYTHONHASHSEED=0",
          "PYTHONUTF8=1", "python3",
          "-B",           job.unpack("python_adapter.py"),
          job.file,       job.entry};
}

}  // namespace

Language python_language() {
  return {.name = "Python",
          .extensions = {".py", ".py3"},
          .tool = "python3",
          .package = "python3",
          .build = build};
}

}  // namespace ladder
