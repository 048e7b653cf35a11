#include "driver.hpp"

#include "game/script.hpp"

#include <QDir>
#include <QQuickWindow>
#include <QTest>

namespace sandtable::test {
namespace {

constexpr int patienceMs = 30'000;

QQuickItem* findUnder(QQuickItem& parent, const QString& name) { // NOLINT(misc-no-recursion): a tree
    if (!parent.isVisible())
        return nullptr;
    if (parent.objectName() == name)
        return &parent;
    for (QQuickItem* child : parent.childItems())
        if (QQuickItem* found = findUnder(*child, name))
            return found;
    return nullptr;
}

template <class Condition>
void await(const std::string& what, const Condition& holds) {
    if (!QTest::qWaitFor(holds, patienceMs))
        throw Error("Gave up waiting for {}.", what);
}

} // namespace

Driver::Driver(const TemporaryFolder& folder, Library library)
    : folder_(&folder), desk_(std::move(library), QString::fromStdString((folder / "games").string())) {
    desk_.lobby().present("");
    await("the window", [this] { return desk_.window().isExposed() && find("module mill-ford") != nullptr; });
    desk_.window().requestActivate();
    await("the keyboard", [this] { return desk_.window().isActive(); });
    settle();
}

void Driver::openScripted(const std::string& script) {
    std::filesystem::create_directory(*folder_ / "games");
    runScript(builtLibrary(), folder_->write("position.script", script),
              *folder_ / "games/position.sandtable");
    emit desk_.lobby().savedGamesChanged();
    settle();
    begin("saved game");
}

void Driver::begin(const QString& button) {
    click(button);
    await("the table", [this] { return find("map") != nullptr; });
    settle();
}

void Driver::settle() {
    QTest::qWait(2);
    await("the game", [this] { return !desk_.game().busy(); });
    // Items are laid out just before a frame.
    bool drawn = false;
    const QObject context;
    QObject::connect(&desk_.window(), &QQuickWindow::frameSwapped, &context, [&] { drawn = true; });
    desk_.window().update();
    await("a frame", [&] { return drawn; });
}

QQuickItem* Driver::find(const QString& name) const {
    return findUnder(*desk_.window().contentItem(), name);
}

QQuickItem& Driver::item(const QString& name) const {
    await('"' + name.toStdString() + '"', [&] { return find(name) != nullptr; });
    return *find(name);
}

QPoint Driver::centreOf(const QString& name) const {
    const QQuickItem& found = item(name);
    return found.mapToScene(found.boundingRect().center()).toPoint();
}

QPoint Driver::centreOfPlace(const QString& id) const {
    const auto* game = item("board").property("game").value<ui::GameClient*>();
    const QPointF centre = game->artwork()->place(id).centre * item("map").property("zoom").toDouble();
    return item("board").mapToScene(centre).toPoint();
}

void Driver::clickAt(QPoint at, Qt::MouseButton button) {
    QTest::mouseMove(&desk_.window(), at);
    QTest::mouseClick(&desk_.window(), button, {}, at);
    settle();
}

void Driver::click(const QString& name, Qt::MouseButton button) {
    clickAt(centreOf(name), button);
}

void Driver::clickPlace(const QString& id, Qt::MouseButton button) {
    clickAt(centreOfPlace(id), button);
}

void Driver::clickPiece(const QString& id, Qt::MouseButton button) {
    const QString place = pieceRow(id).value("at").toString();
    const bool alone = std::ranges::any_of(
        desk_.game().place(place).toMap().value("stacks").toList(), [&](const QVariant& stack) {
            return stack.toMap().value("pieces").toList() == QVariantList{pieceRow(id)};
        });
    if (find("piece " + id) == nullptr && alone)
        return click("top " + id, button);
    if (find("piece " + id) == nullptr)
        clickPlace(place);
    // A place that is itself a target opens a menu, with its pieces' actions in it.
    if (desk_.game().place(place).toMap().value("actions").toList().isEmpty())
        click("piece " + id, button);
}

void Driver::clickAction(const QVariantMap& action) {
    const QString target = action["target"].toString();
    if (action["kind"] == "piece")
        clickPiece(target);
    else if (action["kind"] == "place")
        clickPlace(target);
    else
        return click(("verb " + action["verb"].toString() + ' ' + target).trimmed());

    // The list of all actions adds where a piece is; its own menu does not.
    const QString label = action["label"].toString();
    for (const QString& choice : {label, label.left(label.lastIndexOf(" ("))})
        if (find("choice " + choice) != nullptr)
            return click("choice " + choice);
}

void Driver::clickOffered(const QString& verb) {
    for (const QVariant& offered : status().actions)
        if (offered.toMap().value("verb") == verb)
            return clickAction(offered.toMap());
    throw Error("{} is not offered at: {}", verb.toStdString(), prompt());
}

void Driver::drag(QPoint from, QPoint to) {
    constexpr int steps = 6;
    QTest::mousePress(&desk_.window(), Qt::LeftButton, {}, from);
    for (int step = 1; step <= steps; ++step) {
        QTest::mouseMove(&desk_.window(), from + (to - from) * step / steps);
        settle();
    }
    QTest::mouseRelease(&desk_.window(), Qt::LeftButton, {}, to);
    settle();
}

void Driver::hover(const QString& name) {
    QTest::mouseMove(&desk_.window(), centreOf(name));
    settle();
}

void Driver::wheel(QPoint at, int notches) {
    QWheelEvent event(at, desk_.window().mapToGlobal(at), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&desk_.window(), &event);
    settle();
}

void Driver::type(const std::string& text) {
    for (const char key : text)
        QTest::keyClick(&desk_.window(), key);
    QTest::keyClick(&desk_.window(), Qt::Key_Return);
    settle();
}

bool Driver::offers(const QString& verb) {
    return std::ranges::any_of(status().actions,
                               [&](const QVariant& action) { return action.toMap().value("verb") == verb; });
}

std::string Driver::log() {
    QString text;
    for (const QVariantMap& line : desk_.game().log()->rows())
        text += (line["style"] == "override" ? "Override: " : "") + line["text"].toString() + '\n';
    return text.toStdString();
}

QVariantMap Driver::pieceRow(const QString& id) {
    ui::GameClient& game = desk_.game();
    for (const QVariantMap& place : game.places()->rows() + game.hands()->rows() + game.piles()->rows())
        for (const QVariant& piece : place["pieces"].toList())
            if (piece.toMap().value("key") == id)
                return piece.toMap();
    return {};
}

void Driver::screenshot(const QString& name) {
    await("a sharp map",
          [this] { return find("board") == nullptr || item("board").property("sharp").toBool(); });
    QTest::qWait(100);
    const QString folder = QString(SCREENSHOT_FOLDER) + '/' + qEnvironmentVariable("QT_QUICK_BACKEND", "rhi");
    ASSERT_TRUE(QDir().mkpath(folder) && desk_.window().grabWindow().save(folder + '/' + name + ".png"));
}

} // namespace sandtable::test
