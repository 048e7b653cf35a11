#include "window_fixture.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

constexpr auto siegeToRelieve = R"(module wilderness-war
    seed 1
    scenario annus-mirabilis
    clear french-hand british-hand ticonderoga
    place card-29 card-43 at french-hand
    place card-23 card-55 at british-hand
    add french fort at ticonderoga
    place montcalm fr-bearn fr-la-sarre fr-guyenne fr-la-reine fr-marin at crown-point
    place fr-languedoc webb br-44th br-new-york-1 br-new-jersey-1 at ticonderoga
    mark fr-languedoc as inside
    add siege level-1 at ticonderoga)";

void giveToComputer(Driver& window, const QString& seat, const QString& level) {
    window.choose("players", "Let the computer play " + seat + "…");
    window.waitUntil("the levels", [&] { return window.find("choice " + level) != nullptr; });
    window.click("choice " + level);
}

TEST_F(Window, TheComputerIsChosenAtTheStartAndKeepsItsHandToItself) {
    driver.click("against the computer");
    driver.click("pick British");
    driver.click("pick Hard");
    driver.screenshot("computer-start");
    driver.begin("start");
    driver.waitUntil("its thinking", [&] { return driver.find("move now") != nullptr; });
    EXPECT_EQ(driver.prompt(), "The computer is thinking…");
    EXPECT_THAT(driver.log(), HasSubstr("The computer plays French, at the hard level."));
    EXPECT_NE(driver.find("place british-hand"), nullptr);
    for (const ui::ShownPiece* card : driver.desk().game().table().piecesAt("french-hand"))
        EXPECT_TRUE(card->row["key"].toString().startsWith('~'));
    driver.screenshot("computer-thinking");

    driver.click("pause");
    EXPECT_EQ(driver.prompt(), "The computer is paused.");
    EXPECT_EQ(driver.find("thinking"), nullptr);
    driver.click("pause");
    driver.waitUntil("its thinking", [&] { return driver.find("move now") != nullptr; });
    driver.click("move now");
    driver.waitUntil("our turn", [&] {
        return driver.status().actingSeat == "british" && driver.status().actions.size() > 1;
    });
    EXPECT_THAT(driver.log(), HasSubstr("French: "));
    EXPECT_FALSE(driver.status().covered);
    driver.screenshot("computer-has-played");
}

TEST_F(Window, ASuggestionIsExplainedAndPlayedPastTheComputersDeclines) {
    driver.openScripted(siegeToRelieve);
    giveToComputer(driver, "British", "Easy");
    driver.press(Qt::Key_G);
    driver.waitUntil("advice", [&] { return driver.find("suggest now") != nullptr; });
    driver.click("suggest now");
    driver.waitUntil("advice", [&] { return driver.find("follow suggestion") != nullptr; });
    EXPECT_THAT(textOf("reason"), HasSubstr("Montcalm attacks the besiegers of Ticonderoga: it "));
    EXPECT_THAT(textOf("suggested steps"), HasSubstr("Form a force under Montcalm"));
    driver.screenshot("computer-suggestion");
    driver.click("follow suggestion");
    driver.waitUntil("the march", [&] { return driver.whereIs("montcalm") == "ticonderoga"; });
    EXPECT_EQ(driver.find("suggestion"), nullptr);
}

TEST_F(Window, TheComputerTakesOverASeatAndHandsItBack) {
    driver.openScripted("module mill-ford\nseed 1\nscenario crossing");
    giveToComputer(driver, "Red", "Easy");
    driver.waitUntil("our turn", [&] { return driver.status().actingSeat == "blue"; });
    driver.choose("players", "Take Red back from the computer");
    driver.clickOffered("end-turn");
    EXPECT_EQ(driver.status().actingSeat, "red");
    EXPECT_TRUE(driver.offers("end-turn"));
}

} // namespace
} // namespace sandtable::test
