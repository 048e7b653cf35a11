#pragma once

#include "artwork.hpp"

namespace sandtable::ui {

using Shape = QList<QPolygonF>;

/// How the rules draw one piece, in place of its type, and how it takes the mouse (docs/plugins.md).
struct OwnLook {
    struct Button {
        Shape area;
        bool opensMenu;
    };

    explicit OwnLook(const QJsonObject& look);

    Artwork::Type type; ///< its name is the title
    Shape shape;
    QList<Button> buttons;
    int level;
    bool stacks;
    bool banded;
    QString selectedWith;
    QString dragged;
};

using SharedLook = std::shared_ptr<const OwnLook>;

/// Null if the piece with these values is drawn by its type.
SharedLook ownLookIn(const QVariantMap& values);

bool contains(const Shape& shape, QPointF point);
QRectF boundsOf(const Shape& shape);

} // namespace sandtable::ui
