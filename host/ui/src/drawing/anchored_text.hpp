#pragma once

#include <QFont>
#include <QRectF>
#include <QVariantMap>

class QPainter;

namespace sandtable::ui {

/// For a text layer that has an "anchor", and so takes the room that it needs, or that is "rich".
void drawAnchoredText(QPainter& painter, const QVariantMap& layer, const QFont& font, const QRectF& box);

} // namespace sandtable::ui
