#include "bench/measure/verify.hpp"

#include <cmath>
#include <unordered_set>

#include <fmt/format.h>

#include "algorithms/core/alphabet.hpp"
#include "bench/check/checker.hpp"
#include "bench/check/judge_cases.hpp"
#include "bench/measure/schedule.hpp"

namespace ladder {
namespace {

/// Of work that makes so many calls, and returns their timing.
Tally tally_of(std::size_t calls, const Host& host, const std::function<Timing()>& work) {
  const double start = host.now_ns();
  const Timing timing = work();
  return {.count = calls,
          .own_ns = timing.prepare_ns + timing.query_ns,
          .cost_ns = host.now_ns() - start};
}

/// From all "a" to all `letter`, one position after another.
Case straight_ladder(char32_t letter, std::size_t length) {
  std::u32string word(length, U'a');
  Words words{to_utf8(word)};
  for (char32_t& place : word) {
    place = letter;
    words.push_back(to_utf8(word));
  }
  return make_case(words, {std::string(length, 'a'), words.back(), Rules::listed});
}

void require_promises(const Task& task, const Workload& workload) {
  const auto require = [&](bool is_kept, const std::string& promise) {
    if (!is_kept) throw SolverFailure({Status::skipped, "its task promises " + promise});
  };
  const WorkloadFacts& facts = workload.facts;
  if (task.length.is_fixed())
    require(task.length.allows(facts.length),
            fmt::format("words of {} letters", task.length.least));
  require(facts.length >= task.length.least,
          fmt::format("words of at least {} letters", task.length.least));
  require(task.letters.empty() || facts.alphabet <= task.letters.size(),
          fmt::format("an alphabet of {}", task.letters.size()));
  require(facts.words >= task.words.least, fmt::format("at least {} words", task.words.least));
  require(!task.always_a_ladder || std::ranges::count(workload.queries, 0, &Query::length) == 0,
          "that there is a ladder");
  if (task.rules != RuleSet::ends_listed) return;
  const std::unordered_set<std::string_view> listed(workload.words.begin(), workload.words.end());
  require(std::ranges::all_of(workload.queries,
                              [&](const Query& query) {
                                return listed.contains(query.begin) && listed.contains(query.end);
                              }),
          "that both ends are listed");
}

}  // namespace

void require_kind_of_word(const OpenCell& open, const Settings& settings) {
  const WorkloadFacts& facts = open.workload->facts;
  const Task& task = open.traits.task;
  require_promises(task, *open.workload);
  if (!task.letters.empty() || !settings.checks_answers) return;
  std::u32string letters = open.workload->letters;
  std::erase_if(letters, [](char32_t letter) { return letter >= U'a' && letter <= U'z'; });
  const std::size_t usual_length = judge_shape(task, {}).max_length;
  if (facts.length > usual_length) letters.insert(0, 1, U'z');
  Cases probes;
  for (const char32_t letter : letters) probes.push_back(straight_ladder(letter, facts.length));
  const auto failure = CheckPlan().session_of(open.solver).run(probes);
  if (!failure) return;
  if (failure->outcome.status == Status::unjudged) throw SolverFailure(failure->outcome);
  const char32_t letter = letters[failure->index];
  if (letter == U'z') {
    throw SolverFailure(
        {Status::skipped,
         fmt::format("it does not take words of {} letters, and a judge's have at most {}",
                     facts.length, usual_length)});
  }
  const bool may_work_on_bytes =
      to_utf8({&letter, 1}).size() > 1 && !open.solver->particulars.takes_any_letter;
  throw SolverFailure(
      {Status::skipped,
       fmt::format("it does not take the letter {}, and a judge's words have only a to z{}",
                   to_utf8({&letter, 1}),
                   may_work_on_bytes
                       ? ". If it takes any byte as a letter, put ladder-any-letter in a comment"
                       : "")});
}

Tally try_first_queries(OpenCell& open, TimedSession& session, const Settings& settings,
                        const Host& host) {
  const Workload& workload = *open.workload;
  const double limit = open.time_limit.value_or(settings.time_limit);
  Random lists(settings.seed);  // The same for all, so that like solvers are found alike.
  Tally preparing;
  Tally asking;
  for (const std::size_t place : hard_queries(workload, settings)) {
    if (preparing.count == 0 || is_one_shot(open.cell.type)) {
      preparing = tally_of(1, host, [&] {
        session.load(workload, lists.below(SIZE_MAX));
        return session.prepare(limit);
      });
    }
    asking.add(tally_of(1, host, [&] { return session.ask({&place, 1}, limit); }));
  }
  open.so_far.clear();
  open.so_far[Phase::first_query] = {.count = 1,
                                     .own_ns = preparing.own_ns + asking.time(),
                                     .cost_ns = preparing.cost_ns + asking.cost()};
  return asking;
}

// A lone quick query is mostly the request's overhead. So ever more are asked at once, until they
// take long enough to show their pace.
void try_later_queries(OpenCell& open, TimedSession& session, Tally asking,
                       const Settings& settings, const Host& host) {
  constexpr double enough_ns = 5e6;  // Hundreds of times what a request costs.
  constexpr std::size_t growth = 4;  // So that even the quickest take only a few requests.
  constexpr double most_share_of_a_round = 1.0 / 8;
  const double wanted_ns = std::min(enough_ns, most_share_of_a_round * settings.seconds * 1e9);
  const std::vector<std::size_t>& pool = open.workload->by_difficulty;
  Random random(settings.seed);
  std::vector<std::size_t> unasked = draw_sample(pool, pool.size(), random);
  std::erase_if(unasked, [&](std::size_t place) { return session.was_asked(place); });
  for (std::span<const std::size_t> rest = unasked; !rest.empty() && asking.cost_ns < wanted_ns;) {
    const auto places = rest.first(std::min(rest.size(), growth * asking.count));
    rest = rest.subspan(places.size());
    asking =
        tally_of(places.size(), host, [&] { return session.ask(places, settings.patience()); });
  }
  open.so_far[Phase::query] = asking;
  if (open.traits.overlaps_batches) open.so_far[Phase::batch] = asking;
}

Method::Ways ways_of(SolverType type) {
  Method::Ways ways;
  for (const Measure& measure : measures()) {
    if (type == SolverType::program && !measure.is_exact()) {
      ways[measure.name] =
          "those of a whole program, with starting and reading, and are never ranked against a "
          "function's";
    } else if (type == SolverType::executable && measure.unit == Unit::bytes) {
      ways[measure.name] = "how much its process grew, with its copy of the list";
    } else if (type == SolverType::executable) {
      ways[measure.name] = "taken from outside its process, with reading the words and the queries";
    }
  }
  return ways;
}

}  // namespace ladder
