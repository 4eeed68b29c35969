# What every target of the project is compiled and linked with.
add_library(rowgate_options INTERFACE)
target_include_directories(rowgate_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(rowgate_options INTERFACE QT_NO_CAST_TO_ASCII ROWGATE_VERSION="${PROJECT_VERSION}")
target_compile_options(rowgate_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -fno-semantic-interposition -pthread
    # GCC packs small structs into wide loads, which then wait on the narrow stores before them.
    $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# Debian's Abseil includes <ciso646>, which raises a #warning under C++20 and later even from a system header.
target_include_directories(rowgate_options SYSTEM INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)
target_link_libraries(rowgate_options INTERFACE Qt6::Core Threads::Threads)
# Each shared library that is loaded adds to the start time.
target_link_options(rowgate_options INTERFACE LINKER:--as-needed)
if(ROWGATE_SANITIZE)
    target_compile_options(rowgate_options INTERFACE
        -fsanitize=${ROWGATE_SANITIZE} -fno-sanitize-recover=all -gline-tables-only -D_GLIBCXX_ASSERTIONS)
    target_link_options(rowgate_options INTERFACE -fsanitize=${ROWGATE_SANITIZE})
else()
    # Debian 12's libstdc++ is older than the compiler's, so each program has its own. Its symbols are not exported:
    # Debian's libraries keep using Debian's. libgcc stays shared, as a process must have only one unwinder, but
    # its arithmetic routines come from libgcc.a: Debian's lacks those that std::format needs.
    target_link_options(rowgate_options INTERFACE -static-libstdc++ LINKER:--exclude-libs,ALL
        LINKER:--undefined=__extendbfsf2)
    target_link_libraries(rowgate_options INTERFACE gcc)
endif()

# rowgate_sources(TARGET DIRECTORY): adds the sources under DIRECTORY. In a unity build, each directory is one
# translation unit, so file-local names must be unique within a directory.
function(rowgate_sources target directory)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# rowgate_library(NAME DIRECTORY [targets...] [PRIVATE targets...]): one library from a directory's sources.
function(rowgate_library name directory)
    add_library(${name} STATIC)
    rowgate_sources(${name} ${directory})
    target_link_libraries(${name} PUBLIC rowgate_options ${ARGN})
endfunction()

# rowgate_limit_optimization(FLAG targets...): for code that no row passes through, where compile time matters more.
function(rowgate_limit_optimization flag)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${flag}>)
    endforeach()
endfunction()

# rowgate_use_headers(GROUP targets...): precompiles the standard headers once for targets with the same options.
# In the group `cold`, optimization is limited.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
foreach(group hot cold)
    add_library(rowgate_headers_${group} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(rowgate_headers_${group} PRIVATE rowgate_options)
    target_precompile_headers(rowgate_headers_${group} PRIVATE
        <algorithm> <chrono> <expected> <filesystem> <format> <functional> <map> <memory> <mutex> <optional> <ranges>
        <set> <span> <string> <variant> <vector> <QCoreApplication>)
endforeach()
rowgate_limit_optimization(-O1 rowgate_headers_cold)

function(rowgate_use_headers group)
    foreach(target ${ARGN})
        if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
            target_precompile_headers(${target} REUSE_FROM rowgate_headers_${group})
        endif()
        if(group STREQUAL cold)
            rowgate_limit_optimization(-O1 ${target})
        endif()
    endforeach()
endfunction()
