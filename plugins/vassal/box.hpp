#pragma once

#include "sandtable/module.hpp"
#include "vassal/format/map.hpp"

namespace sandtable::vassal::play {

using sdk::BoardId;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::PropertyId;
using sdk::SeatId;
using sdk::TypeId;

/// A property of the module, a map or a zone.
struct Global {
    PropertyId id; ///< `None` for a constant
    std::string initial;
    Limits limits;
};

/// A map with one choice of boards.
struct Surface {
    BoardId board;
    std::size_t number; ///< of the map, among the module's
    Map map;
    st_audience users;
    st_audience viewers;
    bool stacks;
    bool inRows;
    std::string levelProperty;
    Texts levels; ///< for drawing, the lowest first
};

struct Deck {
    PlaceId place;
    const Surface* surface;
    Pixel at;
    Pixel size; ///< when it is empty
    Part settings;
    std::string name;
    bool alwaysShuffles;
    st_audience users;
};

/// A property of a map that counts some cards of a deck.
struct DeckCount {
    const Deck* deck;
    std::string condition;
};

/// What one scenario has in play.
struct Game {
    Part data;
    std::vector<const Surface*> surfaces;
    std::vector<const Deck*> decks;
    std::map<std::pair<const Surface*, std::string>, DeckCount> counts;
    std::vector<Part> steps; ///< of a log
};

/// Everything about a converted module that never changes.
class Box {
public:
    /// Throws std::runtime_error.
    explicit Box(const st_module& module);
    Box(const Box&) = delete;
    Box& operator=(const Box&) = delete;
    ~Box() = default;

    struct Properties {
        PropertyId state, faceDown, step, trail, notes;
    };

    const sdk::Module& module() const { return module_; }
    const Properties& properties() const { return properties_; }
    const Part& root() const { return root_; }
    const PictureSizes& pictures() const { return catalogue_.pictures; }
    const std::vector<Part>& trackers() const { return trackers_; }
    /// The components that may have a button or a hotkey, in the module's order.
    const std::vector<Part>& controls() const { return controls_; }
    const Game& game(sdk::ScenarioId scenario) const;

    const std::string& sideOf(SeatId seat) const;
    st_audience seatsOf(const Texts& sides) const;
    bool hasRoster() const { return hasRoster_; }

    /// A type that an author has added to an imported module has a kind with no traits.
    const Kind& kindOf(TypeId type) const { return *kinds_.at(sdk::slotOf(type)); }
    bool drawsItself(const Kind& kind) const { return kind.chain == plainChain_; }
    TypeId typeOf(const Kind& kind) const { return module_.find<TypeId>(kind.id); }
    st_site siteOf(PlaceId place) const { return raw_->site(raw_->self, sdk::indexOf(place)); }

    // Each is null if there is none.
    const Kind* kindNamed(const std::string& id) const;
    const Surface* surfaceOf(BoardId board) const;
    const Deck* deckOf(PlaceId place) const;
    /// `holder` is the root, a map or a zone.
    const Global* global(const Part& holder, const std::string& name) const;

private:
    void readKinds();
    void readSurface(const Part& data, const std::vector<Part>& maps);
    void readGlobals();
    Game gameFrom(const Part& data) const;

    const st_module* raw_;
    sdk::Module module_;
    pugi::xml_document document_;
    Part data_;
    Part root_;
    Catalogue catalogue_;
    Properties properties_;
    bool hasRoster_;
    Texts sides_; ///< for each seat
    const Chain* plainChain_ = nullptr;
    std::vector<const Kind*> kinds_; ///< for each type
    std::deque<Surface> surfaces_;
    std::deque<Deck> decks_;
    std::map<pugi::xml_node, std::unordered_map<std::string, Global>> globals_;
    std::vector<Part> trackers_;
    std::vector<Part> controls_;
    std::vector<Game> games_; ///< for each scenario, and then for none
};

} // namespace sandtable::vassal::play
