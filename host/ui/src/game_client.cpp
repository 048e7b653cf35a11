#include "game_client.hpp"

#include <QJSEngine>

namespace sandtable::ui {

GameClient::GameClient(Connection& connection)
    : connection_(&connection), artwork_(std::make_shared<const Artwork>()) {
    connect(&timeline_, &Timeline::opened, this, &GameClient::refreshTimeline);
}

QString GameClient::playerName(int seat, bool openHands) {
    return openHands ? tr("The solo player") : tr("Player %1").arg(seat + 1);
}

void GameClient::begin(const QString& file, const QJsonObject& reply) {
    ++gamesBegun_;
    viewsAwaited_ = 0;
    send({{"op", "module"}}, [this, file, reply](const QJsonObject& described) {
        log_.assign({});
        timeline_.clear();
        file_ = file;
        players_ = reply["players"].toObject();
        playerAtScreen_.clear();
        logEntry_ = edition_ = pastEntry_ = 0;
        view_ = {};
        adopt(described["module"].toObject());
        lastSeat_ = allSeats().value(0);
        emit began();
        refresh();
    });
}

void GameClient::adopt(const QJsonObject& module) {
    rows_.reset();
    for (RowModel* model : {&places_, &hands_, &piles_, &tracks_})
        model->assign({});
    artwork_ = std::make_shared<const Artwork>(module);
    module_ = outlineOf(*artwork_);
    picturesAskedFor_.clear();
    setBoardId(artwork_->list("boards").at(0)["id"].toString());
    emit moduleChanged();
    fetchPictures(artwork_->picturePaths());
}

void GameClient::setBoardId(const QString& id) {
    boardId_ = id;
    if (rows_)
        places_.assign(rows_->board(boardId_));
    emit boardChanged();
}

QSizeF GameClient::boardSize() const {
    const QJsonObject board = artwork_->item("boards", boardId_);
    return {board["width"].toDouble(1), board["height"].toDouble(1)};
}

void GameClient::act(const QVariantMap& action, const QVariantList& arguments) {
    // A second click, before the first is answered, would be aimed at a position that has gone.
    if (busy())
        return;
    lastSeat_ = action["seat"].toString();
    QJsonObject request{{"op", "act"},
                        {"seat", lastSeat_},
                        {"verb", action["verb"].toString()},
                        {"target", action["target"].toString()}};
    if (!arguments.isEmpty())
        request["arguments"] = QJsonArray::fromVariantList(arguments);
    submit(request);
}

void GameClient::change(const QVariantMap& request, const QString& from, const QJSValue& then) {
    QJsonObject json = QJsonObject::fromVariantMap(request);
    const QString op = json["op"].toString();
    if (pastEntry_ != 0 && op != "comment" && op != "rewind" && op != "branch") {
        emit refused(
            tr("This is an earlier position. Go back to the present, or rewind to here, to change it."));
        return;
    }
    if (op != "comment")
        pastEntry_ = 0;
    if (!json.contains("seat"))
        json["seat"] = authorFor(from);
    lastSeat_ = json["seat"].toString();
    submit(json, then);
}

QString GameClient::authorFor(const QString& from) const {
    // It must be a seat that can see the piece.
    const QStringList present = seatsAtScreen();
    QString holder = artwork_->place(from).facts.value("owner").toString();
    const QString acting = actingSeats().value(0, lastSeat_);
    if (present.contains(holder))
        return holder;
    return present.isEmpty() || present.contains(acting) ? acting : present.first();
}

void GameClient::ask(const QVariantMap& request, const QJSValue& then) {
    QJsonObject json = QJsonObject::fromVariantMap(request);
    json["seats"] = QJsonArray::fromStringList(seatsAtScreen());
    json["shared_screen"] = true;
    send(json, [this, then](const QJsonObject& reply) { callBack(then, reply); });
}

void GameClient::callBack(const QJSValue& function, const QJsonObject& reply) const {
    if (QJSEngine* engine = qjsEngine(this); engine != nullptr && function.isCallable())
        if (const QJSValue outcome = function.call({engine->toScriptValue(reply)}); outcome.isError())
            qWarning() << outcome.property("fileName").toString() << outcome.toString();
}

void GameClient::lookBack(int entry) {
    pastEntry_ = entry;
    // While a slider is dragged, only the latest entry is worth asking for.
    if (viewsAwaited_ == 0)
        refresh();
}

void GameClient::undo() {
    if (!busy() && pastEntry_ == 0)
        submit({{"op", "undo"}, {"seat", undoingSeat().isEmpty() ? lastSeat_ : undoingSeat()}});
}

void GameClient::sit(const QString& seat) {
    playerAtScreen_ = players_.value(seat).toString();
    refresh();
}

void GameClient::setOpenHands(bool open) {
    const QStringList seats = allSeats();
    for (int seat = 0; seat < seats.size(); ++seat)
        send({{"op", "seat"}, {"seat", seats[seat]}, {"player", playerName(seat, open)}},
             [](const QJsonObject&) {});
    playerAtScreen_.clear();
    refresh();
}

void GameClient::send(const QJsonObject& request, const Connection::Handler& onSuccess) {
    if (unanswered_++ == 0)
        emit busyChanged();
    connection_->send(request, [this, onSuccess, game = gamesBegun_](const QJsonObject& reply) {
        if (game == gamesBegun_ && reply["ok"].toBool())
            onSuccess(reply);
        else if (game == gamesBegun_)
            emit refused(reply.contains("rule")
                             ? tr("Rule %1: %2").arg(reply["rule"].toString(), reply["error"].toString())
                             : reply["error"].toString());
        if (--unanswered_ == 0)
            emit busyChanged();
    });
}

void GameClient::submit(const QJsonObject& request, const QJSValue& then) {
    send(request, [this, then](const QJsonObject& reply) {
        refresh();
        callBack(then, reply);
    });
}

void GameClient::refresh() {
    const QStringList seats = seatsAtScreen();
    QJsonObject request{
        {"op", "view"}, {"seats", QJsonArray::fromStringList(seats)}, {"shared_screen", true}};
    if (pastEntry_ != 0)
        request["at"] = pastEntry_;
    ++viewsAwaited_;
    send(request, [this, seats](const QJsonObject& view) {
        --viewsAwaited_;
        receive(view, seats);
    });
}

void GameClient::receive(const QJsonObject& view, const QStringList& seats) {
    if (view["at"].toInt() != pastEntry_)
        return viewsAwaited_ == 0 ? refresh() : void();
    if (pastEntry_ != 0)
        return show(view);
    if (const int drawn = std::exchange(edition_, view["edition"].toInt()); drawn != 0 && drawn != edition_)
        return send({{"op", "module"}}, [this](const QJsonObject& described) {
            adopt(described["module"].toObject());
            refresh();
        });

    noteSeating(view["players"].toObject());
    const QStringList acting = view["acting"].toVariant().toStringList();
    // When the decision passes to someone else, the hand is covered before they are asked to look.
    if (!acting.isEmpty() && std::ranges::none_of(acting, [&](const QString& seat) {
            return players_.value(seat) == playerAtScreen_;
        }))
        playerAtScreen_.clear();
    if (seatsAtScreen() == seats)
        show(view);
    else
        refresh();
}

/// As a spectator reads it, so that it need not be fetched again when the screen changes hands.
void GameClient::refreshTimeline() {
    if (timeline_.isOpen())
        send({{"op", "history"}, {"since", timeline_.latest()}},
             [this](const QJsonObject& reply) { timeline_.append(reply["rows"].toArray()); });
}

void GameClient::noteSeating(const QJsonObject& players) {
    const QVariantList before = players_.toVariantMap().values();
    const QVariantList after = players.toVariantMap().values();
    players_ = players;
    if (before == after || !std::ranges::is_permutation(before, after))
        return;
    QStringList news{tr("The players have changed seats.")};
    for (const QString& seat : allSeats())
        news += tr("%1: %2.").arg(artwork_->item("seats", seat).value("name").toString(),
                                  players[seat].toString());
    emit announced(news.join(' '));
}

void GameClient::show(const QJsonObject& view) {
    view_ = view;
    const TableRows& rows = rows_.emplace(artwork_, view_);
    QStringList handsOut = seatsAtScreen();
    if (handsOut.isEmpty() || (onePlayer() && !actingSeats().isEmpty()))
        handsOut = actingSeats().mid(0, 1);
    places_.assign(rows.board(boardId_));
    hands_.assign(rows.hands(handsOut));
    piles_.assign(rows.piles(handsOut));
    tracks_.assign(rows.tracks());
    status_ = statusOf(rows);
    emit viewChanged();
    fetchPictures(rows.picturePaths());
    timeline_.pointAt(pastEntry_);
    refreshLog();
    refreshTimeline();
}

GameStatus GameClient::statusOf(const TableRows& rows) const {
    const QJsonObject acting = artwork_->item("seats", actingSeats().value(0));
    const QString player = players_[acting["id"].toString()].toString();
    return {.scenario = artwork_->item("scenarios", view_["scenario"].toString()).value("name").toString(),
            .prompt = view_["prompt"].toString(),
            .notice = view_["notice"].toString(),
            .findings = view_["findings"].toArray().toVariantList(),
            .accepted = view_["accepted"].toArray().toVariantList(),
            .actions = rows.listedActions(),
            .buttons = rows.buttons(),
            .actingSeat = acting["id"].toString(),
            .actingName = acting["name"].toString(),
            .actingPlayer = onePlayer() || player == acting["name"].toString() ? QString() : player,
            .actingColour = acting["colour"].toString(),
            .placeInFocus = rows.placeInFocus(),
            .placeToSpread = rows.placeToSpread(),
            .mode = view_["mode"].toString(),
            .procedures = view_["procedures"].toVariant().toStringList(),
            .question = view_["question"].toObject().toVariantMap(),
            .proposal = view_["proposal"].toObject().toVariantMap(),
            .branches = view_["branches"].toArray().toVariantList(),
            .realDice = view_["real_dice"].toVariant().toStringList(),
            .pastEntry = pastEntry_,
            .hasRules = view_["has_rules"].toBool(),
            .finished = view_["result"].isObject(),
            .openHands = onePlayer(),
            .covered = seatsAtScreen().isEmpty(),
            .undoName = artwork_->item("seats", undoingSeat()).value("name").toString()};
}

void GameClient::refreshLog() {
    if (const QStringList seats = seatsAtScreen(); std::exchange(logSeats_, seats) != seats)
        logEntry_ = 0;
    send({{"op", "log"}, {"seats", QJsonArray::fromStringList(logSeats_)}, {"since", logEntry_}},
         [this](const QJsonObject& reply) {
             const auto firstStale = std::ranges::partition_point(
                 log_.rows(), [keep = reply["keep"].toInt()](const QVariantMap& line) {
                     return line["entry"].toInt() <= keep;
                 });
             Rows lines;
             for (const auto line : reply["lines"].toArray())
                 lines += line.toObject().toVariantMap();
             log_.replaceFrom(static_cast<int>(firstStale - log_.rows().begin()), lines);
             logEntry_ = reply["entry"].toInt();
         });
}

void GameClient::fetchPictures(const QStringList& paths) {
    for (const QString& path : paths) {
        if (picturesAskedFor_.contains(path))
            continue;
        picturesAskedFor_.insert(path);
        send({{"op", "picture"}, {"path", path}}, [this, path](const QJsonObject& reply) {
            auto richer = std::make_shared<Artwork>(*artwork_);
            richer->pictures[path] = QByteArray::fromBase64(reply["data"].toString().toLatin1());
            artwork_ = std::move(richer);
            emit artworkChanged();
        });
    }
}

QStringList GameClient::allSeats() const {
    QStringList seats;
    for (const auto seat : artwork_->list("seats"))
        seats += seat.toObject().value("id").toString();
    return seats;
}

QStringList GameClient::seatsAtScreen() const {
    QStringList seats = allSeats();
    if (!onePlayer())
        seats.removeIf([this](const QString& seat) { return players_[seat] != playerAtScreen_; });
    return seats;
}

/// The one that acted last if it can undo, since the other can then only be taking back a decline.
QString GameClient::undoingSeat() const {
    const QStringList able = view_["undo"].toVariant().toStringList();
    return able.contains(lastSeat_) ? lastSeat_ : able.value(0);
}

bool GameClient::onePlayer() const {
    return std::ranges::all_of(players_.keys(),
                               [this](const QString& seat) { return players_[seat] == *players_.begin(); });
}

} // namespace sandtable::ui
