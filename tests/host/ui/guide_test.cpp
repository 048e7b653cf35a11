#include "window_fixture.hpp"

#include <QQuickWindow>
#include <QTest>

namespace sandtable::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Guide : public Window {
protected:
    void search(const std::string& words) {
        driver.press(Qt::Key_F, Qt::ControlModifier);
        driver.type(words);
    }
    std::string pageRead() {
        return driver.item("help view").property("page").toMap().value("key").toString().toStdString();
    }
};

TEST_F(Guide, ALessonIsSteppedThroughAndTakenOver) {
    driver.begin("lesson monongahela");
    EXPECT_EQ(textOf("lesson step"), "Step 1 of 8");
    EXPECT_EQ(driver.whereIs("braddock"), "gists-station");
    driver.screenshot("lesson-first-step");

    driver.click("lesson next");
    driver.press(Qt::Key_Right);
    EXPECT_EQ(driver.whereIs("braddock"), "ohio-forks");
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Right);
    EXPECT_EQ(textOf("lesson title"), "Ambush!");
    driver.screenshot("lesson-ambush");
    driver.click("lesson previous");
    EXPECT_THAT(textOf("lesson text"), HasSubstr("The French have four to none."));

    driver.click("take over");
    EXPECT_EQ(driver.find("lesson bar"), nullptr);
    EXPECT_EQ(driver.status().pastEntry, 0);
    EXPECT_TRUE(driver.status().openHands);
    EXPECT_TRUE(driver.offers("respond"));
    EXPECT_THAT(driver.log(), AllOf(HasSubstr("took over the lesson"), Not(HasSubstr("Override")),
                                    Not(HasSubstr("Lesson: The retreat"))));
}

TEST_F(Guide, TheLastStepIsTakenOverToo) {
    driver.begin("lesson quebec");
    while (driver.item("lesson next").isEnabled())
        driver.click("lesson next");
    driver.click("take over");
    EXPECT_EQ(driver.find("lesson bar"), nullptr);
    EXPECT_EQ(driver.status().actingSeat, "french");
}

TEST_F(Guide, AnOrdinaryGameHasNoLessonBar) {
    openHands("");
    EXPECT_EQ(driver.find("lesson bar"), nullptr);
}

TEST_F(Guide, HelpIsSearchedAndItsRuleNumbersAreLinks) {
    openHands("");
    driver.click("help");
    EXPECT_EQ(pageRead(), "article first-game");
    driver.screenshot("help-first-game");

    driver.click("link 5.3");
    EXPECT_EQ(pageRead(), "rule 5.3");
    driver.item("text of rule 5.3");
    driver.screenshot("help-rule");
    driver.click("help back");
    EXPECT_EQ(pageRead(), "article first-game");

    search("6.72");
    EXPECT_EQ(pageRead(), "rule 6.72");
    search("francois");
    EXPECT_EQ(pageRead(), "article bigot");
    search("winter fort");
    driver.screenshot("help-search");
    driver.resize({1020, 600});
    search("watch discards");
    EXPECT_EQ(pageRead(), "article advice");
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return !driver.item("help reader").property("atYBeginning").toBool(); }));
    driver.screenshot("help-found");
    search("combat results");
    driver.item("chart combat");
    driver.screenshot("help-charts");
    search("<b>zeppelin");
    driver.item("nothing found");
}

TEST_F(Guide, HelpIsReadWithTheKeyboardAlone) {
    openHands("");
    driver.click("help");
    driver.press(Qt::Key_Down);
    EXPECT_EQ(pageRead(), "article sequence");
    driver.press(Qt::Key_Tab); // the contents
    driver.press(Qt::Key_Left);
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Down);
    EXPECT_EQ(pageRead(), "rule 2.0");
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Tab); // the reader
    driver.press(Qt::Key_Tab); // the first link in rule 3.0
    driver.press(Qt::Key_Return);
    EXPECT_EQ(pageRead(), "rule 3.1");
    driver.press(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(pageRead(), "rule 3.0");
    driver.press(Qt::Key_Escape);
    EXPECT_EQ(driver.find("help view"), nullptr);
}

TEST_F(Guide, HelpOpensAtWhatItIsAskedFor) {
    openHands("");
    driver.click("help");
    const auto pageAfter = [&](const QString& key) {
        QMetaObject::invokeMethod(&driver.item("help view"), "show", Q_ARG(QString, key));
        driver.settle();
        return pageRead();
    };
    EXPECT_EQ(pageAfter("about card-58"), "article british-regulars");
    driver.screenshot("help-card");
    EXPECT_EQ(pageAfter("chart limits"), "chart limits");
    EXPECT_EQ(pageAfter("rule 6.729"), "rule 6.72");
    EXPECT_EQ(pageAfter("about montcalm"), "");
    driver.item("no such page");
}

TEST_F(Guide, RulesWithNoPointInTheirNumbersAreLinkedToo) {
    driver.openScripted("module mill-ford\nscenario crossing\n");
    driver.click("help");
    driver.click("section Rules");
    driver.click("page rule 3");
    driver.click("link 4");
    EXPECT_EQ(pageRead(), "rule 4");
    driver.screenshot("help-mill-ford");
}

TEST_F(Guide, TheChronologyHasThisGamesScoreBesideHistorys) {
    driver.begin("lesson 1757");
    driver.screenshot("lesson-1757");
    while (driver.item("lesson next").isEnabled())
        driver.press(Qt::Key_Right);
    driver.click("help");
    search("Oswego falls");
    driver.click("date 6");
    EXPECT_EQ(driver.item("help view").property("page").toMap().value("aside").toString().toStdString(),
              "History: French lead 4  ·  This game, so far: French lead 5");
    driver.screenshot("help-chronology");
}

} // namespace
} // namespace sandtable::test
