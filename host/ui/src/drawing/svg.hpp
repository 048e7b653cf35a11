#pragma once

#include <QByteArray>

#include <memory>

class QSvgRenderer;

namespace sandtable::ui {

/// For an SVG from a stranger: whatever it refers to outside itself is left out. Null if it is empty or
/// compressed.
std::shared_ptr<QSvgRenderer> readSvg(const QByteArray& bytes);

} // namespace sandtable::ui
