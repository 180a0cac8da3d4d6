#include "bench/measure/relabel.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/core/alphabet.hpp"

namespace ladder {
namespace {

constexpr std::size_t ascii_letters = 0x80;

std::size_t utf8_size(char32_t letter) { return to_utf8({&letter, 1}).size(); }

std::u32string letters_for(const Workload& workload, std::string_view given, Random& random) {
  if (!given.empty()) return code_points(given).value_or(U"");
  const std::u32string& own = workload.letters;
  const bool is_complete =
      static_cast<double>(workload.words.size()) >= std::pow(own.size(), workload.facts.length);
  if (!is_complete || own.front() < U'a' || own.back() > U'z') return own;
  // A list of all the words over its letters would only be shuffled, so it gets as many others.
  std::u32string all = U"abcdefghijklmnopqrstuvwxyz";
  random.shuffle(all);
  return all.substr(0, own.size());
}

}  // namespace

void spell_for(const Contestants& solvers, Workload& workload) {
  // These leave out what solutions use for a blank in a pattern, and what the protocol would quote.
  constexpr std::string_view bytes =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&()+/:<>@[]^{|}~";
  const auto says_so = [](const auto& solver) { return solver->particulars.takes_any_letter; };
  const std::size_t letters = workload.letters.size();
  if (std::ranges::none_of(solvers, says_so) || workload.letters.back() < ascii_letters ||
      letters > bytes.size())
    return;
  const Relabelling in_bytes(workload, 0, bytes.substr(0, letters));
  Words words = in_bytes.words();
  for (std::size_t place = 0; place < workload.queries.size(); ++place) {
    const Query query = in_bytes.query(place);
    workload.queries[place].begin = query.begin;
    workload.queries[place].end = query.end;
  }
  workload.words = std::move(words);
  workload.letters.assign(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(letters));
  std::ranges::sort(workload.letters);
}

Relabelling::Relabelling(const Workload& workload, std::uint64_t seed, std::string_view new_letters)
    : workload_(workload) {
  Random random(Random::mix(seed));
  letters_.assign(workload.facts.length, letters_for(workload, new_letters, random));
  for (std::u32string& letters : letters_) {
    // A letter keeps its size in UTF-8, so that the list costs as much to read as it did.
    for (auto first = letters.begin(); first != letters.end();) {
      const auto last =
          std::ranges::upper_bound(first, letters.end(), utf8_size(*first), {}, utf8_size);
      random.shuffle(std::span(first, last));
      first = last;
    }
    for (char32_t byte = 0; byte < ascii_letters; ++byte) {
      const std::size_t place = workload.letters.find(byte);
      ascii_ += static_cast<char>(place == std::u32string::npos ? byte : letters[place]);
    }
  }
}

Words Relabelling::words() const {
  Words words = workload_.words;
  for (std::string& word : words) word = relabelled(std::move(word));
  return words;
}

Query Relabelling::query(std::size_t place) const {
  const Query& query = workload_.queries[place];
  return {relabelled(query.begin), relabelled(query.end), query.rules, query.length};
}

std::string Relabelling::relabelled(std::string word) const {
  if (word.size() == letters_.size()) {
    for (std::size_t position = 0; position < word.size(); ++position)
      word[position] = ascii_[(ascii_letters * position) + word[position]];
    return word;
  }
  std::u32string letters = code_points(word).value_or(U"");
  for (std::size_t position = 0; position < letters.size(); ++position) {
    const std::size_t place = workload_.letters.find(letters[position]);
    if (place != std::u32string::npos) letters[position] = letters_.at(position)[place];
  }
  return to_utf8(letters);
}

}  // namespace ladder
