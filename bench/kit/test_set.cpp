#include "bench/kit/test_set.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <fmt/format.h>

#include "bench/check/case_maker.hpp"
#include "bench/check/judge_cases.hpp"
#include "bench/kit/slips.hpp"
#include "bench/tasks/program_text.hpp"
#include "datasets/input_error.hpp"
#include "datasets/mixed_oracle.hpp"

namespace ladder {
namespace {

/// A person can still follow a test of so many words.
constexpr std::size_t most_words_of_a_small_test = 150;

struct SlowShape {
  std::string_view family;
  std::string_view name;
  std::string_view purpose;
  std::size_t most_letters = SIZE_MAX;
};

constexpr std::array slow_shapes{
    SlowShape{"barbell", "largest-visits-all", "a search from either end visits nearly every word"},
    SlowShape{"chain", "largest-one-ladder", "the ladder goes through every word"},
    SlowShape{"islands", "largest-no-ladder",
              "half of the words must be searched to find no ladder"},
    SlowShape{"funnel", "largest-wide-levels", "the levels are very wide"},
    SlowShape{"cube", "largest-dense", "every word has many neighbours", 4}};

/// Nothing if the task allows no such list. Short words may leave room only for fewer than it
/// allows.
Cases largest_of(const SlowShape& slow, const Task& task, const StreamShape& shape) {
  CaseMaker maker(shape, task.rules.value_or(RuleSet::listed));
  const std::size_t length = task.length.nearest_to(std::min(shape.max_length, slow.most_letters));
  for (std::size_t count = shape.max_words; count > 2; count = count * 2 / 3) {
    std::optional<Generated> list = maker.from_family(slow.family, count, length);
    if (!list) continue;
    list->words = spelled(list->words);
    const Case across = case_across(*list, maker.rules);
    maker.random.shuffle(list->words);
    return fitted_to(task, {{std::make_shared<const Words>(list->words), across.query}});
  }
  return {};
}

class Chooser {
 public:
  Chooser(const Task& task, const AskedShape& asked)
      : task_(task),
        asked_(asked),
        pool_(fitted_to(task, fault_finding_cases(judge_shape(task, asked),
                                                  task.rules.value_or(RuleSet::listed)))) {
    if (pool_.empty())
      throw InputError("no case keeps to the task, its rules and the limits given");
    for (const Slipped& slipped : slipped_solvers()) uncaught_.push_back(&slipped);
  }

  JudgeTests choose() && {
    add_sample();
    for (const FaultKind& kind : fault_kinds()) add_small(kind);
    if (!task_.opening.empty()) add_two_sets();
    add_largest();
    while (!uncaught_.empty()) catch_next();
    return std::move(tests_);
  }

 private:
  void add(JudgeTest test) {
    std::erase_if(uncaught_, [&](const Slipped* slipped) { return catches(test.cases, *slipped); });
    add_test(tests_, std::move(test));
  }

  static bool catches(const Cases& cases, const Slipped& slipped) {
    return std::ranges::any_of(cases,
                               [&](const Case& example) { return slipped.is_caught_by(example); });
  }

  /// The case at this place, and if a program takes several pairs, the later ones on its list.
  [[nodiscard]] Cases test_from(std::size_t place) const {
    Cases cases{pool_[place]};
    if (!takes_pairs(task_)) return cases;
    for (const Case& next : std::span(pool_).subspan(place + 1)) {
      if (next.words != cases.front().words) break;
      cases.push_back(next);
    }
    return cases;
  }

  void add_sample() {
    const Rules rules = pool_.front().query.rules;
    const Case classic =
        make_case({"hot", "dot", "dog", "lot", "log", "cog"}, {"hit", "cog", rules});
    Case simple = simple_case(task_);
    simple.query.rules = rules;
    for (const Cases& cases : {task_.letters.empty() ? fitted_to(task_, {classic}) : Cases{},
                               applies_to(task_, simple) ? Cases{simple} : Cases{}, test_from(0)}) {
      if (!cases.empty())
        return add({"sample", JudgeTest::Kind::sample, "an example for the statement", cases});
    }
  }

  void add_small(const FaultKind& kind) {
    constexpr std::size_t most_tried = 60;  // Each is put to every faulty solver that is left.
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < pool_.size(); ++place) {
      const bool is_small =
          places.empty() || pool_[place].words->size() <= most_words_of_a_small_test;
      if (pool_[place].shape == kind.shape && is_small) places.push_back(place);
    }
    const auto add_from = [&](std::size_t place) {
      std::string name(kind.name);
      // The several tests of one kind are told apart by their answers.
      if (kind.needs_every_case) {
        const int length = pool_[place].query.length;
        name += length == 0 ? "-no-ladder" : fmt::format("-ladder-of-{}", length);
      }
      add({name, JudgeTest::Kind::small, std::string(kind.shape), test_from(place)});
    };
    if (places.empty() || kind.needs_every_case) {
      std::ranges::for_each(places, add_from);
      return;
    }
    // The one that catches most, and of those the one with most pairs and the longest ladder.
    std::map<std::tuple<std::ptrdiff_t, std::size_t, int>, std::size_t> by_merit;
    for (std::size_t at = 0; at < places.size(); at += 1 + (places.size() / most_tried)) {
      const Cases cases = test_from(places[at]);
      const auto caught = std::ranges::count_if(
          uncaught_, [&](const Slipped* slipped) { return catches(cases, *slipped); });
      by_merit.try_emplace({caught, cases.size(), cases.front().query.length}, places[at]);
    }
    add_from(by_merit.rbegin()->second);
  }

  /// The second list lacks a word of the first one's ladder, and so has a longer one or none.
  void add_two_sets() {
    for (const Case& first : pool_) {
      const Words ladder = shortest_ladder(*first.words, first.query);
      if (ladder.size() < 3) continue;
      Words fewer = *first.words;
      std::erase(fewer, ladder[1]);
      const Case second = make_case(fewer, first.query);
      if (second.query.length == first.query.length || !applies_to(task_, second)) continue;
      return add({"two-sets",
                  JudgeTest::Kind::small,
                  "two lists, of which the first must be forgotten",
                  {first, second}});
    }
  }

  void add_largest() {
    AskedShape asked = asked_;
    if (!asked.max_words && task_.words.most != 0) asked.max_words = task_.words.most;
    for (const SlowShape& slow : slow_shapes) {
      const Cases cases = largest_of(slow, task_, judge_shape(task_, asked));
      if (!cases.empty())
        add({std::string(slow.name), JudgeTest::Kind::largest, std::string(slow.purpose), cases});
    }
  }

  /// With the smallest case that does. If none does, the task does not let that slip show.
  void catch_next() {
    const Slipped& slipped = *uncaught_.back();
    uncaught_.pop_back();
    const auto found = std::ranges::find_if(
        pool_, [&](const Case& example) { return slipped.is_caught_by(example); });
    if (found == pool_.end()) return;
    add({fmt::format("if it {}", slipped.name),
         JudgeTest::Kind::added,
         fmt::format("a solver that {}", slipped.name),
         {*found}});
  }

  const Task& task_;
  AskedShape asked_;
  Cases pool_;  ///< Smallest first.
  std::vector<const Slipped*> uncaught_;
  JudgeTests tests_;
};

}  // namespace

std::size_t JudgeTest::words() const {
  return std::ranges::max(cases, {}, [](const Case& example) { return example.words->size(); })
      .words->size();
}

std::string_view to_string(JudgeTest::Kind kind) {
  constexpr std::array names{"sample", "small", "largest", "added"};
  return names.at(static_cast<std::size_t>(kind));
}

void add_test(JudgeTests& tests, JudgeTest test) {
  constexpr std::size_t longest_name = 48;  // So that a row of the table fits in a line.
  std::string name = fmt::format("{:02}-", tests.size() + 1);
  for (const unsigned char byte : test.name) {
    if (std::isalnum(byte) != 0) name += static_cast<char>(std::tolower(byte));
    if (std::isalnum(byte) == 0 && byte != '\'' && !name.ends_with('-')) name += '-';
  }
  name.resize(std::min(name.size(), longest_name));
  test.name = name.substr(0, name.find_last_not_of('-') + 1);
  tests.push_back(std::move(test));
}

JudgeTests choose_tests(const Task& task, const AskedShape& shape) {
  return Chooser(task, shape).choose();
}

}  // namespace ladder
