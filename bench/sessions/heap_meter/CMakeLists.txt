# This is loaded into other people's programs, so it takes none of this build's flags.
set(CMAKE_CXX_FLAGS "")
add_library(ladder_heap_meter MODULE heap_meter.cpp)
target_compile_options(ladder_heap_meter PRIVATE -fno-exceptions -fno-builtin)
target_link_options(ladder_heap_meter PRIVATE LINKER:--as-needed)
set_target_properties(ladder_heap_meter PROPERTIES
  PREFIX "" OUTPUT_NAME heap_meter LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)
add_dependencies(ladder_sessions ladder_heap_meter)
