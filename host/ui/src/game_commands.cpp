#include "game_client.hpp"

#include <QJSEngine>

// What the players send through a GameClient.
namespace sandtable::ui {

void GameClient::act(const QVariantMap& action, const QVariantList& arguments) {
    // A second click, before the first is answered, would be aimed at a position that has gone.
    if (awaited_ > 0 || journey_.underWay())
        return;
    if (action["seat"] == journey_.seat())
        journey_.forget();
    QJsonObject request{{"op", "act"},
                        {"seat", action["seat"].toString()},
                        {"verb", action["verb"].toString()},
                        {"target", action["target"].toString()}};
    if (status_.apart)
        request["seen"] = status_.entry;
    if (!arguments.isEmpty())
        request["arguments"] = QJsonArray::fromVariantList(arguments);
    submit(request);
}

void GameClient::go(const QString& place) {
    if (awaited_ == 0 && planner_.reaches(place))
        journey_.begin(planner_.routeTo(place));
}

void GameClient::change(const QVariantMap& request, const QString& from, const QJSValue& then) {
    QJsonObject json = QJsonObject::fromVariantMap(request);
    const QString op = json["op"].toString();
    if (pastEntry_ != 0 && op != "comment" && op != "say" && op != "consent" && op != "rewind" &&
        op != "branch") {
        emit refused(
            tr("This is an earlier position. Go back to the present, or rewind to here, to change it."));
        return;
    }
    if (op != "answer" && op != "say")
        journey_.forget();
    if (!json.contains("seat"))
        json["seat"] = ownerAtScreen(json).value_or(authorFor(from));
    submit(json, then);
}

/// At a table with no rules nobody is on turn, so a piece is taken to be moved by its owner.
std::optional<QString> GameClient::ownerAtScreen(const QJsonObject& request) const {
    const QJsonValue edit = request.contains("edits") ? request["edits"][0] : request;
    const ShownPiece* piece = table_->piece(edit["piece"].toString(edit["pieces"][0].toString()));
    QString owner = piece != nullptr ? piece->owner : edit["owner"].toString();
    const QStringList present = seating_.seatsAtScreen();
    if (status_.hasRules || owner.isEmpty() || (!present.isEmpty() && !present.contains(owner)) ||
        (piece != nullptr && artwork().place(piece->at).facts["kind"] == "hand"))
        return std::nullopt;
    return owner;
}

void GameClient::actAs(const QString& seat) {
    lastSeat_ = seat;
    refresh();
}

QString GameClient::authorFor(const QString& from) const {
    // It must be a seat that can see the piece.
    const QStringList present =
        status_.covered && status_.apart ? seating_.ownSeats() : seating_.seatsAtScreen();
    QString holder = artwork().place(from).facts.value("owner").toString();
    const QString acting = status_.actingSeat.isEmpty() ? lastSeat_ : status_.actingSeat;
    if (present.contains(holder))
        return holder;
    return present.isEmpty() || present.contains(acting) ? acting : present.first();
}

void GameClient::ask(const QVariantMap& request, const QJSValue& then) {
    requests_.ask(QJsonObject::fromVariantMap(request),
                  [this, then](const QJsonObject& reply) { callBack(then, reply); });
}

void GameClient::attempt(const QVariantMap& request, const QJSValue& then) {
    requests_.gather({{"reply", QJsonObject::fromVariantMap(request)}},
                     [this, then](const QJsonObject& replies) {
                         if (replies["reply"]["ok"].toBool())
                             refresh();
                         callBack(then, replies["reply"].toObject());
                     });
}

void GameClient::attemptQuietly(const QVariantMap& request, const QJSValue& then) {
    requests_.gather(
        {{"reply", QJsonObject::fromVariantMap(request)}},
        [this, then](const QJsonObject& replies) { callBack(then, replies["reply"].toObject()); });
}

void GameClient::askWhyOutOfReach(const QString& place, const QJSValue& then) {
    attemptQuietly(planner_.requestByWayOf(place).toVariantMap(), then);
}

void GameClient::undo() {
    if (awaited_ > 0 || pastEntry_ != 0)
        return;
    journey_.forget();
    takeBack(undoingSeat().isEmpty() ? lastSeat_ : undoingSeat(), std::max(1, std::exchange(stepsInRun_, 0)));
}

void GameClient::takeBack(const QString& seat, int actions) {
    const QJsonObject request{{"op", "undo"}, {"seat", seat}};
    submit(request);
    // These are refused, harmlessly, from the first step that rolled a die.
    for (int more = 1; more < actions; ++more)
        requests_.gather({{"undo", request}}, [](const QJsonObject&) {});
}

void GameClient::setOpenHands(bool open) {
    const QStringList seats = seating_.allSeats();
    for (int seat = 0; seat < seats.size(); ++seat)
        requests_.send({{"op", "seat"}, {"seat", seats[seat]}, {"player", Seating::playerName(seat, open)}},
                       [](const QJsonObject&) {});
    sit({});
}

void GameClient::plan(bool wanted) {
    requests_.ask({{"op", "scratch"}, {"end", !wanted}}, [this, wanted](QJsonObject reply) {
        reply["scratch"] = wanted;
        begin(QString(file_), reply);
    });
}

void GameClient::submit(const QJsonObject& request, const QJSValue& then, int stepsInRun) {
    if (!seating_.computers().contains(request["seat"].toString()))
        lastSeat_ = request["seat"].toString();
    suggestion_.noteRequest(request);
    stepsInRun_ = 0;
    ++awaited_;
    requests_.send(request,
                   [this, then, stepsInRun, op = request["op"].toString()](const QJsonObject& reply) {
                       stepsInRun_ = stepsInRun;
                       if (op == "rewind" || op == "branch")
                           pastEntry_ = 0;
                       refresh();
                       callBack(then, reply);
                   });
    requests_.gather({}, [this](const QJsonObject&) {
        // Only a refusal leaves no view to wait for.
        if (--awaited_ == 0 && journey_.underWay()) {
            journey_.forget();
            refresh();
        } else if (behind_) {
            follow();
        }
    });
}

void GameClient::callBack(const QJSValue& function, const QJsonObject& reply) const {
    if (QJSEngine* engine = qjsEngine(this); engine != nullptr && function.isCallable())
        if (const QJSValue outcome = function.call({engine->toScriptValue(reply)}); outcome.isError())
            qWarning() << outcome.property("fileName").toString() << outcome.toString();
}

/// The one that acted last if it can undo, since the other can then only be taking back a decline.
QString GameClient::undoingSeat() const {
    QStringList able = table_->view()["undo"].toVariant().toStringList();
    able.removeIf([this](const QString& seat) { return !seating_.ownSeats().contains(seat); });
    return able.contains(lastSeat_) ? lastSeat_ : able.value(0);
}

} // namespace sandtable::ui
