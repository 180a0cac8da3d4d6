# ladder_table(TARGET FUNCTION TYPE SUFFIX HEADER FILE...)
#
# Compiles the files into the target, and defines `std::span<const TYPE> FUNCTION()` with one row a
# file, from the function `TYPE <file's stem><SUFFIX>()` that the file defines.
function(ladder_table target function type suffix header)
  set(declarations "")
  set(rows "")
  foreach(file IN LISTS ARGN)
    get_filename_component(stem ${file} NAME_WE)
    string(APPEND declarations "${type} ${stem}${suffix}();\n")
    string(APPEND rows "      ${stem}${suffix}(),\n")
  endforeach()
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/table.cpp.in ${generated} @ONLY)
  target_sources(${target} PRIVATE ${ARGN} ${generated})
endfunction()
