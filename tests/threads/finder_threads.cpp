// Among all words over two letters, ends that differ in d places have d! ladders of d + 1 words.

#include <atomic>
#include <bit>
#include <iostream>
#include <random>
#include <thread>

#include <ladder/finder.hpp>

namespace {

std::string word_of(unsigned bits, unsigned length) {
  std::string word;
  for (unsigned at = 0; at < length; ++at) word += (bits >> at) % 2 == 0 ? 'a' : 'b';
  return word;
}

bool answers_rightly(const ladder::Finder& finder, std::mt19937& random) {
  const unsigned length = 5 + (random() % 3);
  const unsigned from = random() % (1U << length);
  const unsigned to = random() % (1U << length);
  const std::string begin = word_of(from, length);
  const std::string end = word_of(to, length);
  const int steps = std::popcount(from ^ to);
  int ladders = 1;
  for (int step = 1; step <= steps; ++step) ladders *= step;
  return finder.length(begin, end) == steps + 1 &&
         std::ssize(finder.ladder(begin, end)) == steps + 1 &&
         finder.count_ladders(begin, end) == std::to_string(ladders) &&
         finder.neighbours(begin).size() == length;
}

}  // namespace

int main() {
  std::vector<std::string> words;
  for (const unsigned length : {5U, 6U, 7U}) {
    for (unsigned bits = 0; bits < 1U << length; ++bits) words.push_back(word_of(bits, length));
  }
  const ladder::Finder finder(words);
  std::atomic<int> mistakes = 0;
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (unsigned seed = 0; seed < 8; ++seed) {
    threads.emplace_back([&, seed] {
      std::mt19937 random(seed);
      for (int query = 0; query < 1000; ++query)
        mistakes += answers_rightly(finder, random) ? 0 : 1;
    });
  }
  for (std::thread& thread : threads) thread.join();
  std::cout << mistakes << " mistakes\n";
  return mistakes == 0 ? 0 : 1;
}
