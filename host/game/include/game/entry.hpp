#pragma once

#include "module/files.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sandtable {

/// What is fixed when a game begins.
struct GameHeader {
    std::string id;
    std::string secret; ///< keys the handles of hidden pieces
    std::string scenario;
    std::vector<std::string> options;
    std::optional<std::uint64_t> seed;
    std::string moduleLocation; ///< where to look for pictures
    std::string pluginVersion;
    FileTexts moduleSources;
    std::string text{}; ///< the fields before the sources, as JSON, exactly as stored and sealed
};

/// One step of a game. Its position is its parent's with its changes applied.
struct Entry {
    // The kinds of entry. Most are named after the request that makes them.
    static constexpr auto start = "start";
    static constexpr auto act = "act";
    static constexpr auto call = "call";
    static constexpr auto skip = "skip";
    static constexpr auto ask = "ask"; ///< no changes: one of the three above waits for a die
    static constexpr auto answer = "answer";
    static constexpr auto amend = "amend";     ///< its parent is that of the entry that it runs again
    static constexpr auto revisit = "revisit"; ///< the same, stopping at a decision that was never put
    static constexpr auto edit = "edit";
    static constexpr auto look = "look";
    static constexpr auto abandon = "abandon";
    static constexpr auto resume = "resume"; ///< a switch to Enforced after play by hand
    static constexpr auto resign = "resign";
    static constexpr auto agree = "agree";
    static constexpr auto update = "update"; ///< holds a corrected module, and a snapshot under it
    static constexpr auto lost = "lost";     ///< in a recovered game, for one that could not be read
    // No changes: the parent is the position gone to.
    static constexpr auto undo = "undo";
    static constexpr auto rewind = "rewind";
    static constexpr auto branch = "branch";
    static constexpr auto comeBack = "return";
    // Asides, which leave the position alone.
    static constexpr auto seat = "seat";
    static constexpr auto computer = "computer"; ///< takes over a seat, or hands it back
    static constexpr auto mode = "mode";
    static constexpr auto dice = "dice";
    static constexpr auto roll = "roll";
    static constexpr auto point = "point";
    static constexpr auto accept = "accept";
    static constexpr auto comment = "comment";
    static constexpr auto propose = "propose"; ///< an "agree" that still lacks a seat
    static constexpr auto motion = "motion";   ///< any request, waiting for the others' consent
    static constexpr auto consent = "consent";
    static constexpr auto trust = "trust";
    static constexpr auto referee = "referee";
    static constexpr auto say = "say";
    static constexpr auto jot = "jot"; ///< an edit of private notes
    static constexpr auto arrive = "arrive";
    static constexpr auto instruct = "instruct";
    static constexpr auto invite = "invite";
    static constexpr auto send = "send"; ///< of a turn file

    bool is(std::initializer_list<std::string_view> kinds) const {
        return std::ranges::count(kinds, kind) > 0;
    }
    bool isJump() const { return is({undo, rewind, branch, comeBack}); }
    bool isAside() const {
        return is({seat, computer, mode, dice, roll, point, accept, comment, propose, motion, consent, trust,
                   referee, say, jot, arrive, instruct, invite, send});
    }
    bool isPlay() const { return !isAside() && !isJump(); }
    /// A script's annotation, which belongs to the play around it.
    bool isStep() const { return kind == comment && author.empty(); }
    /// Whether it ran the rules, and so can be run again.
    bool isPerformance() const { return is({act, call, skip, ask, answer, amend, revisit}); }
    /// Whether the story keeps it even if play around it is taken back.
    bool lasts() const {
        return (isAside() && !isStep()) ||
               is({look, resume, resign, agree, update, lost, rewind, branch, comeBack});
    }

    int number = 0; ///< from 1, in order of time
    int parent = 0;
    std::string kind;
    std::string author; ///< a seat, or empty
    std::string time;
    bool barrier = false;  ///< dice were rolled or a secret was shown, so it cannot be undone
    bool declines = false; ///< only lets a chance to react go by

    // JSON, parsed only when needed.
    std::string intent;
    std::string answers = "[]";
    std::string changes = "[]";
    std::string events = "[]";
    std::string snapshot; ///< the whole table after it, now and then

    std::string state; ///< the plugin's private bytes after it
    std::string salt;
    std::string hash; ///< of all the above and the previous entry's hash
};

} // namespace sandtable
