# Rejects an unsupported compiler at configure time. Clang serves the linter, the sanitizers and the fuzzer.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
    AND NOT (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Rowgate requires GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. Run ./dev build, which installs GCC 16, "
        "or set CXX to its g++ and configure again with --fresh.")
endif()
