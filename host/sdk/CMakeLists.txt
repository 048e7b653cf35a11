add_library(sandtable_sdk INTERFACE)
add_library(sandtable::sdk ALIAS sandtable_sdk)
set_target_properties(sandtable_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(sandtable_sdk INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:include>")
target_compile_features(sandtable_sdk INTERFACE cxx_std_20)
include(plugins.cmake)
