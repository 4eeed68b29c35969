rowgate_library(rowgate_ui . rowgate_service rowgate_discovery rowgate_resources Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6
    PRIVATE Qt6::Svg)
set_target_properties(rowgate_ui PROPERTIES AUTOMOC ON)
rowgate_limit_optimization(-O1 rowgate_ui)
target_precompile_headers(rowgate_ui PRIVATE <QtWidgets> <expected> <filesystem> <functional> <future> <set>)
