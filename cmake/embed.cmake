# ladder_embed(TARGET FUNCTION FILE...)
#
# Puts the files into the target, and defines `std::string_view FUNCTION(std::string_view name)`,
# which returns a file's contents by its name without the folder.
function(ladder_embed target function)
  set(blobs "")
  set(rows "")
  set(paths "")
  foreach(file IN LISTS ARGN)
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER "${function}_${name}" symbol)
    string(APPEND blobs "EMBED(${symbol}, \"${path}\")\n")
    string(APPEND rows "  if (name == \"${name}\") return {${symbol}, ${symbol}_end};\n")
    list(APPEND paths ${path})
  endforeach()
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cpp.in ${generated} @ONLY)
  set_source_files_properties(${generated} PROPERTIES
    OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${generated})
endfunction()
