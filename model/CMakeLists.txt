# One library for each directory, each linked only to those below it. None may use Qt Widgets.
function(model_library directory)
    rowgate_library(rowgate_${directory} ${directory} ${ARGN})
endfunction()

model_library(base PRIVATE ICU::uc PkgConfig::re2 SQLite3::SQLite3 PkgConfig::xxhash ${ROARING_LIBRARY} rowgate_translations)
model_library(value rowgate_base PRIVATE absl::strings absl::time)
model_library(source rowgate_value PRIVATE PkgConfig::highway simdjson::simdjson
    PkgConfig::re2 PkgConfig::isal PkgConfig::zip pugixml::pugixml SQLite3::SQLite3 PkgConfig::odbc absl::strings)
target_include_directories(rowgate_source SYSTEM PRIVATE ${pq_INCLUDE_DIRS})
# Highway includes this file once for each instruction set.
set_source_files_properties(source/vector_scan.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
model_library(expr rowgate_value PRIVATE PkgConfig::re2 absl::strings nlohmann_json::nlohmann_json)
model_library(suite rowgate_expr rowgate_source PRIVATE PkgConfig::yaml PkgConfig::re2 ICU::uc absl::strings)
model_library(profile rowgate_source absl::flat_hash_map PRIVATE PkgConfig::re2 PkgConfig::xxhash)
model_library(execution rowgate_suite rowgate_profile PRIVATE SQLite3::SQLite3 PkgConfig::re2 PkgConfig::xxhash)
model_library(discovery rowgate_execution PRIVATE PkgConfig::re2)
model_library(history rowgate_execution)
model_library(output rowgate_history nlohmann_json::nlohmann_json PRIVATE PkgConfig::xlsxwriter PkgConfig::re2 pugixml::pugixml
    absl::strings)
model_library(sql rowgate_execution PRIVATE PkgConfig::re2 ICU::uc absl::strings)
model_library(pushdown rowgate_sql rowgate_output PRIVATE PkgConfig::re2 absl::strings)
qt_add_resources(rowgate_pushdown spark PREFIX /spark BASE pushdown FILES pushdown/spark_driver.py)
model_library(interop rowgate_sql rowgate_discovery nlohmann_json::nlohmann_json PRIVATE PkgConfig::re2 SQLite3::SQLite3
    absl::strings)
qt_add_resources(rowgate_interop scripts PREFIX /interop BASE interop
    FILES interop/dlt_pipeline.py interop/gx_checkpoint.py)
model_library(recheck rowgate_output PRIVATE PkgConfig::re2)
model_library(service rowgate_recheck rowgate_pushdown rowgate_interop)

rowgate_use_headers(hot rowgate_base rowgate_value rowgate_source rowgate_expr rowgate_profile rowgate_execution rowgate_output
    rowgate_recheck)
rowgate_use_headers(cold rowgate_suite rowgate_discovery rowgate_history rowgate_sql rowgate_pushdown rowgate_interop
    rowgate_service)
