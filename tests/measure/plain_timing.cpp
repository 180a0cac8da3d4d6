// The plainest timing that could be trusted: one process, the public header, and every solver on
// the same 2,000 random connected pairs. It rests for half of the time, and goes round the pairs
// until its standard input ends. It prints each solver's mean time for a query, in nanoseconds.
//
// usage: plain_timing WORDS SOLVER...

#include <algorithm>
#include <chrono>
#include <fstream>
#include <future>
#include <iostream>
#include <iterator>
#include <map>
#include <random>
#include <thread>

#include <ladder/ladder.hpp>

int main(int count, char** arguments) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t queries = 2000;
  // The solvers alternate, so that all see the same machine, but seldom enough to keep caches warm.
  constexpr int fewest_in_turn = 10;
  constexpr std::chrono::milliseconds turn(200);
  std::ifstream file(arguments[1]);
  std::vector<std::string> words{std::istream_iterator<std::string>(file), {}};
  std::mt19937 random(std::random_device{}());
  std::ranges::shuffle(words, random);
  const ladder::Dictionary dictionary(words);

  // Every 50th of many pairs in order of length, so that this sample's own luck matters less.
  constexpr std::size_t stride = 50;
  std::multimap<int, std::pair<std::string, std::string>> drawn;
  for (const auto finder = ladder::make_solver("indexed", dictionary);
       drawn.size() < queries * stride;) {
    const std::string& begin = words[random() % words.size()];
    const std::string& end = words[random() % words.size()];
    if (const int length = finder->length(begin, end); length > 1)
      drawn.insert({length, {begin, end}});
  }
  std::vector<std::pair<std::string, std::string>> pairs;
  for (std::size_t place = 0; const auto& [length, ends] : drawn) {
    if (place++ % stride == stride / 2) pairs.push_back(ends);
  }
  std::ranges::shuffle(pairs, random);

  std::vector<std::unique_ptr<ladder::Solver>> solvers;
  for (int at = 2; at < count; ++at)
    solvers.push_back(ladder::make_solver(arguments[at], dictionary));
  // Each turn counts the same. Counting by queries would leave out the machine's slow spells.
  std::vector<std::chrono::nanoseconds> means(solvers.size());
  int turns = 0;
  const auto input = std::async(std::launch::async, [] { std::cin.get(); });
  std::vector<std::size_t> asked(solvers.size());
  while (std::ranges::min(asked) < queries ||
         input.wait_for(Clock::duration{}) != std::future_status::ready) {
    for (std::size_t solver = 0; solver < solvers.size(); ++solver) {
      const auto start = Clock::now();
      int done = 0;
      for (; done < fewest_in_turn || Clock::now() - start < turn; ++done) {
        const auto& [begin, end] = pairs[asked[solver]++ % queries];
        solvers[solver]->length(begin, end);
      }
      const auto taken = Clock::now() - start;
      means[solver] += taken / done;
      std::this_thread::sleep_for(taken);
    }
    ++turns;
  }
  for (const std::chrono::nanoseconds sum : means) std::cout << sum.count() / turns << '\n';
}
