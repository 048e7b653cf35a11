#pragma once

#include <QImage>
#include <QSGNode>

#include <map>
#include <memory>

class QQuickWindow;
class QSGImageNode;

namespace sandtable::ui {

/// A large opaque picture, of which only the tiles in view are textures. As one texture it would take as much
/// memory again, and several frames to upload.
/// It is a transform node because the software renderer misplaces children that are added to a plain one.
class TiledNode : public QSGTransformNode {
public:
    TiledNode();
    TiledNode(const TiledNode&) = delete;
    TiledNode& operator=(const TiledNode&) = delete;
    ~TiledNode() override;

    /// Stretches the picture over `rect`, and shows what lies in `visible`.
    void show(QQuickWindow& window, const QImage& picture, const QRectF& rect, const QRectF& visible);

private:
    std::map<std::pair<int, int>, std::unique_ptr<QSGImageNode>> tiles_; ///< by column and row
    qint64 pictureKey_ = 0;
};

/// Shows a node's texture over `rect`.
void stretch(QSGImageNode& node, const QRectF& rect, double pixelRatio);

} // namespace sandtable::ui
