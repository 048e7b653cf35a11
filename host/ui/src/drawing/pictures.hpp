#pragma once

#include <QCache>
#include <QImage>

#include <functional>
#include <memory>
#include <optional>

class QPainter;
class QSvgRenderer;

namespace sandtable::ui {

/// Draws picture files, and keeps the latest decoded. For one thread at a time.
class Pictures {
public:
    /// Gives a file's bytes, or nothing if they are not to hand.
    using Source = std::function<std::optional<QByteArray>(const QString& path)>;

    /// False if the picture is not to hand, or cannot be read.
    bool draw(QPainter& painter, const QString& path, const QRectF& box, const Source& source);
    void prepare(const QString& path, const Source& source) { decode(path, source); }
    /// A map's line work takes as much memory as its picture, and is quickly read again.
    void forgetVectors();

private:
    struct Decoded {
        std::shared_ptr<QSvgRenderer> vector;
        QImage raster;
    };
    static constexpr qsizetype mostBytes = qsizetype{256} << 20;

    Decoded decode(const QString& path, const Source& source);

    QCache<QString, Decoded> decoded_{mostBytes};
};

} // namespace sandtable::ui
