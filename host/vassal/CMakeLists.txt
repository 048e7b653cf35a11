add_subdirectory(format)

sandtable_add_layer(vassal
    src/boards.cpp
    src/charts.cpp
    src/components.cpp
    src/conversion.cpp
    src/draft.cpp
    src/grid_picture.cpp
    src/import.cpp
    src/kinds.cpp
    src/package.cpp
    src/picture_files.cpp
    src/save_file.cpp
    src/saved_game.cpp
    src/scenario_writer.cpp
    src/scenarios.cpp
    src/types.cpp)
target_link_libraries(sandtable_vassal
    PUBLIC sandtable::module
    PRIVATE vassal_format PkgConfig::libsodium PkgConfig::libstb)
