// The command line's grammar. CLI11 is slow to compile, so this is the one file that includes it.

#include <charconv>

#include <CLI/CLI.hpp>

#include "algorithms/core/word.hpp"
#include "bench/cli/commands.hpp"
#include "bench/languages/outline.hpp"
#include "bench/results/provenance.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// Decimal digits only: CLI11 alone would read 010 as octal, and -1 as a huge number.
CLI::Validator whole(std::uint64_t least, std::uint64_t most) {
  const auto check = [=](std::string& text) -> std::string {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || *end != '\0' || value < least || value > most) {
      return fmt::format("\"{}\" is not a whole number from {} to {}", printable(text), least,
                         most);
    }
    text = std::to_string(value);
    return {};
  };
  return {check, ""};
}

CLI::Validator any_whole() { return whole(0, std::numeric_limits<std::uint64_t>::max()); }

CLI::Validator real(double least, double most) {
  const auto check = [=](const std::string& text) {
    const double value = std::strtod(text.c_str(), nullptr);
    return value >= least && value <= most
               ? ""
               : fmt::format("\"{}\" is not a number from {} to {}", printable(text), least, most);
  };
  return {check, ""};
}

CLI::Validator identifier() {
  const auto check = [](const std::string& text) {
    const auto is_part = [](char byte) { return is_name_part(byte) || byte == '.' || byte == ':'; };
    return std::ranges::all_of(text, is_part) && is_name_part(text.back())
               ? ""
               : fmt::format("\"{}\" is not a function's name, or CLASS.METHOD", printable(text));
  };
  return {check, ""};
}

CLI::Validator not_empty() {
  return {[](const std::string& text) { return text.empty() ? "the value is empty" : ""; }, ""};
}

/// One command: its options, and the call that runs it.
template <class Command>
class Grammar {
 public:
  Grammar(CLI::App& app, Exit& exit, const std::string& name, const std::string& purpose,
          const std::string& examples)
      : parser_(app.add_subcommand(name, purpose)) {
    parser_->footer("Examples:\n" + examples);
    parser_->add_flag("--json", command_->json, "Write one JSON document to standard output");
    parser_->callback([&exit, command = command_] { exit = run(*command); });
  }

  Command* operator->() const { return command_.get(); }

  CLI::Option* option(const std::string& name, auto& value, const std::string& type,
                      const std::string& help) const {
    return parser_->add_option(name, value, help)->type_name(type)->check(not_empty());
  }

  void parsed(const std::string& name, const std::string& type, const std::string& help,
              const std::function<void(const std::string&)>& parse) const {
    parser_->add_option_function(name, parse, help)->type_name(type)->check(not_empty());
  }

  CLI::Option* flag(const std::string& name, bool& value, const std::string& help) const {
    return parser_->add_flag(name, value, help);
  }

  CLI::Option* words(WordsArguments& words) const {
    CLI::Option* file =
        option("--words", words.file, "FILE", "A word list, or - for standard input [built in]");
    option("--format", words.options.format, "NAME",
           "The list's format: text, json, csv, tsv, source, dic or dat [by extension]")
        ->needs(file);
    option("--column", words.options.column, "NAME", "The words' column, by name or number")
        ->needs(file);
    option("--encoding", words.options.encoding, "NAME",
           "The list's encoding, such as latin1 or utf-16le [UTF-8]")
        ->needs(file);
    option("--language", words.options.language, "CODE",
           "Whose rules turn capitals into small letters, such as tr [inferred]")
        ->needs(file);
    return file;
  }

  void pair(bool required = true) const {
    option("BEGIN", command_->pair.begin, "", "The first word")->required(required);
    option("END", command_->pair.end, "", "The last word")->required(required);
    option("--rules", command_->pair.rules, "RULES",
           "Whether END must be listed: listed or free [listed]");
    words(command_->pair.words);
  }

  void conditions(SolverArguments& given) const {
    option("--time-limit", given.time_limit, "SECONDS",
           "The longest that one prepare or query may take [the task's, or the suite's]")
        ->check(real(0.001, 1e6));
    option("--memory-limit", given.memory_limit_mib, "MIB",
           "The most memory that one solver may use")
        ->transform(whole(1, 1U << 30U));
    Assignment& assignment = given.search.assignment;
    parsed("--task", "TASK",
           "The exercise being solved: a name in 'ladder list', or a TOML file [inferred]",
           [&](const std::string& name) {
             assignment.task = std::make_shared<Task>(load_task(name));
           });
    parsed(
        "--rules", "RULES",
        "Which ladders count: listed, free, ends-listed or edits [the task's, or the solver's own]",
        [&](const std::string& name) { assignment.rules = parse_rule_set(name); });
    option("--entry", assignment.entry, "NAME", "The function to call in your files [the task's]")
        ->check(identifier());
    option("--cxxflags", given.search.variant.flags, "FLAGS",
           "More compiler flags for your C++ solvers, as in --cxxflags=-march=native");
    option("--cxx", given.search.variant.compiler, "COMPILER",
           "The compiler for your C++ solvers [c++]");
    flag("--trust", given.search.is_trusted,
         "Run your solvers unconfined, with your files and network");
    flag("--one", given.search.is_one, "Each folder is one submission");
    flag("--class", given.search.is_class, "Each folder has a submission for each student")
        ->excludes("--one");
    option("--student", given.search.students, "NAME",
           "Take only this student of a class; may be repeated")
        ->allow_extra_args(false);
  }

  void vary(Variations& variations) const {
    const auto add_each = [&variations](const Words& typed) {
      for (const std::string& one : typed) add_variation(variations, one);
    };
    parser_
        ->add_option_function<Words>("--vary", add_each,
                                     "Run your solvers at each value, which is their variable "
                                     "NAME, and {NAME} in --cxxflags and --cxx; may be repeated")
        ->type_name("NAME=A,B")
        ->allow_extra_args(false);
  }

  void workloads(const std::string& otherwise) const {
    WorkloadArguments& given = command_->workloads;
    CLI::Option* suite = option("--suite", given.suite, "SUITE",
                                "default, study, growth, full or a TOML file " + otherwise);
    words(given.words)->excludes(suite);
    length(given.length, "Time the words of this length, in place of a suite")->excludes(suite);
    option("--queries", given.queries, "FILE",
           "The pairs to time, as BEGIN END on each line [drawn at random]")
        ->excludes(suite);
    option("--threads", given.threads, "T", "The cores that a solver may use [1]")
        ->transform(whole(1, 256));
  }

  void tables() const {
    flag("--tables", command_->tables, "Print the whole report, and not only its summary");
  }

  void checking(const std::string& program) const {
    CheckArguments& given = command_->check;
    given.program = program;
    option("--cases", given.cases, "FILE", "Check only the cases in this file");
    conditions(given.conditions);
    option("--save", given.save, "DIR", "Where failing cases go [ladder-failures]");
  }

  void shape() const {
    AskedShape& asked = command_->check.shape;
    option("--seed", asked.seed, "S", "Another seed gives other cases [1]")->transform(any_whole());
    option("--max-length", asked.max_length, "L", "The longest word [the task's, or 10]")
        ->transform(whole(1, max_word_length));
    option("--max-words", asked.max_words, "N", "The longest list [the task's, or 5000]")
        ->transform(whole(1, 1'000'000));
    option("--alphabet", asked.alphabet, "A", "How many different letters there are [26]")
        ->transform(whole(2, max_alphabet_size));
  }

  void verdicts(const std::string& usual_thresholds) const {
    option("--threshold", command_->threshold, "RATIO",
           "Fail if new ÷ old is above this " + usual_thresholds)
        ->check(real(1, 1000));
    option("--markdown", command_->markdown, "FILE", "Also write a summary for a pull request");
    option("--junit", command_->junit, "FILE", "Also write the verdicts as JUnit XML");
  }

  void measuring_pairs(const std::string& program) const {
    option("--by", command_->by, "MEASURE",
           "What to compare: time, or instructions counted by Valgrind [time]")
        ->check(CLI::IsMember({"time", "instructions"}).description(""));
    option("--budget", command_->budget, "SECONDS",
           "The longest to spend on each word list [12; for Java, 30]")
        ->check(real(0.001, 1e6));
    workloads("[built-in words of 5 letters]");
    checking(program);
  }

  [[nodiscard]] CLI::App& parser() const { return *parser_; }

  CLI::Option* length(auto& value, const std::string& help) const {
    return option("--length", value, "L", help)->transform(whole(1, max_word_length));
  }

 private:
  std::shared_ptr<Command> command_ = std::make_shared<Command>();
  CLI::App* parser_;
};

/// The help lists each command under the job that it is for, in the order in which they are added.
void add_job(CLI::App& app, const std::string& job, const std::function<void()>& add_commands) {
  const std::size_t earlier = app.get_subcommands({}).size();
  add_commands();
  const std::vector<CLI::App*> commands = app.get_subcommands({});
  for (CLI::App* command : std::span(commands).subspan(earlier)) command->group(job);
}

void add_word_commands(CLI::App& app, Exit& exit) {
  const Grammar<SolveCommand> solve(
      app, exit, "solve", "Find a shortest ladder, or all of them",
      "  ladder solve cold warm\n  ladder solve cold warm --all --limit 3\n  ladder solve hit cog "
      "--words list.txt --rules free\n  ladder solve --queries pairs.txt");
  solve.pair(/*required=*/false);
  solve.option("--solver", solve->solver, "NAME", "Also have this solver find the length");
  solve.flag("--all", solve->all, "Count the shortest ladders, and list the first of them");
  solve.option("--limit", solve->limit, "K", "How many --all lists [10]")->transform(any_whole());
  solve
      .option("--queries", solve->queries, "FILE",
              "Answer BEGIN END from each line; - for standard input")
      ->excludes("BEGIN", "--solver", "--all", "--limit");

  const Grammar<StatsCommand> stats(
      app, exit, "stats", "Describe how the words of a list join up",
      "  ladder stats --length 5\n  ladder stats --words table.csv --column lemma");
  stats.words(stats->words);
  stats.length(stats->length, "Only the words of this length");

  const Grammar<WordsCommand> words(app, exit, "words",
                                    "Print a word list as Ladder reads it, one word on each line",
                                    "  ladder words --words de_DE.dic > clean.txt");
  words.words(words->words);

  const Grammar<GenerateCommand> generate(
      app, exit, "generate", "Print a made-up word list of a chosen shape",
      "  ladder generate chain --count 1000 --length 8\n  ladder generate random --count 5000 "
      "--length 8 --alphabet 4 --seed 7");
  generate.option("FAMILY", generate->recipe.family, "", "One of those in 'ladder list'")
      ->required();
  generate.option("--count", generate->recipe.count, "N", "How many words")
      ->required()
      ->transform(any_whole());
  generate.length(generate->recipe.length, "Letters in a word")->required();
  generate
      .option("--alphabet", generate->recipe.alphabet, "A",
              "How many different letters there are [26]")
      ->transform(whole(1, max_alphabet_size));
  generate.option("--seed", generate->recipe.seed, "S", "The same seed gives the same words [1]")
      ->transform(any_whole());
  generate.flag("--case", generate->as_a_case,
                "Write one case for --cases, between the family's own ends");

  const Grammar<ListCommand> list(app, exit, "list",
                                  "List the solvers, generator families, tasks and suites",
                                  "  ladder list\n  ladder list --suite default > mine.toml\n  "
                                  "ladder list --task stdin > homework.toml");
  list.option("--suite", list->suite, "NAME", "Print this built-in suite, to copy and edit");
  list.option("--task", list->task, "NAME", "Print this built-in task, to copy and edit")
      ->excludes("--suite");
}

void add_explain(CLI::App& app, Exit& exit) {
  const Grammar<ExplainCommand> explain(app, exit, "explain", "Show a search step by step",
                                        "  ladder explain hit cog\n  ladder explain flour bread "
                                        "--solver level-count --solver a-star --html search.html");
  explain.pair();
  explain
      .option("--solver", explain->solvers, "NAME",
              "Whose search to show; may be repeated [level-count, bidirectional]")
      ->allow_extra_args(false);
  explain.option("--html", explain->html, "FILE", "Also draw the searches on the word graph");
}

void add_check(CLI::App& app, Exit& exit, const std::string& program) {
  const Grammar<CheckCommand> check(app, exit, "check",
                                    "Find a solver's wrong answers, crashes and timeouts",
                                    "  ladder check\n  ladder check my_solution.py\n  ladder check "
                                    "solutions/ --task leetcode-127 --junit check.xml");
  check.option("SOLVER", check->solvers, "",
               "Names, source files, executables, folders or zips [all of ours]");
  check.checking(program);
  check.vary(check->check.conditions.search.variations);
  check.shape();
  check
      .option("--shrink-seconds", check->check.shrink_seconds, "SECONDS",
              "The longest to spend on making a failing case smaller [10]")
      ->check(real(0, 1e6));
  check.option("--export", check->export_folder, "DIR",
               "Write the cases and their answers; with no SOLVER, do only that");
  check.option("--junit", check->junit, "FILE", "Also write the results as JUnit XML");
}

void add_tests(CLI::App& app, Exit& exit) {
  const Grammar<TestsCommand> tests(app, exit, "tests",
                                    "Write a few dozen strong tests, for use in another judge",
                                    "  ladder tests --task uva-429 --out kit\n  ladder tests "
                                    "right.py wrong.py slow.py --task homework.toml --out kit");
  tests.option("SOLVER", tests->solvers, "",
               "Solutions, right or wrong; each faulty one gets a test that catches it");
  tests.option("--out", tests->out, "DIR", "Where the tests go")->required();
  tests.conditions(tests->check.conditions);
  tests.shape();
}

void add_grade(CLI::App& app, Exit& exit) {
  const Grammar<GradeCommand> grade(
      app, exit, "grade", "Check, time and find the growth of one solution or a whole class",
      "  ladder grade my_solution.py\n  ladder grade submissions/ --rules listed --out marks");
  grade.option("PATH", grade->solvers, "", "Source files, executables, folders or zips")
      ->required();
  grade.option(
      "--out", grade->out, "DIR",
      "Keep the marks here, with a page, a CSV file and feedback; a later run adds to them");
  grade.flag("--again", grade->again, "Also grade what has not changed since its mark in --out");
  grade
      .option("--budget", grade->budget, "SECONDS",
              "The longest to spend on each submission's growth [25]")
      ->check(real(0.001, 1e6));
  grade.conditions(grade->check.conditions);
}

void add_profile(CLI::App& app, Exit& exit) {
  const Grammar<ProfileCommand> profile(
      app, exit, "profile", "Show which lines of a solution take its time, and how each grows",
      "  ladder profile my_solution.py\n  ladder profile Solution.java --words list.txt --html "
      "profile.html");
  profile.option("FILE", profile->solver, "", "A source file, or a submission's folder")
      ->required();
  profile.words(profile->words)
      ->description("A word list [the shape of list on which it is worst]");
  profile.length(profile->length, "Use the words of this length");
  profile
      .option("--budget", profile->budget, "SECONDS",
              "The longest to spend on its growth; more also gives more samples [12]")
      ->check(real(0.001, 1e6));
  profile.option("--html", profile->html, "FILE", "Also write a page");
  profile.conditions(profile->check.conditions);
}

void add_benchmark_commands(CLI::App& app, Exit& exit, const std::string& program) {
  const Grammar<BenchCommand> bench(
      app, exit, "bench", "Time solvers side by side, and write a report",
      "  ladder bench --out results/first\n  ladder bench --suite study --solver my_solution.py\n"
      "  ladder bench --length 5 --solver my_solution.py --solver packed --out results/mine");
  bench->program = program;
  bench.workloads("[default]");
  bench.option("--solver", bench->solvers, "SOLVER",
               "One of ours by name, or your file or folder; may be repeated [the suite's]");
  bench.option("--series", bench->series, "NAME",
               "Run only this series of the suite; may be repeated");
  bench.option("--shard", bench->shard, "I/N",
               "Split the suite into N parts, and run only part I, counting from 0");
  bench
      .option("--rounds", bench->rounds, "R",
              "How many times each solver is timed; an interval needs at least 4")
      ->transform(whole(1, 1000));
  bench.conditions(bench->conditions);
  bench.vary(bench->conditions.search.variations);
  bench.flag("--instructions", bench->instructions,
             "Also count instructions, cache misses and mispredicted branches, under Valgrind");
  bench.tables();
  bench.flag("--pending", bench->pending, "Measure nothing; print how many series are unfinished");
  bench.option("--out", bench->out, "DIR",
               "The results folder, to start or resume [under results/]");

  const Grammar<ReportCommand> report(
      app, exit, "report", "Write the report again from stored results",
      "  ladder report results/first\n  ladder report sweep/shard-* --out sweep");
  report.option("DIR", report->folders, "", "Results folders")->required();
  report.option("--out", report->out, "DIR", "Where the report goes [the first DIR]");
  report.option("--figures", report->figures, "DIR",
                "Also write the handout's charts as SVG, or with --tables all; needs Node.js");
  report.tables();
}

void add_compare(CLI::App& app, Exit& exit, const std::string& program) {
  const Grammar<CompareCommand> compare(
      app, exit, "compare", "Find whether a change made a solver wrong, slower or larger",
      "  ladder compare HEAD~1:solver.cpp solver.cpp --by instructions\n  ladder compare "
      "old/ladder build/ladder --solver indexed\n"
      "  ladder compare results/before results/after --markdown summary.md");
  compare
      .option("OLD", compare->old_side, "",
              "A solver, REVISION:PATH, a build of ladder, or a results folder")
      ->required();
  compare.option("NEW", compare->new_side, "", "Another of the same kind")->required();
  compare.verdicts("[1.05; by instructions, 1.01; for results, 1.2]");

  const std::size_t for_both = compare.parser().get_options().size();
  compare
      .option("--solver", compare->solvers, "NAME", "Which solver of two builds; may be repeated")
      ->allow_extra_args(false);
  compare.measuring_pairs(program);
  const std::vector<CLI::Option*> options = compare.parser().get_options();
  for (CLI::Option* option : std::span(options).subspan(for_both)) {
    option->group("Options for two solvers")
        ->each([&given = compare->option_for_solvers, option](const std::string&) {
          given = option->get_name();
        });
  }
}

void add_history(CLI::App& app, Exit& exit, const std::string& program) {
  const Grammar<HistoryCommand> history(
      app, exit, "history", "Find the commits that made a solver wrong, slower or larger",
      "  ladder history solver.cpp --by instructions\n  ladder history solver.py v1.0..HEAD");
  history.option("PATH", history->path, "", "A solver's file or folder, in a git repository")
      ->required();
  history.option("RANGE", history->range, "",
                 "Of commits, as git writes it [HEAD, with all before it]");
  history.option("--out", history->out, "DIR",
                 "For the page, and what is kept for the next run [.git/ladder]");
  history.verdicts("[1.05; by instructions, 1.01]");
  history.measuring_pairs(program);
}

}  // namespace

Exit run_command_line(int count, char** arguments) {
  CLI::App app("Cross-checks, benchmarks and explains Word Ladder solvers.", "ladder");
  app.set_version_flag("--version", fmt::format("ladder {}", release()));
  app.footer(
      "Examples:\n  ladder solve cold warm\n  ladder check my_solution.py\n"
      "  ladder bench --length 5 --solver my_solution.py --solver level-count\n\n"
      "'ladder COMMAND --help' lists a command's options, with their defaults in brackets.\n"
      "Exit codes: 0 all is well, 1 a fault was found, 2 bad input, 3 cannot tell.");
  app.require_subcommand(0, 1);
  Exit exit = Exit::bad_input;
  const std::string program = arguments[0];
  add_job(app, "Run a benchmark", [&] { add_benchmark_commands(app, exit, program); });
  add_job(app, "Test a solver", [&] {
    add_check(app, exit, program);
    add_compare(app, exit, program);
    add_history(app, exit, program);
    add_tests(app, exit);
  });
  add_job(app, "Study its complexity", [&] {
    add_profile(app, exit);
    add_grade(app, exit);
    add_explain(app, exit);
  });
  add_job(app, "Work with words", [&] { add_word_commands(app, exit); });

  std::vector<std::string_view> names;
  bool is_known = count == 1 || arguments[1][0] == '-';
  for (const CLI::App* command : std::as_const(app).get_subcommands({})) {
    is_known = is_known || command->get_name() == arguments[1];
    names.emplace_back(command->get_name());
  }
  if (!is_known) {
    unknown_name("command", printable(arguments[1]), names);
  }
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::fine;
  } catch (const CLI::ParseError& error) {
    const std::string command =
        app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
    throw InputError("{} (see 'ladder {}--help')", error.what(), command);
  }
  if (app.get_subcommands().empty()) fmt::print(stderr, "{}", app.help());
  return exit;
}

}  // namespace ladder
