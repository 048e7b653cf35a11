#pragma once

#include "connection.hpp"
#include "preferences.hpp"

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
    Q_PROPERTY(QString namedModule MEMBER namedModule_ CONSTANT)
    Q_PROPERTY(QString gamesFolder MEMBER gamesFolder_ CONSTANT)
    Q_PROPERTY(QUrl gamesUrl READ gamesUrl CONSTANT)

public:
    Lobby(Connection& connection, const Preferences& preferences, QString gamesFolder)
        : connection_(&connection), preferences_(&preferences), gamesFolder_(std::move(gamesFolder)) {}

    /// A game file is opened. Otherwise the modules are listed, with any that is named first.
    void present(const QString& gameOrModule);
    /// For when the start screen comes into view.
    Q_INVOKABLE void refresh();
    bool opening() const { return opening_; }

    QUrl gamesUrl() const { return QUrl::fromLocalFile(gamesFolder_); }
    /// Those in the games folder, and any others that have been open; the latest first.
    QVariantList savedGames() const;

    /// `module` is one of `modules`. With open hands one player holds every seat.
    Q_INVOKABLE void start(const QVariantMap& module, const QString& scenario, const QStringList& options,
                           bool openHands);
    Q_INVOKABLE void startLesson(const QVariantMap& module, const QString& lesson);
    Q_INVOKABLE void open(const QUrl& file);

signals:
    void modulesChanged();
    void savedGamesChanged();
    void gameOpened(const QString& file, const QJsonObject& reply);
    void failed(const QString& message);

private:
    void request(const QJsonObject& newOrOpen);
    void create(QJsonObject wanted, const QVariantMap& module, const QString& name, bool openHands);
    QString unusedFileName(const QString& scenario) const;

    Connection* connection_;
    const Preferences* preferences_;
    QString gamesFolder_;
    QVariantList modules_;
    QString namedModule_;
    bool opening_ = false;
};

} // namespace sandtable::ui
