// The file is read a piece at a time. Each piece is cut into shares that all cores parse and
// answer, and the answers are written in order before the next piece is read.

#include <fmt/ranges.h>

#include "algorithms/core/resources.hpp"
#include "algorithms/tuned/parallel.hpp"
#include "bench/cli/console.hpp"
#include "bench/cli/inputs.hpp"
#include "datasets/input_error.hpp"
#include "datasets/query_file.hpp"

namespace ladder {
namespace {

struct Share {
  std::string answers;
  std::string error;  ///< From a bad line, after which nothing was answered.
};

// Words have only letters, so nothing needs escaping.
void append_answer(std::string& text, const Query& query, const Words& ladder, bool json) {
  const auto append = [&](const auto&... parts) { (text.append(parts), ...); };
  const std::string length = std::to_string(ladder.size());
  if (json) {
    append(",\n{\"begin\":\"", query.begin, R"(","end":")", query.end, R"(","length":)", length,
           R"(,"ladder":[)");
    for (const std::string& word : ladder)
      append(&word == ladder.data() ? "\"" : ",\"", word, "\"");
    append("]}");
  } else {
    append(query.begin, "\t", query.end, "\t", length, "\t");
    for (const std::string& word : ladder) append(&word == ladder.data() ? "" : " ", word);
    append("\n");
  }
}

/// Standard output, which for JSON is a whole document however the run ends.
class Output {
 public:
  explicit Output(bool json) : json_(json), at_start_(json) {
    if (json_) std::ignore = std::fputs("{\"answers\":[", stdout);
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() {
    if (json_) std::ignore = std::fputs("]}\n", stdout);
  }

  void write(std::string_view answers) {
    if (!answers.empty() && std::exchange(at_start_, false))
      answers.remove_prefix(1);  // The comma.
    fmt::print("{}", answers);
  }

 private:
  bool json_;
  bool at_start_;
};

}  // namespace

Exit solve_queries(const SolveCommand& command) {
  if (command.queries == "-" && command.pair.words.file == "-")
    throw InputError("--words and --queries cannot both be standard input");
  const Rules rules = parse_rules(command.pair.rules);
  QueryFile file(command.queries);
  const WordList list = load_words(command.pair.words);
  const Finder finder = list.finder();
  const unsigned cores = usable_cores();
  constexpr std::size_t share_size = 128;  // Worth a thread's while, and small enough to even out.
  Output output(command.json);
  for (auto lines = file.next_lines(); !lines.empty(); lines = file.next_lines()) {
    std::ranges::for_each(file.take_notes(), note);
    std::vector<Share> shares((lines.size() + share_size - 1) / share_size);
    for_each_in_parallel(
        shares.size(), std::min<std::size_t>(cores, shares.size()), [&](std::size_t at) {
          const std::size_t first = at * share_size;
          Share share;
          try {
            for (const QueryFile::Line& line :
                 lines.subspan(first, std::min(share_size, lines.size() - first))) {
              const Query query = file.parse(line, list.language);
              append_answer(share.answers, query, finder.ladder(query.begin, query.end, rules),
                            command.json);
            }
          } catch (const InputError& error) {
            share.error = error.what();
          }
          shares[at] = std::move(share);
        });
    for (const Share& share : shares) {
      output.write(share.answers);
      if (!share.error.empty()) throw InputError("{}", share.error);
    }
    std::ignore = std::fflush(stdout);
  }
  return Exit::fine;
}

}  // namespace ladder
