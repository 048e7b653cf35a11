#include "manual.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace sandtable::ui {
namespace {

QString textOf(const QString& file) {
    QFile page(":/manual/" + file);
    return !file.contains('/') && page.open(QFile::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

void styleWords(const QTextBlock& block, const QColor& links) {
    QList<QTextLayout::FormatRange> ranges = block.textFormats();
    for (auto& [start, length, format] : ranges) {
        if (format.isAnchor() && Manual::has(format.anchorHref().section('#', 0, 0)))
            format.setForeground(links);
        else if (format.isAnchor())
            format.clearForeground(); // it leads into the source code
        if (format.fontFixedPitch() || block.blockFormat().nonBreakableLines()) {
            format.setFontFamilies({"DejaVu Sans Mono"});
            format.clearProperty(QTextFormat::FontPointSize);
            format.setProperty(QTextFormat::FontPixelSize, block.document()->defaultFont().pixelSize() - 2);
        }
        QTextCursor words(block);
        words.setPosition(block.position() + start);
        words.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
        words.setCharFormat(format);
    }
}

void styleParagraph(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool isCode = format.nonBreakableLines() || format.hasProperty(QTextFormat::BlockCodeLanguage);
    const int gap = isCode || cursor.currentTable() != nullptr ? 0 : 8;
    format.setTopMargin(format.headingLevel() > 1 ? 3 * gap : gap);
    format.setBottomMargin(gap);
    format.setLeftMargin(isCode ? 16 : 0);
    format.setNonBreakableLines(false);
    cursor.setBlockFormat(format);
}

} // namespace

QVariantList Manual::pages() {
    static const QRegularExpression row(R"(^\| \[(.+?)\]\((.+?\.md)\))", QRegularExpression::MultilineOption);
    QVariantList pages{QVariantMap{{"file", "README.md"}, {"title", tr("Contents")}}};
    for (const QRegularExpressionMatch& page : row.globalMatch(textOf("README.md")))
        pages += QVariantMap{{"file", page.captured(2)}, {"title", page.captured(1)}};
    return pages;
}

bool Manual::has(const QString& file) {
    return file.isEmpty() || (file.endsWith(".md") && !textOf(file).isEmpty());
}

QStringList Manual::search(const QString& words) {
    QStringList files;
    for (const QVariant& page : pages()) {
        const QString file = page.toMap().value("file").toString();
        if (std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                                [text = textOf(file)](const QString& word) {
                                    return text.contains(word, Qt::CaseInsensitive);
                                }))
            files += file;
    }
    return files;
}

void Manual::layOut(QQuickTextDocument* target, const QString& file, const QColor& links,
                    const QColor& lines) {
    QTextDocument page;
    page.setDefaultFont(target->textDocument()->defaultFont());
    page.setMarkdown(textOf(file));
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        styleWords(block, links);
        styleParagraph(block);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderBrush(lines);
            format.setCellSpacing(-1);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    target->textDocument()->setHtml(page.toHtml());
}

int Manual::positionOf(QQuickTextDocument* target, const QString& anchor) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = target->textDocument()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == anchor)
            return block.position();
    return 0;
}

} // namespace sandtable::ui
