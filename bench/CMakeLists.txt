find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(XXHASH xxhash REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS system/*.cpp solvers/*.cpp studies/*.cpp check/*.cpp run/*.cpp analysis/*.cpp report/*.cpp)
add_library(ladder_bench STATIC ${sources})
target_link_libraries(ladder_bench
  PUBLIC ladder_datasets
  PRIVATE benchmark::benchmark pugixml::pugixml tomlplusplus::tomlplusplus ${LIBCSV} ${XXHASH})

ladder_embed(ladder_bench adapter_file
  solvers/adapters/cpp_main.inc
  solvers/adapters/cpp_prelude.hpp
  solvers/adapters/LadderAdapter.java
  solvers/adapters/Pair.java
  solvers/adapters/python_adapter.py)

ladder_embed(ladder_bench suite_file suites/default.toml suites/full.toml suites/growth.toml)

# What the results record of this build.
set(facts ${CMAKE_CURRENT_BINARY_DIR}/facts)
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
file(CONFIGURE OUTPUT ${facts}/version.txt CONTENT "${PROJECT_VERSION}")
file(CONFIGURE OUTPUT ${facts}/compiler.txt
  CONTENT "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
file(CONFIGURE OUTPUT ${facts}/flags.txt CONTENT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
add_custom_target(ladder_commit BYPRODUCTS ${facts}/commit.txt
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${facts}/commit.txt
          -P ${PROJECT_SOURCE_DIR}/cmake/commit.cmake)
add_dependencies(ladder_bench ladder_commit)
ladder_embed(ladder_bench build_file
  ${facts}/commit.txt ${facts}/compiler.txt ${facts}/flags.txt ${facts}/version.txt)

# The chart libraries are fetched into the build folder, at the versions in the lockfile.
find_program(NPM npm REQUIRED)
set(page ${CMAKE_CURRENT_SOURCE_DIR}/report/page)
set(npm_folder ${CMAKE_CURRENT_BINARY_DIR}/npm)
set(chart_scripts ${npm_folder}/vega.min.js ${npm_folder}/vega-lite.min.js)
file(MAKE_DIRECTORY ${npm_folder})
add_custom_command(OUTPUT ${chart_scripts} ${npm_folder}/vega-licence.txt
  COMMAND ${CMAKE_COMMAND} -E copy ${page}/package.json ${page}/package-lock.json .
  COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E copy
          node_modules/vega/build/vega.min.js node_modules/vega-lite/build/vega-lite.min.js .
  COMMAND ${CMAKE_COMMAND} -E copy node_modules/vega-lite/LICENSE vega-licence.txt
  DEPENDS ${page}/package-lock.json
  WORKING_DIRECTORY ${npm_folder}
  COMMENT "Fetching Vega and Vega-Lite")
file(GLOB page_files CONFIGURE_DEPENDS ${page}/*.html ${page}/*.css ${page}/*.js)
ladder_embed(ladder_bench page_file ${page_files} ${chart_scripts} ${npm_folder}/vega-licence.txt)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(ladder_program ${commands})
target_link_libraries(ladder_program PRIVATE ladder_bench CLI11::CLI11)
set_target_properties(ladder_program PROPERTIES
  OUTPUT_NAME ladder RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
