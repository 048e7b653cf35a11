// The two boards against the tables of facts in maps/, and boards that someone has corrected.

#include "board.hpp"
#include "module/text.hpp"

#include <sstream>

namespace sandtable::test {
namespace {

using Row = std::map<std::string, std::string>;
using testing::HasSubstr;

std::vector<Row> rowsOf(const char* name) {
    std::istringstream lines(normaliseText(readFile(std::filesystem::path(MAP_TABLES) / name)));
    std::vector<std::string> headings;
    std::vector<Row> rows;
    for (std::string line; std::getline(lines, line);) {
        std::ranges::replace(line, '/', '-');
        std::istringstream cells(line);
        std::vector<std::string> values;
        for (std::string cell; std::getline(cells, cell, ',');)
            values.push_back(cell);
        if (headings.empty()) {
            headings = values;
            continue;
        }
        values.resize(headings.size());
        Row& row = rows.emplace_back();
        for (std::size_t column = 0; column < headings.size(); ++column)
            row[headings[column]] = values[column];
    }
    return rows;
}

Texts setOf(const std::string& words) {
    const std::vector<std::string> members = splitWords(words);
    return {members.begin(), members.end()};
}

class Atlas {
public:
    explicit Atlas(const char* id) : board(id, "standard") {}

    const Module& module() const { return board.game.module(); }
    const Place& operator[](const std::string& id) const {
        return module().places[module().places.require(id)];
    }
    std::string provinceOf(const std::string& id) const {
        const std::string_view province = (*this)[id].fact("coast-of");
        return province.empty() ? id : std::string(province);
    }
    Texts linkedTo(const std::string& id, std::string_view arm) const {
        Texts others;
        for (const st_link& link : module().links) {
            const std::string_view crossedBy = module().types[TypeId{link.type}].fact("crossed-by");
            const std::string& from = module().places[PlaceId{link.from}].id;
            const std::string& to = module().places[PlaceId{link.to}].id;
            if ((crossedBy == arm || crossedBy == "both") && (from == id || to == id))
                others.insert(from == id ? to : from);
        }
        return others;
    }
    Texts coastsOf(const std::string& id) const {
        Texts coasts;
        for (const Place& place : module().places)
            if (place.fact("coast-of") == id)
                coasts.insert(place.id.substr(id.size() + 1));
        return coasts;
    }
    /// All that a unit could come to, without entering one place.
    Texts reach(const std::string& from, const std::string& barred,
                std::initializer_list<const char*> arms) const {
        Texts reached{from, barred};
        for (std::vector<std::string> open{from}; !open.empty();) {
            const std::string here = open.back();
            open.pop_back();
            for (const char* arm : arms)
                for (const std::string& next : linkedTo(here, arm))
                    if (reached.insert(next).second)
                        open.push_back(next);
        }
        reached.erase(barred);
        return reached;
    }

    Board board;
};

TEST(DiplomacyMap, IsTheStandardBoard) {
    const Atlas atlas("diplomacy");
    const std::vector<Row> rows = rowsOf("standard-map.csv");
    EXPECT_EQ(atlas.module().places.size(), std::ssize(rows));
    Texts units;
    for (Row row : rows) {
        const std::string& id = row["id"];
        SCOPED_TRACE(id);
        EXPECT_EQ(atlas[id].name, row["name"]);
        EXPECT_EQ(atlas[id].fact("terrain") == "sea", row["type"] == "sea");
        EXPECT_EQ(atlas[id].fact("centre") == "yes", row["supply_centre"] == "yes");
        EXPECT_EQ(atlas[id].fact("home"), row["home"]);
        EXPECT_EQ(atlas.coastsOf(id), setOf(row["coasts"]));
        EXPECT_EQ(atlas.linkedTo(id, "army"), setOf(row["army_adjacent"]));
        EXPECT_EQ(atlas.linkedTo(id, "fleet"), setOf(row["fleet_adjacent"]));
        EXPECT_TRUE(row["home"].empty() || atlas.board.markers("claim", row["home"]).contains(id));
        if (!row["start_unit"].empty())
            units.insert(
                fmt::format("{} {} {}", atlas[atlas.provinceOf(id)].fact("home"), row["start_unit"], id));
    }
    EXPECT_EQ(atlas.board.units(), units);
}

Texts pacificCoasts(const Atlas& atlas) {
    Texts seas;
    for (const Place& place : atlas.module().places)
        if (place.id.ends_with("-pacific-coast") && place.fact("terrain") == "sea")
            seas.insert(place.id);
    return seas;
}

TEST(AmericanMap, HasEveryStatedPlaceAndTheStatedStart) {
    const Atlas atlas("war-in-north-america");
    Texts units;
    std::map<std::string, Texts> centres;
    for (Row row : rowsOf("war-in-north-america-provinces.csv")) {
        const std::string& id = row["id"];
        SCOPED_TRACE(id);
        if (id == "pacific-coasts") {
            EXPECT_GE(pacificCoasts(atlas).size(), 2);
            continue;
        }
        EXPECT_EQ(atlas[id].name, row["name"]);
        EXPECT_EQ(atlas[id].fact("terrain"), row["type"]);
        EXPECT_TRUE(row["supply_centre"] == "unknown" ||
                    (atlas[id].fact("centre") == "yes") == (row["supply_centre"] == "yes"));
        EXPECT_EQ(atlas[id].fact("home"), row["home"]);
        EXPECT_EQ(atlas.coastsOf(id), setOf(id == "panama" ? "atlantic pacific" : row["coasts"]));
        centres[row["start_owner"]].insert(id);
        if (const std::vector<std::string> unit = splitWords(row["start_unit"]); !unit.empty())
            units.insert(fmt::format("{} {} {}",
                                     row["start_owner"] == "russia" ? "russian" : row["start_owner"], unit[0],
                                     unit.size() > 1 ? id + '-' + unit[1] : id));
    }
    EXPECT_EQ(atlas.board.units(), units);
    for (const std::string& power : atlas.module().seats.ids())
        EXPECT_EQ(atlas.board.markers("claim", power), centres[power]) << power;
}

TEST(AmericanMap, HasEveryStatedBorderAndNoMoreWhereTheListIsComplete) {
    const Atlas atlas("war-in-north-america");
    std::map<std::string, Texts> stated;
    for (Row row : rowsOf("war-in-north-america-borders.csv"))
        for (const std::string& other :
             row["b"] == "pacific-coasts" ? pacificCoasts(atlas) : Texts{row["b"]}) {
            Texts linked = atlas.linkedTo(row["a"], row["unit"] == "fleet" ? "fleet" : "army");
            for (const std::string& site : row["note"] == "coast not stated" ? linked : Texts())
                linked.insert(atlas.provinceOf(site));
            EXPECT_TRUE(linked.contains(other)) << row["a"] << " to " << other;
            stated[row["a"]].insert(atlas.provinceOf(other));
            stated[other].insert(row["a"]);
        }
    for (const char* sea :
         {"cape-horn", "pacific-ocean", "gulf-of-st-lawrence", "chesapeake-bay", "great-lakes"}) {
        Texts linked;
        for (const std::string& site : atlas.linkedTo(sea, "fleet"))
            linked.insert(atlas.provinceOf(site));
        EXPECT_EQ(linked, stated[sea]) << sea;
    }
}

TEST(AmericanMap, IsWholeAndItsOceansMeetOnlyAtCapeHorn) {
    const Atlas atlas("war-in-north-america");
    Texts provinces;
    for (const std::string& site : atlas.reach("kansas", "", {"army", "fleet"}))
        provinces.insert(atlas.provinceOf(site));
    for (const Place& place : atlas.module().places)
        EXPECT_TRUE(provinces.contains(atlas.provinceOf(place.id))) << place.id;
    EXPECT_TRUE(atlas.reach("pacific-ocean", "", {"fleet"}).contains("great-lakes"));
    EXPECT_FALSE(atlas.reach("pacific-ocean", "cape-horn", {"fleet"}).contains("atlantic-ocean"));
    EXPECT_THAT(atlas.module().scope.at("sketches"), HasSubstr("our reconstruction"));
}

std::string correcting(const TemporaryFolder& folder, const std::string& board) {
    folder.write("module.xml",
                 R"(<module format="1" id="mine" extends="war-in-north-america"><board id="america" )" +
                     board + "</board></module>");
    return folder.path().string();
}

TEST(AmericanMap, CanBeCorrectedInTheXmlAlone) {
    const TemporaryFolder folder;
    Board board(correcting(folder, R"(centres-to-win="1">
        <drop link="kansas nebraska"/>
        <area id="dakota" type="land" centre="yes" home="native" also="Dak" x="50" y="50" points="0,0 90,0 50,90"/>
        <link type="march" from="dakota" to="kansas"/>)"));
    board.deploy({"native A kansas"});
    board.setTrack("phase", "autumn");
    EXPECT_THAT(board.refusal("native", "A Kansas - Nebraska"), HasSubstr("does not border"));
    EXPECT_EQ(board.refusal("native", "A Kan - Dak"), "");
    board.resolve();
    EXPECT_EQ(board.view()["result"]["winner"], "native");
}

TEST(AmericanMap, ACorrectionThatMakesNoSenseIsNamed) {
    for (const auto& [change, fault] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"(<link type="march" from="kansas" to="great-lakes"/>)", "cannot stand at sea"},
             {R"(<link type="sail" from="toronto" to="bering-sea"/>)", "named coasts"},
             {R"(<link from="kansas" to="alaska"/>)", "crossed-by"},
             {R"(<area id="nebraska" home="native"/>)", "needs centre"},
             {R"(<area id="nebraska" also="Kansas"/>)", "could not tell Kansas"}}) {
        const TemporaryFolder folder;
        const std::string module = correcting(folder, std::string(">") + change);
        EXPECT_THAT([&] { Board{module}; }, failsWith(fault));
    }
}

} // namespace
} // namespace sandtable::test
