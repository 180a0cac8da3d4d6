// The gate on repositories as people lay them out: it never passes what it has not seen.

#include <fmt/ranges.h>

#include "bench/gate/history.hpp"
#include "bench/submissions/folders.hpp"
#include "bench/submissions/makeup.hpp"
#include "bench/submissions/revision.hpp"
#include "datasets/random.hpp"
#include "tests/bench/git_shell.hpp"

namespace ladder {
namespace {

const std::string every_letter = R"("abcdefghijklmnopqrstuvwxyz")";

/// Its solvers take their letters from elsewhere. Nothing is measured, so no verdict is by chance.
class LettersShell : public GitShell {
 public:
  const CheckPlan plan{.rules = RuleSet::listed,
                       .given = Cases{make_case({"hiz"}, {"hit", "hiz"})},
                       .shrink_seconds = 0};

  [[nodiscard]] std::string python_after(const std::string& line) const {
    return line + '\n' + boost::replace_first_copy(right, every_letter, "ALL");
  }

  [[nodiscard]] History history(const std::string& path, const std::string& range = "HEAD",
                                const std::string& flags = "") const {
    HistoryPlan history_plan{
        .gate = {.check = plan},
        .cache = *this / "cache",
        .explain = [](CheckResult& /*result*/, const Contestant& /*solver*/) { return ""; }};
    history_plan.search.variant.flags = flags;
    return trace_history(Repository(*this / "work"), path, range, history_plan);
  }

  /// Such as "first ok, second wrong".
  [[nodiscard]] std::string story(const std::string& path, const std::string& range = "HEAD",
                                  const std::string& flags = "") const {
    Words rows;
    for (const History found = history(path, range, flags);
         const Revision& revision : found.revisions)
      rows.push_back(fmt::format("{} {}", revision.subject, to_string(revision.outcome.status)));
    return fmt::to_string(fmt::join(rows, ", "));
  }

  void add_submodule() const {
    put("library/letters.py", "ALL = " + every_letter);
    must(
        "cd ../library; git init -q; git add -A; git commit -qm letters; cd ../work; git submodule "
        "-q add $PWD/../library lib");
    commit("first", "a.py", python_after("from lib.letters import ALL"));
  }
};

/// A repository whose solver imports a helper, which reads a file that no source names.
class RandomRepository : public LettersShell {
 public:
  explicit RandomRepository(std::uint64_t seed) : random_(seed) {
    put("work/solver/parts/letters.py",
        "import glob\nALL = open(glob.glob('parts/*.dat')[0]).read()\n");
    put("work/solver/parts/1.dat", "tz");
    put("work/solver/a.py", source_);
    commit("start");
  }

  std::string folder = "solver";
  std::string name = "a.py";

  void commit_a_change() {
    const bool is_merged = random_.one_in(3);
    if (is_merged) must("git checkout -qB side");
    change(std::to_string(++changes_));
    commit("change");
    if (is_merged) must("git checkout -q main; git merge -q --no-ff -m merge side");
  }

  /// By checking the working tree.
  [[nodiscard]] Status status_now() const {
    const fs::path file = *this / "work" / folder / name;
    if (!fs::exists(file)) return Status::build;
    return Checker(plan).check(find_contestants({file}).solvers.at(0)).outcome.status;
  }

 private:
  void change(const std::string& number) {
    const fs::path at = *this / "work" / folder;
    const bool has_solver = fs::exists(at / name);
    const std::uint64_t choice = random_.below(7);
    if (choice == 0) {
      write_file(*this / "work/elsewhere.py", number);
    } else if (choice <= 2) {
      write_file(at / "parts/1.dat", read_file(at / "parts/1.dat") == "tz" ? "ty" : "tz");
    } else if (choice == 3) {
      const bool has_helper = fs::exists(at / "parts/letters.py");
      fs::rename(at / (has_helper ? "parts/letters.py" : "parts/gone.py"),
                 at / (has_helper ? "parts/gone.py" : "parts/letters.py"));
    } else if (!has_solver) {
      write_file(at / name, source_);
    } else if (choice == 4) {
      fs::remove(at / name);
    } else if (choice == 5) {
      const fs::path old_file = at / name;
      name = "a" + number + ".py";
      fs::rename(old_file, at / name);
    } else {
      folder = "solver" + number;
      fs::rename(at, *this / "work" / folder);
    }
  }

  Random random_;
  std::string source_ = python_after("from parts.letters import ALL");
  int changes_ = 0;
};

}  // namespace

TEST_CASE(
    "history agrees with checking every commit, after random edits, renames, deletions and "
    "merges",
    "[slow]") {
  std::set<Status> seen;
  std::size_t passed_over = 0;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    RandomRepository repository(seed);
    std::vector<Status> truth{repository.status_now()};
    while (truth.size() < 9) {
      repository.commit_a_change();
      truth.push_back(repository.status_now());
    }
    Words commits = Repository(repository / "work").commits_in("HEAD");
    std::ranges::reverse(commits);
    const History history = repository.history(repository.folder + '/' + repository.name);
    REQUIRE(history.revisions.front().commit == commits.front());
    REQUIRE(history.revisions.back().commit == commits.back());
    Status told = Status::skipped;
    for (std::size_t at = 0; at < commits.size(); ++at) {
      const auto row = std::ranges::find(history.revisions, commits[at], &Revision::commit);
      if (row != history.revisions.end()) told = row->outcome.status;
      INFO("seed " << seed << ", commit " << at);
      CHECK(to_string(told) == to_string(truth.at(at)));
    }
    seen.insert(truth.begin(), truth.end());
    passed_over += commits.size() - history.revisions.size();
  }
  CHECK(seen == std::set{Status::ok, Status::wrong, Status::build});
  CHECK(passed_over > 0);
}

TEST_CASE("history sees a header in a folder that the flags name, in the repository or out of it",
          "[bulk][slow]") {
  const LettersShell shell;
  shell.put("work/headers/last.hpp", "#define LAST 'z'\n");
  shell.put("system/first.hpp", "");
  const std::string source = boost::replace_first_copy(GitShell::cpp_with("FIRST"), "'z'", "LAST");
  shell.commit("first", "mine/a.cpp", "#include <first.hpp>\n#include <last.hpp>\n" + source);
  shell.commit("notes", "notes.txt", "");
  shell.commit("header", "headers/last.hpp", "#define LAST 'y'\n");
  const std::string flags = fmt::format("-I{0}/work/headers -I {0}/system", shell.path().string());
  CHECK(shell.story("mine/a.cpp", "HEAD~2", flags) == "first build");
  shell.put("system/first.hpp", "#define FIRST 0\n");
  CHECK(shell.story("mine/a.cpp", "HEAD", flags) == "first ok, header wrong");
}

TEST_CASE("history follows a submodule, even one that has since been removed") {
  const LettersShell shell;
  shell.add_submodule();
  shell.put("work/lib/letters.py", "ALL = 'abc'");
  shell.must("git -C lib commit -qam fewer");
  shell.commit("moved");
  shell.must("git rm -q lib");
  shell.commit("removed");
  CHECK(shell.story("a.py") == "first ok, moved wrong, removed build");
}

TEST_CASE("history always has the last commit, and looks back past a deletion") {
  const LettersShell shell;
  shell.commit("first", "a.py", shell.wrong);
  shell.commit("notes", "README.md", "");
  shell.commit("last", "README.md", "more");
  CHECK(shell.story("a.py") == "first wrong, last wrong");
  shell.commit("right", "a.py", shell.right);
  shell.must("git rm -q a.py");
  shell.commit("deleted");
  shell.commit("restored", "a.py", shell.right);
  CHECK(shell.story("a.py", "HEAD~1..HEAD") == "right ok, restored ok");
  CHECK(shell.history("a.py", "HEAD~1..HEAD").revisions.back().is_unchanged);
}

TEST_CASE(
    "history cannot tell where the version before does not build, or a shallow clone lacks it") {
  const LettersShell shell;
  shell.commit("broken", "a.py", shell.right + "(");
  shell.commit("mended", "a.py", shell.right);
  const Ran ran = shell.in_work("ladder history a.py HEAD~1..HEAD" + quickly);
  CHECK(ran.code == 3);
  CHECK_THAT(ran.json()["findings"].dump(),
             has("nothing to measure it against") && has("does not build"));
  const Ran shallow = shell.run(
      "git clone -q --depth 1 \"file://$PWD/work\" clone && cd clone && ladder history a.py" +
      quickly);
  CHECK(shallow.code == 3);
  CHECK_THAT(shallow.output, has("--unshallow"));
}

TEST_CASE("a revision beside many unrelated files is written out without them") {
  const LettersShell shell;
  for (int number = 0; number < 2100; ++number)
    shell.put(fmt::format("work/part{}/file{}.txt", number % 30, number), "");
  shell.commit("first", "a.py", shell.right);
  Submission submission;
  REQUIRE(open_revision(Repository(shell / "work"), "HEAD", "a.py", submission));
  fetch(makeup_of(submission), submission);
  CHECK(files_under(submission.folder) == Paths{submission.file});
}

TEST_CASE(
    "compare cannot tell when the old side does not build, or lacks a file that git ignores") {
  const LettersShell shell;
  const auto result_after = [&](const std::string& old_source) {
    shell.commit("old", "a.py", old_source);
    shell.put("work/a.py", shell.right);
    const Ran ran =
        shell.in_work("ladder compare HEAD:a.py a.py --markdown ../summary.md" + quickly);
    return fmt::format("exit {}: {}", ran.code, read_file(shell / "summary.md"));
  };
  shell.put("work/.gitignore", "*.txt\n");
  shell.put("work/letters.txt", "tz");
  CHECK_THAT(result_after(shell.right + "("),
             has("exit 3") && has("does not build") && has("SyntaxError"));
  const auto reading = [&](const std::string& name) {
    return boost::replace_first_copy(shell.right, every_letter, "open(" + name + ").read()");
  };
  CHECK_THAT(result_after(reading("'letters.txt'")), has("exit 3") && has("which git ignores"));
  CHECK_THAT(result_after(reading("'txt.srettel'[::-1]")),
             has("exit 3") && has("the working tree has"));
  CHECK_THAT(result_after(shell.wrong), has("exit 0") && has("fixed"));
}

TEST_CASE("a submodule that the clone lacks leaves a revision unjudged, until it is set up") {
  const LettersShell shell;
  shell.add_submodule();
  shell.must("git clone -q ../work ../clone");
  const std::string check = "cd clone && ladder check HEAD:a.py --cases ../cases.jsonl";
  const Ran lacking = shell.run(check);
  CHECK(lacking.code == 3);
  CHECK_THAT(lacking.output, has("submodule lib"));
  shell.must("cd ../clone; git submodule -q update --init");
  CHECK(shell.run(check).code == 0);
}

TEST_CASE("a solver that keeps state is still held to the rules that it follows") {
  const Shell shell;
  write_file(shell / "once.py",
             "calls = []\ndef ladderLength(begin, end, words):\n    calls.append(1)\n    return 2 "
             "if len(calls) == 1 else 0\n");
  CHECK(shell.run("ladder check once.py --shrink-seconds 0 --json").json()["solvers"][0]["rules"] ==
        "free");
}

}  // namespace ladder
