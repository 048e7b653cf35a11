#include "table.hpp"

namespace sandtable::test::vmod {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The piece A at 100, 100.
std::string withA(const Traits& traits, const std::string& others = "", const std::string& grid = "") {
    return map("Main", stackAt(100, 100, slot("A", traits)) + others, "", grid);
}

std::string squares() {
    return element(
        "SquareGrid", R"(dx="100" dy="100" x0="100" y0="100")",
        element("SquareGridNumbering", R"(hType="A" vType="N" hOff="0" vOff="1" vLeading="0" sep="")"));
}

std::string zones() {
    const std::string towns = element("Region", R"(name="Ford" originx="600" originy="100")") +
                              element("Region", R"(name="Mill" originx="700" originy="300")");
    return element(
        "ZonedGrid", "",
        element("Zone", R"(name="West" path="0,0;500,0;500,800;0,800" locationFormat="$gridLocation$")",
                squares() + globalProperty("Weather", "dry")) +
            element("Zone",
                    R"(name="East" path="500,0;1000,0;1000,400;500,400" locationFormat="$gridLocation$")",
                    element("RegionGrid", "", towns)));
}

/// Sets fields by their numbers in the format.
Trait numbered(const std::string& id, const std::map<std::size_t, std::string>& fields,
               const std::string& state = "") {
    Texts type(fields.rbegin()->first + 1);
    type[0] = id;
    for (const auto& [number, text] : fields)
        type[number] = text;
    return {type, state};
}

Trait layer(std::map<std::size_t, std::string> fields, const std::string& state = "1") {
    fields.insert({{16, "a.svg,b.svg,back.svg"}, {18, "true"}, {19, "L"}, {25, "1"}, {26, "true"}});
    return numbered("emb2", fields, state);
}

Trait sendTo(std::map<std::size_t, std::string> fields) {
    fields.insert({{1, "Send"}, {2, key("Send")}, {7, "Back"}, {8, key("Back")}});
    return numbered("sendto", fields, ";;");
}

Trait broadcasts(const std::string& condition, std::map<std::size_t, std::string> fields = {}) {
    fields.insert({{1, "All"}, {2, key("All")}, {3, key("Hit")}, {4, condition}, {8, "true"}, {11, "-1"}});
    return numbered("globalkey", fields);
}

std::string target(const std::string& name, int x, int y, const std::string& side = "Red") {
    return stackAt(x, y, slot(name, {reports("Hit", "$BasicName$"), marker("Side", side)}));
}

Trait rotates(int facings, const std::string& state = "0") {
    return {{"rotate", std::to_string(facings), key("Right"), key("Left"), "Right", "Left", key("Spin"),
             "Spin", "R", "", key("Face"), "Face", "3", "true"},
            state};
}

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

TEST(Traits, MarkersMessagesAndBasicNamesAreConstants) {
    Table table(withA({shows("$P$ $Q$ $Motto$ $BasicName$"),
                       {{"mark", "P,Q"}, "1,$P$"},
                       {{"locmsg", "Motto", "", "Onward"}}},
                      stackAt(300, 300, slot("B", {{{"basicName", "Scout"}}}))));
    EXPECT_EQ(table.text("A"), "1 $P$ Onward A");
    EXPECT_EQ(table.look("Scout", "title"), R"("Scout")");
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

TEST(Traits, ALabelAsksForItsTextAndNamesThePiece) {
    Table table(withA({{{"label", "76,130", "Write"}}}));
    EXPECT_THAT([&] { table.choose("A", "Write"); }, failsWith("Write"));
    table.choose("A", "Write", {"Guards"});
    EXPECT_EQ(table.look("A", "title"), R"x("A (Guards)")x");
    EXPECT_EQ(table.layers("A", "anchor") + table.layers("A", "y"), "bottom-25");
}

TEST(Traits, ADynamicPropertyIsSetAddedToAskedForAndChosen) {
    Table table(withA({shows("$W$ $C$ $S$ $R$ $E$"), dynamic("W", "3", "Wrap", "I,2", "true,1,4,true"),
                       dynamic("C", "3", "Clamp", "I,2", "true,1,4,false"),
                       dynamic("S", "", "Set", "P,{W + C + 100}", "true,1,4,false"),
                       dynamic("R", "", "Ask", "R,How many?", "true,1,9,false"),
                       dynamic("E", "", "Pick", R"(E,Which?,left\,right)")}));
    for (const char* line : {"Wrap", "Clamp", "Set"})
        table.choose("A", line);
    EXPECT_THAT([&] { table.choose("A", "Ask", {"10"}); }, failsWith("from 1 to 9"));
    EXPECT_THAT([&] { table.choose("A", "Pick", {"ahead"}); }, failsWith("Which?"));
    table.choose("A", "Ask", {"7"});
    table.choose("A", "Pick", {"right"});
    EXPECT_EQ(table.text("A"), "1 4 105 7 right");
}

TEST(Traits, AReportKnowsWhatWasBeforeAndLosesItsMarkup) {
    Table table(withA(
        {reports(
             "More",
             "!<b>$newPieceName$</b>: $menuCommand$ $oldN$ to $N$ at $location$$Unknown$ by $PlayerSide$"),
         dynamic("N", "1", "More", "I,1")},
        "", squares()));
    table.as("blue").choose("A", "More");
    EXPECT_EQ(table.news(), "A: More 1 to 2 at A1 by Blue");
}

TEST(Traits, AReportCyclesThroughItsMessages) {
    Table table(withA({{{"report", keys({"On"}), "", keys({"Off"}), "one,two,three"}, "0"},
                       sends("On", {"On"}),
                       sends("Off", {"Off"})}));
    for (const char* line : {"On", "On", "Off", "On"})
        table.choose("A", line);
    EXPECT_EQ(table.news(), "one\ntwo\none\ntwo");
}

TEST(Traits, TriggersAndReportsActLastFromTheInnermost) {
    const auto trigger = [](const std::string& sent) {
        return Trait{{"macro", "", "", "", "", keys({"Go"}), keys({sent})}};
    };
    Table table(withA({reports("Go", "outer report $N$"), trigger("A"), dynamic("N", "0", "Go", "I,1"),
                       trigger("B"), reports("A", "A $N$"), reports("B", "B $N$")}));
    table.choose("A", "Go");
    EXPECT_EQ(table.news(), "B 1\nA 1\nouter report 1");
}

TEST(Traits, ATriggerHasAConditionAndThreeKindsOfLoop) {
    const auto loop = [](const std::string& way, std::size_t field, const std::string& text) {
        return numbered("macro", {{2, way},
                                  {3, key(way)},
                                  {6, keys({"More"})},
                                  {7, "true"},
                                  {9, key("Done")},
                                  {10, way},
                                  {field, text},
                                  {14, "true"},
                                  {15, "i"},
                                  {16, "10"},
                                  {17, "5"}});
    };
    Table table(withA({loop("counted", 13, "2"), loop("while", 11, "N < 2"), loop("until", 12, "{N > 0}"),
                       numbered("macro", {{2, "Never"}, {3, key("Never")}, {4, "N = 99"}}),
                       reports("More", "$i$"), reports("Done", "N=$N$"), dynamic("N", "0", "More", "I,1")}));
    EXPECT_EQ(table.menu("A"), "counted, while, until, (Never), More");
    EXPECT_THAT([&] { table.choose("A", "Never"); }, failsWith("not on offer"));
    for (const char* way : {"counted", "while", "until"})
        table.choose("A", way);
    EXPECT_EQ(table.news(), "10\n15\nN=2\nN=2\n10\nN=3");
}

TEST(Traits, AKeyWhoseTriggerIsDisabledStillReachesOtherTraits) {
    Table table(
        withA({numbered("macro", {{2, "Never"}, {3, "84,130"}, {4, "{false}"}}), layer({{28, "84,130"}})}));
    table.press("A", "Ctrl+T");
    EXPECT_EQ(table.menu("A") + ' ' + table.pictures("A"), "(Never) a.svg b.svg");
}

TEST(Traits, EndlessTriggersAreRefusedAndLeaveTheGameAsItWas) {
    Table table(withA(
        {numbered("macro", {{2, "Spin"}, {3, key("Spin")}, {6, keys({"More"})}, {7, "true"}, {10, "while"}}),
         sends("Echo", {"More", "menu Echo"}),
         numbered(
             "macro",
             {{2, "Fork"}, {3, key("Fork")}, {4, "{N < 40}"}, {6, keys({"More", "Fork", "Fork", "Less"})}}),
         numbered("PROP", {{1, "N"}, {3, R"(:57344\,0\,More:I\,1,:57344\,0\,Less:I\,-1)"}}, "0"),
         shows("$N$")}));
    const std::string before = table.seen();
    EXPECT_THAT([&] { table.choose("A", "Spin"); }, failsWith("500 passes"));
    EXPECT_THAT([&] { table.choose("A", "Echo"); }, failsWith("50 deep"));
    EXPECT_THAT([&] { table.choose("A", "Fork"); }, failsWith("keep setting each other off"));
    EXPECT_EQ(table.seen() + table.news(), before);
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

TEST(Traits, AGlobalKeyReachesThoseThatItsConditionTargetAndRangeAllow) {
    const std::string others = target("B", 100, 100) + target("C", 300, 100, "Blue") + target("D", 600, 100);
    for (const auto& [trait, expected] : std::vector<std::pair<Trait, std::string>>{
             {broadcasts(R"({Side == "$Side$"})"), "B\nD\nE"},
             {broadcasts("Side != $Side$"), "C"},
             {broadcasts("", {{5, "true"}, {6, "2"}}), "B\nC"},
             {broadcasts("", {{7, "true"}}), ""},
             {broadcasts("", {{12, "COUNTER|true|CURSTACK"}}), "B"},
             {broadcasts("", {{12, "COUNTER|true|CURZONE"}}), "B\nC"},
             {broadcasts("", {{12, "COUNTER|true|MAP|Other"}}), "E"},
             {broadcasts("", {{12, "COUNTER|true|LOCATION|Main|||Ford"}}), "D"},
             {broadcasts("", {{12, "COUNTER|true|XY|||||300|100"}}), "C"},
             {broadcasts("", {{12, "COUNTER|false|MAP||||||||true|CurrentX|300|GREATER_EQUALS"}}), "C\nD"},
             {broadcasts("", {{12, "COUNTER|false|MAP||||||||true|Side|B.*|MATCH"}}), "C"}}) {
        Table table(withA({trait, marker("Side", "Red")}, others, zones()) +
                    map("Other", target("E", 100, 100)));
        table.choose("A", "All");
        EXPECT_EQ(table.news(), expected) << trait.type.back();
    }
}

TEST(Traits, AGlobalPropertyIsSetInTheNearestPlaceThatHasIt) {
    const auto setter = [](const std::string& menu, const std::string& scope) {
        Trait trait = dynamic("Weather", "", menu, "P," + menu);
        trait.type[0] = "setprop";
        trait.type.insert(trait.type.end(), {"", scope, "Main"});
        return trait;
    };
    Table table(globalProperty("Weather", "fair") +
                withA({shows(R"({Weather + " " + GetMapProperty("Weather", "Main")})"), setter("rain", ""),
                       setter("snow", "Named Map")},
                      "", zones()));
    table.choose("A", "rain");
    EXPECT_EQ(table.text("A"), "rain fair");
    table.choose("A", "snow");
    EXPECT_EQ(table.text("A"), "rain snow");
}

TEST(Traits, MenusNestMergeAndPart) {
    Table table(withA({{{"submenu", "Outer", "Inner,One"}},
                       sends("One", {}),
                       sends("Two", {}),
                       {{"submenu", "Inner", "Two"}},
                       {{"menuSeparator", "", ""}},
                       {{"delete", "Go", "68,130"}},
                       {{"clone", "Go away", "68,2"}},
                       {{"submenu", "Empty", "Nothing"}}}));
    EXPECT_EQ(table.menu("A"), "Outer[Inner[Two], One], | Go away");
}

TEST(Traits, RestrictedCommandsGoNoFurtherInwardWhoeverSendsThem) {
    Table table(withA({sends("Poke", {"More"}),
                       {{"hideCmd", "", "Hide", "N > 1", keys({"More"})}},
                       {{"hideCmd", "", "Disable", "{N > 0}", keys({"Kill"})}},
                       shows("$N$"),
                       dynamic("N", "0", "More", "I,1"),
                       {{"delete", "Kill", key("Kill")}}}));
    for (int times = 0; times < 3; ++times)
        table.choose("A", "Poke");
    EXPECT_EQ(table.text("A") + ' ' + table.menu("A"), "2 Poke, (Kill)");
}

TEST(Traits, RestrictedAccessShutsOtherSidesOut) {
    Table table(withA({sends("Poke", {"More"}),
                       {{"restrict", "Red", "false", "true"}},
                       shows("$N$"),
                       dynamic("N", "0", "More", "I,1")}));
    table.as("blue").choose("A", "Poke");
    EXPECT_EQ(table.menu("A") + table.text("A"), "Poke0");
    EXPECT_THAT([&] { table.drag("A", 200, 200); }, failsWith("does not let Blue move"));
    EXPECT_EQ(table.as("red").menu("A"), "Poke, More");
}

TEST(Traits, AButtonSendsItsKeyForAClickInItsArea) {
    Table table(withA({shows("$N$ $ClickedX$"),
                       {{"button", key("More"), "0", "-25", "25", "50"}},
                       dynamic("N", "0", "More", "I,1")}));
    EXPECT_THAT([&] { table.click("A", -10, 0); }, failsWith("no button there"));
    table.click("A", 10, 0);
    EXPECT_EQ(table.text("A"), "1 110");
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

TEST(Traits, CalculatedPropertiesCountAndSumOverTheTable) {
    const auto unit = [](const std::string& name, const std::string& strength) {
        return slot(name, {marker("S", strength)});
    };
    for (const auto& [script, expected] : {std::pair{"SumStack(\"S\")", "3"},
                                           {"CountStack()", "3"},
                                           {"CountStack(\"S\")", "2"},
                                           {R"(Sum("S", "{S > 1}"))", "14"},
                                           {R"(Count("{S > 1}", "Main"))", "2"},
                                           {"SumZone(\"S\")", "7"},
                                           {R"(CountLocation("C1", "Main"))", "1"},
                                           {"SumMap(\"S\")", "7"},
                                           {"StackPos * 10 + StackSize", "33"},
                                           {"Random(4, 4)", "4"}}) {
        Table table(
            withA({shows("$V$"), {{"calcProp", "V", script}}},
                  stackAt(100, 100, unit("B", "1") + unit("C", "2")) + stackAt(300, 100, unit("D", "4")),
                  zones()) +
            map("Other", stackAt(1, 1, unit("E", "8"))));
        EXPECT_EQ(table.text("A"), expected) << script;
    }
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

TEST(Traits, AGlobalHotkeyPressesEveryButtonOfThatKey) {
    const auto button = [](const std::string& report) {
        return element("DoActionButton",
                       R"(hotkey="57344,0,Bell" doReport="true" reportFormat=")" + report + '"');
    };
    Table table(button("ding") + button("dong") +
                withA({{{"globalhotkey", "Ring", key("Ring"), key("Bell")}}}));
    table.choose("A", "Ring");
    EXPECT_EQ(table.news(), "ding\ndong");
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

TEST(Traits, APivotSwingsThePieceAboutAPoint) {
    Table table(withA(
        {{{"pivot", "Wheel", key("Wheel"), "25", "0", "true", "90"}}, shows("$R_Degrees$"), rotates(4)}));
    table.choose("A", "Wheel");
    EXPECT_EQ(table.where("A") + ' ' + table.text("A"), "125,75 90");
}

TEST(Traits, SheetsKeepTheirValues) {
    Table table(withA(
        {{{"propertysheet", "0Name~2Notes~7Wounds", "Sheet", "", "0", "", "", "", key("Sheet")}, "Olaf~~1"},
         {{"table", "1", "2", "Cells", key("Cells")}, "a,b"}}));
    table.choose("A", "Sheet", {"3. Wounds: 1", "2"});
    table.choose("A", "Sheet", {"3. Wounds: 2", "3"});
    table.choose("A", "Cells", {"2. Row 1, column 2: b", "c"});
    EXPECT_THAT([&] { table.choose("A", "Cells", {"2. Row 1, column 2: b", "d"}); },
                failsWith("Change which?"));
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

TEST(Traits, AKeyGoesToEverySelectedPieceAsOneEntry) {
    Table table(withA({shows("$N$"), dynamic("N", "0", "More", "I,1")},
                      stackAt(300, 300, slot("B", {shows("$N$"), dynamic("N", "5", "More", "I,1")}))));
    const std::string before = table.seen();
    table.choose("A B", "More");
    EXPECT_EQ(table.text("A") + table.text("B"), "16");
    table.reply(R"({"op":"undo","seat":"red"})");
    EXPECT_EQ(table.seen(), before);
}

TEST(Traits, AnErrorInAnExpressionGivesNothingAndAWarning) {
    Table table(withA({shows("[$N$]"), dynamic("N", "1", "Break", "P,{1 / 0}")}));
    table.choose("A", "Break");
    EXPECT_EQ(table.text("A"), "[]");
    EXPECT_THAT(table.news(), HasSubstr("divides by zero"));
}

} // namespace
} // namespace sandtable::test::vmod
