#include "bench/sessions/way_in.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "datasets/input_error.hpp"

namespace ladder {
namespace {

/// What a check goes up to where no task says otherwise, and where all ladders must be listed.
constexpr std::size_t usual_most_words = 5000;
constexpr std::size_t most_words_for_all_ladders = 500;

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
  task.fixes_container = false;
  if (task.words.most != 0 && task.words.most < usual_most_words)
    task.checked_words = task.words.most;
  task.words = {};
  if (!task.length.is_fixed()) task.length = {};
  return task;
}

/// Empty if it gives no answer, after which the session is of no more use.
std::string answer_on(Session& session, const Words& words, const Query& query) try {
  constexpr double seconds = 1;  // Ample for a few words.
  session.load(words);
  return session.ask({&query, 1}, seconds, false).answers.front();
} catch (const SolverFailure& failure) {
  if (failure.outcome.status == Status::unjudged) throw;
  return {};
}

/// Its answer to a short ladder that keeps the task's promises.
std::string first_answer(Session& session, const Task& task) {
  const Case simple = simple_case(task);
  return answer_on(session, task.file.empty() ? *simple.words : Words{task.file}, simple.query);
}

/// Where no task says what holds the words, the adapter has found out by now what the code needs.
void note_container(Session& session, WayIn& way) {
  if (way.task.fixes_container || !session.takes_a_set()) return;
  std::ranges::replace(way.task.arguments, std::string("words"), std::string("set"));
  way.notes.emplace_back(
      "It takes the words as a set, though a judge gives a list. Making that set counts in its "
      "time and memory.");
}

std::string meaning_of(const Task& task) {
  if (!task.form->is_length()) return std::string(task.form->meaning);
  return fmt::format("the number of {}, or {}", task.notation.counts_steps ? "steps" : "words",
                     task.notation.of(0));
}

/// Whatever its name, a function that returns words is judged by them. `found` is its answer to a
/// ladder of four words.
void infer_answers(Session& session, const std::string& found, WayIn& way) {
  Task& task = way.task;
  const auto form = std::ranges::find_if(
      answer_forms(), [&](const AnswerForm& one) { return one.finds_ladder(found); });
  way.fits = form != answer_forms().end();
  const bool returns_words = way.fits ? !form->is_length() : found.starts_with('[');
  if (returns_words) {
    task = {.arguments = task.arguments,
            .form = way.fits ? &*form : &find_named("form of answer", answer_forms(), "ladder")};
    if (task.form->holds == AnswerForm::Holds::ladders)
      task.checked_words = most_words_for_all_ladders;
    return;
  }
  if (found.empty()) return;
  const std::string none = answer_on(session, {"hit", "hot", "dog"}, {"hit", "dog"});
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
      way.task.arguments.front() == "begin")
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
  if (task.fixes_container && entry.is_named) return way;

  const bool is_told = assignment.task || way.function.name == prepared_entry;
  const bool infers_answers = !is_told && task.letters.empty() && task.form->is_length();
  const std::string found = infers_answers
                                ? answer_on(*session, {"hit", "hot", "dot", "dog"}, {"hit", "dog"})
                                : first_answer(*session, task);
  if (!found.empty()) note_container(*session, way);
  if (infers_answers) {
    infer_answers(*session, found, way);
  } else if (!entry.is_named) {
    way.fits = task.form->finds_ladder(found);
  }
  if (!is_told) say_what_was_taken(way);
  return way;
}

Outcome failed_guess(const Function& function, const Assignment& assignment) {
  return {
      Status::unjudged,
      fmt::format("no task names {0}, and when Ladder tried it on a short ladder it did not find "
                  "one. If it is the solution, --entry {0} has it judged{1}",
                  function.label(),
                  assignment.task
                      ? ""
                      : ". For a whole program or a course's own form, --task says what was asked"),
      /*is_about_the_files=*/true};
}

/// Tries the entry points one after another, and remembers the first that could be called.
class WayFinder {
 public:
  WayFinder(const Assignment& assignment, const Starter& start)
      : assignment_(assignment), start_(start) {}

  std::optional<WayIn> find(std::span<const EntryPoint> entries) {
    constexpr std::size_t most_tried = 6;  // Each may need a build of its own.
    if (entries.empty()) require_that_it_loads();
    for (const EntryPoint& entry : entries.first(std::min(entries.size(), most_tried))) {
      if (auto way = fitting(entry, /*words_first=*/false)) return way;
      const bool may_take_words_first = !assignment_.task && entry.function.name != prepared_entry;
      if (may_take_words_first) {
        if (auto way = fitting(entry, /*words_first=*/true)) return way;
      }
      // A function of a task's name is the solution, however wrong it is.
      if (callable_ && entries.front().is_named) break;
    }
    if (!callable_) return std::nullopt;
    if (!callable_is_named_) throw SolverFailure(failed_guess(callable_->function, assignment_));
    start_(callable_->function, callable_->task);  // So that this is the one that was built last.
    return callable_;
  }

 private:
  std::optional<WayIn> fitting(const EntryPoint& entry, bool words_first) {
    try {
      WayIn way = try_entry(entry, assignment_, words_first, start_);
      is_known_to_load_ = true;
      if (way.fits) return way;
      if (!callable_) {
        callable_ = std::move(way);
        callable_is_named_ = entry.is_named;
      }
    } catch (const SolverFailure& failure) {
      const bool is_misfit = failure.outcome.detail.find(misfit_mark) != std::string::npos;
      if (failure.outcome.status == Status::unjudged || (!is_misfit && !callable_)) throw;
      // An error elsewhere in the file can hide the function from its compiler.
      require_that_it_loads();
    }
    return std::nullopt;
  }

  /// Builds and starts the file with no function, which throws any error of the file's own.
  void require_that_it_loads() {
    if (!is_known_to_load_) start_({}, {});
    is_known_to_load_ = true;
  }

  const Assignment& assignment_;
  const Starter& start_;
  std::optional<WayIn> callable_;
  bool callable_is_named_ = false;
  bool is_known_to_load_ = false;
};

}  // namespace

std::optional<WayIn> find_way_in(std::span<const EntryPoint> entries, const Assignment& assignment,
                                 const Starter& start) {
  return WayFinder(assignment, start).find(entries);
}

}  // namespace ladder
