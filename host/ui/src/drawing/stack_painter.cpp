#include "stack_painter.hpp"

#include <QPainter>

namespace sandtable::ui {
namespace {

constexpr QColor badgeColour(0x22, 0x1d, 0x15);
constexpr QColor badgeInk(0xff, 0xf6, 0xdc);

constexpr double stackMargin = 18;
constexpr double widestLabel = 130;

/// Badges and marks are made for a counter of the usual size, and grow with a larger one.
double unitFor(QSizeF piece) {
    constexpr double usualSide = 70;
    constexpr double most = 3.5;
    return std::clamp(std::min(piece.width(), piece.height()) / usualSide, 1.0, most);
}

QFont boldFont(int size) {
    QFont font("Lato");
    font.setPixelSize(size);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawLabel(QPainter& painter, const QString& label, const QRectF& piece) {
    const QFontMetricsF metrics(boldFont(14));
    const QString text = metrics.elidedText(label, Qt::ElideRight, widestLabel - 10);
    QRectF slip(0, 0, metrics.horizontalAdvance(text) + 8, 17);
    slip.moveCenter({0, piece.top() - 7});
    painter.setPen(QPen(badgeColour, 1));
    painter.setBrush(badgeInk);
    painter.drawRoundedRect(slip, 3, 3);
    painter.setFont(boldFont(14));
    painter.drawText(slip, Qt::AlignCenter | Qt::TextDontClip, text);
}

void drawMarks(QPainter& painter, const Look& look, const QRectF& piece) {
    const QVariantMap& top = look.pieces.last();
    if (top.contains(concealedKey) && !top.contains(ownLookKey)) {
        painter.setPen(QPen(badgeInk, 2, Qt::DotLine));
        painter.setBrush(QColor(0, 0, 0, 80));
        painter.drawRect(piece.adjusted(1, 1, -1, -1));
    }
    if (top.contains(movedKey)) {
        const QPointF centre = piece.bottomLeft() + QPointF(1, -1);
        painter.setPen(QPen(badgeColour, 1));
        painter.setBrush(QColor(0xff, 0xb0, 0x00));
        painter.drawEllipse(centre, 9, 9);
        painter.setBrush(badgeColour);
        painter.drawPolygon(QPolygonF({{-3, -4.5}, {5, 0}, {-3, 4.5}}).translated(centre));
    }
    if (top.contains(labelKey))
        drawLabel(painter, top[labelKey].toString(), piece);
}

void drawCrossedSwords(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(QColor(0xe6, 0xc2, 0x6e), 1.6, Qt::SolidLine, Qt::RoundCap));
    for (const double side : {-1.0, 1.0}) {
        painter.drawLine(centre + QPointF(4.5 * side, -5), centre + QPointF(-4.5 * side, 5));
        painter.drawLine(centre + QPointF(-4.4 * side, 1), centre + QPointF(-0.8 * side, 4.4));
    }
}

void drawBadge(QPainter& painter, const Look& look, const QRectF& piece) {
    constexpr int height = 19;
    constexpr double overlap = 3;
    const double emblem = look.badgeIsTally ? 13 : 0;
    const QFont font = boldFont(height - 1);
    QRectF pill(0, 0,
                std::max<double>(height, QFontMetricsF(font).horizontalAdvance(look.badge) + emblem + 10),
                height);
    pill.moveCenter(look.badgeIsTally ? QPointF(0, piece.bottom() - overlap + (height / 2.0))
                                      : piece.topRight());

    painter.setPen(QPen(badgeInk, 1));
    painter.setBrush(badgeColour);
    painter.drawRoundedRect(pill, height / 2.0, height / 2.0);
    painter.setFont(font);
    painter.drawText(pill.adjusted(emblem, -0.5, 0, -0.5), Qt::AlignCenter | Qt::TextDontClip, look.badge);
    if (look.badgeIsTally)
        drawCrossedSwords(painter, {pill.left() + 10, pill.center().y()});
}

} // namespace

void drawStack(const LayerPainter& layers, const Look& look, double scale) {
    const double unit = unitFor(layers.artwork().typeOf(look.top()).size);
    const QPointF rise = QPointF(3, -3) * unit;
    QPainter& painter = layers.painter();
    QRectF box;
    auto depth = static_cast<double>(look.pieces.size());
    for (const QVariantMap& values : look.pieces) {
        box.setSize(layers.artwork().typeOf(values).size);
        box.moveCenter({});
        painter.save();
        painter.translate(--depth * rise);
        painter.rotate(values[rotationKey].toDouble());
        if (!values.contains(ownLookKey)) // whose labels may stand beside it
            painter.setClipRect(box.adjusted(-1.5, -1.5, 1.5, 1.5),
                                painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        layers.drawPiece(values, scale);
        painter.restore();
    }
    painter.save();
    painter.scale(unit, unit);
    box = {box.topLeft() / unit, box.size() / unit};
    drawMarks(painter, look, box);
    if (!look.badge.isEmpty())
        drawBadge(painter, look, box);
    painter.restore();
}

QSizeF extentOfStack(const Artwork& artwork, const Look& look) {
    QSizeF size = artwork.typeOf(look.top()).size;
    const double unit = unitFor(size);
    const QVariantMap top = look.top();
    if (std::ranges::any_of(look.pieces,
                            [](const QVariantMap& piece) { return piece.contains(rotationKey); }))
        size = QSizeF(1, 1) * std::hypot(size.width(), size.height());
    const bool plain =
        look.pieces.size() < 2 && look.badge.isEmpty() && !top.contains(movedKey) && !top.contains(labelKey);
    size += QSizeF(2, 2) * (plain ? 2 : stackMargin * unit);
    return size.expandedTo({top.contains(labelKey) ? widestLabel * unit : 0, 0});
}

void drawStanding(const LayerPainter& layers, const Standing& stack, double scale) {
    const double enlarged = pieceScale(scale, stack.marker, stack.mostEnlarged) / scale;
    layers.painter().save();
    layers.painter().translate(stack.site +
                               stack.offset * pieceScale(scale, true, stack.mostEnlarged) / scale);
    layers.painter().scale(enlarged, enlarged);
    drawStack(layers, stack.look, enlarged * scale);
    layers.painter().restore();
}

} // namespace sandtable::ui
