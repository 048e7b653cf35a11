#pragma once

#include <QCache>
#include <QDir>
#include <QImage>

#include <functional>

class QPainter;

namespace sandtable::ui {

/// In a format that is quick to paint. Null if it cannot be read.
QImage decodePicture(const QByteArray& bytes);

/// A large picture as tiles, at full size and at each half of that, so that only what is in view is decoded.
/// The tiles are made once, and kept in the user's cache. For one thread at a time.
class Pyramid {
public:
    /// Is told how much of the work is done, from 0 to 1.
    using Progress = std::function<void(double share)>;
    /// Decoded tiles, by file. Pyramids share one, since a view needs as much however many pictures fill it.
    using Tiles = QCache<QString, QImage>;

    /// `size` is that of the picture that the bytes hold.
    Pyramid(QByteArray bytes, QSize size, Progress progress);

    /// False if the picture cannot be read.
    bool draw(QPainter& painter, const QRectF& box, Tiles& decoded);

private:
    void build();
    void store(const QString& name, const QImage& tile);
    QImage tile(const QString& name, Tiles& decoded);

    QByteArray bytes_;
    QSize size_;
    Progress progress_;
    QDir folder_;
    bool built_ = false;                 ///< by this object, so that trying again would not help
    QHash<QString, QByteArray> unsaved_; ///< tiles that the cache would not take
};

} // namespace sandtable::ui
