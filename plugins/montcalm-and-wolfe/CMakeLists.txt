sandtable_add_plugin(montcalm-and-wolfe forts.cpp game.cpp plugin.cpp reinforcements.cpp scoring.cpp turn.cpp)
