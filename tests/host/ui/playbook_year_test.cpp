#include "game/protocol.hpp"
#include "game/script.hpp"
#include "table/json_values.hpp"
#include "table/view.hpp"
#include "window_fixture.hpp"

#include <QJsonDocument>

#include <sstream>

namespace sandtable::test {
namespace {

/// A game on the test's own thread, so that its dice can be given and its journal read.
class OpenConnection : public ui::Connection {
public:
    Session& game() { return protocol_.game(); }

    void send(const QJsonObject& request, Handler onReply) override {
        const std::string line = protocol_.handle(QJsonDocument(request).toJson().toStdString());
        const QJsonObject reply = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
        QMetaObject::invokeMethod(&context_, [onReply, reply] { onReply(reply); }, Qt::QueuedConnection);
    }

private:
    Protocol protocol_{builtLibrary()};
    QObject context_;
};

/// Each as "verb target". Declines are left out, since most are of responses that nobody holds.
QStringList decisionsOf(const Session& game) {
    QStringList decisions;
    for (const Entry& entry : game.journal().entries())
        if (const Json intent = parseJson(entry.intent);
            entry.kind == Entry::act && intent["verb"] != "decline")
            decisions +=
                QString::fromStdString(textField(intent, "verb") + ' ' + textField(intent, "target", ""));
    return decisions;
}

QString decisionOf(const QVariantMap& action) {
    return action["verb"].toString() + ' ' + action["target"].toString();
}

struct Chances {
    std::string opening; ///< the script's lines for the first deal
    GivenAnswers later{.onlyGivenDice = true};
};

Chances chancesIn(const std::string& script) {
    Chances chances;
    bool begun = false;
    std::istringstream lines(script);
    for (std::string line; std::getline(lines, line);) {
        const std::vector<std::string> words = splitWords(line.substr(0, line.find('#')));
        const std::string statement = words.empty() ? "" : words.front();
        begun = begun || statement == "scenario";
        if (statement == "draws" && !begun)
            chances.opening += line + '\n';
        else if (statement == "draws")
            chances.later.draws.insert(chances.later.draws.end(), words.begin() + 1, words.end());
        else if (statement == "dice")
            for (const std::string& die : std::span(words).subspan(1))
                chances.later.dice.push_back(std::stoi(die));
    }
    return chances;
}

/// The farthest destination whose route is exactly the next of the Playbook's decisions.
QString destinationAlong(ui::Planner& planner, const QStringList& ahead) {
    QString farthest;
    qsizetype longest = 0;
    for (const QString& place : planner.reachable()) {
        QStringList steps;
        for (const auto step : planner.routeTo(place)["steps"].toArray())
            steps += decisionOf(step.toObject().toVariantMap());
        if (steps.size() > longest && ahead.mid(0, steps.size()) == steps) {
            longest = steps.size();
            farthest = place;
        }
    }
    return farthest;
}

void takeNext(Driver& driver, const QStringList& ahead) {
    ui::GameClient& game = driver.desk().game();
    if (const QString place = destinationAlong(*game.planner(), ahead); !place.isEmpty())
        return driver.goTo(place);
    for (const QVariant& action : driver.status().actions)
        if (decisionOf(action.toMap()) == ahead.first())
            return driver.clickAction(action.toMap());
    if (!driver.offers("decline"))
        throw Error("\"{}\" is not offered at: {}", ahead.first().toStdString(), driver.prompt());
    driver.click("verb decline");
}

/// Where everything is, but for markers' serial numbers and which cards were dealt for 1758.
std::multiset<std::string> positionOf(const Session& game) {
    const Json view = game.view({.seats = ST_EVERYONE});
    std::multiset<std::string> facts{dumpJson(view["tracks"])};
    for (const Json& piece : view["pieces"]) {
        const std::string at = textField(piece, "at");
        facts.insert(fmt::format("{} {} {} {}", at, at.ends_with("-hand") ? "" : textField(piece, "name", ""),
                                 textField(piece, "owner", ""), textField(piece, "face", "")));
    }
    return facts;
}

TEST(PlaybookYear, IsPlayedWithTheMouseInAtMost300Clicks) {
    const auto script = builtLibrary().locate("wilderness-war") / "lessons/1757.script";
    // The script's own expectations hold its end to the Playbook's.
    const Session playbook = runScript(builtLibrary(), script).session;
    const QStringList decisions = decisionsOf(playbook);
    const Chances chances = chancesIn(readFile(script));

    const TemporaryFolder folder;
    const auto connection = std::make_shared<OpenConnection>();
    Driver driver(folder, connection);
    driver.openScripted("module wilderness-war\noptions skip-windows\n" + chances.opening +
                        "scenario annus-mirabilis");
    driver.choose("game menu", "Show every hand, and say so in the log");
    connection->game().givenAnswers() = chances.later;

    constexpr int mostClicks = 300;
    for (QStringList done; done != decisions; done = decisionsOf(connection->game())) {
        ASSERT_EQ(done, decisions.mid(0, done.size()))
            << "A click did something else: " << done.last().toStdString();
        ASSERT_LE(driver.gestures(), mostClicks)
            << "Still to come: " << decisions.at(done.size()).toStdString();
        takeNext(driver, decisions.mid(done.size()));
    }
    driver.screenshot("40-end-of-1757");

    fmt::print("The year took {} clicks, for {} actions.\n", driver.gestures(), decisions.size());
    EXPECT_LE(driver.gestures(), mostClicks);
    EXPECT_EQ(positionOf(connection->game()), positionOf(playbook));
    EXPECT_THAT(connection->game().givenAnswers().dice, testing::IsEmpty());
}

} // namespace
} // namespace sandtable::test
