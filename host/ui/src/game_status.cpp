#include "game_status.hpp"

#include "seating.hpp"
#include "table_rows.hpp"

namespace sandtable::ui {
namespace {

bool anyIs(const QJsonArray& list, const char* flag) {
    return std::ranges::any_of(list.toVariantList(),
                               [&](const QVariant& item) { return item.toMap().value(flag).toBool(); });
}

bool showsOwner(const QVariantMap& layer) {
    return std::ranges::any_of(
        layer, [](const QVariant& attribute) { return attribute.toString().contains("{owner"); });
}

QJsonArray sidesOf(const Artwork& artwork) {
    QJsonArray sides;
    for (const auto seat : artwork.list("seats"))
        if (!artwork.shown.contains("side") ||
            !artwork.shownAs("side", seat.toObject().value("facts").toObject().toVariantMap()).isEmpty())
            sides += seat;
    return sides;
}

QVariantList markersOf(const Artwork& artwork) {
    QVariantList markers;
    for (const auto value : artwork.list("types")) {
        const QString id = value.toObject().value("id").toString();
        const Artwork::Type type = artwork.type(id);
        if (!value.toObject().value("addable").toBool() || type.layers.isEmpty())
            continue;
        if (type.facts.contains("owner") || std::ranges::none_of(type.layers, showsOwner)) {
            markers += QVariantMap{{"label", type.name},
                                   {"type", id},
                                   {"section", value.toObject().value("section").toString()}};
            continue;
        }
        for (const auto seat : sidesOf(artwork))
            markers += QVariantMap{
                {"kind", type.name},
                {"label", QString("%1 (%2)").arg(type.name, seat.toObject().value("name").toString())},
                {"type", id},
                {"owner", seat.toObject().value("id").toString()}};
    }
    return markers;
}

} // namespace

ModuleOutline outlineOf(const Artwork& artwork) {
    QVariantList hands;
    QVariantList decks;
    for (const Artwork::Place& place : artwork.places)
        if (const QVariant kind = place.facts["kind"]; kind == "hand" || kind == "deck" || kind == "cup")
            (kind == "hand" ? hands : decks) += QVariantMap{{"id", place.id}, {"name", place.name}};
    return {.name = artwork.description["name"].toString(),
            .seats = artwork.list("seats").toVariantList(),
            .boards = artwork.boardsInPlay().toVariantList(),
            .charts = artwork.list("charts").toVariantList(),
            .markers = markersOf(artwork),
            .hands = hands,
            .rules = artwork.list("rules").toVariantList(),
            .decks = decks,
            .dice = artwork.list("dice").toVariantList(),
            .hasSecrets = !hands.isEmpty() || anyIs(artwork.list("types"), "has_back") ||
                          artwork.description["has_orders"].toBool(),
            .hasHands = !hands.isEmpty(),
            .hasArmies = artwork.shown.contains("tally") || artwork.shown.contains("rank"),
            .hasMenus = artwork.description["has_menus"].toBool(),
            .hasOrders = artwork.description["has_orders"].toBool(),
            .partial = artwork.description["partial"].toBool(),
            .scansComplaint = artwork.scans.complaint()};
}

GameStatus statusOf(const ShownTable& table, const Seating& seating, const QString& undoingSeat) {
    const Artwork& artwork = table.artwork();
    const QJsonObject& view = table.view();
    const QJsonValue onTurn = artwork.description["has_menus"].toBool() ? QJsonValue() : view["acting"];
    // Where all act at once, the one to name is whoever is at the screen.
    const QStringList present = seating.seatsAtScreen();
    const QString alone = present.size() == 1 && !view["result"].isObject() ? present.first() : QString();
    const QString acting = artwork.description["has_orders"].toBool() ? alone : onTurn[0].toString();
    QVariantList claimed = view["actions"].toArray().toVariantList();
    claimed.removeIf([](const QVariant& action) { return !action.toMap().contains("gesture"); });
    const QString player =
        seating.computers().contains(acting) ? QObject::tr("The computer") : seating.playerIn(acting);
    const QString choice = table.placeOfChoice();
    const QJsonValue awaited = view["motion"].isObject() ? view["motion"]["awaits"] : onTurn;
    QVariantMap notes = view["private_notes"].toObject().toVariantMap();
    notes[""] = view["notes"].toString();
    return {.scenario = artwork.item("scenarios", view["scenario"].toString()).value("name").toString(),
            .prompt = view["prompt"].toString(),
            .notice = view["notice"].toString(),
            .lacksRules = view["lacks_rules"].toBool(),
            .findings = view["findings"].toArray().toVariantList(),
            .accepted = view["accepted"].toArray().toVariantList(),
            .actions = listedActions(table),
            .buttons = table.buttons(),
            .gestures = table.gestures(),
            .actingSeat = acting,
            .actingName = artwork.seatName(acting),
            .actingPlayer = seating.onePlayer() || player == artwork.seatName(acting) ? QString() : player,
            .actingColour = acting.isEmpty() ? QString() : artwork.seatColour(acting),
            .placeInFocus = view["focus"]["places"][0].toString(choice),
            .placeOfChoice = choice,
            .mode = view["mode"].toString(),
            .procedures = view["procedures"].toVariant().toStringList(),
            .question = view["question"].toObject().toVariantMap(),
            .proposal = view["proposal"].toObject().toVariantMap(),
            .pointer = view["pointer"].toObject().toVariantMap(),
            .notes = notes,
            .branches = view["branches"].toArray().toVariantList(),
            .realDice = view["real_dice"].toVariant().toStringList(),
            .seatsAtScreen = present,
            .ownSeats = seating.ownSeats(),
            .inPlay = view["in_play"].toVariant().toStringList(),
            .orders = view["orders"].toObject().toVariantMap(),
            .claimed = claimed,
            .entry = view["entry"].toInt(),
            .pastEntry = view["at"].toInt(),
            .hasRules = view["has_rules"].toBool(),
            .finished = view["result"].isObject(),
            .openHands = seating.onePlayer(),
            .shared = seating.isShared(),
            .covered = seating.isShared() && present.isEmpty(),
            .undoName = artwork.seatName(undoingSeat),
            .apart = seating.isApart(),
            .byPost = view["by_post"].toBool(),
            .turnIsAway = view["turn_is_away"].toBool(),
            .trusting = view["trusting"].toBool(),
            .referee = view["referee"].toString(),
            .motion = view["motion"].toObject().toVariantMap(),
            .invited = view["invited"].toVariant().toStringList(),
            .awaited = awaited.toVariant().toStringList(),
            .hasComputer = view["has_computer"].toBool() && !seating.isApart(),
            .computers = seating.computers().toVariantMap()};
}

} // namespace sandtable::ui
