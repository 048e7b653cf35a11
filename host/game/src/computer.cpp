#include "game/computer.hpp"

#include "module/named.hpp"
#include "search.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 3> levelIds{"easy", "normal", "hard"};

/// A search knows a hidden piece only by a stand-in. Any hidden piece of that place will do for it.
Action realCounterpart(Action action, const Decision& decision, const Table& guessed, Random& random) {
    const auto isHidden = [&](const Table& table, Action one) {
        return decision.rules.verb(one).target_kind == ST_PIECE && table.exists(PieceId{one.target}) &&
               !Viewer::of(decision.seat).sees(table.audienceOf(PieceId{one.target}));
    };
    std::vector<Action> alike;
    std::ranges::copy_if(decision.actions, std::back_inserter(alike), [&](Action real) {
        if (real.verb != action.verb || !isHidden(decision.table, real) || !isHidden(guessed, action))
            return real == action;
        return decision.table.spotOf(PieceId{real.target}) == guessed.spotOf(PieceId{action.target});
    });
    if (alike.empty())
        throw Error("The rules plugin failed: it advised an action that it does not offer.");
    return alike[random.below(alike.size())];
}

} // namespace

std::string idOf(Level level) {
    return std::string(levelIds.at(sdk::slotOf(level)));
}

Level levelNamed(std::string_view id) {
    return named<Level>(id, levelIds, "level");
}

const char* whyNoComputer(const Rules* rules) {
    if (rules == nullptr || rules->hasMenus())
        return "The computer can play only under rules that keep a sequence of play.";
    return rules->hasOrders() ? "The computer cannot write orders." : nullptr;
}

Advice think(const Decision& decision, const Thinking& thinking, std::uint64_t seed) {
    if (decision.actions.size() == 1)
        return {{decision.actions.front()}, {"There is no other choice."}};
    Search search(decision, thinking, seed);
    Advice advice = decision.rules.hasSearch() ? decision.rules.think(search) : searchActions(search);
    if (advice.steps.empty())
        throw Error("The rules plugin failed: it gave no advice.");
    Random random(seed, 0);
    advice.steps.front() =
        realCounterpart(advice.steps.front(), decision, search.guesswork().table(0), random);
    // No later step may turn on which piece is hidden where, or on one that is yet to be made.
    advice.steps.erase(
        std::find_if(advice.steps.begin() + 1, advice.steps.end(),
                     [&](Action step) {
                         const PieceId piece{step.target};
                         return decision.rules.verb(step).target_kind == ST_PIECE && piece != PieceId::None &&
                                !(decision.table.exists(piece) &&
                                  Viewer::of(decision.seat).sees(decision.table.audienceOf(piece)));
                     }),
        advice.steps.end());
    return advice;
}

Action ComputerPlayer::operator()(const Decision& decision, Random& random) {
    const std::optional<Action> intended = nextIntended(decision);
    return intended ? *intended : adopt(think(decision, thinking_, random.seed()));
}

std::optional<Action> ComputerPlayer::nextIntended(const Decision& decision) {
    if (!decision.undisturbed ||
        (!intended_.empty() && std::ranges::count(decision.actions, intended_.back()) == 0))
        intended_.clear();
    if (intended_.empty())
        return std::nullopt;
    const Action next = intended_.back();
    intended_.pop_back();
    return next;
}

Action ComputerPlayer::adopt(const Advice& advice) {
    intended_.assign(advice.steps.rbegin(), advice.steps.rend() - 1);
    return advice.steps.front();
}

} // namespace sandtable
