#include <ladder/ladder.hpp>

#include "datasets/generate.hpp"
#include "tests/testing.hpp"

namespace ladder {

TEST_CASE("a dictionary drops duplicates and counts letters as code points") {
  const Dictionary dictionary(Words{"été", "ôté", "été", "Été"});
  CHECK(dictionary.size() == 3);
  CHECK(dictionary.word_length() == 3);
  CHECK(Dictionary().size() == 0);
}

TEST_CASE("a dictionary refuses what is past its limits") {
  Words letters = generate({"cube", 255, 1, 255}).words;
  CHECK(Dictionary(letters).size() == 255);
  CHECK(Dictionary(Words{std::string(64, 'a')}).word_length() == 64);
  letters.emplace_back("ß");
  for (const Words& words :
       {letters, Words{"hot", "cold"}, Words{""}, Words{"a\xff"}, Words{std::string(65, 'a')}}) {
    CHECK_THROWS_AS(Dictionary(words), std::invalid_argument);
  }
}

TEST_CASE("a solver keeps its dictionary alive") {
  const auto solver = make_solver("packed", Dictionary(classic_words));
  CHECK(solver->length("hit", "cog") == 5);
}

TEST_CASE("an unknown solver is an invalid argument") {
  CHECK_THROWS_AS(make_solver("quick", Dictionary()), std::invalid_argument);
}

}  // namespace ladder
