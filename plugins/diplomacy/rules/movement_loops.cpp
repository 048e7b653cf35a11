// Deciding the orders one by one, and what to do when they hang on each other (3.6).

#include "movement.hpp"

namespace diplomacy {

void Movement::overrule(std::size_t unit, bool succeeds) {
    parts_[unit].ruling = succeeds;
    resolve();
}

void Movement::resolve() {
    for (Part& part : parts_) {
        part.decision.reset();
        part.inParadox = false;
    }
    for (Units undecided = decideWhatIsCertain(); !undecided.empty(); undecided = decideWhatIsCertain())
        if (const Units loop = smallestLoop(undecided); !takeOnlyOutcome(loop))
            breakLoop(loop);
}

/// Returns the rest.
Movement::Units Movement::decideWhatIsCertain() {
    Units undecided;
    for (std::size_t unit = 0; unit < parts_.size(); ++unit)
        if (!parts_[unit].decision &&
            (parts_[unit].moves() || parts_[unit].order.kind == Order::Kind::Convoy))
            undecided.push_back(unit);
    for (std::size_t before = undecided.size() + 1; undecided.size() < before;) {
        before = undecided.size();
        for (const std::size_t unit : undecided)
            if (const Bounds outcome = evaluate(unit); outcome.isCertain())
                parts_[unit].decision = outcome.holds();
        std::erase_if(undecided, [this](std::size_t unit) { return parts_[unit].decision.has_value(); });
    }
    return undecided;
}

/// The fewest orders that hang only on one another.
Movement::Units Movement::smallestLoop(const Units& undecided) const {
    std::vector<Units> doubts(parts_.size());
    for (const std::size_t unit : undecided)
        doubts[unit] = evaluate(unit).doubts;
    Units smallest = undecided;
    for (const std::size_t start : undecided) {
        Units loop{start};
        for (std::size_t next = 0; next < loop.size(); ++next)
            for (const std::size_t doubt : doubts[loop[next]])
                if (std::ranges::count(loop, doubt) == 0)
                    loop.push_back(doubt);
        if (loop.size() < smallest.size())
            smallest = std::move(loop);
    }
    return smallest;
}

bool Movement::takeOnlyOutcome(const Units& loop) {
    // A larger one would be a long ring, which always has two outcomes, or a paradox beyond any in the
    // literature.
    constexpr std::size_t largestTried = 12;
    if (loop.size() > largestTried)
        return false;
    const auto suppose = [&](unsigned outcome) {
        for (std::size_t member = 0; member < loop.size(); ++member)
            parts_[loop[member]].decision = ((outcome >> member) & 1U) != 0;
    };
    std::vector<unsigned> consistent;
    for (unsigned outcome = 0; outcome < 1U << loop.size(); ++outcome) {
        suppose(outcome);
        if (std::ranges::all_of(
                loop, [this](std::size_t unit) { return evaluate(unit).holds() == parts_[unit].decision; }))
            consistent.push_back(outcome);
    }
    if (consistent.size() == 1) {
        suppose(consistent.front());
        return true;
    }
    for (const std::size_t unit : loop)
        parts_[unit].decision.reset();
    return false;
}

void Movement::breakLoop(const Units& loop) {
    const bool isRing = std::ranges::all_of(loop, [this](std::size_t unit) { return parts_[unit].moves(); });
    for (const std::size_t unit : loop)
        if (Part& part = parts_[unit]; isRing || !part.moves()) {
            part.decision = isRing;
            part.inParadox = !isRing;
        }
}

} // namespace diplomacy
