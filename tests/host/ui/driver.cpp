#include "driver.hpp"

#include "game/script.hpp"
#include "switchboard.hpp"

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

QString pathIn(const TemporaryFolder& folder, const char* name) {
    return QString::fromStdString((folder / name).string());
}

template <class Condition>
void await(const std::string& what, const Condition& holds) {
    if (!QTest::qWaitFor(holds, patienceMs))
        throw Error("Gave up waiting for {}.", what);
}

} // namespace

Driver::Driver(const TemporaryFolder& folder, const Library& library, const ui::Opening& opening)
    : Driver(folder,
             std::make_shared<ui::Switchboard>(
                 library, net::Hosting{.port = 0, .ownCertificate = folder / "certificate.pem"}),
             opening) {}

Driver::Driver(const TemporaryFolder& folder, std::shared_ptr<ui::Connection> connection,
               const ui::Opening& opening)
    : folder_(&folder),
      connection_(std::move(connection)),
      desk_(*connection_,
            {pathIn(folder, "games"), pathIn(folder, "scans"), pathIn(folder, "window.ini"),
             [this](const QString&, const QString& text) { notices += text; }},
            opening) {
    // Animation has a test of its own.
    desk_.preferences().setProperty("pace", 0);
    await("the window", [this] {
        return desk_.window().isExposed() && (find("module mill-ford") != nullptr || find("map") != nullptr);
    });
    activate();
}

void Driver::activate() {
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
    await("the game", [this] { return !desk_.game().busy() && !desk_.workbench().busy(); });
    // Items are laid out just before a frame.
    bool drawn = false;
    const QObject context;
    QObject::connect(&desk_.window(), &QQuickWindow::frameSwapped, &context, [&] { drawn = true; });
    desk_.window().update();
    await("a frame", [&] { return drawn; });
}

void Driver::waitUntil(const std::string& what, const std::function<bool()>& holds) {
    await(what, holds);
    settle();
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
    const auto* game = item("map").property("game").value<ui::GameClient*>();
    const QPointF centre = game->artwork().place(id).centre * item("map").property("zoom").toDouble();
    return item("board").mapToScene(centre).toPoint();
}

void Driver::clickAt(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    ++gestures_;
    QTest::mouseMove(&desk_.window(), at);
    QTest::mouseClick(&desk_.window(), button, keys, at);
    settle();
}

void Driver::scrollTo(const QString& name) const {
    const QQuickItem& target = item(name);
    for (QQuickItem* view = target.parentItem(); view != nullptr; view = view->parentItem()) {
        const QPointF centre = view->mapFromItem(&target, target.boundingRect().center());
        if (view->inherits("QQuickFlickable") && !view->contains(centre))
            view->setProperty("contentY",
                              view->property("contentY").toDouble() + centre.y() - (view->height() / 2));
    }
}

void Driver::click(const QString& name, Qt::MouseButton button) {
    if (find(name) == nullptr) {
        item(name);
        settle();
    }
    scrollTo(name);
    clickAt(centreOf(name), button);
}

void Driver::choose(const QString& menu, const QString& line) {
    click(menu);
    click("choice " + line);
}

bool Driver::covers(const QString& name, QPoint at) const {
    const QQuickItem* found = find(name);
    return found != nullptr && found->contains(found->mapFromScene(at));
}

void Driver::withdraw() {
    QTest::mouseMove(&desk_.window(), {desk_.window().width() / 2, 1});
    await("tips to go", [this] {
        return find("tip") == nullptr &&
               (find("spread") == nullptr || item("table").property("spreadPinned").toBool());
    });
}

QPoint Driver::exposedPlace(const QString& id) {
    withdraw();
    const QPoint at = centreOfPlace(id);
    if (covers("fight", at))
        click("close fight");
    if (covers("spread", at))
        press(Qt::Key_Escape);
    return at;
}

void Driver::clickPlace(const QString& id, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    clickAt(exposedPlace(id), button, keys);
}

QString Driver::expose(const QString& id) {
    withdraw();
    if (find("piece " + id) != nullptr)
        return "piece " + id;
    const QString place = pieceRow(id).value("at").toString();
    if (desk_.game().artwork().place(place).board.isEmpty()) {
        click("tab piles");
        return "piece " + id;
    }
    QString top;
    for (const QVariantMap& stack : desk_.game().stacks()->rows())
        if (stack["keys"].toStringList().contains(id))
            top = "top " + stack["keys"].toStringList().last();
    const QPoint centre = exposedPlace(place);
    // Counters overlap on the whole map, so some part of the stack is tried after another.
    const QQuickItem& stack = item(top);
    for (const QPointF part : {QPointF(stack.mapFromScene(centre)), stack.boundingRect().center(),
                               QPointF(2, 2), QPointF(stack.width() - 2, stack.height() - 2)}) {
        hoverAt(stack.mapToScene(part).toPoint());
        if (item("table").property("hoveredPlace") == place)
            break;
    }
    return "piece " + id;
}

void Driver::clickPiece(const QString& id, Qt::MouseButton button) {
    click(expose(id), button);
}

void Driver::clickPieceAction(const QVariantMap& action) {
    const QString target = action["target"].toString();
    const QString piece = expose(target);
    const bool inHand =
        desk_.game().artwork().place(pieceRow(target)["at"].toString()).facts["kind"] == "hand";
    if (pieceRow(target)["actions"].toList().size() == 1 && !inHand)
        return click(piece);
    hover(piece);
    click("do " + action["verb"].toString() + ' ' + target);
}

void Driver::clickAction(const QVariantMap& action) {
    const QString target = action["target"].toString();
    if (action["kind"] == "piece")
        return clickPieceAction(action);
    if (action["kind"] != "place")
        return click(("verb " + action["verb"].toString() + ' ' + target).trimmed());

    // A plain click follows the best route there, which may not be this action.
    const QJsonArray steps = desk_.game().planner()->routeTo(target)["steps"].toArray();
    const bool isTheRoute = steps.size() == 1 && steps[0]["verb"] == action["verb"].toString();
    if (isTheRoute)
        return goTo(target);
    clickPlace(target, steps.isEmpty() ? Qt::LeftButton : Qt::RightButton);
    if (const QString line = "choice " + action["label"].toString(); find(line) != nullptr)
        click(line);
}

void Driver::goTo(const QString& place) {
    clickPlace(place);
    if (const QString line = "choice Go to " + desk_.game().artwork().place(place).name;
        find(line) != nullptr)
        click(line);
}

void Driver::clickOffered(const QString& verb) {
    for (const QVariant& offered : status().actions)
        if (offered.toMap().value("verb") == verb)
            return clickAction(offered.toMap());
    throw Error("{} is not offered at: {}", verb.toStdString(), prompt());
}

void Driver::drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys) {
    constexpr int steps = 6;
    ++gestures_;
    QTest::mouseMove(&desk_.window(), from);
    QTest::mousePress(&desk_.window(), Qt::LeftButton, keys, from);
    for (int step = 1; step <= steps; ++step) {
        const QPoint at = from + (to - from) * step / steps;
        // QTest's own moves carry no modifier keys.
        QMouseEvent move(QEvent::MouseMove, at, desk_.window().mapToGlobal(at), Qt::NoButton, Qt::LeftButton,
                         keys);
        QCoreApplication::sendEvent(&desk_.window(), &move);
        settle();
    }
    QTest::mouseRelease(&desk_.window(), Qt::LeftButton, keys, to);
    settle();
}

void Driver::hover(const QString& name) {
    scrollTo(name);
    hoverAt(centreOf(name));
}

void Driver::hoverAt(QPoint at) {
    QTest::mouseMove(&desk_.window(), at);
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers keys) {
    ++gestures_;
    QTest::keyClick(&desk_.window(), key, keys);
    settle();
}

void Driver::resize(QSize size) {
    desk_.window().setGeometry({{}, size});
    await("the new size", [&] { return desk_.window().contentItem()->size() == size; });
    settle();
}

void Driver::wheel(QPoint at, int notches) {
    QWheelEvent event(at, desk_.window().mapToGlobal(at), {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase, false);
    // A newer Qt ignores a notch that is no later than the last.
    event.setTimestamp(static_cast<quint64>(QDeadlineTimer::current().deadline()));
    QCoreApplication::sendEvent(&desk_.window(), &event);
    settle();
}

void Driver::scrollUntil(const QString& list, const QString& name) {
    await('"' + name.toStdString() + '"', [&] {
        wheel(centreOf(list), -1);
        return find(name) != nullptr;
    });
    await("the list to rest", [&] {
        const QPoint before = centreOf(name);
        QTest::qWait(100);
        return centreOf(name) == before;
    });
}

void Driver::typeLetters(const std::string& text) {
    gestures_ += static_cast<int>(text.size());
    for (const char key : text)
        QTest::keyClick(&desk_.window(), key);
    settle();
}

void Driver::type(const std::string& text) {
    typeLetters(text);
    press(Qt::Key_Return);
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

void Driver::awaitPictures() {
    await("a sharp map",
          [this] { return find("board") == nullptr || item("board").property("sharp").toBool(); });
    QTest::qWait(150);
    await("the pieces", [this] { return desk_.game().studio()->isIdle(); });
    settle();
}

QColor Driver::colourAt(QPoint at) {
    awaitPictures();
    return desk_.window().grabWindow().pixelColor(at);
}

void Driver::screenshot(const QString& name) {
    awaitPictures();
    const QString folder = QString(SCREENSHOT_FOLDER) + '/' + qEnvironmentVariable("QT_QUICK_BACKEND", "rhi");
    ASSERT_TRUE(QDir().mkpath(folder) && desk_.window().grabWindow().save(folder + '/' + name + ".png"));
}

} // namespace sandtable::test
