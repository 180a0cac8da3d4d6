#include "bench/report/searches.hpp"

#include <fmt/ranges.h>

#include "algorithms/core/alphabet.hpp"
#include "bench/analysis/json_parts.hpp"
#include "bench/report/layout.hpp"
#include "datasets/units.hpp"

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

std::string ending(const Trace& trace) {
  if (trace.meeting)
    return fmt::format(R"({} at "{}".)", trace.sides_met ? "The two sides meet" : "It arrives",
                       *trace.meeting);
  if (trace.steps.empty()) return "It answers without a search.";
  return trace.length == no_ladder ? "It runs out of words." : "";
}

std::string steps_text(const Trace& trace) {
  std::string text = trace.solver + '\n';
  const auto line = [&](const std::string& step, std::string_view label, const std::string& value) {
    text += wrapped(fmt::format("  {:<10}{:<10}{}", step, label, value), 22);
  };
  for (std::size_t number = 1; const SearchStep& step : trace.steps) {
    line(fmt::format("step {}", number++), "frontier",
         some_of(step.expanded, 10) + (step.side == Side::end ? "  (from the end)" : ""));
    line("", "tried", show_count(step.candidates, "candidate"));
    line("", "reached", step.reached.empty() ? "nothing new" : some_of(step.reached, 10));
  }
  return text + wrapped("  " + ending(trace), 2) + '\n';
}

std::vector<Row> side_by_side(const std::vector<Trace>& traces) {
  std::vector<Row> rows{
      {"solver", "answer", "words expanded", "candidates tried", "look-ups", "largest frontier"}};
  for (const Trace& trace : traces) {
    const Work& work = trace.work;
    rows.push_back({trace.solver, count_of(trace.length), count_of(work.expanded),
                    count_of(work.candidates), count_of(work.lookups),
                    count_of(work.largest_frontier)});
  }
  return rows;
}

bool uses_both_ends(const Trace& trace) {
  return std::ranges::count(trace.steps, Side::end, &SearchStep::side) > 0;
}

std::string why_fewer_words(const Trace& fewest, const Trace& most) {
  if (fewest.steps.empty()) return "its prepare has already found the answer";
  if (!uses_both_ends(fewest) || uses_both_ends(most))
    return fmt::format("of its idea ({})", fewest.idea);
  return fewest.length == no_ladder
             ? "it stops as soon as either end runs out of words"
             : "two short searches, one from each end, reach fewer words than one long one";
}

/// Why the search that did least differs from the one that did most.
std::string contrast(const std::vector<Trace>& traces) {
  if (traces.size() < 2) return {};
  const auto [fewest, most] = std::ranges::minmax_element(traces, {}, [](const Trace& trace) {
    return std::pair(trace.work.expanded, trace.work.candidates);
  });
  if (fewest->work.expanded < most->work.expanded) {
    return fmt::format("{} expands {} where {} expands {}, because {}.", fewest->solver,
                       show_count(fewest->work.expanded, "word"), most->solver,
                       count_of(most->work.expanded), why_fewer_words(*fewest, *most));
  }
  if (fewest->work.candidates == most->work.candidates)
    return "The searches do not differ here: they expand as many words, and try as many "
           "candidates.";
  return fmt::format(
      "They expand as many words, but {} tries {} where {} tries {}, because of its idea ({}).",
      fewest->solver, show_count(fewest->work.candidates, "candidate"), most->solver,
      count_of(most->work.candidates), fewest->idea);
}

Json trace_json(const Trace& trace) {
  const auto step_json = [](const SearchStep& step) {
    return Json{{"side", step.side == Side::begin ? "begin" : "end"},
                {"frontier", step.expanded},
                {"candidates", step.candidates},
                {"reached", step.reached}};
  };
  return {{"name", trace.solver},
          {"length", trace.length},
          {"steps", array_of(trace.steps, step_json)},
          {"meeting", or_null(trace.meeting)},
          {"ending", ending(trace)},
          {"ladder", trace.ladder},
          {"expanded", trace.work.expanded},
          {"candidates", trace.work.candidates}};
}

}  // namespace

std::string searches_text(const std::vector<Trace>& traces, const std::string& verdict) {
  std::string text;
  for (const Trace& trace : traces) text += steps_text(trace);
  text += wrapped(verdict, 2) + '\n' + table(side_by_side(traces));
  return traces.size() < 2 ? text : text + '\n' + wrapped(contrast(traces));
}

Json searches_json(const std::vector<Trace>& traces) {
  return {{"solvers", array_of(traces, trace_json)},
          {"table", side_by_side(traces)},
          {"contrast", contrast(traces)}};
}

std::string ladder_text(const Words& ladder, bool colour) {
  Words shown = ladder;
  for (std::size_t i = 1; colour && i < ladder.size(); ++i)
    shown[i] = with_change_marked(ladder[i], ladder[i - 1]);
  return fmt::to_string(fmt::join(shown, " → "));
}

}  // namespace ladder
