# The program, its modules, and the SDK with its CMake package and template. Plugins add themselves.
include(CMakePackageConfigHelpers)

set(data share/sandtable)
set(package lib/cmake/Sandtable)

install(TARGETS sandtable sandtable_sdk EXPORT Sandtable RUNTIME DESTINATION bin)
install(DIRECTORY modules DESTINATION ${data})
install(FILES docs/module.xsd DESTINATION ${data})

install(DIRECTORY host/sdk/include/sandtable DESTINATION include)
install(EXPORT Sandtable NAMESPACE sandtable:: FILE targets.cmake DESTINATION ${package})
write_basic_package_version_file(SandtableConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/sdk/SandtableConfig.cmake host/sdk/plugins.cmake
    "${CMAKE_BINARY_DIR}/SandtableConfigVersion.cmake" DESTINATION ${package})

install(DIRECTORY packaging/sdk/template DESTINATION ${data})
install(DIRECTORY plugins/mill-ford/ DESTINATION ${data}/template/src PATTERN CMakeLists.txt EXCLUDE)
install(DIRECTORY modules/mill-ford/ DESTINATION ${data}/template/module)
