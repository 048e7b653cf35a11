#include "anchored_text.hpp"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

namespace sandtable::ui {
namespace {

/// A module's markup may name any file, so none is read.
class SealedDocument : public QTextDocument {
protected:
    QVariant loadResource(int type, const QUrl& /*name*/) override {
        QImage blank(1, 1, QImage::Format_ARGB32);
        blank.fill(Qt::transparent);
        return type == ImageResource ? QVariant(blank) : QVariant(QString(" "));
    }
};

/// Qt lays a table out several times for each table that it is in.
bool isQuickToLayOut(const QString& html) {
    constexpr qsizetype longest = 500'000;
    constexpr int deepestTables = 6;
    static const QRegularExpression table(R"(<\s*(/?)table)", QRegularExpression::CaseInsensitiveOption);
    int depth = 0;
    for (const QRegularExpressionMatch& tag : table.globalMatch(html))
        if (depth = std::max(0, depth + (tag.capturedLength(1) == 0 ? 1 : -1)); depth > deepestTables)
            return false;
    return html.size() <= longest;
}

QRectF anchored(QSizeF size, const QString& anchor) {
    const auto share = [&](const char* first, const char* last) {
        return 0.5 + (anchor.contains(last) ? 0.5 : 0) - (anchor.contains(first) ? 0.5 : 0);
    };
    return {{-size.width() * share("left", "right"), -size.height() * share("top", "bottom")}, size};
}

} // namespace

void drawAnchoredText(QPainter& painter, const QVariantMap& layer, const QFont& font, const QRectF& box) {
    const QString text = layer["text"].toString();
    const QColor ink(layer.value("colour", "black").toString());
    const auto fill = [&](const QRectF& area) {
        if (layer.contains("fill"))
            painter.fillRect(area, QColor(layer["fill"].toString()));
    };
    if (!layer.contains("rich")) {
        const QRectF area = anchored(QFontMetricsF(font).size(0, text), layer["anchor"].toString());
        fill(area);
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(area, int{Qt::AlignCenter} | Qt::TextDontClip, text);
        return;
    }

    SealedDocument document;
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(layer.contains("anchor") ? 0 : font.pixelSize());
    document.setHtml(isQuickToLayOut(text) ? text : QObject::tr("This text is too large to show."));
    document.setTextWidth(layer.contains("anchor") ? document.idealWidth() : box.width());
    const QSizeF size = document.size();
    const QRectF area = layer.contains("anchor") ? anchored(size, layer["anchor"].toString()) : box;
    fill(area);
    const double fit = std::min({1.0, area.width() / size.width(), area.height() / size.height()});
    painter.translate(area.topLeft());
    painter.scale(fit, fit);
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, ink);
    document.documentLayout()->draw(&painter, context);
}

} // namespace sandtable::ui
