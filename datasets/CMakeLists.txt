find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(hunspell REQUIRED IMPORTED_TARGET hunspell)
find_library(LIBCSV csv REQUIRED)

add_library(ladder_datasets STATIC
  cases.cpp
  english.cpp
  generate.cpp
  input_error.cpp
  json_strings.cpp
  mixed_oracle.cpp
  oracle.cpp
  queries.cpp
  query_file.cpp
  text.cpp
  text_file.cpp
  units.cpp
  workload.cpp
  families/grower.cpp
  lists/columns.cpp
  lists/delimited.cpp
  lists/entries.cpp
  lists/rows.cpp
  lists/word_list.cpp)
target_link_libraries(ladder_datasets
  PUBLIC ladder_facts ladder::text fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE ICU::uc ZLIB::ZLIB PkgConfig::hunspell ${LIBCSV})
ladder_untimed(ladder_datasets)
ladder_timed(oracle.cpp)

ladder_table(ladder_datasets families Family _family datasets/families/family.hpp
  families/random.cpp
  families/english.cpp
  families/cube.cpp
  families/chain.cpp
  families/decoys.cpp
  families/islands.cpp
  families/funnel.cpp
  families/barbell.cpp
)

ladder_table(ladder_datasets list_formats ListFormat _format datasets/lists/list_format.hpp
  lists/plain.cpp
  lists/json.cpp
  lists/csv.cpp
  lists/tsv.cpp
  lists/source.cpp
  lists/hunspell.cpp
  lists/graphbase.cpp
)

ladder_embed(ladder_datasets english_file english/words.txt)
