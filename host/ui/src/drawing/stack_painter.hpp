#pragma once

#include "layer_painter.hpp"
#include "look.hpp"

namespace sandtable::ui {

/// The top piece, centred on the painter's origin, with the edges of those beneath it, its marks and its
/// badge.
void drawStack(const LayerPainter& layers, const Look& look, double scale);
/// The room that it takes, round that origin.
QSizeF extentOfStack(const Artwork& artwork, const Look& look);

/// Draws it on a board that is seen at this scale.
void drawStanding(const LayerPainter& layers, const Standing& stack, double scale);

} // namespace sandtable::ui
