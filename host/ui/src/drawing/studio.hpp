#pragma once

#include "crowd_painter.hpp"

#include <QThreadPool>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

class Requests;

/// Draws a module's boards and pieces away from the window's thread, fetching their pictures as they turn out
/// to be needed.
class Studio : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the GameClient.")
    /// How far a large picture has been cut into tiles, from 0. It is 1 when none is being cut.
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY progressed)

public:
    /// Called on the window's thread, unless the receiver or the module has gone by then.
    using Done = std::function<void(const QImage& picture)>;

    Studio(Requests& requests, QObject* parent);
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio() override {
        boards_.thread.clear();
        pieces_.thread.clear();
    }

    const SharedArtwork& artwork() const { return artwork_; }
    void adopt(SharedArtwork artwork);
    bool isIdle() const { return unfinished_ == 0; }
    /// The stacks that are to be painted into a board's picture. Usually none.
    void setCrowd(const QString& board, const QList<Standing>& crowd);

    void setClaims(const QString& board, const Claims& claims);
    /// Fetches and decodes a board's pictures, while the window is still being laid out.
    void prepareBoard(const QString& board);
    /// `scale` is that of the board on the screen.
    void drawBoard(const QString& board, const QRectF& area, QSize pixels, double scale, QObject* receiver,
                   const Done& done);
    /// The whole board, reduced from its latest picture if there is one.
    void drawMiniature(const QString& board, QSize pixels, QObject* receiver, const Done& done);
    /// The picture covers `extentOf(look)`. One that was drawn lately is handed over at once.
    void drawPiece(const Look& look, QSize pixels, double scale, QObject* receiver, const Done& done);
    /// A picture file at its own size, or reduced to fit within `most`. Null if it cannot be read.
    void drawIcon(const QString& path, QSize most, double pixelRatio, QObject* receiver, const Done& done);
    QSizeF extentOf(const Look& look) const;
    Q_INVOKABLE double pieceZoom(const QString& board, double zoom, bool marker) const {
        return pieceScale(zoom, marker, artwork_->mostEnlarged(board));
    }

signals:
    void changed();
    void boardChanged(const QString& board);
    void progressed();

private:
    /// One thread, so that a board never keeps the pieces waiting.
    struct Easel {
        std::shared_ptr<Pictures> pictures;
        std::shared_ptr<CrowdPainter> crowdPainter;
        QThreadPool thread;
    };
    struct Job;
    struct PieceKey {
        Look look;
        QSize pixels;
        bool far;
        bool operator==(const PieceKey&) const = default;
        friend size_t qHash(const PieceKey& key, size_t seed) {
            return qHashMulti(seed, key.look.top().value("type").toString(),
                              key.look.top().value("id").toString(), key.pixels);
        }
    };
    static constexpr qsizetype mostPieceBytes = qsizetype{8} << 20;

    void start(const Job& job);
    void fetch(const QStringList& paths, const std::function<void()>& then);

    Requests* requests_;
    SharedArtwork artwork_;
    QHash<QString, QByteArray> files_; ///< empty for one that could not be had
    QSet<QString> askedFor_;
    QCache<PieceKey, QImage> drawnPieces_{mostPieceBytes};
    std::pair<QString, QImage> latestBoard_; ///< that was drawn whole
    int unfinished_ = 0;
    double progress_ = 1;
    QHash<QString, QList<Standing>> crowds_; ///< by board
    QHash<QString, Claims> claims_;
    // Last, so that they are waited for before the rest goes.
    Easel boards_;
    Easel pieces_;
};

} // namespace sandtable::ui
