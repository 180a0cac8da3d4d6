find_library(XXHASH xxhash REQUIRED)

ladder_layer(system g ladder_datasets ${XXHASH})
ladder_timed(heap_meter.cpp)
