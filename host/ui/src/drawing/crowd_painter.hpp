#pragma once

#include "layer_painter.hpp"
#include "look.hpp"

namespace sandtable::ui {

/// Paints a board together with more stacks than the scene could hold as items. It keeps the bare board, and
/// a picture of each look, so that after a move it has only to copy them. For one thread.
class CrowdPainter {
public:
    void draw(const LayerPainter& layers, const QString& board, const QRectF& area, double scale,
              const QList<Standing>& crowd, const Claims& claims);
    /// For when it has drawn without a picture that has since come.
    void forget();

private:
    QImage bareBoard(const LayerPainter& layers, const QString& board, const QRectF& area, double scale,
                     const Claims& claims);
    QImage pictureOf(const LayerPainter& layers, const Look& look, double scale, double pixels);

    static constexpr qsizetype mostBytes = qsizetype{48} << 20;

    struct Bare {
        QString board;
        QRectF area;
        Claims claims;
        QImage picture;
    };

    QList<Bare> bare_; ///< the latest first
    QCache<QString, QImage> pictures_{mostBytes};
};

} // namespace sandtable::ui
