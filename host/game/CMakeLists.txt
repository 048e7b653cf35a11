sandtable_add_layer(game
    src/chance.cpp
    src/game_file.cpp
    src/journal.cpp
    src/library.cpp
    src/module_bridge.cpp
    src/players.cpp
    src/protocol.cpp
    src/request.cpp
    src/rules.cpp
    src/script.cpp
    src/script_expectations.cpp
    src/selfplay.cpp
    src/selfplay_checker.cpp
    src/session.cpp
    src/session_view.cpp
    src/sodium.cpp
    src/transaction.cpp)
target_link_libraries(sandtable_game
    PUBLIC sandtable::table sandtable::platform
    PRIVATE SQLiteCpp PkgConfig::libsodium)
