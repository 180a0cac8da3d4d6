// A document as the data of its page.
#include <array>
#include <cmath>
#include <set>

#include "bench/analysis/json_parts.hpp"
#include "bench/report/render.hpp"

namespace ladder {
namespace {

/// "1.50 ms" as "1.5 ms".
std::string without_last_zeros(std::string text) {
  const std::size_t point = text.find('.');
  if (point == std::string::npos) return text;
  const std::size_t end = std::min(text.size(), text.find_first_not_of("0123456789", point + 1));
  const std::size_t last = text.find_last_not_of('0', end - 1);
  const std::size_t from = last == point ? point : last + 1;
  return text.erase(from, end - from);
}

/// Sets of ticks from coarse to fine. The page takes the first that has enough in view.
Json ticks_json(const Axis& axis, std::set<double> values) {
  if (axis.is_linear) {
    const auto tick_at = [&](double value) { return Json::array({value, axis.show(value)}); };
    return Json::array({array_of(values, tick_at)});
  }
  if (axis.rule) values.insert(*axis.rule);
  values.erase(0);
  if (values.empty()) return Json::array();
  const double low = *values.begin() / 1.2;
  const double high = *values.rbegin() * 1.2;
  std::vector<std::vector<double>> sets;
  for (const std::vector<double>& steps : {std::vector{1.0}, {1, 2, 5}, {1, 1.5, 2, 3, 4, 5, 7}}) {
    sets.emplace_back();
    for (auto power = static_cast<int>(std::floor(std::log10(low))); std::pow(10, power) <= high;
         ++power) {
      for (const double step : steps) sets.back().push_back(step * std::pow(10, power));
    }
  }
  // Even steps, for values that lie too close together for those.
  for (const double share : {0.1, 0.02, 0.005}) {
    const double step = share * std::pow(10, std::floor(std::log10(high)));
    if (high > 3 * low) break;
    sets.emplace_back();
    for (auto count = static_cast<int>(low / step) + 1; count * step <= high; ++count)
      sets.back().push_back(count * step);
  }
  return array_of(sets, [&](const std::vector<double>& ticks) {
    Json labelled = Json::array();
    for (const double tick : ticks) {
      // A count has no fractions to mark.
      const bool is_whole = axis.show != Show{show_count} || tick == std::round(tick);
      if (tick >= low && tick <= high && is_whole)
        labelled.push_back(Json::array({tick, without_last_zeros(axis.show(tick))}));
    }
    return labelled;
  });
}

Json block_json(const Sentence& sentence) {
  constexpr std::array tones{"plain", "lead",   "soft",     "good",
                             "bad",   "caveat", "verbatim", "verbatim"};
  return {{"text", sentence.text},
          {"label", sentence.label},
          {"tone", tones.at(static_cast<std::size_t>(sentence.tone))}};
}

Json block_json(const Table& table) {
  const auto entry_json = [](const Entry& entry) {
    Json json{{"text", entry.text}};
    if (entry.order) json["order"] = *entry.order;
    if (!entry.note.empty()) json["note"] = entry.note;
    if (entry.is_bad) json["isBad"] = true;
    return json;
  };
  return {
      {"rows", array_of(table.rows, [&](const Entries& row) { return array_of(row, entry_json); })},
      {"left", table.left}};
}

Json block_json(const Listing& listing) {
  const auto line_json = [](const Listing::Line& line) {
    return Json{{"number", line.number},
                {"text", line.text},
                {"share", line.share.value_or(0)},
                {"shareText", line.share ? show_percent(*line.share) : ""},
                {"growth", line.growth}};
  };
  return {{"file", listing.file}, {"lines", array_of(listing.lines, line_json)}};
}

Json block_json(const Chart& chart) {
  constexpr std::array kinds{"dots", "lines", "scatter", "map", "trend"};
  std::set<double> xs;
  std::set<double> ys;
  Json marks = Json::array();
  for (const Mark& mark : chart.marks) {
    const bool is_dot = chart.kind == Chart::Kind::dots;
    Json json{{"label", mark.label},
              {"group", mark.group},
              {"note", mark.note},
              {"x", mark.x},
              {"y", mark.y},
              {"xText", chart.x.show(mark.x)},
              {"yText", chart.y.show(mark.y)}};
    xs.insert(mark.x);
    ys.insert(mark.y);
    if (const auto& ends = mark.interval) {
      json.update({{"low", ends->low}, {"high", ends->high}});
      (is_dot ? xs : ys).insert({ends->low, ends->high});
    }
    marks.push_back(std::move(json));
  }
  const auto axis_json = [](const Axis& axis, const std::set<double>& values) {
    return Json{{"title", axis.title},
                {"rule", or_null(axis.rule)},
                {"isLinear", axis.is_linear},
                {"ticks", ticks_json(axis, values)}};
  };
  return {{"kind", kinds.at(static_cast<std::size_t>(chart.kind))},
          {"title", chart.title},
          {"workload", chart.workload},
          {"x", axis_json(chart.x, xs)},
          {"y", axis_json(chart.y, ys)},
          {"marks", std::move(marks)},
          {"followsPicks", chart.follows_picks},
          {"givesIdeas", chart.gives_ideas}};
}

Json part_json(const Part& part) {
  const auto with_depth = [](const Block& block) {
    Json json = std::visit([](const auto& content) { return block_json(content); }, block.content);
    json["isPrinted"] = block.depth <= Depth::handout;
    return json;
  };
  return {{"title", part.title},
          {"isUsual", part.depth == Depth::brief},
          {"blocks", array_of(part.blocks, with_depth)}};
}

}  // namespace

Json page_json(const Document& document) {
  const auto section_json = [](const Section& section) {
    return Json{{"name", section.name},
                {"title", section.title},
                {"menu", section.menu},
                {"parts", array_of(section.parts, part_json)}};
  };
  const auto subject_json = [](const Subject& subject) {
    return Json{{"name", subject.name}, {"group", subject.group}, {"idea", subject.idea}};
  };
  return {{"title", document.title},
          {"subjects", array_of(document.subjects, subject_json)},
          {"sections", array_of(document.sections, section_json)}};
}

}  // namespace ladder
