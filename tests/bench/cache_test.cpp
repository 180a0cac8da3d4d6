#include "bench/system/cache.hpp"

#include <atomic>

#include "bench/system/parallel.hpp"
#include "tests/bench/shell.hpp"

namespace ladder {
namespace {

struct CountedCache : TemporaryFolder {
  fs::path cache = *this / "ladder";
  std::atomic<int> makings = 0;

  std::optional<CacheEntry> open(const std::string& key) {
    return CacheEntry::open(cache, key, [&](const fs::path& folder) {
      ++makings;
      write_file(folder / "part", std::string(100, 'x'));
    });
  }
};

/// Its commands have a cache of their own, and a few small cases.
struct CachingShell : Shell {
  CachingShell() {
    make_folder(*this / "work");
    copy("solutions/right/level_by_level.cpp", "work/mine.cpp");
  }

  [[nodiscard]] std::string status(const std::string& arguments,
                                   const std::string& variables = "") const {
    const Ran ran = run(fmt::format(
        "cd work && XDG_CACHE_HOME=$PWD/../cache {} ladder check {} --max-words 20 --json",
        variables, arguments));
    INFO(ran.errors);
    return ran.json()["solvers"][0]["status"];
  }

  /// Each precompiled prelude, with its date.
  [[nodiscard]] std::string kept() const {
    return run("ls -l --full-time cache/ladder/*/*.gch").output;
  }
  [[nodiscard]] std::size_t entries() const { return std::ranges::count(kept(), '\n'); }
};

}  // namespace

TEST_CASE("a cache entry is made once, even for runs that ask at the same moment") {
  CountedCache counted;
  std::atomic<int> opened = 0;
  in_parallel(8, 8, [&](std::size_t) { opened += counted.open("one").has_value(); });
  CHECK((opened == 8 && counted.makings == 1));
  CHECK((counted.open("other") && counted.makings == 2));
}

TEST_CASE("a damaged cache entry is made anew") {
  CountedCache counted;
  const fs::path part = counted.cache / "one/part";
  const std::vector<std::function<void()>> harms{
      [] {},
      [&] {
        const auto date = fs::last_write_time(part);
        write_file(part, std::string(100, 'y'));
        fs::last_write_time(part, date);
      },
      [&] { fs::remove(part); },
      [&] { write_file(counted.cache / "one/stranger", ""); },
      [&] { write_file(counted.cache / "one.contents", ""); },
      [&] { fs::remove_all(counted.cache); }};
  for (int harmed = 0; const auto& harm : harms) {
    harm();
    REQUIRE(counted.open("one"));
    CHECK((counted.makings == ++harmed && read_file(part) == std::string(100, 'x')));
  }
}

TEST_CASE("a cache that others may write, or that cannot be made, is not used") {
  CountedCache counted;
  REQUIRE(counted.open("one"));
  fs::permissions(counted.cache, fs::perms::group_write, fs::perm_options::add);
  CHECK(!counted.open("one"));
  counted.cache /= "one/part/below";
  CHECK((!counted.open("one") && counted.makings == 1));

  CHECK(!CacheEntry::open(counted / "new", "half", [](const fs::path& folder) {
    write_file(folder / "part", "");
    throw std::runtime_error("interrupted");
  }));
  CHECK(!fs::exists(counted / "new/half"));
}

TEST_CASE("a full cache loses what was used longest ago, and never what is open") {
  CountedCache counted;
  const auto in_use = counted.open("a");
  for (int hours = 4; const std::string key : {"a", "b", "c", "d"}) {
    counted.open(key);
    fs::last_write_time(counted.cache / (key + ".lock"),
                        fs::file_time_type::clock::now() - std::chrono::hours(hours--));
  }
  counted.open("b");
  trim_cache(counted.cache, 200);
  CHECK(counted.makings == 4);
  for (const std::string key : {"a", "b", "c", "d"})
    CHECK(fs::exists(counted.cache / key) == (key < "c"));
}

TEST_CASE("C++ builds share our parts, and never a user's code", "[bulk][slow]") {
  const CachingShell shell;
  const std::string right = read_file(shell / "work/mine.cpp");
  write_file(shell / "work/mine.cpp",
             "#include \"solution.h\"\nint ladderLength(string a, string b, vector<string>& words) "
             "{ return Solution().ladderLength(a, b, words) * FACTOR; }\n");
  const auto with_factor = [&](const std::string& factor) {
    write_file(shell / "work/solution.h",
               fmt::format("#ifndef FACTOR\n#define FACTOR {}\n#endif\n{}", factor, right));
  };
  with_factor("1");
  CHECK(shell.status("mine.cpp") == "ok");
  const std::string first = shell.kept();
  CHECK(shell.entries() == 2);
  CHECK(shell.run("grep -rl ladderLength cache").output.empty());

  with_factor("2");
  CHECK(shell.status("mine.cpp") == "wrong");
  CHECK(shell.kept() == first);

  CHECK(shell.status("mine.cpp --cxxflags=-DFACTOR=1") == "ok");
  CHECK(shell.entries() == 4);

  // One that says it is the same version, and lays a vector out in another way.
  write_file(shell / "bin/c++",
             fmt::format("#!/bin/sh\nexec {} -D_GLIBCXX_DEBUG -DFACTOR=1 \"$@\"\n",
                         find_program("c++").value_or("").string()));
  fs::permissions(shell / "bin/c++", fs::perms::owner_all);
  CHECK(shell.status("mine.cpp", "PATH=$PWD/../bin:$PATH") == "ok");
  CHECK(std::stoull(shell.run("cat cache/ladder/*/* | wc -c").output) <= most_cached_bytes);
  CHECK(shell.run("ls cache/ladder/*.lock | wc -l").output == "6\n");
}

TEST_CASE("a confined solver cannot change the cache, and no state of it changes a verdict",
          "[bulk][slow]") {
  const CachingShell shell;
  write_file(shell / "work/vandal.cpp",
             read_file(shell / "work/mine.cpp") + fmt::format(R"(
    const int harm = system("cd {}/cache/ladder; echo x > new; for part in */* *.*; do echo x >> $part; touch $part; rm -f $part; done");)",
                                                              shell.path().string()));
  CHECK(shell.status("mine.cpp") == "ok");
  const std::string listing =
      "ls -l --full-time cache/ladder/*/* cache/ladder/*.contents; ls cache/ladder";
  const std::string before = shell.run(listing).output;
  CHECK(shell.status("vandal.cpp") == "ok");
  CHECK(shell.run(listing).output == before);

  REQUIRE(shell.run("truncate -s 1000 cache/ladder/*/*.o").code == 0);
  CHECK(shell.status("mine.cpp") == "ok");
  REQUIRE(shell.run("chmod 777 cache/ladder && truncate -s 1000 cache/ladder/*/*.o").code == 0);
  CHECK(shell.status("mine.cpp") == "ok");
}

TEST_CASE("with no cache a memory error still has its line, and a flag may name a source",
          "[bulk]") {
  const CachingShell shell;
  shell.copy("solutions/reported/used_after_pop.cpp", "work/late.cpp");
  write_file(shell / "extra.cpp", "int extra;\n");
  const Ran ran = shell.run(
      "XDG_CACHE_HOME=$PWD/cache ladder check work/late.cpp --cxxflags=extra.cpp --shrink-seconds "
      "0");
  CHECK_THAT(ran.output, has("late.cpp:10: const int length"));
  CHECK(shell.entries() == 0);
}

TEST_CASE("Java and Go keep our parts too, and build as well without them", "[slow]") {
  const CachingShell shell;
  const std::string name = GENERATE("right/LevelByLevel.java", "prepared/buckets.go");
  const std::string file = fs::path(name).filename();
  fs::remove(shell / "work/mine.cpp");
  shell.copy("solutions/" + name, "work/" + file);
  const std::string listing = "find cache -type f -name '*.contents' -printf '%p %T@\\n'";
  CHECK(shell.status(file) == "ok");
  const std::string first = shell.run(listing).output;
  CHECK(std::ranges::count(first, '\n') == 1);
  CHECK(shell.status(file) == "ok");
  CHECK(shell.run(listing).output == first);
  CHECK(shell.status(file, "XDG_CACHE_HOME=/dev/null/none") == "ok");
}

}  // namespace ladder
