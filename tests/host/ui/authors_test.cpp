#include "support/manual_module.hpp"
#include "window_fixture.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

class AuthorsWindow : public Window {
protected:
    void edit(const std::string& xml) {
        folder.write("mine/module.xml", xml);
        driver.desk().workbench().begin(QString::fromStdString((folder / "mine").string()), {});
        driver.item("author bar");
    }
    std::string xml() const { return readFile(folder / "mine/module.xml"); }
    QPointF centreOf(const QString& place) { return driver.desk().game().artwork().place(place).centre; }
    /// To within a click's aim.
    bool isAt(const QString& place, QPointF point) {
        return (centreOf(place) - point).manhattanLength() <= 3;
    }
};

TEST_F(AuthorsWindow, TheTableFollowsTheFilesAndSaysWhatIsWrongWithThem) {
    edit(manualModuleXml());
    driver.drag(driver.centreOf("top guard"), driver.centreOfPlace("0402"));

    folder.write("mine/module.xml", replaced(manualModuleXml(), R"(attack="4")", R"(atack="4")"));
    EXPECT_THAT(textOf("banner text"),
                HasSubstr("module.xml:24: <piece> has an unknown attribute \"atack\""));
    driver.screenshot("80-author-error");
    folder.write("mine/module.xml", replaced(manualModuleXml(), R"(attack="4")", R"(attack="9")"));
    driver.waitUntil("the new rating", [&] { return driver.pieceRow("guard")["ratings"] == "Attack 9"; });
    EXPECT_EQ(driver.find("banner text"), nullptr);
    EXPECT_EQ(driver.whereIs("guard"), "0402");

    driver.click("author setup");
    EXPECT_EQ(textOf("author news"), "Written to module.xml.");
    EXPECT_THAT(xml(), HasSubstr(R"(<place at="0402" pieces="guard"/>)"));
    driver.click("author restart");
    EXPECT_EQ(driver.whereIs("guard"), "0402");
}

TEST_F(AuthorsWindow, SpacesArePlacedMovedAndLinkedAndAGridAlignedByClicking) {
    edit(moduleXml(R"(<board id="map" width="900" height="600"/>)"));
    driver.click("author space");
    driver.clickPlace("map@200,100");
    driver.type("North Ford");
    driver.clickPlace("map@500,100");
    driver.type("Mill");
    EXPECT_TRUE(isAt("north-ford", {200, 100}));
    driver.click("author move");
    driver.clickPlace("mill");
    driver.clickPlace("map@700,120");
    EXPECT_TRUE(isAt("mill", {700, 120}));
    driver.click("author link");
    driver.clickPlace("mill");
    driver.clickPlace("north-ford");
    EXPECT_THAT(xml(), HasSubstr(R"(<link from="mill" to="north-ford"/>)"));

    driver.click("author grid");
    driver.click("columns");
    driver.typeLetters("12");
    driver.click("rows");
    driver.typeLetters("4");
    driver.screenshot("81-author-grid");
    driver.click("confirm");
    driver.clickPlace("map@60,260");
    driver.clickPlace("map@840,540");
    EXPECT_TRUE(isAt("0101", {60, 260}));
    EXPECT_TRUE(isAt("1204", {840, 540}));
    driver.screenshot("82-author-map");
    driver.click("author undo");
    EXPECT_EQ(driver.desk().game().artwork().places.size(), 2);
}

} // namespace
} // namespace sandtable::test
