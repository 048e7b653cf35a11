#include "game/verify.hpp"
#include "support/apart.hpp"
#include "window_fixture.hpp"

namespace sandtable::test {
namespace {

using testing::HasSubstr;

std::string textIn(Driver& window, const QString& name) {
    return window.item(name).property("text").toString().toStdString();
}

bool holdsACard(Driver& window, const char* card) {
    return !window.pieceRow(card).isEmpty();
}

/// Two windows. The guest's computer has no module and no plugin but the smallest.
class TwoWindows : public testing::Test {
protected:
    TwoWindows() {
        std::filesystem::create_directory(guestFolder / "modules");
        std::filesystem::create_directory_symlink(builtLibrary().locate("mill-ford"),
                                                  guestFolder / "modules/mill-ford");
    }
    void TearDown() override {
        if (HasFailure() && host && guest) {
            host->screenshot("failed-host");
            guest->screenshot("failed-guest");
        }
    }

    void invite() {
        host = std::make_unique<Driver>(hostFolder);
        host->openScripted("module wilderness-war\nseed 1757\nscenario annus-mirabilis");
        host->choose("players", "Invite…");
        host->screenshot("110-invite");
        host->click("pick On this computer");
        host->click("host");
        host->waitUntil("the link", [&] {
            return host->find("link british") != nullptr && !textIn(*host, "link british").empty();
        });
        host->screenshot("111-links");
        const std::string link = textIn(*host, "link british");
        host->click("close");

        guest = std::make_unique<Driver>(guestFolder, Library{{guestFolder / "modules"}, {}});
        guest->click("join");
        guest->type(link);
        guest->waitUntil("the table", [&] { return guest->status().apart; });
    }
    /// Until both show the same entry.
    void catchUp() {
        host->waitUntil("the other window", [&] {
            return host->status().entry == guest->status().entry && !host->desk().game().busy() &&
                   !guest->desk().game().busy();
        });
    }
    Driver& turnTo(const std::unique_ptr<Driver>& window) {
        catchUp();
        window->activate();
        return *window;
    }
    void propose(const std::unique_ptr<Driver>& proposer, const char* track, const char* value) {
        Driver& window = turnTo(proposer);
        window.click(QString("track ") + track);
        window.press(Qt::Key_A, Qt::ControlModifier);
        window.type(value);
        window.click("by hand");
    }

    TemporaryFolder hostFolder;
    TemporaryFolder guestFolder;
    std::unique_ptr<Driver> host;
    std::unique_ptr<Driver> guest;
};

/// One that gets on with the game, and that a click can take wherever the map is.
QVariantMap someAction(Driver& window, Random& random) {
    QVariantList actions = window.status().actions;
    actions.removeIf([](const QVariant& action) {
        return action.toMap().value("verb").toString().startsWith("demolish");
    });
    for (const char* verb : {"end-phase", "stop", "done"})
        for (const QVariant& action : actions)
            if (action.toMap().value("verb") == verb && random.below(2) == 0)
                return action.toMap();
    return actions.at(static_cast<qsizetype>(random.below(static_cast<std::size_t>(actions.size())))).toMap();
}

TEST_F(TwoWindows, PlayASeasonWithOneOverrideAcceptedAndOneDeclined) {
    invite();
    EXPECT_EQ(guest->status().seatsAtScreen, QStringList{"british"});
    EXPECT_THAT(textIn(*guest, "presence"), HasSubstr("French here"));

    propose(host, "vp", "5");
    turnTo(guest).screenshot("112-asked");
    EXPECT_THAT(guest->notices, testing::Contains("A proposal is waiting for your answer."));
    guest->click("banner Accept");
    propose(guest, "vp", "-3");
    guest->screenshot("113-asking");
    turnTo(host).click("banner Decline");
    turnTo(guest).click("chat");
    guest->type("<b>Fair enough</b>");
    catchUp();
    EXPECT_THAT(host->log(), AllOf(HasSubstr("British accepted"), HasSubstr("French declined"),
                                   HasSubstr("British says: <b>Fair enough</b>")));

    Random random(1, 0);
    const auto season = [&] { return host->desk().game().table().view()["tracks"]["season"].toString(); };
    for (int decisions = 0; season() == "early"; ++decisions) {
        ASSERT_LT(decisions, 400);
        Driver& mover = turnTo(host->status().actingSeat == "french" ? host : guest);
        mover.clickAction(someAction(mover, random));
        catchUp();
    }
    turnTo(guest).screenshot("114-guest-after-a-season");

    const Session game = Session::open(builtLibrary(), hostFolder / "games/position.sandtable");
    const Verification report = verify(game);
    EXPECT_THAT(report.differences, testing::IsEmpty());
    ASSERT_EQ(report.overrides.size(), 1U);
    EXPECT_THAT(report.overrides[0].text, HasSubstr("to 5"));
    for (const std::string& card : piecesAt(game.view(seatOf(game, "french")), "french-hand")) {
        EXPECT_TRUE(holdsACard(*host, card.c_str()));
        EXPECT_FALSE(holdsACard(*guest, card.c_str()));
    }
}

TEST_F(TwoWindows, TheGuestWaitsOutARestartOfTheHostAndLosesNothing) {
    invite();
    catchUp();
    host.reset();
    guest->activate();
    guest->waitUntil("the break", [&] { return guest->find("line") != nullptr; });
    guest->screenshot("115-broken-line");
    guest->desk().game().change({{"op", "say"}, {"text", "Still there?"}}, {}, {});

    host = std::make_unique<Driver>(hostFolder);
    host->begin("saved game");
    host->waitUntil("the message", [&] { return host->log().find("Still there?") != std::string::npos; });
    EXPECT_EQ(host->status().seatsAtScreen, QStringList{"french"});

    guest.reset();
    guest = std::make_unique<Driver>(guestFolder, Library{{guestFolder / "modules"}, {}});
    guest->begin("saved game");
    EXPECT_THAT(guest->log(), HasSubstr("Still there?"));

    turnTo(host).choose("players", "Go back to sharing this screen");
    host->waitUntil("the shared screen", [&] { return host->status().covered; });
    EXPECT_THAT(host->log(), HasSubstr("Still there?"));
}

TEST_F(TwoWindows, AGuestPlansOnAScratchCopyAndLeavesInstructions) {
    invite();
    guest->choose("players", "Plan on a scratch copy");
    guest->waitUntil("the copy", [&] { return guest->status().openHands; });
    guest->clickOffered("activate");
    guest->screenshot("116-scratch");
    guest->click("banner Back to the game");
    guest->waitUntil("the game", [&] { return guest->status().apart; });
    EXPECT_EQ(guest->log(), host->log());

    guest->choose("players", "Standing instructions for British…");
    guest->click("add instruction");
    guest->click("pick Never");
    for (const auto& [field, typed] : {std::pair{"name Action", "interc"}, {"name At", "albany"}}) {
        guest->click(field);
        guest->type(typed);
    }
    guest->click("while season");
    guest->click("add instruction");
    guest->screenshot("117-instructions");
    const Session game = Session::open(builtLibrary(), hostFolder / "games/position.sandtable");
    EXPECT_THAT(game.journal().entries().back().intent,
                AllOf(HasSubstr(R"("do":"pass")"), HasSubstr(R"("at":"albany")"),
                      HasSubstr(R"("verb":"intercept")"), HasSubstr(R"("while":{"season":"early"})")));
}

TEST_F(TwoWindows, ATurnFileIsSentSteppedThroughAndAnswered) {
    host = std::make_unique<Driver>(hostFolder);
    host->openScripted(std::string(dealt1757) + "french event card-37");
    host->choose("players", "Play by turn files…");
    host->click("own french");
    EXPECT_THAT(textIn(*host, "post warning"), HasSubstr("holds all the hidden cards"));
    host->screenshot("118-by-post");
    host->click("confirm");
    const auto send = [](Driver& window) {
        window.click("banner Send your turn…");
        const QString file = window.item("turn file").property("text").toString();
        window.click("confirm");
        window.waitUntil("the file", [&] { return window.status().turnIsAway; });
        return QUrl::fromLocalFile(file);
    };
    const QUrl first = send(*host);
    host->screenshot("119-turn-away");

    guest = std::make_unique<Driver>(guestFolder);
    guest->desk().lobby().open(first);
    guest->click("step through");
    EXPECT_EQ(guest->status().pastEntry, 1);
    guest->press(Qt::Key_Right);
    EXPECT_EQ(guest->whereIs("card-37"), "discard");
    guest->screenshot("120-stepping");
    guest->click("history");
    EXPECT_FALSE(holdsACard(*guest, "card-14"));
    guest->clickOffered("discard");
    const QUrl second = send(*guest);

    host->activate();
    host->desk().lobby().open(second);
    host->waitUntil("the reply", [&] { return host->offers("end-phase"); });
    host->desk().lobby().open(second);
    host->waitUntil("the refusal", [&] {
        return host->find("banner text") != nullptr &&
               textIn(*host, "banner text").find("nothing new") != std::string::npos;
    });
}

} // namespace
} // namespace sandtable::test
