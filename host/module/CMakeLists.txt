sandtable_add_layer(module
    src/archive.cpp
    src/board_graph.cpp
    src/files.cpp
    src/grid.cpp
    src/guide.cpp
    src/loader.cpp
    src/markup.cpp
    src/module.cpp
    src/new_folder.cpp
    src/read_boards.cpp
    src/read_charts.cpp
    src/read_grid.cpp
    src/read_layers.cpp
    src/read_pieces.cpp
    src/read_scenarios.cpp
    src/reading.cpp
    src/text.cpp
    src/variant.cpp
    src/xml.cpp)
target_link_libraries(sandtable_module
    PUBLIC sandtable::sdk fmt::fmt
    PRIVATE sandtable::platform Boost::headers pugixml::pugixml PkgConfig::libzip)
