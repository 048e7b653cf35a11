#include "desk.hpp"

#include <QQuickStyle>
#include <QQuickWindow>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(SandtablePlugin) // NOLINT: Qt's macro

namespace sandtable::ui {

Desk::Desk(Library library, const QString& gamesFolder)
    : connection_(std::move(library)), lobby_(connection_, gamesFolder), game_(connection_) {
    QObject::connect(&lobby_, &Lobby::gameOpened, &game_, &GameClient::begin);
    if (QQuickStyle::name() != "Basic")
        QQuickStyle::setStyle("Basic");
    engine_.addImportPath("qrc:/qml");
    engine_.setInitialProperties(
        {{"lobby", QVariant::fromValue(&lobby_)}, {"game", QVariant::fromValue(&game_)}});
    engine_.load(QUrl("qrc:/qml/Sandtable/Main.qml"));
    if (engine_.rootObjects().isEmpty())
        throw Error("The window cannot be built. A Qt Quick package is probably missing; packaging/run "
                    "installs them.");
}

QQuickWindow& Desk::window() const {
    return *qobject_cast<QQuickWindow*>(engine_.rootObjects().constFirst());
}

} // namespace sandtable::ui
