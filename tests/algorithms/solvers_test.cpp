#include "algorithms/core/lexicon.hpp"
#include "algorithms/tuned/distance_table.hpp"
#include "algorithms/tuned/two_hop_labels.hpp"
#include "bench/check/checker.hpp"
#include "bench/sessions/built_in.hpp"
#include "bench/sessions/find.hpp"
#include "datasets/families/family.hpp"
#include "datasets/workload.hpp"
#include "tests/testing.hpp"

namespace ladder {
namespace {

void cross_check(std::size_t part) {
  Checker checker(
      {.shape = {.max_words = 600}, .time_limit = 200, .memory_bytes = 4096 * mebibyte});
  const Contestants solvers = find_contestants({}).solvers;
  for (std::size_t index = part; index < solvers.size(); index += 2) {
    const CheckResult grade = checker.check(solvers[index]);
    INFO(grade.name << ": " << grade.outcome.detail);
    CHECK(grade.outcome.ok());
    CHECK(grade.cases > 100'000);
  }
}

std::size_t mistakes(Solver& solver, const Queries& queries) {
  return std::ranges::count_if(queries, [&](const Query& query) {
    return solver.length(query.begin, query.end) != query.length;
  });
}

}  // namespace

TEST_CASE("half of the solvers pass the whole cross-check", "[slow]") { cross_check(0); }
TEST_CASE("the other half of the solvers pass the whole cross-check", "[slow]") { cross_check(1); }

TEST_CASE("every solver follows the rules at the ends") {
  for (const SolverKind& kind : built_in_solvers()) {
    INFO(kind.name);
    const auto solver = kind.prepare(Dictionary(classic_words), {}, nullptr);
    CHECK(solver->length("hit", "cog") == 5);
    CHECK(solver->length("hit", "fog") == 0);
    CHECK(solver->length("hit", "fog", Rules::free) == 5);
    CHECK(solver->length("dog", "dog") == 1);
    CHECK(solver->length("hit", "hit") == 0);
    CHECK(solver->length("hit", "hit", Rules::free) == 1);
    CHECK(solver->length("xyz", "xyw", Rules::free) == 2);
    CHECK(solver->length("éot", "üot", Rules::free) == 2);
    CHECK(solver->length("éot", "hoü", Rules::free) == 3);
    CHECK(solver->length("hits", "hots", Rules::free) == 0);
    CHECK(solver->length("hot", "dots") == 0);
    CHECK(solver->length("", "") == 0);
    CHECK(solver->length("ho\xff", "hot") == 0);

    const auto empty = kind.prepare(Dictionary(), {}, nullptr);
    CHECK(empty->length("a", "b") == 0);
    CHECK(empty->length("a", "b", Rules::free) == 2);
    CHECK(empty->length("aa", "bb", Rules::free) == 0);
  }
}

TEST_CASE("bytes just outside the alphabet are not taken for its letters") {
  const auto solver =
      make_solver("packed", Dictionary(Words{"bbbbb", "bbbbc", "bbbcc", "dbbcc", "fbbcc"}));
  for (int byte = 1; byte < 0x80; ++byte) {
    const std::string begin = std::string(1, static_cast<char>(byte)) + "bbcc";
    CHECK(solver->length(begin, "bbbbb") == (byte == 'b' ? 3 : 4));
  }
}

TEST_CASE("tuned solvers stay right after their visit stamps wrap round") {
  const Workload workload = make_workload(generate({"random", 60, 4, 3}), {.most = 70'000});
  REQUIRE(workload.queries.size() == 70'000);
  for (const char* name : {"packed", "indexed"})
    CHECK(mistakes(*make_solver(name, Dictionary(workload.words)), workload.queries) == 0);
}

TEST_CASE("the graph is right with large and small cliques") {
  for (const Recipe& recipe : {Recipe{"random", 9000, 3, 26}, Recipe{"english", 9000, 5},
                               Recipe{"random", 3000, 2, 255}}) {
    const Workload workload = make_workload(generate(recipe), {.most = 300});
    CHECK(mistakes(*make_solver("indexed", Dictionary(workload.words)), workload.queries) == 0);
  }
}

TEST_CASE("several threads build the very graph that one does") {
  // All large cliques, a mix of sizes, and many small components.
  for (const Recipe& recipe : {Recipe{"random", 100'000, 3, 50}, Recipe{"english", 100'000, 5},
                               Recipe{"random", 100'000, 9, 6}}) {
    const Dictionary dictionary(generate(recipe).words);
    const Lexicon& lexicon = Lexicon::of(dictionary);
    const WordGraph one(lexicon.distinct(), lexicon.alphabet.size());
    const WordGraph three(lexicon.distinct(), lexicon.alphabet.size(), {.threads = 3});
    REQUIRE(one.vertex_count() == three.vertex_count());
    std::size_t differences = 0;
    for (WordId vertex = 0; vertex < one.vertex_count(); ++vertex)
      differences += !std::ranges::equal(one.list(vertex), three.list(vertex));
    for (WordId word = 0; word < one.word_count(); ++word) {
      differences += !std::ranges::equal(one.words()[word], three.words()[word]) ||
                     one.component(word) != three.component(word);
    }
    CHECK(differences == 0);
  }
}

TEST_CASE(
    "two-hop labels agree with the table on every pair, with vector instructions or without") {
  for (const Recipe& recipe :
       {Recipe{"english", 700, 3}, Recipe{"random", 600, 2}, Recipe{"islands", 600, 5},
        Recipe{"chain", 128, 6}, Recipe{"cube", 257, 3, 7}}) {
    const Dictionary dictionary(generate(recipe).words);
    const WordGraph graph(Lexicon::of(dictionary).distinct(), 26);
    const TwoHopLabels labels(graph, {}, Unobserved{});
    for (const bool vectors : {true, false}) {
      const DistanceTable table =
          present(DistanceTable::build(graph, {.vector_instructions = vectors}, Unobserved{}));
      std::size_t differences = 0;
      for (WordId one = 0; one < graph.word_count(); ++one) {
        for (WordId other = 0; other < one; ++other)
          differences += table.length(one, other) != labels.length(one, other) ? 1 : 0;
      }
      CHECK(differences == 0);
    }
  }
}

TEST_CASE("a batch gets the oracle's answers from every solver, whatever its ends") {
  const Words words = generate({"random", 150, 4, 5}).words;
  const Oracle oracle(words);
  Words ends(words.begin(), words.begin() + 12);
  ends.insert(ends.end(), {"aaaa", "abcd", "ßbcd", "abc", ""});
  for (const Rules rules : {Rules::listed, Rules::free}) {
    std::vector<WordPair> pairs;
    std::vector<int> expected;
    for (const std::string& begin : ends) {
      for (const std::string& end : ends) {
        pairs.push_back({begin, end});
        expected.push_back(oracle.solve(begin, end, rules).length());
      }
    }
    for (const SolverKind& kind : built_in_solvers()) {
      INFO(kind.name);
      CHECK(kind.prepare(Dictionary(words), {}, nullptr)->lengths(pairs, rules) == expected);
    }
  }
}

TEST_CASE("labels that would take too long are refused before any is built") {
  const Dictionary dictionary(generate({"random", 60'000, 5, 14}).words);
  Observer observer;
  CHECK_THROWS_AS(find_solver("labels").prepare(
                      dictionary, {.memory_bytes = 2000 * mebibyte, .seconds = 0.5}, &observer),
                  WouldTakeTooLong);
  CHECK(observer.work.candidates == 0);
}

TEST_CASE("labels answers ladders too long for a byte") {
  const Words chain = generate({"chain", 700, 6}).words;
  const auto solver = make_solver("labels", Dictionary(chain));
  for (const int length : {2, 255, 256, 257, 700})
    CHECK(solver->length(chain[0], chain[length - 1]) == length);
}

TEST_CASE("an index that would not fit is refused before it is built") {
  const Dictionary dictionary(generate({"random", 20'000, 4}).words);
  for (const char* name : {"labels", "adjacency-matrix"}) {
    Observer observer;
    CHECK_THROWS_AS(
        find_solver(name).prepare(dictionary, {.memory_bytes = 8 * mebibyte}, &observer),
        std::bad_alloc);
    CHECK(observer.work.candidates == 0);
  }
}

TEST_CASE("packed is right on either side of the density at which it keeps a bit for each word") {
  for (const auto& [length, alphabet] : {std::pair(2UL, 255UL), {4, 26}, {8, 5}, {9, 4}, {18, 2}}) {
    const std::size_t space = possible_words(alphabet, length);
    for (const std::size_t words : {space / 80, space / 50, space / 10}) {
      INFO(words << " words of " << length << " letters over " << alphabet);
      const Workload workload =
          make_workload(generate({"random", words, length, alphabet}), {.most = 40});
      const Dictionary dictionary(workload.words);
      const auto packed = make_solver("packed", dictionary);
      const auto plain = make_solver("bidirectional", dictionary);
      CHECK(mistakes(*packed, workload.queries) == 0);
      // Ends that are mostly unlisted, or have no ladder.
      const Words ends = generate({"random", 30, length, alphabet, 7}).words;
      for (std::size_t at = 1; at < ends.size(); ++at) {
        CHECK(packed->length(ends[at - 1], ends[at], Rules::free) ==
              plain->length(ends[at - 1], ends[at], Rules::free));
      }
    }
  }
}

}  // namespace ladder
