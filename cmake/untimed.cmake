# Most of the program is never timed, so it is built for a short wait and not for speed.

# ladder_untimed(TARGET [COLD]): the target's files are compiled as one, with light optimisation, so each
# template is instantiated once. Their private names must therefore differ. COLD code, in which
# little time is spent, is not optimised at all.
function(ladder_untimed target)
  set(level 1)
  if("COLD" IN_LIST ARGN)
    set(level 0)
  endif()
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  if(TARGET ladder_headers_${level})
    target_precompile_headers(${target} REUSE_FROM ladder_headers_${level})
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LADDER_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# ladder_common_headers(): compiles these once for the untimed targets that follow.
function(ladder_common_headers)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/common_headers.cpp CONTENT "")
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  foreach(level 0 1)
    add_library(ladder_headers_${level} OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
    target_link_libraries(ladder_headers_${level} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
    target_compile_options(ladder_headers_${level} PRIVATE $<$<CONFIG:Release>:-O${level}>)
    target_precompile_headers(ladder_headers_${level} PRIVATE
      <algorithm> <chrono> <cmath> <filesystem> <fstream> <functional> <map> <numeric> <set> <span>
      <sstream> <fmt/ranges.h> <nlohmann/json.hpp>)
  endforeach()
endfunction()

# ladder_timed(FILE...): files of such a target that are on the clock, and so stand alone and are
# fully optimised.
function(ladder_timed)
  set_source_files_properties(${ARGN} PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# ladder_link_fast_first(PROGRAM): the linker keeps the first copy that it meets of each template
# instance, so the best optimised go first. Otherwise a solver might run an unoptimised std::vector.
function(ladder_link_fast_first program)
  set(archives library internals calibration solvers datasets system problems check run)
  list(TRANSFORM archives REPLACE "(.+)" "$<TARGET_FILE:ladder_\\1>")
  target_link_options(${program} PRIVATE LINKER:--whole-archive ${archives} LINKER:--no-whole-archive)
endfunction()
