sandtable_add_plugin(new-france-1760 arrivals.cpp game.cpp march.cpp plugin.cpp raids.cpp transport.cpp turn.cpp)
