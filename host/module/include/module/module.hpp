#pragma once

#include "module/error.hpp"
#include "module/files.hpp"
#include "module/grid.hpp"
#include "module/text.hpp"
#include "sandtable/ids.hpp"

#include <span>
#include <unordered_map>

namespace sandtable {

using sdk::BoardId;
using sdk::ChartId;
using sdk::OptionId;
using sdk::PieceId;
using sdk::PlaceId;
using sdk::PropertyId;
using sdk::ScenarioId;
using sdk::SeatId;
using sdk::TrackId;
using sdk::TypeId;

using Audience = st_audience;
using Facts = std::map<std::string, std::string, std::less<>>;

struct Origin {
    std::string file;
    int line = 0;
    auto operator<=>(const Origin&) const = default;
};

/// What everything in a module has.
struct Thing {
    std::string id;
    std::string name;
    Origin origin;
    Facts facts; ///< with those inherited from its type

    /// Empty if absent.
    std::string_view fact(std::string_view key) const;
};

struct Seat : Thing {
    std::string colour;
};

/// Declares an attribute that the module may put on its things, or that play may set.
struct Property : Thing {
    enum class Holds : std::uint8_t { Text, Integer, Flag, Choice, Reference };
    Holds holds = Holds::Text;
    std::vector<std::string> choices;
    st_kind refersTo = ST_NOTHING;
    bool changeable = false;          ///< offered for editing in the window
    bool onBack = false;              ///< shown even on a piece that is hidden
    bool untilMoved = false;          ///< a piece loses it on leaving its place
    std::vector<std::string> shownAs; ///< what the window makes of it: rating, tally, rank, alias
    std::string onFace;               ///< if it is shown for only one of a piece's faces
    bool divisible = false;           ///< counters that have it make change
    std::vector<int> denominations;   ///< the values that change is made in; empty for any

    bool numeric() const { return holds == Holds::Integer || holds == Holds::Flag; }
    /// Whether no property can have this id.
    static bool isBuiltIn(std::string_view id);
};

/// Facts and a look, shared by pieces, places or links.
struct Type : Thing {
    std::vector<std::string> faces{"front"};
    int width = 60;
    int height = 60;
    Point stackOffset;    ///< from the centre of its place
    bool addable = false; ///< offered in the window's menu of things to add
    std::string section;  ///< a heading that it shares with others there
    std::vector<Facts> layers;
    TypeId back = TypeId::None; ///< the type whose layers are shown to seats that cannot see the piece
};

struct Board : Thing {
    int width = 0;
    int height = 0;
    std::string image;
    std::string colour;
    bool freeSurface = false;
    bool overhang = false; ///< pieces may lie beyond its edges
    Audience seenBy = ST_EVERYONE;
    std::vector<Facts> layers; ///< over its image, from its top left corner

    /// For a board whose pieces are all drawn at their true size, each where it lies.
    struct Stacking {
        Point step;         ///< of a piece from the one beneath it
        bool inRow = false; ///< the step is then the gap between them
    };
    std::optional<Stacking> toScale;

    std::string unit;      ///< of distance, such as "miles"
    double unitLength = 0; ///< on the board; 0 if it has no scale
};

struct Place : Thing {
    TypeId type = TypeId::None;
    BoardId board = BoardId::None;
    Point centre;
    std::vector<Point> outline; ///< relative to the centre; hexes, squares and areas only
    SeatId owner = SeatId::None;
    Audience seenBy = ST_EVERYONE;
    bool shuffled = false; ///< at the start of a game
};

/// Where a piece can lie: at a place, or at a point of a free surface.
struct Spot {
    PlaceId place = PlaceId::None;
    BoardId board = BoardId::None; ///< only without a place
    Point at{};
    bool operator==(const Spot&) const = default;
};

struct Piece : Thing {
    TypeId type = TypeId::None;
    SeatId owner = SeatId::None;
    PlaceId pool = PlaceId::None; ///< where it lies if the set-up does not place it
};

struct Track : Thing {
    std::vector<std::string> values; ///< empty for a number
    int least = 0;
    int most = 0;
    int start = 0;
    Audience seenBy = ST_EVERYONE;
    bool minor = false;
    bool advances = false;    ///< it is stepped on with a button
    bool clearsMoved = false; ///< changing it takes the moved marks off
    std::string carries;      ///< the track that steps on when this one starts again
    std::string section;      ///< a heading that it shares with others

    /// A value's id, or a number in range. Throws Error.
    int parse(std::string_view text) const;
    std::string format(int value) const;
};

/// Dice that are rolled together.
struct Dice : Thing {
    int count = 1;
    std::vector<std::string> faces; ///< what each side shows
};

struct Chart : Thing {
    static constexpr auto unknown = "?"; ///< a cell that only the printed game has

    std::vector<std::string> columns;
    std::vector<std::string> rows;
    std::vector<std::vector<std::string>> cells;
    std::string description;
    std::string dice;     ///< the id of those that are rolled on it, or empty
    bool printed = false; ///< an owner may type it in from the printed game

    /// The row for a modified roll. One beyond either end counts as that end. Throws Error if the headings
    /// are not numbers in rising order.
    int rowFor(int roll) const;
};

struct Option : Thing {
    std::string description;
    std::string section; ///< a heading that it shares with others
    std::string warning; ///< what players should know before choosing it
};

/// What the module says of a rule that its plugin cites.
struct RuleStatement {
    std::string number;
    std::string name;
    std::string text;
};

struct Setup {
    struct Placement {
        PieceId piece; ///< None: create one of `type`
        TypeId type;
        SeatId owner;
        Spot spot;
        int face;
        int rotation = 0;
        Audience seenBy = ST_EVERYONE;
        Facts properties{};
    };
    std::vector<Placement> placements;
    std::vector<std::pair<TrackId, int>> tracks;
};

struct Scenario : Thing {
    std::string description;
    Setup setup;
    std::vector<OptionId> options; ///< always on
    std::vector<BoardId> boards;   ///< those in play; empty for all
    bool sandbox = false;          ///< one player holds every seat, in Assisted mode
};

/// Things of one kind, by position and by id.
template <sdk::Id Key, class Item>
class Catalog {
public:
    int size() const { return static_cast<int>(items_.size()); }
    bool has(Key key) const { return sdk::slotOf(key) < items_.size(); }
    sdk::IdRange<Key> keys() const { return sdk::IdRange<Key>(size()); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    const Item& operator[](Key key) const { return items_.at(sdk::slotOf(key)); }

    Key find(std::string_view id) const {
        const auto found = keys_.find(std::string(id));
        return found != keys_.end() ? found->second : Key::None;
    }
    /// Throws Error.
    Key require(std::string_view id) const {
        if (const Key key = find(id); key != Key::None)
            return key;
        const std::string hint = suggest(id, ids());
        throw Error("There is no {} \"{}\".{}{}", sdk::nounFor(sdk::kindOf<Key>), id, hint.empty() ? "" : " ",
                    hint);
    }
    std::vector<std::string> ids() const {
        std::vector<std::string> all;
        all.reserve(items_.size());
        for (const Item& item : items_)
            all.push_back(item.id);
        return all;
    }

    Key add(Item item) {
        const Key key{size()};
        keys_.emplace(item.id, key);
        items_.push_back(std::move(item));
        return key;
    }

private:
    std::vector<Item> items_;
    std::unordered_map<std::string, Key> keys_;
};

/// What is in the box. Immutable once loaded.
struct Module : Thing {
    std::string version;
    std::string plugin; ///< empty for a game with no rules
    std::string description;
    std::string extends;  ///< the id of the module that it is a variant of
    bool partial = false; ///< the plugin leaves part of the game to the players
    /// What a player should know before starting: by "automates", "sketches" and "needs".
    Facts scope;
    /// Of a module that was converted: what it had that is not supported, and what was amiss in it.
    std::vector<std::string> unsupported;
    std::vector<std::string> warnings;

    /// Properties that the table itself keeps. Their ids start with "table.", which no module's can.
    struct Marks {
        PropertyId label, moved, trail, copyOf, notes, look, backLook;
    };
    Marks marks{};

    Catalog<SeatId, Seat> seats;
    Catalog<PropertyId, Property> properties;
    Catalog<TypeId, Type> types;
    Catalog<BoardId, Board> boards;
    Catalog<PlaceId, Place> places;
    Catalog<PieceId, Piece> pieces;
    Catalog<TrackId, Track> tracks;
    Catalog<ChartId, Chart> charts;
    Catalog<OptionId, Option> options;
    Catalog<ScenarioId, Scenario> scenarios;
    std::vector<st_link> links;
    std::vector<RuleStatement> statements;
    std::vector<Dice> dice;

    FileTexts sources; ///< the XML it was read from and its data files, which every game file keeps
    Facts dataFiles;   ///< by id: paths among the sources

    /// The properties that the module itself declares.
    std::span<const Property> declaredProperties() const {
        return {properties.begin(), sdk::slotOf(marks.label)};
    }
    /// Throws Error unless a piece can lie at this point.
    void checkPoint(BoardId board, Point at) const;

    // The same, for a kind known only at run time.
    int count(int kind) const;
    st_index find(int kind, std::string_view thingId) const;
    /// Throws Error.
    st_index require(int kind, std::string_view thingId) const;
    /// Null if there is no such thing.
    const Thing* thing(st_ref ref) const;

    /// A place's id, or "BOARD@X,Y". Throws Error.
    Spot spotNamed(std::string_view text) const;
    std::string idOf(const Spot& spot) const;
    /// Throws Error.
    const Dice& diceNamed(std::string_view diceId) const;
};

} // namespace sandtable
