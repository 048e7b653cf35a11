#include "game/opponent.hpp"

#include "game/wording.hpp"
#include "request.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// Long enough for a reaction, which then needs no second request.
constexpr std::chrono::milliseconds patience{30};

float effortIn(const Json& request) {
    if (!hasField(request, "effort"))
        return 1;
    if (const Json& effort = request["effort"]; effort.is_number() && effort > 0 && effort <= 100)
        return effort.get<float>();
    throw Error("\"effort\" must be a number above 0, and at most 100.");
}

/// The latest entry that is no aside.
int latestDeed(const Journal& journal) {
    int number = journal.head();
    while (number > 1 && journal.at(number).isAside())
        --number;
    return number;
}

bool isUndisturbed(const Journal& journal, int action) {
    if (action == 0)
        return false;
    return std::ranges::all_of(
        std::span(journal.entries()).subspan(static_cast<std::size_t>(action - 1)), [&](const Entry& entry) {
            return entry.isAside() || (entry.kind == Entry::act && !entry.barrier &&
                                       (entry.number == action ||
                                        (entry.declines && entry.author != journal.at(action).author)));
        });
}

std::vector<Action> actionsOf(const Session& game, SeatId seat) {
    return game.rules()->actions(game.table(), game.position().rulesState(), seat);
}

Json toJson(const Session& game, SeatId seat, Action action) {
    return actionToJson(game.rules()->verb(action), seat, action.target,
                        game.sight(game.table(), Viewer::of(seat)));
}

} // namespace

Opponent::Job::Job(const Session& game, Subject about, float effort) : subject(about) {
    // The game's own dice take the streams of its seed from the other end.
    const std::optional<std::uint64_t> seed = game.journal().header().seed;
    Random random = seed ? Random(*seed, ~static_cast<std::uint64_t>(subject.entry)) : Random();
    advice = std::async(std::launch::async, [this, effort, position = game.position(),
                                             actions = actionsOf(game, subject.seat), own = random.seed()] {
        return think(
            {*position.edition->rules, position.table, position.rulesState(), subject.seat, actions},
            {.level = subject.level, .effort = effort, .progress = &progress, .explains = subject.explains},
            own);
    });
}

std::optional<Advice> Opponent::await(const Session& game, const Subject& subject, const Json& request) {
    if (!job_ || job_->subject != subject) {
        job_.reset();
        job_ = std::make_unique<Job>(game, subject, effortIn(request));
    }
    if (flagField(request, "hurry"))
        job_->progress.hurry = true;
    if (!flagField(request, "wait") && job_->advice.wait_for(patience) != std::future_status::ready)
        return std::nullopt;
    return std::exchange(job_, nullptr)->advice.get();
}

Json Opponent::play(Session& game, const Json& request) {
    const SeatId seat = game.awaitedComputer();
    if (seat == SeatId::None)
        return {{"acted", false}};
    if (game.pausedAction() != nullptr) {
        game.submit(seat, {{"op", Entry::answer}});
        return {{"acted", true}};
    }
    if (const char* excuse = whyNoComputer(game.rules()))
        throw Error("{}", excuse);

    const std::vector<Action> actions = actionsOf(game, seat);
    auto& [player, lastAction] = intentions_[seat];
    std::optional<Action> action =
        player.nextIntended({*game.rules(), game.table(), game.position().rulesState(), seat, actions,
                             isUndisturbed(game.journal(), lastAction)});
    if (!action) {
        const std::optional<Advice> advice = await(
            game, {latestDeed(game.journal()), seat, game.computerIn(seat).value_or(Level::Normal), false},
            request);
        if (!advice)
            return {{"acted", false}, {"thinking", job_->progress.share.load()}};
        action = player.adopt(*advice);
    }
    const Json chosen = toJson(game, seat, *action);
    lastAction =
        game.submit(seat, {{"op", Entry::act}, {"verb", chosen["verb"]}, {"target", chosen["target"]}});
    return {{"acted", true}};
}

Json Opponent::suggest(const Session& game, SeatId seat, const Json& request) {
    if (const char* excuse = whyNoComputer(game.rules()))
        throw Error("{}", excuse);
    if (!game.rulesAreAsking() || game.pausedAction() != nullptr || actionsOf(game, seat).empty())
        throw Error("{} has no decision to make.", game.module().seats[seat].name);
    const std::optional<Advice> advice =
        await(game, {latestDeed(game.journal()), seat, levelIn(request), true}, request);
    if (!advice)
        return {{"thinking", job_->progress.share.load()}};
    Json steps = Json::array();
    for (const Action step : advice->steps)
        steps.push_back(toJson(game, seat, step));
    return {{"steps", std::move(steps)},
            {"reason", lineToJson(word(advice->reason, Viewer::of(seat)).value_or(Line()))}};
}

Json computersIn(const Session& game) {
    Json levels = Json::object();
    for (const SeatId seat : game.module().seats.keys())
        if (const std::optional<Level> level = game.computerIn(seat))
            levels[game.module().seats[seat].id] = idOf(*level);
    return levels;
}

} // namespace sandtable
