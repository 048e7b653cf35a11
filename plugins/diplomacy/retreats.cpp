#include "notation/writing.hpp"
#include "phases.hpp"
#include "sandtable/properties.hpp"

namespace diplomacy {
namespace {

using Kind = Order::Kind;

/// 6.7
std::optional<PlaceId> refugeOf(const Position& position, const Unit& garrison) {
    const std::vector<PlaceId> open = retreatsOf(position, garrison);
    for (const PlaceId province : position.map.provinces())
        for (const PlaceId site : open)
            if (position.map[province].centre && position.map.provinceOf(site) == province)
                return site;
    return std::nullopt;
}

Result disbanding(const Position& position, const Unit& unit, const Order& order) {
    if (unit.garrisonOf != PlaceId::None)
        return {order, true, {"6.7", "No open centre is in reach, so it leaves the board."}};
    if (retreatsOf(position, unit).empty())
        return {order, true, {"4.1", "It has nowhere to go."}};
    if (unit.power == SeatId::None || !position.isPlayed(unit.power))
        return {order, true, {"1.5", "Nobody orders it."}};
    return {order,
            true,
            {"4.1",
             OrderBook(position, unit.power).orderOf(unit) ? "Disbanded." : "It had no order to retreat."}};
}

Result retreating(const Position& position, const std::vector<Order>& orders, const Order& order,
                  sdk::Host& host) {
    const Map& map = position.map;
    Result result{order, true, {order.power == SeatId::None ? "6.7" : "", "Retreats."}};
    for (const Order& other : orders)
        if (&other != &order && map.provinceOf(other.to) == map.provinceOf(order.to) &&
            !map.isOffBoard(order.to))
            result = {order,
                      false,
                      {"4.2", "Disbanded: the unit from " + map.nameOf(other.at) + " retreats there too."}};
    if (host.whether(written(position.facts, order).c_str(), order.power, result.succeeded) !=
        result.succeeded)
        result = {order,
                  !result.succeeded,
                  {"", result.succeeded ? "Disbanded, by override." : "Retreats, by override."}};
    return result;
}

} // namespace

Results playRetreats(const Position& position, sdk::Host& host) {
    std::vector<const Unit*> dislodged;
    std::vector<Order> orders;
    const std::vector<Order> ofAll = ordersOfUnits(position, Kind::Disband);
    for (std::size_t at = 0; at < ofAll.size(); ++at)
        if (const Unit& unit = position.units[at]; unit.dislodged) {
            dislodged.push_back(&unit);
            Order& order = orders.emplace_back(ofAll[at]);
            if (const auto refuge =
                    unit.garrisonOf != PlaceId::None ? refugeOf(position, unit) : std::nullopt)
                order = {
                    .kind = Kind::Move, .power = unit.power, .arm = unit.arm, .at = unit.site, .to = *refuge};
        }

    Results results;
    for (std::size_t at = 0; at < orders.size(); ++at)
        results.push_back(orders[at].kind == Kind::Move ? retreating(position, orders, orders[at], host)
                                                        : disbanding(position, *dislodged[at], orders[at]));
    for (std::size_t at = 0; at < orders.size(); ++at) {
        const PieceId piece = dislodged[at]->piece;
        if (orders[at].kind == Kind::Move && results[at].succeeded) {
            host.move(piece, orders[at].to);
            host.setFace(piece, 0);
            host.unsetProperty(sdk::refOf(piece), position.facts.attackedFrom);
        } else {
            host.destroy(piece);
        }
    }
    const sdk::Table& table = position.table;
    for (const PieceId marker : sdk::piecesWhere(
             table, [&](PieceId piece) { return table.typeOf(piece) == position.facts.standoff; }))
        host.destroy(marker);
    return results;
}

} // namespace diplomacy
