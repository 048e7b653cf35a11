#pragma once

#include <QSizeF>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace sandtable::ui {

/// What QML needs of the module.
struct ModuleOutline {
    Q_GADGET
    QML_ANONYMOUS

    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QVariantList seats MEMBER seats CONSTANT)
    Q_PROPERTY(QVariantList boards MEMBER boards CONSTANT)
    Q_PROPERTY(QVariantList charts MEMBER charts CONSTANT)
    Q_PROPERTY(QVariantList markers MEMBER markers CONSTANT)
    Q_PROPERTY(QVariantList hands MEMBER hands CONSTANT)
    Q_PROPERTY(QVariantList rules MEMBER rules CONSTANT)
    Q_PROPERTY(QVariantList decks MEMBER decks CONSTANT)
    Q_PROPERTY(QVariantList dice MEMBER dice CONSTANT)
    Q_PROPERTY(bool hasSecrets MEMBER hasSecrets CONSTANT)
    Q_PROPERTY(bool hasHands MEMBER hasHands CONSTANT)
    Q_PROPERTY(bool hasArmies MEMBER hasArmies CONSTANT)
    Q_PROPERTY(bool hasMenus MEMBER hasMenus CONSTANT)
    Q_PROPERTY(bool hasOrders MEMBER hasOrders CONSTANT)
    Q_PROPERTY(bool partial MEMBER partial CONSTANT)
    Q_PROPERTY(QString scansComplaint MEMBER scansComplaint CONSTANT)

public:
    QString name;
    QVariantList seats;
    QVariantList boards;
    QVariantList charts;
    QVariantList
        markers;        ///< what can be added to a place by hand: label, type, and kind and owner or section
    QVariantList hands; ///< id and name
    QVariantList rules;
    QVariantList decks; ///< and cups: id and name
    QVariantList dice;
    bool hasSecrets = false;
    bool hasHands = false;
    bool hasArmies = false; ///< stacks have a strength or a leader
    bool hasMenus = false;  ///< it is played by commands, and nobody is on turn
    bool hasOrders = false; ///< the seats write them at the same time
    bool partial = false;
    QString scansComplaint;
};

/// What QML needs of the latest view, apart from the table.
struct GameStatus {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(QString scenario MEMBER scenario CONSTANT)
    Q_PROPERTY(QString prompt MEMBER prompt CONSTANT)
    Q_PROPERTY(QString notice MEMBER notice CONSTANT)
    Q_PROPERTY(bool lacksRules MEMBER lacksRules CONSTANT)
    Q_PROPERTY(QVariantList findings MEMBER findings CONSTANT)
    Q_PROPERTY(QVariantList accepted MEMBER accepted CONSTANT)
    Q_PROPERTY(QVariantList actions MEMBER actions CONSTANT)
    Q_PROPERTY(QVariantList buttons MEMBER buttons CONSTANT)
    Q_PROPERTY(QVariantMap gestures MEMBER gestures CONSTANT)
    Q_PROPERTY(QString actingSeat MEMBER actingSeat CONSTANT)
    Q_PROPERTY(QString actingName MEMBER actingName CONSTANT)
    Q_PROPERTY(QString actingPlayer MEMBER actingPlayer CONSTANT)
    Q_PROPERTY(QString actingColour MEMBER actingColour CONSTANT)
    Q_PROPERTY(QString placeInFocus MEMBER placeInFocus CONSTANT)
    Q_PROPERTY(QString placeOfChoice MEMBER placeOfChoice CONSTANT)
    Q_PROPERTY(QString mode MEMBER mode CONSTANT)
    Q_PROPERTY(QStringList procedures MEMBER procedures CONSTANT)
    Q_PROPERTY(QVariantMap question MEMBER question CONSTANT)
    Q_PROPERTY(QVariantMap proposal MEMBER proposal CONSTANT)
    Q_PROPERTY(QVariantMap pointer MEMBER pointer CONSTANT)
    Q_PROPERTY(QVariantMap notes MEMBER notes CONSTANT)
    Q_PROPERTY(QVariantList branches MEMBER branches CONSTANT)
    Q_PROPERTY(QStringList realDice MEMBER realDice CONSTANT)
    Q_PROPERTY(QStringList seatsAtScreen MEMBER seatsAtScreen CONSTANT)
    Q_PROPERTY(QStringList ownSeats MEMBER ownSeats CONSTANT)
    Q_PROPERTY(QStringList inPlay MEMBER inPlay CONSTANT)
    Q_PROPERTY(QVariantMap orders MEMBER orders CONSTANT)
    Q_PROPERTY(QVariantList claimed MEMBER claimed CONSTANT)
    Q_PROPERTY(int entry MEMBER entry CONSTANT)
    Q_PROPERTY(int pastEntry MEMBER pastEntry CONSTANT)
    Q_PROPERTY(bool hasRules MEMBER hasRules CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)
    Q_PROPERTY(bool openHands MEMBER openHands CONSTANT)
    Q_PROPERTY(bool shared MEMBER shared CONSTANT)
    Q_PROPERTY(bool covered MEMBER covered CONSTANT)
    Q_PROPERTY(QString undoName MEMBER undoName CONSTANT)
    Q_PROPERTY(bool apart MEMBER apart CONSTANT)
    Q_PROPERTY(bool byPost MEMBER byPost CONSTANT)
    Q_PROPERTY(bool turnIsAway MEMBER turnIsAway CONSTANT)
    Q_PROPERTY(bool trusting MEMBER trusting CONSTANT)
    Q_PROPERTY(QString referee MEMBER referee CONSTANT)
    Q_PROPERTY(QVariantMap motion MEMBER motion CONSTANT)
    Q_PROPERTY(QStringList invited MEMBER invited CONSTANT)
    Q_PROPERTY(QStringList awaited MEMBER awaited CONSTANT)
    Q_PROPERTY(bool hasComputer MEMBER hasComputer CONSTANT)
    Q_PROPERTY(QVariantMap computers MEMBER computers CONSTANT)

public:
    QString scenario;
    QString prompt;
    QString notice;
    bool lacksRules = false; ///< though the module names a plugin
    QVariantList findings;
    QVariantList accepted;
    QVariantList actions;
    QVariantList buttons; ///< the actions that nothing on the table stands for
    QVariantMap gestures; ///< by gesture: the verb that has claimed it
    QString actingSeat;
    QString actingName;
    QString actingPlayer; ///< empty if it would add nothing to the name of the seat
    QString actingColour;
    QString placeInFocus;
    QString placeOfChoice;
    QString mode;
    QStringList procedures;
    QVariantMap question; ///< empty unless an action waits for a die
    QVariantMap proposal; ///< empty unless a result has been proposed
    QVariantMap pointer;  ///< empty unless the latest entry points at something
    QVariantMap notes;    ///< by seat; under "" those that all share
    QVariantList branches;
    QStringList realDice;
    QStringList seatsAtScreen;
    QStringList ownSeats; ///< that are played from this window, at the screen or not
    QStringList inPlay;
    QVariantMap orders;   ///< as the view has them
    QVariantList claimed; ///< the actions that have claimed a gesture
    int entry = 0;        ///< the latest
    int pastEntry = 0;    ///< that is being looked at; 0 for the present
    bool hasRules = false;
    bool finished = false;
    bool openHands = false;
    bool shared = false;  ///< players take turns at the screen
    bool covered = false; ///< nobody's secrets are on show
    QString undoName;     ///< of the seat whose action Undo would take back; empty if none
    bool apart = false;   ///< the other players are elsewhere
    bool byPost = false;
    bool turnIsAway = false;
    bool trusting = false;
    QString referee;
    QVariantMap motion; ///< empty unless something waits for consent
    QStringList invited;
    QStringList awaited;      ///< to consent, to roll or to decide
    bool hasComputer = false; ///< it could play this game here
    QVariantMap computers;    ///< the level of each seat that it plays
};

struct Artwork;
class Seating;
class ShownTable;

ModuleOutline outlineOf(const Artwork& artwork);
GameStatus statusOf(const ShownTable& table, const Seating& seating, const QString& undoingSeat);

} // namespace sandtable::ui
