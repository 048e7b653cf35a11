#include "board_item.hpp"

#include "tiled_node.hpp"

namespace sandtable::ui {
namespace {

constexpr double mostWholePixels = 4.5e6;
constexpr int longestSide = 4096;

QRectF scaled(const QRectF& rect, QSizeF by) {
    return QTransform::fromScale(by.width(), by.height()).mapRect(rect);
}

} // namespace

BoardItem::BoardItem(QQuickItem* parent) : DrawnItem(parent) {
    connect(this, &DrawnItem::studioChanged, this, [this] {
        if (studio() == nullptr)
            return;
        connect(studio(), &Studio::boardChanged, this, [this](const QString& board) {
            wholeIsStale_ = wholeIsStale_ || board == board_;
            if (board == board_)
                redrawNow();
        });
    });
}

void BoardItem::setBoard(const QString& board) {
    board_ = board;
    wholeArtwork_ = nullptr;
    redrawNow();
    emit boardChanged();
}

void BoardItem::setViewport(const QRectF& viewport) {
    viewport_ = viewport;
    update();
    if (sharp() && !detail_.isNull() && !detailFillsViewport())
        redrawNow();
    emit viewportChanged();
}

QRectF BoardItem::detailRect() const {
    return scaled(detailShare_, size());
}

QRectF BoardItem::visibleRect() const {
    return viewport_.isNull() ? boundingRect() : viewport_ & boundingRect();
}

bool BoardItem::detailFillsViewport() const {
    return !detail_.isNull() && detailRect().adjusted(-1, -1, 1, 1).contains(visibleRect());
}

void BoardItem::draw(double pixelRatio) {
    const SharedArtwork artwork = studio()->artwork();
    const QSizeF board = artwork->boardSize(board_);
    const double scale = width() / board.width();
    const QSizeF needed = size() * pixelRatio;
    const double fit = std::min({1.0, std::sqrt(mostWholePixels / (needed.width() * needed.height())),
                                 longestSide / std::max(needed.width(), needed.height())});

    if (viewport_.isNull())
        return studio()->drawMiniature(board_, needed.toSize(), this, [this](const QImage& picture) {
            whole_ = picture;
            drawn();
        });
    wholeIsStale_ = wholeIsStale_ && fit < 1 && wholeArtwork_ == artwork;
    if (fit == 1 || wholeArtwork_ != artwork)
        return studio()->drawBoard(board_, {{}, board}, (needed * fit).toSize().expandedTo({1, 1}), scale,
                                   this, [this, artwork, id = board_, fit](const QImage& picture) {
                                       whole_ = picture;
                                       detail_ = {};
                                       wholeArtwork_ = id == board_ ? artwork : nullptr;
                                       if (fit < 1)
                                           redrawNow();
                                       drawn();
                                   });

    // The margin lets the map be nudged without being drawn again.
    const double margin = 360 / pixelRatio;
    const QRectF part =
        (visibleRect().adjusted(-margin, -margin, margin, margin) & boundingRect()).toAlignedRect();
    if (part.isEmpty())
        return drawn();
    const QRectF share = scaled(part, {1 / width(), 1 / height()});
    studio()->drawBoard(board_, scaled(share, board), (part.size() * pixelRatio).toSize(), scale, this,
                        [this, share](const QImage& picture) {
                            detail_ = picture;
                            detailShare_ = share;
                            drawn();
                            setViewport(viewport_);
                            renewWhole();
                        });
}

/// It shows for a moment when the map is panned, and must not show a piece that has since been hidden.
void BoardItem::renewWhole() {
    const Artwork& artwork = *studio()->artwork();
    if (!std::exchange(wholeIsStale_, false) || !artwork.isToScale(board_))
        return;
    const QRectF area({}, artwork.boardSize(board_));
    studio()->drawBoard(board_, area, whole_.size(), whole_.width() / area.width(), this,
                        [this, id = board_](const QImage& picture) {
                            if (id == board_ && picture.size() == whole_.size())
                                whole_ = picture;
                            update();
                        });
}

QSGNode* BoardItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    QSGNode* layers = old;
    if (layers == nullptr) {
        layers = std::make_unique<QSGNode>().release();
        layers->appendChildNode(std::make_unique<TiledNode>().release());
        layers->appendChildNode(std::make_unique<TiledNode>().release());
    }
    dynamic_cast<TiledNode&>(*layers->firstChild())
        .show(*window(), whole_, boundingRect(), detailFillsViewport() ? QRectF() : visibleRect());
    dynamic_cast<TiledNode&>(*layers->lastChild()).show(*window(), detail_, detailRect(), visibleRect());
    return layers;
}

} // namespace sandtable::ui
