#include "window_fixture.hpp"

#include "table/json_values.hpp"

#include <QGuiApplication>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Window, AForceMarchesFightsAndBesiegesAFort) {
    openHands(R"(place card-23 card-24 card-25 at french-hand
                 place card-53 card-54 at british-hand
                 place montcalm levis fr-bearn fr-la-sarre fr-guyenne fr-la-reine at crown-point)");
    driver.screenshot("1-whole-map");
    driver.wheel(driver.centreOfPlace("ticonderoga"), 6);

    activateWith("card-23", "Northern Indian Alliance");
    EXPECT_EQ(driver.whereIs("card-23"), "discard");
    driver.clickPiece("montcalm");
    driver.click("choice Form a force under Montcalm");
    driver.clickPiece("levis");
    driver.screenshot("2-forming-a-force");
    driver.click("verb add-all");
    EXPECT_THAT(driver.prompt(), HasSubstr("Foul Weather"));
    declineEverything();
    driver.clickPlace("ticonderoga");
    driver.screenshot("3-moving");
    driver.clickPlace("hudson-carry-north");
    declineEverything();
    EXPECT_EQ(driver.whereIs("fr-bearn"), "hudson-carry-north");

    // One Provincial goes inside. The other, at strength 2 against 14, cannot win.
    driver.clickPiece("br-new-hampshire");
    driver.click("verb done");
    declineEverything();
    driver.screenshot("4-battle");
    takeLosses();
    EXPECT_THAT(driver.log(),
                AllOf(HasSubstr("French fire at strength 14 on column 13-16: die"),
                      HasSubstr("The French lay siege to Hudson Carry North (Fort William Henry).")));
    driver.click("verb end-phase");

    activateWith("card-53", "Rangers");
    driver.click("verb done");
    activateWith("card-24", "Northern Indian Alliance");
    driver.clickPiece("levis");
    driver.click("choice Form a force under Lévis");
    driver.click("undo");
    driver.clickPiece("montcalm");
    driver.click("choice Form a force under Montcalm");
    driver.click("verb add-all");
    driver.click("verb siege");
    declineEverything();
    // Montcalm's +2 raises the level on any die.
    EXPECT_THAT(driver.log(),
                testing::ContainsRegex(
                    "Siege roll at Hudson Carry North \\(Fort William Henry\\): die [1-6], \\+2 Tactics"));
    driver.screenshot("5-siege");
    driver.click("verb assault");
    declineEverything();
    takeLosses();
    EXPECT_THAT(driver.log(), HasSubstr("Hudson Carry North (Fort William Henry) falls to the French."));
    driver.screenshot("6-assault");
}

TEST_F(Window, AnIndianRaidsAndGoesHome) {
    openHands(R"(place card-5 card-23 at french-hand
                 place card-53 at british-hand
                 place fr-shawnee-1 at allegheny-south)");
    driver.wheel(driver.centreOfPlace("augusta"), 5);
    activateWith("card-5", "Bastions Repaired");
    driver.clickPiece("fr-shawnee-1");
    driver.click("verb done");
    declineEverything();
    driver.click("way infiltrate");
    driver.clickPlace("augusta");
    driver.screenshot("7-infiltrating");
    driver.clickPlace("culpeper");
    declineEverything();
    EXPECT_THAT(driver.log(), HasSubstr("Raid on Culpeper, on the Cultivated column: die"));
    EXPECT_EQ(driver.whereIs("fr-shawnee-1"), "logstown");
    driver.screenshot("8-raid");
}

TEST_F(Window, CountersAndTracksAreChangedByHandAndTheRulesCarryOn) {
    openHands("place card-23 card-24 at french-hand");
    driver.wheel(driver.centreOfPlace("albany"), 4);
    driver.drag(driver.centreOf("top johnson"), driver.centreOfPlace("schoharie"), Qt::ShiftModifier);
    EXPECT_EQ(driver.whereIs("johnson"), "schenectady");
    EXPECT_EQ(driver.item("rule 5.3").property("text"), "Rule 5.3");
    driver.click("by hand");
    EXPECT_EQ(driver.whereIs("johnson"), "schoharie");
    EXPECT_THAT(driver.log(), HasSubstr("Override: French moved Johnson from Schenectady to Schoharie."));

    driver.clickPlace("ticonderoga");
    driver.drag(driver.centreOf("piece fr-languedoc"), driver.centreOfPlace("hoosic"));
    driver.type("");
    EXPECT_NE(driver.find("rule 6.51"), nullptr);
    driver.click("top fr-languedoc", Qt::RightButton);
    driver.screenshot("9-by-hand");
    overrule("By hand: Flip Languedoc");
    driver.click("track vp");
    driver.type("-2");
    driver.click("by hand");
    driver.click("track season");
    overrule("By hand: Set “Season” to Late");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("flipped Languedoc at Hoosic to reduced"),
                                    HasSubstr("from 4 to -2"), HasSubstr("from early to late")));

    activateWith("card-23", "Northern Indian Alliance");
    driver.clickPiece("fr-languedoc");
    driver.click("verb attack");
    EXPECT_THAT(driver.log(), HasSubstr("The French gain 1 VP for the stockade. The British lead by 1."));

    driver.clickPlace("deerfield", Qt::RightButton);
    driver.click("choice Add a marker at Deerfield…");
    overrule("By hand: Add Fort (British) at Deerfield");
    driver.click("tab piles");
    driver.drag(driver.centreOf("piece card-24"), driver.centreOf("place removed"));
    driver.click("by hand");
    EXPECT_THAT(driver.log(), HasSubstr("added Fort at Deerfield"));
    EXPECT_EQ(driver.whereIs("card-24"), "removed");
}

TEST_F(Window, AtASharedScreenEachHandIsHiddenFromTheOther) {
    driver.openScripted(R"(module wilderness-war
                           scenario annus-mirabilis
                           clear french-hand british-hand
                           place card-23 card-24 at french-hand
                           place card-14 at british-hand)");
    const auto known = [&](const char* card) { return !driver.pieceRow(card).isEmpty(); };
    EXPECT_FALSE(known("card-23") || known("card-14"));
    driver.screenshot("10-covered");
    driver.click("show french");
    EXPECT_TRUE(known("card-24") && !known("card-14"));

    activateWith("card-23", "Northern Indian Alliance");
    driver.clickPiece("fr-langlade");
    driver.click("verb done");
    EXPECT_THAT(driver.prompt(), HasSubstr("Foul Weather"));
    EXPECT_FALSE(known("card-24") || known("card-14") || driver.offers("respond"));
    driver.click("show british");
    EXPECT_TRUE(known("card-14") && !known("card-24"));
    driver.clickPiece("card-14");
    EXPECT_THAT(driver.log(), HasSubstr("The British play Foul Weather."));
    EXPECT_TRUE(driver.status().covered);
}

TEST_F(Window, ANewGameOfAnotherModuleIsPlayedToItsEndAndSavedUnasked) {
    driver.screenshot("0-start");
    driver.click("module mill-ford");
    driver.begin("start");
    driver.click("top red-horse");
    driver.screenshot("11-hexes");
    driver.clickPlace("0205");
    driver.click("verb stop");
    while (!driver.status().finished)
        driver.click("verb end-turn");
    EXPECT_THAT(driver.prompt(), HasSubstr("Blue wins"));

    const Session saved =
        Session::open(builtLibrary(), *std::filesystem::directory_iterator(folder / "games"));
    EXPECT_EQ(whereIs(saved, "red-horse"), "0205");
    EXPECT_TRUE(saved.table().result());
}

TEST_F(Window, AWholeScenarioIsPlayedWithTheMouse) {
    driver.openScripted("module wilderness-war\nseed 2\nscenario annus-mirabilis");
    Random random(2, 0);
    std::vector<std::string> meant;
    while (!driver.status().finished) {
        ASSERT_LT(meant.size(), 3000U) << "The clicks have no effect at: " << driver.prompt();
        if (driver.status().covered)
            driver.click("show " + driver.status().actingSeat);
        QVariantList actions = driver.status().actions;
        actions.removeIf([](const QVariant& action) { return action.toMap().value("verb") == "demolish"; });
        const QVariantMap action =
            actions[static_cast<qsizetype>(random.below(static_cast<std::size_t>(actions.size())))].toMap();
        meant.push_back((action["verb"].toString() + ' ' + action["target"].toString()).toStdString());
        driver.clickAction(action);
    }
    driver.screenshot("15-game-over");

    const Session saved = Session::open(builtLibrary(), folder / "games/position.sandtable");
    std::vector<std::string> done;
    for (const Entry& entry : saved.journal().entries())
        if (const Json intent = parseJson(entry.intent); entry.kind == Entry::act)
            done.push_back(textField(intent, "verb") + ' ' + textField(intent, "target"));
    const auto [wrong, instead] = std::ranges::mismatch(done, meant);
    EXPECT_TRUE(wrong == done.end() && instead == meant.end())
        << "Click " << instead - meant.begin() << " was to be "
        << (instead != meant.end() ? *instead : "none") << ", and did "
        << (wrong != done.end() ? *wrong : "nothing");
}

TEST_F(Window, ATournamentBeginsWithSealedBidsAndThePlayersChangeSeats) {
    driver.click("module wilderness-war");
    driver.click("scenario tournament");
    driver.click("section Sides and pace");
    driver.click("option skip-windows");
    driver.screenshot("16-options");
    driver.click("section Sides and pace");
    driver.begin("start");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("Option: Sealed bids"), HasSubstr("This gives hands away")));

    const auto bidForTheBritish = [&](int vp) {
        driver.click("verb bid");
        EXPECT_EQ(driver.item("number").property("text"), "0");
        driver.click("choice Bid for the British");
        for (int step = 0; step < vp; ++step)
            driver.click("number up");
        driver.screenshot("17-bidding");
        driver.click("confirm");
    };
    bidForTheBritish(2);
    EXPECT_THAT(driver.log(), Not(HasSubstr("2 VP")));
    bidForTheBritish(1);
    EXPECT_THAT(driver.log(), HasSubstr("The French lead by 6."));
    EXPECT_THAT(textOf("banner text"), HasSubstr("French: Player 2. British: Player 1."));
    EXPECT_TRUE(driver.status().covered);
    driver.screenshot("18-sides-settled");
}

TEST_F(Window, EventsPlaceReinforcementsAndTakeACardBack) {
    openHands(R"(place card-69 card-24 at french-hand
                 place card-57 card-58 at british-hand
                 place card-1 card-55 card-2 card-3 at discard)");
    driver.clickPiece("card-69");
    driver.click("choice Play the event Diplomatic Revolution");
    driver.screenshot("19-taking-a-card-back");
    driver.click("piece card-55");
    EXPECT_EQ(driver.whereIs("card-55"), "french-hand");
    driver.click("verb end-phase");

    driver.clickPiece("card-57");
    driver.click("choice Play the event British Regulars");
    driver.screenshot("20-reinforcements");
    if (driver.offers("eliminate"))
        driver.clickOffered("eliminate");
    for (const char* port : {"halifax", "boston", "halifax", "halifax"})
        driver.clickPlace(port);
    EXPECT_EQ(driver.whereIs("br-1st-royal"), "boston");
    EXPECT_EQ(driver.whereIs("br-17th"), "halifax");
    EXPECT_EQ(driver.whereIs("card-57"), "removed");
}

TEST_F(Window, AClickThatCouldPlaceOrRestoreAsksWhich) {
    openHands(R"(set turn british
                 place card-53 card-43 at british-hand
                 flip br-rogers br-virginia-1 br-rhode-island
                 remove br-maryland)");
    driver.clickPiece("card-53");
    driver.click("choice Play the event Rangers");
    driver.clickPlace("hudson-carry-south");
    driver.screenshot("21-place-or-restore");
    driver.click("choice Restore Rogers");
    EXPECT_EQ(driver.pieceRow("br-rogers")["face"], "front");
    EXPECT_EQ(driver.whereIs("br-armstrong"), "british-reserve");
    driver.click("verb end-phase");

    driver.clickPiece("card-43");
    driver.click("choice Play the event Raise Provincial Regiments");
    driver.screenshot("22-four-buttons");
    driver.click("verb restore-all southern-provincial");
    EXPECT_EQ(driver.pieceRow("br-virginia-1")["face"], "front");
}

TEST_F(Window, TheMapZoomsAtThePointerAndPans) {
    openHands("");
    driver.wheel(driver.centreOfPlace("albany"), 4);
    const QPoint onondaga = driver.centreOfPlace("onondaga");
    const double before = driver.item("map").property("zoom").toDouble();
    driver.wheel(onondaga, 2);
    EXPECT_GT(driver.item("map").property("zoom").toDouble(), before);
    EXPECT_LE((driver.centreOfPlace("onondaga") - onondaga).manhattanLength(), 3);
    driver.drag(onondaga, onondaga + QPoint(60, 30));
    EXPECT_LE((driver.centreOfPlace("onondaga") - onondaga - QPoint(60, 30)).manhattanLength(), 3);
}

TEST_F(Window, ADropOnNothingChangesNothing) {
    openHands("");
    const std::string before = driver.log();
    driver.drag(driver.centreOf("top monckton"), driver.centreOfPlace("halifax") + QPoint(0, 90));
    EXPECT_EQ(driver.log(), before);
}

TEST_F(Window, APieceCanBeDroppedBetweenPlacesOnAFreeSurface) {
    folder.write("box/module.xml", moduleXml(smallGameXml()));
    driver.openScripted("module ./box\nscenario plain");
    driver.drag(driver.centreOf("top scout"), driver.centreOf("board") + QPoint(0, 100));
    EXPECT_THAT(driver.whereIs("scout"), testing::StartsWith("map@150,"));
    driver.drag(driver.centreOf("top scout"), driver.centreOfPlace("east"));
    EXPECT_EQ(driver.whereIs("scout"), "east");
}

TEST_F(Window, ADamagedFileIsRefusedWithTheReason) {
    driver.desk().lobby().open(
        QUrl::fromLocalFile(QString::fromStdString(folder.write("<b>.sandtable", "not a game").string())));
    EXPECT_THAT(textOf("banner text"), HasSubstr("<b>.sandtable is not a Sandtable game"));
}

TEST(WindowWithoutPlugins, AGameOpensAsAManualTableAndSaysWhy) {
    const TemporaryFolder folder;
    Driver driver(folder, {builtLibrary().moduleFolders, {}});
    driver.openScripted("module wilderness-war\nscenario annus-mirabilis");
    EXPECT_THAT(driver.item("banner text").property("text").toString().toStdString(),
                HasSubstr("is not installed"));
    driver.drag(driver.centreOf("top drucour"), driver.centreOfPlace("boston"));
    EXPECT_THAT(driver.log(),
                AllOf(HasSubstr("Drucour from Louisbourg to Boston"), Not(HasSubstr("Override"))));
    EXPECT_EQ(driver.whereIs("fr-artois"), "boston");
    driver.screenshot("13-manual");
}

} // namespace
} // namespace sandtable::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QGuiApplication application(argc, argv);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (message.contains(".qml") || message.contains("QQml"))
            ADD_FAILURE() << message.toStdString();
    });
    return RUN_ALL_TESTS();
}
