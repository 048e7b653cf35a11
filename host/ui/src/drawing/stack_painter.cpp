#include "stack_painter.hpp"

#include <QPainter>

namespace sandtable::ui {
namespace {

constexpr QColor badgeColour(0x22, 0x1d, 0x15);
constexpr QColor badgeInk(0xff, 0xf6, 0xdc);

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
    QFont font("Lato");
    font.setPixelSize(height - 1);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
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
    constexpr QPointF rise(3, -3);
    QPainter& painter = layers.painter();
    QRectF box;
    auto depth = static_cast<double>(look.pieces.size());
    for (const QVariantMap& values : look.pieces) {
        box.setSize(layers.artwork().type(values["type"].toString()).size);
        box.moveCenter({});
        painter.save();
        painter.translate(--depth * rise);
        painter.rotate(values[rotationKey].toDouble());
        painter.setClipRect(box.adjusted(-1.5, -1.5, 1.5, 1.5),
                            painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        layers.drawPiece(values, scale);
        painter.restore();
    }
    if (!look.badge.isEmpty())
        drawBadge(painter, look, box);
}

} // namespace sandtable::ui
