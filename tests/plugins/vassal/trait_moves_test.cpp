#include "traits.hpp"

namespace sandtable::test::vmod {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Traits, ADeletedPieceStillReportsAndACloneSharesItsState) {
    Table table(withA({reports("Kill", "$BasicName$ died at $OldX$"),
                       shows("{N + \" \" + (CloneID == UniqueID)}"),
                       {{"delete", "Kill", key("Kill")}},
                       {{"clone", "Copy", "67,130"}},
                       dynamic("N", "0", "More", "I,1")}));
    table.choose("A", "More");
    table.press("A", "Ctrl+C");
    EXPECT_EQ(table.namesAt("100,100") + ' ' + table.text("A"), "A A 1 false");
    table.choose("A", "Kill");
    EXPECT_EQ(table.namesAt("100,100") + ' ' + table.text("A"), "A 1 true");
    EXPECT_EQ(table.news(), "A died at 100");
}

TEST(Traits, APieceThatDoesNotStackRestrainsOnlyTheMouse) {
    Table table(withA({{{"immob", "n", "", "R"}}, sendTo({{5, "300"}, {6, "300"}})},
                      stackAt(500, 500, slot("B", {{{"immob", "ig", "N"}}})), squares()));
    EXPECT_EQ(table.look("A", "select") + table.look("A", "stacks") + table.look("B", "select"),
              R"("never"false"shift")");
    EXPECT_THAT([&] { table.drag("A", 200, 200); }, failsWith("does not let Red move"));
    table.choose("A", "Send");
    table.drag("B", 333, 444);
    EXPECT_EQ(table.where("A") + ' ' + table.where("B"), "300,300 333,444");
}

TEST(Traits, SendToLocationFindsEachKindOfPlace) {
    const std::string others = target("Near", 200, 100) + target("Far", 400, 700);
    for (const auto& [fields, expected] :
         std::vector<std::pair<std::map<std::size_t, std::string>, std::string>>{
             {{{5, "{600 + 20}"}, {6, "500"}, {9, "3"}, {11, "10"}}, "650,500"},
             {{{5, "290"}, {6, "310"}}, "300,300"},
             {{{3, "Other"}, {5, "5"}, {6, "6"}}, "5,6@other"},
             {{{14, "G"}, {4, "Field"}, {18, "C4"}}, "300,400"},
             {{{14, "Z"}, {15, "East"}}, "700,300"},
             {{{14, "R"}, {16, "Ford"}}, "600,100"},
             {{{14, "R"}, {16, "Atlantis"}}, "100,100"},
             {{{14, "A"}, {17, "BasicName = Far"}}, "400,700"},
             {{{14, "N"}, {17, "Side = Red"}}, "200,100"},
             {{{14, "C"}, {17, "Side = Red"}}, "400,700"}}) {
        Table table(withA({sendTo(fields)}, others, zones()) + map("Other", ""));
        table.choose("A", "Send");
        EXPECT_EQ(table.where("A"), expected);
    }
}

TEST(Traits, SendBackReturnsOnceWithoutSnapping) {
    Table table(map("Main", stackAt(111, 122, slot("A", {shows("$OldX$"), sendTo({{5, "300"}, {6, "300"}})})),
                    "", squares()));
    table.choose("A", "Send");
    EXPECT_EQ(table.text("A"), "111");
    table.choose("A", "Back");
    EXPECT_EQ(table.where("A") + ' ' + table.menu("A"), "111,122 Send, (Back)");
}

TEST(Traits, ReturnToDeckGoesOnTopAndMayAskWhich) {
    Table table(
        withA({{{"return", "Discard", key("Discard"), "Pile"}}},
              stackAt(200, 200, slot("B", {{{"return", "Away", key("Away"), "", "To?", "", "2", "true"}}})) +
                  deckAt("Pile", 500, 500, R"(faceDown="Never" shuffle="Never")", slot("C"))));
    table.choose("A", "Discard");
    table.choose("B", "Away", {"Pile"});
    EXPECT_EQ(table.namesAt("pile"), "C A B");
}

TEST(Traits, AMarkerIsPlacedWithYUpwardAndGetsItsParametersAndKey) {
    const std::string made = definition(
        "M",
        {shows("{N + \" \" + (ParentID != \"\")}"), dynamic("N", "0", "More", "I,1"), {{"immob", "", "N"}}});
    Table table(withA({numbered("placemark", {{1, "Mark"},
                                              {2, key("Mark")},
                                              {3, made},
                                              {5, "10"},
                                              {6, "20"},
                                              {8, key("More")},
                                              {14, "N:{CurrentX}"}})}));
    table.choose("A", "Mark");
    EXPECT_EQ(table.where("M") + ' ' + table.text("M"), "110,80 101 true");
}

TEST(Traits, AMarkerFromThePaletteJoinsTheStackWhereItIsTold) {
    const std::string path = "VASSAL.build.module.PieceWindow:Pieces/VASSAL.build.module.PieceSlot:M";
    for (const auto& [position, expected] :
         {std::pair{"0", "B A C M"}, {"1", "M B A C"}, {"2", "B A M C"}, {"3", "B M A C"}}) {
        Table table(
            element("PieceWindow", R"(name="Pieces")", slot("M")) +
            map("Main",
                stackAt(
                    100, 100,
                    slot("B") +
                        slot("A", {numbered("placemark",
                                            {{1, "Mark"}, {2, key("Mark")}, {3, path}, {11, position}})}) +
                        slot("C"))));
        table.choose("A", "Mark");
        EXPECT_EQ(table.namesAt("100,100"), expected);
    }
}

TEST(Traits, AReplacementTakesTheStatesOfLikeTraitsButNotOfMarkers) {
    const Trait count = dynamic("N", "0", "More", "I,1");
    Table table(
        withA({numbered("replace", {{1, "Swap"},
                                    {2, key("Swap")},
                                    {3, definition("B", {shows("$N$ $M$"), count, marker("M", "new")})},
                                    {7, "true"}}),
               count, marker("M", "old")}));
    table.choose("A", "More");
    table.choose("A", "Swap");
    EXPECT_EQ(table.namesAt("100,100") + ' ' + table.text("B"), "B 1 new");
}

TEST(Traits, ADragMarksAPieceAsMovedAndLeavesATrailUntilTheMapClearsIt) {
    Table table(withA({shows("$Moved$"),
                       {{"footprint", "84,130", "Trail"}, "true;;0"},
                       {{"markmoved", "b.svg", "0", "0", "Moved", "77,130"}, "false"}}));
    table.drag("A", 200, 200);
    table.drag("A", 300, 200);
    EXPECT_EQ(table.text("A") + ' ' + table.pictures("A"), "true a.svg b.svg");
    EXPECT_THAT(table.seen(), HasSubstr(R"("trail":["main@100,100","main@200,200"])"));
    table.choose("", "Clear moved marks");
    EXPECT_EQ(table.text("A"), "false");
    EXPECT_THAT(table.seen(), Not(HasSubstr("trail")));
    table.choose("A", "Moved");
    EXPECT_EQ(table.text("A"), "true");
}

TEST(Traits, CargoMovesAndTurnsWithItsMatAndIgnoresTheGridOnIt) {
    Table table(map(
        "Main",
        stackAt(400, 400,
                slot("M", {shows("$MatNumCargo$"), rotates(4), {{"mat", "Camp"}, "0"}, {{"immob", "", "N"}}},
                     "mat.svg")) +
            stackAt(
                100, 100,
                slot("A", {shows("$CurrentMat$ $CurrentMatOffsetX$"), {{"matPiece", "", "true"}, "noMat"}})),
        "", squares()));
    table.drag("A", 460, 410);
    EXPECT_EQ(table.text("A") + ' ' + table.text("M"), "Camp 60 1");
    table.drag("M", 610, 390);
    EXPECT_EQ(table.where("A"), "660,410");
    table.choose("M", "Right");
    EXPECT_EQ(table.where("A") + ' ' + table.layers("A", "angle"), "590,460 90 90");
    table.drag("A", 110, 110);
    EXPECT_EQ(table.where("A") + ' ' + table.text("M"), "100,100 0");
}

TEST(Traits, APivotSwingsThePieceAboutAPoint) {
    Table table(withA(
        {{{"pivot", "Wheel", key("Wheel"), "25", "0", "true", "90"}}, shows("$R_Degrees$"), rotates(4)}));
    table.choose("A", "Wheel");
    EXPECT_EQ(table.where("A") + ' ' + table.text("A"), "125,75 90");
}

TEST(Traits, AMultiLocationCommandHasALineForEachPlace) {
    Table table(withA({{{"locCommand", "", "locRegions", "{XOfCommand > 0}", "To $LocationOfCommand$",
                         key("Send"), "true", "$LocationOfCommand$", "false"}},
                       sendTo({{1, ""}, {7, ""}, {14, "R"}, {16, "$LocationOfCommand$"}})},
                      "", zones()));
    EXPECT_EQ(table.menu("A"), "To Mill, To Ford");
    table.choose("A", "To Mill");
    EXPECT_EQ(table.where("A"), "700,300");
}

} // namespace
} // namespace sandtable::test::vmod
