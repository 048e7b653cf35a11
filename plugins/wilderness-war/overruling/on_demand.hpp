#pragma once

#include "procedures/next.hpp"

// What the players can call for at any moment, for the side of the calling seat.
namespace ww {

enum class Call : std::uint8_t { Battle, Siege, Assault, Raid, Attrition, Event, Deal, Consequences };

inline constexpr std::array callTable{
    st_verb{"battle", "Attack at {}", "7.0", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"siege", "Roll for the siege of {}", "8.23", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"assault", "Assault {}", "9.0", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"raid", "Raid {}", "10.0", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"attrition", "Suffer attrition at {}", "11.0", ST_PLACE, ST_VERB_PUBLIC},
    st_verb{"event", "Carry out the event {}", "5.5", ST_PIECE, 0},
    st_verb{"deal", "Deal both hands for the season on the tracks", "4.0", ST_NOTHING, ST_VERB_PUBLIC},
    st_verb{"consequences", "Apply the consequences of the position", nullptr, ST_NOTHING, ST_VERB_PUBLIC},
};

/// Only that there is nothing to work on. What the sequence of play would demand is not asked.
Refusal whyNotCall(const Game& game, Side side, sdk::Action<Call> wanted);
Next beginCall(Game& game, Side side, sdk::Action<Call> wanted);

} // namespace ww
