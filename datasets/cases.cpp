#include "datasets/cases.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "datasets/input_error.hpp"
#include "datasets/lists/word_list.hpp"
#include "datasets/mixed_oracle.hpp"
#include "datasets/text_file.hpp"

namespace ladder {
namespace {

using json = nlohmann::ordered_json;

class CasesReader {
 public:
  explicit CasesReader(const std::filesystem::path& path) : folder_(path.parent_path()) {}

  CasesFile file;

  void read_line(std::string_view line, const std::string& where) {
    const auto shallow = [&](int depth, json::parse_event_t /*event*/, json& /*value*/) {
      if (depth > 64) throw InputError("JSON nested more than 64 deep");
      return true;
    };
    const json fields = json::parse(line, shallow, /*allow_exceptions=*/false);
    if (!fields.is_object()) throw InputError("expected one case, as a JSON object on one line");
    const int version = whole_number(fields, "version").value_or(1);
    require_version("the case", "cases format", version, cases_version);
    const RuleSet rules =
        fields.contains("rules") ? parse_rule_set(text(fields, "rules")) : RuleSet::listed;
    const std::string language = fields.contains("words_file") ? list_of(fields).language : "";
    Query query{.begin = typed_word(text(fields, "begin"), "begin", language),
                .end = typed_word(text(fields, "end"), "end", language),
                .rules = end_rules(rules),
                .edits = rules == RuleSet::edits};
    const bool takes_any_length = version > 1 || query.edits;
    auto words = words_of(fields, takes_any_length ? any_length : count_letters(query.begin));
    // Cases that share a list may go to one run of a program, and a fault may need that.
    if (!fields.contains("words_file") && !file.cases.empty() && *file.cases.back().words == *words)
      words = file.cases.back().words;
    const int right = fields.contains("words_file") && !takes_any_length
                          ? oracles_.try_emplace(words.get(), *words)
                                .first->second.length(query.begin, query.end, query.rules)
                          : static_cast<int>(shortest_ladder(*words, query).size());
    query.length = whole_number(fields, "length").value_or(right);
    if (query.length != right) {
      file.notes.push_back(
          fmt::format("{}: the file expects {} for {} → {}, but the oracle finds {}", where,
                      query.length, query.begin, query.end, right));
    }
    file.cases.push_back({words, std::move(query)});
  }

 private:
  static constexpr std::size_t any_length = 0;

  static std::string text(const json& fields, const char* key) {
    if (!fields.contains(key) || !fields[key].is_string()) {
      throw InputError(R"("{}" must be given, as a string)", key);
    }
    return fields[key];
  }

  static std::optional<int> whole_number(const json& fields, const char* key) {
    if (!fields.contains(key)) return std::nullopt;
    if (!fields[key].is_number_unsigned() || fields[key] > std::numeric_limits<int>::max()) {
      throw InputError(R"("{}" must be a whole number from 0)", key);
    }
    return fields[key].get<int>();
  }

  std::shared_ptr<const Words> words_of(const json& fields, std::size_t length) {
    if (fields.contains("words_file")) return listed_words(fields, length);
    if (!fields.contains("words") || !fields["words"].is_array()) {
      throw InputError(R"(a case needs "words", as an array, or "words_file")");
    }
    Words words;
    for (const json& entry : fields["words"]) {
      if (!entry.is_string()) throw InputError(R"("words" must hold strings)");
      words.push_back(typed_word(entry.get<std::string>(), "words"));
    }
    drop_duplicates(words);
    if (length == any_length) return std::make_shared<const Words>(std::move(words));
    WordList list{.name = "words"};
    for (std::string& word : words) list.by_length[count_letters(word)].push_back(std::move(word));
    return checked_words(list, length);
  }

  const WordList& list_of(const json& fields) {
    const auto option = [&](const char* key) -> std::string {
      if (!fields.contains(key)) return {};
      return fields[key].is_number() ? fields[key].dump() : text(fields, key);
    };
    const ListOptions options{option("format"), option("column"), option("encoding"),
                              option("language")};
    const std::string path = text(fields, "words_file");
    const std::string name =
        json{path, options.format, options.column, options.encoding, options.language}.dump();
    if (!lists_.contains(name)) {
      lists_[name] = read_word_list_by_keys(folder_ / path, options);
      file.notes.push_back(lists_[name].note);
    }
    return lists_[name];
  }

  std::shared_ptr<const Words> listed_words(const json& fields, std::size_t length) {
    const WordList& list = list_of(fields);
    auto& words = shared_words_[{&list, length}];
    if (!words) words = checked_words(list, length);
    return words;
  }

  static std::shared_ptr<const Words> checked_words(const WordList& list, std::size_t length) {
    if (length == any_length) {
      Words all;
      for (const auto& [letters, words] : list.by_length)
        all.insert(all.end(), words.begin(), words.end());
      return std::make_shared<const Words>(std::move(all));
    }
    std::ignore = list.dictionary(length);  // Too many letters is the file's fault, not a solver's.
    return std::make_shared<const Words>(list.of_length(length));
  }

  std::filesystem::path folder_;
  std::map<std::string, WordList> lists_;
  std::map<std::pair<const WordList*, std::size_t>, std::shared_ptr<const Words>> shared_words_;
  std::map<const Words*, Oracle> oracles_;
};

}  // namespace

bool Case::has_one_length() const {
  const auto is_as_long = [length = count_letters(query.begin)](const std::string& word) {
    return count_letters(word) == length;
  };
  return is_as_long(query.end) && std::ranges::all_of(*words, is_as_long);
}

Case make_case(Words words, Query query) {
  drop_duplicates(words);
  query.length = static_cast<int>(shortest_ladder(words, query).size());
  return {std::make_shared<const Words>(std::move(words)), std::move(query)};
}

Case case_across(const Generated& list, Rules rules) {
  const Words& words = list.words;
  if (!list.begins.empty() && !list.ends.empty() && list.begins.front() != list.ends.front())
    return make_case(words, {words[list.begins.front()], words[list.ends.front()], rules});
  const Oracle oracle(words);
  const auto furthest_from = [&](const std::string& word) {
    const std::vector<int> levels = oracle.solve(word, word, Rules::listed).levels;
    return words[static_cast<std::size_t>(std::ranges::max_element(levels) - levels.begin())];
  };
  if (oracle.edges() == 0)
    throw InputError("no two of these words are neighbours, so they make no case");
  const std::string end = furthest_from(
      words[std::ranges::max(oracle.components(), {}, &std::vector<Oracle::Place>::size).front()]);
  return make_case(words, {furthest_from(end), end, rules});
}

CasesFile read_cases(const std::filesystem::path& path, const Progress& on_read) {
  return parse_cases(read_text(path), path, on_read);
}

CasesFile parse_cases(std::string_view text, const std::filesystem::path& path,
                      const Progress& on_read) {
  CasesReader reader(path);
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    const std::string where = fmt::format("{}:{}", display_name(path), number);
    try {
      reader.read_line(line, where);
      on_read(reader.file.cases.size());
    } catch (const InputError& error) {
      throw InputError("{}: {}", where, error.what());
    }
  });
  if (reader.file.cases.empty()) throw InputError("{}: no cases found", display_name(path));
  return std::move(reader.file);
}

nlohmann::ordered_json case_json(const Case& example) {
  return {{"version", cases_version},
          {"begin", example.query.begin},
          {"end", example.query.end},
          {"words", *example.words},
          {"rules", to_string(rule_set_of(example.query))},
          {"length", example.query.length}};
}

std::string cases_text(const Cases& cases) {
  std::string lines;
  for (const Case& example : cases)
    lines += case_json(example).dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
  return lines;
}

}  // namespace ladder
