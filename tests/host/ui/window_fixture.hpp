#pragma once

#include "driver.hpp"

namespace sandtable::test {

class Window : public testing::Test {
protected:
    void TearDown() override {
        if (HasFailure())
            driver.screenshot(QString("failed-") +
                              testing::UnitTest::GetInstance()->current_test_info()->name());
    }
    void openHands(const std::string& position) {
        driver.openScripted(
            "module wilderness-war\nseed 1\nscenario annus-mirabilis\nclear french-hand british-hand\n" +
            position);
        driver.choose("game menu", "Show every hand, and say so in the log");
    }
    /// Picks a line of an open menu, and confirms the override.
    void overrule(const QString& choice) {
        driver.click("choice " + choice);
        driver.click("by hand");
    }
    std::string textOf(const QString& name) {
        return driver.item(name).property("text").toString().toStdString();
    }
    std::filesystem::path gameFile() const { return folder / "games/position.sandtable"; }
    void activateWith(const QString& card, const QString& name) {
        driver.clickPiece(card);
        driver.click("choice Activate with " + name);
    }
    void declineEverything() {
        while (driver.offers("decline"))
            driver.click("verb decline");
    }
    void takeLosses() {
        while (driver.offers("lose"))
            driver.clickOffered("lose");
    }

    TemporaryFolder folder;
    Driver driver{folder};
};

} // namespace sandtable::test
