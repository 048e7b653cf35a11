#include "desk.hpp"

#include "module/error.hpp"
#include "platform/system.hpp"
#include "platform/watch.hpp"

#include <QEventLoop>
#include <QLoggingCategory>
#include <QQmlComponent>
#include <QQuickStyle>
#include <QQuickWindow>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(SandtablePlugin) // NOLINT: Qt's macro

namespace sandtable::ui {

Desk::Desk(Connection& connection, const Home& home, const Opening& opening)
    : home_(home),
      preferences_(home.preferences),
      lobby_(connection, preferences_, home.games),
      hospitality_(connection, preferences_),
      game_(connection),
      workbench_(connection, game_) {
    platform::releaseLargeBlocksPromptly();
    QLoggingCategory::setFilterRules(
        "qt.gui.imageio=false"); // about the colour profiles of modules' pictures
    const auto useScans = [this, folder = home.scans] {
        game_.setScansFolder(preferences_.useScans() ? folder : QString());
    };
    useScans();
    QObject::connect(&preferences_, &Preferences::changed, &game_, useScans);
    QObject::connect(&preferences_, &Preferences::failed, &game_, &GameClient::refused);
    connection.onEvent = [this](const QJsonObject& event) { game_.hear(event); };
    QObject::connect(&lobby_, &Lobby::gameOpened, &hospitality_, &Hospitality::receive);
    QObject::connect(&hospitality_, &Hospitality::ready, &game_, &GameClient::begin);
    QObject::connect(&hospitality_, &Hospitality::failed, &game_, &GameClient::refused);
    QObject::connect(&hospitality_, &Hospitality::played, &game_, [this](const QString& news) {
        game_.follow();
        emit game_.announced(news);
    });
    QObject::connect(&game_, &GameClient::viewChanged, &game_, [this] { callPlayer(); });
    QObject::connect(&lobby_, &Lobby::gameOpened, &workbench_, &Workbench::end);
    QObject::connect(&game_, &GameClient::viewChanged, &preferences_, [this] { noteStanding(); });
    const QString scenario = QString::fromStdString(opening.scenario);
    lobby_.present(QString::fromStdString(opening.gameOrModule), opening.editing ? QString() : scenario,
                   QString::fromStdString(opening.saveModule));
    if (opening.editing)
        workbench_.begin(QString::fromStdString(opening.gameOrModule), scenario);
    buildWindow(!lobby_.opening() && !opening.editing);
}

/// The QML is read on its own thread, while the game opens on another and its map is decoded on a third.
void Desk::buildWindow(bool startsBrowsing) {
    const QUrl main("qrc:/qml/Sandtable/Main.qml");
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    engine_.addImportPath("qrc:/qml");
    // A game that opens again says so itself.
    const QString restart = QString::fromStdString(platform::Watch::takeReasonForRestart());
    QString failure = startsBrowsing ? restart : QString();
    QString damagedFile;
    bool choiceNeeded = false;
    // NOLINTNEXTLINE(misc-const-correctness): it changes as it loads
    QQmlComponent component(&engine_, main, QQmlComponent::Asynchronous);
    if (component.isLoading()) {
        QEventLoop meanwhile;
        QObject::connect(&lobby_, &Lobby::failed, &meanwhile,
                         [&](const QString& message, const QString& file) {
                             failure = message;
                             damagedFile = file;
                         });
        QObject::connect(&lobby_, &Lobby::choiceNeeded, &meanwhile, [&] { choiceNeeded = true; });
        QObject::connect(&component, &QQmlComponent::statusChanged, &meanwhile, &QEventLoop::quit);
        meanwhile.exec();
    }
    engine_.setInitialProperties({{"startsBrowsing", startsBrowsing || choiceNeeded},
                                  {"lobby", QVariant::fromValue(&lobby_)},
                                  {"hospitality", QVariant::fromValue(&hospitality_)},
                                  {"game", QVariant::fromValue(&game_)},
                                  {"workbench", QVariant::fromValue(&workbench_)},
                                  {"preferences", QVariant::fromValue(&preferences_)}});
    engine_.load(main);
    if (engine_.rootObjects().isEmpty())
        throw Error("The window cannot be built. A Qt Quick package is probably missing; packaging/run "
                    "installs them.");
    game_.windowIsReady();
    if (!failure.isEmpty())
        emit lobby_.failed(failure, damagedFile);
}

void Desk::noteStanding() {
    const GameStatus& status = game_.status();
    // The start screen is anyone's to read, so nothing secret goes on it.
    if (game_.file().isEmpty() || status.pastEntry != 0 || game_.inScratch() ||
        !(status.covered || status.openHands || status.finished || status.apart))
        return;

    QStringList tracks;
    for (const QVariantMap& track : game_.tracks()->rows())
        if (!track["minor"].toBool())
            tracks += track["name"].toString() + ' ' + track["text"].toString();
    const bool newLink = Preferences::isLink(game_.file()) && !preferences_.games().contains(game_.file());
    preferences_.noteGame(game_.file(), {{"title", game_.module().name + ": " + status.scenario},
                                         {"tracks", tracks.join(" · ")},
                                         {"acting", status.actingName},
                                         {"finished", status.finished}});
    if (newLink)
        preferences_.save();
}

/// Once, when the game comes round to a player who is looking at something else.
void Desk::callPlayer() {
    const GameStatus& status = game_.status();
    const int before = std::exchange(calledAt_, status.entry);
    const bool awaited = std::ranges::any_of(
        status.awaited, [&](const QString& seat) { return status.ownSeats.contains(seat); });
    if (engine_.rootObjects().isEmpty() || window().isActive() || (!awaited && !status.awaited.isEmpty())) {
        called_ = false;
    } else if (status.apart && !status.byPost && before != 0 && before != status.entry &&
               !std::exchange(called_, true)) {
        window().alert(0);
        const QString turn = status.motion.isEmpty() ? QObject::tr("It is your turn.")
                                                     : QObject::tr("A proposal is waiting for your answer.");
        home_.notify(game_.module().name, awaited ? turn : QObject::tr("There is new play."));
    }
}

QQuickWindow& Desk::window() const {
    return *qobject_cast<QQuickWindow*>(engine_.rootObjects().constFirst());
}

} // namespace sandtable::ui
