#pragma once

#include "connection.hpp"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// The start screen: what can be played, and the games already begun.
class Lobby : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one, given to Main.")
    Q_PROPERTY(QVariantList modules MEMBER modules_ NOTIFY modulesChanged)
    Q_PROPERTY(QVariantList savedGames READ savedGames NOTIFY savedGamesChanged)
    Q_PROPERTY(QString gamesFolder MEMBER gamesFolder_ CONSTANT)
    Q_PROPERTY(QUrl gamesUrl READ gamesUrl CONSTANT)

public:
    Lobby(Connection& connection, QString gamesFolder)
        : connection_(&connection), gamesFolder_(std::move(gamesFolder)) {}

    /// Lists the modules. A game file is opened, and any other name is put first among the modules.
    void present(const QString& gameOrModule);

    QUrl gamesUrl() const { return QUrl::fromLocalFile(gamesFolder_); }
    /// The latest first.
    QVariantList savedGames() const;

    /// `module` is one of `modules`. With open hands one player holds every seat.
    Q_INVOKABLE void start(const QVariantMap& module, const QString& scenario, const QStringList& options,
                           bool openHands);
    Q_INVOKABLE void open(const QUrl& file);

signals:
    void modulesChanged();
    void savedGamesChanged();
    void gameOpened(const QString& file, const QJsonObject& reply);
    void failed(const QString& message);

private:
    void request(const QJsonObject& newOrOpen);
    QString unusedFileName(const QString& scenario) const;

    Connection* connection_;
    QString gamesFolder_;
    QVariantList modules_;
};

} // namespace sandtable::ui
