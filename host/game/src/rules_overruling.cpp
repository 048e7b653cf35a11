#include "rules_call.hpp"

namespace sandtable {

bool Rules::canWaive(const Table& table, const RulesState& state, SeatId seat, Action action) const {
    if (overrule_ == nullptr || table.result())
        return false;
    Call call(*this, table, &state);
    const st_action raw = rawAction(action);
    const bool can = overrule_->can_waive(call.at(), sdk::indexOf(seat), &raw, call.out()) != 0;
    call.checked();
    return can;
}

void Rules::waive(Transaction& transaction, RulesState& state, SeatId seat, Action action,
                  std::span<const st_value> arguments) const {
    Call call(*this, transaction.table());
    const st_action raw = rawAction(action, arguments);
    overrule_->waive(rules_.get(), state.state_.get(), &transaction.host(), sdk::indexOf(seat), &raw,
                     call.out());
    call.checked(transaction);
}

std::vector<Event> Rules::whyNotByHand(const Table& table, const RulesState& state, st_ref thing) const {
    Call call(*this, table, &state);
    if (overrule_ != nullptr)
        overrule_->why_not_by_hand(call.at(), thing, call.out());
    return std::move(call.checked().events);
}

std::vector<std::string> Rules::procedures(const Table& table, const RulesState& state) const {
    Call call(*this, table, &state);
    if (overrule_ != nullptr && !table.result())
        overrule_->procedures(call.at(), call.out());
    std::vector<std::string> ids;
    for (const Event& event : call.checked().events)
        ids.push_back(textOf(event, {}));
    return ids;
}

void Rules::skip(Transaction& transaction, RulesState& state, int position) const {
    Call call(*this, transaction.table());
    overrule_->skip(rules_.get(), state.state_.get(), &transaction.host(), position, call.out());
    call.checked(transaction);
}

void Rules::takeStock(const Table& table, RulesState& state) const {
    Call call(*this, table);
    if (overrule_ != nullptr && !table.result())
        overrule_->take_stock(rules_.get(), state.state_.get(), call.at()->table, call.out());
    call.checked();
}

std::vector<Event> Rules::whyNotCall(const Table& table, const RulesState& state, SeatId seat,
                                     Action action) const {
    Call call(*this, table, &state);
    const st_action raw = rawAction(action);
    onDemand_->why_not(call.at(), sdk::indexOf(seat), &raw, call.out());
    return std::move(call.checked().events);
}

void Rules::begin(Transaction& transaction, RulesState& state, SeatId seat, Action action) const {
    Call call(*this, transaction.table());
    const st_action raw = rawAction(action);
    onDemand_->begin(rules_.get(), state.state_.get(), &transaction.host(), sdk::indexOf(seat), &raw,
                     call.out());
    call.checked(transaction);
}

} // namespace sandtable
