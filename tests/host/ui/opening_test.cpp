#include "game/script.hpp"
#include "module/archive.hpp"
#include "window_fixture.hpp"

#include <QQuickWindow>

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

TEST(Opening, WhatIsLeftOfAGameThatWasCutShortCanBeRecovered) {
    const TemporaryFolder folder;
    std::string script = "module mill-ford\nscenario crossing\nplace red-horse at 0305\n";
    for (int flips = 0; flips < 60; ++flips)
        script += "flip red-horse\n";
    const auto file = folder / "a.sandtable";
    runScript(builtLibrary(), folder.write("a.script", script), file);
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 5000);

    Driver driver(folder, builtLibrary(), {"file://" + file.string()});
    EXPECT_THAT(bannerOf(driver), HasSubstr("damaged or cut short"));
    driver.screenshot("damaged-game");
    driver.begin("banner Recover a copy");
    EXPECT_THAT(bannerOf(driver), HasSubstr("recovered as far as entry"));
    EXPECT_EQ(driver.whereIs("red-horse"), "0305");
}

TEST(Opening, RulesThatWereMissingCanBeTriedAgain) {
    const TemporaryFolder folder;
    runScript(builtLibrary(), folder.write("a.script", "module mill-ford\nscenario crossing"),
              folder / "a.sandtable");
    Driver driver(folder, {builtLibrary().moduleFolders, {folder.path()}},
                  {(folder / "a.sandtable").string()});
    EXPECT_THAT(bannerOf(driver), HasSubstr("is not installed"));
    std::filesystem::copy(builtLibrary().pluginFolders.front() / "mill-ford.so", folder.path());
    driver.click("banner Try the rules again");
    driver.waitUntil("the rules are back", [&] { return driver.offers("end-turn"); });
}

TEST(Opening, APackedModuleIsOfferedWhenItIsDropped) {
    const TemporaryFolder folder;
    Driver driver(folder);
    const QString file =
        folder.write("a.sandmod", archiveOf({{"module.xml", moduleXml(smallGameXml())}})).c_str();
    driver.desk().lobby().open(QUrl::fromLocalFile(file));
    EXPECT_TRUE(driver.item("module " + file).property("checked").toBool());
}

TEST(Opening, TheManualOpensFromTheStartScreenAndFollowsItsLinks) {
    const TemporaryFolder folder;
    Driver driver(folder);
    driver.click("manual");
    auto* manual = driver.desk().window().findChild<QQuickWindow*>("manual window");
    ASSERT_NE(manual, nullptr);
    EXPECT_TRUE(manual->isVisible());
    auto* page = manual->findChild<QQuickItem*>("manual page");
    QMetaObject::invokeMethod(page, "linkActivated", Q_ARG(QString, "playing.md#saved-games"));
    EXPECT_THAT(page->property("text").toString().toStdString(), HasSubstr("Saved games"));
    EXPECT_GT(page->parentItem()->parentItem()->property("contentY").toInt(), 0);
    manual->close();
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
