#include "bench/report/profile/profile_report.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/curve_text.hpp"

namespace ladder {
namespace {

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

/// A long file has only the lines that are near one with samples.
Listing listing_of(const std::string& file, std::string_view source, const Blame& blame) {
  constexpr std::ptrdiff_t lines_of_a_short_file = 80;  // About two screenfuls.
  constexpr std::size_t lines_of_context = 3;           // As in a diff.
  std::map<std::size_t, const LineShare*> sampled;
  for (const LineShare& line : blame.lines) {
    if (line.file == file) sampled[line.line] = &line;
  }
  const bool is_short = std::ranges::count(source, '\n') <= lines_of_a_short_file;
  Listing listing{file};
  for (std::size_t number = 1; !source.empty() && !sampled.empty(); ++number) {
    const std::string text = boost::replace_all_copy(std::string(take_line(source)), "\t", "    ");
    const auto nearest = sampled.lower_bound(number - std::min(number, lines_of_context));
    const bool is_near = nearest != sampled.end() && nearest->first <= number + lines_of_context;
    if (!is_short && !is_near) continue;
    Listing::Line line{number, printable(text, 200)};
    if (const auto found = sampled.find(number); found != sampled.end()) {
      line.share = found->second->share;
      line.growth = growth_mark(found->second->growth);
    }
    listing.lines.push_back(std::move(line));
  }
  return listing;
}

Words notes_on_method(const Assessment& assessment, const Blame& blame) {
  if (blame.lines.empty()) return {};
  std::string whole = "As a whole: " + growth_sentence(assessment.in_words);
  for (const Curve& gentler : assessment.gentler) whole += ". Also " + growth_sentence(gentler);
  return {whole + '.',
          fmt::format("The shares are of {} on {} words. Time in a library "
                      "counts for the line that called it. N is the number of words{}.",
                      show_count(blame.samples, "sample"), show_count(blame.words),
                      shape_note(", and ", assessment.in_words.shape))};
}

}  // namespace

Profile profile_of(const Assessment& assessment) {
  const Marks& marks = assessment.marks;
  Profile profile{.name = marks.overall.name,
                  .status = assessment.status(),
                  .blame = assessment.blame.value_or(Blame{}),
                  .growth = curve_row(assessment.in_words)};
  if (!assessment.blame) {
    profile.sentence =
        fmt::format("{} was not profiled: {}.", profile.name, result_word(profile.status));
  } else {
    if (assessment.is_wrong()) profile.sentence = profile.name + " is wrong. ";
    profile.sentence += blame_sentence(profile.blame, assessment.in_words);
  }
  if (!assessment.blame || assessment.is_wrong())
    profile.fault = marks.faults.empty() ? marks.overall : marks.faults.front();
  profile.notes = notes_on_method(assessment, profile.blame);
  std::ranges::copy(marks.overall.notes, std::back_inserter(profile.notes));
  return profile;
}

Document profile_document(const Profile& profile) {
  Parts answer{{.blocks = {{Sentence{profile.sentence, Tone::lead}, Depth::brief}}}};
  if (profile.fault) answer.push_back(explanation_of(*profile.fault));
  Part listings;
  for (const auto& [file, source] : profile.blame.sources) {
    Listing listing = listing_of(file, source, profile.blame);
    if (!listing.lines.empty()) listings.add(std::move(listing), Depth::brief);
  }
  Part notes;
  for (const std::string& note : profile.notes) notes.add(Sentence{note, Tone::soft}, Depth::brief);
  return {"Ladder: profile",
          {{.name = "answer", .parts = answer},
           {.name = "listings", .parts = {listings}},
           {.name = "notes", .parts = {notes}}}};
}

Json profile_json(const Profile& profile) {
  return {{"name", profile.name},
          {"status", to_string(profile.status)},
          {"sentence", profile.sentence},
          {"fault", profile.fault ? explanation_text(*profile.fault) : ""},
          {"lines", array_of(profile.blame.lines, line_json)},
          {"samples", profile.blame.samples},
          {"words", profile.blame.words},
          {"growth", curve_json(profile.growth)},
          {"notes", profile.notes}};
}

}  // namespace ladder
