// The plainest timing there is: the public header, random connected pairs, and the processor
// clock round a loop. It prints each solver's mean time for a query, in nanoseconds.
//
// usage: plain_timing WORDS [SOLVER QUERIES]...

#include <algorithm>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <ratio>

#include <ladder/ladder.hpp>

int main(int count, char** arguments) {
  std::ifstream file(arguments[1]);
  std::vector<std::string> words{std::istream_iterator<std::string>(file), {}};
  std::mt19937 random(std::random_device{}());
  std::ranges::shuffle(words, random);
  const ladder::Dictionary dictionary(words);
  const auto finder = ladder::make_solver("indexed", dictionary);

  std::vector<ladder::WordPair> pairs;
  for (int at = 2; at + 1 < count; at += 2) {
    const std::size_t queries = std::stoul(arguments[at + 1]);
    // A long timing is made of many short runs, which should not each pay for cold caches.
    const std::size_t untimed = queries / 5;
    while (pairs.size() < untimed + queries) {
      const std::string& begin = words[random() % words.size()];
      const std::string& end = words[random() % words.size()];
      if (finder->length(begin, end) > 1) pairs.push_back({begin, end});
    }
    const auto solver = ladder::make_solver(arguments[at], dictionary);
    const auto ask = [&](std::size_t first, std::size_t many) {
      for (const auto& [begin, end] : std::span(pairs).subspan(first, many))
        solver->length(begin, end);
    };
    ask(0, untimed);
    const std::clock_t start = std::clock();
    ask(untimed, queries);
    std::cout << (std::clock() - start) * (std::nano::den / CLOCKS_PER_SEC) / queries << '\n';
  }
}
