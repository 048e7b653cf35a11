#include "module/board_graph.hpp"
#include "support/support.hpp"

namespace sandtable::test {
namespace {

using testing::ElementsAre;

std::shared_ptr<const Module> boardOf(const std::string& parts) {
    return moduleFrom(R"(<type id="t"/><board id="b" width="999" height="999">)" + parts + "</board>");
}

std::vector<std::string> neighboursOf(const Module& module, const std::string& id) {
    const std::vector<int> distances = BoardGraph(module).distancesFrom(module.places.require(id));
    std::vector<std::string> ids;
    for (const PlaceId place : module.places.keys())
        if (distances[sdk::slotOf(place)] == 1)
            ids.push_back(module.places[place].id);
    return ids;
}

TEST(Board, FlatHexesHaveEvenColumnsSetLower) {
    const auto module = boardOf(R"(<hex-grid columns="4" rows="3" spacing="100" x="60" y="50" type="t"/>)");
    EXPECT_THAT(neighboursOf(*module, "0202"), ElementsAre("0102", "0103", "0201", "0203", "0302", "0303"));
    EXPECT_THAT(neighboursOf(*module, "0302"), ElementsAre("0201", "0202", "0301", "0303", "0401", "0402"));
    EXPECT_THAT(neighboursOf(*module, "0101"), ElementsAre("0102", "0201"));
    EXPECT_EQ(module->places[module->places.require("0201")].centre, (Point{60 + 87, 50 + 50}));
}

TEST(Board, PointedHexesHaveEvenRowsSetRight) {
    const auto module =
        boardOf(R"(<hex-grid top="pointed" columns="3" rows="3" spacing="100" x="60" y="60" type="t"/>)");
    EXPECT_THAT(neighboursOf(*module, "0202"), ElementsAre("0102", "0201", "0203", "0301", "0302", "0303"));
}

TEST(Board, SquaresTouchAtCornersOnlyIfAsked) {
    const std::string grid = R"(<square-grid columns="3" rows="3" spacing="10" x="5" y="5" type="t" )";
    EXPECT_THAT(neighboursOf(*boardOf(grid + "/>"), "0202"), ElementsAre("0102", "0201", "0203", "0302"));
    EXPECT_EQ(neighboursOf(*boardOf(grid + R"(diagonals="yes"/>)"), "0202").size(), 8);
}

TEST(Board, OddColumnsCanBeTheLowerOnes) {
    const auto module =
        boardOf(R"(<hex-grid columns="3" rows="3" spacing="100" x="60" y="100" type="t" indent="odd"/>)");
    EXPECT_THAT(neighboursOf(*module, "0202"), ElementsAre("0101", "0102", "0201", "0203", "0301", "0302"));
    EXPECT_EQ(module->places[module->places.require("0201")].centre, (Point{60 + 87, 50}));
}

TEST(Board, AGridCanBeStretchedToAScanByFractionsOfAPixel) {
    const auto module =
        boardOf(R"(<hex-grid columns="11" rows="11" spacing="50.4" pitch="45,25" x="30" y="30" type="t"/>)");
    EXPECT_EQ(module->places[module->places.require("0911")].centre, (Point{30 + 362, 30 + 504}));
    EXPECT_EQ(neighboursOf(*module, "0505").size(), 6);
}

TEST(Board, CellsAreNumberedAsThePrintedMapIs) {
    const auto ids = [](const std::string& numbering) {
        return boardOf(R"(<square-grid columns="2" rows="2" spacing="10" x="5" y="5" type="t" )" + numbering +
                       "/>")
            ->places.ids();
    };
    EXPECT_THAT(ids(R"(column-style="letters" row-style="plain" rows-from="bottom")"),
                ElementsAre("A2", "A1", "B2", "B1"));
    EXPECT_THAT(ids(R"(numbering="{row}-{column}" first-row="0" columns-from="right")"),
                ElementsAre("00-02", "01-02", "00-01", "01-01"));
    EXPECT_THAT(ids(R"(column-style="letters" first-column="27")"),
                ElementsAre("AA01", "AA02", "AB01", "AB02"));
    EXPECT_THAT(ids(R"(column-style="repeated-letters" first-column="27")"),
                ElementsAre("AA01", "AA02", "BB01", "BB02"));
    EXPECT_THAT([&] { ids(R"(numbering="{row}")"); }, failsWith("Use {column} and {row} once each"));
    EXPECT_THAT([&] { ids(R"(column-style="letters" first-column="0")"); }, failsWith("past A"));
    EXPECT_THAT(
        [] {
            boardOf(
                R"(<square-grid columns="11" rows="11" spacing="9" x="5" y="5" type="t" row-style="plain" column-style="plain"/>)");
        },
        failsWith("Two cells would be \"111\""));
}

TEST(Board, ACellsIdMayLookLikeAPoint) {
    const auto module =
        boardOf(R"(<square-grid columns="2" rows="2" spacing="10" x="5" y="5" type="t" prefix="w@"/>)");
    EXPECT_EQ(module->spotNamed("w@0101").place, PlaceId{0});
}

TEST(Board, SlantedNumbersGiveTheHexsidesThatPlayersOf1776Name) {
    const auto module = loadModule(builtLibrary().filesOf("montcalm-and-wolfe"));
    for (const auto& [one, other] : {std::pair{"DDD29", "EEE29"}, {"HHH37", "III38"}, {"OOO39", "PPP39"}})
        EXPECT_THAT(neighboursOf(*module, one), testing::Contains(other));
    EXPECT_THAT(neighboursOf(*module, "HHH38"),
                ElementsAre("GGG37", "GGG38", "HHH37", "HHH39", "III38", "III39"));
    // The largest of |dr|, |dn| and |dr - dn|: Fort Edward (60, 38) to Fort Levis (63, 32).
    EXPECT_EQ(BoardGraph(*module).distancesFrom(
                  module->places.require("HHH38"))[sdk::slotOf(module->places.require("KKK32"))],
              9);
}

TEST(Board, AnAreasOutlineIsKeptAroundItsCentre) {
    const auto module = boardOf(R"(<area id="moor" x="20" y="10" points="0,0 40,0 20,30"/>)");
    EXPECT_THAT(module->places[PlaceId{0}].outline,
                ElementsAre(Point{-20, -10}, Point{20, -10}, Point{0, 20}));
}

TEST(Board, DistanceIgnoresOneWayLinks) {
    const auto module = boardOf(R"(
        <link from="a" to="b"/><link from="c" to="b"/><link from="a" to="c d" one-way="yes"/>
        <group x="1" y="1"><space id="a"/><space id="b"/><space id="c"/><space id="d"/></group>)");
    EXPECT_THAT(BoardGraph(*module).distancesFrom(PlaceId{0}), ElementsAre(0, 1, 2, ST_NONE));
}

TEST(Board, ALinkIsListedOnce) {
    EXPECT_THAT(
        [] {
            boardOf(
                R"(<group x="1" y="1"><space id="a"/><space id="b"/></group><link from="a" to="b"/><link from="b" to="a"/>)");
        },
        failsWith("linked twice"));
}

} // namespace
} // namespace sandtable::test
