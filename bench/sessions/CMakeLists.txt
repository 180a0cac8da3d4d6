ladder_layer(sessions ladder_submissions)

add_subdirectory(heap_meter)
ladder_embed(ladder_sessions meter_file ${CMAKE_CURRENT_BINARY_DIR}/heap_meter.so)
