sandtable_add_plugin(mill-ford game.cpp plugin.cpp previews.cpp procedures.cpp)
