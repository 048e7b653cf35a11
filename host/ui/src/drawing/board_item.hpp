#pragma once

#include "drawn_item.hpp"

namespace sandtable::ui {

/// A board. When it is too large to keep whole, the part round the viewport is drawn over the last whole
/// picture.
class BoardItem : public sandtable::ui::DrawnItem { // in full, for qmllint
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board READ board WRITE setBoard NOTIFY boardChanged)
    /// The part of the item that can be seen. Without one it is a miniature, and seen whole.
    Q_PROPERTY(QRectF viewport READ viewport WRITE setViewport NOTIFY viewportChanged)

public:
    explicit BoardItem(QQuickItem* parent = nullptr);

    const QString& board() const { return board_; }
    void setBoard(const QString& board);
    QRectF viewport() const { return viewport_; }
    void setViewport(const QRectF& viewport);

signals:
    void boardChanged();
    void viewportChanged();

protected:
    void draw(double pixelRatio) override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void renewWhole();
    QRectF detailRect() const;
    QRectF visibleRect() const;
    bool detailFillsViewport() const;

    QString board_;
    QRectF viewport_;
    QImage whole_;
    bool wholeIsStale_ = false;
    QImage detail_;
    QRectF detailShare_;         ///< of the board's width and height
    SharedArtwork wholeArtwork_; ///< what `whole_` shows; null if it is of another board
};

} // namespace sandtable::ui
