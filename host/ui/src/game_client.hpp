#pragma once

#include "advice.hpp"
#include "board_stacks.hpp"
#include "computer_seats.hpp"
#include "game_log.hpp"
#include "game_status.hpp"
#include "journey.hpp"
#include "motion.hpp"
#include "planner.hpp"
#include "presence.hpp"
#include "requests.hpp"
#include "seating.hpp"
#include "shown_table.hpp"
#include "suggestion.hpp"
#include "timeline.hpp"

#include <QJSValue>

namespace sandtable::ui {

/// The open game, as the people at this screen may see it. It holds nothing but the latest view.
class GameClient : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one, given to Main.")
    Q_PROPERTY(QString file READ file NOTIFY began)
    Q_PROPERTY(bool isOpen MEMBER isOpen_ NOTIFY began)
    Q_PROPERTY(bool inScratch READ inScratch NOTIFY began)
    Q_PROPERTY(sandtable::ui::Presence* presence READ presence CONSTANT)
    Q_PROPERTY(sandtable::ui::ModuleOutline module READ module NOTIFY moduleChanged)
    Q_PROPERTY(QString boardId READ boardId WRITE setBoardId NOTIFY boardChanged)
    Q_PROPERTY(sandtable::ui::GameStatus status READ status NOTIFY viewChanged)
    Q_PROPERTY(sandtable::ui::RowModel* sites READ sites CONSTANT)
    Q_PROPERTY(sandtable::ui::BoardStacks* stacks READ stacks CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* trails READ trails CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* hands READ hands CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* tracks READ tracks CONSTANT)
    Q_PROPERTY(sandtable::ui::GameLog* log READ log CONSTANT)
    Q_PROPERTY(sandtable::ui::Timeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(sandtable::ui::Studio* studio READ studio CONSTANT)
    Q_PROPERTY(sandtable::ui::Motion* motion READ motion CONSTANT)
    Q_PROPERTY(sandtable::ui::Planner* planner READ planner CONSTANT)
    Q_PROPERTY(sandtable::ui::Journey* journey READ journey CONSTANT)
    Q_PROPERTY(sandtable::ui::Advice* advice READ advice CONSTANT)
    Q_PROPERTY(sandtable::ui::ComputerSeats* computer READ computer CONSTANT)
    Q_PROPERTY(sandtable::ui::Suggestion* suggestion READ suggestion CONSTANT)

public:
    explicit GameClient(Connection& connection);

    /// Takes up the game that a "new" or "open" has just replied about. `file` is empty for one in memory.
    /// The reply may also have `news` for the players, `replay` to show the game from its start, and
    /// `scratch`.
    void begin(const QString& file, const QJsonObject& reply);
    /// Until then a game that begins has its board prepared, but is not shown.
    void windowIsReady();
    /// Empty to use only the module's own art.
    void setScansFolder(const QString& folder);
    /// Fetches the module and its pictures again.
    void reloadModule();
    /// Shows what has been added to the game from elsewhere.
    void follow();
    void hear(const QJsonObject& event);

    const QString& file() const { return file_; }
    const Artwork& artwork() const { return *studio_.artwork(); }
    const ShownTable& table() const { return *table_; }
    const QString& boardId() const { return boardId_; }
    void setBoardId(const QString& id);
    const ModuleOutline& module() const { return module_; }
    const GameStatus& status() const { return status_; }
    /// Whether anything that has been set going has yet to show.
    bool busy() const { return requests_.busy() || motion_.moving(); }
    bool inScratch() const { return requests_.inScratch(); }
    Presence* presence() { return &presence_; }
    RowModel* sites() { return &sites_; }
    BoardStacks* stacks() { return &stacks_; }
    RowModel* trails() { return &trails_; }
    RowModel* hands() { return &hands_; }
    RowModel* tracks() { return &tracks_; }
    GameLog* log() { return &log_; }
    Timeline* timeline() { return &timeline_; }
    Studio* studio() { return &studio_; }
    Motion* motion() { return &motion_; }
    Planner* planner() { return &planner_; }
    Journey* journey() { return &journey_; }
    Advice* advice() { return &advice_; }
    ComputerSeats* computer() { return &computer_; }
    Suggestion* suggestion() { return &suggestion_; }

    Q_INVOKABLE QVariant place(const QString& id) const;
    /// The same without its pieces, which is much quicker.
    Q_INVOKABLE QVariant site(const QString& id) const;
    /// Null if it is not in view.
    Q_INVOKABLE QVariant piece(const QString& key) const;
    Q_INVOKABLE QString noteOn(const QString& key) const {
        return artwork().description["notes"][key].toString();
    }
    Q_INVOKABLE QString placeAt(const QString& board, double x, double y) const {
        return artwork().placeAt(board, {x, y});
    }
    Q_INVOKABLE QString seatName(const QString& id) const { return artwork().seatName(id); }
    Q_INVOKABLE QString seatColour(const QString& id) const { return artwork().seatColour(id); }
    Q_INVOKABLE QVariant find(const QString& text) const;

    Q_INVOKABLE void act(const QVariantMap& action, const QVariantList& arguments);
    /// Follows the planner's route to a place.
    Q_INVOKABLE void go(const QString& place);
    /// The seat that a change is put down to, unless it names one.
    Q_INVOKABLE QString authorFor(const QString& from) const;
    /// Has the next rolls and edits put down to this seat, while nobody is on turn.
    Q_INVOKABLE void actAs(const QString& seat);
    /// Sends any request that changes the game. Unless it names a seat, its author is whoever is at the
    /// screen. `from` is the place that its piece is in, if any. `then`, if it is a function, is given the
    /// reply.
    Q_INVOKABLE void change(const QVariantMap& request, const QString& from, const QJSValue& then);
    /// Sends a request that changes nothing, for the seats at the screen, and gives the reply to `then`.
    Q_INVOKABLE void ask(const QVariantMap& request, const QJSValue& then);
    /// Sends a request that may change the game, and gives `then` the reply, be it a refusal or not.
    Q_INVOKABLE void attempt(const QVariantMap& request, const QJSValue& then);
    /// The same for one that changes nothing.
    Q_INVOKABLE void attemptQuietly(const QVariantMap& request, const QJSValue& then);
    /// Gives `then` the reply to a request for routes by way of the place, be it a refusal or not.
    Q_INVOKABLE void askWhyOutOfReach(const QString& place, const QJSValue& then);
    /// Shows the table after an earlier entry; for 0, the present.
    Q_INVOKABLE void lookBack(int entry);
    /// Takes back the last action, or the steps of a route as far as the rules allow.
    Q_INVOKABLE void undo();
    /// Shows what this seat's player may see. With no seat, only what anyone may.
    Q_INVOKABLE void sit(const QString& seat);
    Q_INVOKABLE void setOpenHands(bool open);
    /// Goes to a fresh scratch copy of what is in view, or back to the game.
    Q_INVOKABLE void plan(bool wanted);

signals:
    void began();
    void moduleChanged();
    void boardChanged();
    void viewChanged();
    /// The view that is now shown is the first that this seat's player has had since he was away.
    void returned(const QString& seat);
    void refused(const QString& message);
    void announced(const QString& news);

private:
    /// `stepsInRun` is what `stepsInRun_` becomes if it succeeds.
    void submit(const QJsonObject& request, const QJSValue& then = {}, int stepsInRun = 0);
    void takeBack(const QString& seat, int actions);
    void callBack(const QJSValue& function, const QJsonObject& reply) const;
    void adopt(const QJsonObject& module);
    void refresh();
    void receive(const QJsonObject& replies, const QStringList& seats);
    void show(const QJsonObject& replies);
    void announce();
    void land();
    void showBoard(const QSet<QString>& inFlight = {});
    void refreshTimeline();
    QString undoingSeat() const;
    std::optional<QString> ownerAtScreen(const QJsonObject& request) const;

    Requests requests_;
    QString file_;
    QString news_; ///< to be announced when the game is shown
    bool isOpen_ = false;
    bool hasWindow_ = false;
    QString scansFolder_;
    ModuleOutline module_;
    QString boardId_;
    Seating seating_;
    QString lastSeat_;   ///< that acted from this screen
    int stepsInRun_ = 0; ///< how many of the latest entries came of one click
    bool returning_ = false;
    bool behind_ = false;   ///< the game has moved on since the awaited view was asked for
    bool inFlight_ = false; ///< some pieces are left out of their stacks
    std::unique_ptr<const ShownTable> table_;
    GameStatus status_;
    int edition_ = 0;   ///< of the module that is drawn; 0 until the first view
    int pastEntry_ = 0; ///< being looked at, or 0
    int awaited_ = 0;   ///< changes and views that are unanswered

    Presence presence_{this};
    RowModel sites_{this};
    RowModel trails_{this};
    RowModel hands_{this};
    RowModel tracks_{this};
    GameLog log_{this};
    Timeline timeline_{this};
    Studio studio_{requests_, this};
    BoardStacks stacks_{studio_, this};
    Motion motion_{this};
    Planner planner_{requests_, studio_, this};
    Journey journey_{this};
    Advice advice_{requests_, studio_, this};
    ComputerSeats computer_{requests_, motion_, this};
    Suggestion suggestion_{requests_, this};
};

} // namespace sandtable::ui
