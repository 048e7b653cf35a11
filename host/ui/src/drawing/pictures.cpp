#include "pictures.hpp"

#include <QPainter>
#include <QSvgRenderer>

namespace sandtable::ui {
namespace {

void drawRaster(QPainter& painter, const QImage& raster, const QRectF& box) {
    // The painter only interpolates, which turns a fine scan to noise when it is much reduced.
    const QSize shown = painter.combinedTransform().mapRect(box).size().toSize();
    const bool muchReduced = !shown.isEmpty() && 2 * shown.width() < raster.width();
    painter.drawImage(box, muchReduced ? raster.scaled(shown, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                       : raster);
}

} // namespace

Pictures::Decoded Pictures::decode(const QString& path, const Source& source) {
    Decoded picture;
    if (const Decoded* known = decoded_.object(path)) {
        picture = *known;
    } else if (const auto bytes = source(path)) {
        if (!path.endsWith(".svg", Qt::CaseInsensitive))
            picture.raster = QImage::fromData(*bytes);
        else if (!bytes->isEmpty())
            picture.vector = std::make_shared<QSvgRenderer>(*bytes);
        decoded_.insert(path, std::make_unique<Decoded>(picture).release(),
                        bytes->size() + picture.raster.sizeInBytes());
    }
    return picture;
}

bool Pictures::draw(QPainter& painter, const QString& path, const QRectF& box, const Source& source) {
    const Decoded picture = decode(path, source);
    if (picture.vector && picture.vector->isValid())
        picture.vector->render(&painter, box);
    else if (!picture.raster.isNull())
        drawRaster(painter, picture.raster, box);
    else
        return false;
    return true;
}

void Pictures::forgetVectors() {
    for (const QString& path : decoded_.keys())
        if (decoded_[path]->vector)
            decoded_.remove(path);
}

} // namespace sandtable::ui
