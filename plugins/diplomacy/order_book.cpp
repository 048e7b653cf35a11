#include "order_book.hpp"

#include "notation/record.hpp"
#include "notation/writing.hpp"

#include <utility>

namespace diplomacy {

using Kind = Order::Kind;

OrderBook::OrderBook(const Position& position, SeatId power) : position_(&position), power_(power) {
    const st_property* saved = position.settingOf(power, position.facts.orders);
    for (const Result& line :
         fromRecord(position.facts, saved != nullptr ? position.table.textOf(*saved) : "")) {
        Checked entry = checked(position, line.order);
        if (!entry.refusal)
            entry.refusal = whyNotAnother(entry.order.kind);
        entries_.push_back(std::move(entry));
    }
}

std::vector<Order> OrderBook::all(Kind kind) const {
    std::vector<Order> orders;
    for (const auto& [order, refusal] : entries_)
        if (!refusal && order.kind == kind)
            orders.push_back(order);
    return orders;
}

std::optional<Order> OrderBook::orderOf(const Unit& unit) const {
    auto before = std::ranges::count_if(position_->unitsToOrder(power_), [&](const Unit* other) {
        return other->site == unit.site && other->arm == unit.arm && other < &unit;
    });
    for (const auto& [order, refusal] : entries_)
        if (!refusal && order.at == unit.site && order.arm == unit.arm && before-- == 0)
            return order;
    return std::nullopt;
}

bool OrderBook::compete(const Order& one, const Order& other) const {
    if (one.kind == Kind::ChoosePort || other.kind == Kind::ChoosePort)
        return one.kind == other.kind;
    return position_->map.provinceOf(one.at) == position_->map.provinceOf(other.at);
}

std::size_t OrderBook::roomFor(const Order& order) const {
    const auto units = std::ranges::count(position_->unitsToOrder(power_), order.at, &Unit::site);
    return order.kind == Kind::ChoosePort ? 1 : std::max<std::size_t>(1, static_cast<std::size_t>(units));
}

Reason OrderBook::whyNotAnother(Kind kind) const {
    if (position_->phase != Phase::Winter || kind == Kind::ChoosePort)
        return {};
    const int allowed = std::abs(position_->surplusOf(power_));
    if (std::ssize(all(kind)) < allowed)
        return {};
    return {kind == Kind::Build ? "5.1" : "5.2",
            position_->facts.nameOf(power_) + " has " +
                counted(allowed, kind == Kind::Build ? "build" : "removal") + ", and has ordered that many."};
}

Reason OrderBook::add(const Order& order) {
    if (order.kind == Kind::Waive) {
        const bool noneLeft = !all(Kind::Build).empty() && whyNotAnother(Kind::Build);
        return noneLeft ? Reason{"5.1", "Every build has been ordered. Cancel one to waive it."} : Reason{};
    }
    const auto competes = [&](const Checked& entry) { return compete(entry.order, order); };
    std::erase_if(entries_, [&](const Checked& entry) { return entry.refusal && competes(entry); });
    if (std::cmp_greater_equal(std::ranges::count_if(entries_, competes), roomFor(order)))
        entries_.erase(std::ranges::find_if(entries_, competes));
    Reason refusal = whyNotAnother(order.kind);
    if (!refusal)
        entries_.push_back({order});
    return refusal;
}

std::optional<Order> OrderBook::cancel(const Order& like) {
    const auto likeness = [&](const Checked& entry) {
        const Order& order = entry.order;
        if (position_->map.provinceOf(order.at) != position_->map.provinceOf(like.at))
            return 0;
        return order.kind == like.kind && order.helped == like.helped && order.to == like.to ? 2 : 1;
    };
    const auto found = std::ranges::max_element(entries_, {}, likeness);
    if (found == entries_.end() || likeness(*found) == 0)
        return std::nullopt;
    const Order cancelled = found->order;
    entries_.erase(found);
    return cancelled;
}

void OrderBook::save(sdk::Host& host) const {
    std::string record;
    for (const Checked& entry : entries_)
        record += toRecord(position_->facts, {entry.order, false, {}});
    host.setProperty(sdk::refOf(power_), position_->facts.orders, sdk::valueOf(record.c_str()),
                     sdk::audienceOf(power_));
}

} // namespace diplomacy
