#include "window_fixture.hpp"

#include <QAccessible>
#include <QGuiApplication>
#include <QPainter>
#include <QQuickWindow>
#include <QTest>
#include <QTranslator>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

QList<QQuickItem*> visibleUnder(QQuickItem& parent) { // NOLINT(misc-no-recursion): a tree
    QList<QQuickItem*> items{&parent};
    for (QQuickItem* child : parent.childItems())
        if (child->isVisible())
            items += visibleUnder(*child);
    return items;
}

QStringList textsUnder(QQuickItem& parent) {
    QStringList texts;
    for (const QQuickItem* item : visibleUnder(parent))
        if (item->inherits("QQuickText"))
            texts += item->property("text").toString();
    return texts;
}

class Table : public Window {
protected:
    void deal(const std::string& more = "") {
        openHands(
            "place card-1 card-6 card-14 card-23 card-34 card-36 card-41 card-48 card-56 at french-hand\n"
            "place card-53 card-57 at british-hand\n" +
            more);
    }
    double zoom() { return driver.item("map").property("zoom").toDouble(); }
    std::string panelText() { return textsUnder(driver.item("panel")).join('\n').toStdString(); }
    QColor colourAt(QPoint at) {
        driver.awaitPictures();
        return driver.desk().window().grabWindow().pixelColor(at);
    }
};

TEST_F(Table, ACardUnderThePointerShowsWholeWithItsNoteAndAButtonForEachUse) {
    deal();
    driver.hover("piece card-23");
    EXPECT_EQ(textOf("tip title"), "Northern Indian Alliance");
    EXPECT_NE(textOf("tip note"), "");
    driver.screenshot("50-card");
    driver.click("do build-forts card-23");
    EXPECT_TRUE(driver.offers("start-fort"));
}

TEST_F(Table, ACardWithOneUseLeftIsNotSpentByOneClick) {
    // 5.4: not two constructions in a row. Foul Weather is only a response.
    deal("french build-stockades card-23\nfrench done\nbritish activate card-53\nbritish done");
    driver.click("piece card-14");
    EXPECT_EQ(driver.whereIs("card-14"), "french-hand");
    driver.click("choice Why not: Build forts with Foul Weather?");
    EXPECT_THAT(textOf("reason"), HasSubstr("two cards in a row"));
}

TEST_F(Table, HoveringSpreadsAStackAndGivesRatings) {
    deal();
    driver.hover("top montcalm");
    // Béarn and La Sarre, one Coureurs and four Indians.
    EXPECT_THAT(textOf("totals"), HasSubstr("Strength 11"));
    EXPECT_THAT(textOf("tray ratings"),
                AllOf(HasSubstr("Initiative 1"), HasSubstr("Command 6"), HasSubstr("Tactics 2")));
    driver.hover("piece fr-la-sarre");
    std::ignore = QTest::qWaitFor([&] { return textOf("tray title") == "La Sarre, Regular"; });
    EXPECT_EQ(textOf("tray title"), "La Sarre, Regular");
    EXPECT_EQ(textOf("tray ratings"), "Strength 3 · Movement 4");
    driver.screenshot("51-spread");
    driver.hoverPlace("osewingo");
    EXPECT_EQ(driver.find("spread"), nullptr);
    EXPECT_THAT(textOf("place kind"), HasSubstr("Wilderness"));
}

TEST_F(Table, SearchFindsAFortByItsNameAndAPieceWithoutItsAccents) {
    deal();
    driver.wheel(driver.centreOfPlace("quebec"), 7);
    driver.press(Qt::Key_F, Qt::ControlModifier);
    driver.type("duquesne");
    EXPECT_NE(driver.find("beacon ohio-forks"), nullptr);
    EXPECT_NE(driver.find("piece dumas"), nullptr);
    EXPECT_TRUE(driver.isOnScreen("ohio-forks"));
    driver.click("find");
    driver.type("LEVIS");
    EXPECT_TRUE(driver.isOnScreen("quebec"));
}

TEST_F(Table, TheOverviewSteersTheMap) {
    deal();
    EXPECT_EQ(driver.find("overview"), nullptr);
    driver.wheel(driver.centreOfPlace("quebec"), 7);
    ASSERT_FALSE(driver.isOnScreen("tioga"));
    driver.click("overview");
    EXPECT_TRUE(driver.isOnScreen("schenectady"));
    driver.screenshot("52-zoomed");
}

TEST_F(Table, TwoFingersPinchAndSlideTheMap) {
    deal();
    QQuickWindow& window = driver.desk().window();
    const QPoint centre = driver.centreOfPlace("tioga");
    const double before = zoom();
    QPointingDevice* screen = QTest::createTouchDevice();
    QTest::touchEvent(&window, screen).press(0, centre - QPoint(40, 0)).press(1, centre + QPoint(40, 0));
    for (int apart = 50; apart <= 160; apart += 10) {
        QTest::touchEvent(&window, screen)
            .move(0, centre - QPoint(apart, 0))
            .move(1, centre + QPoint(apart, 0));
        driver.settle();
    }
    QTest::touchEvent(&window, screen)
        .release(0, centre - QPoint(160, 0))
        .release(1, centre + QPoint(160, 0));
    EXPECT_GT(zoom(), 2 * before);

    const QPoint from = driver.centreOfPlace("tioga");
    const double pinched = zoom();
    QWheelEvent slide(centre, window.mapToGlobal(centre), {-12, 30}, {-24, 60}, {}, {}, Qt::ScrollUpdate,
                      false);
    QCoreApplication::sendEvent(&window, &slide);
    EXPECT_EQ(zoom(), pinched);
    EXPECT_EQ(driver.centreOfPlace("tioga") - from, QPoint(-12, 30));
}

TEST_F(Table, OverlaysMarkTheMap) {
    deal("place fr-bearn at adirondacks-north");
    for (const QVariant& overlay : driver.desk().game().advice()->property("overlays").toList()) {
        driver.choose("overlays", overlay.toMap().value("name").toString());
        driver.screenshot("53-" + overlay.toMap().value("id").toString());
    }
    // 11.1: Drilled Troops in the mountains have no winter quarters. Those at Québec do.
    driver.desk().game().advice()->setOverlayId("attrition");
    driver.settle();
    EXPECT_NE(driver.find("mark adirondacks-north"), nullptr);
    EXPECT_EQ(driver.find("mark quebec"), nullptr);
    driver.click("close overlay");
    EXPECT_EQ(driver.find("mark adirondacks-north"), nullptr);
}

TEST_F(Table, ArmiesCardsEventsAndPoolsAreOneClickAway) {
    deal("place card-21 at discard\nplace card-55 at removed\nplace br-44th at eliminated");
    driver.click("tab armies");
    EXPECT_THAT(panelText(), HasSubstr("Loudoun at New York\nStrength 21"));
    driver.screenshot("54-armies");
    driver.click("tab piles");
    // Of 62 cards, 11 are in the open hands and 2 are face up.
    EXPECT_THAT(panelText(), AllOf(HasSubstr("Discard pile\n1\nLouisbourg Squadrons"),
                                   HasSubstr("Removed cards\n1\nFrench Regulars"), HasSubstr("William Pitt"),
                                   Not(HasSubstr("Blockhouses this year")), HasSubstr("Still unseen\n49")));
    driver.screenshot("55-cards");
    driver.click("tab reserves");
    EXPECT_NE(driver.find("piece fr-2-berry"), nullptr);
    driver.screenshot("56-pools");
}

TEST_F(Table, ALogLinePointsAtTheMap) {
    deal("place johnson at schoharie");
    driver.wheel(driver.centreOfPlace("ohio-forks"), 8);
    ASSERT_FALSE(driver.isOnScreen("schoharie"));
    driver.click("line A script moved Johnson from Schenectady to Schoharie.");
    EXPECT_NE(driver.find("beacon schoharie"), nullptr);
    EXPECT_TRUE(driver.isOnScreen("schoharie"));
}

TEST_F(Table, AReturningPlayerIsShownWhatHappenedAndCanHaveItReplayed) {
    driver.openScripted(R"(module wilderness-war
                           options skip-windows
                           scenario annus-mirabilis
                           clear french-hand british-hand
                           place card-23 card-24 at french-hand
                           place card-53 card-54 at british-hand
                           french activate card-23
                           french done
                           british activate card-53
                           british single br-44th
                           british move kinderhook poughkeepsie
                           british stop)");
    driver.click("show french");
    EXPECT_TRUE(driver.item("new 44th moves to Poughkeepsie.").isVisible());
    driver.screenshot("57-catch-up");
    driver.click("tab armies");
    const std::string news = textsUnder(driver.item("catch-up")).join('\n').toStdString();
    EXPECT_THAT(news,
                AllOf(HasSubstr("44th moves to Poughkeepsie"), Not(HasSubstr("Northern Indian Alliance"))));

    std::vector<std::string> seen;
    const QObject watcher;
    QObject::connect(&driver.desk().game(), &ui::GameClient::viewChanged, &watcher, [&] {
        if (seen.empty() || seen.back() != driver.whereIs("br-44th"))
            seen.push_back(driver.whereIs("br-44th"));
    });
    driver.click("replay");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !seen.empty() && driver.status().pastEntry == 0; }, 30'000));
    EXPECT_THAT(seen, testing::ElementsAre("albany", "kinderhook", "poughkeepsie"));
}

TEST_F(Table, HidingTheHandClosesItsMenusAndEndsAReplay) {
    driver.openScripted(R"(module wilderness-war
                           options skip-windows
                           scenario annus-mirabilis
                           place card-23 card-24 at french-hand
                           place card-53 at british-hand
                           french activate card-23
                           french done
                           british activate card-53
                           british single br-44th
                           british move kinderhook poughkeepsie
                           british stop)");
    driver.click("show french");
    driver.click("piece card-24", Qt::RightButton);
    ASSERT_TRUE(driver.item("table").property("menuIsOpen").toBool());
    driver.desk().game().sit({});
    driver.settle();
    EXPECT_FALSE(driver.item("table").property("menuIsOpen").toBool());

    driver.click("show french");
    driver.click("replay");
    ASSERT_TRUE(QTest::qWaitFor([&] { return driver.status().pastEntry != 0; }));
    driver.press(Qt::Key_S);
    EXPECT_EQ(driver.status().pastEntry, 0);
    EXPECT_EQ(driver.find("show british"), nullptr);
}

TEST_F(Table, AnOverlayIsNotCarriedIntoAnotherGame) {
    deal();
    driver.press(Qt::Key_O);
    ASSERT_NE(driver.desk().game().advice()->overlayId(), "");
    driver.press(Qt::Key_N, Qt::ControlModifier);
    driver.begin("start");
    EXPECT_EQ(driver.desk().game().advice()->overlayId(), "");
}

TEST_F(Table, PanelsFoldAwayOrTakeAWindowOfTheirOwn) {
    deal();
    driver.click("fold panel");
    driver.press(Qt::Key_H);
    const QSizeF window = driver.desk().window().size();
    EXPECT_GT(driver.item("map").width() * driver.item("map").height(),
              0.85 * window.width() * window.height());
    driver.screenshot("58-folded");

    driver.choose("view menu", "Panel in its own window");
    const QWindowList windows = QGuiApplication::topLevelWindows();
    const auto other = std::ranges::find(windows, "Log and pieces – Sandtable", &QWindow::title);
    ASSERT_NE(other, windows.end());
    auto* panel = qobject_cast<QQuickWindow*>(*other);
    ASSERT_TRUE(QTest::qWaitForWindowExposed(panel));
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return textsUnder(*panel->contentItem()).join(' ').contains("The solo player"); }));
    EXPECT_EQ(driver.find("panel"), nullptr);
    panel->close();
    EXPECT_NE(&driver.item("tab log"), nullptr);
}

TEST(WindowLayout, IsRememberedAndSoIsHowEachGameStood) {
    const TemporaryFolder folder;
    {
        Driver driver(folder);
        driver.openScripted("module wilderness-war\nscenario annus-mirabilis");
        driver.choose("view menu", "Dark");
        driver.click("tab armies");
        driver.screenshot("59-dark");
        driver.click("fold panel");
        driver.resize({1100, 640});
        ASSERT_TRUE(QTest::qWaitFor([&] {
            return driver.desk().preferences().property("windows").toMap()["main"].toMap()["width"] == 1100;
        }));
    }
    Driver driver(folder);
    EXPECT_EQ(driver.desk().window().size(), QSize(1100, 640));
    EXPECT_LT(driver.desk().window().color().lightnessF(), 0.3);
    EXPECT_THAT(driver.item("saved game").property("detail").toString().toStdString(),
                AllOf(HasSubstr("Year 1757"), HasSubstr("French to play")));
    driver.screenshot("60-recent");
    driver.begin("saved game");
    EXPECT_EQ(driver.find("panel"), nullptr);
}

TEST_F(Table, AnOwnersScansTakeThePlaceOfOurArt) {
    const auto scan = [&](const std::string& name, Qt::GlobalColor colour) {
        QImage picture(300, 200, QImage::Format_RGB32);
        picture.fill(colour);
        ASSERT_TRUE(picture.save(
            QString::fromStdString(folder.write("scans/wilderness-war/" + name, "").string()), "png"));
    };
    scan("Map.PNG", Qt::magenta);
    scan("counters/drucour.png", Qt::cyan);
    scan("mongomery.png", Qt::red);
    folder.write("scans/wilderness-war/monckton.jpg", "not a picture");
    deal();
    EXPECT_THAT(textOf("banner text"), AllOf(HasSubstr("named after nothing in the game: mongomery.png"),
                                             HasSubstr("monckton.jpg")));
    EXPECT_EQ(colourAt(driver.centreOfPlace("tioga")), Qt::magenta);
    EXPECT_EQ(colourAt(driver.centreOf("top drucour")), Qt::cyan);
    driver.choose("view menu", "My scans of the printed game, if any");
    EXPECT_NE(colourAt(driver.centreOfPlace("tioga")), Qt::magenta);
}

TEST_F(Table, TheBoardIsDrawnUnderItsPlacesAtEveryZoom) {
    QImage picture(2550, 1650, QImage::Format_RGB32);
    picture.fill(Qt::white);
    deal();
    const QPoint tioga = driver.desk().game().artwork().place("tioga").centre.toPoint();
    QPainter(&picture).fillRect(QRect(tioga - QPoint(12, 12), QSize(24, 24)), Qt::magenta);
    ASSERT_TRUE(
        picture.save(QString::fromStdString(folder.write("scans/wilderness-war/map.png", "").string())));
    for (int times = 0; times < 2; ++times)
        driver.choose("view menu", "My scans of the printed game, if any");

    for (const int notches : {0, 4, 6, -10}) {
        driver.wheel(driver.centreOfPlace("tioga"), notches);
        EXPECT_EQ(colourAt(driver.centreOfPlace("tioga")), Qt::magenta) << notches;
        EXPECT_LT(colourAt({500, 3}).lightnessF(), 0.3) << "The top bar is covered at " << notches;
    }
}

TEST_F(Table, EveryControlHasAnAccessibleName) {
    deal("french activate card-23\nfrench lead montcalm");
    int controls = 0;
    for (QQuickItem* item : visibleUnder(*driver.desk().window().contentItem()))
        if (item->inherits("QQuickAbstractButton") ||
            (item->property("piece").isValid() && item->inherits("QQuickMouseArea"))) {
            ++controls;
            const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
            ASSERT_NE(accessible, nullptr) << item->objectName().toStdString();
            EXPECT_GT(accessible->text(QAccessible::Name).size(), 2) << item->objectName().toStdString();
        }
    EXPECT_GT(controls, 80);
}

TEST(WindowText, GoesThroughTheTranslator) {
    struct Bracketing : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* /*context*/, const char* text, const char* /*note*/,
                          int /*count*/) const override {
            return '[' + QString::fromUtf8(text) + ']';
        }
    } translator;
    QCoreApplication::installTranslator(&translator);
    const TemporaryFolder folder;
    Driver driver(folder);
    driver.openScripted("module wilderness-war\nscenario annus-mirabilis");
    for (const char* button : {"game menu", "mode", "overrule", "history", "undo", "find", "help",
                               "tab armies", "show french", "all actions"})
        EXPECT_TRUE(driver.item(button).property("text").toString().startsWith('[')) << button;
}

} // namespace
} // namespace sandtable::test
