find_library(LIBCSV csv REQUIRED)

sandtable_add_layer(authoring
    src/counter_list.cpp
    src/counters_xml.cpp
    src/grid_fit.cpp
    src/new_module.cpp
    src/pack.cpp
    src/setup_steps.cpp
    src/spreadsheet.cpp
    src/workshop.cpp
    src/xml_text.cpp)
target_link_libraries(sandtable_authoring
    PUBLIC sandtable::game
    PRIVATE "${LIBCSV}" pugixml::pugixml)
