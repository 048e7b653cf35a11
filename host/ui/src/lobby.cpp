#include "lobby.hpp"

#include "game_client.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>

namespace sandtable::ui {
namespace {

constexpr auto gameSuffix = ".sandtable";

} // namespace

void Lobby::present(const QString& gameOrModule) {
    const bool isGame = gameOrModule.endsWith(gameSuffix, Qt::CaseInsensitive);
    if (isGame)
        open(QUrl::fromLocalFile(QFileInfo(gameOrModule).absoluteFilePath()));
    const QJsonArray also = isGame || gameOrModule.isEmpty() ? QJsonArray() : QJsonArray{gameOrModule};
    connection_->send({{"op", "modules"}, {"also", also}}, [this](const QJsonObject& reply) {
        modules_ = reply["modules"].toArray().toVariantList();
        emit modulesChanged();
    });
}

QVariantList Lobby::savedGames() const {
    QVariantList games;
    for (const QFileInfo& file :
         QDir(gamesFolder_).entryInfoList({QString("*") + gameSuffix}, QDir::Files, QDir::Time))
        games += QVariantMap{{"name", file.completeBaseName()},
                             {"played", QLocale().toString(file.lastModified(), QLocale::ShortFormat)},
                             {"url", QUrl::fromLocalFile(file.absoluteFilePath())}};
    return games;
}

void Lobby::start(const QVariantMap& module, const QString& scenario, const QStringList& options,
                  bool openHands) {
    if (!QDir().mkpath(gamesFolder_)) {
        emit failed(tr("The folder for saved games, %1, cannot be created.").arg(gamesFolder_));
        return;
    }
    QJsonObject players;
    for (const QVariant& seat : module["seats"].toList())
        players[seat.toMap().value("id").toString()] =
            GameClient::playerName(static_cast<int>(players.size()), openHands);
    request({{"op", "new"},
             {"module", module["location"].toString()},
             {"scenario", scenario},
             {"options", QJsonArray::fromStringList(options)},
             {"players", players},
             {"file", unusedFileName(scenario)}});
}

void Lobby::open(const QUrl& file) {
    request({{"op", "open"}, {"file", file.toLocalFile()}});
}

void Lobby::request(const QJsonObject& newOrOpen) {
    connection_->send(newOrOpen, [this, file = newOrOpen["file"].toString()](const QJsonObject& reply) {
        if (reply["ok"].toBool())
            emit gameOpened(file, reply);
        else
            emit failed(reply["error"].toString());
        emit savedGamesChanged();
    });
}

QString Lobby::unusedFileName(const QString& scenario) const {
    const QString stem = QDir(gamesFolder_).filePath(scenario + QDate::currentDate().toString("-yyyy-MM-dd"));
    QString file = stem + gameSuffix;
    for (int copy = 2; QFileInfo::exists(file); ++copy)
        file = stem + '-' + QString::number(copy) + gameSuffix;
    return file;
}

} // namespace sandtable::ui
