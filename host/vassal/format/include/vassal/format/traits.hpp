#pragma once

#include "vassal/format/sequence.hpp"
#include "vassal/format/shape.hpp"

#include <cstdint>
#include <variant>

// The fixed settings of each level of a piece. A member that is text and names no file is usually an
// expression.
namespace sandtable::vassal {

/// With no menu text it has no entry, but its key still works.
struct Command {
    std::string menu;
    Key key;
};

/// Who may see or handle a masked or invisible piece. Here a player is the side that he holds.
struct Access {
    /// The owner of a piece that is face up.
    static constexpr auto open = "null";
    /// That of a card which nobody has looked at.
    static constexpr auto nobody = "nobody";

    Texts sides; ///< empty if only the owner may

    static Access parse(std::string_view text);
    bool sees(const std::string& owner, const std::string& side) const;
    bool mayToggle(const std::string& owner, const std::string& side) const;
};

struct Limits {
    bool numeric = false;
    int least = 0;
    int most = 100;
    bool wraps = false;

    int applied(std::int64_t value) const;
};

struct PropertyChange : Command {
    enum class Way : char { Set = 'P', Add = 'I', Ask = 'R', Choose = 'E' };
    Way way;
    std::string text; ///< the value, the amount or the prompt
    Texts choices;
};

struct Loop {
    bool repeats = false;
    std::string way; ///< "counted", "while" or "until"
    std::string whileTrue, untilTrue, count;
    Key before, after;
    std::string indexName; ///< empty for none
    std::string indexStart, indexStep;
};

/// A key for many pieces, from a trait or a component.
struct Broadcast {
    Key key;
    std::string condition;
    std::string target;
    std::string fromEachDeck = "-1";
    bool silences = false; ///< the reports of those that get it
    Texts parameters;
};

namespace trait {

struct Basic {
    Key clone, remove;
    std::string image, name;
};
struct Layer {
    Command activate, increase, decrease, reset, random;
    Keys activateAll; ///< several that must all be on, in the oldest form
    Keys alsoIncrease, alsoDecrease;
    std::string resetLevel;
    Pixel offset;
    Texts images, levelNames;
    bool wraps = true, alwaysActive = true;
    std::string name;
    std::string follows; ///< empty if it does not
    int firstValue = 1;
    double scale = 1;
    std::string gate;
    bool gateOpensOn = true;
};
struct Marker {
    Texts names;
};
struct Delete : Command {};
struct Clone : Command {};
struct Label : Command {
    int size;
    std::string background, colour;
    char downPiece, acrossPiece, downLabel, acrossLabel;
    Pixel offset;
    std::string nameFormat, font;
    int style, degrees;
    std::string property;
    bool alwaysNames;
};
struct DynamicProperty {
    std::string name;
    Limits limits;
    std::vector<PropertyChange> changes;
};
struct SetGlobal : DynamicProperty {
    std::string scope, where;
};
struct Report {
    Keys keys, backKeys;
    std::string message;
    Texts cycle;
    bool neverSilent;
};
struct Trigger : Command {
    std::string condition;
    Keys watched, sent;
    Loop loop;
};
struct DoesNotStack {
    std::string selectedWith; ///< "shift", "ctrl", "alt", "never", or empty
    std::string dragged;      ///< "selected", "never", or empty
    bool ignoresGrid, banded, stacks;
};
struct Rotate {
    int facings; ///< 1 for any angle
    Command clockwise, anticlockwise, random, setTo;
    std::string name, angle;
    bool angleIsFacing;
};
struct SendTo : Command {
    Command back;
    char mode;
    std::string map, board, x, y, zone, region, condition, cell;
    std::string xTimes, yTimes, xStep, yStep;
};
struct Mask : Command {
    std::string image;
    char style;
    std::string overlay, name;
    Access access;
    Key deal;
    std::string dealTo;
};
struct ReturnToDeck : Command {
    std::string deck; ///< empty to ask
    std::string prompt;
};
struct PlaceMarker : Command {
    enum class Position : std::uint8_t { Top, Bottom, Above, Below };
    bool replaces;
    std::string what; ///< a definition or a path; in a converted module, the id of a type
    std::string x, y;
    bool matches; ///< the rotation, or for a replacement the state
    Key sent;
    std::string gpid;
    Position position;
    bool onlyInward, matchesByName;
    Texts parameters;
    int version;
};
struct GlobalKey : Command {
    Broadcast broadcast;
    bool limitsRange;
    int range;
    std::string rangeProperty; ///< empty if the range is fixed
};
struct SubMenu {
    std::string title;
    Texts entries;
};
struct Separator {
    Key key;
};
struct RestrictCommands {
    bool hides;
    std::string condition;
    Keys keys;
};
struct Button {
    Key key;
    Polygon area; ///< empty for the whole piece
    bool opensMenu;
};
struct MarkMoved {
    std::string icon;
    Pixel corner;
    Command toggle, set, clear;
    bool ignoresSameLocation;
};
struct Calculated {
    std::string name, script;
};
struct Restricted {
    Texts sides;
    bool byPlayer, stopsMoves;
};
struct Invisible : Command {
    std::string background;
    Access access;
    double opacity;
};
struct Translate : Command {
    std::string x, y, xTimes, yTimes, xStep, yStep;
    bool wholeStack;
};
struct Hotkey : Command {
    Key fired;
};
struct Constant {
    std::string name, value;
};
struct Mat {
    std::string name;
};
struct Cargo {
    bool turnsWithMat;
    Pixel reach;
    Key find, detach;
};
struct Outline {
    std::vector<Polygon> shape;
};
struct Trail : Command {
    Key on, off, clear;
};
struct AreaOfEffect : Command {
    std::string colour;
    int opacity, radius;
    bool alwaysOn;
    std::string radiusProperty;
    Command on, off;
};
/// A property sheet or a spreadsheet.
struct Sheet : Command {
    Texts rows; ///< the label of each value; empty for a caption
    char separator;
};
struct Pivot {
    Command first, second;
    Pixel about;
    bool fixed;
    double firstAngle, secondAngle;
};
struct Border {
    std::string property, otherProperty, combination, colour;
    int thickness;
};
struct LocationCommand {
    bool zones;
    std::string condition, menu;
    Key key;
    bool thisMapOnly;
    std::string order;
    bool ascending, numeric;
};
/// It draws nothing, answers no property and passes every key inward.
struct Unsupported {};

} // namespace trait

struct Trait {
    using Settings =
        std::variant<trait::Unsupported, trait::Basic, trait::Layer, trait::Marker, trait::Delete,
                     trait::Clone, trait::Label, trait::DynamicProperty, trait::SetGlobal, trait::Report,
                     trait::Trigger, trait::DoesNotStack, trait::Rotate, trait::SendTo, trait::Mask,
                     trait::ReturnToDeck, trait::PlaceMarker, trait::GlobalKey, trait::SubMenu,
                     trait::Separator, trait::RestrictCommands, trait::Button, trait::MarkMoved,
                     trait::Calculated, trait::Restricted, trait::Invisible, trait::Translate, trait::Hotkey,
                     trait::Constant, trait::Mat, trait::Cargo, trait::Outline, trait::Trail,
                     trait::AreaOfEffect, trait::Sheet, trait::Pivot, trait::Border, trait::LocationCommand>;

    explicit Trait(std::string type);

    std::string_view id() const { return std::string_view(text).substr(0, text.find(';')); }
    /// Null if it is of another kind.
    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&settings);
    }

    std::string text;
    Settings settings;
};

} // namespace sandtable::vassal
