#pragma once

#include "connection.hpp"
#include "preferences.hpp"

#include <QFileInfo>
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
    Q_PROPERTY(QString namedModule MEMBER namedModule_ NOTIFY moduleNamed)
    Q_PROPERTY(QString gamesFolder MEMBER gamesFolder_ CONSTANT)
    Q_PROPERTY(QUrl gamesUrl READ gamesUrl CONSTANT)

public:
    Lobby(Connection& connection, const Preferences& preferences, QString gamesFolder)
        : connection_(&connection), preferences_(&preferences), gamesFolder_(std::move(gamesFolder)) {}

    /// A file is opened, and so is a module with a scenario. Otherwise the modules are listed, with any that
    /// is named first. `saveModule` is that of a VASSAL save, or empty to look for it.
    void present(const QString& named, const QString& scenario = {}, const QString& saveModule = {});
    /// For when the start screen comes into view.
    Q_INVOKABLE void refresh();
    bool opening() const { return opening_; }

    QUrl gamesUrl() const { return QUrl::fromLocalFile(gamesFolder_); }
    /// Those that have been joined; then those in the games folder and any others that have been open, the
    /// latest first.
    QVariantList savedGames() const;

    /// `module` is one of `modules`. With open hands one player holds every seat.
    Q_INVOKABLE void start(const QVariantMap& module, const QString& scenario, const QStringList& options,
                           const QVariantMap& boards, bool openHands, const QVariantMap& computers);
    Q_INVOKABLE void startLesson(const QVariantMap& module, const QString& lesson);
    /// A game, a turn file, a packed module, or a VASSAL module, save or log.
    Q_INVOKABLE void open(const QUrl& file);
    /// Opens a game again, with the plugin that was missing or set aside.
    Q_INVOKABLE void retryRules(const QString& file);
    /// Copies what can be read of a damaged game into the games folder, and opens that.
    Q_INVOKABLE void recover(const QString& file);
    Q_INVOKABLE void join(const QString& link);

signals:
    void modulesChanged();
    void moduleNamed();
    void savedGamesChanged();
    void gameOpened(const QString& file, const QJsonObject& reply);
    /// The module that was named cannot start until the player has chosen its boards.
    void choiceNeeded();
    /// `damagedFile` is empty unless it may be recovered.
    void failed(const QString& message, const QString& damagedFile = {});

private:
    /// `more` is added to the reply.
    void request(const QJsonObject& newOrOpen, const QJsonObject& more = {});
    QFileInfoList gameFiles() const;
    void openTurn(const QFileInfo& turn);
    void openSave(const QFileInfo& save, const QString& module);
    void startAtOnce(const QString& module, const QString& scenario);
    /// Empty, with a failure, if the folder cannot be made.
    QString unusedFileName(const QString& name);
    void create(QJsonObject wanted, const QVariantMap& module, const QString& name, bool openHands);

    Connection* connection_;
    const Preferences* preferences_;
    QString gamesFolder_;
    QVariantList modules_;
    QString namedModule_;
    bool opening_ = false;
};

} // namespace sandtable::ui
