find_package(GTest REQUIRED)
find_package(tomlplusplus REQUIRED)
include(GoogleTest)

rowgate_library(rowgate_test_support support rowgate_service rowgate_discovery GTest::gmock nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::zip)
target_compile_definitions(rowgate_test_support PUBLIC
    ROWGATE_PROGRAM="$<TARGET_FILE:rowgate>" ROWGATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(ROWGATE_SANITIZE STREQUAL thread)
    target_compile_definitions(rowgate_test_support PRIVATE ROWGATE_UNDER_TSAN)
endif()
add_dependencies(rowgate_test_support rowgate)

add_library(rowgate_fuzz_targets STATIC fuzz/targets.cpp fuzz/seeds.cpp)
target_link_libraries(rowgate_fuzz_targets PUBLIC rowgate_test_support PRIVATE tomlplusplus::tomlplusplus)
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE rowgate_fuzz_targets -fsanitize=fuzzer)

# test_program(DIRECTORY targets...): one program from a directory's tests.
function(test_program directory)
    add_executable(${directory}_tests)
    rowgate_sources(${directory}_tests ${directory})
    target_link_libraries(${directory}_tests PRIVATE rowgate_test_support ${ARGN})
    rowgate_limit_optimization(-O0 ${directory}_tests)
    set_target_properties(${directory}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    # Those that are named for a program from conda-forge run only under `./dev test --all`.
    set(heavy "*Parquet*:*Spark*:*RealTool*")
    gtest_discover_tests(${directory}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER "-${heavy}"
        PROPERTIES TIMEOUT 300 LABELS ${directory})
    gtest_discover_tests(${directory}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER "${heavy}"
        PROPERTIES TIMEOUT 600 LABELS all)
endfunction()

test_program(model GTest::gtest_main PkgConfig::re2 PkgConfig::highway rowgate_fuzz_targets)
test_program(cli GTest::gtest_main tomlplusplus::tomlplusplus)
test_program(engines GTest::gtest_main)
test_program(interop GTest::gtest_main)
target_compile_definitions(cli_tests PRIVATE ROWGATE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

rowgate_library(rowgate_driver driver rowgate_ui Qt6::Test)
rowgate_limit_optimization(-O0 rowgate_test_support rowgate_fuzz_targets rowgate_driver)
test_program(ui rowgate_driver)

# Programs that drive the designer for the manual and for the benchmark.
foreach(source screenshots/screenshots bench/window_bench)
    cmake_path(GET source FILENAME program)
    add_executable(${program} ${source}.cpp)
    target_link_libraries(${program} PRIVATE rowgate_driver)
    rowgate_limit_optimization(-O0 ${program})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endforeach()
add_test(NAME Walkthrough.CanBeFollowed COMMAND screenshots ${CMAKE_CURRENT_BINARY_DIR})
