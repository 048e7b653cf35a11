#include "piece_item.hpp"

#include "layer_painter.hpp"

#include <QPainter>

namespace sandtable::ui {

void PieceItem::setGame(GameClient* game) {
    game_ = game;
    if (game != nullptr)
        connect(game, &GameClient::artworkChanged, this, &QQuickItem::update);
    emit changed();
}

void PieceItem::setLook(const QVariantMap& look) {
    if (look == look_)
        return;
    look_ = look;
    update();
    emit changed();
}

void PieceItem::paint(QPainter* painter) {
    if (game_.isNull())
        return;
    constexpr QSizeF roomForOutline(2, 2);
    const QString type = look_.value("type").toString();
    const QSizeF natural = game_->artwork()->type(type).size + roomForOutline;
    painter->setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                            QPainter::SmoothPixmapTransform);
    painter->translate(width() / 2, height() / 2);
    painter->scale(width() / natural.width(), height() / natural.height());
    LayerPainter(*painter, *game_->artwork()).drawThing(type, look_);
}

} // namespace sandtable::ui
