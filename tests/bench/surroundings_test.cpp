// What happens round a run is never a verdict on a solver, and loses nothing.

#include "bench/sessions/private_folder.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

// These solvers play the part of the surroundings, so they are not confined.
const std::string bench = "ladder bench --trust --suite tiny.toml --out run --json";

/// Has `mine.py`, a right solution that first runs `each_call`, and a suite that times it.
class RunShell : public Shell {
 public:
  explicit RunShell(const std::string& each_call = "pass") {
    std::string source =
        "import os, signal, time\n" + read_file(test_file("solutions/right/level_by_level.py"));
    write_file(*this / "mine.py",
               source.insert(source.find("        unvisited"), "        " + each_call + '\n'));
    write_file(*this / "tiny.toml",
               "rounds = 2\nseconds = 0.002\nqueries = 7\nsolvers = ['mine.py', 'packed']\n"
               "series = [{ family = 'chain', count = 20, length = 4 }]");
  }

  [[nodiscard]] Json first_cell(const std::string& command, int code = 0) const {
    const Ran ran = run(command);
    INFO(ran.errors);
    CHECK(ran.code == code);
    return ran.json()["cells"][0];
  }
};

/// One of the processes in which `bench` calls a solver: its purpose, and which of those it is.
using Stage = std::pair<const char*, int>;
constexpr Stage checking{"check", 1};
constexpr Stage verifying{"time", 1};
constexpr Stage metering{"meter", 1};
constexpr Stage first_round{"time", 2};

/// Python that does something in one of them.
std::string in_process(Stage stage, const std::string& action) {
  return fmt::format(
      "if os.environ['LADDER_PURPOSE'] == '{}' and not os.path.exists('done'):\n"
      "            os.makedirs(f'seen/{{os.getpid()}}', exist_ok=True)\n"
      "            if len(os.listdir('seen')) == {}: os.mkdir('done'); {}",
      stage.first, stage.second, action);
}

}  // namespace

TEST_CASE("a worker that is killed from outside is measured again", "[slow]") {
  for (const Stage& process : {checking, verifying, metering, first_round}) {
    const RunShell shell(in_process(process, "os.kill(os.getpid(), signal.SIGKILL)"));
    const Json cell = shell.first_cell(bench);
    CHECK(fs::exists(shell / "done"));
    CHECK((cell["status"] == "ok" && cell["rounds"] == 2));
  }
  const RunShell shell(in_process({"check", 2}, "os.kill(os.getpid(), signal.SIGTERM)"));
  CHECK(shell.run("ladder check mine.py --trust --max-words 20").code == 0);
}

TEST_CASE("a worker that is always killed is left unjudged, and resuming measures it") {
  const RunShell shell("if os.path.exists('.cramped'): os.kill(os.getpid(), signal.SIGKILL)");
  CHECK(shell.first_cell("touch .cramped && " + bench, 3)["status"] == "unjudged");
  CHECK(shell.run("ladder check mine.py --trust").code == 3);
  CHECK(shell.run(bench + " --pending").json()["pending"] == 1);
  CHECK(shell.first_cell("rm .cramped && " + bench)["status"] == "ok");
}

TEST_CASE("a job that is paused for longer than the time limit has not run out of time") {
  const RunShell shell(
      in_process(verifying,
                 "os.system(f'(sleep 3; kill -CONT {os.getppid()} {os.getpid()}) & "
                 "kill -STOP {os.getppid()} {os.getpid()}')"));
  CHECK(shell.first_cell(bench + " --time-limit 2")["status"] == "ok");
  CHECK(fs::exists(shell / "done"));
}

TEST_CASE("a missing interpreter or module is not stored for good") {
  const RunShell shell;
  const Ran refused =
      shell.run(fmt::format("PATH=/nowhere {} {}", shell_quoted(LADDER_PROGRAM), bench.substr(7)));
  CHECK(refused.code == 2);
  CHECK_THAT(refused.errors, has("python3 is not installed"));
  CHECK(shell.first_cell(bench)["status"] == "ok");

  std::string script = read_file(test_file("samples/v2/solver.awk"));
  write_file(shell / "script", script.replace(script.find("awk"), 3, "./awk"));
  const std::string scripted = "chmod +x script && " + bench.substr(0, bench.find("--out")) +
                               "--solver ./script --out other --json";
  CHECK(shell.first_cell(scripted, 3)["status"] == "unjudged");
  CHECK(shell.first_cell("ln -s \"$(command -v awk)\" awk && " + scripted)["status"] == "ok");
}

TEST_CASE("a workload that cannot be made is recorded, and the run goes on") {
  const Shell shell;
  write_file(shell / "tiny.toml",
             "rounds = 1\nseconds = 0.001\nsolvers = 'packed'\n"
             "series = [{ family = 'cube', count = 27, length = 3, ladder = [2, 9] }, { family = "
             "'chain', count = 9, length = 3 }]");
  const Ran ran = shell.run(bench);
  CHECK(ran.code == 3);
  CHECK_THAT(ran.errors, has("cube ladder=9 cannot be made: found no ladder of 9 words"));
  CHECK(ran.json()["cells"][2]["status"] == "ok");
  CHECK(ran.json()["unfinished_cells"] == 0);
}

TEST_CASE("results are not taken for current once a file that the solver uses is edited") {
  const RunShell shell("import lazy");
  write_file(shell / "lib/far.py", "");
  write_file(shell / "lazy.py", "");
  write_file(shell / "mine.py",
             "import sys; sys.path.append('lib'); import far\n" + read_file(shell / "mine.py"));
  write_file(shell / "my headers/inner.h", "");
  write_file(shell / "outer.h", "#include \"my headers/inner.h\"\n");
  write_file(shell / "mine.cpp", "#include \"outer.h\"\n");
  const std::string open = bench + " --solver mine.py --solver mine.cpp --pending";
  for (const std::string file : {"lib/far.py", "lazy.py", "my headers/inner.h"}) {
    REQUIRE(
        shell.run(fmt::format("rm -rf run && {0} && touch run.log notes.md && {0}", open)).code ==
        0);
    CHECK_THAT(shell.run(fmt::format("echo >> '{}' && {}", file, open)).errors,
               has("choose another --out"));
  }
  const RunShell editing(in_process(first_round, "open(__file__, 'a').write('#')"));
  CHECK_THAT(editing.run(bench).errors, has("mine.py was edited during the run"));
}

TEST_CASE("a file that is removed from beside a solver as its run starts is named") {
  const RunShell shell;
  const Submission submission{.folder = shell.path(), .file = shell / "mine.py"};
  const Makeup makeup = makeup_of(submission);
  fs::remove(shell / "tiny.toml");
  CHECK_THROWS_WITH(PrivateFolder(submission, makeup),
                    has("tiny.toml was removed while the files beside mine.py were being copied"));
}

TEST_CASE("closed streams, an ignored SIGCHLD and Google Benchmark's variables change nothing",
          "[slow]") {
  for (const std::string way :
       {"{} 2>&-", "{} >&-", "{} <&- >&- 2>&-", "{} 2>/dev/full", "env --ignore-signal=CHLD {}",
        ("BENCHMARK_OUT=run/samples.jsonl BENCHMARK_LIST_TESTS=1 BENCHMARK_MIN_WARMUP_TIME=0.1 "
         "{}")}) {
    INFO(way);
    const RunShell shell;
    CHECK(shell.run(fmt::format(fmt::runtime(way), bench)).code == 0);
    const Json cell = shell.run("ladder report run --json").json()["cells"][1];
    CHECK((cell["status"] == "ok" && cell["rounds"] == 2));
    CHECK(cell["query_ns"] > 1);
  }
}

TEST_CASE("a solver to which no case applies is not judged") {
  const RunShell shell;
  write_file(shell / "free.jsonl", R"({"begin": "a", "end": "b", "words": [], "rules": "free"})");
  const Ran ran = shell.run("ladder check mine.py packed --cases free.jsonl --json");
  CHECK(ran.code == 3);
  CHECK(ran.json()["solvers"][0]["status"] == "unjudged");
  CHECK(ran.json()["solvers"][1]["status"] == "ok");
}

TEST_CASE("a solver that hangs only in a round runs out of time") {
  const RunShell shell(in_process(first_round, "time.sleep(1000)"));
  CHECK(shell.first_cell(bench + " --time-limit 0.3")["status"] == "timeout");
}

TEST_CASE("an error that is only reported at close leaves the earlier report") {
  const RunShell shell;
  write_file(shell / "full.c", R"(#include <errno.h>
    #include <fcntl.h>
    #include <sys/syscall.h>
    #include <unistd.h>
    int close(int file) {
      int lost = file > 2 && (fcntl(file, F_GETFL) & O_ACCMODE) == O_WRONLY && ftruncate(file, 0) == 0;
      syscall(SYS_close, file);
      errno = EDQUOT;
      return -lost;
    })");
  REQUIRE(shell.run("cc -shared -fPIC full.c -o full.so && " + bench).code == 0);
  const std::string page = read_file(shell / "run/report.html");
  CHECK_THAT(shell.run("LD_PRELOAD=./full.so ladder report run").errors,
             has("report.html: Disk quota exceeded"));
  CHECK(read_file(shell / "run/report.html") == page);
}

TEST_CASE("no command writes over one of its inputs") {
  const RunShell shell;
  write_file(shell / "cells.csv", "hot\ndot\n");
  REQUIRE(shell.run("ln -s cells.csv link && " + bench).code == 0);
  for (const std::string arguments :
       {"explain hot dot --words cells.csv --html link",
        "explain hot dot --words - --html link < cells.csv", "check mine.py --junit ./mine.py",
        "compare packed mine.py --markdown mine.py", "compare run run --junit run/samples.jsonl",
        "bench --words cells.csv --out ."}) {
    CHECK_THAT(shell.run("ladder " + arguments).errors, has("one of this command's inputs"));
  }
  CHECK(read_file(shell / "cells.csv") == "hot\ndot\n");
}

TEST_CASE("the cluster script asks for memory and cores, and its merge waits for every array") {
  const RunShell shell;
  write_file(shell / "bin/sbatch",
             "#!/bin/sh\ncat > /dev/null; echo \"$*\" >> submitted; echo '42;cluster'\n");
  write_file(shell / "bin/squeue", "#!/bin/sh\ncase $* in *%F) echo 7;; *) echo 1;; esac\n");
  write_file(shell / "bin/sinfo", "#!/bin/sh\necho 64000\n");
  const std::string cluster = fmt::format(
      "chmod +x bin/* && rm -f submitted && PATH=bin:$PATH LADDER=ladder {} --shards 2 --out "
      "sweep ",
      shell_quoted(test_file("../scripts/cluster").string()));
  const auto submitted = [&](const std::string& options, const std::string& of_bench = "") {
    return shell
        .run(cluster + options + " -- --suite tiny.toml " + of_bench +
             " > /dev/null && cat submitted")
        .output;
  };
  CHECK_THAT(submitted(""), has("--mem=0 --cpus-per-task 1 --array 0 ") &&
                                has("--mem=1024 --dependency singleton,afterany:7:42 "));
  CHECK_THAT(submitted("--share-nodes"), has("--mem=4608 --cpus"));
  CHECK_THAT(submitted("--sbatch --mem-per-cpu=1G"), !has("--mem="));
  fs::remove_all(shell / "sweep");
  CHECK_THAT(submitted("--share-nodes", "--threads 2"), has("--cpus-per-task 2 --array"));
}

TEST_CASE("a file system with no locks does not stop a run", "[bulk]") {
  const RunShell shell;
  write_file(shell / "no_locks.c",
             "#include <errno.h>\nint flock(int file, int how) { errno = ENOSYS; return -1; }\n");
  const Ran ran = shell.run(
      "cc -shared -fPIC -o no_locks.so no_locks.c && LD_PRELOAD=$PWD/no_locks.so "
      "ladder bench --suite tiny.toml --out run");
  CHECK(ran.code == 0);
  CHECK_THAT(ran.output, has("Every answer agreed"));
}

}  // namespace ladder
