#include "stacks.hpp"

namespace sandtable::ui {

std::optional<int> Stack::tally() const {
    std::optional<int> sum;
    for (const ShownPiece* piece : pieces)
        if (inPlay && piece->tally)
            sum = sum.value_or(0) + *piece->tally;
    return sum;
}

int Stack::level() const {
    if (any(&ShownPiece::focused) || any(&ShownPiece::actionable))
        return top().rank ? 4 : 3;
    if (marker)
        return 0;
    return top().rank ? 2 : 1;
}

Look Stack::look() const {
    constexpr qsizetype mostShown = 4;
    Look look;
    for (const ShownPiece* piece : pieces.last(std::min(mostShown, pieces.size())))
        look.pieces += piece->values;
    if (pieces.size() > 1) {
        look.badgeIsTally = tally().has_value();
        look.badge = QString::number(tally().value_or(static_cast<int>(pieces.size())));
        // Those that the decision is about are counted apart, as "6/11".
        Stack part{pieces};
        part.pieces.removeIf([](const ShownPiece* piece) { return !piece->focused; });
        if (look.badgeIsTally && part.tally() && part.tally() != tally())
            look.badge.prepend(QString::number(part.tally().value_or(0)) + '/');
    }
    return look;
}

QString Stack::tallyInWords(const Artwork& artwork) const {
    const std::optional<int> sum = tally();
    return sum ? QString("%1 %2").arg(artwork.shown["tally"].first().name).arg(*sum) : QString();
}

QStringList Stack::keys() const {
    QStringList keys;
    for (const ShownPiece* piece : pieces)
        keys += piece->key;
    return keys;
}

bool Stack::any(bool ShownPiece::* flag) const {
    return std::ranges::any_of(pieces, flag);
}

QList<Stack> stacksOf(const ShownPieces& pieces, const Artwork& artwork, bool inPlay) {
    constexpr double sideBySide = 0.6;
    // Markers close up on an empty place, to be seen to belong to it, and stand back from a crowded one.
    constexpr std::array markerReach{0.4, 1.0, 1.4};
    using Spot = std::tuple<bool, double, double, QString>;
    std::map<Spot, ShownPieces> bySpot;
    for (const ShownPiece* piece : pieces) {
        const QPointF offset = artwork.type(piece->values["type"].toString()).stackOffset;
        bySpot[{offset.isNull(), offset.x(), offset.y(), offset.isNull() ? piece->owner : ""}] += piece;
    }

    const auto central =
        std::ranges::count_if(bySpot, [](const auto& stack) { return std::get<0>(stack.first); });
    double slot = (1 - static_cast<double>(central)) / 2;
    const double reach = markerReach.at(std::min(static_cast<std::size_t>(central), markerReach.size() - 1));
    QList<Stack> stacks;
    for (auto& [spot, members] : bySpot) {
        const auto& [inCentre, x, y, owner] = spot;
        if (inPlay)
            std::ranges::sort(members, {}, [](const ShownPiece* piece) {
                return std::tuple(piece->focused, piece->rank && piece->firstInFocus, piece->rank,
                                  piece->tally, piece->height);
            });
        const double shift = inCentre ? slot++ * sideBySide * members.last()->row["width"].toDouble() : 0;
        stacks += {members, {(x * reach) + shift, (y * reach) - shift}, inPlay, !inCentre};
    }
    return stacks;
}

QVariantList rowsOf(const ShownPieces& pieces) {
    QVariantList rows;
    for (const ShownPiece* piece : pieces)
        rows += piece->row;
    return rows;
}

} // namespace sandtable::ui
