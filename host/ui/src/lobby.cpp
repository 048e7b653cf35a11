#include "lobby.hpp"

#include "seating.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>

namespace sandtable::ui {
namespace {

constexpr auto gameSuffix = ".sandtable";

} // namespace

void Lobby::present(const QString& gameOrModule) {
    if (gameOrModule.endsWith(gameSuffix, Qt::CaseInsensitive))
        open(QUrl::fromLocalFile(QFileInfo(gameOrModule).absoluteFilePath()));
    else
        namedModule_ = gameOrModule;
}

void Lobby::refresh() {
    const QJsonArray also = namedModule_.isEmpty() ? QJsonArray() : QJsonArray{namedModule_};
    connection_->send({{"op", "modules"}, {"also", also}}, [this](const QJsonObject& reply) {
        if (const QVariantList now = reply["modules"].toArray().toVariantList();
            std::exchange(modules_, now) != now)
            emit modulesChanged();
    });
    emit savedGamesChanged();
}

QVariantList Lobby::savedGames() const {
    QFileInfoList files = QDir(gamesFolder_).entryInfoList({QString("*") + gameSuffix}, QDir::Files);
    for (const QString& known : preferences_->games().keys())
        if (const QFileInfo file(known); file.exists() && !files.contains(file))
            files += file;
    std::ranges::sort(files, std::greater(), &QFileInfo::lastModified);

    QVariantList games;
    for (const QFileInfo& file : files) {
        QVariantMap game = preferences_->games().value(file.absoluteFilePath()).toMap();
        game.insert({{"name", file.completeBaseName()},
                     {"played", QLocale().toString(file.lastModified(), QLocale::ShortFormat)},
                     {"url", QUrl::fromLocalFile(file.absoluteFilePath())}});
        games += game;
    }
    return games;
}

void Lobby::start(const QVariantMap& module, const QString& scenario, const QStringList& options,
                  bool openHands) {
    create({{"scenario", scenario}, {"options", QJsonArray::fromStringList(options)}}, module, scenario,
           openHands);
}

void Lobby::startLesson(const QVariantMap& module, const QString& lesson) {
    create({{"lesson", lesson}}, module, "lesson-" + lesson, true);
}

void Lobby::create(QJsonObject wanted, const QVariantMap& module, const QString& name, bool openHands) {
    if (!QDir().mkpath(gamesFolder_)) {
        emit failed(tr("The folder for saved games, %1, cannot be created.").arg(gamesFolder_));
        return;
    }
    QJsonObject players;
    for (const QVariant& seat : module["seats"].toList())
        players[seat.toMap().value("id").toString()] =
            Seating::playerName(static_cast<int>(players.size()), openHands);
    wanted["op"] = "new";
    wanted["module"] = module["location"].toString();
    wanted["players"] = players;
    wanted["file"] = unusedFileName(name);
    request(wanted);
}

void Lobby::open(const QUrl& file) {
    request({{"op", "open"}, {"file", file.toLocalFile()}});
}

void Lobby::request(const QJsonObject& newOrOpen) {
    if (std::exchange(opening_, true))
        return;
    connection_->send(newOrOpen, [this, file = newOrOpen["file"].toString()](const QJsonObject& reply) {
        if (reply["ok"].toBool())
            emit gameOpened(file, reply);
        else
            emit failed(reply["error"].toString());
        opening_ = false;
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
