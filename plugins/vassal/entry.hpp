#pragma once

#include "play.hpp"

namespace sandtable::vassal::play {

/// A line of a menu, or a button of a toolbar.
struct Entry {
    std::string label{};
    Key key{};
    std::string command{};            ///< names it between listing and choosing
    std::function<void(Play&)> run{}; ///< with the command
    std::string tool{};               ///< of the window, instead
    std::string hint{};
    std::string picture{};
    std::string shown{}; ///< in place of the label, by which menus gather it
    bool disabled = false;
    bool unlisted = false;
    bool separates = false;
    Texts gathers{}; ///< the labels of those that move into it
    std::shared_ptr<std::vector<Entry>> entries =
        std::make_shared<std::vector<Entry>>(); ///< copies share them
};
using Menu = std::vector<Entry>;

/// Moves entries into those that gather them. One that is left with none is dropped.
Menu gathered(Menu flat);
/// All, at any depth.
std::vector<const Entry*> entriesOf(const Menu& menu);
void list(const Menu& menu, const st_menu& out);

// piece_menus.cpp
/// The commands of the first, for all of them. A menu may be run only with the World that it was made for.
Menu menuOf(World& world, const Counters& counters);
/// Whether any of its traits has that key.
bool answers(const Counter& counter, const Key& key);
std::string menuTextOf(const Counter& counter, const Key& key);
/// Whether the restricted access at that level shuts the acting side out.
bool isBarred(const World& world, const Counter& counter, Level level);

// decks.cpp
Menu menuOf(const World& world, const Deck& deck);

// toolbar.cpp
/// The buttons of a map that has a window of its own, or with null all the rest.
Menu toolbarOf(World& world, const Surface* surface);

} // namespace sandtable::vassal::play
