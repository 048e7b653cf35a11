#include "support/vassal_module.hpp"
#include "window_fixture.hpp"

#include <QBuffer>
#include <QMimeData>
#include <QPainter>
#include <QQuickWindow>

namespace sandtable::test {
namespace {

using namespace vmod;
using testing::HasSubstr;

class VassalWindow : public Window {
protected:
    VassalWindow() { qputenv("XDG_CACHE_HOME", (folder / "cache").c_str()); }

    void drop(const std::filesystem::path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(file.string()))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &release})
            QCoreApplication::sendEvent(&driver.desk().window(), event);
        driver.waitUntil("the file opens", [&] { return !driver.desk().lobby().opening(); });
        driver.settle();
    }
    void play(const std::string& components) {
        drop(write(folder, components));
        driver.click("show red");
        driver.awaitPictures();
    }
    QPoint at(double x, double y, const QString& map = "map") {
        const QQuickItem& view = driver.item(map);
        return view
            .mapToScene(view.property("origin").toPointF() + QPointF(x, y) * view.property("zoom").toDouble())
            .toPoint();
    }
};

TEST_F(VassalWindow, APieceIsDraggedAndTakesMenusKeysAndClicks) {
    const Traits traits{reports("More", "now $N$"),       {{"submenu", "Change", "More,Ask"}},
                        dynamic("N", "1", "More", "I,1"), dynamic("M", "", "Ask", "R,Which regiment?"),
                        reports("Ask", "the $M$"),        {{"clone", "Copy", "68,130"}}};
    play(map("Main",
             stackAt(200, 200, slot("A", traits)) +
                 stackAt(700, 600,
                         slot("Bell", {{{"immob", "n"}}, {{"button", key("Ring")}}, reports("Ring", "ding")},
                              "b.svg"))));
    EXPECT_EQ(driver.colourAt(at(200, 200)), QColor("#cc0000"));
    driver.drag(at(200, 200), at(400, 300));
    driver.awaitPictures();
    EXPECT_EQ(driver.colourAt(at(400, 300)), QColor("#cc0000"));
    EXPECT_NE(driver.find("selected piece"), nullptr);

    driver.clickAt(at(400, 300), Qt::RightButton);
    driver.click("choice Change");
    driver.screenshot("80-vassal-menu");
    driver.click("choice Ask");
    EXPECT_EQ(textOf("sheet title"), "Which regiment?");
    driver.type("<b>Guards");
    driver.clickAt(at(700, 600), Qt::LeftButton);
    EXPECT_THAT(driver.log(), testing::AllOf(HasSubstr("the Guards"), HasSubstr("ding")));

    driver.press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(driver.whereIs("a.3"), driver.whereIs("a.1"));
    driver.click("undo");
    EXPECT_EQ(driver.whereIs("a.3"), "");
}

TEST_F(VassalWindow, ACardIsDrawnIntoAHandThatOnlyItsSideSees) {
    play(element("DiceButton", R"(name="Die" text="Roll" nDice="1" nSides="1" hotkey="82,0")") +
         map("Main", deckAt("Pile", 200, 200, "", slot("Card", {mask()}))) +
         map("Hand", "", R"(side="Red" launch="true" buttonName="Hand")", "", "PlayerHand"));
    driver.click("button Roll");
    driver.press(Qt::Key_R);
    EXPECT_THAT(driver.log(), testing::ContainsRegex("Die = 1.*Die = 1"));
    driver.click("button Hand");
    driver.drag(at(200, 200), at(500, 400, "second map"));
    driver.awaitPictures();
    EXPECT_EQ(driver.colourAt(at(515, 415, "second map")), QColor("#cc0000"));
    driver.screenshot("81-vassal-hand");

    driver.choose("act as", "Play as Blue");
    driver.awaitPictures();
    EXPECT_THAT(textOf("board notice"), HasSubstr("private"));
    EXPECT_NE(driver.colourAt(at(515, 415, "second map")), QColor("#cc0000"));
}

TEST_F(VassalWindow, AButtonsPictureIsReducedToFitAndShowsNoFileOfThisComputer) {
    QImage secret(20, 20, QImage::Format_RGB32);
    secret.fill(Qt::blue);
    ASSERT_TRUE(secret.save(QString::fromStdString((folder / "secret.png").string())));
    const std::string icon = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="400" height="200">
           <rect width="400" height="200" fill="#00cc00"/><image width="400" height="200" xlink:href="{}"/></svg>)",
        (folder / "secret.png").string());
    drop(write(folder, element("DiceButton", R"(name="Die" text="Roll" icon="die.svg")") + map("Main", ""),
               {{"images/die.svg", icon}}));
    driver.click("show red");
    driver.awaitPictures();
    EXPECT_EQ(driver.item("icon images/die.svg").size(), QSizeF(56, 28));
    EXPECT_EQ(driver.colourAt(driver.centreOf("icon images/die.svg")), QColor("#00cc00"));
}

TEST_F(VassalWindow, AMoveThatTheModuleRefusesCanBeMadeByHand) {
    play(map("Main", stackAt(200, 200, slot("A", {{{"restrict", "Blue", "false", "true"}}}))));
    driver.drag(at(200, 200), at(400, 300));
    EXPECT_EQ(driver.whereIs("a.1"), "main@200,200");
    driver.click("by hand");
    EXPECT_NE(driver.whereIs("a.1"), "main@200,200");
}

TEST_F(VassalWindow, ALargeMapIsTiledOnceAndItsBoardsAreChosenFirst) {
    QImage picture(2600, 2000, QImage::Format_RGB32);
    picture.fill(Qt::darkGreen);
    QPainter(&picture).fillRect(1300, 0, 1300, 2000, Qt::darkBlue);
    QBuffer png;
    picture.save(&png, "png");
    int reports = 0;
    const auto counting =
        QObject::connect(driver.desk().game().studio(), &ui::Studio::progressed, [&] { ++reports; });

    const std::string boards = element("Board", R"(name="Plain" width="500" height="500")") +
                               element("Board", R"(name="Coast" image="coast.png")");
    const auto module = write(folder, element("Map", R"(mapName="Main")", element("BoardPicker", "", boards)),
                              {{"images/coast.png", png.data().toStdString()}});
    for (const bool first : {true, false}) {
        reports = 0;
        drop(module);
        driver.waitUntil("the boards are offered", [&] { return driver.find("pick Coast") != nullptr; });
        driver.click("pick Coast");
        driver.begin("start");
        driver.awaitPictures();
        EXPECT_NEAR(driver.colourAt(at(2000, 900)).blue(), 128, 3);
        EXPECT_NEAR(driver.colourAt(at(600, 900)).green(), 128, 3);
        EXPECT_EQ(reports > 2, first);
    }
    QObject::disconnect(counting);
}

TEST_F(VassalWindow, AMapOfManyLargeSheetsReadsEachOnce) {
    QImage picture(2600, 2000, QImage::Format_RGB32);
    picture.fill(Qt::darkGreen);
    QBuffer png;
    picture.save(&png, "png");
    ui::Pictures pictures;
    QImage view(100, 100, QImage::Format_RGB32);
    QPainter painter(&view);
    int readings = 0;
    for (int drawn = 0; drawn < 16; ++drawn)
        EXPECT_TRUE(
            pictures.draw(painter, QString("sheet-%1.png").arg(drawn % 8), view.rect(), [&](const QString&) {
                ++readings;
                return png.data();
            }));
    EXPECT_EQ(readings, 8);
}

TEST_F(VassalWindow, ALogOpensAtItsStartOnTheTimeline) {
    write(folder, map("Main", ""));
    drop(folder.write("game.vlog",
                      savedGame({definition("A", {}, "a.svg", "1", "Main;100;100"), "SETUP_STACK\t"},
                                {{"M/1/Main/300/300/null/Main/100/100/null/x"}})));
    EXPECT_EQ(driver.whereIs("a.1"), "main@100,100");
    driver.click("history");
    EXPECT_EQ(driver.whereIs("a.1"), "main@300,300");
}

} // namespace
} // namespace sandtable::test
