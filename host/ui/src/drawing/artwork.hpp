#pragma once

#include "scans.hpp"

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
        QStringList faces;
        QVariantMap facts;
        QList<QVariantMap> layers;
        QList<std::pair<QString, QString>> flags; ///< the id and name of each changeable one that it shows
        QList<QVariantMap>
            settings;         ///< likewise the other changeable properties, as the module describes them
        QStringList keys;     ///< of the values that its layers depend on
        bool literal = false; ///< its layers depend on nothing, and it may have none
    };

    struct Place {
        QString id;
        QString name;
        QString board; ///< empty for a hand or a pile beside the map
        QPointF centre;
        QSizeF size;
        QPolygonF outline;
        QVariantMap facts;

        /// What its layers are drawn from.
        QVariantMap values() const;
        /// A pool, a deck or a cup holds pieces that are not in play.
        bool isStore() const {
            return facts["kind"] == "pool" || facts["kind"] == "deck" || facts["kind"] == "cup";
        }
    };

    struct Link {
        qsizetype from; ///< in `places`
        qsizetype to;
        QString type;
    };

    /// A property that the window shows in some way.
    struct Shown {
        QString id;
        QString name;
        QString face; ///< empty for any
    };

    /// `scansFolder` is empty to use only the module's own art.
    explicit Artwork(QJsonObject module = {}, const QString& scansFolder = {});

    QJsonArray list(const char* key) const { return description.value(key).toArray(); }
    /// The member of one of the description's lists that has this id.
    QJsonObject item(const char* key, const QString& id) const;
    /// An unknown type is a blank square.
    Type type(const QString& id) const { return types.value(id); }
    /// That of the piece with these values, or the look that the rules have given it.
    Type typeOf(const QVariantMap& values) const;
    /// The boards of the game's scenario.
    QJsonArray boardsInPlay() const;
    bool isToScale(const QString& board) const { return item("boards", board).contains("to_scale"); }
    /// A point of a board, "BOARD@X,Y", is a place too.
    Place place(const QString& id) const;
    /// How much larger than life a counter may be drawn, when the board is seen from afar.
    double mostEnlarged(const QString& board) const;
    static QString pointId(const QString& board, QPointF point);
    /// The place at a point, or, unless the board is a free surface, the nearest without an outline. Empty if
    /// there is none.
    QString placeAt(const QString& board, QPointF point) const;
    QSizeF boardSize(const QString& board) const;
    QStringList picturesOfBoard(const QString& board) const;
    /// The name and value of each property that is shown as `use` ("rating", "tally", "rank" or "alias").
    QList<std::pair<QString, QVariant>> shownAs(const char* use, const QVariantMap& values) const;
    QStringList aliasesOf(const QVariantMap& values) const;
    QString seatName(const QString& id) const { return seats.value(id)["name"].toString(); }
    QString seatColour(const QString& id) const {
        return seats.value(id).value("colour", "#777777").toString();
    }

    QJsonObject description;
    QHash<QString, Type> types;
    QList<Place> places;
    QHash<QString, qsizetype> placeIndex;
    QList<Link> drawnLinks; ///< those between cells or areas are not, unless they have a type
    QHash<QString, QVariantMap> pieceFacts;
    QHash<QString, double> roomInCells; ///< by board with a grid: how much a counter can grow and still fit
    QStringList divisible;              ///< the properties that make change

    QHash<QString, QList<Shown>> shown; ///< by use
    QHash<QString, QVariantMap> seats;
    Scans scans;
};

using SharedArtwork = std::shared_ptr<const Artwork>;

/// The layers that apply to these values, with their {key}s filled in.
QList<QVariantMap> resolveLayers(const QList<QVariantMap>& layers, const QVariantMap& values);

} // namespace sandtable::ui
