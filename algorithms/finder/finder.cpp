#include <algorithm>
#include <map>
#include <utility>

#include <ladder/finder.hpp>

#include "algorithms/core/rules_layer.hpp"
#include "algorithms/finder/shortest_ladders.hpp"

namespace ladder {
namespace {

/// For valid UTF-8. Other text is refused wherever this sends it.
std::size_t letters_in(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (letter_index(byte) & 0xc0U) != 0x80; }));
}

/// A ladder of up to two words is only its ends.
Finder::Ladder ends_only(int length, std::string_view begin, std::string_view end) {
  Finder::Ladder ladder{std::string(begin), std::string(end)};
  ladder.resize(static_cast<std::size_t>(length));
  return ladder;
}

}  // namespace

struct Finder::Index {
  std::array<std::unique_ptr<const Routes>, max_word_length + 1> by_length;

  [[nodiscard]] const Routes* routes_for(std::string_view word) const {
    const std::size_t length = letters_in(word);
    return length < by_length.size() ? by_length[length].get() : nullptr;
  }

  /// Returns `with_middle(routes, route)`, or `without_middle(length)` for a ladder of up to two
  /// words.
  [[nodiscard]] auto search(std::string_view begin, std::string_view end, Rules rules,
                            auto with_middle, auto without_middle) const {
    const Routes* routes = routes_for(begin);
    if (routes == nullptr) return without_middle(EmptyDictionarySolver().length(begin, end, rules));
    const Routes::Found found = routes->search(begin, end, rules);
    return found.route.length > 2 ? with_middle(*routes, found.route)
                                  : without_middle(found.route.length);
  }

  /// The length, and the ladders if they have words between their ends.
  [[nodiscard]] auto all(std::string_view begin, std::string_view end, Rules rules) const {
    using All = std::pair<int, std::optional<ShortestLadders>>;
    return search(
        begin, end, rules,
        [&](const Routes& routes, const Route& route) {
          return All(route.length, ShortestLadders(routes, route, begin, end));
        },
        [](int length) { return All(length, std::nullopt); });
  }
};

Finder::Finder(const std::vector<std::string>& words) {
  std::map<std::size_t, std::vector<std::string>> by_length;
  for (const std::string& word : words) by_length[letters_in(word)].push_back(word);
  auto index = std::make_shared<Index>();
  for (auto& [length, alike] : by_length) {
    const Dictionary dictionary(std::exchange(alike, {}));
    index->by_length.at(length) = std::make_unique<Routes>(dictionary, Resources{});
  }
  index_ = std::move(index);
}

int Finder::length(std::string_view begin, std::string_view end, Rules rules) const {
  return index_->search(
      begin, end, rules, [](const Routes&, const Route& route) { return route.length; },
      [](int length) { return length; });
}

Finder::Ladder Finder::ladder(std::string_view begin, std::string_view end, Rules rules) const {
  return index_->search(
      begin, end, rules,
      [&](const Routes& routes, const Route& route) { return routes.ladder(route, begin, end); },
      [&](int length) { return ends_only(length, begin, end); });
}

void Finder::for_each_ladder(std::string_view begin, std::string_view end,
                             const std::function<bool(const Ladder&)>& visit, Rules rules) const {
  const auto [length, ladders] = index_->all(begin, end, rules);
  if (ladders) {
    ladders->for_each(visit);
  } else if (length != no_ladder) {
    visit(ends_only(length, begin, end));
  }
}

std::string Finder::count_ladders(std::string_view begin, std::string_view end, Rules rules) const {
  const auto [length, ladders] = index_->all(begin, end, rules);
  return ladders ? ladders->count() : std::to_string(std::min(length, 1));
}

std::vector<std::string> Finder::neighbours(std::string_view word) const {
  std::vector<std::string> found;
  if (const Routes* routes = index_->routes_for(word)) {
    for (const WordId id : routes->neighbours(word)) found.push_back(routes->text(id));
  }
  return found;
}

}  // namespace ladder
