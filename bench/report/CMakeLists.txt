find_package(pugixml REQUIRED)

ladder_layer(report ladder_gate ladder_grading ladder_kit pugixml::pugixml ${LIBCSV})

# Each other command has a folder for what it reports.
file(GLOB of_commands CONFIGURE_DEPENDS check/*.cpp compare/*.cpp grade/*.cpp history/*.cpp kit/*.cpp profile/*.cpp)
target_sources(ladder_report PRIVATE ${of_commands})

# The sections of a run's report, in order.
ladder_table(ladder_report topics Topic _topic bench/report/topic.hpp
  sections/answer.cpp
  sections/workload.cpp
  sections/variants.cpp
  sections/causes.cpp
  sections/levels.cpp
  sections/adjacency.cpp
  sections/second_end.cpp
  sections/libraries.cpp
  sections/crossover.cpp
  sections/winners.cpp
  sections/sizes.cpp
  sections/growth.cpp
  sections/break_even.cpp
  sections/pareto.cpp
  sections/step_cost.cpp
  sections/two_ended.cpp
  sections/density.cpp
  sections/worst.cpp
  sections/untimed.cpp
  sections/cells.cpp
  sections/run.cpp
)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
set(npm_folder ${CMAKE_CURRENT_BINARY_DIR}/npm)
set(chart_scripts ${npm_folder}/vega.min.js ${npm_folder}/vega-lite.min.js)
file(MAKE_DIRECTORY ${npm_folder})
add_custom_command(OUTPUT ${chart_scripts} ${npm_folder}/vega-licence.txt
  COMMAND ${CMAKE_COMMAND} -E copy
          ${npm_modules}/vega/build/vega.min.js ${npm_modules}/vega-lite/build/vega-lite.min.js .
  COMMAND ${CMAKE_COMMAND} -E copy ${npm_modules}/vega-lite/LICENSE vega-licence.txt
  DEPENDS ladder_npm ${npm_stamp}
  WORKING_DIRECTORY ${npm_folder})
# A page is one file, so the modules of its script are bundled.
file(GLOB modules CONFIGURE_DEPENDS ${page}/*.js)
set(scripts document.js figures.js explain.js)
list(TRANSFORM scripts PREPEND ${npm_folder}/ OUTPUT_VARIABLE bundles)
add_custom_command(OUTPUT ${bundles}
  COMMAND ${npm_modules}/.bin/esbuild ${scripts}
    --bundle --format=esm --external:node:fs --outdir=${npm_folder} --log-level=warning
  DEPENDS ${modules} ${chart_scripts}
  WORKING_DIRECTORY ${page}
  COMMENT "Bundling the pages' scripts")

file(GLOB page_files CONFIGURE_DEPENDS ${page}/*.html ${page}/*.css)
ladder_embed(ladder_report page_file
  ${page_files} ${bundles} ${chart_scripts} ${npm_folder}/vega-licence.txt)
