# Builds the rules plugin ID as ID.so. It sees the SDK and nothing else of the host.
function(sandtable_add_plugin id)
    add_library(${id} MODULE ${ARGN})
    target_link_libraries(${id} PRIVATE sandtable::sdk)
    set_target_properties(${id} PROPERTIES
        PREFIX ""
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON
        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/lib/sandtable/plugins")
    install(TARGETS ${id} LIBRARY DESTINATION lib/sandtable/plugins)
endfunction()

# Adds tests of the module in FOLDER with the plugins of this build: check, self-play, and each script given.
function(sandtable_add_tests folder)
    cmake_path(ABSOLUTE_PATH folder)
    add_test(NAME check COMMAND sandtable::sandtable check "${folder}")
    add_test(NAME selfplay COMMAND sandtable::sandtable selfplay "${folder}" --mixed --games 200)
    set(tests check selfplay)
    foreach(script IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH script)
        cmake_path(GET script FILENAME name)
        add_test(NAME "${name}" COMMAND sandtable::sandtable run "${script}")
        list(APPEND tests "${name}")
    endforeach()
    # That makes the folder where the plugins were built the user's own, which is searched first.
    set_tests_properties(${tests} PROPERTIES ENVIRONMENT "XDG_DATA_HOME=${CMAKE_BINARY_DIR}/lib")
endfunction()
