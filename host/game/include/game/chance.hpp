#pragma once

#include "game/answer.hpp"
#include "table/table.hpp"

#include <cstdint>

namespace sandtable {

/// Random numbers: from the system's entropy, or from a seed, the same on every platform.
class Random {
public:
    Random() = default;
    /// Each `stream` of one seed is independent of the others.
    Random(std::uint64_t seed, std::uint64_t stream);

    /// From 0 to limit - 1.
    std::size_t below(std::size_t limit);

private:
    std::optional<std::uint64_t> state_;
};

/// Answers given beforehand, which are used in order before anything is left to chance.
struct GivenAnswers {
    std::vector<int> dice;
    std::vector<std::string> draws; ///< piece ids
    bool onlyGivenDice = false;     ///< running out of dice is an error
};

/// Where dice and draws come from. A value, so a discarded attempt uses nothing up.
struct Chance {
    Random random;
    GivenAnswers given{};
    Answers settled{};     ///< in an earlier run of the same action, or since by the players
    Answers recorded{};    ///< by the entry that is being verified: its dice and draws stand in for chance
    Audience pauseFor = 0; ///< the seats whose dice wait for the players

    // Each throws Error if the answer given beforehand is impossible.
    int die(const st_question& question);
    /// Has no value for a die that must wait.
    Answer answer(const st_question& question);
    PieceId pick(const std::vector<PieceId>& pieces, const Table& table);
};

} // namespace sandtable
