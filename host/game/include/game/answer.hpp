#pragma once

#include "table/json.hpp"

#include <optional>

namespace sandtable {

/// A question that an action put to the host, and what it was told.
struct Answer {
    enum class Kind : std::uint8_t { Die, Modifier, Column, Result, Draw };

    Kind kind = Kind::Die;
    std::string label{};
    SeatId seat = SeatId::None;
    int least = 0;
    int most = 0;
    std::vector<std::string> names{}; ///< from least to most, if the plugin gave any
    Audience audience = ST_EVERYONE;

    int proposed = 0;           ///< by the plugin; for a die, what it first showed
    std::optional<int> value{}; ///< none for a die that has not been rolled
    std::string piece{};        ///< of a draw, from among `most`

    bool waiting = false; ///< part of the roll at which the action has paused
    bool spare = false;   ///< from an earlier run, and kept so that no change can roll it again
    SeatId typedBy = SeatId::None;
    SeatId changedBy = SeatId::None;

    bool operator==(const Answer&) const = default;

    bool overruled() const { return value && *value != proposed; }
    bool typed() const { return typedBy != SeatId::None; }
    bool awaited() const { return waiting && !value; }
    bool rolled() const { return kind == Kind::Die && value && !spare; }
    bool drawn() const { return kind == Kind::Draw && !spare; }
    /// Whether players can give it another value.
    bool open() const { return kind != Kind::Draw && !spare; }
    /// Such as "the Red die for fire".
    std::string subject(const Module& module) const;
    std::string nameOf(int number) const;
};

using Answers = std::vector<Answer>;

/// With the plugin's own answer, unless it is a die.
Answer answerFor(const st_question& question);

Json answerToJson(const Answer& answer, const Module& module);
/// Reads an entry's. Throws Error.
Answers parseAnswers(std::string_view text, const Module& module);

} // namespace sandtable
