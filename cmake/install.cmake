# `cmake --install` gives the game and the library. `cpack` makes a .deb of the game alone.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS naiad COMPONENT game)
install(FILES docs/naiad.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)
install(DIRECTORY docs/ scenes DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT game PATTERN naiad.6 EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT game)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/naiad)
set_target_properties(naiad_library PROPERTIES OUTPUT_NAME naiad)
write_basic_package_version_file(naiadConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_package_config_file(cmake/naiadConfig.cmake.in naiadConfig.cmake INSTALL_DESTINATION ${package_folder}
                              PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
install(TARGETS naiad_library COMPONENT library)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(FILES ${PROJECT_BINARY_DIR}/naiadConfig.cmake ${PROJECT_BINARY_DIR}/naiadConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL game)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_GAME_PACKAGE_NAME naiad)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Naiad project")
include(CPack)
