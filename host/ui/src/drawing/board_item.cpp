#include "board_item.hpp"

#include <QSGImageNode>

namespace sandtable::ui {
namespace {

constexpr double mostWholePixels = 4.5e6;
constexpr int longestSide = 4096;

QRectF scaled(const QRectF& rect, QSizeF by) {
    return QTransform::fromScale(by.width(), by.height()).mapRect(rect);
}

struct Layers : QSGNode {
    QSGImageNode* whole = nullptr;
    QSGImageNode* detail = nullptr;
};

} // namespace

void BoardItem::setBoard(const QString& board) {
    board_ = board;
    wholeArtwork_ = nullptr;
    redrawNow();
    emit boardChanged();
}

void BoardItem::setViewport(const QRectF& viewport) {
    const bool filled = detailFillsViewport();
    viewport_ = viewport;
    if (filled != detailFillsViewport())
        update();
    if (sharp() && !detail_.picture.isNull() && !detailFillsViewport())
        redrawNow();
    emit viewportChanged();
}

QRectF BoardItem::detailRect() const {
    return scaled(detailShare_, size());
}

bool BoardItem::detailFillsViewport() const {
    return !detail_.picture.isNull() &&
           detailRect().adjusted(-1, -1, 1, 1).contains(viewport_ & boundingRect());
}

void BoardItem::draw(double pixelRatio) {
    const SharedArtwork artwork = studio()->artwork();
    const QSizeF board = artwork->boardSize(board_);
    const double scale = width() / board.width();
    const QSizeF needed = size() * pixelRatio;
    const double fit = std::min({1.0, std::sqrt(mostWholePixels / (needed.width() * needed.height())),
                                 longestSide / std::max(needed.width(), needed.height())});

    if (fit == 1 || wholeArtwork_ != artwork)
        return studio()->drawBoard(board_, {{}, board}, (needed * fit).toSize().expandedTo({1, 1}), scale,
                                   this, [this, artwork, id = board_, fit](const QImage& picture) {
                                       whole_ = {picture, true};
                                       detail_ = {};
                                       wholeArtwork_ = id == board_ ? artwork : nullptr;
                                       if (fit < 1)
                                           redrawNow();
                                       drawn();
                                   });

    // The margin lets the map be nudged without being drawn again.
    const double margin = 360 / pixelRatio;
    const QRectF part =
        (viewport_.adjusted(-margin, -margin, margin, margin) & boundingRect()).toAlignedRect();
    if (part.isEmpty())
        return drawn();
    const QRectF share = scaled(part, {1 / width(), 1 / height()});
    studio()->drawBoard(board_, scaled(share, board), (part.size() * pixelRatio).toSize(), scale, this,
                        [this, share](const QImage& picture) {
                            detail_ = {picture, true};
                            detailShare_ = share;
                            drawn();
                            setViewport(viewport_);
                        });
}

QSGNode* BoardItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (whole_.picture.isNull())
        return old;
    auto* layers = old != nullptr ? dynamic_cast<Layers*>(old) : std::make_unique<Layers>().release();
    const bool first = layers->whole == nullptr;
    layers->whole = show(layers->whole, whole_, detailFillsViewport() ? QRectF() : boundingRect());
    if (first)
        layers->appendChildNode(layers->whole);

    if (detail_.picture.isNull()) {
        delete std::exchange(layers->detail, nullptr); // NOLINT(cppcoreguidelines-owning-memory)
    } else {
        layers->detail = show(layers->detail, detail_, detailRect());
        if (layers->detail->parent() == nullptr)
            layers->appendChildNode(layers->detail);
    }
    return layers;
}

} // namespace sandtable::ui
