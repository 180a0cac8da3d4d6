// The program as users run it.

#include <thread>

#include <pugixml.hpp>

#include "tests/bench/shell.hpp"

namespace ladder {

TEST_CASE("solve prints the ladder, or why there is none") {
  const Shell shell;
  const auto solve = [&](const std::string& arguments) {
    return shell.run("echo hot dot dog lot log cog sea sex | ladder solve --words - " + arguments);
  };
  CHECK(solve("HIT cog").output == "hit → hot → dot → dog → cog\n5 words\n");
  CHECK(
      solve("hit cog --all --limit 1 --json").json() ==
      Json::parse(
          R"({"length": 5, "ladder": ["hit", "hot", "dot", "dog", "cog"], "count": "2", "ladders": [["hit", "hot", "dot", "dog", "cog"]]})"));
  CHECK(solve("hit fog").code == 1);
  CHECK_THAT(solve("hit fog").output, has("--rules free"));
  CHECK(solve("hit fog --rules free").code == 0);
  CHECK_THAT(solve("hit cogs").output, has("different lengths"));
  CHECK_THAT(solve("hot sea").output, has("6 listed words with \"hot\", and 2 with \"sea\""));
}

TEST_CASE("list names every solver, family and suite, with its idea") {
  const Shell shell;
  const Ran listed = shell.run("ladder list");
  REQUIRE(listed.code == 0);
  const Json all = shell.run("ladder list --json").json();
  for (const char* group : {"solvers", "families"}) {
    for (const Json& entry : all[group])
      CHECK_THAT(listed.output, has(entry["name"]) && has(entry["idea"]));
  }
  CHECK_THAT(listed.output, has("bidirectional-graph") && has("barbell") && has("growth"));
}

TEST_CASE("setup names the releases that work, and installs nothing on an older one") {
  const Shell shell;
  write_file(shell / "dpkg-query", "#!/bin/sh\nexit 1\n");
  write_file(shell / "apt-get", "#!/bin/sh\ntouch tried\n");
  write_file(shell / "os-release",
             "VERSION_ID=\"22.04\"\nID=ubuntu\nID_LIKE=debian\nVERSION_CODENAME=jammy\n");
  const Ran ran =
      shell.run("chmod +x dpkg-query apt-get && PATH=$PWD:$PATH OS_RELEASE=os-release " +
                shell_quoted(test_file("../scripts/setup").string()));
  CHECK(ran.code == 2);
  CHECK_THAT(ran.errors, has("Debian 12 or Ubuntu 24.04") && has("ubuntu 22.04"));
  CHECK_FALSE(fs::exists(shell / "tried"));
}

TEST_CASE("bad input exits 2 and names its cause") {
  const Shell shell;
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"solve hit cog --solver bidirectonal", "did you mean \"bidirectional\""},
           {"slove hit cog", "did you mean \"solve\""},
           {"solve h1t cog", "is not a word"},
           {"solve hit", "END is required"},
           {"stats --words missing.txt", "missing.txt: No such file"},
           {"generate cube --count -1 --length 2", "--count"},
           {"generate cube --count 700 --length 2", "only 676"},
           {"check missing.py", "no such file"},
           {"bench --shard 3/3", "I/N"},
           {"bench --length 30", "no words of length 30"},
           {"report missing", "missing/samples.jsonl"},
           {"list > /dev/full", "No space left"}}) {
    const Ran ran = shell.run("ladder " + arguments);
    CHECK(ran.code == 2);
    CHECK_THAT(ran.errors, has(cause));
  }
}

TEST_CASE("a counterexample replays, and its file's name stays text everywhere") {
  const Shell shell;
  const std::string name = "=a'b\"$(touch pwned)<&>.py";
  write_file(shell / name,
             "def ladderLength(begin, end, words):\n    return 2 if end in words else 0\n");
  const Ran checked =
      shell.run("ladder check --json --junit check.xml --max-words 50 " + shell_quoted(name));
  const Json row = checked.json()["solvers"][0];
  CHECK(checked.code == 1);
  CHECK(row["name"] == name);
  CHECK(row["counterexample"]["got"] == 2);
  CHECK(row["counterexample"]["length"] == 0);
  const Ran replayed = shell.run(row["replay"]);
  CHECK(replayed.code == 1);
  CHECK_THAT(replayed.output, has("answered  2"));
  CHECK_FALSE(fs::exists(shell / "pwned"));

  pugi::xml_document junit;
  REQUIRE(junit.load_file((shell / "check.xml").c_str()));
  CHECK(junit.select_node("//testcase[failure]/@name").attribute().value() == name);

  const Ran benched =
      shell.run("ladder bench --length 3 --rounds 1 --out run --solver " + shell_quoted(name));
  CHECK(benched.code == 1);
  CHECK_THAT(read_file(shell / "run/cells.csv"), has("\n\"'=a'b\"\"$(touch pwned)<&>.py\","));
  CHECK_THAT(read_file(shell / "run/report.html"), has("\\u003c&>.py") && !has("<&>.py"));
}

TEST_CASE("a missing interpreter is named") {
  const Shell shell;
  shell.copy("solutions/right/level_by_level.py", "mine.py");
  const Ran ran =
      shell.run(fmt::format("PATH=/nowhere {} check mine.py", shell_quoted(LADDER_PROGRAM)));
  CHECK(ran.code == 3);
  CHECK_THAT(ran.output, has("python3 is not installed"));
}

TEST_CASE(
    "a user's solver is timed one-shot beside ours, and running out of memory is no finding") {
  const Shell shell;
  shell.copy("solutions/right/level_by_level.py", "mine.py");
  write_file(shell / "queries", "black white\n");
  const Ran ran = shell.run(
      "ladder bench --queries queries --solver mine.py --solver packed --solver adjacency-matrix "
      "--rounds 1 --memory-limit 100 --out a --json");
  const Json cells = ran.json()["cells"];
  CHECK(cells[0]["one_shot"] == true);
  CHECK(cells[0]["prepare_ns"] == 0);
  CHECK(cells[0]["query_ns"] > 0);
  CHECK(cells[0]["bytes"].is_null());
  CHECK(cells[0]["peak_bytes"] > 100'000);  // A set of the 4,667 words.
  CHECK(cells[1]["mean_ladder"] == 9);
  const Ran cramped = shell.run(
      "ladder bench --length 5 --solver adjacency-matrix --memory-limit 1 --out b --json");
  CHECK(cramped.code == 0);
  CHECK(cramped.json()["cells"][0]["status"] == "memory");
  CHECK(cramped.json()["cells"][0]["query_ns"].is_null());
}

TEST_CASE("a killed run resumes, and its report fits the terminal and exports") {
  const Shell shell;
  write_file(shell / "quick.toml", quick_suite);
  const std::string bench = "ladder bench --suite quick.toml --out run";
  {
    const Process killed(shell.command("exec " + bench), 4096 * mebibyte);
    const auto has_begun = [&] {
      return fs::exists(shell / "run/samples.jsonl") &&
             fs::file_size(shell / "run/samples.jsonl") > 4000;
    };
    for (int tries = 0; !has_begun() && tries < 60'000; ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  const Ran resumed = shell.run(bench);
  CHECK_THAT(resumed.errors, has("Resuming"));
  CHECK_THAT(resumed.output, has("Every answer agreed") && has("Report: run/report.html"));
  for_each_line(resumed.output, [](std::string_view line, std::size_t) {
    CHECK(count_letters(line) <= terminal_width);
  });
  const Json report = shell.run("ladder report run --json").json();
  CHECK(report["cells"].size() == 8);
  for (const Json& cell : report["cells"]) CHECK(cell["rounds"] == 6);
  CHECK(Json::parse(read_file(shell / "run/benchmark.json"))["benchmarks"].size() ==
        8UL * 2 * (6 + 4));
}

TEST_CASE("a full disk is an error that loses no earlier sample") {
  const Shell shell;
  write_file(shell / "quick.toml", quick_suite);
  const std::string bench = "ladder bench --suite quick.toml --out run --json";
  const Ran full = shell.run("ulimit -f 8 && " + bench);
  CHECK(full.code == 2);
  CHECK_THAT(full.errors, has("cannot write run/samples.jsonl"));
  const std::string before = read_file(shell / "run/samples.jsonl");
  CHECK_THAT(shell.run("ladder report run").output, has("The run is unfinished. "));
  CHECK(shell.run(bench).json()["unfinished_cells"] == 0);
  CHECK(read_file(shell / "run/samples.jsonl").starts_with(before.substr(0, before.rfind('\n'))));
  CHECK_THAT(shell.run("ladder bench --suite quick.toml --out quick.toml/run").errors,
             has("cannot make the folder"));
}

TEST_CASE("stored results of each version give the figures that their release reported") {
  const Shell shell;
  for (const std::string version : {"v1", "v2", "v3"}) {
    shell.copy("samples/" + version, version);
    const Json report = shell.run("ladder report --json " + version + "/results").json();
    CHECK(report["unfinished_cells"] == 0);
    std::size_t cells = 0;
    for_each_line(read_file(shell / version / "cells.jsonl"), [&](std::string_view line, auto) {
      const Json cell = Json::parse(line).flatten();
      const Json now = report["cells"][cells++].flatten();
      for (const auto& [field, value] : cell.items()) {
        // The intervals of version 2 took no account of correlated rounds.
        if (version == "v2" && field.find("_interval") != std::string::npos) continue;
        INFO(version << field);
        CHECK((value.is_number() ? now[field].template get<double>() ==
                                       Approx(value.template get<double>()).epsilon(1e-12)
                                 : now[field] == value));
      }
    });
    CHECK(report["cells"].size() == cells);
  }
}

TEST_CASE("a stored solver keeps the group that it had") {
  const Shell shell;
  shell.copy("samples/v3/results", "run");
  const Json report =
      shell.run("sed -i 's/packed/retired/g' run/samples.jsonl && ladder report run --json").json();
  CHECK((report["solvers"][1]["name"] == "retired" && report["solvers"][1]["group"] == "Tuned"));
}

TEST_CASE("the worker, run by hand, is a Google Benchmark program") {
  const Json runs = Shell()
                        .run(
                            "ladder-worker --benchmark_filter=^packed/ --benchmark_min_time=0.001 "
                            "--benchmark_format=json")
                        .json()["benchmarks"];
  REQUIRE(runs.size() == 3UL * (5 + 2));  // Each phase has five sizes, a fit and its error.
  CHECK((runs[0]["name"] == "packed/prepare/256" && runs[0]["lookups"] == 256));
  CHECK(runs[5]["name"] == "packed/prepare_BigO");
}

TEST_CASE("the other stored samples open, and a newer version is refused by name") {
  const Shell shell;
  shell.copy("samples/v1", "v1");
  const Json again = shell.run("ladder bench --suite v1/suite.toml --out again --json").json();
  CHECK(again["cells"].size() == 9);
  const Ran compared = shell.run("ladder compare v1/results again --json");
  CHECK(compared.code == 3);
  CHECK((compared.json()["compared"] == 9 && compared.json()["cells"].empty()));
  CHECK_THAT(compared.errors, has("Dictionary off the clock") && has("not compared"));
  const Json checked =
      shell.run("ladder check packed --cases v1/cases.jsonl --json").json()["solvers"][0];
  CHECK((checked["status"] == "ok" && checked["cases"] == 3));
  CHECK_THAT(shell
                 .run("sed -i '1s/\"version\":3}$/\"version\":4}/' again/samples.jsonl && ladder "
                      "report again")
                 .errors,
             has("results format version 4"));
}

TEST_CASE("the table of a suite's first series is shown before the others are run") {
  const Shell shell;
  write_file(shell / "two.toml",
             "rounds = 1\nseconds = 0.001\nqueries = 7\nsolvers = ['packed', 'indexed']\n"
             "series = [{ family = 'chain', count = 30, length = 4 }, { family = 'cube', count = "
             "27, length = 3 }]");
  const Ran ran = shell.run("ladder bench --suite two.toml --json");
  const std::size_t table = ran.errors.find("one-shot");
  CHECK(table < ran.errors.find("[2/2]"));
  CHECK_THAT(ran.errors.substr(table), has("packed") && has("indexed"));
  CHECK(ran.json().contains("series"));
  CHECK_THAT(shell.run("ladder bench --suite two.toml --series chain").errors,
             !has("series follow"));
}

}  // namespace ladder
