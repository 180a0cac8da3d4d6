cmake_minimum_required(VERSION 3.22)
project(ladder VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Cross-checks, benchmarks and explains Word Ladder solvers")

option(LADDER_BUILD_PROGRAM "Build the ladder program, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(LADDER_TEXT "Build ladder::text, which needs ICU, even without the program" OFF)
option(LADDER_UNITY "Compile the untimed files of each folder as one" ON)
option(LADDER_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Timings need an optimised build" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  if(LADDER_SANITIZE)
    string(APPEND CMAKE_CXX_FLAGS " -fsanitize=address,undefined -fno-sanitize-recover=all")
  endif()
endif()

# Where a loop happens to lie within a cache line moves a solver's time by several percent. These
# take that out of the linker's hands; see "Where the code lies" in docs/method.md.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  string(APPEND CMAKE_CXX_FLAGS_RELEASE " -falign-functions=64 -falign-loops=32")
endif()

include(cmake/table.cmake)
include(cmake/untimed.cmake)
add_subdirectory(algorithms)

if(LADDER_BUILD_PROGRAM)
  # Clang 19 reports a deprecation inside libstdc++ 12's own std::stable_sort.
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  include(cmake/embed.cmake)
  add_subdirectory(datasets)
  add_subdirectory(bench)
  find_package(Catch2 QUIET)
  if(Catch2_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "Catch2 is not installed, so the tests are left out")
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/package.cmake)
endif()
