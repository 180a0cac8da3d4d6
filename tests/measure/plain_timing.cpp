// The plainest timing that could be trusted: one process, the public header, and every solver on
// the same 2,000 random connected pairs. It rests after each turn, and goes round the pairs until
// its standard input ends. It prints each solver's mean time for a query, in nanoseconds.
//
// usage: plain_timing WORDS SOLVER...

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <map>
#include <random>
#include <ratio>
#include <thread>

#include <poll.h>

#include <ladder/ladder.hpp>

// Not the wall clock: bench shares the core, and gets some of it even at idle priority.
static std::chrono::nanoseconds processor_time() {
  return std::chrono::nanoseconds(std::clock() * (std::nano::den / CLOCKS_PER_SEC));
}

// Polled, since a thread that waited for it would make every malloc take a lock.
static bool input_has_ended() {
  pollfd input{.fd = 0, .events = POLLIN};
  return ::poll(&input, 1, 0) != 0;
}

int main(int count, char** arguments) {
  constexpr std::size_t queries = 2000;
  // The solvers alternate, so that all see the same machine, but seldom enough to keep caches warm.
  constexpr std::chrono::milliseconds turn(150);
  // Bench runs in the rests. With longer ones it would end first, and so see another machine.
  constexpr std::chrono::milliseconds rest(50);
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

  // Where a solver lies in memory shifts its time by up to a tenth. So each turn has a new one, and
  // the old ones keep their places.
  const std::vector<std::string> solvers(arguments + 2, arguments + count);
  std::vector<std::unique_ptr<ladder::Solver>> made;
  std::vector<std::size_t> asked(solvers.size());
  const auto time_each = [&](std::size_t solver, int many) {
    made.push_back(ladder::make_solver(solvers[solver], dictionary));
    const auto start = processor_time();
    for (int done = 0; done < many; ++done) {
      const auto& [begin, end] = pairs[asked[solver]++ % queries];
      made.back()->length(begin, end);
    }
    return (processor_time() - start) / many;
  };
  // A turn that ended on the clock would have fewer queries when they are hard, and so weigh those
  // more.
  constexpr int trial = 100;
  std::vector<int> in_turn(solvers.size());
  for (std::size_t solver = 0; solver < solvers.size(); ++solver)
    in_turn[solver] = 1 + static_cast<int>(turn / time_each(solver, trial));

  std::ranges::fill(asked, 0);
  std::vector<std::chrono::nanoseconds> sums(solvers.size());
  int turns = 0;
  do {
    for (std::size_t solver = 0; solver < solvers.size(); ++solver) {
      sums[solver] += time_each(solver, in_turn[solver]);
      std::this_thread::sleep_for(rest);
    }
    ++turns;
  } while (std::ranges::min(asked) < queries || !input_has_ended());
  for (const std::chrono::nanoseconds sum : sums) std::cout << sum.count() / turns << '\n';
}
