sandtable_add_layer(table
    src/carry_over.cpp
    src/change_json.cpp
    src/edits/editor.cpp
    src/edits/looking.cpp
    src/edits/making.cpp
    src/edits/marking.cpp
    src/edits/moving.cpp
    src/edits/setting.cpp
    src/edits/turning.cpp
    src/event.cpp
    src/json.cpp
    src/module_differences.cpp
    src/module_view.cpp
    src/redeal.cpp
    src/roll.cpp
    src/setup.cpp
    src/sight.cpp
    src/snapshot.cpp
    src/table.cpp
    src/table_view.cpp)
target_link_libraries(sandtable_table
    PUBLIC sandtable::module nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::libsodium)
