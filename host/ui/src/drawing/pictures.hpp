#pragma once

#include "pyramid.hpp"

#include <memory>
#include <optional>

class QSvgRenderer;

namespace sandtable::ui {

/// Draws picture files, and keeps the latest decoded. For one thread at a time.
class Pictures {
public:
    /// Gives a file's bytes, or nothing if they are not to hand.
    using Source = std::function<std::optional<QByteArray>(const QString& path)>;

    static constexpr int mostMegapixels = 256;

    /// `progress` is told of the tiling of a large picture.
    explicit Pictures(Pyramid::Progress progress = [](double) {});

    /// False if the picture is not to hand, or cannot be read.
    bool draw(QPainter& painter, const QString& path, const QRectF& box, const Source& source);
    /// Empty in the same cases.
    QSize sizeOf(const QString& path, const Source& source) { return decode(path, source).size; }
    void prepare(const QString& path, const Source& source) { decode(path, source); }
    /// A map's line work takes as much memory as its picture, and is quickly read again.
    void forgetLargeVectors();

private:
    struct Decoded {
        std::shared_ptr<QSvgRenderer> vector;
        std::shared_ptr<Pyramid> tiles;
        QImage raster;
        QSize size;
        qsizetype fileSize = 0;
    };
    static constexpr qsizetype mostBytes = qsizetype{128} << 20;
    static constexpr qsizetype mostTileBytes = qsizetype{24} << 20;

    Decoded decode(const QString& path, const Source& source);
    QImage reduced(const QImage& raster, QSize size);

    Pyramid::Progress progress_;
    QCache<QString, Decoded> decoded_{mostBytes};
    Pyramid::Tiles tiles_{mostTileBytes};
    QCache<std::pair<qint64, QSize>, QImage> reduced_{mostBytes / 8};
};

} // namespace sandtable::ui
