sandtable_add_plugin(mill-ford game.cpp plugin.cpp procedures.cpp)
