#include "module/error.hpp"
#include "ui/window.hpp"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>

namespace sandtable::ui {
namespace {

QImage decode(const std::filesystem::path& file) {
    QImageReader reader(QString::fromStdString(file.string()));
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    if (qint64{4} * size.width() * size.height() > qint64{QImageReader::allocationLimit()} << 20)
        throw Error("{} has more than {} million pixels. Scale it down.", file.string(),
                    QImageReader::allocationLimit() / 4);
    QImage picture = reader.read();
    if (picture.isNull())
        throw Error("{} cannot be read as a picture: {}.", file.string(),
                    reader.errorString().toLower().toStdString());
    return picture;
}

/// All of nearly one colour, as a scan of bare card is. Its rim may show the cut, or a neighbour.
bool isBlank(const QImage& counter) {
    constexpr int samples = 16;
    constexpr int rim = 2;
    constexpr int grain = 20;
    const QImage coarse = counter.scaled(samples, samples, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QColor first = coarse.pixelColor(rim, rim);
    for (int y = rim; y < samples - rim; ++y)
        for (int x = rim; x < samples - rim; ++x)
            if (const QColor here = coarse.pixelColor(x, y);
                std::max({std::abs(here.red() - first.red()), std::abs(here.green() - first.green()),
                          std::abs(here.blue() - first.blue()), std::abs(here.alpha() - first.alpha())}) >
                grain)
                return false;
    return true;
}

std::vector<std::string> cut(const std::filesystem::path& file, const SheetLayout& layout) {
    const QImage sheet = decode(file);
    const QSizeF step((sheet.width() - (2.0 * layout.margin) + layout.gutter) / layout.columns,
                      (sheet.height() - (2.0 * layout.margin) + layout.gutter) / layout.rows);
    const QSize size = (step - QSizeF(layout.gutter, layout.gutter)).toSize();
    if (std::min(size.width(), size.height()) < 4)
        throw Error("{} is {} by {} pixels, which leaves no room for that many counters.", file.string(),
                    sheet.width(), sheet.height());
    std::vector<std::string> counters;
    for (int row = 0; row < layout.rows; ++row)
        for (int column = 0; column < layout.columns; ++column) {
            const QPointF corner(layout.margin + (column * step.width()),
                                 layout.margin + (row * step.height()));
            const QImage counter = sheet.copy(QRect(corner.toPoint(), size) & sheet.rect());
            QBuffer png;
            if (!isBlank(counter))
                counter.save(&png, "png");
            counters.push_back(png.data().toStdString());
        }
    return counters;
}

/// Qt reads an SVG only while there is an application, and keeps a reference to its arguments.
struct Offscreen {
    explicit Offscreen(char* name) : programName(name) {}
    int argumentCount = 1;
    char* programName;
    QGuiApplication application{argumentCount, &programName};
};

} // namespace

PictureTools pictureTools(char* programName) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return {[application = std::make_shared<Offscreen>(programName)](const std::filesystem::path& file) {
                const QSize size = decode(file).size();
                return PictureSize{size.width(), size.height()};
            },
            cut};
}

} // namespace sandtable::ui
