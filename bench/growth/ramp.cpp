#include "bench/growth/ramp.hpp"

#include <numeric>

#include "algorithms/core/word.hpp"
#include "bench/check/case_maker.hpp"
#include "bench/check/kinds/diamonds.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// The shortest with room for the largest barbell. The less a word costs to expand, the sooner a
/// term in N² outgrows that cost.
constexpr std::size_t short_length = 5;

/// They all cost about the same, so a few are enough.
constexpr std::size_t queries_a_size = 15;

std::vector<std::size_t> doubling(std::size_t first, std::size_t last) {
  std::vector<std::size_t> sizes;
  for (std::size_t size = first; size <= last; size *= 2) sizes.push_back(size);
  return sizes;
}

Recipe recipe_for(const Task& task, const char* family, std::size_t words,
                  std::size_t length = short_length) {
  Recipe recipe{family, words, task.length.nearest_to(length)};
  if (!task.letters.empty()) recipe.alphabet = task.letters.size();
  return recipe;
}

/// Queries run from end to end wherever the family has no ends of its own.
Generated words_of(const Recipe& recipe) {
  Generated made = recipe.family == "diamonds"
                       ? Generated{spelled(diamond_chain(std::string(recipe.length, '\0'),
                                                         recipe.count / 3, recipe.alphabet))}
                       : generate(recipe);
  if (made.begins.empty()) {
    made.begins = {0};
    made.ends = {made.words.size() - 1};
  }
  return made;
}

}  // namespace

Ramp Ramps::barbells(const Task& task) {
  return {.variable = "N",
          .shape = "barbells",
          .sizes = doubling(64, 131'072),
          .enough = 16'384,
          .workload = [this, task](std::size_t words) {
            return made(recipe_for(task, "barbell", words));
          }};
}

Ramp Ramps::chains(const Task& task) {
  return {.variable = "N",
          .shape = "chains",
          .sizes = doubling(256, 65'536),
          .enough = 8192,
          .workload = [this, task](std::size_t words) {
            return made(recipe_for(task, "chain", words));
          }};
}

Ramp Ramps::diamonds(const Task& task) {
  std::vector<std::size_t> sizes;
  for (std::size_t diamonds = 2; diamonds <= 40; diamonds += 2) sizes.push_back((3 * diamonds) + 1);
  return {"N", "chains of diamonds", sizes, sizes.back(),
          [this, task](std::size_t words) { return made(recipe_for(task, "diamonds", words, 4)); }};
}

Ramp Ramps::lengths(std::size_t words) {
  return {"L", "barbells", doubling(4, max_word_length), max_word_length,
          [this, words](std::size_t length) { return made({"barbell", words, length}); }};
}

Ramp Ramps::parts_of(const Words& words) {
  const Oracle oracle(words);
  const Oracle::Place first =
      std::ranges::max(oracle.components(), {}, &std::vector<Oracle::Place>::size).front();
  const std::vector<int> levels = oracle.solve(words[first], words[first], Rules::listed).levels;
  // In the order of a search, so that each start of the component is connected too.
  std::vector<std::size_t> order(words.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t at) { return levels[at]; });
  Words apart;
  Words joined;
  for (const std::size_t at : order) (levels[at] == 0 ? apart : joined).push_back(words[at]);

  constexpr std::size_t fewest_joined = 8;  // On fewer, a call is all overhead.
  std::vector<std::size_t> sizes{words.size()};
  for (std::size_t parts = 2; joined.size() / parts >= fewest_joined; parts *= 2)
    sizes.insert(sizes.begin(), words.size() / parts);
  const auto part = [=, this](std::size_t size) {
    std::optional<Workload>& workload = made_[fmt::format("part {}", size)];
    if (workload) return &*workload;
    const std::size_t count = joined.size() * size / sizes.back();
    Generated list{Words(joined.begin(), joined.begin() + static_cast<std::ptrdiff_t>(count)),
                   {0},
                   {count - 1}};
    std::copy_n(apart.begin(), std::min(apart.size(), size - count),
                std::back_inserter(list.words));
    return &workload.emplace(make_workload(list, {.most = queries_a_size}));
  };
  return {"N", "parts of the list", sizes, words.size(), part, /*goes_to_the_top=*/true};
}

const Workload* Ramps::within(const Task& task, std::size_t words) {
  return made(recipe_for(task, "barbell", task.words.nearest_to(words)));
}

const Workload* Ramps::made(const Recipe& recipe) {
  const auto [place, is_new] = made_.try_emplace(
      fmt::format("{} {} {} {}", recipe.family, recipe.count, recipe.length, recipe.alphabet));
  std::optional<Workload>& workload = place->second;
  try {
    if (is_new) workload = make_workload(words_of(recipe), {.most = queries_a_size});
  } catch (const InputError&) {
    return nullptr;
  }
  return workload ? &*workload : nullptr;
}

}  // namespace ladder
