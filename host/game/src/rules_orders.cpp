#include "game/order_sheet.hpp"
#include "rules_call.hpp"

// NOLINTBEGIN(misc-const-correctness): the plugin writes to each call
namespace sandtable {

/// A call that lends the plugin a sheet.
class Rules::SheetCall {
public:
    SheetCall(const Rules& rules, const Table& table, const RulesState& state)
        : call(rules, table, &state), module_(&table.module()) {}

    const st_sheet* sheet() const { return &raw_; }
    OrderSheet checked() {
        sheet_.said = std::move(call.checked().events);
        return std::move(sheet_);
    }

    Call call;

private:
    template <class Part>
    static void receive(void* self, const Part* part) noexcept {
        auto& receiver = *static_cast<SheetCall*>(self);
        if (part != nullptr)
            receiver.call.fault.guard([&] { receiver.add(*part); });
    }

    std::vector<PlaceId> placesIn(st_list list) const {
        std::vector<PlaceId> places;
        for (const st_index place : spanOf(list.members, list.count))
            if (!module_->places.has(places.emplace_back(PlaceId{place})))
                throw Error("it gave an order a place that is not on the table.");
        return places;
    }

    void add(const st_order& order) {
        if ((order.seat != ST_NONE && !module_->seats.has(SeatId{order.seat})) || order.stroke < 0 ||
            order.stroke > ST_STROKE_REMOVE || order.fate < 0 || order.fate > ST_FATE_FAILED)
            throw Error("it gave an order an unknown seat, stroke or fate.");
        sheet_.orders.push_back({SeatId{order.seat}, orEmpty(order.text), orEmpty(order.remark),
                                 orEmpty(order.rule), orEmpty(order.cancel),
                                 static_cast<st_stroke>(order.stroke), static_cast<st_fate>(order.fate),
                                 placesIn(order.places)});
    }

    void add(const st_choice& choice) {
        if ((*orEmpty(choice.draft) == '\0') == (*orEmpty(choice.order) == '\0'))
            throw Error("it offered a choice that leads to neither a draft nor an order, or to both.");
        sheet_.choices.push_back(
            {orEmpty(choice.label), placesIn(choice.places), orEmpty(choice.draft), orEmpty(choice.order)});
    }

    const Module* module_;
    OrderSheet sheet_;
    st_sheet raw_{sizeof(st_sheet), this, receive, receive};
};

Audience Rules::inPlay(const Table& table, const RulesState& state) const {
    if (orders_ == nullptr)
        return ST_EVERYONE;
    Call call(*this, table, &state);
    const Audience seats = orders_->in_play(call.at(), call.out());
    call.checked();
    return seats;
}

std::vector<Event> Rules::standing(const Table& table, const RulesState& state, SeatId seat) const {
    Call call(*this, table, &state);
    orders_->standing(call.at(), sdk::indexOf(seat), call.out());
    return std::move(call.checked().events);
}

OrderSheet Rules::listOrders(const Table& table, const RulesState& state, SeatId seat) const {
    SheetCall lent(*this, table, state);
    orders_->list(lent.call.at(), sdk::indexOf(seat), lent.sheet(), lent.call.out());
    return lent.checked();
}

OrderSheet Rules::composeOrder(const Table& table, const RulesState& state, SeatId seat,
                               const std::string& draft) const {
    SheetCall lent(*this, table, state);
    orders_->compose(lent.call.at(), sdk::indexOf(seat), draft.c_str(), lent.sheet(), lent.call.out());
    return lent.checked();
}

OrderSheet Rules::readOrders(const Table& table, const RulesState& state, Audience seats,
                             const std::string& text) const {
    SheetCall lent(*this, table, state);
    orders_->read(lent.call.at(), seats, text.c_str(), lent.sheet(), lent.call.out());
    return lent.checked();
}

void Rules::withdraw(Transaction& transaction, RulesState& state, SeatId seat) const {
    Call call(*this, transaction.table());
    orders_->withdraw(rules_.get(), state.state_.get(), &transaction.host(), sdk::indexOf(seat), call.out());
    call.checked(transaction);
}

} // namespace sandtable
// NOLINTEND(misc-const-correctness)
