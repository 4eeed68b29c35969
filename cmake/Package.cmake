# What is installed, and the Debian package of it.
include(GNUInstallDirs)
set(parts ${PROJECT_SOURCE_DIR}/resources/package)
set(share ${CMAKE_INSTALL_DATADIR})
set(documents ${share}/doc/rowgate)

add_custom_command(OUTPUT rowgate.1.gz
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:rowgate> -DTEMPLATE=${parts}/rowgate.1.in -DPAGE=rowgate.1
        -P ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake
    COMMAND gzip -9nf rowgate.1
    DEPENDS rowgate ${parts}/rowgate.1.in ${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake)
add_custom_target(man_page ALL DEPENDS rowgate.1.gz)

install(TARGETS rowgate rowgate-designer)
foreach(program rowgate rowgate-designer)
    install(FILES ${PROJECT_BINARY_DIR}/rowgate.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${program}.1.gz)
endforeach()
install(FILES ${parts}/rowgate-designer.desktop DESTINATION ${share}/applications)
install(FILES ${parts}/rowgate.bash DESTINATION ${share}/bash-completion/completions RENAME rowgate)
install(FILES resources/icons/rowgate.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES resources/suite.schema.json DESTINATION ${share}/rowgate)
install(DIRECTORY resources/examples DESTINATION ${share}/rowgate PATTERN *.sqlite EXCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install(DIRECTORY docs DESTINATION ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Rowgate developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "designer and pipeline gate for data tests")
set(CPACK_PACKAGE_DESCRIPTION "Rowgate tests a table, shows which row is bad and why, and saves the clean
rows and a quarantine file. The same suite runs from a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the programs run, so no scan of them finds these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, libpq5, libqt6svg6, qt6-qpa-plugins, qt6-translations-l10n, tzdata")
include(CPack)
