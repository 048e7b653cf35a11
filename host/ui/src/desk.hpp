#pragma once

#include "game_client.hpp"
#include "lobby.hpp"
#include "local_connection.hpp"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace sandtable::ui {

/// The window with its models, connected to a game on this computer.
class Desk {
public:
    /// Throws Error if the QML cannot be loaded.
    Desk(Library library, const QString& gamesFolder);

    Lobby& lobby() { return lobby_; }
    GameClient& game() { return game_; }
    QQuickWindow& window() const;

private:
    LocalConnection connection_;
    Lobby lobby_;
    GameClient game_;
    QQmlApplicationEngine engine_;
};

} // namespace sandtable::ui
