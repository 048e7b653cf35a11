#include "game.hpp"

namespace montcalm {
namespace {

Facts::Keys keysOf(const sdk::Module& module) {
    const auto key = [&](const char* id) { return module.require<PropertyId>(id); };
    return {key("strength"),   key("regular"),      key("arrives"),   key("within"),
            key("may-wait"),   key("garrison"),     key("earned"),    key("can-be-cut-off"),
            key("fort-built"), key("french-built"), key("fort-razed")};
}

Places hexesMarked(const sdk::Module& module, const char* flag) {
    Places hexes;
    for (const PlaceId place : module.all<PlaceId>())
        if (module.flag(place, flag))
            hexes.push_back(place);
    return hexes;
}

Facts::Sites sitesOf(const sdk::Module& module) {
    const auto site = [&](const std::string& id) {
        for (const PlaceId place : module.all<PlaceId>())
            if (module.text(place, "site") == id)
                return place;
        throw sdk::ModuleError(sdk::theGame, "the rules need a hex with site=\"" + id + '"');
    };
    return {site("albany"), site("western-exit"), site("montreal"),    site("oswego"),
            site("quebec"), site("st-johns"),     site("ticonderoga"), site("fort-william-henry")};
}

Facts::Points pointsOf(const sdk::Chart& chart) {
    return {chart.figure("british-hold-quebec"),          chart.figure("british-hold-st-johns-and-montreal"),
            chart.figure("british-send-too-few-west"),    chart.figure("british-leave-a-fort-unbuilt"),
            chart.figure("french-hold-ticonderoga"),      chart.figure("french-hold-albany-each-turn"),
            chart.figure("french-hold-oswego-each-turn"), chart.figure("french-destroy-a-fort")};
}

} // namespace

Facts::Facts(const sdk::Module& box)
    : module(box),
      british(module.require<SeatId>("british")),
      french(module.require<SeatId>("french")),
      month(module.require<TrackId>("month")),
      side(module.requireWith<TrackId>("side", {"british", "french"})),
      britishPoints(module.require<TrackId>("british-vp")),
      frenchPoints(module.require<TrackId>("french-vp")),
      sentWest(module.require<TrackId>("sent-west")),
      fort(module.require<sdk::TypeId>("fort")),
      britishRegulars(module.require<sdk::TypeId>("br")),
      fortsMustStand(module.require<sdk::OptionId>("forts-must-stand")),
      dismantlingScores(module.require<sdk::OptionId>("dismantling-scores")),
      keys(keysOf(module)),
      sites(sitesOf(module)),
      points(pointsOf({module, "victory"})),
      westStrength(sdk::Chart(module, "duties").figure("regulars-to-send-west")),
      westTurn(sdk::Chart(module, "duties").figure("last-turn-to-send-them")),
      garrisonTurn(sdk::Chart(module, "duties").figure("last-turn-to-win-the-indians")),
      heldBack(module.require<PlaceId>("held-back")),
      outOfPlay(module.require<PlaceId>("out-of-play")),
      goneWest(module.require<PlaceId>("gone-west")),
      permanentForts(hexesMarked(module, "permanent-fort")),
      prizedForts(hexesMarked(module, "prized-fort")),
      fortsToBuild(hexesMarked(module, "fort-wanted")) {
    for (const std::string_view id : module.members(month))
        monthBoxes.push_back(module.require<PlaceId>(id, sdk::refOf(month)));
    if (monthBoxes.empty())
        throw sdk::ModuleError(sdk::refOf(month), "the rules need the months as its values");
}

Pieces Game::piecesAt(PlaceId place, SeatId owner) const {
    Pieces found;
    for (const PieceId piece : table_.stack(place))
        if (table_.ownerOf(piece) == owner)
            found.push_back(piece);
    return found;
}

int Game::strengthOf(const Pieces& pieces) const {
    int sum = 0;
    for (const PieceId piece : pieces)
        sum += strengthOf(piece);
    return sum;
}

int Game::strengthAt(PlaceId place, SeatId owner) const {
    return strengthOf(piecesAt(place, owner));
}

Pieces Game::britishRegularsAt(PlaceId place) const {
    Pieces found = piecesAt(place, facts.british);
    std::erase_if(found, [&](PieceId piece) { return table_.typeOf(piece) != facts.britishRegulars; });
    return found;
}

PieceId Game::fortAt(PlaceId hex) const {
    for (const PieceId piece : table_.stack(hex))
        if (table_.typeOf(piece) == facts.fort)
            return piece;
    return PieceId::None;
}

bool Game::hasBritishFort(PlaceId hex) const {
    const PieceId fort = fortAt(hex);
    return fort != PieceId::None && !properties.flag(fort, facts.keys.frenchBuilt) &&
           (table_.ownerOf(fort) == facts.british || properties.flag(hex, facts.keys.built));
}

bool Game::hasBuiltAt(PlaceId hex) const {
    return hasBritishFort(hex) ||
           (properties.flag(hex, facts.keys.built) && !table_.option(facts.fortsMustStand));
}

} // namespace montcalm
