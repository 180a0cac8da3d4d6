ladder_layer(results ladder_sessions)

ladder_embed(ladder_results suite_file ../suites/default.toml ../suites/full.toml ../suites/growth.toml ../suites/study.toml)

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
add_dependencies(ladder_results ladder_commit)
ladder_embed(ladder_results build_file
  ${facts}/commit.txt ${facts}/compiler.txt ${facts}/flags.txt ${facts}/version.txt)
