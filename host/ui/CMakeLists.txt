file(GLOB qml_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/qml/*.qml")
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
endforeach()
set_source_files_properties("${PROJECT_SOURCE_DIR}/qml/Theme.qml" PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

# The models and drawing are a client of the protocol, and link nothing else of the host.
qt_add_library(sandtable_qml STATIC)
set_target_properties(sandtable_qml PROPERTIES AUTOMOC ON)
qt_add_qml_module(sandtable_qml
    URI Sandtable
    VERSION 1.0
    RESOURCE_PREFIX /qml
    OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/qml/Sandtable"
    DEPENDENCIES QtQuick
    NO_CACHEGEN
    QML_FILES ${qml_files}
    SOURCES
        src/artwork.cpp src/artwork.hpp
        src/board_item.cpp src/board_item.hpp
        src/connection.hpp
        src/game_client.cpp src/game_client.hpp
        src/game_status.cpp src/game_status.hpp
        src/layer_painter.cpp src/layer_painter.hpp
        src/lobby.cpp src/lobby.hpp
        src/piece_item.cpp src/piece_item.hpp
        src/row_model.cpp src/row_model.hpp
        src/table_rows.cpp src/table_rows.hpp
        src/timeline.cpp src/timeline.hpp)
target_include_directories(sandtable_qml PUBLIC src)
target_link_libraries(sandtable_qml PUBLIC Qt6::Quick PRIVATE Qt6::Svg)

sandtable_add_layer(ui src/desk.cpp src/local_connection.cpp src/window.cpp)
target_link_libraries(sandtable_ui PUBLIC sandtable_qml sandtable::game PRIVATE sandtable_qmlplugin Qt6::QuickControls2)
