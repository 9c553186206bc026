# `cmake --install` gives the game and the library. `cpack` makes a .deb of the game alone.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS naiad COMPONENT game)
install(DIRECTORY docs/ scenes DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT game PATTERN naiad.6 EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT game)

# install_packed(FILE NAME FOLDER): Debian wants it packed as tightly as can be, and without a date.
function(install_packed source name folder)
  set(packed ${PROJECT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${packed} COMMAND gzip -9n <${PROJECT_SOURCE_DIR}/${source} >${packed} DEPENDS ${source})
  target_sources(naiad PRIVATE ${packed})
  install(FILES ${packed} DESTINATION ${folder} COMPONENT game)
endfunction()
install_packed(docs/naiad.6 naiad.6.gz ${CMAKE_INSTALL_MANDIR}/man6)
install_packed(CHANGELOG.md NEWS.gz ${CMAKE_INSTALL_DOCDIR})
install_packed(cmake/debian-changelog changelog.gz ${CMAKE_INSTALL_DOCDIR})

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
# The section "games" is for programs in /usr/games, which is not on the path of a service or of root.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The field must have an address. The project has none, and this domain is reserved for saying so.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Naiad project <naiad@naiad.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "dungeon game after NetHack, with exact odds")
set(CPACK_DEBIAN_GAME_DESCRIPTION "Naiad is NetHack, written anew. It takes NetHack's keys and options file,
gives odds and spoilers from the code that plays, and lets programs play.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
include(CPack)
