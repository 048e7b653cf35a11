#include "pyramid.hpp"

#include <QBuffer>
#include <QCryptographicHash>
#include <QPainter>
#include <QStandardPaths>

namespace sandtable::ui {
namespace {

constexpr int tileLength = 512;
constexpr qsizetype mostPicturesKept = 40;
constexpr auto finishedMark = "finished";

QDir cacheFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/sandtable/tiles"};
}

QString nameOf(int level, QPoint corner) {
    return QString("%1-%2-%3").arg(level).arg(corner.x() / tileLength).arg(corner.y() / tileLength);
}

QSize halved(QSize size) {
    return {(size.width() + 1) / 2, (size.height() + 1) / 2};
}

bool fitsOneTile(QSize size) {
    return size.width() <= tileLength && size.height() <= tileLength;
}

/// The tiles of a picture of this size that touch a part of it.
QList<QRect> tilesOver(const QRect& part, QSize size) {
    QList<QRect> tiles;
    const QRect wanted = part & QRect({}, size);
    for (int y = wanted.top() / tileLength * tileLength; y <= wanted.bottom(); y += tileLength)
        for (int x = wanted.left() / tileLength * tileLength; x <= wanted.right(); x += tileLength)
            tiles += QRect(x, y, tileLength, tileLength) & QRect({}, size);
    return tiles;
}

bool isOpaque(const QImage& tile) {
    if (!tile.hasAlphaChannel())
        return true;
    const QImage alpha = tile.convertToFormat(QImage::Format_Alpha8);
    for (int y = 0; y < alpha.height(); ++y)
        if (std::count(alpha.scanLine(y), alpha.scanLine(y) + alpha.width(), 255) != alpha.width())
            return false;
    return true;
}

void forgetOldest() {
    for (const QFileInfo& old :
         cacheFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time).mid(mostPicturesKept))
        QDir(old.filePath()).removeRecursively();
}

} // namespace

QImage decodePicture(const QByteArray& bytes) {
    QImage picture = QImage::fromData(bytes);
    // A picture with a palette would lose its transparency when it was reduced.
    picture.convertTo(picture.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return picture;
}

Pyramid::Pyramid(QByteArray bytes, QSize size, Progress progress)
    : bytes_(std::move(bytes)),
      size_(size),
      progress_(std::move(progress)),
      folder_(cacheFolder().filePath(QCryptographicHash::hash(bytes_, QCryptographicHash::Sha1).toHex())) {
    if (!folder_.exists(finishedMark))
        build();
}

void Pyramid::build() {
    constexpr double shareOfDecoding = 0.3;
    built_ = true;
    progress_(0);
    folder_.mkpath(".");
    forgetOldest();
    QImage whole = decodePicture(bytes_);
    double done = 0;
    // Each level is a quarter of the one before.
    const double pixels = 4.0 / 3 * size_.width() * size_.height();
    for (int level = 0; !whole.isNull(); ++level) {
        for (const QRect& part : tilesOver(whole.rect(), whole.size())) {
            store(nameOf(level, part.topLeft()), whole.copy(part));
            done += part.width() * part.height();
            progress_(shareOfDecoding + ((1 - shareOfDecoding) * std::min(0.99, done / pixels)));
        }
        whole = fitsOneTile(whole.size())
                    ? QImage()
                    : whole.scaled(halved(whole.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (done > 0 && unsaved_.isEmpty())
        std::ignore = QFile(folder_.filePath(finishedMark)).open(QFile::WriteOnly);
    progress_(1);
}

void Pyramid::store(const QString& name, const QImage& tile) {
    constexpr int quality = 95;
    QBuffer encoded;
    if (!isOpaque(tile) || !tile.save(&encoded, "jpeg", quality))
        tile.save(&encoded, "png", quality - 10);
    QFile::remove(folder_.filePath(finishedMark)); // the tile is about to be cut short
    QFile file(folder_.filePath(name));
    if (!file.open(QFile::WriteOnly) || file.write(encoded.data()) != encoded.size() || !file.flush())
        unsaved_[name] = encoded.data();
}

QImage Pyramid::tile(const QString& name, Tiles& decoded) {
    const QString file = folder_.filePath(name);
    if (const QImage* known = decoded.object(file))
        return *known;
    const auto read = [&] {
        return unsaved_.contains(name) ? QImage::fromData(unsaved_[name]) : QImage(file);
    };
    QImage picture = read();
    if (picture.isNull() && !built_) { // the cache has been emptied or damaged
        build();
        picture = read();
    }
    decoded.insert(file, std::make_unique<QImage>(picture).release(), picture.sizeInBytes());
    return picture;
}

bool Pyramid::draw(QPainter& painter, const QRectF& box, Tiles& decoded) {
    const QTransform toDevice = painter.combinedTransform();
    const double shownWidth = box.width() * std::hypot(toDevice.m11(), toDevice.m12());
    int level = 0;
    QSize size = size_;
    for (; !fitsOneTile(size) && halved(size).width() >= shownWidth; ++level)
        size = halved(size);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false); // which would show the seams
    painter.translate(box.topLeft());
    painter.scale(box.width() / size.width(), box.height() / size.height());
    bool complete = true;
    for (const QRect& part :
         tilesOver(painter.combinedTransform().inverted().mapRect(QRectF(painter.viewport())).toAlignedRect(),
                   size)) {
        const QImage picture = tile(nameOf(level, part.topLeft()), decoded);
        painter.drawImage(part, picture);
        complete = complete && !picture.isNull();
    }
    painter.restore();
    return complete;
}

} // namespace sandtable::ui
