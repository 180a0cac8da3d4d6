// A shell with a git repository.
#pragma once

#include <boost/algorithm/string/replace.hpp>

#include "tests/bench/class_shell.hpp"

namespace ladder {

inline const std::string quickly = " --suite ../suite.toml --cases ../cases.jsonl --json";

/// Its commands run in a repository, `work`, beside a small suite and one case.
class GitShell : public ClassShell {
 public:
  GitShell() {
    put("suite.toml", "series = [{ family = 'chain', count = 200, length = 4 }]");
    put("cases.jsonl", R"({"begin": "hit", "end": "hiz", "words": ["hiz"]})");
    REQUIRE(run("git init -q -b main work").code == 0);
  }

  [[nodiscard]] Ran in_work(const std::string& script) const { return run("cd work && " + script); }

  /// The script's commands all run, and `git` among them needs no settings.
  void must(const std::string& script) const {
    const Ran ran = in_work(
        "set -e; git() { command git -c user.name=test -c user.email=test@example.invalid -c "
        "protocol.file.allow=always \"$@\"; }; " +
        script);
    INFO(script << ran.errors);
    REQUIRE(ran.code == 0);
  }

  void commit(const std::string& subject) const {
    must("git add -A; git commit -q --allow-empty -m " + subject);
  }

  void commit(const std::string& subject, const std::string& name, const std::string& text) const {
    put("work/" + name, text);
    commit(subject);
  }

  /// It does so much more for each word that it expands.
  [[nodiscard]] static std::string cpp_with(const std::string& turns) {
    return boost::replace_first_copy(read_file(test_file("solutions/reported/measured/plain.cpp")),
                                     "    for (char& slot",
                                     "    for (volatile int turn = 0; turn < " + turns +
                                         "; turn = turn + 1) {}\n    for (char& slot");
  }
  [[nodiscard]] std::string python_with(const std::string& turns) const {
    return boost::replace_first_copy(
        right, "            for at",
        "            for _ in range(" + turns + "): pass\n            for at");
  }
};

}  // namespace ladder
