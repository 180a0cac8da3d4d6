find_package(pugixml REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS algorithms/*.cpp datasets/*.cpp bench/*.cpp)
add_executable(ladder_tests main.cpp ${sources})
target_link_libraries(ladder_tests PRIVATE ladder_report Catch2::Catch2 pugixml::pugixml)
target_compile_definitions(ladder_tests PRIVATE
  LADDER_PROGRAM="$<TARGET_FILE:ladder_program>" LADDER_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
# With sanitizers, optimising the tests costs more time than it saves.
ladder_untimed(ladder_tests $<IF:$<BOOL:${LADDER_SANITIZE}>,0,1>)
ladder_link_fast_first(ladder_tests)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(ladder_tests ladder_program)

include(Catch)
if(LADDER_SANITIZE)
  # These give more inputs to code that other tests reach, and would take minutes here.
  catch_discover_tests(ladder_tests TEST_SPEC "~[bulk]")
else()
  catch_discover_tests(ladder_tests)
endif()

add_subdirectory(threads)

find_program(CHROMIUM NAMES chromium chromium-browser google-chrome)
find_program(NODE node)
if(NOT CHROMIUM OR NOT NODE)
  message(WARNING "Chromium or Node.js is not installed, so the pages' tests are left out")
elseif(NOT LADDER_SANITIZE)
  set(browser ${CMAKE_CURRENT_SOURCE_DIR}/browser)
  file(GLOB browser_files CONFIGURE_DEPENDS ${browser}/*.mjs ${browser}/*.json)
  add_custom_command(OUTPUT harness.mjs
    COMMAND ${CMAKE_COMMAND} -E copy ${browser_files} .
    COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    DEPENDS ${browser_files})
  add_custom_target(ladder_page_tests ALL DEPENDS harness.mjs)
  foreach(page report explain)
    add_test(NAME "the ${page} page works in Chromium" COMMAND ${NODE} --test ${page}.test.mjs)
    set_tests_properties("the ${page} page works in Chromium" PROPERTIES COST 60 ENVIRONMENT
      "CHROMIUM=${CHROMIUM};LADDER=${PROJECT_BINARY_DIR}/ladder;LADDER_TESTS=${CMAKE_CURRENT_SOURCE_DIR}")
  endforeach()
endif()
