#include "traits.hpp"

namespace sandtable::test::vmod {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Traits, ABasicPieceHasItsPictureItsNameAndItsPlace) {
    Table table(withA(
        {shows("$BasicName$ $CurrentMap$ $CurrentBoard$ $CurrentZone$ $LocationName$ $CurrentX$ $PieceId$")},
        "", zones()));
    EXPECT_EQ(table.pictures("A"), "a.svg");
    EXPECT_EQ(table.text("A"), "A Main Field West A1 100 A");
}

TEST(Traits, PrototypesExpandInOrderAndTheLaterOfOneNameWins) {
    Table table(
        prototype("Unit", {marker("M", "first")}) +
        prototype("Unit", {{{"prototype", "Inner"}}, marker("M", "later")}) +
        prototype("Inner", {marker("N", "inner"), {{"prototype", "Unit"}}}) +
        withA(
            {shows("$M$ $N$"), {{"prototype", "Unit"}}, {{"prototype", "Lost"}}, marker("M", "innermost")}));
    EXPECT_EQ(table.text("A"), "later inner");
}

TEST(Traits, ALayerStepsWrapsResetsAndRenames) {
    Table table(withA({shows("$L_Level$ $L_Name$"), layer({{4, "Up"},
                                                           {28, key("Up")},
                                                           {7, "Down"},
                                                           {29, key("Down")},
                                                           {10, "Reset"},
                                                           {11, key("Reset")},
                                                           {12, "2"},
                                                           {17, "Fresh +,+ worn,Spent"}})}));
    EXPECT_EQ(table.look("A", "title"), R"("Fresh A")");
    table.choose("A", "Down");
    EXPECT_EQ(table.pictures("A") + table.look("A", "title"), R"(a.svg back.svg"Spent")");
    table.choose("A", "Reset");
    EXPECT_EQ(table.text("A") + table.look("A", "title"), R"(2  worn"A worn")");
    table.choose("A", "Up");
    table.choose("A", "Up");
    EXPECT_EQ(table.pictures("A"), "a.svg a.svg");
}

TEST(Traits, ALayerThatDoesNotWrapStopsAndKeepsItsSignWhileInactive) {
    Table table(withA(
        {shows("$L_Level$ $L_Active$"),
         layer({{1, "Show"}, {27, key("Show")}, {26, "false"}, {18, "false"}, {4, "Up"}, {28, key("Up")}},
               "-2")}));
    table.choose("A", "Up");
    table.choose("A", "Up");
    EXPECT_EQ(table.text("A") + ' ' + table.pictures("A"), "-3 false a.svg");
    table.choose("A", "Show");
    EXPECT_EQ(table.text("A") + ' ' + table.pictures("A"), "3 true a.svg back.svg");
}

TEST(Traits, ALayerFollowsAnExpressionAndTakesARandomLevel) {
    Table table(
        withA({layer({{22, "true"}, {23, "{N * 2}"}, {24, "3"}}), dynamic("N", "2", "More", "I,1")},
              stackAt(300, 300, slot("B", {shows("$L_Level$"), layer({{20, key("Any")}, {21, "Any"}})}))));
    EXPECT_EQ(table.pictures("A"), "a.svg b.svg");
    table.choose("A", "More");
    EXPECT_EQ(table.pictures("A"), "a.svg back.svg");
    std::set<std::string> levels;
    for (int roll = 0; roll < 25; ++roll) {
        table.choose("B", "Any");
        levels.insert(table.text("B"));
    }
    EXPECT_EQ(levels, (std::set<std::string>{"1", "2", "3"}));
}

TEST(Traits, OlderLayersUseLetters) {
    Table table(withA(
        {{{"emb2", "Flip", "2", "F", "", "2", "", "", "2", "", "", "", "1", "false", "0", "0", "b.svg", ""},
          "-1;"}},
        stackAt(300, 300,
                slot("B", {{{"emb", "", "", "U", "Up", "", "", "0", "0", "a.svg,", "b.svg,+ low"}, "1;"}}))));
    table.press("A", "Ctrl+F");
    table.press("B", "Ctrl+U");
    EXPECT_EQ(table.pictures("A"), "a.svg b.svg");
    EXPECT_EQ(table.look("B", "title"), R"("B low")");
}

TEST(Traits, ALabelAsksForItsTextAndNamesThePiece) {
    Table table(withA({{{"label", "76,130", "Write"}}}));
    EXPECT_THAT([&] { table.choose("A", "Write"); }, failsWith("Write"));
    table.choose("A", "Write", {"Guards"});
    EXPECT_EQ(table.look("A", "title"), R"x("A (Guards)")x");
    EXPECT_EQ(table.layers("A", "anchor") + table.layers("A", "y"), "bottom-25");
}

TEST(Traits, RotationTurnsOnlyWhatIsInsideIt) {
    Table table(withA({shows("$R_Facing$ $R_Degrees$"), rotates(6)},
                      stackAt(300, 300,
                              slot("B", {shows("$F_Degrees$"),
                                         {{"rotate", "1", key("Turn"), "Turn", "", "", "F"}, "-30.0"}}))));
    table.choose("A", "Left");
    EXPECT_EQ(table.text("A") + ' ' + table.layers("A", "angle"), "6 300 300");
    table.choose("A", "Face");
    EXPECT_EQ(table.text("A") + ' ' + table.text("B"), "3 120 30");
    table.choose("B", "Turn", {"45"});
    EXPECT_EQ(table.text("B"), "45");
}

TEST(Traits, AMaskHidesWhatIsInsideItAndStopsOthersKeys) {
    Table table(withA({reports("Mask", "$newPieceName$ $Secret$"), sends("Poke", {"More"}), mask(),
                       shows("$Secret$"), dynamic("Secret", "7", "More", "I,1")}));
    table.choose("A", "Mask");
    EXPECT_EQ(table.news() + table.look("A", "title"), R"x(?"A(?)")x");
    table.as("blue");
    EXPECT_THAT(table.seen(),
                AllOf(Not(HasSubstr("a.svg")), Not(HasSubstr(R"("7")")), Not(HasSubstr(R"("A")"))));
    EXPECT_EQ(table.pictures("?") + ' ' + table.menu("?"), "back.svg Poke, (Mask)");
    table.choose("?", "Poke");
    table.as("red").choose("A", "Mask");
    EXPECT_EQ(table.as("blue").text("A"), "7");
}

TEST(Traits, AMaskMayBeSharedOrDealtToASide) {
    Trait dealt = mask();
    dealt.type.insert(dealt.type.end(), {"", "", "false", "68,130", "Blue"});
    Table table(withA({mask("sides:Red:Blue")}, stackAt(300, 300, slot("B", {dealt}))));
    table.choose("A", "Mask");
    table.press("B", "Ctrl+D");
    EXPECT_EQ(table.namesAt("300,300"), "?");
    table.as("blue");
    EXPECT_EQ(table.namesAt("100,100") + table.namesAt("300,300"), "AB");
}

TEST(Traits, AnInvisiblePieceIsNotSentToOthersNorReported) {
    Table table(withA({reports("More", "moved"),
                       {{"hide", key("Hide"), "Hide", "", "side:", "0.4"}, "null"},
                       dynamic("N", "0", "More", "I,1")}));
    table.choose("A", "Hide");
    table.choose("A", "More");
    table.drag("A", 200, 200);
    EXPECT_EQ(table.layers("A", "opacity") + table.news(), "40");
    EXPECT_EQ(table.as("blue").namesAt("200,200"), "");
}

TEST(Traits, AFixedMoveTurnsWithTheRotationInsideItAndMayTakeTheStack) {
    Table table(
        map("Main", stackAt(300, 300,
                            slot("B") + slot("A", {{{"translate", "Ahead", key("Ahead"), "0", "100", "true"}},
                                                   rotates(4)}))));
    table.choose("A", "Ahead");
    EXPECT_EQ(table.namesAt("300,200"), "B A");
    table.choose("A", "Right");
    table.choose("A", "Ahead");
    EXPECT_EQ(table.namesAt("400,200"), "B A");
}

TEST(Traits, ShapesAreasAndBordersChangeTheLook) {
    Table table(withA({{{"border", "Lit", "", "2", "255,0,0"}},
                       {{"AreaOfEffect", "0,0,255", "30", "40", "false", "Area", key("Area")}, "false"},
                       {{"nonRect", "m,0,-9,l,9,9,l,-9,9,c"}},
                       dynamic("Lit", "false", "Light", "P,true")}));
    EXPECT_EQ(table.look("A", "shape") + table.layers("A", "shape"), "[[0,-9,9,9,-9,9]]");
    table.choose("A", "Area");
    table.choose("A", "Light");
    EXPECT_EQ(table.layers("A", "shape") + ' ' + table.layers("A", "width"), "ellipse rect 80 50 20");
}

TEST(Traits, OneThatIsNotSupportedIsTransparentAndListedOnce) {
    Table table(withA({{{"attach", "x"}, "0"},
                       {{"playSound", "boom.wav", "Boom", key("More")}},
                       {{"attach", "y"}, "0"},
                       {{"cmt", "a note"}},
                       shows("$N$"),
                       dynamic("N", "0", "More", "I,1")}));
    table.choose("A", "More");
    EXPECT_EQ(table.text("A"), "1");
    EXPECT_THAT(table.reply(R"({"op":"module"})"),
                HasSubstr(R"("unsupported":["the trait attach","the trait playSound"])"));
}

} // namespace
} // namespace sandtable::test::vmod
