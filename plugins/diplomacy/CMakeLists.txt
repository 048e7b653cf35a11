sandtable_add_plugin(diplomacy
    actions.cpp adjustments.cpp audit.cpp centres.cpp composing.cpp facts.cpp map.cpp moves.cpp order_book.cpp
    plugin.cpp position.cpp retreats.cpp sequence.cpp sheets.cpp submission.cpp
    notation/gazetteer.cpp notation/grammar.cpp notation/record.cpp notation/writing.cpp
    rules/convoys.cpp rules/legality.cpp rules/movement.cpp rules/movement_loops.cpp rules/verdicts.cpp)
target_include_directories(diplomacy PRIVATE .)
