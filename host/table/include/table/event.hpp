#pragma once

#include "table/roll.hpp"
#include "table/sight.hpp"

namespace sandtable {

/// A log line, prompt, finding or refusal, before it is worded for one viewer.
struct Event {
    enum class Style : std::uint8_t { Plain, Heading, Roll, Override, Note };
    /// What an audit of the game lists it under, if its style does not say.
    enum class Deed : std::uint8_t { None, Rewind, ByHand };

    struct Term {
        std::string text;
        std::string piece{}; ///< the id, if it names a piece
        std::string place{}; ///< the id, if it names a place
        Audience seenBy = ST_EVERYONE;
        bool joined = false; ///< in one list with the term before
        std::string kind{};  ///< "die", "modifier", "total" or "number", if it has a number
        int number = 0;
    };

    std::string pattern;
    std::vector<Term> terms{};
    Style style = Style::Plain;
    std::string rule{};
    Audience audience = ST_EVERYONE;
    Deed deed = Deed::None;
    std::optional<sandtable::Roll> roll{};
};

/// An event as one viewer reads it.
struct Line {
    std::string text;
    std::string rule;
    Event::Style style = Event::Style::Plain;
    std::vector<std::string> pieces; ///< what it points at
    std::vector<std::string> places;
    Event::Deed deed = Event::Deed::None;
    std::optional<Roll> roll{}; ///< of every line in that style
};

/// Names the message's values as they are on the table now. Throws Error on a value that is not there.
Event eventFrom(const st_message& message, const Table& table);
/// The same, without its roll.
Event wordsFrom(const st_message& message, const Table& table);
Event::Term termFor(st_ref thing, const Table& table);

/// Nothing if the viewer is not in the event's audience.
std::optional<Line> word(const Event& event, Viewer viewer);
/// Only the words. Empty if the viewer is not in the event's audience.
std::string textOf(const Event& event, Viewer viewer);
/// Of the first that the viewer may read.
std::optional<Line> firstLine(const std::vector<Event>& events, Viewer viewer);

Json eventToJson(const Event& event, const Module& module);
Event eventFromJson(const Json& json, const Module& module);
Json lineToJson(const Line& line);

/// By Event::Style.
inline constexpr std::array<std::string_view, 5> styleNames{"plain", "heading", "roll", "override", "note"};

} // namespace sandtable
