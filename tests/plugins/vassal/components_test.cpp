#include "table.hpp"

namespace sandtable::test::vmod {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

std::string cards(const std::string& names) {
    std::string slots;
    for (const std::string& name : splitWords(names))
        slots += slot(name, {{{"sendto", "", key("Draw"), "Hand", "", "50", "50"}, ";;"}, mask()});
    return slots;
}

std::string hand() {
    return map("Hand", "", R"(side="Red")", "", "PlayerHand");
}

std::string drawCommand(const std::string& attributes) {
    return element("DeckGlobalKeyCommand", R"(name="Deal" hotkey="57344,0,Draw" )" + attributes);
}

TEST(Dragging, SnapsReportsAndSendsTheMapsKey) {
    Table table(
        map("Main", stackAt(100, 100, slot("A", {reports("Landed", "from $OldLocationName$")}) + slot("B")),
            R"(moveKey="57344,0,Landed" moveWithinFormat="$pieceName$: $previousLocation$ to $location$")",
            element("SquareGrid", R"(dx="100" dy="100" x0="100" y0="100")",
                    element("SquareGridNumbering", R"(sep="")"))));
    table.drag("A B", 320, 180);
    EXPECT_EQ(table.namesAt("300,200"), "A B");
    EXPECT_EQ(table.news(), "A, B: 0101 to 0302\nfrom 0101");
}

TEST(Dragging, JoinsAStackOfItsOwnLayerAndKeepsAFormation) {
    Table table(map("Main", element("LayeredPieceCollection", R"(property="Layer" layerOrder="Low")") +
                                stackAt(100, 100, slot("A")) + stackAt(300, 300, slot("B")) +
                                stackAt(500, 500, slot("C", {marker("Layer", "Low")}))));
    table.drag("A", 310, 310);
    table.drag("C", 310, 310);
    EXPECT_EQ(table.namesAt("300,300") + ' ' + table.where("C") + ' ' + table.look("C", "level") +
                  table.look("A", "level"),
              "B A 310,310 01");
    table.choose("A", "To the bottom");
    table.drag("C A B", 610, 610);
    EXPECT_EQ(table.namesAt("600,600") + ' ' + table.where("C"), "A B 610,610");
}

TEST(Dragging, FromThePaletteMakesANewPiece) {
    Table table(element("PieceWindow", R"(name="Pieces")", slot("Fort")) +
                map("Main", "", R"(createFormat="$pieceName$ built on $mapName$")"));
    table.drag("new fort", 200, 300);
    EXPECT_EQ(table.where("Fort") + ' ' + table.news(), "200,300 Fort built on Main");
}

TEST(Dragging, ByHandIsAlwaysPossibleAndPlayGoesOnFromThere) {
    Table table(
        map("Main",
            stackAt(100, 100,
                    slot("A", {reports("Say", "at $CurrentX$"), sends("Say", {"Say"}), {{"immob", "n"}}}))));
    EXPECT_THAT(table.reply(R"({"op":"edit","seat":"blue","edit":"move","piece":"a.1","to":"main@400,400"})"),
                HasSubstr(R"("ok":true)"));
    table.news();
    table.choose("A", "Say");
    EXPECT_EQ(table.news(), "at 400");
}

TEST(Decks, TheTopCardLeavesMaskedForWhoeverDrewIt) {
    Table table(map("Main", deckAt("Pile", 100, 100, R"(shuffle="Never")", cards("A B C"))));
    EXPECT_EQ(table.namesAt("pile"), "? ? ?");
    table.drag("Pile", 300, 300);
    EXPECT_EQ(table.namesAt("300,300"), "C");
    EXPECT_EQ(table.as("blue").namesAt("300,300"), "?");
    table.as("red").drag("C", 110, 110);
    EXPECT_EQ(table.namesAt("pile"), "? ? ?");
}

TEST(Decks, ADrawThatTheModuleDoesNotReportIsStillInTheLog) {
    Table table(map("Main", deckAt("Pile", 100, 100, "", cards("A B C")), R"(moveWithinFormat="")"));
    table.drag("Pile", 300, 300);
    EXPECT_EQ(table.as("blue").news(), "Red saw something that was hidden.");
}

TEST(Decks, OneThatDrawsFaceUpShowsTheCardAndAnnouncesItsEnd) {
    Table table(
        element("DoActionButton", R"(hotkey="57344,0,Out" doReport="true" reportFormat="none left")") +
        map("Main",
            deckAt("Pile", 100, 100, R"(drawFaceUp="true" hotkeyOnEmpty="true" emptyHotkey="57344,0,Out")",
                   cards("A")),
            R"(moveWithinFormat="")"));
    table.drag("Pile", 300, 300);
    EXPECT_EQ(table.as("blue").namesAt("300,300") + ' ' + table.news(), "A none left");
}

TEST(Decks, OneThatAlwaysShufflesGivesAnyCard) {
    Table table(map("Main", deckAt("Pile", 100, 100, "", cards("A B C"))));
    std::set<std::string> drawn;
    for (int draw = 0; draw < 25; ++draw) {
        table.drag("Pile", 300, 300);
        table.drag(*drawn.insert(table.namesAt("300,300")).first, 100, 100);
    }
    EXPECT_EQ(drawn, (std::set<std::string>{"A", "B", "C"}));
}

TEST(Decks, CommandsShuffleTurnReverseAndReshuffle) {
    Table table(map(
        "Main",
        deckAt(
            "Pile", 100, 100,
            R"(shuffle="Via right-click Menu" faceDown="MenuDefaultUp" reversible="true" shuffleFormat="$commandName$ $deckName$"
                                   reshufflable="true" reshuffleCommand="Return" reshuffleTarget="Other")",
            cards("A B C D E F G H")) +
            deckAt("Other", 300, 300, R"(faceDown="Never" shuffle="Never")")));
    EXPECT_EQ(table.menu("Pile"), "Shuffle, Return, Face down, Reverse order");
    table.choose("Pile", "Reverse order");
    EXPECT_EQ(table.namesAt("pile"), "H G F E D C B A");
    table.choose("Pile", "Face down");
    table.choose("Pile", "Shuffle");
    EXPECT_EQ(table.news() + ' ' + table.namesAt("pile"), "Shuffle Pile ? ? ? ? ? ? ? ?");
    table.choose("Pile", "Return");
    EXPECT_THAT(table.namesAt("other"),
                AllOf(MatchesRegex("([A-H] ?){8}"), Not("A B C D E F G H"), Not("H G F E D C B A")));
}

TEST(Decks, ACommandTakesSoManyMatchingCardsFromTheTop) {
    Table table(
        map("Main",
            stackAt(500, 500, slot("Count", {shows("$Pile_numPieces$ $Pile_early$")})) +
                deckAt(
                    "Pile", 100, 100,
                    R"(shuffle="Never" expressionCounting="true" countExpressions="early: BasicName &lt; C")",
                    cards("A B C D") + drawCommand(R"(deckCount="2" filter="BasicName != D")"))) +
        hand());
    table.choose("Pile", "Deal");
    EXPECT_EQ(table.namesAt("50,50@hand") + ' ' + table.text("Count"), "C B 2 1");
}

TEST(Decks, DealingAllOfAShuffledDeckDealsThemInAnyOrder) {
    Table table(map("Main", deckAt("Pile", 100, 100, "", cards("A B C D E F G H") + drawCommand(""))) +
                hand());
    table.choose("Pile", "Deal");
    EXPECT_THAT(table.namesAt("50,50@hand"),
                AllOf(MatchesRegex("([A-H] ?){8}"), Not("A B C D E F G H"), Not("H G F E D C B A")));
}

TEST(Decks, AFaceUpPileShowsAMaskedCardAndAFaceDownOneOnlyTheTopOfThoseWithNoBack) {
    Table table(
        map("Main", stackAt(500, 500, cards("A")) + deckAt("Discards", 100, 100, R"(faceDown="Never")") +
                        deckAt("Cup", 300, 300, R"(shuffle="Never")", slot("X") + slot("Y") + slot("Z"))));
    table.choose("A", "Mask");
    table.drag("A", 100, 100);
    table.as("blue");
    EXPECT_EQ(table.namesAt("discards") + ' ' + table.namesAt("cup"), "A ? ? Z");
}

TEST(Decks, TakeADropAnywhereOnTheirCardsAndDrawBesideThemWhateverTheGrid) {
    Table table(map("Main",
                    stackAt(700, 700, slot("X")) +
                        deckAt("Pile", 200, 200, R"(faceDown="Never" shuffle="Never" allowMultiple="true")",
                               slot("A", {}, "mat.svg")),
                    "",
                    element("RegionGrid", "",
                            element("Region", R"(name="Here" originx="200" originy="200")") +
                                element("Region", R"(name="There" originx="300" originy="300")"))));
    table.drag("X", 300, 300);
    EXPECT_EQ(table.namesAt("pile"), "A X");
    table.choose("Pile", "Draw several cards", {"2"});
    EXPECT_EQ(table.namesAt("pile"), "");
}

TEST(Decks, SeveralOrChosenCardsGoToTheHand) {
    Table table(
        map("Main", deckAt("Pile", 100, 100, R"(shuffle="Never" allowMultiple="true" allowSelect="true")",
                           cards("A B C D"))) +
        hand());
    table.choose("Pile", "Draw a chosen card", {"B"});
    EXPECT_EQ(table.as("blue").news(), "? moves Pile → offboard\nRed looked through Pile.");
    table.as("red").choose("Pile", "Draw several cards", {"2"});
    EXPECT_EQ(table.namesAt(table.where("B")), "B D C");
}

TEST(Decks, MayBeKeptToSomeSidesAndSomePieces) {
    Table table(map("Main", stackAt(300, 300, slot("X")) +
                                deckAt("Pile", 100, 100,
                                       R"(deckRestrictAccess="true" deckOwners="Red" allowSelect="true"
                                                                 restrictOption="true" restrictExpression="BasicName = A")",
                                       cards("A"))));
    EXPECT_THAT([&] { table.drag("X", 100, 100); }, failsWith("Pile does not take that piece"));
    EXPECT_EQ(table.as("blue").menu("Pile"), "");
    EXPECT_THAT([&] { table.drag("Pile", 500, 500); }, failsWith("Blue may not use Pile"));
}

TEST(PrivateMaps, OthersNeitherSeeNorTouchWhatIsThere) {
    Table table(map("Main", stackAt(100, 100, slot("Spy", {sends("Act", {})}, "b.svg")) +
                                stackAt(300, 300, slot("B"))) +
                hand());
    table.drag("Spy", 100, 100, "hand");
    table.as("blue").news();
    table.as("red").drag("Spy", 123, 456, "hand");
    EXPECT_EQ(table.as("blue").news(), "");
    EXPECT_THAT(table.seen(), AllOf(Not(HasSubstr("Spy")), Not(HasSubstr("b.svg")), Not(HasSubstr(":456"))));
    EXPECT_EQ(table.menu("?"), "");
    EXPECT_THAT([&] { table.drag("?", 10, 10); }, failsWith("Blue may not use Hand"));
    EXPECT_THAT([&] { table.drag("B", 10, 10, "hand"); }, failsWith("Blue may not use Hand"));
}

TEST(Toolbar, DiceAddSortKeepAndSetTheirProperties) {
    Table table(
        element(
            "DiceButton",
            R"(name="D" text="Roll" nDice="3" nSides="1" plus="2" addToTotal="10" keepDice="true" keepOption="l" keepCount="2"
                                         reportFormat="$name$: $result$ ($result1$) = $numericalTotal$")") +
        element(
            "SpecialDiceButton", R"(name="S" text="Throw" format="$result1$ $numericalTotal$")",
            element("SpecialDie", R"(name="Axe")", element("SpecialDieFace", R"(text="hit" value="4")"))) +
        map("Main", stackAt(1, 1, slot("A", {shows("$D_result$ $D_total$ $S_result$")}))));
    table.choose("", "Roll");
    table.choose("", "Throw");
    EXPECT_EQ(table.news(), "D: 3,3 (3) = 16\nhit 4");
    EXPECT_EQ(table.text("A"), "3,3 16 4");
}

TEST(Toolbar, ATurnTrackerCarriesOutwardAndFiresItsHotkeys) {
    const std::string levels =
        element("CounterTurnLevel", R"(property="Year" start="1755" incr="1" turnFormat="$value$")",
                element("ListTurnLevel", R"(property="Season" list="Early,Late" turnFormat="$value$")"));
    Table table(
        element(
            "TurnTracker",
            R"(name="Turn" turnFormat="$level2$ $level1$" reportFormat="$oldTurn$ to $newTurn$" nexthotkey="78,130")",
            levels + element("TurnGlobalHotkey", R"(hotkey="57344,0,Thaw" match="Season = Early")")) +
        element("DoActionButton", R"(hotkey="57344,0,Thaw" doReport="true" reportFormat="thaw of $Year$")") +
        map("Main", "", R"(markMoved="Never")"));
    table.press("", "Ctrl+N");
    table.choose("", "Next turn");
    EXPECT_EQ(table.menu(), "Early 1756[Next turn, Previous turn]");
    table.choose("", "Previous turn");
    EXPECT_EQ(table.news(),
              "Early 1755 to Late 1755\nthaw of 1756\nLate 1755 to Early 1756\nEarly 1756 to Late 1755");
}

TEST(Toolbar, MenusGatherButtonsAndAGateDisablesOne) {
    const auto button = [](const std::string& text, const std::string& more = "") {
        return element("DoActionButton",
                       fmt::format(R"(text="{0}" doReport="true" reportFormat="{0}$i$" {1})", text, more));
    };
    Table table(
        globalProperty("Shut", "true") + element("ToolbarMenu", R"(text="Menu" menuItems="One,Gated")") +
        element("MultiActionButton", R"(text="Both" menuItems="Two,Three")") + button("One") + button("Two") +
        button("Three", R"(doLoop="true" loopCount="2" index="true" indexProperty="i")") +
        button("Gated", R"(canDisable="true" propertyGate="Shut")") +
        map("Main", "", R"(markMoved="Never")"));
    EXPECT_EQ(table.menu(), "Menu[One, (Gated)], Both");
    table.choose("", "Both");
    EXPECT_EQ(table.news(), "Two\nThree1\nThree2");
}

TEST(Toolbar, KeyCommandsReachOneMapOrAllAndOneRunsAtTheStart) {
    const auto piece = [](const std::string& name) {
        return stackAt(1, 1, slot(name, {shows("$N$"), dynamic("N", "0", "More", "I,1")}));
    };
    const std::string sendsMore = R"(hotkey="57344,0,More" )";
    Table table(element("StartupGlobalKeyCommand", sendsMore) +
                element("GlobalKeyCommand", sendsMore + R"(buttonText="All" reportFormat="all of them")") +
                map("Main", piece("A") + element("MassKeyCommand", sendsMore + R"(buttonText="Here")")) +
                map("Other", piece("B")));
    table.choose("", "All");
    table.choose("", "Here");
    EXPECT_EQ(table.text("A") + table.text("B") + ' ' + table.news(), "32 all of them");
}

TEST(Toolbar, AButtonChangesItsProperty) {
    Table table(
        element(
            "GlobalProperties", "",
            element("GlobalProperty", R"(name="VP" initialValue="9" isNumeric="true" min="0" max="10")",
                    element("ChangePropertyButton",
                            R"(text="Gain" propChanger="I,5" reportFormat="$oldValue$ to $newValue$")"))) +
        map("Main", ""));
    table.choose("", "Gain");
    EXPECT_EQ(table.news(), "9 to 10");
}

TEST(Toolbar, ConveniencesBecomeTheWindowsOwnTools) {
    Table table(element("NotesWindow", R"(buttonText="Notes")") +
                element("ChartWindow", R"(text="Charts")",
                        element("Chart", R"(chartName="Odds" fileName="mat.svg")")) +
                map("Main", element("LOS_Thread", R"(buttonText="Range")") +
                                element("HidePiecesButton", R"(buttonText="Hide")")) +
                map("Other", "", R"(launch="true" buttonName="More")"));
    const std::string toolbar = table.reply(R"({"op":"menu","seat":"red"})");
    for (const char* tool : {"notes", "board chart-odds", "ruler", "hide", "board other"})
        EXPECT_THAT(toolbar, HasSubstr(fmt::format(R"("tool":"{}")", tool)));
}

TEST(StartUp, AnEndlessCommandIsStoppedAndTheGameStillOpens) {
    Table table(element("StartupGlobalKeyCommand", R"(name="Greet" hotkey="57344,0,menu Echo")") +
                map("Main", stackAt(1, 1, slot("A", {sends("Echo", {"menu Echo"})}))));
    EXPECT_THAT(table.reply(R"({"op":"log"})"), HasSubstr("was stopped"));
    EXPECT_EQ(table.where("A"), "1,1");
}

} // namespace
} // namespace sandtable::test::vmod
