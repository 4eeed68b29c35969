# The icons and the examples, compiled into the designer.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* examples/*)
add_library(rowgate_resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(rowgate_resources PRIVATE Qt6::Core)
qt_add_resources(rowgate_resources resources PREFIX / FILES ${files})
