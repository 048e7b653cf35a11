#include "lobby.hpp"

#include "seating.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace sandtable::ui {
namespace {

constexpr auto gameSuffix = ".sandtable";

bool endsIn(const QString& file, const QStringList& endings) {
    return endings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

bool isVassalSave(const QString& file) {
    return endsIn(file, {"vsav", "vlog", "sav", "log"});
}

bool isTurnFile(const QString& file) {
    return QFileInfo(file).fileName().contains(".sandturn", Qt::CaseInsensitive);
}

bool isVassalModule(const QString& file) {
    return endsIn(file, {"vmod", "mod", "vmdx"});
}

} // namespace

void Lobby::present(const QString& named, const QString& scenario, const QString& saveModule) {
    // A desktop may name a file by its URL.
    const QString gameOrModule = named.startsWith("file://") ? QUrl(named).toLocalFile() : named;
    if (Preferences::isLink(gameOrModule))
        join(gameOrModule);
    else if (isTurnFile(gameOrModule))
        openTurn(QFileInfo(gameOrModule));
    else if (gameOrModule.endsWith(gameSuffix, Qt::CaseInsensitive))
        request({{"op", "open"}, {"file", QFileInfo(gameOrModule).absoluteFilePath()}});
    else if (isVassalSave(gameOrModule))
        openSave(QFileInfo(gameOrModule), saveModule);
    else if (!scenario.isEmpty() || isVassalModule(gameOrModule))
        startAtOnce(gameOrModule, scenario);
    else
        namedModule_ = gameOrModule;
}

void Lobby::retryRules(const QString& file) {
    request({{"op", "open"}, {"file", file}, {"retry_rules", true}});
}

void Lobby::recover(const QString& file) {
    if (const QString into = unusedFileName(QFileInfo(file).completeBaseName() + "-recovered");
        !into.isEmpty())
        request({{"op", "open"}, {"file", file}, {"recover", true}, {"into", into}});
}

void Lobby::join(const QString& link) {
    request({{"op", "join"}, {"link", link}});
}

void Lobby::openTurn(const QFileInfo& turn) {
    QJsonArray games;
    for (const QFileInfo& game : gameFiles())
        games += game.absoluteFilePath();
    static const QRegularExpression datesAndNumbers(R"([-\d]*\.sandturn.*)",
                                                    QRegularExpression::CaseInsensitiveOption);
    if (const QString into = unusedFileName(turn.fileName().remove(datesAndNumbers) + "-by-post");
        !into.isEmpty())
        request({{"op", "open"}, {"file", turn.absoluteFilePath()}, {"also", games}, {"into", into}});
}

void Lobby::openSave(const QFileInfo& save, const QString& module) {
    // A module that has been opened here is tried, if none lies beside the save.
    if (const QString into = unusedFileName(save.completeBaseName()); !into.isEmpty())
        request({{"op", "open"},
                 {"file", save.filePath()},
                 {"module", module},
                 {"also", QJsonArray{namedModule_}},
                 {"into", into}},
                {{"replay", endsIn(save.fileName(), {"vlog", "log"})}});
}

void Lobby::startAtOnce(const QString& module, const QString& scenario) {
    namedModule_ = module;
    emit moduleNamed();
    if (const QString file = unusedFileName(QFileInfo(module).completeBaseName()); !file.isEmpty())
        request({{"op", "new"},
                 {"module", module},
                 {"scenario", scenario},
                 {"default_boards", !scenario.isEmpty()},
                 {"file", file}},
                {{"news", scenario.isEmpty()
                              ? tr("This is the module's first set-up. Any others are under Game, New game.")
                              : QString()}});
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

QFileInfoList Lobby::gameFiles() const {
    QFileInfoList files = QDir(gamesFolder_).entryInfoList({QString("*") + gameSuffix}, QDir::Files);
    for (const QString& known : preferences_->games().keys())
        if (const QFileInfo file(known); file.exists() && !files.contains(file))
            files += file;
    std::ranges::sort(files, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });
    return files;
}

QVariantList Lobby::savedGames() const {
    QVariantList games;
    for (const QString& link : preferences_->games().keys())
        if (Preferences::isLink(link)) {
            QVariantMap game = preferences_->games().value(link).toMap();
            game.insert({{"name", tr("Hosted at %1").arg(QUrl(link).host())}, {"link", link}});
            games += game;
        }
    for (const QFileInfo& file : gameFiles()) {
        QVariantMap game = preferences_->games().value(file.absoluteFilePath()).toMap();
        game.insert({{"name", file.completeBaseName()},
                     {"played", QLocale().toString(file.lastModified(), QLocale::ShortFormat)},
                     {"url", QUrl::fromLocalFile(file.absoluteFilePath())}});
        games += game;
    }
    return games;
}

void Lobby::start(const QVariantMap& module, const QString& scenario, const QStringList& options,
                  const QVariantMap& boards, bool openHands, const QVariantMap& computers) {
    create({{"scenario", scenario},
            {"options", QJsonArray::fromStringList(options)},
            {"computers", QJsonObject::fromVariantMap(computers)},
            {"boards", QJsonObject::fromVariantMap(boards)}},
           module, scenario, openHands);
}

void Lobby::startLesson(const QVariantMap& module, const QString& lesson) {
    create({{"lesson", lesson}}, module, "lesson-" + lesson, true);
}

void Lobby::create(QJsonObject wanted, const QVariantMap& module, const QString& name, bool openHands) {
    const QString file = unusedFileName(name);
    if (file.isEmpty())
        return;
    QJsonObject players;
    for (const QVariant& seat : module["seats"].toList())
        players[seat.toMap().value("id").toString()] =
            Seating::playerName(static_cast<int>(players.size()), openHands);
    wanted["op"] = "new";
    wanted["module"] = module["location"].toString();
    wanted["players"] = players;
    wanted["file"] = file;
    request(wanted);
}

void Lobby::open(const QUrl& file) {
    if (const QString path = file.toLocalFile();
        isVassalSave(path) || isVassalModule(path) || isTurnFile(path)) {
        present(path);
    } else if (endsIn(path, {"sandmod"})) {
        namedModule_ = path;
        emit moduleNamed();
        emit choiceNeeded();
    } else {
        request({{"op", "open"}, {"file", path}});
    }
}

void Lobby::request(const QJsonObject& newOrOpen, const QJsonObject& more) {
    if (std::exchange(opening_, true))
        return;
    const QString file = newOrOpen[newOrOpen.contains("into") ? "into" : "file"].toString();
    connection_->send(newOrOpen, [this, file, more](QJsonObject reply) {
        for (const QString& key : more.keys())
            reply[key] = more[key];
        if (const QStringList doubts = reply["doubts"].toVariant().toStringList(); !doubts.isEmpty())
            reply["news"] = tr("Look into this turn before you play on. %1").arg(doubts.join(' '));
        if (reply["ok"].toBool())
            emit gameOpened(reply["file"].toString(file), reply);
        else if (reply["needs_boards"].toBool())
            emit choiceNeeded();
        else
            emit failed(reply["error"].toString(),
                        reply["damaged"].toBool() && file.endsWith(gameSuffix) && QFileInfo::exists(file)
                            ? file
                            : QString());
        opening_ = false;
    });
}

QString Lobby::unusedFileName(const QString& name) {
    if (!QDir().mkpath(gamesFolder_)) {
        emit failed(tr("The folder for saved games, %1, cannot be created.").arg(gamesFolder_));
        return {};
    }
    const QString stem = QDir(gamesFolder_).filePath(name + QDate::currentDate().toString("-yyyy-MM-dd"));
    QString file = stem + gameSuffix;
    for (int copy = 2; QFileInfo::exists(file); ++copy)
        file = stem + '-' + QString::number(copy) + gameSuffix;
    return file;
}

} // namespace sandtable::ui
