# The translations, compiled into both programs.
set(languages de vi)
foreach(language ${languages})
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/rowgate_${language}.ts)
    add_custom_command(OUTPUT rowgate_${language}.qm
        COMMAND Qt6::lrelease -silent ${source} -qm rowgate_${language}.qm DEPENDS ${source})
    list(APPEND sources ${source})
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/rowgate_${language}.qm)
endforeach()
add_library(rowgate_translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(rowgate_translations PRIVATE Qt6::Core)
qt_add_resources(rowgate_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Brings the files here in step with the code, for Qt Linguist.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -I ${PROJECT_SOURCE_DIR} app model ui -locations none -no-obsolete -ts ${sources}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
