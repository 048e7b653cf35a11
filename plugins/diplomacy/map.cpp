#include "map.hpp"

#include <algorithm>
#include <limits>

namespace diplomacy {
namespace {

Map::Terrain terrainOf(const sdk::Module& module, PlaceId place) {
    const std::string_view terrain = module.text(place, "terrain");
    if (terrain == "land")
        return Map::Terrain::Land;
    if (terrain == "sea")
        return Map::Terrain::Sea;
    return terrain == "off-board" ? Map::Terrain::OffBoard : Map::Terrain::None;
}

void addOnce(std::vector<PlaceId>& places, PlaceId place) {
    if (std::ranges::count(places, place) == 0)
        places.push_back(place);
}

} // namespace

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

Map::Map(const sdk::Module& module) {
    for (const PlaceId place : module.all<PlaceId>()) {
        Site& site = sites_.emplace_back(Site{module.name(place)});
        site.terrain = terrainOf(module, place);
        if (site.terrain == Terrain::None || !module.text(place, "coast-of").empty())
            continue;
        site.province = provinces_.emplace_back(place);
        site.centre = module.flag(place, "centre");
        site.home = module.reference<SeatId>(place, "home");
        site.portFor = module.reference<SeatId>(place, "port-for");
        site.soldTo = module.reference<SeatId>(place, "sold-to");
        site.soldIn = site.soldTo == SeatId::None ? 0 : module.number(place, "sold-in");
        const bool needsCentre =
            site.home != SeatId::None || site.portFor != SeatId::None || site.soldIn != 0;
        if (needsCentre && !site.centre)
            throw sdk::ModuleError(sdk::refOf(place),
                                   site.name + " can be built in, so it needs centre=\"yes\"");
    }
    std::ranges::sort(provinces_, {},
                      [this](PlaceId place) { return std::pair(lowered(nameOf(place)), place); });
    for (const PlaceId place : module.all<PlaceId>())
        if (!module.text(place, "coast-of").empty())
            addCoast(module, place);
    for (const st_link& link : module.links())
        addLink(module, link);
}

void Map::addCoast(const sdk::Module& module, PlaceId coast) {
    const auto province = module.reference<PlaceId>(coast, "coast-of");
    Site& site = sites_[sdk::slotOf(coast)];
    for (const std::string_view word : sdk::wordsOf(module.text(coast, "coast")))
        site.coastWords.push_back(lowered(word));
    if (provinceOf(province) != province || !isLand(province) || site.coastWords.empty())
        throw sdk::ModuleError(
            sdk::refOf(coast),
            site.name + " needs a land province as its \"coast-of\", and a name such as coast=\"nc north\"");
    site.province = province;
    sites_[sdk::slotOf(province)].coasts.push_back(coast);
}

void Map::addLink(const sdk::Module& module, const st_link& link) {
    const PlaceId from{link.from};
    const PlaceId to{link.to};
    const std::string_view crossedBy =
        link.type == ST_NONE ? "" : module.text(TypeId{link.type}, "crossed-by");
    const auto refuse = [&](const char* fault) {
        throw sdk::ModuleError(sdk::refOf(from),
                               "the link from " + (*this)[from].name + " to " + (*this)[to].name + fault);
    };
    if (provinceOf(from) == PlaceId::None || provinceOf(to) == PlaceId::None)
        return;
    if (crossedBy.empty() || link.one_way != 0 || provinceOf(from) == provinceOf(to))
        refuse(" must join two provinces both ways, with a type that has \"crossed-by\"");
    if (crossedBy != "fleet") {
        if (!isLand(from) || !isLand(to))
            refuse(" is for armies, which cannot stand at sea");
        addStep(provinceOf(from), provinceOf(to), Arm::Army);
        addStep(provinceOf(to), provinceOf(from), Arm::Army);
    }
    if (crossedBy != "army") {
        if (!(*this)[from].coasts.empty() || !(*this)[to].coasts.empty())
            refuse(" is for fleets, so it must end at one of the province's named coasts");
        addStep(from, to, Arm::Fleet);
        addStep(to, from, Arm::Fleet);
    }
}

void Map::addStep(PlaceId from, PlaceId to, Arm arm) {
    Site& site = sites_[sdk::slotOf(from)];
    Site& province = sites_[sdk::slotOf(site.province)];
    addOnce(arm == Arm::Army ? site.byLand : site.bySea, to);
    addOnce(province.neighbours, provinceOf(to));
    if (!isLand(to))
        addOnce(province.waters, to);
}

bool Map::isCoastal(PlaceId site) const {
    const Site& province = (*this)[provinceOf(site)];
    return isLand(site) && (!province.bySea.empty() || !province.coasts.empty());
}

const std::vector<PlaceId>& Map::stepsFrom(PlaceId site, Arm arm) const {
    return arm == Arm::Army ? (*this)[provinceOf(site)].byLand : (*this)[site].bySea;
}

std::vector<PlaceId> Map::stepsInto(PlaceId province, PlaceId site, Arm arm) const {
    std::vector<PlaceId> steps;
    for (const PlaceId step : stepsFrom(site, arm))
        if (provinceOf(step) == province)
            steps.push_back(step);
    return steps;
}

std::vector<int> Map::distancesFrom(const std::vector<PlaceId>& provinces) const {
    constexpr int unreached = std::numeric_limits<int>::max();
    std::vector<int> distances(size(), unreached);
    for (const PlaceId province : provinces)
        distances[sdk::slotOf(province)] = 0;
    std::vector<PlaceId> reached = provinces;
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const PlaceId here = reached[next]; const PlaceId neighbour : (*this)[here].neighbours)
            if (distances[sdk::slotOf(neighbour)] == unreached)
                distances[sdk::slotOf(reached.emplace_back(neighbour))] = distances[sdk::slotOf(here)] + 1;
    return distances;
}

} // namespace diplomacy
