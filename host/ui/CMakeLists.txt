file(GLOB qml_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/qml/*.qml")
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
endforeach()
set_source_files_properties("${PROJECT_SOURCE_DIR}/qml/Levels.qml" "${PROJECT_SOURCE_DIR}/qml/Theme.qml"
    PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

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
        src/advice.cpp src/advice.hpp
        src/board_stacks.cpp src/board_stacks.hpp
        src/computer_seats.cpp src/computer_seats.hpp
        src/connection.hpp
        src/game_client.cpp src/game_client.hpp
        src/game_commands.cpp
        src/game_log.cpp src/game_log.hpp
        src/game_status.cpp src/game_status.hpp
        src/hospitality.cpp src/hospitality.hpp
        src/inventory.cpp src/inventory.hpp
        src/journey.cpp src/journey.hpp
        src/key_catcher.cpp src/key_catcher.hpp
        src/lobby.cpp src/lobby.hpp
        src/manual.cpp src/manual.hpp
        src/motion.cpp src/motion.hpp
        src/planner.cpp src/planner.hpp
        src/preferences.cpp src/preferences.hpp
        src/presence.hpp
        src/requests.cpp src/requests.hpp
        src/row_model.cpp src/row_model.hpp
        src/scale_layout.cpp src/scale_layout.hpp
        src/scene.cpp src/scene.hpp
        src/search.cpp src/search.hpp
        src/seating.cpp src/seating.hpp
        src/shown_table.cpp src/shown_table.hpp
        src/stacks.cpp src/stacks.hpp
        src/suggestion.cpp src/suggestion.hpp
        src/table_rows.cpp src/table_rows.hpp
        src/timeline.cpp src/timeline.hpp
        src/workbench.cpp src/workbench.hpp
        src/drawing/anchored_text.cpp src/drawing/anchored_text.hpp
        src/drawing/artwork.cpp src/drawing/artwork.hpp
        src/drawing/board_item.cpp src/drawing/board_item.hpp
        src/drawing/crowd_painter.cpp src/drawing/crowd_painter.hpp
        src/drawing/drawn_item.cpp src/drawing/drawn_item.hpp
        src/drawing/icon_item.cpp src/drawing/icon_item.hpp
        src/drawing/layer_painter.cpp src/drawing/layer_painter.hpp
        src/drawing/look.hpp
        src/drawing/own_look.cpp src/drawing/own_look.hpp
        src/drawing/pictures.cpp src/drawing/pictures.hpp
        src/drawing/piece_item.cpp src/drawing/piece_item.hpp
        src/drawing/pyramid.cpp src/drawing/pyramid.hpp
        src/drawing/scans.cpp src/drawing/scans.hpp
        src/drawing/stack_painter.cpp src/drawing/stack_painter.hpp
        src/drawing/studio.cpp src/drawing/studio.hpp
        src/drawing/svg.cpp src/drawing/svg.hpp
        src/drawing/tiled_node.cpp src/drawing/tiled_node.hpp)
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
qt_add_resources(sandtable_qml manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})
qt_add_resources(sandtable_qml icon PREFIX / BASE "${PROJECT_SOURCE_DIR}/packaging/desktop"
    FILES "${PROJECT_SOURCE_DIR}/packaging/desktop/icon.svg")
target_include_directories(sandtable_qml PUBLIC src src/drawing)
target_link_libraries(sandtable_qml PUBLIC Qt6::Quick PRIVATE sandtable::threading Qt6::Svg)

sandtable_add_layer(ui
    src/desk.cpp src/local_connection.cpp src/picture_tools.cpp src/render.cpp src/switchboard.cpp src/window.cpp)
target_link_libraries(sandtable_ui PUBLIC sandtable_qml sandtable::authoring sandtable::net
    PRIVATE sandtable::threading sandtable_qmlplugin Qt6::QuickControls2)
