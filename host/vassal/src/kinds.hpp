#pragma once

#include "remarks.hpp"
#include "vassal/format/piece.hpp"

namespace sandtable::vassal {

/// Fills a catalogue from a module's slots and prototypes, and from the pieces of its saves.
class Kinds {
public:
    /// `root` is that of the build file, and must outlast this.
    Kinds(const Part& root, Catalogue& catalogue, Ids& typeIds, Remarks& remarks);

    /// The id of its kind, which is made by `finish`. Empty if it holds no piece.
    std::string idOfSlot(const Part& slot);
    /// Makes every kind that has been given an id, and those that they place. Throws Error.
    void finish();

    /// For the type of a piece in a save. Null if it is no piece's.
    const Chain* chainOf(const std::string& types);
    /// The kind that such a piece was made from, or else a new one that starts in these states.
    const Kind& kindFor(const Chain& chain, const std::string& gpid, const Texts& states);
    const Kind* named(const std::string& id) const;

private:
    struct Levels {
        std::vector<const Trait*> traits;
        Texts states;
    };
    struct Order {
        std::string id, definition, gpid;
    };

    std::string order(const std::string& definition, const std::string& name, const std::string& gpid);
    Levels expanded(std::string_view definition, bool withBasic);
    void appendPrototype(const Fields& use, Levels& levels);
    std::string withParameters(std::string definition, const Texts& parameters);
    void charge(std::size_t bytes);
    const Trait* traitFor(const std::string& type);
    const Kind& add(Kind kind);

    Part root_;
    Catalogue* catalogue_;
    Ids* typeIds_;
    Remarks* remarks_;
    std::map<std::string, std::string> prototypes_;
    std::map<std::string, Levels> expansions_;
    Texts expanding_;
    std::size_t levelsMade_ = 0;
    std::size_t bytesMade_ = 0;
    std::deque<Order> orders_;
    std::map<pugi::xml_node, std::string> slotIds_;
    std::unordered_map<std::string, const Trait*> placers_; ///< by their type as the module has it
    std::unordered_map<std::string, const Chain*> savedChains_;
    std::map<std::pair<const Chain*, std::string>, const Kind*> byChainAndGpid_;
    std::map<std::string, const Kind*> byId_;
};

/// Turns the owner in a state, who may be a player's password, into a side.
using OwnerNamer = std::function<std::string(const std::string& owner)>;

/// A piece's states with no password in them, and without what the table keeps in its own way.
Texts cleanedStates(const Chain& chain, Texts states, const OwnerNamer& sideOf);

} // namespace sandtable::vassal
