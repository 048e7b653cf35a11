#pragma once

#include "layer_painter.hpp"
#include "look.hpp"

namespace sandtable::ui {

/// How far beyond its top piece a stack may be drawn.
constexpr double stackMargin = 18;

/// The top piece, centred on the painter's origin, with the edges of those beneath it and its badge.
void drawStack(const LayerPainter& layers, const Look& look, double scale);

} // namespace sandtable::ui
