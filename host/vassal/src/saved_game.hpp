#pragma once

#include "kinds.hpp"
#include "vassal/format/map.hpp"

namespace sandtable::vassal {

/// A game as VASSAL holds it, which the commands of a save or a log change.
class SavedGame {
public:
    struct SavedPiece {
        std::string id;
        const Chain* chain = nullptr;
        Texts states{};
    };
    /// A deck, a stack, or a piece on its own.
    struct Heap {
        std::string id;
        std::string map;
        Pixel at;
        std::vector<const SavedPiece*> pieces{}; ///< from the bottom
        std::string deckType{};                  ///< empty unless it is a deck
        bool faceDown = false;
        bool isStack = false;
    };
    struct Setting {
        std::string name, owner, value;
    };

    explicit SavedGame(Kinds& kinds) : kinds_(&kinds) {}

    /// Skips one that it does not know. Throws Error.
    void apply(const std::string& command);
    /// What is in play, in drawing order.
    std::vector<Heap> heaps() const;

    // What the commands have said. The caller may clear those that it has taken.
    std::map<std::string, Layout> layouts;    ///< by map
    std::map<std::string, std::string> sides; ///< by a player's password, which must go no further
    std::map<int, std::string> turns;         ///< by the number of a tracker
    std::vector<Setting> settings;
    Texts chat;
    std::map<std::string, std::string> notes; ///< by command
    Texts extensions;
    std::set<std::string> startedUp;
    std::set<std::string> changed; ///< the ids of pieces whose state has
    std::string mover;             ///< the password of the player who last moved something
    bool isSetUp = false;

private:
    struct Thing {
        SavedPiece piece; ///< with no chain, it is a stack or a deck
        std::string type;
        std::string map;
        Pixel at;
        Texts members;
        std::string holder; ///< the stack or the deck that it is in
        bool faceDown = false;
        std::int64_t height = 0;
    };

    void applyToPieces(const Fields& command);
    void applyToComponents(const Fields& command);
    void setState(Thing& thing, const std::string& state);
    void move(Thing& thing, const Fields& command);
    void release(Thing& thing);
    Thing* pileFor(const Thing& piece, const std::string& under);

    Kinds* kinds_;
    std::unordered_map<std::string, Thing> things_;
    std::unordered_map<std::string, std::string> awaited_; ///< pieces that a stack named before they came
    std::int64_t lastHeight_ = 0;
};

} // namespace sandtable::vassal
