#include "bench/grading/matching.hpp"

#include <algorithm>

#include "bench/system/files.hpp"
#include "datasets/input_error.hpp"

namespace ladder {
namespace {

namespace fs = std::filesystem;

Grade blank_mark(const Contestant& solver, const Gradebook& book) {
  const Origin& origin = solver.particulars.origin;
  Grade mark{.key = escaped(origin.enrolment.key),
             .student = origin.student,
             .system = origin.enrolment.system,
             .id = escaped(origin.enrolment.id)};
  for (const fs::path& path : origin.paths) mark.paths.push_back(book.relative(path));
  if (!mark.student.empty()) mark.class_path = book.relative(origin.class_path);
  if (mark.key.empty()) mark.key = mark.paths.empty() ? solver.info.name : mark.paths[0];
  if (!origin.function.empty()) {
    // It shares its file with the first solution there, whose mark it must not replace.
    mark.key += ' ' + origin.function;
    mark.paths.clear();
  }
  if (solver.particulars.has_source())
    mark.solution = fingerprint_of_file(solver.particulars.files.front());
  return mark;
}

/// The students of a class, by name.
using ClassList = std::map<std::string, const Grade*>;

class Matcher {
 public:
  Matcher(const Gradebook& book, const std::vector<Match>& matches) : book_(book) {
    for (const auto& [key, mark] : book.marks()) {
      for (const std::string& path : mark.paths) by_path_.emplace(path, &mark);
      if (!mark.id.empty()) by_id_.emplace(std::pair(mark.system, mark.id), &mark);
      if (mark.student.empty()) continue;
      by_name_.emplace(mark.student, &mark);
      earlier_classes_[mark.class_path][mark.student] = &mark;
    }
    for (const auto& [mark, replaced] : matches) {
      refuse_a_second(mark);
      if (!mark.student.empty()) classes_[mark.class_path][mark.student] = &mark;
    }
  }

  /// The earlier marks of this very submission or student, the surest first.
  std::vector<const Grade*> own_marks_of(const Grade& mark) {
    std::vector<const Grade*> own;
    if (book_.marks().contains(mark.key)) own.push_back(&book_.marks().at(mark.key));
    for (auto [same, end] = by_id_.equal_range({mark.system, mark.id}); same != end; ++same)
      own.push_back(same->second);
    const bool is_known = !own.empty();
    for (auto [namesake, end] = by_name_.equal_range(mark.student); namesake != end; ++namesake) {
      if (is_same_student(mark, *namesake->second, is_known)) own.push_back(namesake->second);
    }
    return own;
  }

  /// Those whose files are now part of this one's: a file that was graded alone before, or the rows
  /// of a class that was read in another way.
  [[nodiscard]] std::vector<const Grade*> marks_of_its_files(const Grade& mark) const {
    std::vector<const Grade*> found;
    const auto add = [&](const Grade* earlier) {
      // The members of a group share their files, and a folder may be named alone or as a class.
      const bool are_both_enrolled = !mark.system.empty() && mark.system == earlier->system;
      if (!are_both_enrolled && (earlier->student.empty() || !mark.student.empty()))
        found.push_back(earlier);
    };
    for (const std::string& path : mark.paths) {
      for (auto inner = by_path_.lower_bound(path + '/');
           inner != by_path_.end() && inner->first.starts_with(path + '/'); ++inner)
        add(inner->second);
      for (fs::path outer = path; !outer.empty() && outer.filename() != "..";
           outer = outer.parent_path()) {
        for (auto [same, end] = by_path_.equal_range(outer); same != end; ++same) add(same->second);
        if (!outer.has_relative_path()) break;
      }
    }
    return found;
  }

  /// Whether a submission of this run has that key.
  [[nodiscard]] bool is_taken(const std::string& key) const { return keys_.contains(key); }

 private:
  void refuse_a_second(const Grade& mark) {
    const auto [first, is_new] = keys_.emplace(mark.key, &mark);
    if (is_new || first->second->class_path == mark.class_path) return;
    throw InputError(
        "{} is in both {} and {}. Name only the later download, or grade them one after the other",
        mark.student, shown_class(*first->second), shown_class(mark));
  }

  [[nodiscard]] std::string shown_class(const Grade& mark) const {
    return display_name(book_.class_of(mark));
  }

  bool is_same_student(const Grade& mark, const Grade& earlier, bool is_known) {
    if (!mark.system.empty() && !earlier.system.empty()) return false;
    if (mark.class_path == earlier.class_path) {
      if (mark.solution != earlier.solution && is_another_section(mark.class_path)) {
        throw InputError(
            "{0} now has mostly other students than when it was graded, so its {1} may not be the "
            "{1} who has a mark. For another section, use a folder of another name. If it is the "
            "same student, grade them first with --student",
            shown_class(mark), mark.student);
      }
      return true;
    }
    // Classes that are named together are different ones.
    if (is_known || classes_.contains(earlier.class_path) ||
        earlier_classes_[mark.class_path].contains(mark.student))
      return false;
    if (is_second_download(mark.class_path, earlier.class_path)) return true;
    throw InputError(
        "{0} in {1} has a mark, and nothing says whether {0} in {2} is the same student. If so, "
        "put the new work in {1}, and grade that. If not, name both classes in one command, or "
        "choose another --out",
        mark.student, shown_class(earlier), shown_class(mark));
  }

  /// Whether at least half of the students that it had are gone, and others have come.
  bool is_another_section(const std::string& class_path) {
    const auto [answer, is_new] = sections_.try_emplace(class_path);
    if (!is_new) return answer->second;
    const ClassList& before = earlier_classes_[class_path];
    const ClassList& now = classes_[class_path];
    const auto staying = static_cast<std::size_t>(std::ranges::count_if(
        before, [&](const auto& student) { return now.contains(student.first); }));
    return answer->second = 2 * staying <= before.size() && now.size() > staying;
  }

  /// Whether it has every student of the earlier class, and some of them with the very same
  /// solution.
  bool is_second_download(const std::string& class_path, const std::string& earlier_path) {
    const auto [answer, is_new] = downloads_.try_emplace({class_path, earlier_path});
    if (!is_new) return answer->second;
    const ClassList& now = classes_[class_path];
    const ClassList& before = earlier_classes_[earlier_path];
    const auto is_there = [&](const auto& student) { return now.contains(student.first); };
    const auto is_unknown = [](const auto& student) { return student.second->solution.empty(); };
    const auto is_unchanged = [&](const auto& student) {
      return !is_unknown(student) && now.at(student.first)->solution == student.second->solution;
    };
    return answer->second = std::ranges::all_of(before, is_there) &&
                            (std::ranges::any_of(before, is_unchanged) ||
                             (before.size() > 1 && std::ranges::all_of(before, is_unknown)));
  }

  const Gradebook& book_;
  std::multimap<std::string, const Grade*> by_path_;  ///< These four are of the earlier marks.
  std::multimap<std::pair<std::string, std::string>, const Grade*> by_id_;
  std::multimap<std::string, const Grade*> by_name_;
  std::map<std::string, ClassList> earlier_classes_;

  std::map<std::string, const Grade*> keys_;  ///< These two are of this run.
  std::map<std::string, ClassList> classes_;

  std::map<std::string, bool> sections_;  ///< These two keep answers, which are for a whole class.
  std::map<std::pair<std::string, std::string>, bool> downloads_;
};

}  // namespace

std::vector<Match> match_marks(const Contestants& solvers, const Gradebook& book) {
  std::vector<Match> matches;
  for (const auto& solver : solvers) matches.push_back({blank_mark(*solver, book)});
  Matcher matcher(book, matches);
  for (auto& [mark, replaced] : matches) {
    std::vector<const Grade*> earlier = matcher.own_marks_of(mark);
    std::erase_if(earlier, [&, &key = mark.key](const Grade* one) {
      return one->key != key && matcher.is_taken(one->key);
    });
    if (!earlier.empty()) {
      mark.stem = earlier.front()->stem;
      mark.fingerprint = earlier.front()->fingerprint;
      mark.row = earlier.front()->row;
      mark.files = earlier.front()->files;
    }
    std::ranges::copy(matcher.marks_of_its_files(mark), std::back_inserter(earlier));
    for (const Grade* one : earlier) {
      if (!matcher.is_taken(one->key)) replaced.push_back(one->key);
    }
    drop_duplicates(replaced);
  }
  return matches;
}

}  // namespace ladder
