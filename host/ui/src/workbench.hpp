#pragma once

#include "game_client.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sandtable::ui {

/// A module that is being worked on. Its game is in memory, and follows the files as they are saved.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one, given to Main.")
    /// Its folder or id. Empty unless one is being worked on.
    Q_PROPERTY(QString module MEMBER module_ NOTIFY changed)
    /// Why the files as last saved cannot be shown.
    Q_PROPERTY(QString problem MEMBER problem_ NOTIFY changed)
    /// The name of the file that a tool has just changed.
    Q_PROPERTY(QString written MEMBER written_ NOTIFY changed)

public:
    Workbench(Connection& connection, GameClient& game);

    /// `scenario` may be empty.
    void begin(const QString& module, const QString& scenario);
    void end();
    bool busy() const { return rest_.isActive() || unanswered_ > 0; }

    /// Lays the scenario out afresh.
    Q_INVOKABLE void restart();
    /// Sends the fields of an "author" request about the board in view.
    Q_INVOKABLE void revise(const QVariantMap& fields);

signals:
    void changed();
    void refused(const QString& message);

private:
    void send(const QJsonObject& request, const Connection::Handler& onReply);
    void reload();
    void watch(const QString& location);
    void report(const QString& problem);

    Connection* connection_;
    GameClient* game_;
    QString module_;
    QString scenario_;
    QString problem_;
    QString written_;
    QString folder_;
    bool laidOut_ = false;
    int freshEntry_ = 0; ///< any later one is the author's doing
    int unanswered_ = 0;
    QFileSystemWatcher watcher_;
    QTimer rest_; ///< an editor saves in several steps
};

} // namespace sandtable::ui
