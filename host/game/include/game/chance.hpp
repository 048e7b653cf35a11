#pragma once

#include "game/answer.hpp"
#include "table/table.hpp"

#include <cstdint>
#include <limits>

namespace sandtable {

/// Random numbers: from the system's entropy, or from a seed, the same on every platform.
class Random {
public:
    Random() = default;
    /// Each `stream` of one seed is independent of the others.
    Random(std::uint64_t seed, std::uint64_t stream);

    /// From 0 to limit - 1.
    std::size_t below(std::size_t limit);
    /// For other random numbers.
    std::uint64_t seed() { return below(std::numeric_limits<std::uint32_t>::max()); }

private:
    std::optional<std::uint64_t> state_;
};

/// One of many trials of the same play, whose dice are spread evenly among them.
struct Trial {
    std::uint64_t seed;
    int number;

    /// From 0. Of any `faces` trials that start at a multiple of that, each has another face at each throw.
    int face(int faces, int throwNumber) const;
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
    std::optional<Trial> trial{}; ///< gives the dice, in place of `random`
    int taken = 0;                ///< dice and draws left to chance so far

    // Each throws Error if the answer given beforehand is impossible.
    int die(const st_question& question);
    /// Has no value for a die that must wait.
    Answer answer(const st_question& question);
    PieceId pick(const std::vector<PieceId>& pieces, const Table& table);
};

} // namespace sandtable
