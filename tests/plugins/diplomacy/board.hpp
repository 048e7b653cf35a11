#pragma once

#include "support/playthrough.hpp"

#include <set>

namespace sandtable::test {

using Texts = std::set<std::string>;

/// A sandbox of Diplomacy or of a variant, worked only by requests. A unit is written as "england F nth".
class Board {
public:
    explicit Board(const std::string& module = "diplomacy", const std::string& scenario = "sandbox");

    /// Its power may be "neutral" or "russian".
    void add(const std::string& unit);
    void give(const std::string& power, const std::string& centres);
    void setTrack(const std::string& track, const Json& value);
    void removeAt(const std::string& place, const std::string& type);

    /// As the window does it: the sound lines are written. Returns the others, each as "RULE: REASON".
    std::vector<std::string> order(const std::string& power, const std::string& text);
    /// The reason that the order is refused for, or "" if it is taken.
    std::string refusal(const std::string& power, const std::string& text);
    /// Each line is a power and an order, as "england F nth - bel". The unit is put out first. All must be
    /// legal.
    void deploy(const std::vector<std::string>& lines);
    /// Every seat that is awaited says that it is ready.
    void resolve();
    /// The same until it is that phase.
    void playUntil(const std::string& phase);

    Texts units() const { return unitsShowing("standing"); }
    Texts dislodged() const { return unitsShowing("dislodged"); }
    /// The places that have a marker of that type, and of that owner.
    Texts markers(const std::string& type, const std::string& owner = "") const;
    std::vector<std::string> ordersOf(const std::string& power) const;
    /// Of the last result whose order starts so: "done" or "failed", its rule, and why.
    std::string verdict(const std::string& start) const;
    std::string phase() const { return view()["tracks"]["phase"]; }
    Json view(const std::string& seat = "") const { return game.view(seatOf(game, seat)); }
    /// The reply to a request that changes nothing.
    Json ask(Json request);

    Session game;

private:
    void edit(Json request);
    Texts unitsShowing(const std::string& face) const;
};

/// The board after those orders.
Board after(const std::vector<std::string>& lines, const std::string& module = "diplomacy");

} // namespace sandtable::test
