#include "bench/sessions/measures.hpp"

#include <algorithm>

namespace ladder {

const std::vector<Measure>& measures() {
  static const std::vector<Measure> table = [] {
    using enum Unit;
    std::vector<Measure> rows{
        {"query_steps", "query steps", steps, true, &Bounds::query},
        {"prepare_steps", "prepare steps", steps, true, &Bounds::prepare},
        {"query_letters", "query letters", steps, true, &Bounds::query},
        {"prepare_letters", "prepare letters", steps, true, &Bounds::prepare},
        {"prepare_ns", "prepare time", nanoseconds, true, &Bounds::prepare},
        {"query_ns", "query time", nanoseconds, true, &Bounds::query},
        {"one_shot_ns", "one-shot time", nanoseconds},
        {"prepare_instructions", "prepare instructions", instructions, true, &Bounds::prepare},
        {"query_instructions", "query instructions", instructions, true, &Bounds::query},
        {"one_shot_instructions", "one-shot instructions", instructions},
        {"bytes", "memory", bytes, true, &Bounds::space},
        {"peak_bytes", "peak memory", bytes},
        {"batch_ns", "time in a batch", nanoseconds, false},
        {"largest_frontier", "largest frontier"}};
    for (const std::string phase : {"prepare", "query"}) {
      for (const char* counter :
           {"candidates", "cleared", "compared", "copied", "expanded", "hashed", "lookups"})
        rows.push_back({phase + '_' + counter, phase + ' ' + counter});
    }
    return rows;
  }();
  return table;
}

const Measure* measure_named(std::string_view name) {
  const auto found = std::ranges::find(measures(), name, &Measure::name);
  return found == measures().end() ? nullptr : &*found;
}

}  // namespace ladder
