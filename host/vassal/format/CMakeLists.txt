# Shared by host/vassal and plugins/vassal, and depending on neither.
add_library(vassal_format STATIC
    src/appearance.cpp
    src/catalogue.cpp
    src/evaluator.cpp
    src/functions.cpp
    src/grids.cpp
    src/key.cpp
    src/map.cpp
    src/markup.cpp
    src/part.cpp
    src/pattern.cpp
    src/piece.cpp
    src/properties.cpp
    src/script.cpp
    src/sequence.cpp
    src/shape.cpp
    src/traits.cpp)
target_include_directories(vassal_format PUBLIC include)
target_link_libraries(vassal_format PUBLIC pugixml::pugixml fmt::fmt PRIVATE PkgConfig::libpcre2 PkgConfig::libutf8proc)
set_target_properties(vassal_format PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
