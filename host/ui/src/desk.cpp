#include "desk.hpp"

#include "module/error.hpp"
#include "platform/system.hpp"

#include <QQuickStyle>
#include <QQuickWindow>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(SandtablePlugin) // NOLINT: Qt's macro

namespace sandtable::ui {

Desk::Desk(Connection& connection, const Home& home, const QString& gameOrModule)
    : preferences_(home.preferences), lobby_(connection, preferences_, home.games), game_(connection) {
    platform::releaseLargeBlocksPromptly();
    const auto useScans = [this, folder = home.scans] {
        game_.setScansFolder(preferences_.useScans() ? folder : QString());
    };
    useScans();
    QObject::connect(&preferences_, &Preferences::changed, &game_, useScans);
    QObject::connect(&lobby_, &Lobby::gameOpened, &game_, &GameClient::begin);
    QObject::connect(&game_, &GameClient::viewChanged, &preferences_, [this] { noteStanding(); });
    // The game opens on its own thread while the QML is read on this one.
    lobby_.present(gameOrModule);
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    engine_.addImportPath("qrc:/qml");
    engine_.setInitialProperties({{"lobby", QVariant::fromValue(&lobby_)},
                                  {"game", QVariant::fromValue(&game_)},
                                  {"preferences", QVariant::fromValue(&preferences_)}});
    engine_.load(QUrl("qrc:/qml/Sandtable/Main.qml"));
    if (engine_.rootObjects().isEmpty())
        throw Error("The window cannot be built. A Qt Quick package is probably missing; packaging/run "
                    "installs them.");
}

void Desk::noteStanding() {
    const GameStatus& status = game_.status();
    // The start screen is anyone's to read, so nothing secret goes on it.
    if (status.pastEntry != 0 || !(status.covered || status.openHands || status.finished))
        return;

    QStringList tracks;
    for (const QVariantMap& track : game_.tracks()->rows())
        if (!track["minor"].toBool())
            tracks += track["name"].toString() + ' ' + track["text"].toString();
    preferences_.noteGame(game_.file(), {{"title", game_.module().name + ": " + status.scenario},
                                         {"tracks", tracks.join(" · ")},
                                         {"acting", status.actingName},
                                         {"finished", status.finished}});
}

QQuickWindow& Desk::window() const {
    return *qobject_cast<QQuickWindow*>(engine_.rootObjects().constFirst());
}

} // namespace sandtable::ui
