#include <fmt/ranges.h>

#include "bench/report/check/check_report.hpp"
#include "bench/report/compare/comparison_report.hpp"
#include "bench/report/growth_text.hpp"
#include "bench/report/history/history_report.hpp"
#include "datasets/units.hpp"

namespace ladder {
namespace {

std::string commit_title(const Revision& revision) {
  return fmt::format("{} \"{}\"", short_hash(revision.commit), printable(revision.subject));
}

/// Such as "slower (query time 1.120×) and larger (peak memory 2.000×)".
std::string what_got_worse(const Comparison& comparison) {
  std::map<std::string, Words> by_word;
  for (const Figure& figure : comparison.figures) {
    if (figure.verdict != Verdict::slower) continue;
    by_word[verdict_word(figure, comparison)].push_back(
        figure.ratio ? fmt::format("{} {}×", quantity_name(figure.quantity),
                                   show_fine_ratio(figure.ratio->value))
                     : "on " + figure.workload);
  }
  Words parts;
  for (const auto& [word, figures] : by_word)
    parts.push_back(fmt::format("{} ({})", word, fmt::join(figures, ", ")));
  return show_list(parts);
}

bool gives_wrong_answers_or_crashes(const Revision& revision) {
  return is_fault(revision.outcome.status) && revision.outcome.status != Status::build;
}

/// A run of faulty commits is told once, at its start.
Words blamed_commits(const History& history) {
  Words sentences;
  bool last_was_faulty = false;
  bool any_was_faulty = false;
  for (const Revision& revision : history.revisions) {
    const bool is_faulty = gives_wrong_answers_or_crashes(revision);
    const auto say = [&](const std::string& what) {
      if (revision.is_in_range)
        sentences.push_back(fmt::format("{} {}.", commit_title(revision), what));
    };
    if (revision.outcome.status == Status::build) {
      say(revision.fingerprint.empty() ? "does not have the solver" : "does not build");
    } else if (is_faulty) {
      const std::string fault = revision.outcome.status == Status::wrong ? "is wrong" : "crashes";
      if (!last_was_faulty) {
        say(any_was_faulty ? fault + " again" : "is the first commit that " + fault);
      } else if (sentences.empty()) {
        say(fault + ", as the commit before the range did");
      }
      last_was_faulty = true;
      any_was_faulty = true;
    } else if (revision.can_be_measured()) {
      if (last_was_faulty) say("is right again");
      last_was_faulty = false;
      if (history.fails(revision)) say("is " + what_got_worse(revision.comparison));
    }
  }
  return sentences;
}

}  // namespace

Words history_findings(const History& history) {
  Words sentences = blamed_commits(history);
  for (const auto& [from, to, comparison] : history.creeps) {
    sentences.push_back(
        fmt::format("From {} to {} it crept {}, though no one commit passed the threshold.",
                    commit_title(history.revisions[from]), commit_title(history.revisions[to]),
                    what_got_worse(comparison)));
  }
  std::map<std::string, Words> open_by_cause;
  for (const Revision* revision : history.in_range()) {
    if (history.leaves_open(*revision))
      open_by_cause[why_open(*revision, history)].push_back(commit_title(*revision));
  }
  for (const auto& [why, commits] : open_by_cause) {
    sentences.push_back(
        fmt::format("Cannot tell for {}: {}.",
                    commits.size() == 1 ? commits[0] : show_count(commits.size(), "commit"), why));
  }
  if (history.is_cut_short) {
    sentences.emplace_back(
        "Cannot tell for the earlier commits, which this shallow clone lacks; 'git fetch "
        "--unshallow' adds them.");
  }
  if (!sentences.empty()) return sentences;
  return {history.revisions.size() == 1
              ? "It has no earlier version, so it was checked and not measured."
              : "No commit is wrong, slower or larger than the one before."};
}

std::string revision_result(const Revision& revision) {
  if (!revision.base) return std::string(result_word(revision.outcome.status));
  if (revision.is_unchanged) return "unchanged";
  const Verdict verdict = revision.verdict();
  Words words;
  for (const Figure& figure : revision.comparison.figures) {
    if (figure.verdict == verdict && verdict != Verdict::undecided)
      words.push_back(verdict_word(figure, revision.comparison));
  }
  drop_duplicates(words);
  if (words.empty() || verdict == Verdict::same) return std::string(to_string(verdict));
  return show_list(words);
}

std::string why_open(const Revision& revision, const History& history) {
  if (!history.leaves_open(revision)) return {};
  if (revision.outcome.status == Status::unjudged) return gist_of(revision.outcome.detail);
  const Revision* base = history.missing_base_of(revision);
  if (base == nullptr) return "a larger --budget may decide, or --by instructions";
  return fmt::format(
      "there is nothing to measure it against, since {} {}: {}", commit_title(*base),
      base->outcome.status == Status::build ? "does not build" : "could not be judged",
      gist_of(base->outcome.detail));
}

std::optional<Estimate> lead_ratio(const Revision& revision) {
  const Figure* lead = revision.base ? lead_figure(revision.comparison) : nullptr;
  return lead == nullptr ? std::nullopt : lead->ratio;
}

}  // namespace ladder
