#include "events/events.hpp"
#include "events/event_rules.hpp"

namespace ww {
namespace {

/// Null for a response, which its window carries out, and for a card that names no event.
const EventRules* rulesFor(Event event) {
    using enum Event;
    switch (event) {
    case NorthernAlliance:
    case WesternAlliance: return &events::indianAlliance;
    case IroquoisAlliance: return &events::iroquoisAlliance;
    case Mohawks: return &events::mohawks;
    case Cherokees: return &events::cherokees;
    case CherokeeUprising: return &events::cherokeeUprising;
    case TreatyOfEaston: return &events::treatyOfEaston;
    case IndiansDesert: return &events::indiansDesert;
    case RegimentsDispersed: return &events::regimentsDispersed;
    case StingyAssembly: return &events::stingyAssembly;
    case ColonialPolitics: return &events::colonialPolitics;
    case RaiseProvincials: return &events::raiseProvincials;
    case CallOutMilitias: return &events::callOutMilitias;
    case Rangers: return &events::rangers;
    case ColonialRecruits: return &events::colonialRecruits;
    case TroopTransports:
    case VictoriesInGermany: return &events::replacementsFromEurope;
    case LightInfantry: return &events::lightInfantry;
    case FrenchRegulars: return &events::frenchRegulars;
    case BritishRegulars: return &events::britishRegulars;
    case Highlanders: return &events::highlanders;
    case RoyalAmericans: return &events::royalAmericans;
    case AcadiansExpelled: return &events::acadiansExpelled;
    case CourierIntercepted: return &events::courierIntercepted;
    case Bigot: return &events::bigot;
    case MinisterialCrisis: return &events::ministerialCrisis;
    case WilliamPitt: return &events::williamPitt;
    case DiplomaticRevolution: return &events::diplomaticRevolution;
    case Campaign: return &events::campaign;
    case BastionsRepaired: return &events::bastionsRepaired;
    case VaudreuilInterferes: return &events::vaudreuilInterferes;
    case SmallPox: return &events::smallPox;
    case IntriguesAgainstShirley: return &events::intriguesAgainstShirley;
    case LouisbourgSquadrons: return &events::louisbourgSquadrons;
    case QuiberonBay: return &events::quiberonBay;
    default: return nullptr;
    }
}

Refusal whyNotMet(const Game& game, Side side, PieceId card) {
    const Requirements& needs = game.cards[card].needs;
    if (game.read(game.tracks.year) < needs.fromYear)
        return unmet("That event cannot be played before {}.", needs.fromYear);
    if (side == Side::French && game.read<bool>(game.tracks.quiberon) &&
        (needs.beforeQuiberon || game.cardsUnder(Option::QuiberonBarsSquadrons).contains(card)))
        return {"5.51", "Quiberon Bay has closed that event to the French."};
    if (needs.oncePerSeason != TrackId::None && game.read<bool>(needs.oncePerSeason) &&
        !game.option(Option::RegularsWithoutLimit))
        return {"5.51", "An event of that name has been played this season."};
    if (needs.frenchLead && game.read(game.tracks.vp) < *needs.frenchLead)
        return unmet("The French must lead by at least {} VP.", *needs.frenchLead);
    if (game.markers().sieges.contains(needs.control))
        return {"8.22", "You must control {}, and nobody controls a besieged fortress.",
                sdk::refOf(needs.control)};
    if (needs.control != PlaceId::None && !game.controlledFortresses(side).contains(needs.control))
        return unmet("You must control {}.", needs.control);
    if (needs.fort != PlaceId::None && !hasFortAt(game, side, needs.fort))
        return unmet(game.markers().forts[side].contains(needs.fort) ? "Your fort at {} is besieged."
                                                                     : "You need a finished fort at {}.",
                     needs.fort);
    return allowed;
}

} // namespace

Refusal whyNotEvent(const Game& game, Side side, PieceId card) {
    if (!game.cards.eventOpenTo[side].contains(card) &&
        !game.cardsUnder(Option::FrenchAcadians).contains(card))
        return {"5.12", "That is the other side's event."};
    if (game.cards.responses.contains(card))
        return {"5.56", "A response is played when its moment comes, not as an Action Phase."};
    const EventRules* rules = rulesFor(game.cards[card].event);
    if (rules == nullptr)
        return {"5.51", "This game's module gives the card no event. Play it for its value."};
    const Refusal refusal = whyNotMet(game, side, card);
    return refusal ? refusal : rules->whyNot(game, side, game.cards[card]);
}

bool standsAlone(Event event) {
    return rulesFor(event) != nullptr;
}

bool eventHasEffect(const Game& game, Side side, PieceId card) {
    const EventRules* rules = rulesFor(game.cards[card].event);
    return rules != nullptr && rules->hasEffect(game, side, game.cards[card]);
}

Next resolveEvent(Game& game) {
    const Side side = game.phase().side;
    const Card& card = game.card();
    if (card.needs.oncePerSeason != TrackId::None)
        game.set(card.needs.oncePerSeason, true);
    if (game.cardsUnder(Option::RegularsCostVp).contains(game.phase().card))
        game.score(enemyOf(side), game.facts.options[Option::RegularsCostVp].points, "14.3",
                   "the enemy's early call for Regulars");
    if (!eventHasEffect(game, side, game.phase().card)) {
        game.log("5.51", "The event has nothing to act on.");
        return again();
    }
    return rulesFor(card.event)->resolve(game, side, card);
}

void spendOnEvent(Game& game, PieceId card) {
    game.moveCard(card,
                  game.cards.removedByEvent.contains(card) ? game.cards.removedPile : game.cards.discardPile);
    game.host().reach(sdk::indexOf(game.cards[card].event));
}

std::vector<st_milestone> eventMilestones() {
    std::vector<st_milestone> milestones;
    milestones.reserve(eventNames.size());
    for (const EventName& event : eventNames)
        milestones.push_back({"events", event.id});
    return milestones;
}

bool hasFortAt(const Game& game, Side side, PlaceId space) {
    return game.markers().forts[side].contains(space) &&
           !(game.option(Option::AlliancesNeedUnbesiegedForts) && game.markers().sieges.contains(space));
}

int rollAmount(Game& game, bool halved, const char* what) {
    const Side side = game.phase().side;
    const sdk::Roll roll = game.roll("event", side);
    const int amount = game.host().result("event", seatOf(side),
                                          std::max(0, halved ? halfRoundedUp(roll.total()) : roll.total()));
    roll.log([&] {
        return sdk::RollStory{
            .rule = "5.51",
            .line = {"{}: {}{}. {}: {}.", game.cardName(), roll, halved ? ", halved" : "", what, amount},
            .title = {"{}", game.cardName()},
            .result = {"{}: {}", what, amount},
            .terms = halved ? "Halved, rounding up" : ""};
    });
    return amount;
}

} // namespace ww
