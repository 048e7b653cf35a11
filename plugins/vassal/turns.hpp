#pragma once

#include "vassal/format/evaluator.hpp"
#include "vassal/format/part.hpp"

namespace sandtable::vassal::play {

/// Where a turn tracker stands.
class Turn {
public:
    /// `state` is as a save has it, or empty for the first turn.
    Turn(const Part& tracker, std::string_view state);

    /// Whether one of the tracker's levels sets that property.
    static bool sets(const Part& tracker, const std::string& property);

    std::string state() const;
    std::string valueOf(const std::string& property) const;
    /// As the tracker shows it.
    std::string text(Evaluator& evaluator, const Scope& module) const;
    /// By 1 or -1.
    void step(int direction) { top_.step(direction); }

private:
    /// A counter or a list; or, at the top, the tracker itself.
    struct Tier {
        Tier(const Part& settings, const Fields& state, std::size_t firstInner);

        std::string state() const;
        std::string shown() const;
        const Tier* setting(const std::string& property) const;
        /// Returns whether it has come round.
        bool step(int direction);
        bool stepItself(int direction);
        /// To its first value, or for -1 its last.
        void restart(int direction);

        Part part;
        Texts items;         ///< of a list
        Texts extras;        ///< two settings, which a save keeps
        int value;           ///< or the position in a list
        std::size_t current; ///< among `inner`
        std::vector<Tier> inner;
    };

    Tier top_;
};

} // namespace sandtable::vassal::play
