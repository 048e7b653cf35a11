#pragma once

#include "game/players.hpp"

namespace sandtable {

struct SelfPlay {
    ScenarioId scenario{0}; ///< `None`: each game draws one
    std::vector<OptionId> options{};
    bool mixedOptions = false; ///< each game also draws some of the others
    int games = 1;
    std::uint64_t seed = 1;             ///< game n, from 0, has seed + n
    bool checked = true;                ///< false: no invariants, no twin, no text
    std::map<SeatId, Player> players{}; ///< a seat left out plays at random
    /// Edits the table before some actions, in the first part of a game. Findings are then no failure.
    std::function<void(Table&, Random&)> meddler{};
    std::function<void(int gamesPlayed)> progress{};
    std::function<void(const Table&, const RulesState&)> atEnd{}; ///< of each game
};

struct SelfPlayReport {
    int games = 0;
    int finished = 0;
    int draws = 0;
    std::int64_t actions = 0;
    std::int64_t reloads = 0;  ///< of table and private state, in the middle of a procedure
    std::int64_t discards = 0; ///< of private state, between turns
    std::int64_t edits = 0;
    double seconds = 0;
    std::map<std::string, int> wins;           ///< by seat
    std::map<std::string, std::int64_t> verbs; ///< how often each was played
    /// How often each milestone of the plugin's was reached, by its group.
    std::map<std::string, std::map<std::string, std::int64_t>> reached;
    std::map<std::string, int> scenarios; ///< games of each
    std::map<std::string, int> options;   ///< games with each
    std::vector<std::string> failures;    ///< each names its seed
};

/// Plays whole games through the plugin contract. When checked, each game has a twin that is saved and
/// reloaded at random and loses its private state between turns; the two must offer, do and log the same
/// throughout.
SelfPlayReport selfPlay(const Rules& rules, const SelfPlay& plan);

} // namespace sandtable
