#include "studio.hpp"

#include "own_look.hpp"
#include "requests.hpp"
#include "stack_painter.hpp"
#include "threading/handover.hpp"

#include <QPainter>
#include <QPointer>

namespace sandtable::ui {
namespace {

/// Those of the looks that the rules have given.
QStringList picturesIn(const QList<Standing>& crowd, const QRectF& area) {
    QSet<QString> paths;
    for (const Standing& stack : crowd)
        if (const SharedLook own = area.contains(stack.site) ? ownLookIn(stack.look.top()) : nullptr)
            for (const QVariantMap& layer : own->type.layers)
                paths += layer.value("image").toString();
    paths.remove({});
    return paths.values();
}

QImage iconOf(Pictures& pictures, const QString& path, const QByteArray& bytes, QSize most,
              double pixelRatio) {
    const auto source = [&](const QString&) { return bytes; };
    const QSize own = pictures.sizeOf(path, source);
    if (own.isEmpty())
        return {};
    const QSize shown = own.scaled(own.boundedTo(most), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QRectF area({}, shown);
    QImage icon = paintPicture(shown * pixelRatio, area, false,
                               [&](QPainter& painter) { pictures.draw(painter, path, area, source); });
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

} // namespace

struct Studio::Job {
    Easel* easel;
    SharedArtwork artwork;
    QSize pixels;
    QRectF area;
    std::function<void(const LayerPainter&)> paint;
    QPointer<QObject> receiver;
    Done done;
    bool moreWillFollow = true; ///< otherwise the easel is cleared afterwards
};

Studio::Studio(Requests& requests, QObject* parent) : QObject(parent), requests_(&requests) {
    for (Easel* easel : {&boards_, &pieces_}) {
        easel->thread.setMaxThreadCount(1);
        easel->thread.setExpiryTimeout(-1);
    }
    adopt(std::make_shared<const Artwork>());
}

void Studio::adopt(SharedArtwork artwork) {
    artwork_ = std::move(artwork);
    files_.clear();
    askedFor_.clear();
    drawnPieces_.clear();
    latestBoard_ = {};
    crowds_.clear();
    unfinished_ = 0;
    for (Easel* easel : {&boards_, &pieces_}) {
        easel->thread.clear();
        easel->pictures = std::make_shared<Pictures>([this](double share) {
            postTo(*this, [this, share] {
                progress_ = share;
                emit progressed();
            });
        });
        easel->crowdPainter = std::make_shared<CrowdPainter>();
    }
    emit changed();
}

QSizeF Studio::extentOf(const Look& look) const {
    return extentOfStack(*artwork_, look);
}

void Studio::setCrowd(const QString& board, const QList<Standing>& crowd) {
    if (std::exchange(crowds_[board], crowd) == crowd)
        return;
    if (latestBoard_.first == board && artwork_->isToScale(board))
        latestBoard_ = {};
    emit boardChanged(board);
}

void Studio::setClaims(const QString& board, const Claims& claims) {
    if (std::exchange(claims_[board], claims) != claims)
        emit boardChanged(board);
}

void Studio::prepareBoard(const QString& board) {
    const QStringList paths = artwork_->picturesOfBoard(board);
    fetch(paths, [this, paths] {
        startIn(boards_.thread, [paths, files = files_, pictures = boards_.pictures] {
            for (const QString& path : paths)
                pictures->prepare(path, [&](const QString& wanted) { return files[wanted]; });
        });
    });
}

void Studio::drawBoard(const QString& board, const QRectF& area, QSize pixels, double scale,
                       QObject* receiver, const Done& done) {
    const bool whole = area.size() == artwork_->boardSize(board);
    const Job job{.easel = &boards_,
                  .artwork = artwork_,
                  .pixels = pixels,
                  .area = area,
                  .paint =
                      [=, crowd = crowds_.value(board), claims = claims_.value(board),
                       painter = boards_.crowdPainter](const LayerPainter& layers) {
                          if (crowd.isEmpty())
                              layers.drawBoard(board, area, scale, claims);
                          else
                              painter->draw(layers, board, area, scale, crowd, claims);
                      },
                  .receiver = receiver,
                  .done =
                      [this, board, whole, done, crowd = crowds_.value(board)](const QImage& picture) {
                          if (whole && (!artwork_->isToScale(board) || crowd == crowds_.value(board)))
                              latestBoard_ = {board, picture};
                          done(picture);
                      },
                  .moreWillFollow = !whole};
    ++unfinished_;
    // A board takes too long to be drawn once without its pictures.
    fetch(artwork_->picturesOfBoard(board) + picturesIn(crowds_.value(board), area),
          [this, job] { start(job); });
}

void Studio::drawMiniature(const QString& board, QSize pixels, QObject* receiver, const Done& done) {
    const QRectF area({}, artwork_->boardSize(board));
    if (latestBoard_.first != board || latestBoard_.second.width() < pixels.width())
        return drawBoard(board, area, pixels, pixels.width() / area.width(), receiver, done);
    ++unfinished_;
    start({&boards_, artwork_, pixels, area,
           [area, pixels, picture = latestBoard_.second](const LayerPainter& layers) {
               layers.painter().drawImage(
                   area, picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
           },
           receiver, done});
}

void Studio::drawPiece(const Look& look, QSize pixels, double scale, QObject* receiver, const Done& done) {
    const PieceKey key{look, pixels, isFar(scale)};
    if (const QImage* drawn = drawnPieces_.object(key))
        return done(*drawn);
    QRectF area({}, extentOf(look));
    area.moveCenter({});
    ++unfinished_;
    start({&pieces_, artwork_, pixels, area,
           [=](const LayerPainter& layers) { drawStack(layers, look, scale); }, receiver,
           [this, key, done](const QImage& picture) {
               drawnPieces_.insert(key, std::make_unique<QImage>(picture).release(), picture.sizeInBytes());
               done(picture);
           }});
}

void Studio::drawIcon(const QString& path, QSize most, double pixelRatio, QObject* receiver,
                      const Done& done) {
    const auto deliver = [this, artwork = artwork_, receiver = QPointer(receiver), done](const QImage& icon) {
        if (artwork != artwork_)
            return;
        --unfinished_;
        if (!receiver.isNull())
            done(icon);
    };
    ++unfinished_;
    fetch({path}, [this, path, most, pixelRatio, deliver] {
        startIn(pieces_.thread, [this, path, most, pixelRatio, deliver, bytes = files_.value(path),
                                 pictures = pieces_.pictures] {
            postTo(*this,
                   [deliver, icon = iconOf(*pictures, path, bytes, most, pixelRatio)] { deliver(icon); });
        });
    });
}

void Studio::start(const Job& job) {
    if (job.artwork != artwork_)
        return;
    startIn(job.easel->thread, [this, job, files = files_, pictures = job.easel->pictures,
                                crowdPainter = job.easel->crowdPainter] {
        QStringList missing;
        const auto source = [&](const QString& path) -> std::optional<QByteArray> {
            if (files.contains(path))
                return files[path];
            missing += path;
            return std::nullopt;
        };
        const QImage picture =
            paintPicture(job.pixels, job.area, job.easel == &boards_, [&](QPainter& painter) {
                job.paint(LayerPainter(painter, *job.artwork, *pictures, source));
            });
        if (!missing.isEmpty())
            crowdPainter->forget();
        if (!job.moreWillFollow)
            pictures->forgetLargeVectors();
        postTo(*this, [this, job, picture, missing] {
            if (job.artwork != artwork_)
                return;
            if (!missing.isEmpty())
                return fetch(missing, [this, job] { start(job); });
            --unfinished_;
            if (!job.receiver.isNull())
                job.done(picture);
        });
    });
}

void Studio::fetch(const QStringList& paths, const std::function<void()>& then) {
    if (std::ranges::all_of(paths, [this](const QString& path) { return files_.contains(path); }))
        return then();
    QJsonObject wanted;
    for (const QString& path : paths)
        if (!askedFor_.contains(path)) {
            askedFor_ += path;
            wanted[path] = QJsonObject{{"op", "picture"}, {"path", path}};
        }
    // Replies come in order, so those asked for earlier are here by then too.
    requests_->gather(wanted, [this, then, artwork = artwork_](const QJsonObject& replies) {
        if (artwork != artwork_)
            return;
        // Never changed in place: Qt's test of whether the easels still share it is not synchronised.
        QHash<QString, QByteArray> files = files_;
        for (const QString& path : replies.keys())
            files[path] = QByteArray::fromBase64(replies[path]["data"].toString().toLatin1());
        files_ = std::move(files);
        for (const QString& path : replies.keys())
            requests_->report(replies[path].toObject());
        then();
    });
}

} // namespace sandtable::ui
