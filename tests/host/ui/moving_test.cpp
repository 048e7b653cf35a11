#include "window_fixture.hpp"

#include <QQuickWindow>
#include <QTest>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Montcalm is at Montréal with two battalions, and has just been activated.
class Moving : public Window {
protected:
    void muster(const std::string& position = "") {
        openHands("place card-23 card-24 at french-hand\nplace card-53 at british-hand\n" + position +
                  "\nfrench activate card-23\nfrench lead montcalm\nfrench add fr-bearn fr-la-sarre");
    }
    void march(const std::string& position = "") {
        muster(position);
        driver.click("verb done");
        declineEverything();
    }
    bool reaches(const QString& place) { return driver.find("reach " + place) != nullptr; }
};

TEST_F(Moving, AForceShowsItsReachWhileItIsPickedAndOneClickTakesItThere) {
    muster();
    // 6.3: nine spaces by boat.
    EXPECT_TRUE(reaches("ticonderoga") && reaches("quebec") && reaches("oswego"));
    EXPECT_FALSE(reaches("albany") || reaches("ohio-forks"));
    driver.hoverPlace("ticonderoga");
    // By the portage to the stockade at Île-aux-Noix.
    EXPECT_THAT(textOf("route text"), HasSubstr("4 spaces by boat"));
    driver.screenshot("41-reach");

    driver.clickPlace("ticonderoga");
    EXPECT_THAT(driver.prompt(), HasSubstr("Foul Weather"));
    EXPECT_EQ(driver.whereIs("montcalm"), "montreal");
    driver.click("verb decline");
    EXPECT_EQ(driver.whereIs("fr-la-sarre"), "ticonderoga");
    EXPECT_EQ(driver.whereIs("vaudreuil"), "montreal");
}

TEST_F(Moving, ASecondClickLeavesAUnitOutAndNothingInThePanelMoves) {
    muster();
    const QPoint before = driver.centreOf("piece fr-bearn");
    driver.click("piece fr-bearn");
    EXPECT_EQ(driver.centreOf("piece fr-bearn"), before);
    EXPECT_THAT(driver.prompt(), HasSubstr("Units so far: 1 of 6"));
}

TEST_F(Moving, AClickBeyondReachIsToldWhatBarsTheWay) {
    openHands("place card-23 card-24 at french-hand\nplace fr-shawnee-1 at mingo-town\n"
              "french activate card-23\nfrench single fr-shawnee-1\nfrench done");
    declineEverything();
    driver.clickPlace("woodstock");
    // 6.2: Allegheny South is a mountain.
    EXPECT_THAT(textOf("reason"), AllOf(HasSubstr("Allegheny South"), HasSubstr("terrain")));
    driver.screenshot("48-out-of-reach");
    driver.click("anyway move");
    EXPECT_EQ(driver.whereIs("fr-shawnee-1"), "woodstock");
}

TEST_F(Moving, TheOddsOfAReactionAreThoseOfThePieceLastPointedAt) {
    march("place br-44th johnson at green-mountains-north");
    driver.clickPlace("winooski");
    ASSERT_TRUE(driver.offers("intercept"));
    const auto shows = [&](const char* piece, const char* odds) {
        driver.hover(QString("piece ") + piece);
        return QTest::qWaitFor([&] { return textOf("odds success").starts_with(odds); });
    };
    // 6.71: 4 or more, and Johnson's Tactics is 1.
    EXPECT_TRUE(shows("johnson", "4 in 6"));
    EXPECT_TRUE(shows("br-44th", "3 in 6"));
    driver.screenshot("49-reaction-odds");
}

TEST_F(Moving, OneUndoTakesBackAWholeRoute) {
    march();
    driver.clickPlace("crown-point");
    ASSERT_EQ(driver.whereIs("montcalm"), "crown-point");
    driver.click("undo");
    EXPECT_EQ(driver.whereIs("montcalm"), "montreal");
    EXPECT_TRUE(driver.offers("move"));
}

TEST_F(Moving, TheMoveStopsWhereTheEnemyMayInterceptAndWaitsToBeToldAfterAnAttempt) {
    march("place br-44th at green-mountains-north\nplace dunbar at green-mountains-north");
    driver.hoverPlace("crown-point");
    // 6.71: 4 or more, and Dunbar's Tactics is 0.
    EXPECT_THAT(textOf("risks"), AllOf(HasSubstr("Dunbar"), HasSubstr("3 in 6")));
    driver.screenshot("42-risks");
    driver.choose("game menu", "Dice: real dice, a free roll, statistics…");
    driver.click("real dice british");
    driver.click("close");

    driver.clickPlace("crown-point");
    EXPECT_EQ(driver.whereIs("montcalm"), "winooski");
    ASSERT_TRUE(driver.offers("intercept"));
    driver.screenshot("43-may-intercept");
    driver.clickOffered("intercept");
    while (driver.offers("done") || driver.offers("add"))
        driver.clickOffered(driver.offers("add") ? "add" : "done");
    driver.click("face 1");
    EXPECT_EQ(driver.whereIs("montcalm"), "winooski");
    driver.click("go on");
    declineEverything();
    EXPECT_EQ(driver.whereIs("montcalm"), "crown-point");
}

TEST_F(Moving, AWaypointWithADropOff) {
    march();
    driver.clickPlace("st-jean", Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_EQ(driver.whereIs("montcalm"), "montreal");
    driver.click("leave fr-bearn");
    driver.hoverPlace("crown-point");
    driver.screenshot("44-waypoint");
    driver.clickPlace("crown-point");
    EXPECT_EQ(driver.whereIs("fr-bearn"), "st-jean");
    EXPECT_EQ(driver.whereIs("fr-la-sarre"), "crown-point");
}

TEST_F(Moving, ThePlayerChoosesLandOrBoat) {
    march();
    driver.click("way land");
    // Four spaces for Drilled Troops.
    EXPECT_TRUE(reaches("ile-aux-noix"));
    EXPECT_FALSE(reaches("ticonderoga"));
    driver.click("way boat");
    EXPECT_TRUE(reaches("ticonderoga"));
    EXPECT_FALSE(reaches("memphremagog"));
}

TEST_F(Moving, AFingersFirstTapShowsTheRouteAndItsSecondFollowsIt) {
    march();
    QPointingDevice* screen = QTest::createTouchDevice();
    const auto tap = [&] {
        QTest::touchEvent(&driver.desk().window(), screen).press(0, driver.centreOfPlace("quinte"));
        QTest::touchEvent(&driver.desk().window(), screen).release(0, driver.centreOfPlace("quinte"));
        driver.settle();
    };
    tap();
    EXPECT_THAT(textOf("route text"), HasSubstr("6 spaces by boat"));
    EXPECT_EQ(driver.whereIs("montcalm"), "montreal");
    QTest::qWait(600);
    tap();
    EXPECT_EQ(driver.whereIs("montcalm"), "quinte");
}

TEST_F(Moving, TheForceIsDraggedAsOne) {
    march();
    driver.drag(driver.centreOf("top montcalm"), driver.centreOfPlace("cataraqui"));
    EXPECT_EQ(driver.whereIs("fr-bearn"), "cataraqui");
    EXPECT_EQ(driver.whereIs("vaudreuil"), "montreal");
    EXPECT_THAT(driver.log(), Not(HasSubstr("moved Montcalm")));
}

TEST_F(Moving, TheOddsShowBeforeABattleAndTheDiceAndChartAfterIt) {
    march();
    driver.hoverPlace("hudson-carry-north");
    // Strength 6 with +2 inflicts 2, 2, 3, 3, 3, 3 steps. Strength 4 inflicts 0, 1, 1, 2, 2, 2, and wins
    // ties. The French fail only with a 1 or 2 against a 4, 5 or 6.
    EXPECT_THAT(textOf("odds attacker-wins"), HasSubstr("30 in 36"));
    driver.screenshot("45-odds");
    driver.clickPlace("hudson-carry-north");
    declineEverything();
    driver.screenshot("46-sheltering");
    driver.click("verb done");
    declineEverything();
    EXPECT_EQ(textOf("modifier Tactics"), "+2 Tactics");
    EXPECT_NE(driver.find("chart combat"), nullptr);
    EXPECT_NE(driver.find("lit cell"), nullptr);
    driver.screenshot("47-dice");
}

TEST_F(Moving, MovesAreAnimatedAndCanBeHurried) {
    march();
    // So slow that only hurrying can end it.
    driver.desk().preferences().setProperty("pace", 600'000);
    QTest::mouseMove(&driver.desk().window(), driver.centreOfPlace("ticonderoga"));
    QTest::mouseClick(&driver.desk().window(), Qt::LeftButton, {}, driver.centreOfPlace("ticonderoga"));
    driver.item("flight");
    EXPECT_EQ(driver.find("top montcalm"), nullptr);
    EXPECT_EQ(driver.whereIs("montcalm"), "ile-aux-noix");
    driver.press(Qt::Key_Space);
    EXPECT_EQ(driver.whereIs("montcalm"), "ticonderoga");
    EXPECT_EQ(driver.find("flight"), nullptr);
    EXPECT_NE(driver.find("top montcalm"), nullptr);
}

TEST_F(Window, ACardPlayIsMadeWithTheKeyboardAlone) {
    openHands("place card-23 card-24 at french-hand\nplace card-53 at british-hand");
    const auto take = [&](const std::string& letters) {
        driver.press(Qt::Key_A);
        driver.type(letters);
    };
    take("activate northern");
    take("force levis");
    take("everyone");
    EXPECT_THAT(driver.prompt(), HasSubstr("Foul Weather"));
    driver.press(Qt::Key_1);
    driver.press(Qt::Key_A);
    driver.typeLetters("carillon");
    driver.screenshot("48-keyboard");
    driver.press(Qt::Key_Return);
    EXPECT_EQ(driver.whereIs("fr-guyenne"), "ticonderoga");
    take("stop");
    EXPECT_EQ(driver.prompt(), "British Action Phase: play a card.");
}

TEST_F(Window, APieceIsMovedByHandWithTheKeyboard) {
    openHands("place card-23 at french-hand\nplace card-1 at discard");
    driver.press(Qt::Key_Slash);
    driver.typeLetters("northern card");
    driver.press(Qt::Key_Return, Qt::ShiftModifier);
    driver.click("choice By hand: Move Northern Indian Alliance to…");
    driver.typeLetters("discard");
    driver.press(Qt::Key_Return, Qt::ShiftModifier);
    driver.press(Qt::Key_Return);
    EXPECT_EQ(driver.desk().game().table().piecesAt("discard").first()->key, "card-23");
}

} // namespace
} // namespace sandtable::test
