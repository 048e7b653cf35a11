# Gives sandtable::sdk, sandtable::sandtable (the program), sandtable_add_plugin and sandtable_add_tests.
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/plugins.cmake")
