// Counts worked out by hand for hit → cog among hot, dot, dog, lot, log and cog.
//
// The alphabet is c, d, g, h, l, o, t, so a listed word has 3 × 6 = 18 candidates. "hit" is not
// listed, and its "i" is in no word, so it has 6 + 7 + 6 = 19, of which only "hot" is a word.

#include "algorithms/facts/trace.hpp"
#include "bench/sessions/built_in.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

using Words = std::vector<std::string>;

Work prepare_work(const char* name) {
  Observer observer;
  find_solver(name).prepare(Dictionary(classic_words), {}, &observer);
  return observer.work;
}

Trace trace(std::string_view name) {
  return trace_search(find_solver(name), Dictionary(classic_words), "hit", "cog", Rules::listed);
}

}  // namespace

TEST_CASE("the four queue solvers do the same counted work") {
  for (const char* name : {"sentinel-queue", "level-count", "two-queue", "depth-in-queue"}) {
    INFO(name);
    const Work prepare = prepare_work(name);
    CHECK(prepare.lookups == 6);
    CHECK(prepare.hashed == 18);
    CHECK(prepare.copied == 18);
    const Work query = trace(name).work;
    CHECK(query.expanded == 5);  // hit, hot, dot, lot, and dog, which reaches cog.
    CHECK(query.candidates == 19 + (4 * 18));
    // The two ends, the candidates, and visits to hot, its 2 neighbours, dot's 3, lot's 3 and cog.
    CHECK(query.lookups == 2 + 91 + 10);
    CHECK(query.hashed == 3UL * 103);
    // Found in the dictionary: cog, hot, and 2 + 3 + 3 + 3 neighbours. Visited before: 2 + 2.
    // Tested against the end: dot, lot, dog, log and cog.
    CHECK(query.compared == 3UL * (13 + 4 + 5));
    CHECK(query.largest_frontier == 2);
  }
}

TEST_CASE("comparing all pairs stops at the second difference") {
  // Of the 15 pairs, the 8 neighbours and the 7 others all agree on the middle "o", so none is
  // settled before the third letter.
  const Work prepare = prepare_work("adjacency-list");
  CHECK(prepare.candidates == 15);
  CHECK(prepare.compared == 45);
}

TEST_CASE("each way of finding neighbours tries its own number of candidates") {
  CHECK(trace("dictionary-scan").work.candidates == 19 + (4 * 6));
  CHECK(trace("adjacency-matrix").work.candidates == 19 + (4 * 6));
  CHECK(trace("adjacency-list").work.candidates == 19 + 2 + 3 + 3 + 3);
  // A word is in each of its three buckets itself.
  CHECK(trace("wildcard-buckets").work.candidates == 19 + 11 + (4 * 3));
  CHECK(prepare_work("wildcard-buckets").lookups == 6 + 18);
  // From hot, then cog, whose frontier is now the smaller, then dog, which meets dot.
  CHECK(trace("bidirectional").work.expanded == 4);
  CHECK(trace("bidirectional-graph").work.expanded == 4);
  // A* goes straight down one side: hit, hot, dot, dog.
  CHECK(trace("a-star").work.expanded == 4);
  CHECK(trace("labels").work.expanded == 1);
}

TEST_CASE("steps include the table that a search clears and the cells that it reads") {
  const Work list = trace("adjacency-list").work;
  CHECK(list.cleared == 6);
  // Letters, then 5 words expanded, 30 candidates, look-ups of the ends and 19 more, and the table.
  CHECK(list.steps() == list.letters() + 5 + 30 + 21 + 6);
  // Four rows of six cells, in place of eleven edges.
  CHECK(trace("adjacency-matrix").work.steps() == list.steps() + (4UL * 6) - 11);
  CHECK(prepare_work("adjacency-matrix").cleared == 6 + (6 * 6));
}

TEST_CASE("a trace shows the levels of the tutorial") {
  const Trace levels = trace("level-count");
  REQUIRE(levels.steps.size() == 4);
  CHECK(levels.steps[0].expanded == Words{"hit"});
  CHECK(levels.steps[0].candidates == 19);
  CHECK(levels.steps[1].reached == Words{"dot", "lot"});
  CHECK(levels.steps[2].reached == Words{"dog", "log"});
  CHECK(levels.meeting == "cog");
  const Trace both = trace("bidirectional");
  CHECK(both.steps[2].side == Side::end);
  CHECK(both.meeting == "dot");
}

TEST_CASE("every solver can be traced and its steps add up to its counts") {
  for (const SolverKind& kind : built_in_solvers()) {
    INFO(kind.name);
    const Trace traced = trace(kind.name);
    std::size_t expanded = 0;
    for (const SearchStep& step : traced.steps) expanded += step.expanded.size();
    CHECK(traced.length == 5);
    CHECK(expanded == traced.work.expanded);
  }
}

}  // namespace ladder
