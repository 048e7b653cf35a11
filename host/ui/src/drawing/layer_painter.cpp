#include "layer_painter.hpp"

#include "anchored_text.hpp"
#include "look.hpp"

#include <QFile>
#include <QPainter>

#include <numbers>

namespace sandtable::ui {
namespace {

constexpr int usualTextSize = 12;

double number(const QVariantMap& layer, const char* key, double otherwise) {
    // One that comes from a fact has not been checked by the loader.
    constexpr double largest = 100'000;
    return layer.contains(key) ? std::fmax(-largest, std::fmin(layer[key].toDouble(), largest)) : otherwise;
}

QColor colour(const QVariantMap& layer, const char* key, const QColor& otherwise = Qt::transparent) {
    const QColor named(layer.value(key).toString());
    return named.isValid() ? named : otherwise;
}

QPen penFor(const QVariantMap& layer) {
    QPen pen(colour(layer, "stroke"), number(layer, "stroke-width", 1), Qt::SolidLine, Qt::FlatCap,
             Qt::MiterJoin);
    if (const double dash = number(layer, "dash", 0); dash > 0)
        pen.setDashPattern({dash, dash * 0.7});
    return pen;
}

/// Corners evenly round the box from its top, every second one drawn in to `inner` of the way out.
QPolygonF radialPolygon(const QRectF& box, int corners, double inner) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        const double reach = corner % 2 == 0 ? 0.5 : inner / 2;
        polygon +=
            box.center() + QPointF(std::sin(angle) * box.width(), -std::cos(angle) * box.height()) * reach;
    }
    return polygon;
}

QFont fontFor(const QVariantMap& layer) {
    constexpr int largestSize = 1000;
    QFont font(layer.value("font", "Lato").toString());
    font.setBold(layer.contains("bold"));
    font.setItalic(layer.contains("italic"));
    font.setCapitalization(layer.contains("small-caps") ? QFont::SmallCaps : QFont::MixedCase);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::clamp(static_cast<int>(number(layer, "size", usualTextSize)), 1, largestSize));
    if (layer.contains("spacing"))
        font.setLetterSpacing(QFont::AbsoluteSpacing, font.pixelSize() * number(layer, "spacing", 0) / 100);
    return font;
}

/// Something with no look of its own must still be seen, and a hidden piece be known by its owner's colour.
QList<QVariantMap> plainLayers(bool outlined, const QVariantMap& values) {
    const bool anonymous = values["name"].toString().isEmpty() && !values["owner"].toString().isEmpty();
    return {{{"shape", outlined ? "outline" : "rect"},
             {"fill", anonymous ? "{owner-colour}" : "#f5efdb"},
             {"stroke", "#55503f"}},
            {{"text", "{name}"}, {"wrap", "yes"}}};
}

int flagsFor(const QVariantMap& layer) {
    const int flags = int{Qt::AlignVCenter} | Qt::TextDontClip |
                      (layer.contains("wrap") ? Qt::TextWordWrap : Qt::TextSingleLine);
    if (layer["align"] == "left")
        return flags | Qt::AlignLeft;
    return flags | (layer["align"] == "right" ? Qt::AlignRight : Qt::AlignHCenter);
}

} // namespace

QImage paintPicture(QSize pixels, const QRectF& area, bool opaque,
                    const std::function<void(QPainter&)>& paint) {
    QImage picture(pixels, opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    picture.fill(opaque ? Qt::white : Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::SmoothPixmapTransform);
    painter.scale(pixels.width() / area.width(), pixels.height() / area.height());
    painter.translate(-area.topLeft());
    paint(painter);
    painter.end();
    return picture;
}

void LayerPainter::drawPiece(const QVariantMap& values, double scale) const {
    Artwork::Type type = artwork_->typeOf(values);
    const QString face = values["face"].toString();
    QRectF box({}, type.size);
    box.moveCenter({});
    if (drawScan(artwork_->scans.ofPiece(values, face.isEmpty() || face == type.faces.value(0)), box)) {
        // A printed counter cannot show a flag that is set in play.
        type.layers.removeIf([&](const QVariantMap& layer) {
            return std::ranges::none_of(type.flags, [&](const auto& flag) {
                return layer["when"].toString().contains(flag.first + "=yes");
            });
        });
        if (type.layers.isEmpty())
            return;
    }
    drawLayers(type, values, scale);
}

void LayerPainter::drawLayers(const Artwork::Type& type, QVariantMap values, double scale,
                              const QPolygonF& outline, Pass pass) const {
    if (!values.contains("zoom"))
        values["zoom"] = isFar(scale) ? "far" : "near";
    QList<QVariantMap> layers =
        type.layers.isEmpty() && !type.literal ? plainLayers(!outline.isEmpty(), values) : type.layers;
    if (pass != Pass::Everything)
        layers.removeIf(
            [&](const QVariantMap& layer) { return layer.contains("text") != (pass == Pass::Text); });
    for (const QVariantMap& layer : type.literal ? layers : resolveLayers(layers, values)) {
        QRectF box(0, 0, number(layer, "width", type.size.width()),
                   number(layer, "height", type.size.height()));
        box.moveCenter({});
        painter_->save();
        painter_->translate(number(layer, "x", 0), number(layer, "y", 0));
        painter_->rotate(number(layer, "angle", 0));
        painter_->setOpacity(number(layer, "opacity", 100) / 100);
        if (layer.contains("shape"))
            drawShape(layer, box, outline);
        else if (layer.contains("text"))
            drawText(layer, box);
        else
            pictures_->draw(*painter_, layer["image"].toString(), box, source_);
        painter_->restore();
    }
}

void LayerPainter::drawBoard(const QString& board, const QRectF& area, double scale,
                             const Claims& claims) const {
    const QJsonObject json = artwork_->item("boards", board);
    const QRectF whole({}, artwork_->boardSize(board));
    if (drawScan(artwork_->scans.ofBoard(board), whole))
        return;
    painter_->fillRect(whole, QColor(json["colour"].toString()));
    if (const QString image = json["image"].toString(); !image.isEmpty())
        pictures_->draw(*painter_, image, whole, source_);
    Artwork::Type overlay{.size = whole.size(), .literal = true};
    for (const auto layer : json["layers"].toArray())
        overlay.layers += layer.toObject().toVariantMap();
    drawLayers(overlay, {}, scale);

    for (const auto& [from, to, type] : artwork_->drawnLinks)
        if (const QList<Artwork::Place>& places = artwork_->places;
            places[from].board == board && places[to].board == board)
            drawLink(type, {places[from].centre, places[to].centre}, places[to].size.width() / 2);
    // Names go on last, so that no neighbour covers one.
    for (const Pass pass : {Pass::AllButText, Pass::Text})
        for (const Artwork::Place& place : artwork_->places) {
            const QRectF outline = place.outline.boundingRect();
            const double reach =
                3 * std::max({place.size.width(), place.size.height(), outline.width(), outline.height()});
            if (place.board != board || !area.adjusted(-reach, -reach, reach, reach).contains(place.centre))
                continue;
            painter_->save();
            painter_->translate(place.centre);
            QVariantMap values = place.values();
            if (claims.contains(place.id))
                values["claim-colour"] = claims[place.id];
            drawLayers(artwork_->type(place.facts["type"].toString()), values, scale, place.outline, pass);
            painter_->restore();
        }
}

void LayerPainter::drawLink(const QString& type, QLineF line, double headClearance) const {
    constexpr double headLength = 18;
    constexpr double headSpread = 22;
    const Artwork::Type look = artwork_->types.value(
        type, {.layers = {{{"stroke", "#55503f"}, {"stroke-width", std::max(1.0, headClearance / 8)}}}});
    for (const QVariantMap& layer : resolveLayers(look.layers, look.facts)) {
        painter_->setOpacity(number(layer, "opacity", 100) / 100);
        const bool arrow = layer["shape"] == "arrow";
        QLineF shaft = line;
        if (arrow)
            shaft.setLength(line.length() - headClearance);
        painter_->setPen(penFor(layer));
        painter_->drawLine(shaft);
        if (!arrow)
            continue;
        const auto barb = [&](double spread) {
            return shaft.p2() - QLineF::fromPolar(headLength, line.angle() + spread).p2();
        };
        painter_->setPen(Qt::NoPen);
        painter_->setBrush(colour(layer, "stroke"));
        painter_->drawPolygon(QPolygonF({shaft.p2(), barb(headSpread), barb(-headSpread)}));
    }
    painter_->setOpacity(1);
}

void LayerPainter::drawShape(const QVariantMap& layer, const QRectF& box, const QPolygonF& outline) const {
    const QString shape = layer["shape"].toString();
    painter_->setPen(penFor(layer));
    painter_->setBrush(colour(layer, "fill"));
    if (shape == "rect")
        painter_->drawRoundedRect(box, number(layer, "radius", 0), number(layer, "radius", 0));
    else if (shape == "ellipse")
        painter_->drawEllipse(box);
    else if (shape == "triangle")
        painter_->drawPolygon(
            QPolygonF({{box.center().x(), box.top()}, box.bottomRight(), box.bottomLeft()}));
    else if (shape == "diamond")
        painter_->drawPolygon(radialPolygon(box, 4, 1));
    else if (shape == "star")
        painter_->drawPolygon(radialPolygon(box, 10, 0.62));
    else
        painter_->drawPolygon(outline);
}

void LayerPainter::drawText(const QVariantMap& layer, const QRectF& box) const {
    constexpr int smallestSize = 6;
    const QString text = layer["text"].toString();
    // Text too small to be more than a smudge is the bulk of the work on a large grid.
    constexpr double fewestPixels = 2.5;
    const QTransform& toPixels = painter_->transform();
    if (text.isEmpty() ||
        number(layer, "size", usualTextSize) * std::hypot(toPixels.m11(), toPixels.m12()) < fewestPixels)
        return;
    QFont font = fontFor(layer);
    if (layer.contains("anchor") || layer.contains("rich"))
        return drawAnchoredText(*painter_, layer, font, box);
    const int flags = flagsFor(layer);
    const auto overflows = [&] {
        const QRectF needed = QFontMetricsF(font).boundingRect(box, flags, text);
        return needed.width() > box.width() || (layer.contains("wrap") && needed.height() > box.height());
    };
    while (font.pixelSize() > smallestSize && overflows())
        font.setPixelSize(font.pixelSize() * 39 / 40);

    painter_->setFont(font);
    if (layer.contains("halo")) {
        constexpr int copies = 8;
        painter_->setPen(colour(layer, "halo"));
        for (const QPointF offset : radialPolygon({-2, -2, 4, 4}, copies, 1))
            painter_->drawText(box.translated(offset), flags, text);
    }
    painter_->setPen(colour(layer, "colour", Qt::black));
    painter_->drawText(box, flags, text);
}

bool LayerPainter::drawScan(const QString& file, const QRectF& box) const {
    return !file.isEmpty() && pictures_->draw(*painter_, file, box, [](const QString& path) {
        QFile scan(path);
        return scan.open(QFile::ReadOnly) ? scan.readAll() : QByteArray();
    });
}

} // namespace sandtable::ui
