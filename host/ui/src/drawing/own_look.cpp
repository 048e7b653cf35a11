#include "own_look.hpp"

#include "look.hpp"

namespace sandtable::ui {
namespace {

Shape shapeFrom(const QJsonValue& polygons) {
    Shape shape;
    for (const auto polygon : polygons.toArray()) {
        const QJsonArray numbers = polygon.toArray();
        QPolygonF& corners = shape.emplace_back();
        for (qsizetype at = 0; at + 1 < numbers.size(); at += 2)
            corners += QPointF(numbers[at].toDouble(), numbers[at + 1].toDouble());
    }
    return shape;
}

} // namespace

OwnLook::OwnLook(const QJsonObject& look)
    : type{.name = look["title"].toString(), .literal = true},
      shape(shapeFrom(look["shape"])),
      level(look["level"].toInt()),
      stacks(look["stacks"].toBool(true)),
      banded(look["band"].toBool(true)),
      selectedWith(look["select"].toString()),
      dragged(look["drag"].toString()) {
    for (const auto layer : look["layers"].toArray())
        type.layers += layer.toObject().toVariantMap();
    for (const auto button : look["buttons"].toArray())
        buttons += {shapeFrom(button.toObject().value("area")), button.toObject().value("menu").toBool()};
    if (const QRectF bounds = boundsOf(shape); !bounds.isEmpty())
        type.size =
            2 * QSizeF(std::max(-bounds.left(), bounds.right()), std::max(-bounds.top(), bounds.bottom()));
}

SharedLook ownLookIn(const QVariantMap& values) {
    return values.value(ownLookKey).value<SharedLook>();
}

bool contains(const Shape& shape, QPointF point) {
    return std::ranges::any_of(
        shape, [point](const QPolygonF& polygon) { return polygon.containsPoint(point, Qt::OddEvenFill); });
}

QRectF boundsOf(const Shape& shape) {
    QRectF bounds;
    for (const QPolygonF& polygon : shape)
        bounds |= polygon.boundingRect();
    return bounds;
}

} // namespace sandtable::ui
