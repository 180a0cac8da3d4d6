#include <fmt/ranges.h>

#include "algorithms/core/alphabet.hpp"
#include "bench/report/layout.hpp"
#include "bench/report/terminal.hpp"
#include "bench/system/units.hpp"

namespace ladder {
namespace {

std::string with_change_marked(const std::string& word, const std::string& before) {
  const std::u32string letters = code_points(word).value_or(U"");
  const std::u32string earlier = code_points(before).value_or(U"");
  const auto changed = std::ranges::mismatch(letters, earlier).in1;
  if (changed == letters.end()) return word;
  return fmt::format("{}\x1b[1;33m{}\x1b[0m{}", to_utf8({letters.begin(), changed}),
                     to_utf8({changed, changed + 1}), to_utf8({changed + 1, letters.end()}));
}

std::string count_of(std::uint64_t count) { return show_count(static_cast<double>(count)); }

}  // namespace

std::string ladder_text(const Words& ladder, bool colour) {
  Words shown = ladder;
  for (std::size_t i = 1; colour && i < ladder.size(); ++i)
    shown[i] = with_change_marked(ladder[i], ladder[i - 1]);
  return fmt::to_string(fmt::join(shown, " → "));
}

std::string trace_text(const Trace& trace, const std::string& begin, const std::string& end) {
  std::string text = trace.solver + '\n';
  const auto line = [&](const std::string& step, std::string_view label, const std::string& value) {
    text += wrapped(fmt::format("  {:<10}{:<10}{}", step, label, value), 22);
  };
  bool from_both_ends = false;
  for (std::size_t number = 1; const SearchStep& step : trace.steps) {
    from_both_ends = from_both_ends || (step.side == Side::end && step.expanded.front() == end &&
                                        trace.meeting != end);
    line(fmt::format("step {}", number++), "frontier",
         some_of(step.expanded, 10) + (step.side == Side::end ? "  (from the end)" : ""));
    line("", "tried", fmt::format("{} candidates", count_of(step.candidates)));
    line("", "reached", step.reached.empty() ? "nothing new" : some_of(step.reached, 10));
  }
  if (trace.steps.empty()) text += "  It answers without a search.\n";
  if (trace.meeting) {
    const bool between = *trace.meeting != end && (from_both_ends || *trace.meeting == begin);
    text += between ? fmt::format("  The two sides meet at {}.\n", *trace.meeting)
                    : fmt::format("  It arrives at {}.\n", *trace.meeting);
  }
  const Work& work = trace.work;
  return text +
         wrapped(fmt::format("  Answer {}: {} words expanded, {} candidates tried, {} look-ups, "
                             "largest frontier {}.",
                             trace.length, count_of(work.expanded), count_of(work.candidates),
                             count_of(work.lookups), count_of(work.largest_frontier)),
                 2);
}

}  // namespace ladder
