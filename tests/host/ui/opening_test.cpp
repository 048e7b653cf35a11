#include "game/script.hpp"
#include "window_fixture.hpp"

// What is named on the command line is opened before the window has been built.
namespace sandtable::test {
namespace {

using testing::HasSubstr;

std::string bannerOf(const Driver& driver) {
    return driver.item("banner text").property("text").toString().toStdString();
}

TEST(Opening, AGameIsShownAtOnce) {
    const TemporaryFolder folder;
    runScript(builtLibrary(), folder.write("a.script", "module mill-ford\nscenario crossing"),
              folder / "a.sandtable");
    Driver driver(folder, builtLibrary(), {(folder / "a.sandtable").string()});
    driver.click("top red-horse");
    EXPECT_THAT(driver.prompt(), HasSubstr("Points left"));
    EXPECT_EQ(driver.find("module mill-ford"), nullptr);
}

TEST(Opening, ADamagedGameLeadsToTheStartScreenWithTheReason) {
    const TemporaryFolder folder;
    const Driver driver(folder, builtLibrary(), {folder.write("a.sandtable", "not a game").string()});
    EXPECT_THAT(bannerOf(driver), HasSubstr("is not a Sandtable game"));
    EXPECT_NE(driver.find("module mill-ford"), nullptr);
}

TEST(Opening, AModuleToBeEditedIsLaidOut) {
    const TemporaryFolder folder;
    folder.write("mine/module.xml", moduleXml(smallGameXml()));
    const Driver driver(folder, builtLibrary(), {(folder / "mine").string(), true, "plain"});
    EXPECT_NE(driver.find("author bar"), nullptr);
    EXPECT_NE(driver.find("top scout"), nullptr);
}

} // namespace
} // namespace sandtable::test
