#include "drawing/stack_painter.hpp"
#include "game/protocol.hpp"
#include "scale_layout.hpp"
#include "table_rows.hpp"
#include "ui/window.hpp"

#include <QGuiApplication>
#include <QImageWriter>
#include <QJsonDocument>
#include <QPainter>
#include <QSaveFile>

namespace sandtable::ui {
namespace {

constexpr double mostPixels = 100e6;

QJsonObject ask(Protocol& protocol, const QJsonObject& request) {
    const std::string line =
        protocol.handle(QJsonDocument(request).toJson(QJsonDocument::Compact).toStdString());
    QJsonObject reply = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
    if (!reply["ok"].toBool())
        throw Error("{}", reply["error"].toString().toStdString());
    return reply;
}

/// One that is missing is left out, as it is in the window.
QByteArray fetchPicture(Protocol& protocol, const QString& path) {
    try {
        return QByteArray::fromBase64(
            ask(protocol, {{"op", "picture"}, {"path", path}})["data"].toString().toLatin1());
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return {};
    }
}

QString boardNamed(const Artwork& artwork, const std::string& wanted) {
    QStringList ids;
    for (const auto board : artwork.boardsInPlay())
        ids += board.toObject().value("id").toString();
    if (ids.isEmpty())
        throw Error("This game has no board to draw.");
    if (!wanted.empty() && !ids.contains(QString::fromStdString(wanted)))
        throw Error("There is no board \"{}\". The game has: {}.", wanted, ids.join(", ").toStdString());
    return wanted.empty() ? ids.first() : QString::fromStdString(wanted);
}

void save(const QImage& picture, const std::string& path) {
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || !QImageWriter(&file, "png").write(picture) || !file.commit())
        throw Error("{} cannot be written: {}.", path, file.errorString().toStdString());
}

} // namespace

void render(char* programName, const RenderOptions& options) {
    // Anything else could be a game, named by mistake.
    if (!QString::fromStdString(options.output).endsWith(".png", Qt::CaseInsensitive))
        throw Error("The picture is a PNG, so its name must end in .png: {}", options.output);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    int argumentCount = 1;
    const QGuiApplication application(argumentCount, &programName);

    Protocol protocol(Library::standard());
    ask(protocol, {{"op", "open"}, {"file", QString::fromStdString(options.game)}});
    const QString scans =
        options.scans ? QString::fromStdString((platform::userDataFolder() / "scans").string()) : QString();
    const auto artwork =
        std::make_shared<const Artwork>(ask(protocol, {{"op", "module"}})["module"].toObject(), scans);
    QJsonObject request{{"op", "view"}};
    if (!options.seat.empty())
        request["seat"] = QString::fromStdString(options.seat);
    if (options.entry != 0)
        request["at"] = options.entry;
    const ShownTable table(artwork, ask(protocol, request));

    const QString board = boardNamed(*artwork, options.board);
    const QRectF whole({}, artwork->boardSize(board));
    const double scale = options.width != 0 ? options.width / whole.width() : 1;
    if (whole.width() * whole.height() * scale * scale > mostPixels)
        throw Error("The picture would have more than {} million pixels. Give a smaller --width.",
                    mostPixels / 1e6);
    const QList<Standing> stacks = artwork->isToScale(board) ? standingsOf(layOutToScale(table, board))
                                                             : standings(table, table.occupied(board));
    Pictures pictures;
    const auto source = [&](const QString& path) { return fetchPicture(protocol, path); };
    save(paintPicture((whole.size() * scale).toSize().expandedTo({1, 1}), whole, true,
                      [&](QPainter& painter) {
                          const LayerPainter layers(painter, *artwork, pictures, source);
                          layers.drawBoard(board, whole, scale, claimsOn(table));
                          for (const Standing& stack : stacks)
                              drawStanding(layers, stack, scale);
                      }),
         options.output);
}

} // namespace sandtable::ui
