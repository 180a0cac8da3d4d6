// The plainest timing that could be trusted: one process, the public header, and every solver on
// the same list of random connected pairs. It rests after each turn, and goes on until its standard
// input has ended and each solver has answered 2,000. It prints each solver's mean time for a
// query, in nanoseconds.
//
// usage: plain_timing WORDS SOLVER...

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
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
  constexpr std::size_t fewest_queries = 2000;
  // The solvers alternate, so that all see the same machine, but seldom enough to keep caches warm.
  constexpr std::chrono::milliseconds turn(150);
  // Bench runs in the rests. With longer ones it would end first, and so see another machine.
  constexpr std::chrono::milliseconds rest(50);
  std::ifstream file(arguments[1]);
  std::vector<std::string> words{std::istream_iterator<std::string>(file), {}};
  std::mt19937 random(std::random_device{}());
  std::ranges::shuffle(words, random);
  const ladder::Dictionary dictionary(words);

  // The luck of 2,000 pairs can move a-star by 5%, so a faster solver gets further down the list.
  constexpr std::size_t listed = 100'000;
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const auto finder = ladder::make_solver("indexed", dictionary); pairs.size() < listed;) {
    const std::string& begin = words[random() % words.size()];
    const std::string& end = words[random() % words.size()];
    if (finder->length(begin, end) > 1) pairs.emplace_back(begin, end);
  }

  // Where a solver lies in memory shifts its time by up to a tenth. So each turn has a new one, and
  // the old ones keep their places.
  const std::vector<std::string> solvers(arguments + 2, arguments + count);
  std::vector<std::unique_ptr<ladder::Solver>> made;
  std::vector<std::size_t> asked(solvers.size());
  const auto time_each = [&](std::size_t solver, int many) {
    made.push_back(ladder::make_solver(solvers[solver], dictionary));
    const auto start = processor_time();
    for (int done = 0; done < many; ++done) {
      const auto& [begin, end] = pairs[asked[solver]++ % listed];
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
  } while (std::ranges::min(asked) < fewest_queries || !input_has_ended());
  for (const std::chrono::nanoseconds sum : sums) std::cout << sum.count() / turns << '\n';
}
