# The program, its modules, manual and desktop files, and the SDK with its CMake package and template. Plugins add themselves.
include(CMakePackageConfigHelpers)

set(data share/sandtable)
set(package lib/cmake/Sandtable)

install(TARGETS sandtable sandtable_sdk EXPORT Sandtable RUNTIME DESTINATION bin)
install(DIRECTORY modules DESTINATION ${data})
install(FILES docs/module.xsd DESTINATION ${data})

install(DIRECTORY docs/ DESTINATION share/doc/sandtable/manual)
install(FILES LICENSE DESTINATION share/doc/sandtable RENAME copyright)

set(desktop packaging/desktop)
set(id org.sandtable.Sandtable)
install(FILES ${desktop}/${id}.desktop DESTINATION share/applications)
install(FILES ${desktop}/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${desktop}/${id}.xml DESTINATION share/mime/packages)
install(FILES ${desktop}/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${desktop}/sandtable-serve.service DESTINATION lib/systemd/user)
install(FILES ${desktop}/sandtable.1 DESTINATION share/man/man1)

install(DIRECTORY host/sdk/include/sandtable DESTINATION include)
install(EXPORT Sandtable NAMESPACE sandtable:: FILE targets.cmake DESTINATION ${package})
write_basic_package_version_file(SandtableConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/sdk/SandtableConfig.cmake host/sdk/plugins.cmake
    "${CMAKE_BINARY_DIR}/SandtableConfigVersion.cmake" DESTINATION ${package})

install(DIRECTORY packaging/sdk/template DESTINATION ${data})
install(DIRECTORY plugins/mill-ford/ DESTINATION ${data}/template/src PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY modules/mill-ford/ DESTINATION ${data}/template/module)

if(DEFINED CPACK_DEBIAN_PACKAGE_DEPENDS)
    include(packaging/debian.cmake)
endif()
