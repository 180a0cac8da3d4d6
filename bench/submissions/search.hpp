// From what a user names to the submissions in it.
#pragma once

#include "bench/submissions/exports.hpp"
#include "bench/submissions/submission.hpp"

namespace ladder {

struct Search {
  std::filesystem::path base;  ///< Paths are relative to this.
  Assignment assignment;
  bool is_trusted = false;
  Variant variant;
  Variations variations;  ///< Each solver is found once for each combination.
  /// What each folder is. With neither, that is inferred.
  bool is_class = false;
  bool is_one = false;
  Words students;           ///< If not empty, only these of a class.
  bool needs_code = false;  ///< A student with nothing to run is left out.
  Words named_with;  ///< The command's other arguments, which are no part of these solvers either.
  Reach reach_of_a_file = Reach::beside;
  bool is_one_to_a_file = false;  ///< Of several solutions in a file, only the first is taken.
};

/// Reads the arguments of one command. Each call throws InputError.
class Collector {
 public:
  /// The search must outlive it.
  Collector(const Search& search, const Words& arguments);

  /// The argument is a file, REVISION:PATH, or the folder or archive of one submission or of a
  /// class.
  std::vector<Submission> collect(const std::string& argument);

  /// Once all are collected: refuses a name in `Search::students` that no class had.
  void require_students() const;

  /// What the folders hold that is no part of any submission.
  [[nodiscard]] const Words& left_out() const { return left_out_; }

 private:
  struct Opened;

  [[nodiscard]] Submission named(const std::filesystem::path& shown,
                                 const std::filesystem::path& argument) const;
  [[nodiscard]] Submission of_file(const std::filesystem::path& file,
                                   const std::filesystem::path& shown) const;
  std::vector<Submission> of_folder(const std::filesystem::path& path,
                                    const std::filesystem::path& shown);
  std::vector<Submission> of_class(Roster roster, const Opened& folder);
  [[nodiscard]] Submission of_student(const Student& student, const Opened& folder) const;
  void open(Submission& submission, const std::vector<Upload>& uploads, const Opened& folder,
            const std::filesystem::path& shown) const;

  const Search& search_;
  Paths named_together_;
  Words students_seen_;
  Words left_out_;
};

}  // namespace ladder
