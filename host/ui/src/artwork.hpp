#pragma once

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QPolygonF>
#include <QVariantMap>

#include <memory>

namespace sandtable::ui {

/// A module as the "module" request describes it, indexed for drawing. Immutable once shared, so any thread
/// may read it.
struct Artwork {
    struct Type {
        QString name;
        QSizeF size{60, 60};
        QPointF stackOffset;
        qsizetype faceCount = 0;
        QVariantMap facts;
        QList<QVariantMap> layers;
    };

    struct Place {
        QString id;
        QString name;
        QString board; ///< empty for a hand or a pile beside the map
        QPointF centre;
        QSizeF size;
        QPolygonF outline;
        QVariantMap facts;
    };

    explicit Artwork(QJsonObject module = {});

    QJsonArray list(const char* key) const { return description.value(key).toArray(); }
    /// The member of one of the description's lists that has this id.
    QJsonObject item(const char* key, const QString& id) const;
    /// An unknown type is a blank square.
    Type type(const QString& id) const { return types.value(id); }
    Place place(const QString& id) const { return places.value(placeIndex.value(id, -1)); }
    /// The place at a point, or, unless the board is a free surface, the nearest without an outline. Empty if
    /// there is none.
    QString placeAt(const QString& board, QPointF point) const;
    /// Those of the boards and their places. A piece's pictures are found when it comes into view.
    QStringList picturePaths() const;

    QStringList picturesOf(const QVariantMap& look) const;

    QJsonObject description;
    QHash<QString, Type> types;
    QList<Place> places;
    QHash<QString, qsizetype> placeIndex;
    QHash<QString, QVariantMap> pieceFacts;
    QList<std::pair<QString, QString>> changeableFlags; ///< id and name
    QHash<QString, QByteArray> pictures;
};

using SharedArtwork = std::shared_ptr<const Artwork>;

/// The layers that apply to these values, with their {key}s filled in.
QList<QVariantMap> resolveLayers(const Artwork::Type& type, const QVariantMap& values);

} // namespace sandtable::ui
