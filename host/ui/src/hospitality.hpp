#pragma once

#include "connection.hpp"
#include "preferences.hpp"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// Moves the open game between a shared screen, this window's own server, and play by turn files.
class Hospitality : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one, given to Main.")
    Q_PROPERTY(bool hosting MEMBER hosting_ NOTIFY changed)
    /// By seat, and under "" for spectators: those made since the game was opened. No other can be shown
    /// again.
    Q_PROPERTY(QVariantMap links MEMBER links_ NOTIFY changed)
    /// How the game was last hosted: its `seat` (or several, between spaces), `address` and `port`. Empty if
    /// it has not been.
    Q_PROPERTY(QVariantMap terms READ terms NOTIFY changed)
    /// Of this computer on its own network, once `lookUpAddress` has found it.
    Q_PROPERTY(QString localAddress MEMBER localAddress_ NOTIFY changed)

public:
    Hospitality(Connection& connection, Preferences& preferences)
        : connection_(&connection), preferences_(&preferences) {}

    /// Takes up a game that has been opened or joined, and hosts it again if it was left so.
    void receive(const QString& file, const QJsonObject& reply);
    QVariantMap terms() const { return preferences_->hostingOf(file_); }

    /// Hosts the game, with this window in `seats`, and makes a link for each seat of `guests`. With no
    /// address it can be reached only from this computer.
    Q_INVOKABLE void host(const QStringList& seats, const QString& address, const QStringList& guests);
    Q_INVOKABLE void lookUpAddress();
    /// For spectators if `seat` is empty.
    Q_INVOKABLE void makeLink(const QString& seat);
    Q_INVOKABLE void shareScreen() { playByPost({}); }
    /// With no seats, the game goes back to a shared screen.
    Q_INVOKABLE void playByPost(const QStringList& seats);
    Q_INVOKABLE void sendTurn(const QString& seat, const QString& file, bool whole);
    Q_INVOKABLE void takeTurnBack(const QString& seat);
    /// Beside the game's file, and named after it and the entry.
    Q_INVOKABLE QString turnFileFor(int entry) const;
    Q_INVOKABLE QString pathOf(const QUrl& file) const;
    Q_INVOKABLE void copy(const QString& text) const;

signals:
    void changed();
    /// The game is to be shown afresh, as the reply introduces it.
    void ready(const QString& file, const QJsonObject& reply);
    /// Something has been added to the game that is shown. `news` may be empty.
    void played(const QString& news);
    void failed(const QString& message);

private:
    void ask(const QJsonObject& request, const Connection::Handler& onSuccess);
    /// If it fails, the game is shown at a shared screen.
    void serve(QVariantMap terms, const QStringList& guests);
    void takeSeat(const QVariantMap& terms, const QStringList& guests);
    void giveUp(const QJsonObject& refusal);
    void keep(const QVariantMap& terms);

    Connection* connection_;
    Preferences* preferences_;
    QString file_;
    bool hosting_ = false;
    QVariantMap links_;
    QString localAddress_;
};

} // namespace sandtable::ui
