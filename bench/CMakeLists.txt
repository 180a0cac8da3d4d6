# ladder_layer(NAME LIBRARY...)
#
# Makes the folder's sources the target ladder_NAME, optimised as in cmake/untimed.cmake. A layer may
# use only those above it in the list below; scripts/lint holds their includes to that.
function(ladder_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(ladder_${name} STATIC ${sources})
  ladder_untimed(ladder_${name})
  target_link_libraries(ladder_${name} PUBLIC ${ARGN})
endfunction()

# The packages in package.json are fetched into the build folder, at the versions in the lockfile.
find_program(NPM npm REQUIRED)
set(npm_modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
set(npm_stamp ${npm_modules}/.package-lock.json)
add_custom_command(OUTPUT ${npm_stamp}
  COMMAND ${CMAKE_COMMAND} -E copy
          ${CMAKE_CURRENT_SOURCE_DIR}/package.json ${CMAKE_CURRENT_SOURCE_DIR}/package-lock.json .
  COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
  DEPENDS package-lock.json
  COMMENT "Fetching the packages from npm")
add_custom_target(ladder_npm DEPENDS ${npm_stamp})

add_subdirectory(system)
add_subdirectory(tasks)
add_subdirectory(languages)
add_subdirectory(submissions)
add_subdirectory(sessions)
add_subdirectory(worker)
add_subdirectory(check)
add_subdirectory(kit)
add_subdirectory(results)
add_subdirectory(analysis)
add_subdirectory(measure)
add_subdirectory(growth)
add_subdirectory(gate)
add_subdirectory(grading)
add_subdirectory(report)
add_subdirectory(cli)

# Little of a run is spent in these, and -Og builds them in four fifths of the time of -O1. With it,
# GCC 12 warns wrongly inside std::regex.
foreach(layer tasks languages submissions growth gate grading report program)
  target_compile_options(ladder_${layer} PRIVATE
    $<$<CONFIG:Release>:-Og> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endforeach()
