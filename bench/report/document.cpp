#include "bench/report/document.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bench/report/layout.hpp"

namespace ladder {

Entry::Entry(const Estimate& estimate, Show show) : Entry(estimate.value, show) {
  if (const auto& ends = estimate.interval; ends && ends->low != ends->high)
    note = fmt::format("{} to {}", show(ends->low), show(ends->high));
}

std::vector<std::string> Document::sentences(Depth depth, std::optional<Tone> tone) const {
  std::vector<std::string> found;
  for (const Section& section : sections) {
    for (const Part& part : section.parts) {
      for (const Block& block : part.blocks) {
        const auto* sentence = std::get_if<Sentence>(&block.content);
        if (sentence == nullptr || std::max(part.depth, block.depth) > depth) continue;
        if (tone ? sentence->tone == *tone : sentence->tone < Tone::caveat)
          found.push_back(to_string(*sentence));
      }
    }
  }
  return found;
}

Sentence verbatim(std::string_view output) { return {indented(output), Tone::verbatim}; }

std::string to_string(const Sentence& sentence) {
  return sentence.label.empty() ? sentence.text : sentence.label + ": " + sentence.text;
}

std::string show_ratio(const Estimate& ratio) {
  std::string value = show_number(ratio.value) + "×";
  if (!ratio.interval) return value;
  return fmt::format("{} ({} to {})", value, show_number(ratio.interval->low),
                     show_number(ratio.interval->high));
}

}  // namespace ladder
