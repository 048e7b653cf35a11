
#include "window_fixture.hpp"

#include "table/json_values.hpp"

#include <QProcess>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Legal play from the printed set-up, until Montcalm stands before Fort William Henry with its garrison
/// outside.
constexpr auto montcalmAttacks = R"(module wilderness-war
    options skip-windows
    seed 1
    draws card-23 card-53 card-24 card-54 card-25 card-43 card-26 card-44 card-27 card-45
    draws card-32 card-46 card-36 card-47 card-37 card-57 card-5 card-58
    scenario annus-mirabilis
    french activate card-23
    french lead montcalm
    french add fr-bearn fr-la-sarre
    french done
    french move sorel st-jean ile-aux-noix winooski crown-point ticonderoga hudson-carry-north
    british decline
    british done
)";

class Dispute : public Window {
protected:
    /// Strength 6 with a 2 and +2 inflicts two steps; strength 4 with a 2 inflicts one.
    void afterTheBattle() {
        driver.openScripted(std::string(montcalmAttacks) + "dice 2 2\nbritish decline\nfrench lose fr-bearn");
        driver.wheel(driver.centreOfPlace("hudson-carry-north"), 5);
    }
    void switchTo(const QString& choice) {
        driver.click("mode");
        driver.click("choice " + choice);
    }
    Json verification() const {
        QProcess program;
        program.setEnvironment({"XDG_DATA_HOME=" + QString::fromStdString((folder / "no-data").string())});
        program.start(QString::fromStdString((platform::installationFolder() / "bin/sandtable").string()),
                      {"verify", QString::fromStdString(gameFile().string()), "--json"});
        program.waitForFinished();
        EXPECT_EQ(program.exitCode(), 0);
        return parseJson(program.readAllStandardOutput().toStdString());
    }
};

TEST_F(Dispute, ARefusedRetreatIsDoneAnywayAndVerifyReportsJustThat) {
    afterTheBattle();
    ASSERT_THAT(driver.prompt(), HasSubstr("British, retreat from Hudson Carry North"));

    driver.clickPlace("hoosic");
    EXPECT_THAT(textOf("reason"), HasSubstr("adjacent space"));
    EXPECT_EQ(driver.whereIs("br-new-hampshire"), "hudson-carry-north");
    driver.screenshot("23-why-not");
    driver.click("rule 7.92");
    EXPECT_THAT(textOf("sheet title"), HasSubstr("Rule 7.92"));
    EXPECT_THAT(textOf("sheet text"), HasSubstr("Drilled"));
    driver.screenshot("24-the-rule");
    driver.click("close");

    driver.click("note");
    driver.type("We play that the <b>old road</b> is open");
    EXPECT_EQ(driver.whereIs("br-new-hampshire"), "hoosic");
    EXPECT_EQ(driver.whereIs("br-new-jersey-1"), "hoosic");
    EXPECT_THAT(driver.log(),
                AllOf(HasSubstr("Override: British did it anyway: Retreat to Hoosic."),
                      HasSubstr("The French lay siege to Hudson Carry North (Fort William Henry).")));
    driver.screenshot("25-done-anyway");

    driver.click("verb end-phase");
    driver.click("show british");
    activateWith("card-53", "Rangers");
    EXPECT_TRUE(driver.offers("single"));

    const Json report = verification();
    ASSERT_EQ(report["overrides"].size(), 1U) << report;
    const Json& override = report["overrides"][0];
    EXPECT_EQ(override["seat"], "british");
    EXPECT_EQ(override["rule"], "7.92");
    EXPECT_EQ(override["note"], "We play that the <b>old road</b> is open");
    EXPECT_THAT(textField(override, "text"), HasSubstr("Retreat to Hoosic"));
    for (const char* list : {"rewinds", "by_hand", "differences"})
        EXPECT_EQ(report[list], Json::array()) << list;
}

TEST_F(Dispute, AForcedRetreatIsOverruledAfterItHasBeenMade) {
    // Strength 6 with a 2 inflicts two steps, and so does strength 4 with a 5: the defenders win.
    driver.openScripted(std::string(montcalmAttacks) + "dice 2 5\nbritish decline");
    driver.wheel(driver.centreOfPlace("hudson-carry-north"), 5);
    ASSERT_EQ(driver.whereIs("fr-bearn"), "ticonderoga");
    driver.clickPlace("wood-creek");
    driver.screenshot("37-missed-decision");
    driver.click("rule 7.92");
    driver.click("close");
    driver.click("anyway retreat");
    for (const char* piece : {"montcalm", "fr-bearn", "fr-la-sarre"})
        EXPECT_EQ(driver.whereIs(piece), "wood-creek") << piece;
    EXPECT_THAT(driver.log(), HasSubstr("die 5. Steps inflicted: 2."));
}

TEST_F(Dispute, ADragToAGreenSpaceIsTheLegalAction) {
    afterTheBattle();
    driver.drag(driver.centreOf("top br-new-jersey-1"), driver.centreOfPlace("hudson-carry-south"));
    EXPECT_EQ(driver.whereIs("br-new-hampshire"), "hudson-carry-south");
    EXPECT_THAT(driver.log(), Not(HasSubstr("Override")));
}

TEST_F(Dispute, ARollIsChangedAfterwards) {
    afterTheBattle();
    driver.click("overrule");
    driver.screenshot("26-overrule-menu");
    driver.click("choice Change a die, modifier, column or result…");
    driver.click("less french modifier Tactics");
    driver.click("more british die fire");
    driver.click("author french");
    driver.screenshot("27-changing-a-roll");
    driver.click("amend");
    EXPECT_THAT(driver.log(),
                AllOf(HasSubstr("French changed the French modifier \"Tactics\" from +2 to +1."),
                      HasSubstr("French changed the British die for fire from 2 to 3."),
                      HasSubstr("die 2, +1 Tactics, total 3"), Not(HasSubstr("Reduced: Béarn"))));
}

TEST_F(Dispute, RealDiceAreTypedInAndCounted) {
    driver.openScripted(montcalmAttacks);
    driver.choose("game menu", "Dice: real dice, a free roll, statistics…");
    driver.click("real dice french");
    driver.click("real dice british");
    driver.click("close");
    driver.click("verb decline");
    EXPECT_EQ(textOf("sheet title"), "French: roll for fire");
    driver.screenshot("28-real-dice");
    driver.click("face 5");
    EXPECT_EQ(textOf("sheet title"), "British: roll for fire");
    driver.type("2");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("French typed in a real die as the French die for fire: 5."),
                                    HasSubstr("die 5, +2 Tactics")));
    driver.choose("game menu", "Dice: real dice, a free roll, statistics…");
    EXPECT_THAT(textOf("tally british"), HasSubstr("Rolls: 1, of which typed in: 1. Mean 2.00"));
    driver.screenshot("29-dice");
}

TEST_F(Dispute, InAssistedModeABattleIsCalledAndTheRulesThenTakeOver) {
    openHands("place card-23 at french-hand\nplace card-53 at british-hand");
    driver.wheel(driver.centreOfPlace("ticonderoga"), 5);
    switchTo("Assisted: move freely, and call on the rules");
    driver.drag(driver.centreOf("top johnson"), driver.centreOfPlace("schoharie"), Qt::ShiftModifier);
    EXPECT_THAT(driver.log(), testing::EndsWith("\nFrench moved Johnson from Schenectady to Schoharie.\n"));

    driver.clickPlace("ticonderoga");
    driver.drag(driver.centreOf("piece fr-languedoc"), driver.centreOfPlace("hudson-carry-north"));
    EXPECT_NE(driver.find("rule 7.1"), nullptr);
    driver.click("accept");
    EXPECT_EQ(driver.find("rule 7.1"), nullptr);
    driver.click("accepted findings");
    EXPECT_NE(driver.find("withdraw"), nullptr);
    driver.clickPlace("hudson-carry-north", Qt::RightButton);
    driver.screenshot("30-assisted");
    driver.click("choice French: Attack at Hudson Carry North");
    declineEverything();
    driver.click("more french modifier by agreement");
    driver.screenshot("31-modifiers");
    driver.click("roll the rest");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("Battle at Hudson Carry North"), HasSubstr("+1 by agreement")));

    switchTo("Enforced: legal actions; an override is a deliberate step");
    EXPECT_THAT(driver.prompt(), HasSubstr("The rules take over."));
    driver.screenshot("32-taking-stock");
    driver.click("verb next-to-play british");
    while (driver.offers("done"))
        driver.click("verb done");
    EXPECT_EQ(driver.prompt(), "British Action Phase: play a card.");
}

TEST_F(Dispute, TheTimelineStepsBookmarksBranchesAndRewinds) {
    afterTheBattle();
    driver.click("history");
    for (int step = 0; step < 5; ++step)
        driver.click("step back");
    EXPECT_EQ(driver.whereIs("montcalm"), "ticonderoga");
    EXPECT_FALSE(driver.offers("move"));
    driver.click("bookmark");
    driver.type("Before the attack");
    driver.screenshot("33-looking-back");

    driver.click("branch");
    driver.type("Wait instead");
    driver.click("verb stop");
    driver.screenshot("34-branch");
    driver.click("banner Come back");
    EXPECT_THAT(driver.prompt(), HasSubstr("British, retreat from"));

    driver.click("marks only");
    driver.click("entry 18");
    EXPECT_EQ(driver.whereIs("montcalm"), "ticonderoga");
    driver.click("rewind");
    driver.type("Wrong force");
    EXPECT_TRUE(driver.offers("move"));
    EXPECT_THAT(driver.log(),
                AllOf(HasSubstr("rewound the game to entry 12, taking back 5 decisions and 2 dice."),
                      HasSubstr("Before the attack"), Not(HasSubstr("Battle at"))));
}

TEST_F(Dispute, ALookAtASecretIsToldToEveryone) {
    driver.openScripted(montcalmAttacks);
    driver.click("show british");
    driver.click("tab piles");
    driver.scrollUntil("panel", "place french-hand");
    driver.click("place french-hand", Qt::RightButton);
    overrule("By hand: Look at everything in French hand");
    EXPECT_THAT(textOf("sheet text"), HasSubstr("Bastions Repaired"));
    driver.click("close");
    driver.click("cover");
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("Override: British looked at everything in French hand."),
                                    Not(HasSubstr("Bastions Repaired"))));
}

TEST_F(Dispute, ADrawIsAgreedAndASeatResigns) {
    driver.openScripted(montcalmAttacks);
    driver.click("game menu");
    driver.click("choice Propose a draw");
    driver.screenshot("35-proposal");
    EXPECT_FALSE(driver.status().finished);
    driver.click("banner French: agree");
    EXPECT_EQ(driver.prompt(), "The players agreed on a draw.");

    driver.click("game menu");
    overrule("By hand: Take the result away, and play on");
    driver.click("game menu");
    driver.click("choice Resign for British…");
    driver.click("confirm");
    EXPECT_EQ(driver.prompt(), "British resigned: a win for French.");
}

TEST_F(Dispute, ACorrectionToTheModuleReachesTheGame) {
    folder.write("box/module.xml", moduleXml(smallGameXml()));
    driver.openScripted("module ./box\nscenario plain");
    folder.write("box/module.xml", moduleXml(smallGameXml() + R"(<track id="weather" values="fair foul"/>)"));
    driver.choose("game menu", "New game…");
    driver.begin("saved game");
    EXPECT_THAT(textOf("banner text"), HasSubstr("New tracks: Weather."));
    EXPECT_EQ(driver.find("track weather"), nullptr);
    driver.click("banner Changes to the module…");
    driver.screenshot("36-corrections");
    driver.click("confirm");
    EXPECT_EQ(textOf("track weather"), "Fair");
}

} // namespace
} // namespace sandtable::test
