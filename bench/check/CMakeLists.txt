ladder_layer(check ladder_sessions)

ladder_table(ladder_check fault_kinds FaultKind _kind bench/check/case_maker.hpp
  kinds/small_graphs.cpp
  kinds/every_letter.cpp
  kinds/near_misses.cpp
  kinds/hash_collisions.cpp
  kinds/detours.cpp
  kinds/wrong_ways.cpp
  kinds/long_ladders.cpp
  kinds/wide_levels.cpp
  kinds/families.cpp
  kinds/many_questions.cpp
  kinds/diamonds.cpp
  kinds/special_names.cpp
  kinds/mixed_lengths.cpp
)
