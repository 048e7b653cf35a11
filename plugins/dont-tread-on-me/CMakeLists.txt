sandtable_add_plugin(dont-tread-on-me aftermath.cpp battle.cpp combat.cpp game.cpp look_up.cpp muster.cpp phase.cpp plugin.cpp)
