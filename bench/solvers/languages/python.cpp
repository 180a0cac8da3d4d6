#include <sstream>

#include "bench/solvers/languages/language.hpp"

namespace ladder {
namespace {

Command python(const Job& job, std::string_view script) {
  // A fixed hash seed, so that a failure that depends on the order of a set replays.
  return {"env", "PYTHONHASHSEED=0", "PYTHONUTF8=1", "python3",
          "-B",  job.unpack(script), job.file,       job.entry};
}

Command build(const Job& job) { return python(job, "python_adapter.py"); }

Paths inputs(const Job& job) {
  std::ignore = job.unpack("python_adapter.py");
  std::istringstream names(output_of(python(job, "python_inputs.py")));
  Paths paths;
  for (std::string name; std::getline(names, name, '\0');) paths.emplace_back(name);
  return paths;
}

}  // namespace

Language python_language() {
  return {.name = "Python",
          .extensions = {".py", ".py3"},
          .tool = "python3",
          .package = "python3",
          .build = build,
          .inputs = inputs};
}

}  // namespace ladder
