// What an adapter and the worker are asked, and in what order.

#include "bench/sessions/find.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

const Conditions roomy{Purpose::check, {60, 2048 * mebibyte}};

/// Those of a Python and a JavaScript solver, to two queries after a prepare.
std::vector<Reply> replies_of_solvers_that_need_a_set_if(const std::string& condition) {
  const TemporaryFolder folder;
  write_file(folder / "late.py",
             "class Solver:\n"
             "  def __init__(self, words): self.words = words\n"
             "  def length(self, a, b):\n"
             "    if " +
                 condition +
                 ": self.words.discard('')\n"
                 "    return 2 * (b in self.words)");
  write_file(folder / "late.js",
             "class Solver { constructor(words) { this.words = words; }\n"
             "  length(a, b) { if (" +
                 condition +
                 ") this.words.delete('');\n"
                 "    return [...this.words].includes(b) ? 2 : 0; } }");
  std::vector<Reply> replies;
  for (const std::string name : {"late.py", "late.js"}) {
    const auto solver = find_contestants({folder / name}).solvers.at(0);
    solver->build(roomy);
    const auto session = solver->start(roomy);
    session->load({"hot"});
    session->prepare(60);
    replies.push_back(session->ask(Queries{{"hit", "hot"}, {"zit", "zzt"}}, 60, false));
  }
  return replies;
}

}  // namespace

TEST_CASE("a solver is prepared once for each list, and is destroyed before the next one comes") {
  const TemporaryFolder folder;
  // It answers with the number of solvers that have been made, and then that of those still alive.
  write_file(folder / "counts.py", R"(
made = alive = 0
class Solver:
    def __init__(self, words):
        global made, alive
        made += 1
        alive += 1
        self.alive = alive
    def __del__(self):
        global alive
        alive -= 1
    def length(self, begin, end):
        return 10 * made + self.alive
)");
  const auto solver = find_contestants({folder / "counts.py"}).solvers.at(0);
  solver->build(roomy);
  const auto session = solver->start(roomy);
  const Query query{"hit", "hot"};
  const auto ask = [&] { return session->ask({&query, 1}, 60, false); };

  session->load({"hot"});
  const Reply first = ask();
  CHECK(first.answers == Words{"11"});
  CHECK(first.timing.prepare_ns > 0);
  const Reply later = ask();
  CHECK(later.answers == Words{"11"});
  CHECK(later.timing.prepare_ns == 0);

  session->load({"hot", "dot"});
  CHECK(session->prepare(60).prepare_ns > 0);
  CHECK(ask().answers == Words{"21"});

  CHECK(session->drop(60).prepare_ns > 0);
  CHECK(session->drop(60).prepare_ns == 0);
  CHECK(ask().answers == Words{"31"});
}

TEST_CASE("a prepared solver whose query turns out to need a set is prepared again with one") {
  // Ladder's own first probe has no such word.
  for (const Reply& reply : replies_of_solvers_that_need_a_set_if("b == 'zzt'")) {
    CHECK(reply.answers == Words{"2", "0"});
    CHECK(reply.timing.prepare_ns > 0);
  }
}

TEST_CASE("a prepared solver that is known to need a set is not first prepared with a list") {
  for (const Reply& reply : replies_of_solvers_that_need_a_set_if("a != b")) {
    CHECK(reply.answers == Words{"2", "0"});
    CHECK(reply.timing.prepare_ns == 0);
  }
}

TEST_CASE("the worker answers the requests of an earlier release") {
  const Shell shell;
  write_file(shell / "requests",
             "words hot dot dog cog\n"
             "queries hit cog hit cot\n"
             "answer\n"
             "answer\n"
             "words hot dot dog\n"
             "answer\n"
             "drop\n"
             "prepare\n"
             "rules free\n"
             "batch\n");
  const Ran ran = shell.run(
      "ladder-worker --serve indexed 1000000000 60 1 < requests | sed 's/_ns=[0-9]*//g; s/  / /'");
  CHECK(ran.output ==
        "ladder-adapter 1\n"
        "ok\n"
        "ok\n"
        "5 0 prepare query\n"
        "5 0 query\n"
        "ok\n"
        "0 0 prepare query\n"
        "ok prepare\n"
        "ok prepare\n"
        "ok\n"
        "5 3 query\n");
}

}  // namespace ladder
