#include "game.hpp"

#include <cctype>

namespace tread {
namespace {

template <class Enum, class Names>
std::optional<Enum> named(std::string_view cell, const Names& names) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (std::size_t at = 0; at < names.size(); ++at)
        if (std::ranges::equal(cell, std::string_view(names[at]), {}, lower, lower))
            return static_cast<Enum>(at);
    return std::nullopt;
}

Facts::Keys keysOf(const sdk::Module& module) {
    const auto key = [&](const char* id) { return module.require<PropertyId>(id); };
    return {key("state"),         key("terrain"),
            key("stronghold"),    key("blue-die"),
            key("no-militia"),    key("ground"),
            key("horse"),         key("alarming"),
            key("eliminated-to"), {key("wilderness"), key("farm"), key("town-or-fort")}};
}

Facts::Figures figuresOf(const sdk::Chart& chart) {
    return {chart.figure("first-turn-of-the-french"),         chart.figure("they-come-from-boston-on"),
            chart.figure("they-come-from-the-caribbean-on"),  chart.figure("fleet-shadowed"),
            chart.figure("militia-with-indians-or-hessians"), chart.figure("militia-in-a-stronghold"),
            chart.figure("militia-with-vermont-british"),     chart.figure("rebel-shift-for-congress"),
            chart.figure("rebel-shift-for-jefferson"),        chart.figure("rebel-shift-for-vermont"),
            chart.figure("odds-of-a-counterattack")};
}

void checkTypedCells(const Facts& facts) {
    const auto isPoints = [](std::string_view cell) {
        const int points = sdk::parseInteger(cell).value_or(-1);
        return points >= 0 && points <= Game::mostPoints;
    };
    facts.combat.demand("", "one of AE, DE, AR, DR, AR-P, DR-P, CA and EX", resultFrom);
    facts.militia.demand("", "the Loyalist and the Rebel militia, as in 1/2", militiaFrom);
    facts.countyChart.demand("terrain", "wilderness, farm, town or fort", terrainFrom);
    facts.countyChart.demand("stronghold", "yes or no", flagFrom);
    facts.countyChart.demand("blue-die", "yes or no", flagFrom);
    facts.countyChart.demand("order", "its place in its State's order: a number, or last", orderFrom);
    facts.counterChart.demand("", "a whole number", isPoints);
}

} // namespace

std::optional<Terrain> terrainFrom(std::string_view cell) {
    return named<Terrain>(cell, terrainIds);
}

std::optional<Result> resultFrom(std::string_view cell) {
    return named<Result>(cell, resultCodes);
}

std::optional<bool> flagFrom(std::string_view cell) {
    return named<bool>(cell, std::array{"no", "yes"});
}

std::optional<int> orderFrom(std::string_view cell) {
    return named<bool>(cell, std::array{"last"}) ? lastInOrder : sdk::parseInteger(cell);
}

std::optional<Militia> militiaFrom(std::string_view cell) {
    const std::size_t slash = cell.find('/');
    const int loyalist = sdk::parseInteger(cell.substr(0, slash)).value_or(-1);
    const int rebel =
        slash != std::string_view::npos ? sdk::parseInteger(cell.substr(slash + 1)).value_or(-1) : -1;
    if (std::min(loyalist, rebel) < 0 || std::max(loyalist, rebel) > Game::mostPoints)
        return std::nullopt;
    return Militia{loyalist, rebel};
}

Facts::Facts(const sdk::Module& box)
    : module(box),
      british(module.require<SeatId>("british")),
      rebels(module.require<SeatId>("rebels")),
      turn(module.require<TrackId>("turn")),
      phase(module.requireWith<TrackId>("phase", {"first-battle", "second-battle", "rebel-campaigns"})),
      vermont(module.requireWith<TrackId>("vermont", {"neutral", "pro-british", "pro-rebel"})),
      fleetBase(module.requireWith<TrackId>("fleet-base", {"unknown", "boston", "caribbean"})),
      loyalistMilitia(module.require<TrackId>("loyalist-militia")),
      rebelMilitia(module.require<TrackId>("rebel-militia")),
      frigate(module.require<TypeId>("frigate")),
      fleet(module.require<PieceId>("french-fleet")),
      frenchArmy(module.require<PieceId>("french-army")),
      lee(module.require<PieceId>("h-lee")),
      congress(module.require<PieceId>("congress")),
      jefferson(module.require<PieceId>("jefferson")),
      marker(module.require<PieceId>("battle-marker")),
      battleBox(module.require<PlaceId>("battle-box")),
      prisoners(module.require<PlaceId>("prisoners")),
      outOfGame(module.require<PlaceId>("out-of-the-game")),
      newYork(module.require<PlaceId>("new-york")),
      virginia(module.require<PlaceId>("virginia")),
      keys(keysOf(module)),
      figures(figuresOf({module, "figures"})),
      combat(module, "combat"),
      militia(module, "militia"),
      countyChart(module, "counties"),
      counterChart(module, "counters"),
      odds(sdk::Chart(module, "combat").columnScale()),
      lastTurn(module.number(turn, "most")) {
    for (const PlaceId place : module.all<PlaceId>())
        if (module.flag(place, "county"))
            counties.push_back(place);
    checkTypedCells(*this);
}

PlaceId Game::seaZoneOf(PlaceId county) const {
    return facts.module.reference<PlaceId>(stateOf(county), "sea-zone");
}

TrackId Game::loyaltyOf(PlaceId county) const {
    return facts.module.reference<TrackId>(stateOf(county), "loyalty");
}

Pieces Game::unitsAt(PlaceId place, SeatId side) const {
    Pieces units;
    for (const PieceId piece : table_.stack(place))
        if (table_.ownerOf(piece) == side && properties.flag(piece, facts.keys.ground))
            units.push_back(piece);
    return units;
}

std::optional<std::string_view> Game::printedFor(PlaceId county, std::string_view heading) const {
    return facts.countyChart.text(facts.countyChart.row(facts.module.id(county)),
                                  facts.countyChart.column(heading));
}

std::optional<Terrain> Game::terrainOf(PlaceId county) const {
    const auto answered = terrainFrom(properties.text(county, facts.keys.terrain));
    return answered ? answered : terrainFrom(printedFor(county, "terrain").value_or(""));
}

std::optional<bool> Game::hasMark(PlaceId county, PropertyId key) const {
    if (const auto answered = properties.number(county, key))
        return *answered != 0;
    return flagFrom(printedFor(county, facts.module.id(key)).value_or(""));
}

std::optional<int> Game::valueOf(PieceId unit, Terrain terrain) const {
    const sdk::PrintedChart& chart = facts.counterChart;
    if (const auto value = properties.number(unit, valueKey(terrain)))
        return std::clamp(*value, 0, mostPoints);
    return chart.number(chart.row(facts.module.id(table_.typeOf(unit))),
                        chart.column(facts.module.id(valueKey(terrain))));
}

int Game::totalOf(SeatId side, PlaceId county) const {
    int total = table_.track(militiaTrack(side));
    for (const PieceId unit : fighting(side))
        total += strengthOf(unit, county);
    return total;
}

} // namespace tread
