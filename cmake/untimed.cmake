# Most of the program is never timed, so it is built for a short wait and not for speed.

# ladder_untimed(TARGET): light optimisation, and the common headers compiled once for all.
function(ladder_untimed target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  target_precompile_headers(${target} REUSE_FROM ladder_common_headers)
endfunction()

# ladder_timed(FILE...): files of such a target that are on the clock, and so are fully optimised.
function(ladder_timed)
  set_source_files_properties(${ARGN} PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
endfunction()

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/common_headers.cpp CONTENT "")
add_library(ladder_common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(ladder_common_headers PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(ladder_common_headers PRIVATE $<$<CONFIG:Release>:-O1>)
target_precompile_headers(ladder_common_headers PRIVATE
  <algorithm> <chrono> <cmath> <filesystem> <fstream> <functional> <map> <memory> <numeric> <optional>
  <set> <span> <sstream> <string> <vector> <fmt/ranges.h> <nlohmann/json.hpp>)
