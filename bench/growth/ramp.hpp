// The dictionaries on which a submission's growth is measured.
#pragma once

#include <functional>
#include <map>

#include "bench/tasks/task.hpp"
#include "datasets/workload.hpp"

namespace ladder {

/// Workloads of one shape, which differ in one variable.
struct Ramp {
  std::string_view variable;  ///< "N" or "L".
  std::string_view shape;
  std::vector<std::size_t> sizes;
  std::size_t enough = 0;  ///< From this size on, a gentle curve is believed.
  /// Null where the shape has no room for so many words.
  std::function<const Workload*(std::size_t size)> workload;
  bool goes_to_the_top = false;  ///< As far as the budget allows, even once its class is clear.
};

/// Makes each workload once, for all the submissions.
class Ramps {
 public:
  /// A query visits nearly every word, in wide levels.
  Ramp barbells(const Task& task);
  /// Each word is a level, so that whatever is done for each level or each path shows.
  Ramp chains(const Task& task);
  /// The number of shortest ladders doubles with every three words.
  Ramp diamonds(const Task& task);
  /// Barbells of so many words, which grow in length.
  Ramp lengths(std::size_t words);

  /// Parts of a list, which double up to the whole. Each query crosses its largest component.
  Ramp parts_of(const Words& words);

  /// Where the task's promises rule the yardstick's words out: a barbell of at most so many.
  const Workload* within(const Task& task, std::size_t words);

 private:
  const Workload* made(const Recipe& recipe);

  std::map<std::string, std::optional<Workload>> made_;
};

}  // namespace ladder
