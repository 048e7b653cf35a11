#include "window_fixture.hpp"

namespace sandtable::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Window, MontcalmAndWolfeSaysWhatItNeedsAndLetsThePlayersMoveFreely) {
    driver.click("module montcalm-and-wolfe");
    EXPECT_THAT(textOf("scope needs"), HasSubstr("1776"));
    EXPECT_THAT(textOf("scope sketches"), HasSubstr("our placing"));
    driver.screenshot("90-scope");
    driver.begin("start");
    driver.screenshot("91-montcalm-and-wolfe");

    driver.drag(driver.centreOf("top br.1"), driver.centreOfPlace("GGG36"));
    EXPECT_EQ(driver.whereIs("bc.2"), "GGG36");
    driver.click("verb build");
    driver.clickPlace("GGG36");
    driver.click("verb end-turn");
    driver.click("verb end-turn");
    driver.click("verb end-turn");
    driver.screenshot("92-reinforcements");
    driver.clickPlace("WWW43");
    EXPECT_EQ(driver.whereIs("quebec-indians"), "WWW43");
    EXPECT_THAT(driver.log(),
                AllOf(HasSubstr("build a fort at Fort William Henry"), Not(HasSubstr("Override"))));

    driver.drag(driver.centreOf("top river-october"), driver.centreOfPlace("AAAA45"));
    EXPECT_EQ(driver.whereIs("river-october"), "october");
    driver.click("by hand");
    EXPECT_THAT(driver.log(), HasSubstr("Override: French moved Supply from October"));
}

TEST_F(Window, AVariantIsStartedLikeAnyModuleAndHasItsBasesArt) {
    for (const char* module :
         {"dont-tread-on-me", "wilderness-war", "new-france-1760", "wilderness-war-hard-winters"})
        driver.click(QString("module ") + module);
    driver.screenshot("98-variant-start");
    driver.begin("start");
    EXPECT_THAT(driver.log(), HasSubstr("Hard Winters"));
    EXPECT_EQ(driver.whereIs("montcalm"), "montreal");
    driver.screenshot("99-variant");
}

TEST(WindowWithAUserFolder, APrintedTableIsTypedInAndDecidesTheBattle) {
    const TemporaryFolder folder;
    Library library = builtLibrary();
    library.moduleFolders.insert(library.moduleFolders.begin(),
                                 library.userModules = folder / "sandtable/modules");
    Driver driver(folder, library);
    driver.openScripted(
        "module dont-tread-on-me\nscenario hampton-roads\ndice 5 5\nbritish fight hampton-roads");
    driver.screenshot("93-dont-tread-on-me");
    driver.clickPiece("horse.7");

    // These cells are made up for the test.
    driver.choose("tools", "Type in the printed charts…");
    for (int die = 1; die <= 6; ++die) {
        driver.click(QString("cell %1 3").arg(die));
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.typeLetters(die == 6 ? "dx" : "de");
    }
    driver.click("confirm");
    EXPECT_THAT(driver.item("outcome").property("text").toString().toStdString(),
                HasSubstr("row 6, column 150% holds \"dx\""));
    driver.screenshot("94-typing-in");
    driver.click("cell 6 3");
    driver.press(Qt::Key_A, Qt::ControlModifier);
    driver.typeLetters("de");
    driver.click("confirm");
    driver.click("close");
    driver.click("verb roll");
    EXPECT_EQ(driver.whereIs("horse.7"), "prisoners");
    driver.screenshot("95-battle-fought");
}

TEST_F(Window, NewFranceAsksForDistancesAndCallsTheMilitiaHome) {
    driver.click("module new-france-1760");
    driver.begin("start");
    driver.click("verb summer");
    driver.click("verb first french");
    driver.click("tab palette");
    driver.drag(driver.centreOf("piece new french-regulars french"), driver.centreOfPlace("quebec"));
    driver.drag(driver.centreOf("piece new indians french"), driver.centreOfPlace("beside-baltimore"));
    driver.screenshot("96-new-france");
    driver.click("verb transport");
    driver.clickOffered("sail");
    driver.click("verb enter");
    driver.type("2");
    driver.click("verb end-turn");
    driver.click("verb recall");
    driver.click("tab log");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("there is no transport this turn"),
                                    HasSubstr("Maryland must make straight for Baltimore")));
    driver.screenshot("97-militia-recalled");
}

} // namespace
} // namespace sandtable::test
