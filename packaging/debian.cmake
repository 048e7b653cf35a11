# The Debian package. packaging/package supplies its maintainer, and the dependencies that no library shows.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "host for board wargames, with rules that can be overruled")
set(CPACK_PACKAGE_DESCRIPTION "Sandtable enforces a game's rules and runs its battles, and the players can
still move any counter by hand. It comes with Wilderness War and Diplomacy, and
opens VASSAL modules. People play at one screen, against the computer, over a
network or by turn files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)

# Debian wants the manual page compressed, and a changelog.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${CMAKE_BINARY_DIR}/changelog" "sandtable (${PROJECT_VERSION}) unstable; urgency=medium

  * Built from source. The repository has the history.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
install(FILES "${CMAKE_BINARY_DIR}/changelog" DESTINATION share/doc/sandtable)
install(CODE [[
    execute_process(COMMAND gzip -9nf man/man1/sandtable.1 doc/sandtable/changelog
        WORKING_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share" COMMAND_ERROR_IS_FATAL ANY)
]])

include(CPack)
