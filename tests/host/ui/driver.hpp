#pragma once

#include "desk.hpp"
#include "support/support.hpp"

#include <QQuickItem>

namespace sandtable::test {

/// Works the real window with the mouse, finding what to click by its objectName. Throws if it is not there.
class Driver {
public:
    explicit Driver(const TemporaryFolder& folder, Library library = builtLibrary());

    /// Sets a position with a script, and opens it from the start screen.
    void openScripted(const std::string& script);
    /// Clicks a button of the start screen, and waits for the table that it opens.
    void begin(const QString& button);

    void click(const QString& name, Qt::MouseButton button = Qt::LeftButton);
    void clickPlace(const QString& id, Qt::MouseButton button = Qt::LeftButton);
    /// Spreads its stack first if need be.
    void clickPiece(const QString& id, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to);
    void hover(const QString& name);
    void wheel(QPoint at, int notches);
    void type(const std::string& text);
    /// Clicks its piece, place or button, and then its line of the menu if one opens.
    void clickAction(const QVariantMap& action);
    /// The first action with this verb.
    void clickOffered(const QString& verb);

    QQuickItem* find(const QString& name) const;
    QQuickItem& item(const QString& name) const;
    QPoint centreOf(const QString& name) const;
    QPoint centreOfPlace(const QString& id) const;

    const ui::GameStatus& status() { return desk_.game().status(); }
    bool offers(const QString& verb);
    std::string prompt() const { return item("prompt").property("text").toString().toStdString(); }
    std::string log();
    QVariantMap pieceRow(const QString& id);
    std::string whereIs(const QString& id) { return pieceRow(id).value("at").toString().toStdString(); }

    void screenshot(const QString& name);
    void settle();
    ui::Desk& desk() { return desk_; }

private:
    void clickAt(QPoint at, Qt::MouseButton button);

    const TemporaryFolder* folder_;
    ui::Desk desk_;
};

} // namespace sandtable::test
