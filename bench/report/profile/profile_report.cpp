#include "bench/report/profile/profile_report.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "bench/analysis/json_parts.hpp"
#include "bench/report/check/check_report.hpp"
#include "bench/report/grade/grade_report.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/layout.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

/// Empty if it cannot be told.
std::string growth_mark(const Fit& fit) {
  if (fit.order == Order::unknown) return {};
  return fit.order == Order::constant ? "flat" : power_text("N", fit.order);
}

std::string growth_clause(const Fit& fit, const Curve& curve) {
  if (curve.fit.order == Order::exponential) return ", and the whole grows exponentially with N";
  if (fit.order == Order::constant) return ", and does not grow with N";
  if (fit.order != Order::unknown) return ", and grows as " + growth_mark(fit);
  const std::string why =
      curve.why_untimed.empty() ? "it has too few samples on a smaller list" : curve.why_untimed;
  return ". Cannot tell how it grows: " + (fit.exponent ? why_no_order(fit) : why);
}

Json line_json(const LineShare& line) {
  return {{"file", line.file},
          {"line", line.line},
          {"text", line.text},
          {"share", line.share},
          {"samples", line.samples},
          {"exponent", value_json(line.growth.exponent)},
          {"interval", interval_json(line.growth.exponent)},
          {"class", to_string(line.growth.order)}};
}

/// Each file's lines as [number, share, growth, text]. A long file's are only those near a sample.
Json listings_json(const Blame& blame) {
  constexpr std::ptrdiff_t short_file = 80;
  constexpr std::size_t near = 3;
  Json listings = Json::array();
  for (const auto& [file, source] : blame.sources) {
    std::map<std::size_t, const LineShare*> shares;
    for (const LineShare& line : blame.lines) {
      if (line.file == file) shares[line.line] = &line;
    }
    const bool is_short = std::ranges::count(source, '\n') <= short_file;
    Json rows = Json::array();
    std::string_view rest = source;
    for (std::size_t number = 1; !rest.empty() && !shares.empty(); ++number) {
      const std::string text =
          printable(boost::replace_all_copy(std::string(take_line(rest)), "\t", "    "), 200);
      const auto next = shares.lower_bound(number - std::min(number, near));
      if (!is_short && (next == shares.end() || next->first > number + near)) continue;
      const LineShare* line = shares.contains(number) ? shares[number] : nullptr;
      rows.push_back({number, line == nullptr ? "" : show_percent(line->share),
                      line == nullptr ? "" : growth_mark(line->growth), text});
    }
    if (!rows.empty()) listings.push_back({{"file", file}, {"rows", rows}});
  }
  return listings;
}

}  // namespace

std::string blame_sentence(const Blame& blame, const Curve& curve) {
  if (blame.lines.empty())
    return fmt::format("Cannot tell which line takes the time: {}.", blame.why_not);
  const LineShare& top = blame.lines.front();
  return fmt::format("Line {}{} takes {} of the time{}.", top.line,
                     blame.sources.size() > 1
                         ? " of " + display_name(std::filesystem::path(top.file).filename())
                         : "",
                     show_percent(top.share), growth_clause(top.growth, curve));
}

std::string blame_text(const Blame& blame, const Curve& curve) {
  return wrapped("  " + blame_sentence(blame, curve), 4) +
         (blame.lines.empty() ? "" : indented(blame.lines.front().text));
}

Json profile_json(const Assessment& assessment) {
  const Marks& marks = assessment.marks;
  const Curve& curve = assessment.in_words;
  const Blame blame = assessment.blame.value_or(Blame{});
  Words notes = marks.overall.notes;
  if (!blame.lines.empty()) {
    std::string whole = "As a whole: " + growth_sentence(curve);
    for (const Curve& gentler : assessment.gentler) whole += "; " + growth_sentence(gentler);
    notes.insert(
        notes.begin(),
        {whole + '.', fmt::format("The shares are of {} on {} words. Time in a library "
                                  "counts for the line that called it. N is the number of words{}.",
                                  show_count(blame.samples, "sample"), show_count(blame.words),
                                  shape_note(", and ", curve.shape))});
  }
  std::string fault;
  if (!assessment.blame || assessment.is_wrong())
    fault = explanation_text(marks.faults.empty() ? marks.overall : marks.faults.front());
  std::string sentence = assessment.blame
                             ? blame_sentence(blame, curve)
                             : fmt::format("{} was not profiled: {}.", marks.overall.name,
                                           result_word(assessment.status()));
  if (assessment.blame && assessment.is_wrong())
    sentence = fmt::format("{} is wrong. {}", marks.overall.name, sentence);
  return {{"name", marks.overall.name},
          {"status", to_string(assessment.status())},
          {"sentence", sentence},
          {"fault", fault},
          {"lines", array_of(blame.lines, line_json)},
          {"samples", blame.samples},
          {"words", blame.words},
          {"growth", curve_json(curve)},
          {"notes", notes},
          {"listings", listings_json(blame)}};
}

std::string profile_text(const Json& profile) {
  std::string text =
      wrapped(profile["sentence"].get<std::string>()) + profile["fault"].get<std::string>();
  for (const Json& listing : profile["listings"]) {
    text += fmt::format("\n time  grows  {}\n", display_name(listing["file"].get<std::string>()));
    for (std::size_t next = 1; const Json& row : listing["rows"]) {
      const std::size_t number = row[0];
      if (std::exchange(next, number + 1) != number) text += "               ...\n";
      const std::string line =
          fmt::format("{:>5}  {:<5} {:>4}  {}", row[1].get<std::string>(),
                      row[2].get<std::string>(), number, row[3].get<std::string>());
      text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
  }
  if (!profile["notes"].empty()) text += '\n';
  for (const Json& note : profile["notes"]) text += wrapped(note.get<std::string>());
  return text;
}

}  // namespace ladder
