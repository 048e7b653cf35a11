#include "board_item.hpp"

#include "layer_painter.hpp"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable::ui {
namespace {

constexpr int restMs = 90;
constexpr QSize largestTexture(4096, 4096);

QImage render(const Artwork& artwork, const QString& board, QSize size) {
    const QJsonObject json = artwork.item("boards", board);
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.scale(size.width() / json["width"].toDouble(1), size.height() / json["height"].toDouble(1));
    LayerPainter(painter, artwork).drawBoard(board);
    painter.end();
    return picture;
}

} // namespace

BoardItem::BoardItem(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    painters_.setMaxThreadCount(1);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &BoardItem::redraw);
}

void BoardItem::setGame(GameClient* game) {
    game_ = game;
    if (game != nullptr) {
        connect(game, &GameClient::artworkChanged, this, &BoardItem::invalidate);
        connect(game, &GameClient::boardChanged, this, &BoardItem::invalidate);
    }
    invalidate();
}

void BoardItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        invalidate();
}

void BoardItem::invalidate() {
    ++wanted_;
    rest_.start(picture_.isNull() ? 0 : restMs);
    update();
    emit changed();
}

void BoardItem::redraw() {
    if (game_.isNull() || window() == nullptr)
        return;
    QSize pixels = (size() * window()->effectiveDevicePixelRatio()).toSize();
    if (pixels.boundedTo(largestTexture) != pixels)
        pixels.scale(largestTexture, Qt::KeepAspectRatio);
    if (pixels.isEmpty())
        return;
    painters_.clear();
    painters_.start([this, artwork = game_->artwork(), board = game_->boardId(), pixels, version = wanted_] {
        QMetaObject::invokeMethod(this, [this, version, picture = render(*artwork, board, pixels)] {
            picture_ = picture;
            pictureIsNew_ = true;
            shown_ = version;
            update();
            emit changed();
        });
    });
}

QSGNode* BoardItem::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (picture_.isNull())
        return old;
    auto* node = dynamic_cast<QSGImageNode*>(old);
    if (node == nullptr) {
        node = window()->createImageNode();
        node->setOwnsTexture(true);
        node->setFiltering(QSGTexture::Linear);
        pictureIsNew_ = true;
    }
    if (std::exchange(pictureIsNew_, false)) {
        node->setTexture(window()->createTextureFromImage(picture_));
        node->setSourceRect(picture_.rect());
    }
    node->setRect(boundingRect());
    return node;
}

} // namespace sandtable::ui
