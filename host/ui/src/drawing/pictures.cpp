#include "pictures.hpp"

#include "svg.hpp"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace sandtable::ui {
namespace {

constexpr double mostPixelsKeptWhole = 4.5e6;
constexpr qsizetype tiledPictureBytes = qsizetype{1} << 20; // nominal: its source keeps the file anyway

QSize sizeOfPicture(QByteArray bytes) {
    QBuffer buffer(&bytes);
    return QImageReader(&buffer).size();
}

} // namespace

Pictures::Pictures(Pyramid::Progress progress) : progress_(std::move(progress)) {
    QImageReader::setAllocationLimit(4 * mostMegapixels);
}

Pictures::Decoded Pictures::decode(const QString& path, const Source& source) {
    if (const Decoded* known = decoded_.object(path))
        return *known;
    const std::optional<QByteArray> bytes = source(path);
    if (!bytes)
        return {};
    Decoded picture{.fileSize = bytes->size()};
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        picture.vector = readSvg(*bytes);
        picture.size = picture.vector ? picture.vector->defaultSize() : QSize();
    } else {
        picture.size = sizeOfPicture(*bytes);
        if (1.0 * picture.size.width() * picture.size.height() > mostPixelsKeptWhole)
            picture.tiles = std::make_shared<Pyramid>(*bytes, picture.size, progress_);
        else
            picture.raster = decodePicture(*bytes);
    }
    decoded_.insert(path, std::make_unique<Decoded>(picture).release(),
                    picture.tiles ? tiledPictureBytes : bytes->size() + picture.raster.sizeInBytes());
    return picture;
}

QImage Pictures::reduced(const QImage& raster, QSize size) {
    const std::pair key(raster.cacheKey(), size);
    if (const QImage* known = reduced_.object(key))
        return *known;
    QImage picture = raster.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    reduced_.insert(key, std::make_unique<QImage>(picture).release(), picture.sizeInBytes());
    return picture;
}

bool Pictures::draw(QPainter& painter, const QString& path, const QRectF& box, const Source& source) {
    const Decoded picture = decode(path, source);
    if (picture.tiles)
        return picture.tiles->draw(painter, box, tiles_);
    if (picture.vector && picture.vector->isValid()) {
        picture.vector->render(&painter, box);
        return true;
    }
    if (picture.raster.isNull())
        return false;
    // The painter only interpolates, which turns a fine scan to noise when it is much reduced.
    const QTransform toDevice = painter.combinedTransform();
    const QSize shown = (box.size() * std::hypot(toDevice.m11(), toDevice.m12())).toSize();
    const bool muchReduced = !shown.isEmpty() && 2 * shown.width() < picture.raster.width();
    painter.drawImage(box, muchReduced ? reduced(picture.raster, shown) : picture.raster);
    return true;
}

void Pictures::forgetLargeVectors() {
    constexpr qsizetype large = 50'000;
    for (const QString& path : decoded_.keys())
        if (decoded_[path]->vector && decoded_[path]->fileSize > large)
            decoded_.remove(path);
}

} // namespace sandtable::ui
