#pragma once

#include "connection.hpp"
#include "game_status.hpp"
#include "table_rows.hpp"
#include "timeline.hpp"

#include <QJSValue>

#include <optional>

namespace sandtable::ui {

/// The open game, as the people at this screen may see it. It holds nothing but the latest view.
class GameClient : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("There is one, given to Main.")
    Q_PROPERTY(QString file MEMBER file_ NOTIFY began)
    Q_PROPERTY(sandtable::ui::ModuleOutline module READ module NOTIFY moduleChanged)
    Q_PROPERTY(QString boardId READ boardId WRITE setBoardId NOTIFY boardChanged)
    Q_PROPERTY(QSizeF boardSize READ boardSize NOTIFY boardChanged)
    Q_PROPERTY(bool freeSurface READ freeSurface NOTIFY boardChanged)
    Q_PROPERTY(sandtable::ui::GameStatus status READ status NOTIFY viewChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    Q_PROPERTY(sandtable::ui::RowModel* places READ places CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* hands READ hands CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* piles READ piles CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* tracks READ tracks CONSTANT)
    Q_PROPERTY(sandtable::ui::RowModel* log READ log CONSTANT)
    Q_PROPERTY(sandtable::ui::Timeline* timeline READ timeline CONSTANT)

public:
    explicit GameClient(Connection& connection);

    /// Who holds the nth seat when the players have given no names.
    static QString playerName(int seat, bool openHands);

    /// Takes up the game that a "new" or "open" has just replied about.
    void begin(const QString& file, const QJsonObject& reply);

    const SharedArtwork& artwork() const { return artwork_; }
    const QString& boardId() const { return boardId_; }
    void setBoardId(const QString& id);
    QSizeF boardSize() const;
    bool freeSurface() const { return artwork_->item("boards", boardId_).value("free_surface").toBool(); }
    const ModuleOutline& module() const { return module_; }
    const GameStatus& status() const { return status_; }
    bool busy() const { return unanswered_ > 0; }
    RowModel* places() { return &places_; }
    RowModel* hands() { return &hands_; }
    RowModel* piles() { return &piles_; }
    RowModel* tracks() { return &tracks_; }
    RowModel* log() { return &log_; }
    Timeline* timeline() { return &timeline_; }

    Q_INVOKABLE QVariant place(const QString& id) const { return rows_ ? rows_->place(id) : QVariantMap(); }
    Q_INVOKABLE QString placeAt(double x, double y) const { return artwork_->placeAt(boardId_, {x, y}); }

    Q_INVOKABLE void act(const QVariantMap& action, const QVariantList& arguments);
    /// The seat that a change is put down to, unless it names one.
    Q_INVOKABLE QString authorFor(const QString& from) const;
    /// Sends any request that changes the game. Unless it names a seat, its author is whoever is at the
    /// screen. `from` is the place that its piece is in, if any. `then`, if it is a function, is given the
    /// reply.
    Q_INVOKABLE void change(const QVariantMap& request, const QString& from, const QJSValue& then);
    /// Sends a request that changes nothing, for the seats at the screen, and gives the reply to `then`.
    Q_INVOKABLE void ask(const QVariantMap& request, const QJSValue& then);
    /// Shows the table after an earlier entry; for 0, the present.
    Q_INVOKABLE void lookBack(int entry);
    Q_INVOKABLE void undo();
    /// Shows what this seat's player may see. With no seat, only what anyone may.
    Q_INVOKABLE void sit(const QString& seat);
    Q_INVOKABLE void setOpenHands(bool open);

signals:
    void began();
    void moduleChanged();
    void artworkChanged();
    void boardChanged();
    void viewChanged();
    void busyChanged();
    void refused(const QString& message);
    void announced(const QString& news);

private:
    void send(const QJsonObject& request, const Connection::Handler& onSuccess);
    void submit(const QJsonObject& request, const QJSValue& then = {});
    void callBack(const QJSValue& function, const QJsonObject& reply) const;
    void adopt(const QJsonObject& module);
    void receive(const QJsonObject& view, const QStringList& seats);
    void refreshTimeline();

    void refresh();
    void noteSeating(const QJsonObject& players);
    void show(const QJsonObject& view);
    void refreshLog();
    void fetchPictures(const QStringList& paths);
    GameStatus statusOf(const TableRows& rows) const;
    QStringList allSeats() const;
    QStringList seatsAtScreen() const;
    QStringList actingSeats() const { return view_["acting"].toVariant().toStringList(); }
    QString undoingSeat() const;
    bool onePlayer() const;

    Connection* connection_;
    int unanswered_ = 0;
    int gamesBegun_ = 0;
    QString file_;
    ModuleOutline module_;
    SharedArtwork artwork_;
    QSet<QString> picturesAskedFor_;
    QString boardId_;

    QJsonObject players_;
    QString playerAtScreen_; ///< empty while every hand is covered
    QString lastSeat_;       ///< that acted from this screen
    QJsonObject view_;
    std::optional<TableRows> rows_;
    GameStatus status_;
    QStringList logSeats_;
    int logEntry_ = 0;
    int edition_ = 0;   ///< of the module that is drawn; 0 until the first view
    int pastEntry_ = 0; ///< being looked at, or 0
    int viewsAwaited_ = 0;

    RowModel places_{this};
    RowModel hands_{this};
    RowModel piles_{this};
    RowModel tracks_{this};
    RowModel log_{this};
    Timeline timeline_{this};
};

} // namespace sandtable::ui
