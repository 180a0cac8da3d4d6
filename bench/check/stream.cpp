// Each method of Stream aims at one kind of fault. Words are built as codes from 0 and spelled out
// at the end, and every answer comes from the oracle, never from how the case was built.

#include "bench/check/stream.hpp"

#include <numeric>

#include "algorithms/core/neighbours.hpp"
#include "algorithms/core/observer.hpp"
#include "datasets/families/family.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

class Stream {
 public:
  Stream(const StreamShape& shape, Rules rules)
      : shape_(shape), rules_(rules), random_(shape.seed) {}

  Cases make() && {
    small_graphs();
    every_letter_at_every_position();
    near_misses();
    hash_collisions();
    detours_at_every_length();
    tempting_wrong_ways();
    long_ladders();
    wide_levels();
    generator_families();
    many_questions();
    std::ranges::stable_sort(cases_, {}, [](const Case& example) {
      return std::pair(example.words->size(), example.query.begin.size());
    });
    return std::move(cases_);
  }

 private:
  /// Off-by-ones, levels that run together, depth-first orders and loops that never end.
  void small_graphs() {
    for (int i = 0; i < 1200; ++i) {
      const std::size_t length = length_near(random_.between(1, 5));
      Words words = dense_words(length, random_.between(2, i < 400 ? 6 : 24));
      const std::string begin = random_.pick(words);
      const std::string end = random_.pick(words);
      add_with_any_ends(std::move(words), begin, end);
    }
  }

  /// Loops over letters or positions that stop short. The letter is needed from either end.
  void every_letter_at_every_position() {
    const auto needing = [&](std::size_t length, std::size_t position, std::size_t letter) {
      std::string middle = any_word(length);
      middle[position] = static_cast<char>(letter);
      if (length == 1) return add({middle}, changed(middle, 0), middle);
      const std::string next =
          changed(middle, (position + random_.between(1, length - 1)) % length);
      const std::string end = changed(next, position);
      add({middle, next, end}, changed(middle, position), end);
    };
    for (std::size_t position = 0; position < shape_.max_length; ++position) {
      for (std::size_t letter = 0; letter < shape_.alphabet; ++letter) {
        needing(shape_.max_length, position, letter);
        needing(position + 1, random_.below(position + 1), letter);
      }
      for (std::size_t length = position + 1; length <= shape_.max_length; ++length) {
        needing(length, position, random_.below(shape_.alphabet));
      }
    }
  }

  /// Words that a careless test takes for neighbours: two letters apart at any two positions,
  /// swapped, shifted along, or with the same sum of letters.
  void near_misses() {
    for (std::size_t second = 1; second < shape_.max_length; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const std::string word = any_word(random_.between(second + 1, shape_.max_length));
        const auto at = static_cast<std::ptrdiff_t>(first);
        std::string swapped = word;
        std::swap(swapped[first], swapped[second]);
        std::string shifted = word;
        std::rotate(shifted.begin() + at, shifted.begin() + at + 1, shifted.end());
        std::string balanced = word;
        balanced[first] = letter_after(word[first], 1);
        balanced[second] = letter_after(word[second], shape_.alphabet - 1);
        std::string with_first_letter = changed(word, first);
        with_first_letter[second] = 0;  // Collides with a wildcard that is coded as 0.
        for (const auto& miss : {changed(changed(word, first), second), swapped, shifted, balanced,
                                 with_first_letter}) {
          add_gap(word, miss);
        }
      }
    }
  }

  /// Words that are the same number once read in a usual base and cut to 32 bits.
  void hash_collisions() {
    const std::size_t length = std::min<std::size_t>(shape_.max_length, 10);
    for (const std::uint64_t base : {26, 27, 31, 32, 33, 37}) {
      for (int found = 0, tries = 0; found < 4 && tries < 5000; ++tries) {
        const std::string word = any_word(length);
        std::uint64_t value = 0;
        for (const char letter : word) value = (value * base) + static_cast<unsigned char>(letter);
        value += random_.between(1, 1000) << 32U;
        std::string twin = word;
        bool spelled = true;
        for (std::size_t position = length; position-- > 0; value /= base) {
          twin[position] = static_cast<char>(value % base);
          spelled = spelled && value % base < shape_.alphabet;
        }
        if (!spelled || value != 0) continue;
        ++found;
        add_gap(changed(word, random_.below(length)), twin);
        add_gap(reversed(changed(word, random_.below(length))), reversed(twin));
      }
    }
  }

  /// Greedy searches, pruning and estimates that overshoot: ladders that must first move away.
  void detours_at_every_length() {
    for (std::size_t i = 0; i < 240; ++i) {
      Words words =
          dense_words(1 + (i % shape_.max_length), random_.between(20, i % 8 == 0 ? 200 : 60));
      const std::string begin = random_.pick(words);
      const std::vector<int> levels = levels_from(words, begin);
      const auto detour = [&](std::size_t place) {
        return std::inner_product(begin.begin(), begin.end(), words[place].begin(),
                                  2 * levels[place], std::minus{}, std::not_equal_to{});
      };
      std::size_t end = random_.below(words.size());
      for (int rival = 0; rival < 8; ++rival)
        end = std::ranges::max(end, random_.below(words.size()), {}, detour);
      add(words, begin, words[end]);
    }
  }

  /// The same, by design: the shortest ladder spoils several right letters and mends them again,
  /// while one that is a step longer stays within two letters of the end all the way.
  void tempting_wrong_ways() {
    for (std::size_t length = 3; length <= shape_.max_length; ++length) {
      std::vector<std::size_t> positions(length);
      std::iota(positions.begin(), positions.end(), 0);
      random_.shuffle(positions);
      const std::string begin = any_word(length);
      Words words{begin};
      const auto step = [&](std::size_t position, char letter) {
        words.push_back(words.back());
        words.back()[position] = letter;
      };
      for (std::size_t turn = 0; turn < (2 * length) - 1; ++turn) {
        const std::size_t position = positions[turn % 2];
        step(position, letter_after(words.back()[position], 1));
      }
      const std::string end = words.back();
      const auto spoiled = std::span(positions).subspan(2);
      words.push_back(begin);
      for (const std::size_t position : spoiled) step(position, changed(begin, position)[position]);
      for (const std::size_t position : std::span(positions).first(2))
        step(position, end[position]);
      for (const std::size_t position : spoiled) step(position, end[position]);
      add(std::move(words), begin, end);
    }
  }

  /// Narrow counters, depth limits, recursion, and relaxations that stop after a few passes.
  void long_ladders() {
    for (const std::size_t count :
         {12UL, 40UL, 70UL, 140UL, 300UL, 600UL, 1100UL, shape_.max_words}) {
      const auto chain =
          from_family("chain", count, length_near(count < 1000 ? random_.between(4, 10) : 5));
      if (!chain) continue;
      const Words& words = chain->words;
      add(words, words.front(), words.back());
      if (count > 600) continue;
      emit(words, words.back(), words.front());
      Words broken = words;
      broken.erase(broken.begin() + (std::ssize(broken) * 2 / 3));
      add(broken, words.front(), words.back());
    }
  }

  /// Queues of fixed capacity, and beams. An end sits in a wide ball of words with one way out,
  /// through a word of the rim that the usual loops come to early, or late, or through any.
  void wide_levels() {
    const std::size_t length = length_near(6);
    const auto way_out = [&](Words& words, bool late) {
      const std::size_t position = late ? length - std::min<std::size_t>(2, length) : 0;
      // By an early letter and then a late one: neither the first word to overflow, nor the last.
      std::string word = words.front();
      for (const std::size_t step : {0, 1}) {
        char& letter = word[(position + step) % length];
        const char wanted = letter_after(0, (1 + (2 * step)) * shape_.alphabet / 4);
        letter = letter == wanted ? letter_after(wanted, 1) : wanted;
        words.push_back(word);
      }
    };
    for (const std::size_t count : {shape_.max_words / 12, shape_.max_words}) {
      const std::size_t room = count - std::min(count, length + 4);
      for (const bool late : {false, true}) {
        Words near = ball(any_word(length), room);
        way_out(near, late);
        add_bridged(near, {any_word(length)});
      }
      add_bridged(ball(any_word(length), room / 2), ball(any_word(length), room / 2));
    }
  }

  /// Whatever only shows on lists of real size and shape, including those with no ladder.
  void generator_families() {
    for (const Family& family : families()) {
      for (const std::size_t count : {60UL, 60UL, 60UL, 300UL, shape_.max_words / 4}) {
        const auto drawn =
            from_family(family.name, count, length_near(count < 100 ? random_.between(3, 10) : 4));
        if (!drawn) continue;
        const Words& words = drawn->words;
        const bool has_ends = !drawn->begins.empty() && !drawn->ends.empty();
        std::string begin = has_ends ? words[random_.pick(drawn->begins)] : random_.pick(words);
        std::string end = has_ends ? words[random_.pick(drawn->ends)] : random_.pick(words);
        if (random_.one_in(2)) std::swap(begin, end);
        add(words, begin, end);
      }
    }
    if (const auto drawn = from_family("english", shape_.max_words, length_near(4))) {
      add(drawn->words, drawn->words[0], drawn->words.back());
    }
  }

  /// A prepared solver that one query leaves unfit for the next.
  void many_questions() {
    for (int i = 0; i < 24; ++i) {
      const std::size_t length = length_near(random_.between(2, 4));
      const auto words =
          std::make_shared<const Words>(spelled(dense_words(length, random_.between(4, 30))));
      const Oracle oracle(*words);
      for (int question = 0; question < 8 && words->size() <= shape_.max_words; ++question) {
        Query query{random_.pick(*words), random_.pick(*words), rules_};
        if (random_.one_in(4)) query.begin = spell_out(any_word(length));
        query.length = oracle.solve(query.begin, query.end, rules_).length();
        if (query.begin != query.end) cases_.push_back({words, std::move(query)});
      }
    }
  }

  // Ways of making words.

  [[nodiscard]] std::size_t length_near(std::size_t length) const {
    return std::min(length, shape_.max_length);
  }

  [[nodiscard]] char letter_after(char letter, std::size_t steps) const {
    return static_cast<char>((static_cast<unsigned char>(letter) + steps) % shape_.alphabet);
  }

  std::string any_word(std::size_t length) {
    return random_word({.length = length, .alphabet = shape_.alphabet}, random_);
  }

  std::string changed(std::string word, std::size_t position) {
    word[position] = letter_after(word[position], random_.between(1, shape_.alphabet - 1));
    return word;
  }

  static std::string reversed(const std::string& word) { return {word.rbegin(), word.rend()}; }

  /// Words from a space only a few times larger, so that ladders are common but not certain.
  Words dense_words(std::size_t length, std::size_t count) {
    std::vector<std::string> choices(length);
    for (std::string& letters : choices) letters = any_word(1);
    const std::size_t wanted_space = count * random_.between(2, 5);
    for (std::size_t space = 1; space < wanted_space;) {
      std::string& letters = choices[random_.below(length)];
      space = space / letters.size() * (letters.size() + 1);
      letters +=
          letter_after(letters.back(), random_.one_in(2) ? 1 : random_.below(shape_.alphabet));
    }
    Words words(count);
    for (std::string& word : words) {
      for (const std::string& letters : choices) word += random_.pick(letters);
    }
    drop_duplicates(words);
    return words;
  }

  /// The centre, a few of its neighbours, and then many of theirs.
  Words ball(const std::string& centre, std::size_t count) {
    DistinctWords ball({.count = count, .length = centre.size(), .alphabet = shape_.alphabet});
    ball.add(centre);
    const std::size_t inner = 2 + (count / 40);
    for (std::size_t tries = 0; ball.words.size() < count && tries < 20 * count; ++tries) {
      const std::size_t size = ball.words.size();
      const std::size_t parent =
          size < inner && tries < 4 * inner ? 0 : random_.below(std::min(inner, size));
      ball.add(changed(ball.words[parent], random_.below(centre.size())));
    }
    return std::move(ball.words);
  }

  /// Nothing if the shape leaves no room for it.
  std::optional<Generated> from_family(std::string_view name, std::size_t count,
                                       std::size_t length) {
    const Recipe recipe{std::string(name), std::min(count, shape_.max_words), length,
                        shape_.alphabet};
    try {
      validate(recipe);
      return find_named("family", families(), name).draw(recipe, random_);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  static Words spelled(Words words) {
    for (std::string& word : words) word = spell_out(word);
    return words;
  }

  static std::vector<int> levels_from(const Words& codes, const std::string& begin) {
    const Words words = spelled(codes);
    return Oracle(words).solve(spell_out(begin), spell_out(begin), Rules::free).levels;
  }

  // Ways of making cases.

  /// Ladders that would exist if the two words were neighbours: as the ends, and in the middle.
  void add_gap(const std::string& one, const std::string& other) {
    const std::string end = changed(other, random_.below(other.size()));
    add({other}, one, other);
    add({one, other, end}, changed(one, random_.below(one.size())), end);
  }

  /// Joins the last words of two groups, and asks for the ladder between their first words.
  void add_bridged(const Words& near, const Words& far) {
    Words bridge{near.back()};
    for (std::size_t step = 0; step < far.back().size(); ++step) {
      const std::size_t position = (step + 2) % far.back().size();  // Not where the way out went.
      bridge.push_back(bridge.back());
      bridge.back()[position] = far.back()[position];
    }
    drop_duplicates(bridge);
    const auto bypasses = [&](const std::string& word) {
      return std::any_of(bridge.begin() + 1, bridge.end(), [&](const std::string& plank) {
        return one_letter_apart(word, plank, Unobserved{});
      });
    };
    Words words = near;
    words.erase(std::remove_if(words.begin() + 1, words.end(), bypasses), words.end());
    for (const Words* more : {&far, &std::as_const(bridge)})
      words.insert(words.end(), more->begin(), more->end());
    add(std::move(words), near.front(), far.front());
  }

  void add_with_any_ends(Words words, const std::string& begin, const std::string& end) {
    if (random_.one_in(rules_ == Rules::free ? 2 : 6)) std::erase(words, end);
    shuffle_and_emit(std::move(words), begin, end);
  }

  /// Under `free` rules the end word is sometimes left out.
  void add(Words words, const std::string& begin, const std::string& end) {
    if (rules_ == Rules::free && random_.one_in(3) && words.size() > 1) std::erase(words, end);
    shuffle_and_emit(std::move(words), begin, end);
  }

  /// The begin word is listed or not, and either end may be first or last in the list.
  void shuffle_and_emit(Words words, const std::string& begin, const std::string& end) {
    std::erase(words, begin);
    if (random_.one_in(2)) words.push_back(begin);
    random_.shuffle(words);
    for (const std::string& word : {begin, end}) {
      const auto place = std::ranges::find(words, word);
      if (place == words.end() || random_.one_in(2)) continue;
      std::swap(*place, random_.one_in(2) ? words.front() : words.back());
    }
    emit(std::move(words), begin, end);
  }

  void emit(Words words, const std::string& begin, const std::string& end) {
    if (begin == end || words.empty() || words.size() > shape_.max_words) return;
    cases_.push_back(
        make_case(spelled(std::move(words)), spell_out(begin), spell_out(end), rules_));
  }

  StreamShape shape_;
  Rules rules_;
  Random random_;
  Cases cases_;
};

}  // namespace

Cases fault_finding_cases(const StreamShape& shape, Rules rules) {
  return Stream(shape, rules).make();
}

Cases rule_probes() {
  return {make_case({"hot", "dot", "dog", "lot", "log"}, "hit", "cog", Rules::free),
          make_case({"cot", "cog"}, "cat", "dog", Rules::free),
          make_case({"cold", "cord", "card", "ward"}, "cold", "warm", Rules::free),
          make_case({"me", "my"}, "be", "ma", Rules::free),
          make_case({"hat"}, "hit", "hot", Rules::free)};
}

}  // namespace ladder
