#include "algorithms/facts/trace.hpp"

#include <algorithm>
#include <unordered_map>

#include "algorithms/core/lexicon.hpp"

namespace ladder {
namespace {

class Recorder final : public Tracer {
 public:
  Recorder(const Alphabet& alphabet, const Work& work, std::string begin, std::string end,
           const std::function<void(std::uint64_t)>& on_expanded)
      : alphabet_(alphabet),
        work_(work),
        begin_(std::move(begin)),
        end_(std::move(end)),
        on_expanded_(on_expanded) {}

  void leave_unlisted(Side side) override {
    start_step(side, std::nullopt);
    trace_.steps.back().expanded.push_back(side == Side::begin ? begin_ : end_);
  }

  void origin(Word word, Side side) override {
    const std::string text = alphabet_.text(word);
    if (!sides_.emplace(text, side).second) trace_.meeting = text;
    if (text != (side == Side::begin ? begin_ : end_)) trace_.steps.back().reached.push_back(text);
  }

  void expand(Word word, int round) override {
    const std::string text = alphabet_.text(word);
    if (round != round_) start_step(sides_.at(text), round);
    trace_.steps.back().expanded.push_back(text);
    if (on_expanded_ && work_.expanded % 1024 == 0) on_expanded_(work_.expanded);
  }

  void reach(Word word) override {
    if (!round_) return;  // The solver is queueing its origins.
    SearchStep& step = trace_.steps.back();
    step.reached.push_back(alphabet_.text(word));
    sides_[step.reached.back()] = step.side;
  }

  void meet(Word word) override { trace_.meeting = alphabet_.text(word); }

  Trace finish() && {
    close_step();
    return std::move(trace_);
  }

 private:
  void start_step(Side side, std::optional<int> round) {
    close_step();
    round_ = round;
    trace_.steps.push_back({.side = side});
  }

  void close_step() {
    if (!trace_.steps.empty()) trace_.steps.back().candidates = work_.candidates - tried_before_;
    tried_before_ = work_.candidates;
  }

  const Alphabet& alphabet_;
  const Work& work_;
  std::string begin_;
  std::string end_;
  const std::function<void(std::uint64_t)>& on_expanded_;
  Trace trace_;
  std::unordered_map<std::string, Side> sides_;
  std::optional<int> round_;
  std::uint64_t tried_before_ = 0;
};

}  // namespace

Trace trace_search(const SolverKind& solver, const Dictionary& dictionary, const std::string& begin,
                   const std::string& end, Rules rules,
                   const std::function<void(std::uint64_t)>& on_expanded) {
  Observer observer;
  const auto prepared = solver.prepare(dictionary, {}, &observer);
  Recorder recorder(Lexicon::of(dictionary).alphabet, observer.work, begin, end, on_expanded);
  observer = {.tracer = &recorder};
  const int length = prepared->length(begin, end, rules);
  Trace trace = std::move(recorder).finish();
  trace.solver = solver.name;
  trace.idea = solver.idea;
  trace.length = length;
  trace.work = observer.work;
  const auto grew_from_end = [&](const SearchStep& step) {
    return step.side == Side::end && step.expanded.front() == end;
  };
  trace.sides_met = trace.meeting && *trace.meeting != end &&
                    (*trace.meeting == begin || std::ranges::any_of(trace.steps, grew_from_end));

  return trace;
}

}  // namespace ladder
