add_executable(rowgate)
rowgate_sources(rowgate cli)
target_link_libraries(rowgate PRIVATE rowgate_service rowgate_discovery CLI11::CLI11)
rowgate_use_headers(cold rowgate)

add_executable(rowgate-designer designer/main.cpp)
target_link_libraries(rowgate-designer PRIVATE rowgate_ui)
rowgate_limit_optimization(-O1 rowgate-designer)
