#include "game_client.hpp"

#include "search.hpp"
#include "table_rows.hpp"

// Keeping the window up to date. What the players send is in game_commands.cpp.
namespace sandtable::ui {

GameClient::GameClient(Connection& connection) : requests_(connection) {
    table_ = std::make_unique<const ShownTable>(studio_.artwork(), QJsonObject());
    connect(&requests_, &Requests::refused, this, &GameClient::refused);
    connect(&timeline_, &Timeline::opened, this, &GameClient::refreshTimeline);
    connect(&motion_, &Motion::landed, this, &GameClient::land);
    connect(&computer_, &ComputerSeats::played, this, &GameClient::follow);
    connect(&suggestion_, &Suggestion::stepWanted, this, [this](const QVariantMap& step) { act(step, {}); });
    connect(&journey_, &Journey::stepWanted, this, [this](QJsonObject step, bool follows) {
        step["op"] = "act";
        submit(step, {}, follows ? stepsInRun_ + 1 : 1);
    });
}

void GameClient::begin(const QString& file, const QJsonObject& reply) {
    suggestion_.dismiss();
    computer_.forgetGame();
    requests_.forgetGame(reply["scratch"].toBool());
    journey_.forget();
    awaited_ = stepsInRun_ = 0;
    requests_.send({{"op", "module"}}, [this, file, reply](const QJsonObject& described) {
        log_.clear();
        timeline_.clear();
        advice_.forgetGame();
        file_ = file;
        isOpen_ = true;
        seating_ = {reply["seats"].toVariant().toStringList(), reply["players"].toObject(),
                    described["module"]["has_orders"].toBool()};
        seating_.noteOwnSeats(reply);
        lastSeat_ = seating_.seatsAtScreen().value(0, seating_.allSeats().value(0));
        edition_ = 0;
        pastEntry_ = reply["replay"].toBool() ? 1 : 0;
        if (pastEntry_ != 0)
            timeline_.setProperty("open", true);
        news_ = reply["news"].toString();
        returning_ = true;
        adopt(described["module"].toObject());
        if (hasWindow_)
            announce();
    });
}

void GameClient::windowIsReady() {
    hasWindow_ = true;
    if (!isOpen_)
        return;
    emit moduleChanged();
    announce();
}

void GameClient::announce() {
    refresh();
    emit began();
    if (!news_.isEmpty())
        emit announced(std::exchange(news_, {}));
}

void GameClient::setScansFolder(const QString& folder) {
    if (std::exchange(scansFolder_, folder) == folder || !isOpen_)
        return;
    adopt(QJsonObject(artwork().description));
    refresh();
}

void GameClient::adopt(const QJsonObject& module) {
    for (RowModel* model : {&sites_, &hands_, &tracks_})
        model->assign({});
    const bool sameGame = module["id"] == artwork().description["id"] && file_.isEmpty();
    stacks_.assign({});
    studio_.adopt(std::make_shared<const Artwork>(module, scansFolder_));
    const auto before =
        std::exchange(table_, std::make_unique<const ShownTable>(studio_.artwork(), QJsonObject()));
    module_ = outlineOf(artwork());
    planner_.reset({});
    // An author stays on the board in hand.
    setBoardId(sameGame && !artwork().item("boards", boardId_).isEmpty()
                   ? boardId_
                   : artwork().boardsInPlay().at(0)["id"].toString());
    emit moduleChanged();
}

void GameClient::setBoardId(const QString& id) {
    boardId_ = id;
    studio_.prepareBoard(id);
    sites_.assign(siteRows(*table_, boardId_));
    showBoard();
    emit boardChanged();
}

void GameClient::showBoard(const QSet<QString>& inFlight) {
    inFlight_ = !inFlight.isEmpty();
    studio_.setClaims(boardId_, claimsOn(*table_));
    stacks_.show(*table_, boardId_, inFlight);
    trails_.assign(trailRows(*table_, boardId_));
}

void GameClient::reloadModule() {
    requests_.send({{"op", "module"}}, [this](const QJsonObject& described) {
        adopt(described["module"].toObject());
        refresh();
    });
}

void GameClient::follow() {
    if (inScratch())
        return emit announced(tr("The game itself has moved on since you made this copy."));
    behind_ = awaited_ > 0;
    if (!behind_ && isOpen_ && hasWindow_)
        refresh();
}

void GameClient::hear(const QJsonObject& event) {
    const bool mended = event["state"] == "open" && presence_.property("line") == "broken";
    presence_.hear(event);
    returning_ = returning_ || mended;
    if (mended || event["event"] == "changed")
        follow();
}

QVariant GameClient::place(const QString& id) const {
    return placeRow(*table_, id);
}

QVariant GameClient::site(const QString& id) const {
    return siteRow(*table_, artwork().place(id));
}

QVariant GameClient::piece(const QString& key) const {
    const ShownPiece* piece = table_->piece(key);
    return piece != nullptr ? QVariant(piece->row) : QVariant::fromValue(nullptr);
}

QVariant GameClient::find(const QString& text) const {
    return search(*table_, planner_, text);
}

void GameClient::lookBack(int entry) {
    pastEntry_ = entry;
    journey_.forget();
    // While a slider is dragged, only the latest entry is worth asking for.
    if (awaited_ == 0)
        refresh();
}

void GameClient::sit(const QString& seat) {
    seating_.sit(seat);
    returning_ = !seat.isEmpty();
    refresh();
}

/// Everything is asked for together, so that it all changes in one frame.
void GameClient::refresh() {
    const QStringList seats = seating_.seatsAtScreen();
    QJsonObject wanted{{"view", QJsonObject{{"op", "view"}}}, {"log", log_.request(seats)}};
    if (pastEntry_ != 0) {
        wanted["view"] = QJsonObject{{"op", "view"}, {"at", pastEntry_}};
    } else {
        wanted["routes"] = QJsonObject{{"op", "routes"}};
        wanted["odds"] = QJsonObject{{"op", "odds"}};
        wanted["overlays"] = advice_.overlayRequest();
    }
    ++awaited_;
    behind_ = false;
    requests_.setSeats(seats);
    requests_.gather(wanted, [this, seats](const QJsonObject& replies) {
        --awaited_;
        if (requests_.report(replies["view"].toObject()))
            receive(replies, seats);
        if (behind_)
            follow();
    });
}

void GameClient::receive(const QJsonObject& replies, const QStringList& seats) {
    const QJsonObject view = replies["view"].toObject();
    if (view["at"].toInt() != pastEntry_)
        return awaited_ == 0 ? refresh() : void();
    if (pastEntry_ == 0) {
        if (const int drawn = std::exchange(edition_, view["edition"].toInt());
            drawn != 0 && drawn != edition_)
            return reloadModule();
        seating_.noteOwnSeats(view);
        if (seating_.update(view["players"].toObject(), view["acting"].toVariant().toStringList())) {
            QStringList news{tr("The players have changed seats.")};
            for (const QString& seat : seating_.allSeats())
                news += tr("%1: %2.").arg(seatName(seat), seating_.playerIn(seat));
            emit announced(news.join(' '));
        }
    }
    if (seating_.seatsAtScreen() != seats)
        return refresh();
    log_.accept(seats, replies["log"].toObject());
    show(replies);
}

void GameClient::show(const QJsonObject& replies) {
    const QJsonObject view = replies["view"].toObject();
    const auto before =
        std::exchange(table_, std::make_unique<const ShownTable>(studio_.artwork(), view, table_.get()));
    const Moves moves =
        motion_.wanted() && !stacks_.crowded() ? movesBetween(*before, *table_, boardId_) : Moves{};
    const QStringList acting = view["acting"].toVariant().toStringList();
    const QStringList present = seating_.seatsAtScreen();

    journey_.notice(view, replies["routes"]["pieces"].toVariant().toStringList(), log_.rowCount());
    planner_.reset(journey_.underWay() ? QJsonObject() : replies["routes"].toObject());
    advice_.adopt(journey_.underWay() ? QJsonObject() : replies["odds"].toObject(),
                  replies["overlays"].toObject());
    const bool showsActing = present.isEmpty() || seating_.onePlayer();
    const QString deciding = view[pastEntry_ == 0 ? "acting" : "acting_then"][0].toString(lastSeat_);
    showBoard(moves.pieces);
    hands_.assign(handRows(*table_, showsActing ? QStringList(deciding) : present));
    sites_.assign(siteRows(*table_, boardId_));
    tracks_.assign(trackRows(*table_));
    status_ = statusOf(*table_, seating_, undoingSeat());
    timeline_.pointAt(pastEntry_);
    computer_.notice(view, pastEntry_ == 0 ? seating_.computers() : QJsonObject(), log_.rowCount());
    suggestion_.notice(view, log_.rowCount());
    emit viewChanged();
    if (!present.isEmpty() && pastEntry_ == 0 && std::exchange(returning_, false))
        emit returned(seating_.onePlayer() ? acting.value(0) : present.first());
    refreshTimeline();
    motion_.launch(moves.flights);
}

void GameClient::land() {
    if (std::exchange(inFlight_, false))
        showBoard();
    if (!journey_.underWay()) {
        motion_.calm();
        suggestion_.carryOn();
    } else if (awaited_ == 0) {
        journey_.carryOn();
    }
}

/// As a spectator reads it, so that it need not be fetched again when the screen changes hands.
void GameClient::refreshTimeline() {
    if (timeline_.isOpen())
        requests_.send({{"op", "history"}, {"since", timeline_.latest()}},
                       [this](const QJsonObject& reply) { timeline_.append(reply["rows"].toArray()); });
}

} // namespace sandtable::ui
