#include "support/manual_module.hpp"
#include "window_fixture.hpp"

namespace sandtable::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ManualWindow : public Window {
protected:
    ManualWindow() { folder.write("manual/module.xml", manualModuleXml()); }

    void open(bool openHands = true) {
        driver.openScripted("module ./manual\nseed 1\nscenario skirmish");
        if (openHands)
            driver.choose("game menu", "Show every hand, and say so in the log");
    }
    void pick(const QString& top, const QString& line) {
        driver.click("top " + top, Qt::RightButton);
        driver.click("choice " + line);
    }
    void openTab(const QString& id, const QString& name) {
        driver.find("tab " + id) != nullptr ? driver.click("tab " + id) : driver.choose("more tabs", name);
    }
};

TEST_F(ManualWindow, ABandSelectsPiecesThatThenMoveInFormationAndLeaveTrails) {
    open();
    driver.drag(driver.centreOfPlace("0101"), driver.centreOfPlace("0304"), Qt::ShiftModifier);
    EXPECT_NE(driver.find("selected 0203"), nullptr);
    driver.drag(driver.centreOf("top guard"), driver.centreOfPlace("0502") + QPoint(9, 6));
    EXPECT_EQ(driver.whereIs("guard"), "0502");
    EXPECT_EQ(driver.whereIs("scout"), "0503");
    EXPECT_NE(driver.find("trail 0203 0503"), nullptr);
    driver.press(Qt::Key_F);
    driver.press(Qt::Key_BracketRight);
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("North flipped Guard, Scout"), HasSubstr("by 60°")));
    driver.screenshot("70-manual-selection");

    for (int edit = 0; edit < 3; ++edit)
        driver.click("undo");
    EXPECT_EQ(driver.whereIs("guard") + driver.whereIs("scout"), "02020203");
    driver.press(Qt::Key_Escape);
    driver.drag(driver.centreOf("top levy"), driver.centreOfPlace("0605"));
    EXPECT_TRUE(driver.pieceRow("levy")["moved"].toBool());
    driver.click("tool Next phase");
    EXPECT_EQ(driver.find("trail 0705 0605"), nullptr);
}

TEST_F(ManualWindow, ACounterIsLabelledCopiedSplitAndRemovedFromItsMenu) {
    open();
    pick("guard", "Label…");
    driver.type("<b>Old</b> Guard");
    EXPECT_EQ(driver.pieceRow("guard")["label"], "<b>Old</b> Guard");
    pick("levy", "Make a copy");
    EXPECT_EQ(driver.pieceRow("unit.3")["ratings"], "Attack 2");
    pick("infantry.1", "Split Infantry…");
    driver.screenshot("71-manual-split");
    driver.type("5");
    driver.drag(driver.centreOf("top infantry.4"), driver.centreOfPlace("0205"), Qt::ShiftModifier);
    EXPECT_EQ(driver.pieceRow("infantry.4")["worth"], 5);
    driver.drag(driver.centreOf("top infantry.4"), driver.centreOfPlace("0105"));
    pick("infantry.4", "Combine the Infantry here");
    EXPECT_EQ(driver.pieceRow("infantry.1")["worth"], 13);
    driver.hover("top scout");
    driver.press(Qt::Key_Delete);
    EXPECT_EQ(driver.whereIs("scout"), "box");
}

TEST_F(ManualWindow, ThePaletteAddsPiecesAndLoosePiecesStack) {
    open();
    openTab("palette", "Palette");
    driver.drag(driver.centreOf("piece new infantry south"), driver.centreOfPlace("0606"));
    EXPECT_EQ(driver.whereIs("infantry.3") + driver.pieceRow("infantry.3")["owner"].toString().toStdString(),
              "0606south");
    driver.drag(driver.centreOf("piece new coin"), driver.centreOf("top coin.2") + QPoint(5, 5));
    EXPECT_EQ(driver.whereIs("coin.4"), "map@850,100");
    driver.click("piece new coin");
    driver.clickPlace("0801");
    EXPECT_EQ(driver.whereIs("coin.5"), "0801");
    driver.screenshot("72-manual-palette");
    openTab("inventory", "Inventory");
    driver.click("piece levy");
    EXPECT_NE(driver.find("beacon 0705"), nullptr);
    driver.screenshot("73-manual-inventory");
}

TEST_F(ManualWindow, CardsAreDealtAndShuffledBackAndACupIsDrawnFrom) {
    open();
    openTab("piles", "Cards");
    driver.choose("place deck", "Deal to every hand…");
    driver.type("2");
    const QString card =
        driver.desk().game().place("north-hand").toMap()["pieces"].toList().at(0).toMap()["key"].toString();
    driver.drag(driver.centreOf("piece " + card), driver.centreOf("place discard"));
    EXPECT_EQ(driver.whereIs(card), "discard");
    driver.choose("place discard", "Shuffle all of Discard into Deck");
    EXPECT_EQ(driver.desk().game().place("deck").toMap()["pieces"].toList().size(), 2);
    driver.choose("place cup", "Draw one onto the map…");
    driver.clickPlace("0404");
    EXPECT_EQ(driver.whereIs("raider"), "0404");
    driver.screenshot("74-manual-cards");
}

TEST_F(ManualWindow, AConcealedCounterShowsOnlyToItsOwner) {
    open(false);
    driver.click("show north");
    pick("guard", "Conceal from the other players");
    EXPECT_TRUE(driver.pieceRow("guard")["concealed"].toBool());
    driver.click("cover");
    driver.click("show south");
    EXPECT_TRUE(driver.pieceRow("guard").isEmpty());
    driver.screenshot("75-manual-concealed");
}

TEST_F(ManualWindow, AtACoveredScreenAConcealedCounterIsMovedAndRevealedAsItsOwners) {
    open(false);
    pick("levy", "Conceal from the other players");
    driver.choose("act as", "Play as North");
    driver.click("tool Roll two dice");
    driver.drag(driver.centreOfPlace("0705"), driver.centreOfPlace("0605"));
    driver.hoverPlace("0605");
    driver.press(Qt::Key_C);
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("North rolled two dice"),
                                    HasSubstr("South moved something hidden from 0705 to 0605."),
                                    HasSubstr("South revealed Levy"), Not(HasSubstr("Override"))));
}

TEST_F(ManualWindow, ACounterIsPutUnderItsStack) {
    open();
    driver.drag(driver.centreOf("top guard"), driver.centreOfPlace("0203"));
    pick("guard", "Put under the stack");
    EXPECT_NE(driver.find("top scout"), nullptr);
    EXPECT_THAT(driver.log(), HasSubstr("North put Guard at the bottom of 0203."));
}

TEST_F(ManualWindow, DiceChartsTheRulerThePointerAndNotesAllReachTheLog) {
    open(false);
    driver.click("tool Roll on a chart…");
    driver.click("pick 2:1");
    driver.click("modifier up");
    driver.screenshot("76-manual-chart");
    driver.click("confirm");
    EXPECT_THAT(driver.log(),
                testing::ContainsRegex("rolled two dice: ., ., \\+1, total [0-9]+\\. Combat, column 2:1"));
    EXPECT_NE(driver.find("lit cell"), nullptr);
    driver.screenshot("77-manual-roll");
    driver.click("close fight");

    driver.press(Qt::Key_R);
    driver.clickPlace("0202");
    driver.hoverPlace("0206");
    EXPECT_EQ(textOf("distance"), "4 hexes, 20.0 miles");
    driver.screenshot("78-manual-ruler");
    driver.clickPlace("0206");
    driver.hoverPlace("0604");
    driver.press(Qt::Key_Period);
    EXPECT_NE(driver.find("beacon 0604"), nullptr);

    openTab("notes", "Notes");
    driver.click("notes");
    driver.typeLetters("flank march");
    driver.click("keep notes");
    EXPECT_EQ(driver.status().notes[""], "flank march");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("measured 4 hexes"), HasSubstr("pointed at 0604"),
                                    HasSubstr("changed the shared notes"), Not(HasSubstr("Override"))));
}

TEST_F(ManualWindow, APieceSnapsToTheSquareOrAreaThatItIsDroppedIn) {
    folder.write("manual/module.xml", replaced(replaced(manualModuleXml(), "<hex-grid", "<square-grid"),
                                               R"(pieces="levy" at="0705")", R"(pieces="levy" at="bight")"));
    open();
    driver.drag(driver.centreOf("top guard"), driver.centreOfPlace("0404") + QPoint(35, -35));
    EXPECT_EQ(driver.whereIs("guard"), "0404");
    pick("guard", "Turn to the right");
    EXPECT_THAT(driver.log(), HasSubstr("by 90°"));
    driver.screenshot("79-manual-squares");

    driver.choose("boards", "North sea");
    driver.drag(driver.centreOf("top levy"), driver.centreOfPlace("north-sea@380,20"));
    EXPECT_EQ(driver.whereIs("levy"), "dogger");
    driver.screenshot("79-manual-areas");
}

TEST_F(ManualWindow, OnACrowdedBoardTheStackUnderThePointerIsStillPickedUp) {
    std::string hexes;
    for (int column = 1; column <= 30; ++column)
        for (int row = 1; row < 20; ++row)
            hexes += fmt::format(" {:02}{:02}", column, row);
    folder.write("crowd/module.xml",
                 moduleXml(R"(<type id="hex"><layer shape="outline" stroke="black"/></type>
        <type id="unit" width="34" height="34"><layer shape="rect" fill="#a8322a"/></type>
        <board id="map" width="1650" height="1260"><hex-grid columns="30" rows="20" spacing="60" x="50" y="40" type="hex"/></board>
        <scenario id="crowd"><create type="unit" at=")" +
                           hexes + R"("/></scenario>)"));
    driver.openScripted("module ./crowd\nscenario crowd");
    const auto isRed = [&](const QString& place) {
        return driver.colourAt(driver.centreOfPlace(place)) == QColor("#a8322a");
    };
    EXPECT_LT(driver.desk().game().stacks()->rowCount(), 20);
    EXPECT_TRUE(isRed("1010"));
    driver.hoverPlace("1010");
    driver.drag(driver.centreOfPlace("1010"), driver.centreOfPlace("2020"));
    EXPECT_THAT(driver.log(), HasSubstr("from 1010 to 2020"));
    driver.hoverPlace("0101");
    EXPECT_FALSE(isRed("1010"));
    EXPECT_TRUE(isRed("2020"));
}

} // namespace
} // namespace sandtable::test
