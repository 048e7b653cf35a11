#pragma once

#include "procedures/procedures.hpp"
#include "rules/replacements.hpp"

namespace ww {

/// How one event works. The requirements that a card states as terms have been tested before any of these.
struct EventRules {
    Refusal (*whyNot)(const Game& game, Side side, const Card& card);
    bool (*hasEffect)(const Game& game, Side side, const Card& card);
    /// Returns again() if that is all, or calls the procedure that asks for the rest.
    Next (*resolve)(Game& game, Side side, const Card& card);
};

/// An event is written as a struct of those three functions. It inherits these two if it has no use for them.
struct PlainEvent {
    static Refusal whyNot(const Game& /*game*/, Side /*side*/, const Card& /*card*/) { return allowed; }
    static bool hasEffect(const Game& /*game*/, Side /*side*/, const Card& /*card*/) { return true; }
};

template <class Written>
inline constexpr EventRules rulesOf{Written::whyNot, Written::hasEffect, Written::resolve};

constexpr Refusal unless(bool required, const char* reason) {
    return refuseIf(!required, "5.51", reason);
}

/// With a number or a thing for the {} in the reason.
template <class Subject>
constexpr Refusal unmet(const char* reason, Subject subject) {
    return {"5.51", reason, sdk::valueOf(subject).ref};
}
template <class Subject>
constexpr Refusal unless(bool required, const char* reason, Subject subject) {
    return required ? allowed : unmet(reason, subject);
}

/// Whether the year has come from which the card's other conditions are waived.
inline bool isAnywayYear(const Game& game, const Card& card) {
    return card.anywayFrom && game.read(game.tracks.year) >= *card.anywayFrom;
}

/// Whether a fort meets an alliance's need for one.
bool hasFortAt(const Game& game, Side side, PlaceId space);

/// Rolls for how much the event does. `what` is the caption of the amount in the log.
int rollAmount(Game& game, bool halved, const char* what);

// A line for each file: indians, colonies, reinforcements, hands, field, navy.
namespace events {
extern const EventRules indianAlliance, iroquoisAlliance, mohawks, cherokees, cherokeeUprising,
    treatyOfEaston, indiansDesert;
extern const EventRules regimentsDispersed, stingyAssembly, colonialPolitics, raiseProvincials,
    callOutMilitias, rangers;
extern const EventRules colonialRecruits, replacementsFromEurope, lightInfantry, frenchRegulars,
    britishRegulars, highlanders, royalAmericans, acadiansExpelled;
extern const EventRules courierIntercepted, bigot, ministerialCrisis, williamPitt, diplomaticRevolution;
extern const EventRules campaign, bastionsRepaired, vaudreuilInterferes, smallPox, intriguesAgainstShirley;
extern const EventRules louisbourgSquadrons, quiberonBay;
} // namespace events

} // namespace ww
