sandtable_add_plugin(mill-ford computer.cpp game.cpp plugin.cpp previews.cpp procedures.cpp)
