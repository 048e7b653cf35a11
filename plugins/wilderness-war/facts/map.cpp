#include "facts/map.hpp"

#include "sandtable/module.hpp"

namespace ww {
namespace {

void readSpace(Map& map, const sdk::Module& module, PlaceId id) {
    const std::string_view terrain = module.text(id, "terrain");
    map.all.insert(id);
    map.cultivated.set(id, terrain == "cultivated");
    map.wilderness.set(id, terrain == "wilderness");
    map.mountains.set(id, terrain == "mountain");
    map.fortresses.set(id, module.flag(id, "fortress"));
    map.ports.set(id, module.flag(id, "port"));
    map.objectives.set(id, module.flag(id, "objective"));
    map.colonies[Colonies::Northern].set(id, module.text(id, "colonies") == "northern");
    map.colonies[Colonies::Southern].set(id, module.text(id, "colonies") == "southern");
    for (const Side side : bothSides)
        map.homeland[side].set(id, module.reference<SeatId>(id, "homeland") == seatOf(side));
    if (map.fortresses.contains(id) && !either(map.homeland).contains(id))
        throw sdk::ModuleError(sdk::refOf(id), "a fortress needs a \"homeland\"");

    Space& space = map.spaces[id];
    space.militiaBox = module.reference<PlaceId>(id, "militia-box");
    space.refugeFrom = module.reference<PlaceId>(id, "refuge-from");
    if (const std::string_view track = module.text(id, "holder-track"); !track.empty())
        space.holderTrack = module.requireWith<TrackId>(track, {"french", "british"});
    space.siegeModifier = module.numberOr(id, "siege-modifier", 0);
    space.surrenderLevel = module.numberOr(id, "surrender-level", 0);
    space.distances = module.distancesFrom(id);
    space.name = module.name(id);
    space.nameWithFort = space.name;
    if (const std::string_view fort = module.text(id, "fort-name"); !fort.empty())
        space.nameWithFort.append(" (").append(fort).append(")");
    map.keySpaces.set(id, space.holderTrack != TrackId::None);
    map.militiaBoxes.insert(space.militiaBox);
    for (const Side side : bothSides)
        if (map.homeland[side].contains(id))
            map.militiaBoxesOf[side].insert(space.militiaBox);
}

void connect(Space& from, PlaceId to, std::string_view kind) {
    if (kind == "landing")
        return from.landings.insert(to);
    (kind == "canoe-route" ? from.canoeRoutes : from.adjacent).insert(to);
    from.byWater.set(to, kind == "river" || kind == "lakeshore" || kind == "canoe-route");
    from.byLakeshore.set(to, kind == "lakeshore");
}

} // namespace

Map::Map(const sdk::Module& module) {
    for (const PlaceId id : module.all<PlaceId>())
        if (module.text(id, "kind") == "space") {
            if (module.text(id, "terrain").empty())
                throw sdk::ModuleError(sdk::refOf(id), "a space needs a \"terrain\"");
            readSpace(*this, module, id);
        }
    for (const PlaceId id : all)
        if (const PlaceId box = spaces[id].militiaBox; box != PlaceId::None)
            spaces[id].department = all.where([&](PlaceId other) { return spaces[other].militiaBox == box; });

    for (const st_link& link : module.links()) {
        const PlaceId from{link.from};
        const PlaceId to{link.to};
        const std::string_view kind = module.id(sdk::TypeId{link.type});
        if (!all.contains(from) || !all.contains(to) ||
            (link.one_way != 0) != (kind == "landing" || kind == "canoe-route"))
            throw sdk::ModuleError(
                sdk::refOf(from), "links join spaces, and exactly the landings and canoe routes are one-way");
        connect(spaces[from], to, kind);
        if (link.one_way == 0)
            connect(spaces[to], from, kind);
    }
}

int Map::distance(PlaceId from, PlaceId to) const {
    const int connections = spaces[from].distances[sdk::slotOf(to)];
    return connections != ST_NONE ? connections : std::numeric_limits<int>::max();
}

Spaces Map::within(int range, const Spaces& centres) const {
    Spaces reached = centres;
    for (int steps = 0; steps < range; ++steps)
        for (const PlaceId space : Spaces(reached))
            reached |= spaces[space].adjacent;
    return reached;
}

} // namespace ww
