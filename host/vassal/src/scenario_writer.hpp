#pragma once

#include "draft.hpp"
#include "save_file.hpp"
#include "saved_game.hpp"

namespace sandtable::vassal {

/// A piece where it lies.
struct Placed {
    Piece piece;
    Surface* surface;
    Pixel at;
    const Surface::Deck* deck; ///< may be null
};

/// Turns one game, new or saved, into a scenario and the plugin's data for it.
class ScenarioWriter {
public:
    ScenarioWriter(Draft& draft, std::string id, std::string name);

    /// `chosen` has the layouts that are not the usual ones, by the number of a map.
    void setUpNew(const std::map<std::size_t, Layout>& chosen);
    /// A predefined set-up begins a game, where any other save goes on with one. Throws Error.
    void load(const SaveFile& file, bool isPredefined);
    Tag tag() const;

private:
    void layOut(const std::map<std::size_t, Layout>& chosen);
    void layOutAsSaved(const SavedGame& game);
    void makeSetUpStacks();
    void startUp(const std::set<std::string>& done);
    const Surface::Deck& useDeck(Surface& surface, Pixel at, const Part& settings, bool faceDown,
                                 pugi::xml_node into);
    /// Its pieces from the `first` up.
    std::vector<Placed> place(const SavedGame& game, const SavedGame::Heap& heap, pugi::xml_node into,
                              std::size_t first = 0);
    Piece pieceFrom(const SavedGame& game, const SavedGame::SavedPiece& saved);
    std::string sideOf(const SavedGame& game, const std::string& owner);
    void takeSettings(SavedGame& game, pugi::xml_node into);
    void addStep(SavedGame& game, const Texts& commands, std::vector<SavedGame::Heap>& heaps);

    Draft& draft_;
    std::string id_;
    std::string name_;
    pugi::xml_node data_;
    std::vector<Surface*> surfaces_; ///< by the number of a map
    std::vector<Placed> placed_;
    std::string notes_;
    std::map<std::string, std::string> namedPlayers_; ///< sides by password, in a module with no roster
    std::set<std::string> inPlay_;                    ///< pieces, by their id in the save
};

} // namespace sandtable::vassal
