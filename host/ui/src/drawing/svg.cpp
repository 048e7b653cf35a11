#include "svg.hpp"

#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace sandtable::ui {
namespace {

/// Qt would read any file that an <image> names.
QByteArray selfContained(const QByteArray& bytes) {
    if (!bytes.contains("image") && !bytes.contains("ENTITY") && !bytes.contains('\0'))
        return bytes;
    QByteArray kept;
    QXmlStreamWriter writer(&kept);
    QXmlStreamReader reader(bytes);
    reader.setNamespaceProcessing(false);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            writer.writeStartElement(reader.qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : reader.attributes())
                if (const QStringView value = attribute.value().trimmed();
                    !attribute.qualifiedName().endsWith(u"href") || value.startsWith(u'#') ||
                    value.startsWith(u"data:"))
                    writer.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
        } else if (reader.isEndElement() || reader.isCharacters()) {
            writer.writeCurrentToken(reader);
        }
    }
    return kept;
}

} // namespace

std::shared_ptr<QSvgRenderer> readSvg(const QByteArray& bytes) {
    if (bytes.isEmpty() || bytes.startsWith("\x1F\x8B"))
        return nullptr;
    auto renderer = std::make_shared<QSvgRenderer>();
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    renderer->setOptions(QtSvg::Tiny12FeaturesOnly); // so that a module looks the same on every Qt
#endif
    renderer->load(selfContained(bytes));
    return renderer;
}

} // namespace sandtable::ui
