// A user's solver under other compilers, flags and parameters.

#include "tests/bench/made_up_cells.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

const std::string tiny_suite =
    "rounds = 1\nseconds = 0.002\nqueries = 15\n"
    "series = [{ family = 'chain', count = 20, length = 4 }]\n";

}  // namespace

TEST_CASE("a user's C++ is optimised as ours is, and each cell names its compiler and flags") {
  const Shell shell;
  write_file(shell / "suite.toml", tiny_suite);
  shell.copy("solutions/right/level_by_level.cpp", "mine.cpp");
  write_file(shell / "tools/my-c++", "#!/bin/sh\nexec c++ \"$@\"\n");
  const Ran ran = shell.run(
      "chmod +x tools/my-c++ && ladder bench --suite suite.toml --solver mine.cpp --solver packed "
      "--cxx tools/my-c++ --cxxflags=-DONE --out run --json");
  INFO(ran.errors);
  const Json report = ran.json();
  CHECK(report["cells"][0]["status"] == "ok");
  CHECK_THAT(report["cells"][0]["toolchain"], has("my-c++: ") && has("with -O3 -DONE"));
  CHECK_THAT(report["cells"][1]["toolchain"], has(report["build"]["flags"]));
  CHECK_THAT(read_file(shell / "run/report.md"), has("Toolchain of mine.cpp"));
  CHECK_THAT(shell.run("ladder check mine.cpp --cxx no-such-c++").output,
             has("unjudged") && has("no-such-c++ is not installed"));
}

}  // namespace ladder
