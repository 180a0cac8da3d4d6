find_package(yaml-cpp REQUIRED)

ladder_layer(submissions ladder_languages ${YAML_CPP_LIBRARIES})
