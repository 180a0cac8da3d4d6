# Runs are compared by this kernel, so it must not speed up with the flags that the solvers are given.
# CMake sets those by folder, which is why it has one of its own.
string(REGEX REPLACE "(^| )-(O|march|mtune|mcpu|mavx|msse|mbmi|flto|fprofile|f(no-)?(unroll|inline|tree))[^ ]*"
  "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
set(CMAKE_CXX_FLAGS_${type} "-O3 -DNDEBUG -falign-functions=64 -falign-loops=32")

add_library(ladder_calibration STATIC kernel.cpp)
target_link_libraries(ladder_calibration PRIVATE ladder_system)
