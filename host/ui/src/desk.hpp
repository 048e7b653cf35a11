#pragma once

#include "game_client.hpp"
#include "hospitality.hpp"
#include "lobby.hpp"
#include "ui/window.hpp"
#include "workbench.hpp"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace sandtable::ui {

/// The window with its models. No reply may be delivered once it has gone.
class Desk {
public:
    /// Where the user's own things are.
    struct Home {
        QString games;
        QString scans;
        QString preferences;
        /// Shows a title and a line on the desktop.
        std::function<void(const QString&, const QString&)> notify = [](const QString&, const QString&) {};
    };

    /// Throws Error if the QML cannot be loaded.
    Desk(Connection& connection, const Home& home, const Opening& opening = {});

    Lobby& lobby() { return lobby_; }
    GameClient& game() { return game_; }
    Workbench& workbench() { return workbench_; }
    Preferences& preferences() { return preferences_; }
    QQuickWindow& window() const;

private:
    void buildWindow(bool startsBrowsing);
    void noteStanding();
    void callPlayer();

    Home home_;
    int calledAt_ = 0;    ///< the entry at which the player was last called, or last looked
    bool called_ = false; ///< and has not been back since
    Preferences preferences_;
    Lobby lobby_;
    Hospitality hospitality_;
    GameClient game_;
    Workbench workbench_;
    QQmlApplicationEngine engine_;
};

} // namespace sandtable::ui
