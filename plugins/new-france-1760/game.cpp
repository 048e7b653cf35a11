#include "game.hpp"

namespace newfrance {
namespace {

Facts::Figures figuresOf(const sdk::Chart& chart) {
    return {chart.figure("no-transport-with-ships-within"),
            chart.figure("harder-with-ships-within"),
            chart.figure("by-this-much"),
            chart.figure("rate-inside-the-safe-line"),
            chart.figure("most-hexes-with-a-forced-march"),
            chart.figure("least-hexes-between-raiders"),
            chart.figure("quakers-provoked-within")};
}

void checkTypedCells(const Facts& facts) {
    const auto isWithin = [](int least, int most) {
        return [=](std::string_view cell) {
            const auto number = sdk::parseInteger(cell);
            return number && *number >= least && *number <= most;
        };
    };
    constexpr int mostHexes = 99;
    facts.turns.demand(
        "year", "a year of the game, such as 1755",
        isWithin(facts.module.number(facts.year, "least"), facts.module.number(facts.year, "most")));
    facts.turns.demand("season", "summer or winter",
                       [](std::string_view cell) { return cell == "summer" || cell == "winter"; });
    facts.turns.demand("first-player", "french or british",
                       [](std::string_view cell) { return cell == "french" || cell == "british"; });
    facts.allowances.demand("", "a number of hexes", isWithin(0, mostHexes));
    facts.transport.demand("", "a die roll", isWithin(-mostHexes, mostHexes));
}

} // namespace

Facts::Facts(const sdk::Module& box)
    : module(box),
      french(module.require<SeatId>("french")),
      british(module.require<SeatId>("british")),
      turn(module.require<TrackId>("turn")),
      year(module.require<TrackId>("year")),
      season(module.requireWith<TrackId>("season", {"unknown", "summer", "winter"})),
      side(module.requireWith<TrackId>("side", {"unknown", "french", "british"})),
      first(module.requireWith<TrackId>("first-player", {"unknown", "french", "british"})),
      sailed(module.requireWith<TrackId>("transport", {"unused", "used"})),
      quakers(module.requireWith<TrackId>(
          "pennsylvania", {"at-peace", "musters-in-two-turns", "musters-next-turn", "mustered"})),
      flag(module.requireWith<sdk::TypeId>("flag", {"french", "british"})),
      secondSailing(module.require<sdk::OptionId>("try-again")),
      limitAlways(module.require<sdk::OptionId>("limit-always")),
      quebec(module.require<PlaceId>("quebec")),
      louisbourg(module.require<PlaceId>("louisbourg")),
      philadelphia(module.require<PlaceId>("philadelphia")),
      quakerBox(module.require<PlaceId>("quakers")),
      arriving(module.require<PlaceId>("arriving")),
      keys{module.require<PropertyId>("troops"), module.require<PropertyId>("homes"),
           module.require<PropertyId>("recalled-to"), module.require<PropertyId>("needs-no-supply"),
           module.require<PropertyId>("table.moved")},
      figures(figuresOf({module, "figures"})),
      transport(module, "sea-transport"),
      turns(module, "turn-track"),
      allowances(module, "allowances") {
    for (const PlaceId place : module.all<PlaceId>()) {
        if (!module.text(place, "outskirts").empty())
            towns.push_back(place);
        if (!module.text(place, "bonus-box").empty())
            bonusForts.push_back(place);
    }
    checkTypedCells(*this);
}

SeatId Game::sideOn(TrackId track) const {
    if (table_.track(track) == 0)
        return SeatId::None;
    return table_.track(track) == valueFor(facts.french) ? facts.french : facts.british;
}

SeatId Game::holderOf(PlaceId place) const {
    for (const PieceId piece : table_.stack(place))
        if (table_.typeOf(piece) == facts.flag)
            return table_.faceOf(piece) == 0 ? facts.french : facts.british;
    return SeatId::None;
}

Pieces Game::unitsAt(PlaceId place, SeatId side) const {
    Pieces units;
    for (const PieceId piece : table_.stack(place))
        if (table_.ownerOf(piece) == side && !troopsOf(piece).empty())
            units.push_back(piece);
    return units;
}

bool Game::isRaided(PlaceId town) const {
    return std::ranges::any_of(unitsAt(outskirtsOf(town), facts.french),
                               [&](PieceId unit) { return troopsOf(unit) != "regulars"; });
}

Pieces Game::intruders() const {
    return sdk::piecesWhere(table_, [&](PieceId piece) {
        return table_.ownerOf(piece) == facts.french && !troopsOf(piece).empty() &&
               facts.module.flag(table_.placeOf(piece), "safe");
    });
}

} // namespace newfrance
