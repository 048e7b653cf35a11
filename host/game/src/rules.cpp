#include "game/rules.hpp"

#include "rules_call.hpp"

#include <algorithm>
#include <utility>

namespace sandtable {
namespace {

using platform::Watch;

constexpr std::size_t usualActionCount = 64;

} // namespace

void RulesState::Owner::operator()(st_state* state) const {
    const Watch::Scope watched(rules->watch_);
    rules->plugin_->free_state(state);
}

st_state* RulesState::copyOf(const RulesState& other) {
    const Rules& rules = *other.state_.get_deleter().rules;
    const Watch::Scope watched(rules.watch_);
    return rules.plugin_->copy_state(other.state_.get());
}

RulesState::RulesState(const RulesState& other) : RulesState(copyOf(other), other.state_.get_deleter()) {}

RulesState::RulesState(st_state* state, Owner owner) : state_(state, std::move(owner)) {
    if (state == nullptr)
        throw Error("The rules plugin could not make its state.");
}

std::string Rules::version() const {
    return plugin_->version;
}

st_index requireVerb(std::span<const st_verb> verbs, std::string_view id) {
    std::vector<std::string> known;
    for (const st_verb& verb : verbs) {
        if (id == verb.id)
            return static_cast<st_index>(known.size());
        known.emplace_back(verb.id);
    }
    const std::string hint = suggest(id, known);
    throw Error("This game has no verb \"{}\".{}{}", id, hint.empty() ? "" : " ", hint);
}

Event labelOf(const st_verb& verb, st_index target, const Table& table) {
    Event event{verb.label};
    if (target != ST_NONE)
        event.terms.push_back(termFor({verb.target_kind, target}, table));
    return event;
}

RulesState Rules::newState() const {
    const Watch::Scope watched(watch_);
    return {plugin_->new_state(rules_.get()), {shared_from_this()}};
}

std::string Rules::save(const Table& table, const RulesState& state) const {
    Call call(*this, table, &state);
    plugin_->save_state(call.at(), call.out());
    return std::move(call.checked().bytes);
}

std::optional<RulesState> Rules::load(const Table& table, std::string_view bytes) const {
    const Watch::Scope watched(watch_);
    const st_table raw = table.raw();
    st_state* state =
        plugin_->load_state(rules_.get(), &raw, bytes.data(), static_cast<uint32_t>(bytes.size()));
    if (state == nullptr)
        return std::nullopt;
    // The table may have been edited while the plugin was away.
    RulesState loaded(state, {shared_from_this()});
    resume(table, loaded);
    return loaded;
}

void Rules::start(Transaction& transaction, RulesState& state) const {
    Call call(*this, transaction.table());
    plugin_->start(rules_.get(), state.state_.get(), &transaction.host(), call.out());
    call.checked(transaction);
}

void Rules::apply(Transaction& transaction, RulesState& state, SeatId seat, Action action,
                  std::span<const st_value> arguments) const {
    Call call(*this, transaction.table());
    const st_action raw = rawAction(action, arguments);
    plugin_->apply(rules_.get(), state.state_.get(), &transaction.host(), sdk::indexOf(seat), &raw,
                   call.out());
    call.checked(transaction);
}

void Rules::resume(const Table& table, RulesState& state) const {
    Call call(*this, table);
    plugin_->resume(rules_.get(), state.state_.get(), call.at()->table, call.out());
    call.checked();
}

st_status Rules::status(const Table& table, const RulesState& state) const {
    if (table.result())
        return {0, 1};
    Call call(*this, table, &state);
    const st_status status = plugin_->status(call.at(), call.out());
    call.checked();
    if (status.acting != ST_EVERYONE && status.acting >> module_->seats.size() != 0)
        throw Error("The rules plugin failed: it waits for a seat that the game does not have.");
    return status;
}

std::vector<Action> Rules::actions(const Table& table, const RulesState& state, SeatId seat) const {
    Call call(*this, table, &state);
    call.actions.reserve(usualActionCount);
    if (!table.result())
        plugin_->list_actions(call.at(), sdk::indexOf(seat), call.out());
    return std::move(call.checked().actions);
}

std::vector<Event> Rules::prompt(const Table& table, const RulesState& state, SeatId seat) const {
    Call call(*this, table, &state);
    plugin_->prompt(call.at(), sdk::indexOf(seat), call.out());
    return std::move(call.checked().events);
}

std::vector<Event> Rules::whyNot(const Table& table, const RulesState& state, SeatId seat,
                                 Action action) const {
    Call call(*this, table, &state);
    const st_action raw = rawAction(action);
    if (explain_ != nullptr)
        explain_->why_not(call.at(), sdk::indexOf(seat), &raw, call.out());
    return std::move(call.checked().events);
}

std::vector<Event> Rules::findings(const Table& table, const RulesState& state) const {
    Call call(*this, table, &state);
    if (audit_ != nullptr && !table.result())
        audit_->findings(call.at(), call.out());
    return std::move(call.checked().events);
}

void Rules::listMenu(const Table& table, const RulesState& state, SeatId seat, std::span<const st_ref> things,
                     const st_menu& menu) const {
    Call call(*this, table, &state);
    if (menus_ != nullptr && !table.result())
        menus_->list(call.at(), sdk::indexOf(seat), things.data(), static_cast<int32_t>(things.size()), &menu,
                     call.out());
    call.checked();
}

std::optional<NumberRange> Rules::range(const Table& table, const RulesState& state, SeatId seat,
                                        Action action) const {
    if (numbers_ == nullptr || (verb(action).flags & ST_VERB_ARGUMENTS) == 0)
        return std::nullopt;
    Call call(*this, table, &state);
    const st_action raw = rawAction(action);
    st_range range{};
    const bool takesNumber = numbers_->range(call.at(), sdk::indexOf(seat), &raw, &range, call.out()) != 0;
    call.checked();
    if (range.least > range.most)
        throw Error("The rules plugin failed: it asked for a number from {} to {}.", range.least, range.most);
    if (!takesNumber)
        return std::nullopt;
    if (!call.events.empty())
        return NumberRange{range, call.events.front().rule};
    return NumberRange{range, verb(action).rule != nullptr ? verb(action).rule : ""};
}

std::vector<st_weighed> Rules::weigh(const Table& table, const RulesState& state, SeatId seat,
                                     std::span<const Action> actions) const {
    std::vector<st_weighed> weighed;
    weighed.reserve(actions.size());
    for (const Action action : actions)
        weighed.push_back({action.verb, action.target, 0});
    Call call(*this, table, &state);
    if (purpose_ != nullptr)
        purpose_->weigh(call.at(), sdk::indexOf(seat), weighed.data(), static_cast<int32_t>(weighed.size()),
                        call.out());
    call.checked();
    return weighed;
}

} // namespace sandtable
