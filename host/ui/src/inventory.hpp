#pragma once

#include "game_client.hpp"

namespace sandtable::ui {

/// The pieces of the game in groups, for a panel. Each group has `key`, `place`, `title`, `summary`, `colour`
/// and the `pieces` that can be seen. A long one goes on in rows that have no title.
class Inventory : public RowModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::ui::GameClient* game MEMBER game_ NOTIFY changed)
    Q_PROPERTY(Kind kind MEMBER kind_ NOTIFY changed)

public:
    enum Kind {
        Armies,     ///< the stacks in play, those with a leader first
        Piles,      ///< the places beside the map, and what could still be in the hidden ones
        Reserves,   ///< the pools on the map; in a game without hands, all of them
        Everything, ///< the pieces in play, by owner and type
        Palette     ///< what can be added, each piece with the `fresh` fields of its edit
    };
    Q_ENUM(Kind)

    explicit Inventory(QObject* parent = nullptr);

signals:
    void changed();

private:
    void refresh();

    GameClient* game_ = nullptr;
    Kind kind_ = Armies;
};

} // namespace sandtable::ui
