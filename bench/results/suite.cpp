#include "bench/results/suite.hpp"

#include "bench/sessions/built_in.hpp"
#include "bench/tasks/toml_fields.hpp"
#include "datasets/query_file.hpp"
#include "datasets/text_file.hpp"

namespace ladder {

std::string_view suite_file(std::string_view name);  // Embedded by the build.

namespace {

namespace fs = std::filesystem;

Settings read_settings(const Fields& fields) {
  Settings settings;
  fields.read("rounds", settings.rounds, 1, 1000);
  fields.read("precision", settings.precision, 0, 1);
  fields.read("seconds", settings.seconds, 0.0001, 3600);
  fields.read("time_limit", settings.time_limit, 0.001, 1e6);
  fields.read("memory_limit_mib", settings.memory_limit_mib, 1, 1U << 30U);
  fields.read("queries", settings.queries, 1, 10'000'000);
  fields.read("counted_queries", settings.counted_queries, 1, 1'000'000);
  fields.read("seed", settings.seed, 0, std::numeric_limits<std::int64_t>::max());
  fields.read("threads", settings.threads, 1, 256);
  return settings;
}

std::string number_text(const toml::node& number) {
  return number.is_integer() ? fmt::to_string(number.value_or(std::int64_t{0}))
                             : fmt::to_string(number.value_or(0.0));
}

/// Its keys are names of variables, so their case counts.
Variations read_variations(const Fields& fields) {
  if (!fields.has("vary")) return {};
  const char* form =
      "vary must give each name a list of numbers or texts, as in vary = { DEPTH = [1, 2] }";
  const toml::table* table = fields.node("vary")->as_table();
  if (table == nullptr) fields.fail("vary", form);
  Variations variations;
  for (const auto& [key, node] : *table) {
    const std::string name(key.str());
    if (!node.is_array() || node.as_array()->empty()) fields.fail("vary", form);
    Words values;
    for (const toml::node& item : *node.as_array()) {
      if (!item.is_string() && !item.is_number()) fields.fail("vary", form);
      values.push_back(item.is_string() ? item.value_or(std::string()) : number_text(item));
    }
    fields.at("vary", [&] { add_variation(variations, name, values); });
  }
  return variations;
}

struct Variable {
  std::string key;
  std::string symbol;
  std::vector<std::size_t> values;

  [[nodiscard]] std::size_t at(std::size_t index, std::size_t otherwise = 0) const {
    return values.empty() ? otherwise : values[std::min(index, values.size() - 1)];
  }
};

Contestants solvers_in(const Fields& fields, const Search& search, Suite& suite) {
  const auto names = fields.texts("solvers");
  const Found found = fields.at("solvers", [&] { return find_contestants(names, search); });
  if (!found.left_out.empty()) suite.notes.push_back(left_out_note(found));
  return found.solvers;
}

/// The solver of this name that the suite has already, if any, so that each is built once.
std::shared_ptr<Contestant> known_as(const std::shared_ptr<Contestant>& solver, Contestants known,
                                     const Suite& suite) {
  for (const Series& series : suite.series)
    known.insert(known.end(), series.solvers.begin(), series.solvers.end());
  const auto found = std::ranges::find_if(
      known, [&](const auto& one) { return one->info.name == solver->info.name; });
  return found == known.end() ? solver : *found;
}

class SeriesReader {
 public:
  SeriesReader(const toml::table& table, const fs::path& path, StudyNames studies,
               const Search& search)
      : fields_(table, path,
                {"name", "family", "words", "format", "column", "encoding", "language",
                 "queries_file", "count", "length", "alphabet", "ladder", "study", "solvers",
                 "without", "rounds", "precision", "seconds", "counted_queries"}),
        search_(search),
        studies_(studies),
        count_{"count", "N", fields_.numbers<std::size_t>("count", 2, max_entries)},
        length_{"length", "L", fields_.numbers<std::size_t>("length", 1, max_word_length)},
        alphabet_{"alphabet", "A", fields_.numbers<std::size_t>("alphabet", 2, max_alphabet_size)},
        ladder_{"ladder", "ladder", fields_.numbers<std::size_t>("ladder", 2, 1'000'000)} {}

  void add_to(Suite& suite, const Contestants& solvers) const {
    const bool generated = fields_.has("family");
    if (generated == fields_.has("words"))
      fields_.fail("words", "a series needs either family or words");
    if (!fields_.has("length")) fields_.fail("length", "a series needs a length");
    if (generated != fields_.has("count"))
      fields_.fail("count", "count goes with family, and only with it");

    Series series{
        .source = generated ? fold(fields_.text("family")) : printable(fields_.text("words"), 200),
        .solvers = solvers};
    series.name = printable(fields_.text("name", series.source), 200);
    if (std::ranges::count(suite.series, series.name, &Series::name) > 0) {
      fields_.fail(
          "name", fmt::format(R"(two series are called "{}"; give one another name)", series.name));
    }
    if (fields_.has("solvers")) {
      series.solvers = solvers_in(fields_, search_, suite);
      for (auto& solver : series.solvers) solver = known_as(solver, solvers, suite);
    }
    for (const std::string& name : fields_.texts("without")) {
      if (std::erase_if(series.solvers, [&](const auto& one) { return one->info.name == name; }) ==
          0)
        fields_.fail("without",
                     fmt::format(R"("{}" is not among the series' solvers)", printable(name)));
    }
    if (series.solvers.empty()) fields_.fail("without", "this leaves the series with no solver");
    if (fields_.has("rounds")) fields_.read("rounds", series.rounds.emplace(), 1, 1000);
    if (fields_.has("precision")) fields_.read("precision", series.precision.emplace(), 0, 1);
    if (fields_.has("seconds")) fields_.read("seconds", series.seconds.emplace(), 0.0001, 3600);
    if (fields_.has("counted_queries"))
      fields_.read("counted_queries", series.counted_queries.emplace(), 1, 1'000'000);
    const Variable* varied = varied_variable();
    series.variable = varied == nullptr ? "" : varied->symbol;
    series.study = study(generated && varied != nullptr && varied != &ladder_);

    const WordList list = generated ? WordList{} : word_list();
    if (!list.note.empty()) suite.notes.push_back(list.note);
    for (std::size_t index = 0; index < (varied == nullptr ? 1 : varied->values.size()); ++index) {
      Point point =
          generated ? generated_point(series.source, index, suite.settings.seed)
                    : fields_.at("length", [&] { return point_of_words(list, length_.at(index)); });
      point.name = varied == nullptr
                       ? series.name
                       : fmt::format("{} {}={}", series.name, varied->symbol, varied->at(index));
      point.ladder = static_cast<int>(ladder_.at(index));
      if (const std::string file = fields_.text("queries_file"); !file.empty()) {
        point.queries =
            read_queries(search_.base / file, point.recipe.length, list.language, suite.notes);
      }
      series.points.push_back(std::move(point));
    }
    suite.series.push_back(std::move(series));
  }

 private:
  [[nodiscard]] const Variable* varied_variable() const {
    const Variable* varied = nullptr;
    for (const Variable* variable : {&count_, &length_, &alphabet_, &ladder_}) {
      if (variable->values.size() < 2) continue;
      if (varied != nullptr) {
        fields_.fail(variable->key,
                     fmt::format("{} and {} are both lists; give each a series of its own",
                                 varied->key, variable->key));
      }
      if (std::ranges::adjacent_find(variable->values, std::greater_equal{}) !=
          variable->values.end()) {
        fields_.fail(variable->key, variable->key + " must be in increasing order");
      }
      varied = variable;
    }
    return varied;
  }

  [[nodiscard]] std::string study(bool can_grow) const {
    const std::string name = fold(fields_.text("study", can_grow ? "growth" : "none"));
    std::vector<std::string_view> known{"growth", "none"};
    known.insert(known.end(), studies_.begin(), studies_.end());
    if (std::ranges::count(known, name) == 0)
      fields_.at("study", [&] { unknown_name("study", printable(name), known); });
    return name;
  }

  [[nodiscard]] WordList word_list() const {
    const std::string file = fields_.text("words");
    if (fold(file) == "built-in") return built_in_words();
    const ListOptions options{fields_.text("format"), fields_.text("column"),
                              fields_.text("encoding"), fields_.text("language")};
    return fields_.at("words",
                      [&] { return read_word_list_by_keys(search_.base / file, options); });
  }

  [[nodiscard]] Point generated_point(const std::string& family, std::size_t index,
                                      std::uint64_t seed) const {
    const Recipe recipe{family, count_.at(index), length_.at(index), alphabet_.at(index, 26), seed};
    fields_.at("family", [&] { validate(recipe); });
    // Whether a family finds room for its words shows only in trying, which is quick for a few.
    constexpr std::size_t few = 5000;
    if (recipe.count <= few) fields_.at("count", [&] { generate(recipe); });
    return {.recipe = recipe};
  }

  Fields fields_;
  const Search& search_;
  StudyNames studies_;
  Variable count_;
  Variable length_;
  Variable alphabet_;
  Variable ladder_;
};

}  // namespace

SeriesInfo Series::info(const Settings& settings) const {
  SeriesInfo stored{.name = name,
                    .source = source,
                    .variable = variable,
                    .study = study,
                    .rounds = within(settings).rounds};
  for (const Point& point : points) stored.workloads.push_back(point.name);
  for (const auto& solver : solvers) stored.solvers.push_back(solver->info.name);
  return stored;
}

Suite parse_suite(std::string_view text, const fs::path& path, StudyNames studies, Search search) {
  search.base = path.parent_path();
  const toml::table table = parse_toml(text, path, "suite format", suite_version);
  const Fields fields(table, path,
                      {"version", "rounds", "precision", "seconds", "time_limit",
                       "memory_limit_mib", "queries", "counted_queries", "seed", "threads", "cxx",
                       "cxx_flags", "vary", "solvers", "rivals", "series"});
  int version = suite_version;
  fields.read("version", version, 1, suite_version);
  if (search.variant.compiler.empty()) search.variant.compiler = fields.text("cxx");
  if (search.variant.flags.empty()) search.variant.flags = fields.text("cxx_flags");
  search.variations.merge(read_variations(fields));
  Suite suite{.name = display_name(path.stem()),
              .settings = read_settings(fields),
              .variant = search.variant,
              .variations = search.variations};
  const Contestants solvers = solvers_in(fields, search, suite);
  for (const std::string& name : fields.texts("rivals"))
    suite.rivals.push_back(
        fields.at("rivals", [&] { return built_in_contestant(find_solver(name)); }));
  if (!fields.has("series") || !fields.node("series")->is_array_of_tables()) {
    fields.fail("series", "a suite needs at least one [[series]]");
  }
  for (const toml::node& series : *fields.node("series")->as_array()) {
    SeriesReader(*series.as_table(), path, studies, search).add_to(suite, solvers);
  }
  return suite;
}

std::string_view built_in_suite(std::string_view name) {
  const std::string folded = fold(printable(name));
  if (std::ranges::count(built_in_suites, folded) == 0) {
    unknown_name("built-in suite", folded, {built_in_suites.begin(), built_in_suites.end()});
  }
  return suite_file(folded + ".toml");
}

Suite load_suite(const std::string& name_or_path, StudyNames studies, const Search& search) {
  const bool is_path =
      name_or_path.find_first_of("./") != std::string::npos ||
      (fs::is_regular_file(name_or_path) && std::ranges::count(built_in_suites, name_or_path) == 0);
  if (is_path) return parse_suite(read_text(name_or_path), name_or_path, studies, search);
  return parse_suite(built_in_suite(name_or_path), fold(name_or_path), studies, search);
}

}  // namespace ladder
