ladder_layer(problems g ladder_datasets)

ladder_table(ladder_problems problems Problem _problem bench/problems/problem.hpp
  length.cpp
  one_ladder.cpp
  all_ladders.cpp
)
