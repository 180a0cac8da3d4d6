#include "bench/tasks/task.hpp"

#include <set>

#include <boost/algorithm/string/case_conv.hpp>

#include "algorithms/core/word.hpp"
#include "bench/tasks/program_text.hpp"
#include "bench/tasks/toml_fields.hpp"
#include "datasets/text_file.hpp"

namespace ladder {

std::string_view task_file(std::string_view name);  // Embedded by the build.

namespace {

using Names = std::vector<std::string_view>;

constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";

class TaskReader {
 public:
  TaskReader(const toml::table& table, const std::string& name)
      : fields_(table, name,
                {"version",       "idea",          "function",      "by_name",         "arguments",
                 "setup",         "command_line",  "opening",       "input",           "output",
                 "separator",     "file",          "rules",         "letters",         "length",
                 "words",         "checked_words", "mixed_lengths", "always_a_ladder", "answer",
                 "none",          "sorted",        "any_case",      "capital_ends",    "time_limit",
                 "few_dead_ends", "none_output"}),
        task_{.name = name, .idea = fields_.text("idea")} {}

  Task read() && {
    int version = task_version;
    fields_.read("version", version, 1, task_version);
    read_file_name();
    if (fields_.has("input") || fields_.has("command_line")) {
      read_program();
    } else {
      read_function();
    }
    read_promises();
    read_answer();
    return std::move(task_);
  }

 private:
  void refuse(const Words& keys, std::string_view why) const {
    for (const std::string& key : keys) {
      if (fields_.has(key)) fields_.fail(key, fmt::format("{} {}", key, why));
    }
  }

  [[nodiscard]] Words function_names(const std::string& key) const {
    return fields_.list<std::string>(
        key, "a function's name in quotes, without its class", [](const std::string& name) {
          return !name.empty() && std::ranges::all_of(name, [](unsigned char byte) {
            return std::isalnum(byte) != 0 || byte == '_';
          });
        });
  }

  /// In TOML's single quotes a backslash is only a backslash, and no program means to print that.
  [[nodiscard]] std::string printed_text(const std::string& key) const {
    std::string text = fields_.text(key);
    for (const char* escape : {"\\n", "\\t", "\\r"}) {
      if (text.find(escape) != std::string::npos)
        fields_.fail(key, fmt::format("{} has {} as two characters; put the text in double quotes, "
                                      "and not in single ones",
                                      key, escape));
    }
    return text;
  }

  [[nodiscard]] std::string pattern(const std::string& key, const Names& known) const {
    std::string text = printed_text(key);
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
      const std::size_t next = text.find_first_of("{}", at + 1);
      if (next == std::string::npos || text[next] == '{')
        fields_.fail(key, fmt::format(R"({} has a {{ that is not closed, at "{}")", key,
                                      printable(text.substr(at), 20)));
    }
    for (const std::string_view used : placeholders_in(text)) {
      if (std::ranges::count(known, used) == 0)
        fields_.at(key, [&] { unknown_name("placeholder", printable(used), known); });
    }
    return text;
  }

  void read_file_name() {
    task_.file = fields_.text("file");
    if (task_.file.starts_with('.') || task_.file.starts_with('-') ||
        task_.file.find_first_of("/ ") != std::string::npos ||
        task_.file != printable(task_.file, 200))
      fields_.fail("file", "file must be a plain name, with no folder and no spaces");
  }

  void read_function() {
    refuse({"opening", "output", "none_output", "separator"},
           "is for a program, which has input or command_line");
    task_.functions = function_names("function");
    task_.by_name = fields_.flag("by_name");
    task_.capital_ends = fields_.flag("capital_ends");
    task_.fixes_container = fields_.has("arguments");
    if (!function_names("setup").empty()) task_.setup = fields_.text("setup");
    if (fields_.has("arguments")) task_.arguments = fields_.texts("arguments");
    const Names known{"begin", "end", "words", "set", "file"};
    for (const std::string& argument : task_.arguments) {
      if (std::ranges::count(known, argument) == 0)
        fields_.at("arguments", [&] { unknown_name("argument", printable(argument), known); });
    }
    const auto count = [&](const char* name) { return std::ranges::count(task_.arguments, name); };
    if (count("begin") != 1 || count("end") != 1 || task_.arguments.size() > 3)
      fields_.fail("arguments", "arguments must be begin, end, and at most one for the words");
    if (count("words") + count("set") > 0) {
      refuse({"file", "setup"}, "is for a function that is not given the words as an argument");
    } else if (task_.file.empty()) {
      fields_.fail("arguments", "a function that is not given the words needs a file to read");
    }
  }

  void read_program() {
    refuse({"function", "by_name", "arguments", "setup", "capital_ends"},
           "is for a function, and this is a program");
    task_.command_line = pattern("command_line", {"begin", "end", "file", "count"});
    task_.input = pattern("input", {"begin", "end", "pairs", "pair_count", "words",
                                    "words_in_a_line", "count", "file"});
    task_.opening = pattern("opening", {"sets"});
    if (fields_.has("output"))
      task_.output = pattern("output", {"begin", "end", "number", "length", "steps", "answer"});
    task_.none_output = pattern("none_output", {"begin", "end", "number"});
    if (std::ranges::count(placeholders_in(task_.output), "answer") != 1)
      fields_.fail("output", "output must have {answer} once");
    task_.separator = printed_text("separator");

    const std::string given = task_.command_line + task_.input;
    const auto gives = [&](const char* name) {
      return std::ranges::count(placeholders_in(given), name) > 0;
    };
    const std::string key = fields_.has("input") ? "input" : "command_line";
    if (gives("pairs") ? gives("begin") || gives("end") : !gives("begin") || !gives("end"))
      fields_.fail(key, "a program must be given either {begin} and {end}, or {pairs}");
    if (gives("file") && task_.file.empty()) task_.file = "words.txt";
    if (!gives("words") && !gives("words_in_a_line") && task_.file.empty())
      fields_.fail(key, "a program must be given {words}, {words_in_a_line} or a {file}");
    if (!task_.file.empty() || !task_.command_line.empty())
      refuse({"opening"}, "is for a program that reads everything from its input");
  }

  [[nodiscard]] Promise promise(const std::string& key, std::size_t most, bool one_is_exact) const {
    const auto ends = fields_.numbers<std::size_t>(key, 1, most);
    if (ends.empty()) return {};
    if (ends.size() > 2 || ends.front() > ends.back())
      fields_.fail(key, key + " must be one number, or [least, most]");
    return {ends.size() == 2 || one_is_exact ? ends.front() : 0, ends.back()};
  }

  void read_promises() {
    if (const std::string rules = fields_.text("rules"); !rules.empty())
      task_.rules = fields_.at("rules", [&] { return parse_rule_set(rules); });
    const std::string letters = fields_.text("letters");
    task_.letters = boost::to_lower_copy(letters, std::locale::classic());
    task_.upper_case = task_.letters != letters;
    if (letters.size() == 1 || std::set(letters.begin(), letters.end()).size() < letters.size() ||
        task_.letters.find_first_not_of(small_letters) != std::string::npos ||
        (task_.upper_case && letters.find_first_of(small_letters) != std::string::npos))
      fields_.fail("letters", "letters must be two or more from a to z, or from A to Z, each once");
    task_.length = promise("length", max_word_length, /*one_is_exact=*/true);
    task_.words = promise("words", max_entries, /*one_is_exact=*/false);
    fields_.read("checked_words", task_.checked_words, 1, 1'000'000);
    fields_.read("time_limit", task_.time_limit, 0.001, 1e6);
    task_.few_dead_ends = fields_.flag("few_dead_ends");
    task_.mixed_lengths = fields_.flag("mixed_lengths");
    task_.always_a_ladder = fields_.flag("always_a_ladder");
  }

  void read_answer() {
    Notation& notation = task_.notation;
    const std::string answer = fold(fields_.text("answer", "length"));
    notation.counts_steps = answer == "steps";
    Names known{"steps"};
    for (const AnswerForm& form : answer_forms()) {
      if (known.emplace_back(form.name) == answer) task_.form = &form;
    }
    if (std::ranges::count(known, answer) == 0)
      fields_.at("answer", [&] { unknown_name("answer", printable(answer), known); });
    if (answer != "all-ladders") refuse({"sorted"}, "is for the answer all-ladders");
    if (answer == "all-ladders" && task_.rules == RuleSet::edits)
      fields_.fail("answer", "all-ladders cannot be judged under the rules edits");
    notation.is_sorted = fields_.flag("sorted");
    notation.is_any_case = fields_.flag("any_case") || task_.upper_case || task_.capital_ends;
    if (!task_.none_output.empty()) refuse({"none"}, "is not needed beside none_output");
    const auto used = placeholders_in(task_.output);
    if (task_.form->is_length() &&
        std::ranges::count(used, "length") + std::ranges::count(used, "steps") > 0)
      fields_.fail(
          "output",
          "{length} and {steps} are for an answer that is a ladder; here {answer} is that number");
    if (!fields_.has("none")) return;
    if (fields_.node("none")->is_array()) return read_either_none();

    const auto number = fields_.node("none")->value_exact<std::int64_t>();
    notation.none = number ? std::to_string(*number) : single_spaced(printed_text("none"));
    const bool is_of_a_list = notation.none == "[]" || notation.none == Notation::ends_alone;
    if (!task_.is_program() && notation.none != "null" && !is_of_a_list &&
        !parse_number<int>(notation.none))
      fields_.fail("none", R"(a function's none must be a number, "null", "[]" or "[begin, end]")");
  }

  /// For a course that has asked for both in different years.
  void read_either_none() {
    Words either = fields_.texts("none");
    std::ranges::sort(either);
    if (task_.is_program() || either != Words{"[]", std::string(Notation::ends_alone)})
      fields_.fail("none",
                   R"(the only list that none may be is a function's ["[begin, end]", "[]"])");
    task_.notation.none = Notation::ends_alone;
    task_.notation.takes_empty_too = true;
  }

  Fields fields_;
  Task task_;
};

Task parse_task(std::string_view text, const std::string& name) {
  const toml::table table = parse_toml(text, name, "task format", task_version);
  Task task = TaskReader(table, name).read();
  task.text = text;
  return task;
}

}  // namespace

std::string Assignment::signature() const {
  return fmt::format("{}{}{}", entry, rules ? to_string(*rules) : "", task ? task->text : "");
}

std::span<const Task> built_in_tasks() {
  static const std::vector<Task> tasks = [] {
    std::vector<Task> all;
    for (std::string_view names = task_file("names.txt"); !names.empty();) {
      const std::string name(take_field(names));
      all.push_back(parse_task(task_file(name + ".toml"), name));
    }
    return all;
  }();
  return tasks;
}

Task load_task(const std::string& name) {
  const std::string folded = fold(printable(name));
  const bool is_built_in = std::ranges::count(built_in_tasks(), folded, &Task::name) > 0;
  if (!is_built_in &&
      (name.find_first_of("./") != std::string::npos || std::filesystem::exists(name)))
    return parse_task(read_text(name), name);
  return find_named("task", built_in_tasks(), folded);
}

Case simple_case(const Task& task) {
  const std::string_view letters = task.letters.empty() ? small_letters : task.letters;
  Words words{std::string(task.length.nearest_to(3), letters[0])};
  for (std::size_t at = 0; at < words.front().size(); ++at) {
    words.push_back(words.back());
    words.back()[at] = letters[1];
  }
  return make_case(words, {words.front(), words.back()});
}

}  // namespace ladder
