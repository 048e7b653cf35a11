#include "actions.hpp"

#include "sequence.hpp"
#include "submission.hpp"

namespace diplomacy {
namespace {

void refuse(const st_host& host, const sdk::Message& why) {
    const st_message raw = why.raw();
    host.refuse(host.self, &raw);
}

void writeOrders(const Position& position, const st_host& raw, SeatId power, const st_action& action) {
    if (action.argument_count != 1 || action.arguments->ref.kind != ST_TEXT)
        return refuse(raw, "Give the orders as one argument, in text.");
    const Submission submission(position, {power}, action.arguments->text);
    for (const Submission::Line& line : submission.lines())
        if (line.refusal)
            return refuse(raw, sdk::Message("{}: {}", line.typed.c_str(), line.refusal.text.c_str())
                                   .citing(line.refusal.rule.c_str()));
    sdk::Host host(&raw);
    submission.bookOf(power).save(host);
}

void resolveIfAllAreReady(const Position& before, sdk::Host& host) {
    if (awaited({before.facts, before.table}) == 0)
        resolve(before.facts, before.table, host);
}

void leaveUnplayed(const Position& position, SeatId power, sdk::Host& host) {
    host.setProperty(sdk::refOf(power), position.facts.unplayed, sdk::valueOf(1));
    host.unsetProperty(sdk::refOf(power), position.facts.orders);
    host.unsetProperty(sdk::refOf(power), position.facts.ready);
    host.log(ST_PLAIN, "1.5", "{} has no player. Its units hold.", power);
}

} // namespace

st_audience actingSeats(const Position& position) {
    // After an edit nobody may be left to wait for. Resolving is then for any seat to ask.
    const st_audience seats = awaited(position);
    return seats != 0 ? seats : (st_audience{1} << position.facts.module.count<SeatId>()) - 1;
}

std::vector<Verb> verbsOpenTo(const Position& position, SeatId seat) {
    std::vector<Verb> open;
    if (hasOrdersToGive(position, seat))
        open = {Verb::Order, position.isReady(seat) ? Verb::Unready : Verb::Ready};
    if (awaited(position) == 0)
        open.push_back(Verb::Continue);
    return open;
}

const char* whyNotCall(const Position& position, Call call, SeatId target) {
    if (call == Call::Resolve)
        return "";
    if (!position.facts.isPower(target) || position.isOut(target))
        return "That seat has no power in the game.";
    if (position.isPlayed(target) == (call == Call::PlayAgain))
        return call == Call::PlayAgain ? "That power has a player." : "That power is unplayed already.";
    return "";
}

void startGame(const Position& position, const st_host& raw) {
    sdk::Host host(&raw);
    const sdk::Module& module = position.facts.module;
    for (const sdk::OptionId option : module.all<sdk::OptionId>())
        if (const auto power = module.reference<SeatId>(option, "leaves-out");
            power != SeatId::None && position.table.option(option))
            leaveUnplayed(position, power, host);
}

void act(const Position& position, const st_host& raw, SeatId seat, const st_action& action) {
    sdk::Host host(&raw);
    switch (static_cast<Verb>(action.verb)) {
    case Verb::Order: return writeOrders(position, raw, seat, action);
    case Verb::Unready: return host.unsetProperty(sdk::refOf(seat), position.facts.ready);
    case Verb::Ready: host.setProperty(sdk::refOf(seat), position.facts.ready, sdk::valueOf(1)); break;
    case Verb::Continue: break;
    }
    resolveIfAllAreReady(position, host);
}

void perform(const Position& position, const st_host& raw, Call call, SeatId target) {
    sdk::Host host(&raw);
    switch (call) {
    case Call::Resolve: return resolve(position.facts, position.table, host);
    case Call::LeaveUnplayed:
        leaveUnplayed(position, target, host);
        return resolveIfAllAreReady(position, host);
    case Call::PlayAgain:
        host.unsetProperty(sdk::refOf(target), position.facts.unplayed);
        return host.log(ST_PLAIN, "1.5", "{} has a player again.", target);
    }
}

} // namespace diplomacy
