ladder_layer(languages ladder_tasks ladder_system)
target_sources(ladder_languages PRIVATE cpp/cpp_messages.cpp cpp/cpp_prebuilt.cpp cpp/cpp_samples.cpp)

ladder_table(ladder_languages languages Language _language bench/languages/language.hpp
  cpp/cpp.cpp
  python/python.cpp
  java/java.cpp
  javascript/javascript.cpp
  go/go.cpp
  c/c.cpp
)

file(GLOB adapters CONFIGURE_DEPENDS */adapter/*.*)
set(queues ${CMAKE_CURRENT_BINARY_DIR}/judge_queues.cjs)
add_custom_command(OUTPUT ${queues}
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${npm_modules}
    ${npm_modules}/.bin/esbuild javascript/judge_queues.js
    --bundle --format=cjs --keep-names --outfile=${queues} --log-level=warning
  DEPENDS javascript/judge_queues.js ladder_npm ${npm_stamp}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the judge's queues")
ladder_embed(ladder_languages adapter_file ${adapters} ${queues})
