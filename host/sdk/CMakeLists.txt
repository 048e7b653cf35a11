add_library(sandtable_sdk INTERFACE)
add_library(sandtable::sdk ALIAS sandtable_sdk)
target_include_directories(sandtable_sdk INTERFACE include)
target_compile_features(sandtable_sdk INTERFACE cxx_std_20)

# Builds the rules plugin ID as ID.so. It sees the SDK and nothing else of the host.
function(sandtable_add_plugin id)
    add_library(${id} MODULE ${ARGN})
    target_link_libraries(${id} PRIVATE sandtable::sdk)
    set_target_properties(${id} PROPERTIES
        PREFIX ""
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/sandtable/plugins")
endfunction()
