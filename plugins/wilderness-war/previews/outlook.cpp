#include "previews/outlook.hpp"

#include "previews/reaction_odds.hpp"

namespace ww {
namespace {

template <class Kind, class... Kinds>
concept OneOf = (std::is_same_v<Kind, Kinds> || ...);

/// Stops before the dice of a fight, before the raids that end a move, and at whatever is no part of a move.
struct UntilTheDice {
    bool* stopped;

    void operator()(std::size_t /*procedure*/) const {}

    template <class Kind>
    bool stopsAt([[maybe_unused]] const Kind& procedure) const {
        if constexpr (std::is_same_v<Kind, Raid>)
            *stopped = procedure.step == Raid::Step::Roll;
        else if constexpr (std::is_same_v<Kind, SiegeRoll>)
            *stopped = procedure.step == SiegeRoll::Step::Roll;
        else
            *stopped = !OneOf<Kind, Activation, Muster, Move, EnterSpace, Response, StandingChecks, Retreat,
                              Interception, Shelter, Avoidance, Battle, CoehornsWindow, Assault>;
        return *stopped;
    }
};

} // namespace

bool includes(const std::vector<Action>& actions, Action wanted) {
    return std::ranges::any_of(
        actions, [&](Action one) { return one.verb == wanted.verb && one.target == wanted.target; });
}

Outlook& Outlook::take(Action action) {
    perform(action);
    return playOn();
}

Outlook& Outlook::playOn() {
    while (const std::optional<Action> choice = stopped_ ? std::nullopt : passiveChoice())
        perform(*choice);
    return *this;
}

std::vector<Action> Outlook::offered() const {
    const bool decision = stopped_ ? at<Raids>() != nullptr : !rehearsal_.procedures().atRest();
    return decision ? rehearsal_.offered() : std::vector<Action>{};
}

void Outlook::perform(Action action) {
    stopped_ = false;
    rehearsal_.act(action, UntilTheDice{&stopped_});
}

void Outlook::assume(const Message& assumption) {
    assumptions_.push_back(assumption);
}

std::optional<Action> Outlook::passiveChoice() {
    // Whether a window opens can depend on a hand, so it must leave no trace.
    if (at<Response>() != nullptr)
        return Action{Verb::Decline};
    if (const auto* interception = at<Interception>()) {
        if (auto risk = riskOf(rehearsal_, *interception)) {
            risks_.push_back(std::move(*risk));
            assume("Nobody intercepts.");
        }
        return Action{Verb::Decline};
    }
    if (const auto* avoidance = at<Avoidance>();
        avoidance != nullptr && avoidance->step == Avoidance::Step::Name) {
        if (auto risk = riskOf(rehearsal_, *avoidance)) {
            risks_.push_back(std::move(*risk));
            assume("Nobody avoids battle.");
        }
        return Action{Verb::Decline};
    }
    if (at<Shelter>() != nullptr) {
        assume("Everyone who is outside the walls stays there to fight.");
        return Action{Verb::Done};
    }
    if (const auto* battle = at<Battle>()) {
        assume(battle->step == Battle::Step::Militia ? "The Militia in the box are not deployed."
                                                     : "Those inside do not come out to join the attack.");
        return Action{Verb::Done};
    }
    if (at<Raid>() != nullptr) {
        assume("No Militia unit is deployed against the raiders.");
        return Action{Verb::Decline};
    }
    // Those who are leaving take the first way out.
    if (at<Retreat>() != nullptr || at<Avoidance>() != nullptr)
        for (const Action action : rehearsal_.offered())
            return action;
    return std::nullopt;
}

} // namespace ww
