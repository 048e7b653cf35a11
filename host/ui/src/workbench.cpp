#include "workbench.hpp"

#include <QDirIterator>

namespace sandtable::ui {

Workbench::Workbench(Connection& connection, GameClient& game) : connection_(&connection), game_(&game) {
    constexpr int restMs = 150;
    rest_.setSingleShot(true);
    rest_.setInterval(restMs);
    connect(&rest_, &QTimer::timeout, this, &Workbench::reload);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &rest_, qOverload<>(&QTimer::start));
}

void Workbench::begin(const QString& module, const QString& scenario) {
    module_ = module;
    scenario_ = scenario;
    watch(module);
    restart();
    emit changed();
}

void Workbench::end() {
    module_.clear();
    laidOut_ = false;
    rest_.stop();
    watch({});
    report({});
}

void Workbench::restart() {
    send({{"op", "new"}, {"module", module_}, {"scenario", scenario_}}, [this](const QJsonObject& reply) {
        report(reply["error"].toString());
        if (!reply["ok"].toBool())
            return;
        laidOut_ = true;
        watch(reply["location"].toString());
        // The author has every seat.
        for (const auto seat : reply["seats"].toArray())
            send({{"op", "seat"}, {"seat", seat}, {"player", Seating::playerName(0, true)}},
                 [this](const QJsonObject& seated) { freshEntry_ = seated["entry"].toInt(); });
        game_->begin({}, reply);
    });
}

void Workbench::revise(const QVariantMap& fields) {
    QJsonObject request = QJsonObject::fromVariantMap(fields);
    request["op"] = "author";
    request["board"] = game_->boardId();
    send(request, [this, keepsSetup = request["do"] == "setup"](const QJsonObject& reply) {
        if (!reply["ok"].toBool())
            return emit refused(reply["error"].toString());
        constexpr int shownMs = 4000;
        written_ = QFileInfo(reply["file"].toString()).fileName();
        QTimer::singleShot(shownMs, this, [this] {
            written_.clear();
            emit changed();
        });
        laidOut_ = laidOut_ && !keepsSetup;
        rest_.start();
    });
}

/// Pieces that the author has moved stay where they are, if the new module has room for them.
void Workbench::reload() {
    watch(folder_);
    if (!laidOut_ || game_->status().entry <= freshEntry_)
        return restart();
    send({{"op", "differences"}}, [this](const QJsonObject& reply) {
        report(reply["obstacle"].toString());
        if (!problem_.isEmpty())
            return;
        if (reply["differences"].toArray().isEmpty())
            return game_->reloadModule();
        send({{"op", "update"}, {"seat", game_->authorFor({})}}, [this](const QJsonObject& updated) {
            updated["ok"].toBool() ? game_->reloadModule() : restart();
        });
    });
}

void Workbench::send(const QJsonObject& request, const Connection::Handler& onReply) {
    ++unanswered_;
    connection_->send(request, [this, onReply](const QJsonObject& reply) {
        --unanswered_;
        if (!module_.isEmpty())
            onReply(reply);
    });
}

/// Every time, because a file that an editor has replaced is no longer watched.
void Workbench::watch(const QString& location) {
    constexpr qsizetype mostPaths = 2000;
    const QFileInfo given(location);
    folder_ = given.fileName() == "module.xml" ? given.absolutePath() : location;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (!QFileInfo::exists(folder_))
        return;
    QStringList paths{folder_};
    for (QDirIterator all(folder_, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         all.hasNext();)
        if (const QString path = all.next(); paths.size() < mostPaths || path.endsWith(".xml"))
            paths += path;
    watcher_.addPaths(paths);
}

void Workbench::report(const QString& problem) {
    problem_ = problem;
    emit changed();
}

} // namespace sandtable::ui
