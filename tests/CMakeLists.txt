find_package(pugixml REQUIRED)

add_executable(ladder_faulty_worker worker/main.cpp)
target_link_libraries(ladder_faulty_worker PRIVATE ladder_kit ladder_serve)

file(GLOB sources CONFIGURE_DEPENDS algorithms/*.cpp datasets/*.cpp bench/*.cpp)
add_executable(ladder_tests main.cpp worker/faulty_solvers.cpp ${sources})
target_link_libraries(ladder_tests PRIVATE ladder_report Catch2::Catch2 pugixml::pugixml)
target_compile_definitions(ladder_tests PRIVATE
  LADDER_PROGRAM="$<TARGET_FILE:ladder_program>" LADDER_TESTS="${CMAKE_CURRENT_SOURCE_DIR}"
  LADDER_LIBRARY="$<TARGET_FILE:ladder_library>" LADDER_FAULTY_WORKER="$<TARGET_FILE:ladder_faulty_worker>")
# Like the program, it finds the worker beside itself.
set_target_properties(ladder_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
ladder_untimed(ladder_tests)
# With sanitizers, optimising the tests costs more time than it saves.
target_compile_options(ladder_tests PRIVATE $<$<BOOL:${LADDER_SANITIZE}>:-O0>)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(ladder_tests ladder_program ladder_faulty_worker)

add_executable(ladder_confinement_cost EXCLUDE_FROM_ALL measure/confinement.cpp)
target_link_libraries(ladder_confinement_cost PRIVATE ladder_measure ladder_analysis)
ladder_untimed(ladder_confinement_cost)
set_target_properties(ladder_confinement_cost PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(Catch)
if(LADDER_SANITIZE)
  # The first give more inputs to code that other tests reach, and would take minutes here. The second
  # meter the worker's heap, which AddressSanitizer keeps for itself.
  set(left_out "~[bulk]~[meter]")
endif()
catch_discover_tests(ladder_tests TEST_SPEC "~[slow]${left_out}")
# These need scripts/test --all. They start first, so that none runs alone at the end.
catch_discover_tests(ladder_tests TEST_SPEC "[slow]${left_out}" PROPERTIES LABELS slow COST 60)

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
  foreach(page report explain history)
    add_test(NAME "the ${page} page works in Chromium" COMMAND ${NODE} --test ${page}.test.mjs)
    set_tests_properties("the ${page} page works in Chromium" PROPERTIES COST 60 ENVIRONMENT
      "CHROMIUM=${CHROMIUM};LADDER=${PROJECT_BINARY_DIR}/ladder;LADDER_TESTS=${CMAKE_CURRENT_SOURCE_DIR}")
  endforeach()
  set_tests_properties("the report page works in Chromium" PROPERTIES LABELS slow)
endif()
