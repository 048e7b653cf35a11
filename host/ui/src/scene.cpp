#include "scene.hpp"

#include <ranges>

namespace sandtable::ui {
namespace {

bool isSelectable(const Laid& laid, int modifiers) {
    static const QHash<QString, Qt::KeyboardModifier> keys{
        {"shift", Qt::ShiftModifier}, {"ctrl", Qt::ControlModifier}, {"alt", Qt::AltModifier}};
    return !laid.own || laid.own->selectedWith.isEmpty() ||
           Qt::KeyboardModifiers(modifiers).testAnyFlag(keys.value(laid.own->selectedWith, Qt::NoModifier));
}

QString buttonAt(const Laid& laid, QPointF point) {
    QString kind;
    for (const OwnLook::Button& button : laid.own ? laid.own->buttons : QList<OwnLook::Button>())
        if (contains(button.area, point - laid.centre) && kind != "key")
            kind = button.opensMenu ? "menu" : "key";
    return kind;
}

} // namespace

Scene::Scene(QObject* parent) : QObject(parent) {
    connect(this, &Scene::changed, this, [this] {
        if (game_ != nullptr)
            for (const auto signal : {&GameClient::viewChanged, &GameClient::moduleChanged})
                connect(game_, signal, this, &Scene::refresh, Qt::UniqueConnection);
        refresh();
    });
}

void Scene::refresh() {
    if (game_ == nullptr)
        return;
    const QJsonObject board = game_->artwork().item("boards", board_);
    if (!std::exchange(active_, board.contains("to_scale")) && !active_)
        return;
    const QStringList present = game_->status().seatsAtScreen;
    screened_ = active_ && board.contains("seen_by") &&
                std::ranges::none_of(board["seen_by"].toVariant().toStringList(),
                                     [&](const QString& seat) { return present.contains(seat); });
    inRows_ = board["to_scale"]["in_rows"].toBool();
    pieces_ = active_ && !screened_ && !hiddenLevels_.contains(-1) ? layOutToScale(game_->table(), board_)
                                                                   : QList<Laid>();
    pieces_.removeIf(
        [this](const Laid& laid) { return laid.own && hiddenLevels_.contains(laid.own->level); });
    if (active_)
        game_->studio()->setCrowd(board_, standingsOf(pieces_));
    ++edition_;
    emit laidOut();
}

QVariantMap Scene::describe(const Laid& laid) const {
    QStringList keys;
    for (const Laid& other : pieces_)
        if (&other == &laid || (other.stack == laid.stack && !inRows_ && laid.pile == 0))
            keys += other.piece.key;
    return {{"piece", laid.piece.row},
            {"centre", laid.centre},
            {"box", laid.box()},
            {"keys", keys},
            {"dragged", laid.own && laid.pile == 0 ? laid.own->dragged : QString()},
            {"deck", laid.pile > 0 ? laid.piece.at : QString()}};
}

QVariant Scene::hit(double x, double y, int modifiers) const {
    const QPointF point(x, y);
    qsizetype deck = -1;
    for (const Laid& laid : std::views::reverse(pieces_)) {
        if (laid.stack == deck)
            continue;
        deck = laid.pile > 0 ? laid.stack : deck;
        const QString button = laid.pile == 0 ? buttonAt(laid, point) : QString();
        const bool selectable =
            (laid.pile > 0 || isSelectable(laid, modifiers)) && contains(laid.shape, point - laid.centre);
        if (!selectable && button.isEmpty())
            continue;
        QVariantMap found = describe(laid);
        found.insert({{"button", button}, {"selectable", selectable}});
        return found;
    }
    if (const Artwork::Place place = game_->artwork().place(game_->artwork().placeAt(board_, point));
        place.isStore() && !screened_)
        return QVariantMap{
            {"deck", place.id}, {"dragged", "never"}, {"selectable", true}, {"keys", QStringList()}};
    return QVariant::fromValue(nullptr);
}

QStringList Scene::piecesWithin(const QRectF& area) const {
    QStringList keys;
    for (const Laid& laid : pieces_)
        if (area.normalized().contains(laid.centre) && !laid.piece.row["inStore"].toBool() &&
            (!laid.own ||
             (laid.own->banded && laid.own->selectedWith.isEmpty() && laid.own->dragged != "never")))
            keys += laid.piece.key;
    return keys;
}

QVariantList Scene::boxesOf(const QStringList& keys) const {
    QVariantList boxes;
    for (const Laid& laid : pieces_)
        if (keys.contains(laid.piece.key))
            boxes += laid.box();
    return boxes;
}

QRectF Scene::boxAt(const QString& place) const {
    QRectF box;
    for (const Laid& laid : pieces_)
        if (laid.piece.at == place)
            box |= laid.box();
    return box;
}

} // namespace sandtable::ui
