#include "turns.hpp"

#include <algorithm>

namespace sandtable::vassal::play {
namespace {

constexpr std::size_t firstInnerOfATier = 4;

bool isTier(const Part& part) {
    return part.is({"CounterTurnLevel", "ListTurnLevel"});
}

} // namespace

// NOLINTBEGIN(misc-no-recursion): as deep as the module's document, which has been checked
Turn::Tier::Tier(const Part& settings, const Fields& state, std::size_t firstInner)
    : part(settings),
      items(settings.list("list")),
      extras{state.text(2), state.text(3)},
      value(state.integer(0, settings.is({"CounterTurnLevel"}) ? settings.integer("start", 1) : 0)),
      current(static_cast<std::size_t>(std::max(0, state.integer(isTier(settings) ? 1 : 0)))) {
    for (const Part& child : settings.children())
        if (isTier(child))
            inner.emplace_back(child, Fields(state.text(firstInner + inner.size())), firstInnerOfATier);
    current = current < inner.size() ? current : 0;
}

std::string Turn::Tier::state() const {
    Texts fields{std::to_string(current)};
    if (isTier(part))
        fields = {std::to_string(value), fields[0], extras[0], extras[1]};
    for (const Tier& tier : inner)
        fields.push_back(tier.state());
    return join(fields, isTier(part) ? ';' : '|');
}

const Turn::Tier* Turn::Tier::setting(const std::string& property) const {
    if (isTier(part) && part.text("property") == property)
        return this;
    const Tier* found = nullptr;
    for (std::size_t at = 0; at < inner.size() && found == nullptr; ++at)
        found = inner[(current + at) % inner.size()].setting(property);
    return found;
}

bool Turn::Tier::step(int direction) {
    if (inner.empty())
        return stepItself(direction);
    if (!inner[current].step(direction))
        return false;
    const bool atTheEnd = current == (direction > 0 ? inner.size() - 1 : 0);
    current = (current + (direction > 0 ? 1 : inner.size() - 1)) % inner.size();
    inner[current].restart(direction);
    return atTheEnd && stepItself(direction);
}

void Turn::Tier::restart(int direction) {
    if (part.is({"ListTurnLevel"}))
        value = direction > 0 ? 0 : static_cast<int>(items.size()) - 1;
    else
        value = direction > 0 || !part.flag("loop") ? part.integer("start", 1) : part.integer("loopLimit");
    if (!inner.empty()) {
        current = direction > 0 ? 0 : inner.size() - 1;
        inner[current].restart(direction);
    }
}

bool Turn::sets(const Part& tracker, const std::string& property) {
    return std::ranges::any_of(tracker.node().children(), [&](pugi::xml_node child) {
        return (!property.empty() && property == child.attribute("property").value()) ||
               sets(Part(child), property);
    });
}
// NOLINTEND(misc-no-recursion)

bool Turn::Tier::stepItself(int direction) {
    const bool isList = part.is({"ListTurnLevel"});
    const int least = isList ? 0 : part.integer("start", 1);
    const int most = isList ? static_cast<int>(items.size()) - 1 : part.integer("loopLimit");
    const std::int64_t next = value + (std::int64_t{direction} * (isList ? 1 : part.integer("incr", 1)));
    const bool comesRound = (isList || part.flag("loop")) && (next < least || next > most);
    const int again = direction > 0 ? least : most;
    value = comesRound ? again : static_cast<int>(next);
    return comesRound;
}

std::string Turn::Tier::shown() const {
    if (!part.is({"ListTurnLevel"}))
        return std::to_string(value);
    return value >= 0 && value < std::ssize(items) ? items[static_cast<std::size_t>(value)] : "";
}

Turn::Turn(const Part& tracker, std::string_view state) : top_(tracker, Fields(state, '|'), 1) {}

std::string Turn::state() const {
    return top_.state();
}

std::string Turn::valueOf(const std::string& property) const {
    const Tier* tier = top_.setting(property);
    return tier != nullptr ? tier->shown() : "";
}

std::string Turn::text(Evaluator& evaluator, const Scope& module) const {
    std::vector<std::pair<std::string, std::string>> levels;
    for (const Tier* tier = &top_; !tier->inner.empty();) {
        tier = &tier->inner[tier->current];
        levels.emplace_back("level" + std::to_string(levels.size() + 1),
                            evaluator.display(tier->part.text("turnFormat", "$value$"),
                                              module.with({{"value", tier->shown()}})));
    }
    return evaluator.display(top_.part.text("turnFormat", "$level1$ $level2$ $level3$ $level4$"),
                             module.with(levels));
}

} // namespace sandtable::vassal::play
