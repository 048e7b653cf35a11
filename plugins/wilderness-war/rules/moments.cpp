#include "rules/moments.hpp"

namespace ww {

Refusal whenOpen(Verb verb) {
    using enum Verb;
    switch (verb) {
    case Continue:
    case Settle: break;
    case CarryOn:
    case NextToPlay:
    case Score:
    case Scored: return {"4.0", "That is asked only when the rules take over after play by hand."};
    case Activate:
    case BuildStockades:
    case BuildForts:
    case PlayEvent:
    case IdleEvent: return {"4.0", "A card is played to begin your own Action Phase."};
    case Pass: return {"4.0", "You may pass only on your own turn, in place of playing your last card."};
    case EndPhase:
    case Decline:
    case Done:
    case Cancel: return {"4.0", "The sequence of play does not leave you that choice now."};
    case Respond: return {"5.56", "A response event is played only at the moment that its card names."};
    case Lead:
    case Single:
        return {"5.32", "A card activates one force, one Drilled unit, or Auxiliaries and leaders up to its "
                        "value. All are named before any acts."};
    case Add:
    case LeaveOut:
    case AddAll:
        return {"5.34", "Pieces join a force only while it is being formed, and only as many as its leaders "
                        "can command."};
    case Begin: return {"5.33", "Activated pieces go one at a time, each finishing before the next begins."};
    case March:
        return {"5.36", "A force that could press a siege may choose to move, before it does either."};
    case Move:
    case Stop:
        return {"5.31",
                "Pieces move only during their own activation, a step at a time, until their move ends."};
    case Infiltrate: return {"6.6", "A lone Auxiliary unit infiltrates as a step of its own move."};
    case Sail: return {"6.4", "A naval move is the whole move of an activated force or piece in a port."};
    case Land: return {"6.431", "A landing needs an Amphibious Landing card, played as the mover sets out."};
    case Drop: return {"6.1", "A force leaves pieces behind only between the steps of its move."};
    case Attack: return {"8.25", "Besieged pieces attack the besiegers as their own activation."};
    case Siege:
        return {"8.231", "A siege roll is made by the senior besieger's force in place of moving, once in an "
                         "Action Phase, and not in the one that begins the siege."};
    case Assault:
        return {"9.1", "An assault is made by a besieging force that has not moved, once in an Action Phase, "
                       "when the siege level allows."};
    case Intercept: return {"6.71", "There is one attempt to intercept, just as the enemy enters a space."};
    case Avoid: return {"6.8", "The defender has one attempt to avoid battle, just before it begins."};
    case Withdraw:
        return {"6.81", "Pieces withdraw on avoiding battle, to an adjacent space that is free of the enemy "
                        "and is not the one he came from."};
    case Shelter:
    case ShelterAll:
        return {"8.1", "Pieces go inside their fort or fortress as the enemy enters its space, after any "
                       "interception. Interceptors stay outside."};
    case Deploy:
    case DeployAll:
        return {"7.3", "Militia deploy as a battle begins in their own Department, unless it has an enemy "
                       "Raided marker. They never join an assault."};
    case Join:
    case JoinAll: return {"8.251", "A garrison may join an attack on its besiegers, after any Militia."};
    case Lose: return {"7.6", "A side takes steps only while it has losses to take, in its turn."};
    case Eliminate:
        return {"5.51",
                "You choose a unit to eliminate only when an event, or winter, gives you that choice."};
    case Pick: return {"7.91", "Pieces are picked to go separately while they are retreating or going home."};
    case Retreat:
        return {"7.92",
                "Losers retreat straight after the battle: attackers the way they came, defenders any "
                "other. Drilled Troops need a cultivated space or a friendly fortification, and the "
                "French never go by sea."};
    case RetreatInside:
        return {"8.13", "Defenders beaten outside their own fort or fortress may retreat into it, straight "
                        "after the battle."};
    case Raid: return {"10.1", "Activated Auxiliaries raid the space where their activation ends."};
    case GoHome:
    case Disperse: return {"10.4", "Pieces go home after a raid roll, and at the end of the year."};
    case Stockade:
    case StartFort:
    case FinishFort:
        return {"5.4",
                "A card played for construction builds stockades or forts, not both, up to its value."};
    case Demolish:
    case DemolishStockade:
    case DemolishFort:
    case RemoveFieldworks:
        return {"5.46", "Choose to demolish in your own Action Phase, but not while a space is being entered "
                        "or fought over. Then name the work."};
    case Place:
    case Restore:
    case Raise:
    case RestoreAll:
    case Disband:
    case Choose:
    case Exchange:
    case Discard: return {"5.51", "That is done only when an event calls on you to do it."};
    case Take:
        return {"5.22", "A card comes back from the discard pile only when an event or option offers it."};
    case Bid:
        return {"13.3", "If the players bid for sides, each bids once, in turn, before the first deal."};
    case Accept: return {"14.7", "Only a bid in an open auction can be accepted."};
    }
    return allowed;
}

const char* momentOf(Event event) {
    using enum Event;
    switch (event) {
    case Surrender:
        return "Surrender! takes the place of a siege roll that the besieger has declared. At Louisbourg the "
               "siege must have made progress first.";
    case Massacre:
        return "Massacre! is played just after you lose a fortification to Drilled Troops who have Indians "
               "with them.";
    case Coehorns:
        return "Coehorns is played before the dice of a siege roll or an assault, by a side with Regulars "
               "there.";
    case Fieldworks:
        return "Fieldworks is played before the dice of a battle, by a side with Drilled Troops in it: the "
               "attacker to remove the marker, or the defender to place one.";
    case Ambush:
        return "Ambush! is played before the dice of a battle in wilderness or mountains. You need "
               "Auxiliaries, at least as many as the enemy, and he must have no Light Infantry or fort "
               "there.";
    case Blockhouses: return "Blockhouses is played just before the enemy rolls for a raid.";
    case FoulWeather: return "Foul Weather is played as an enemy force or piece is about to set out.";
    case LakeSchooner:
        return "Lake Schooner is played as the enemy moves along a lakeshore into a space that you have "
               "fortified.";
    case GeorgeCroghan:
        return "George Croghan is played before the first step of your Drilled Troops, after the enemy's "
               "chance to play Foul Weather.";
    case AmphibiousLanding:
        return "Amphibious Landing is played as your force or piece sets out, after the enemy's chance to "
               "play Foul Weather.";
    default: return "That card is not a response.";
    }
}

} // namespace ww
