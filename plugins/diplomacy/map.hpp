#pragma once

#include "sandtable/module.hpp"
#include "types.hpp"

namespace diplomacy {

/// The provinces and their borders. A site is a province, or one of its named coasts.
class Map {
public:
    enum class Terrain : std::uint8_t { None, Land, Sea, OffBoard };

    struct Site {
        std::string name;
        PlaceId province = PlaceId::None; ///< itself, unless it is a named coast; `None` if it is no site
        Terrain terrain = Terrain::None;
        bool centre = false;
        SeatId home = SeatId::None;
        SeatId portFor = SeatId::None;
        SeatId soldTo = SeatId::None;
        int soldIn = 0;
        std::vector<PlaceId> coasts{};
        std::vector<std::string> coastWords{}; ///< of a named coast, its abbreviation first
        std::vector<PlaceId> byLand{};
        std::vector<PlaceId> bySea{};
        std::vector<PlaceId> neighbours{}; ///< of a province: those that it borders in any way
        std::vector<PlaceId> waters{};     ///< those of them that are not land
    };

    /// Throws ModuleError.
    explicit Map(const sdk::Module& module);

    const Site& operator[](PlaceId site) const { return sites_.at(sdk::slotOf(site)); }
    std::size_t size() const { return sites_.size(); }
    /// By name.
    const std::vector<PlaceId>& provinces() const { return provinces_; }

    /// `None` for a place that is not on the map.
    PlaceId provinceOf(PlaceId site) const { return site == PlaceId::None ? site : (*this)[site].province; }
    const std::string& nameOf(PlaceId site) const { return (*this)[provinceOf(site)].name; }
    bool isLand(PlaceId site) const { return (*this)[provinceOf(site)].terrain == Terrain::Land; }
    bool isOffBoard(PlaceId site) const { return (*this)[provinceOf(site)].terrain == Terrain::OffBoard; }
    bool isCoastal(PlaceId site) const;

    /// The sites that a unit could move to from there, without a convoy.
    const std::vector<PlaceId>& stepsFrom(PlaceId site, Arm arm) const;
    /// Those of them that are in one province.
    std::vector<PlaceId> stepsInto(PlaceId province, PlaceId site, Arm arm) const;
    /// By place: the fewest steps from any of these provinces, over land and sea alike.
    std::vector<int> distancesFrom(const std::vector<PlaceId>& provinces) const;

private:
    void addCoast(const sdk::Module& module, PlaceId coast);
    void addLink(const sdk::Module& module, const st_link& link);
    void addStep(PlaceId from, PlaceId to, Arm arm);

    std::vector<Site> sites_;
    std::vector<PlaceId> provinces_;
};

/// In lower case.
std::string lowered(std::string_view text);

} // namespace diplomacy
