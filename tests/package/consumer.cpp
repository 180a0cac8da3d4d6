#include <iostream>

#include <ladder/ladder.hpp>

int main() {
  const ladder::Dictionary dictionary(std::vector<std::string>{"hot", "dot", "dog", "cog"});
  const auto solver = ladder::make_solver("indexed", dictionary);
  std::cout << solver->length("hit", "cog") << ' '
            << solver->length("hit", "log", ladder::Rules::free) << ' '
            << solver->length("hit", "log") << ' '
            << ladder::Finder({"hot", "dot", "dog"}).ladder("hit", "dog").at(2) << '\n';
}
