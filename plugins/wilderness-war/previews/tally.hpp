#pragma once

#include "previews/previews.hpp"

#include <map>
#include <ranges>

namespace ww {

inline constexpr int dieSides = 6;
inline constexpr auto dieFaces = std::views::iota(1, dieSides + 1);

/// One group of a forecast's outcomes. Those that cannot happen are left out.
class OutcomeGroup {
public:
    OutcomeGroup(Forecast& forecast, Message heading, std::int64_t outOf)
        : forecast_(&forecast), heading_(std::move(heading)), outOf_(outOf) {}

    OutcomeGroup& add(std::string id, Message text, std::int64_t chances, SeatId favours = SeatId::None) {
        if (chances > 0)
            forecast_->outcomes.push_back(
                {std::move(id), heading_, std::move(text), {chances, outOf_}, favours});
        return *this;
    }

private:
    Forecast* forecast_;
    Message heading_;
    std::int64_t outOf_;
};

inline std::string idFor(Side side, const std::string& what) {
    return std::string(namesOf(side).at(sdk::slotOf(side))) + '-' + what;
}

/// The steps that some units could lose, counted over the dice.
class LossTally {
public:
    LossTally(const Position& position, Side side, const Pieces& pieces)
        : side_(side), steps_(position.steps(pieces)) {}

    bool survives(int result) const { return result < steps_; }
    void count(int result, std::int64_t chances) { chances_[std::clamp(result, 0, steps_)] += chances; }

    void addTo(Forecast& forecast, std::int64_t outOf) const {
        OutcomeGroup group(forecast, {"{} losses", side_}, outOf);
        for (const auto& [lost, chances] : chances_)
            group.add(idFor(side_, "loses-" + std::to_string(lost)),
                      survives(lost) || lost == 0
                          ? stepsInWords(lost)
                          : Message(lost == 1 ? "{} step: wiped out" : "{} steps: wiped out", lost),
                      chances, lost > 0 ? seatOf(enemyOf(side_)) : SeatId::None);
    }

private:
    Side side_;
    int steps_;
    std::map<int, std::int64_t> chances_;
};

} // namespace ww
