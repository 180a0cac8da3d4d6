#include "bench/sessions/way_in.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace ladder {
namespace {

std::vector<const Task*> tasks_that_name(const std::string& function) {
  std::vector<const Task*> tasks;
  for (const Task& task : built_in_tasks()) {
    if (std::ranges::count(task.functions, function) > 0) tasks.push_back(&task);
  }
  return tasks;
}

/// A name tells how answers are written. It tells the judge's rules and limits less surely, since
/// those change, and solutions are reused.
Task without_promises(Task task) {
  task.rules.reset();
  if (task.words.most != 0 && task.words.most < 5000) task.checked_words = task.words.most;
  task.words = {};
  if (!task.length.is_fixed()) task.length = {};
  return task;
}

/// Its answer to hit → dog in this list; empty if it gives none.
std::string answer_on(Session& session, const Words& words) try {
  constexpr double seconds = 1;
  session.load(words);
  return session.ask(Queries{{"hit", "dog"}}, seconds, false).answers.front();
} catch (const SolverFailure& failure) {
  if (failure.outcome.status == Status::unjudged) throw;
  return {};
}

std::string meaning_of(const Task& task) {
  if (task.form != answer_forms().data()) return std::string(task.form->meaning);
  return fmt::format("the number of {}, or {}", task.notation.counts_steps ? "steps" : "words",
                     task.notation.of(0));
}

/// Whatever its name, a function that returns words is judged by them.
void infer_answers(Session& session, WayIn& way) {
  Task& task = way.task;
  const std::string found = answer_on(session, {"hit", "hot", "dot", "dog"});
  const auto form = std::ranges::find_if(
      answer_forms(), [&](const AnswerForm& one) { return one.finds_ladder(found); });
  way.fits = form != answer_forms().end();
  const bool returns_words = way.fits ? &*form != answer_forms().data() : found.starts_with('[');
  if (returns_words) {
    task = {.arguments = task.arguments,
            .form = way.fits ? &*form : &find_named("form of answer", answer_forms(), "ladder")};
    if (task.form->holds == AnswerForm::Holds::ladders) task.checked_words = 500;
    return;
  }
  if (found.empty()) return;
  const std::string none = answer_on(session, {"hit", "hot", "dog"});
  if (!task.name.empty()) {
    for (const Task* other : tasks_that_name(way.function.name)) {
      if (other->notation.of(0) != none) continue;
      Words arguments = task.arguments;
      task = without_promises(*other);
      task.arguments = std::move(arguments);
    }
    return;
  }
  if (none == "-1") task.notation.none = none;
  task.notation.counts_steps = found == "3";
  if (task.notation.counts_steps) {
    way.doubt =
        "it is right if it should count steps, and one short if it should count words; --task says "
        "which, as leetcode-127 counts words and programmers-43163 steps";
  }
}

void say_what_was_taken(WayIn& way) {
  const auto named = tasks_that_name(way.function.name);
  if (named.size() == 1 && way.task.name == named.front()->name &&
      way.task.arguments == Task{}.arguments)
    return;
  std::string note =
      fmt::format("With no --task, {}({}) was taken to return {}.", way.function.label(),
                  fmt::join(way.task.arguments, ", "), meaning_of(way.task));
  if (!named.empty() && !named.front()->by_name)
    note += fmt::format(" If it was written for {0}, give --task {0}.", named.front()->name);
  way.notes.push_back(note);
}

WayIn try_entry(const EntryPoint& entry, const Assignment& assignment, bool words_first,
                const Starter& start) {
  WayIn way{.function = entry.function};
  Task& task = way.task;
  if (assignment.task) {
    task = *assignment.task;
  } else if (const auto named = tasks_that_name(entry.function.name);
             !named.empty() && named.back()->by_name) {
    task = without_promises(*named.back());
  }
  if (words_first) task.arguments = {"words", "begin", "end"};
  const auto session = start(way.function, task);
  way.fits = true;
  if (assignment.task || way.function.name == prepared_entry) return way;
  if (task.letters.empty() && task.form == answer_forms().data()) infer_answers(*session, way);
  say_what_was_taken(way);
  return way;
}

}  // namespace

std::optional<WayIn> find_way_in(std::span<const EntryPoint> entries, const Assignment& assignment,
                                 const Starter& start) {
  constexpr std::size_t most_tried = 6;
  std::optional<WayIn> callable;
  bool loads = false;
  for (const EntryPoint& entry : entries.first(std::min(entries.size(), most_tried))) {
    // A function of a task's name is the solution, however wrong it is.
    if (callable && entries.front().is_named) break;
    for (const bool words_first : {false, true}) {
      if (words_first && (assignment.task || entry.function.name == prepared_entry)) break;
      try {
        WayIn way = try_entry(entry, assignment, words_first, start);
        if (way.fits) return way;
        if (!callable) callable = std::move(way);
        loads = true;
      } catch (const SolverFailure& failure) {
        const bool is_misfit = failure.outcome.detail.find(misfit_mark) != std::string::npos;
        if (failure.outcome.status == Status::unjudged || (!is_misfit && !callable)) throw;
        // An error elsewhere in the file can hide the function from its compiler.
        if (!std::exchange(loads, true)) start({}, {});
      }
    }
  }
  if (callable) start(callable->function, callable->task);
  if (entries.empty()) start({}, {});
  return callable;
}

}  // namespace ladder
