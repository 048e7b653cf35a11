#include "layer_painter.hpp"

#include <QPainter>
#include <QSvgRenderer>

#include <numbers>

namespace sandtable::ui {
namespace {

double number(const QVariantMap& layer, const char* key, double otherwise) {
    return layer.contains(key) ? layer[key].toDouble() : otherwise;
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

} // namespace

void LayerPainter::drawThing(const QString& type, const QVariantMap& values, const QPolygonF& outline,
                             Pass pass) const {
    Artwork::Type look = artwork_->type(type);
    // Something with no look of its own must still be seen.
    if (look.layers.isEmpty())
        look.layers = {
            {{"shape", outline.isEmpty() ? "rect" : "outline"}, {"fill", "#f5efdb"}, {"stroke", "#55503f"}},
            {{"text", "{name}"}, {"wrap", "yes"}}};
    for (const QVariantMap& layer : resolveLayers(look, values)) {
        if (pass != Pass::Everything && layer.contains("text") != (pass == Pass::Text))
            continue;
        QRectF box(0, 0, number(layer, "width", look.size.width()),
                   number(layer, "height", look.size.height()));
        box.moveCenter({number(layer, "x", 0), number(layer, "y", 0)});
        if (layer.contains("shape"))
            drawShape(layer, box, outline);
        else if (layer.contains("text"))
            drawText(layer, box);
        else
            drawPicture(layer["image"].toString(), box);
    }
}

void LayerPainter::drawBoard(const QString& board) const {
    const QJsonObject json = artwork_->item("boards", board);
    const QRectF whole(0, 0, json["width"].toDouble(), json["height"].toDouble());
    painter_->fillRect(whole, QColor(json["colour"].toString()));
    drawPicture(json["image"].toString(), whole);

    for (const auto value : artwork_->list("links")) {
        const QJsonObject link = value.toObject();
        const Artwork::Place from = artwork_->place(link["from"].toString());
        const Artwork::Place to = artwork_->place(link["to"].toString());
        if (from.board == board && to.board == board && (from.outline.isEmpty() || link["type"] != ""))
            drawLink(link["type"].toString(), {from.centre, to.centre}, to.size.width() / 2);
    }
    // Names go on last, so that no neighbour covers one.
    for (const Pass pass : {Pass::AllButText, Pass::Text})
        for (const Artwork::Place& place : artwork_->places) {
            if (place.board != board)
                continue;
            QVariantMap values = place.facts;
            values.insert({{"id", place.id}, {"name", place.name}});
            painter_->save();
            painter_->translate(place.centre);
            drawThing(values.value("type").toString(), values, place.outline, pass);
            painter_->restore();
        }
}

void LayerPainter::drawLink(const QString& type, QLineF line, double headClearance) const {
    constexpr double headLength = 18;
    constexpr double headSpread = 22;
    const Artwork::Type look = artwork_->types.value(type, {.layers = {{{"stroke", "#55503f"}}}});
    for (const QVariantMap& layer : resolveLayers(look, look.facts)) {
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
    constexpr int usualSize = 12;
    const QString text = layer["text"].toString();
    const int flags =
        Qt::AlignCenter | Qt::TextDontClip | (layer.contains("wrap") ? Qt::TextWordWrap : Qt::TextSingleLine);
    QFont font;
    font.setBold(layer.contains("bold"));
    font.setHintingPreference(QFont::PreferNoHinting);
    const auto overflows = [&] {
        const QRectF needed = QFontMetricsF(font).boundingRect(box, flags, text);
        return needed.width() > box.width() || (layer.contains("wrap") && needed.height() > box.height());
    };
    font.setPixelSize(std::max(1, static_cast<int>(number(layer, "size", usualSize))));
    while (font.pixelSize() > smallestSize && overflows())
        font.setPixelSize(font.pixelSize() - 1);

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

void LayerPainter::drawPicture(const QString& path, const QRectF& box) const {
    const QByteArray bytes = artwork_->pictures.value(path);
    if (bytes.isEmpty())
        return;
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        QSvgRenderer(bytes).render(painter_, box);
    else
        painter_->drawImage(box, QImage::fromData(bytes));
}

} // namespace sandtable::ui
