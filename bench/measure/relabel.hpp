#pragma once

#include "bench/sessions/contestant.hpp"
#include "datasets/workload.hpp"

namespace ladder {

/// A new list with the workload's word graph, made by permuting the letters at each position.
/// Nothing that a solver has kept from one such list is of use on the next.
class Relabelling {
 public:
  /// One seed gives every solver the same list. It is in `new_letters` if any are given, which must
  /// be no fewer than the workload's.
  Relabelling(const Workload& workload, std::uint64_t seed, std::string_view new_letters = {});

  [[nodiscard]] Words words() const;

  /// The one at this place in the pool. A letter that no word has stays as it is.
  [[nodiscard]] Query query(std::size_t place) const;

  [[nodiscard]] const Workload& workload() const { return workload_; }

 private:
  [[nodiscard]] std::string relabelled(std::string word) const;

  const Workload& workload_;
  std::vector<std::u32string> letters_;  ///< By position, and then by place in the workload's.
  std::string ascii_;                    ///< The same, by position and then by byte.
};

/// If one of the solvers says that it takes any letter, spells the workload with one byte for each,
/// so that code which works on bytes can read it. They all then get those same words. It stays as
/// it is if it has more letters than there are such bytes.
void spell_for(const Contestants& solvers, Workload& workload);

}  // namespace ladder
