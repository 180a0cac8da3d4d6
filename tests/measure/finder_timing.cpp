// Times by turns Finder::ladder, the length from indexed and from boost-graph, and a batch of
// labels, on random connected pairs that each is asked once. It writes the pairs to PAIRS, and
// prints the four mean times in nanoseconds.
//
// usage: finder_timing WORDS PAIRS

#include <array>
#include <chrono>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>

#include <ladder/ladder.hpp>

int main(int /*count*/, char** arguments) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t queries = 200'000;
  constexpr std::size_t block = 50'000;
  constexpr std::size_t slow_stride = 20;
  std::ifstream file(arguments[1]);
  const std::vector<std::string> words{std::istream_iterator<std::string>(file), {}};
  const ladder::Dictionary dictionary(words);
  const ladder::Finder finder(words);
  const auto indexed = ladder::make_solver("indexed", dictionary);
  const auto boost = ladder::make_solver("boost-graph", dictionary);
  const auto labels = ladder::make_solver("labels", dictionary);

  std::mt19937 random(std::random_device{}());
  std::ofstream written(arguments[2]);
  std::vector<ladder::WordPair> pairs;
  while (pairs.size() < queries) {
    const ladder::WordPair pair{words[random() % words.size()], words[random() % words.size()]};
    if (finder.length(pair.begin, pair.end) < 2) continue;
    pairs.push_back(pair);
    written << pair.begin << ' ' << pair.end << '\n';
  }

  std::array<Clock::duration, 4> times{};
  for (std::size_t first = 0; first < queries; first += block) {
    const auto take_turn = [&](std::size_t stride, auto ask) {
      const auto start = Clock::now();
      for (std::size_t at = first; at < first + block; at += stride) ask(pairs[at]);
      return (Clock::now() - start) * static_cast<int>(stride);
    };
    times[0] += take_turn(1, [&](auto pair) { return finder.ladder(pair.begin, pair.end); });
    times[1] += take_turn(1, [&](auto pair) { return indexed->length(pair.begin, pair.end); });
    times[2] +=
        take_turn(slow_stride, [&](auto pair) { return boost->length(pair.begin, pair.end); });
    const auto start = Clock::now();
    labels->lengths(std::span(pairs).subspan(first, block));
    times[3] += Clock::now() - start;
  }
  for (const auto time : times)
    std::cout << std::chrono::duration<double, std::nano>(time).count() / queries << '\n';
}
