#pragma once

#include "desk.hpp"
#include "support/support.hpp"

#include <QQuickItem>

namespace sandtable::test {

/// Works the real window with the mouse, finding what to click by its objectName. Throws if it is not there.
class Driver {
public:
    explicit Driver(const TemporaryFolder& folder, const Library& library = builtLibrary(),
                    const ui::Opening& opening = {});
    Driver(const TemporaryFolder& folder, std::shared_ptr<ui::Connection> connection,
           const ui::Opening& opening = {});

    /// Sets a position with a script, and opens it from the start screen.
    void openScripted(const std::string& script);
    /// Clicks a button of the start screen, and waits for the table that it opens.
    void begin(const QString& button);

    void click(const QString& name, Qt::MouseButton button = Qt::LeftButton);
    void clickAt(QPoint at, Qt::MouseButton button, Qt::KeyboardModifiers keys = {});
    void clickPlace(const QString& id, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers keys = {});
    /// Opens a menu of the top bar, and picks one of its lines.
    void choose(const QString& menu, const QString& line);
    /// Spreads its stack, or opens the list of piles, if need be.
    void clickPiece(const QString& id, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {});
    void hover(const QString& name);
    void hoverAt(QPoint at);
    void hoverPlace(const QString& id) { hoverAt(exposedPlace(id)); }
    void press(Qt::Key key, Qt::KeyboardModifiers keys = {});
    void resize(QSize size);
    void wheel(QPoint at, int notches);
    /// Turns the wheel over a list until it has built the item.
    void scrollUntil(const QString& list, const QString& name);
    /// `type` ends with Enter.
    void type(const std::string& text);
    void typeLetters(const std::string& text);
    /// Takes it with as few clicks as a practised player would.
    void clickAction(const QVariantMap& action);
    /// Clicks a destination, and "Go to" if a menu opens.
    void goTo(const QString& place);
    /// The first action with this verb.
    void clickOffered(const QString& verb);

    QQuickItem* find(const QString& name) const;
    QQuickItem& item(const QString& name) const;
    QPoint centreOf(const QString& name) const;
    QPoint centreOfPlace(const QString& id) const;

    bool isOnScreen(const QString& place) const { return covers("map", centreOfPlace(place)); }

    const ui::GameStatus& status() { return desk_.game().status(); }
    bool offers(const QString& verb);
    std::string prompt() const { return item("prompt").property("text").toString().toStdString(); }
    std::string log();
    QVariantMap pieceRow(const QString& id) { return desk_.game().piece(id).toMap(); }
    std::string whereIs(const QString& id) { return pieceRow(id).value("at").toString().toStdString(); }

    void awaitPictures();
    void screenshot(const QString& name);
    QColor colourAt(QPoint at);
    void settle();
    /// For what comes in its own time, such as news of a saved file.
    void waitUntil(const std::string& what, const std::function<bool()>& holds);
    ui::Desk& desk() { return desk_; }

    /// Clicks, drags and keys so far.
    int gestures() const { return gestures_; }
    /// Gives this window the keyboard, where there are two.
    void activate();

    QStringList notices; ///< that would have gone to the desktop

private:
    /// Takes the pointer off the table, until whatever came of hovering has gone.
    void withdraw();
    /// Closes the panel of odds and dice if it covers the place.
    QPoint exposedPlace(const QString& id);
    void scrollTo(const QString& name) const;
    bool covers(const QString& name, QPoint at) const;
    /// Brings the piece into view, and gives the name of its item.
    QString expose(const QString& id);
    void clickPieceAction(const QVariantMap& action);

    const TemporaryFolder* folder_;
    std::shared_ptr<ui::Connection> connection_;
    ui::Desk desk_;
    int gestures_ = 0;
};

} // namespace sandtable::test
