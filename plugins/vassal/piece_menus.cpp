#include "commands.hpp"
#include "entry.hpp"

#include <fmt/core.h>

namespace sandtable::vassal::play {
namespace {

using namespace trait;
using Commands = std::vector<Command>;

Commands withoutText(const Keys& keys, Commands commands = {}) {
    for (const Key& key : keys)
        commands.push_back({"", key});
    return commands;
}

Command commandOf(const Command& trait) {
    return trait;
}

/// Every key that a trait answers, with its menu text.
struct CommandsOf {
    Commands operator()(const auto& trait) const {
        if constexpr (std::is_base_of_v<Command, std::remove_cvref_t<decltype(trait)>>)
            return {commandOf(trait)};
        else
            return {};
    }
    Commands operator()(const Basic& basic) const {
        return {{"Clone", basic.clone}, {"Delete", basic.remove}};
    }
    Commands operator()(const Layer& layer) const {
        Commands commands =
            layer.alwaysActive ? Commands() : withoutText(layer.activateAll, {layer.activate});
        if (layer.follows.empty())
            commands.insert(commands.end(), {layer.increase, layer.decrease, layer.reset, layer.random});
        return withoutText(layer.alsoIncrease, withoutText(layer.alsoDecrease, commands));
    }
    Commands operator()(const DynamicProperty& property) const {
        return {property.changes.begin(), property.changes.end()};
    }
    Commands operator()(const SetGlobal& setter) const {
        return {setter.changes.begin(), setter.changes.end()};
    }
    Commands operator()(const Report& report) const {
        return withoutText(report.keys, withoutText(report.backKeys));
    }
    Commands operator()(const Trigger& trigger) const {
        return withoutText(trigger.watched, {commandOf(trigger)});
    }
    Commands operator()(const Rotate& rotate) const {
        return {rotate.clockwise, rotate.anticlockwise, rotate.random, rotate.setTo};
    }
    Commands operator()(const SendTo& send) const { return {commandOf(send), send.back}; }
    Commands operator()(const Mask& mask) const { return {commandOf(mask), {"", mask.deal}}; }
    Commands operator()(const MarkMoved& mark) const { return {mark.toggle, mark.set, mark.clear}; }
    Commands operator()(const Cargo& cargo) const { return withoutText({cargo.find, cargo.detach}); }
    Commands operator()(const Trail& trail) const {
        return withoutText({trail.on, trail.off, trail.clear}, {commandOf(trail)});
    }
    Commands operator()(const AreaOfEffect& area) const {
        return area.alwaysOn ? Commands() : Commands{commandOf(area), area.on, area.off};
    }
    Commands operator()(const Pivot& pivot) const { return {pivot.first, pivot.second}; }
};

/// A place that a multi-location command may be given for.
struct Offer {
    std::map<std::string, std::string> names;
    std::string label{}, order{};
};

std::vector<Offer> placesOf(const World& world, const Counter& piece, const LocationCommand& trait) {
    std::vector<Offer> places;
    for (const Surface* surface : world.game().surfaces) {
        if (trait.thisMapOnly && surface != piece.surface)
            continue;
        const Map& map = surface->map;
        const auto add = [&](const LaidBoard& board, const std::string& name, Pixel at) {
            const Zone* zone = map.zoneAt(at);
            places.push_back({{{"LocationOfCommand", name},
                               {"ZoneOfCommand", zone != nullptr ? zone->name : ""},
                               {"BoardOfCommand", board.name},
                               {"MapOfCommand", map.name()},
                               {"XOfCommand", std::to_string(at.x)},
                               {"YOfCommand", std::to_string(at.y)}}});
        };
        for (const LaidBoard& board : map.boards()) {
            for (const Zone* zone :
                 board.grid&& trait.zones ? board.grid->zones() : std::vector<const Zone*>())
                add(board, zone->name, board.toMap(zone->bounds.centre()));
            for (const Region& region :
                 board.grid && !trait.zones ? board.grid->regions() : std::vector<Region>())
                add(board, region.name, board.toMap(region.at));
        }
    }
    return places;
}

void sendToAll(Play& play, const Counters& counters, const Key& key,
               const std::map<std::string, std::string>& names = {}) {
    for (Counter* counter : counters)
        noteClick(*counter, counter->at);
    for (Counter* counter : counters)
        if (!counter->gone) {
            counter->passing = names;
            counter->remember();
            sendKey(play, *counter, key);
        }
}

class MenuMaker {
public:
    MenuMaker(World& world, Counter& piece, const Counters& selection)
        : world_(world), piece_(piece), selection_(selection), scope_(world.scopeOf(piece)) {}

    /// From the outermost level, for as far as the acting side may go.
    Menu flat() {
        const std::vector<const Trait*>& traits = piece_.chain().traits;
        for (Level level = 0; level < traits.size(); ++level) {
            const Trait& trait = *traits[level];
            if (trait.as<Restricted>() != nullptr && isBarred(world_, piece_, level))
                break;
            add(trait, level);
            if (const auto* mask = trait.as<Mask>();
                mask != nullptr && !mask->access.sees(piece_.ownerAt(level), world_.side))
                break;
        }
        return std::move(menu_);
    }

private:
    void add(const Trait& trait, Level level) {
        if (const auto* restriction = trait.as<RestrictCommands>())
            restrictions_.push_back(restriction);
        else if (const auto* submenu = trait.as<SubMenu>())
            addSubMenu(*submenu);
        else if (const auto* separator = trait.as<Separator>();
                 separator != nullptr && restrictionOn(separator->key) == nullptr)
            menu_.push_back({.separates = true});
        else if (const auto* command = trait.as<LocationCommand>())
            addPlaces(*command, level);
        for (const Command& command : std::visit(CommandsOf(), trait.settings))
            if (!command.key.empty() && !(command.menu.empty() && command.key.keystroke().empty()))
                addCommand(command, isDisabled(trait, level, command));
    }

    bool isDisabled(const Trait& trait, Level level, const Command& command) const {
        if (const auto* trigger = trait.as<Trigger>())
            return !command.menu.empty() && !world_.holds(trigger->condition, scope_);
        if (const auto* mask = trait.as<Mask>())
            return !mask->access.mayToggle(piece_.ownerAt(level), world_.side);
        if (const auto* invisible = trait.as<Invisible>())
            return !invisible->access.mayToggle(piece_.ownerAt(level), world_.side);
        const auto* send = trait.as<SendTo>();
        return send != nullptr && !command.key.matches(send->key) &&
               Fields(piece_.stateAt(level)).text(1).empty();
    }

    /// One that hides, before one that disables.
    const RestrictCommands* restrictionOn(const Key& key) const {
        const RestrictCommands* found = nullptr;
        for (const RestrictCommands* one : restrictions_)
            if ((found == nullptr || !found->hides) && key.isAmong(one->keys) &&
                world_.holds(one->condition, scope_))
                found = one;
        return found;
    }

    void addCommand(const Command& command, bool disabled) {
        const RestrictCommands* restriction = restrictionOn(command.key);
        if (restriction != nullptr && (restriction->hides || command.menu.empty()))
            return;
        const auto send = [counters = selection_, key = command.key](Play& play) {
            sendToAll(play, counters, key);
        };
        // The key may still mean something to another trait.
        if (disabled && restriction == nullptr && !command.key.keystroke().empty())
            menu_.push_back(
                {.key = command.key, .command = "typed " + command.key.id(), .run = send, .unlisted = true});
        disabled = disabled || restriction != nullptr;
        const std::string id = "key " + command.key.id();
        auto entry = std::ranges::find(menu_, id, &Entry::command);
        if (entry != menu_.end() && entry->unlisted && !command.menu.empty()) {
            menu_.erase(entry);
            entry = menu_.end();
        }
        if (entry == menu_.end()) {
            menu_.push_back({.label = command.menu,
                             .key = command.key,
                             .command = id,
                             .run = send,
                             .disabled = disabled,
                             .unlisted = command.menu.empty()});
        } else if (!command.menu.empty()) {
            entry->disabled = entry->disabled && disabled;
            if (command.menu.size() > entry->label.size())
                entry->label = command.menu;
        }
    }

    void addSubMenu(const SubMenu& submenu) {
        const auto same = std::ranges::find_if(
            menu_, [&](const Entry& one) { return !one.gathers.empty() && one.label == submenu.title; });
        if (same != menu_.end())
            std::ranges::copy(submenu.entries, std::back_inserter(same->gathers));
        else if (!submenu.entries.empty())
            menu_.push_back({.label = submenu.title, .gathers = submenu.entries});
    }

    void addPlaces(const LocationCommand& trait, Level level) {
        if (restrictionOn(trait.key) != nullptr)
            return;
        std::vector<Offer> offers;
        for (Offer& place : placesOf(world_, piece_, trait)) {
            piece_.passing = place.names;
            if (!world_.holds(trait.condition, scope_))
                continue;
            place.label = world_.display(trait.menu, scope_);
            place.order = world_.text(trait.order, scope_);
            const auto isBefore = [&](const std::string& one, const std::string& other) {
                const std::strong_ordering order = trait.numeric ? compareValues(one, other) : one <=> other;
                return trait.ascending ? std::is_lt(order) : std::is_gt(order);
            };
            const auto after = std::ranges::upper_bound(offers, place.order, isBefore, &Offer::order);
            offers.insert(after, std::move(place));
        }
        piece_.passing.clear();
        for (Offer& offer : offers)
            menu_.push_back({.label = offer.label,
                             .command = fmt::format("place {} {} {}", level, offer.names["MapOfCommand"],
                                                    offer.names["LocationOfCommand"]),
                             .run = [counters = selection_, key = trait.key, names = offer.names](
                                        Play& play) { sendToAll(play, counters, key, names); }});
    }

    World& world_;
    Counter& piece_;
    const Counters& selection_;
    Scope scope_;
    std::vector<const RestrictCommands*> restrictions_;
    Menu menu_;
};

/// Nothing for a piece that lies alone.
void addStackOrder(World& world, Counter& piece, Menu& menu) {
    Counters stack = world.stackOf(piece);
    std::erase_if(stack, [&](const Counter* one) {
        return one != &piece && one->isInvisible() && !one->isSeenBy(world.side);
    });
    if (stack.size() < 2)
        return;
    const Part metrics =
        piece.surface->map.part().child(piece.surface->inRows ? "HandMetrics" : "StackMetrics");
    const auto now = std::ranges::find(stack, &piece) - stack.begin();
    const auto last = std::ssize(stack) - 1;
    Menu orders;
    for (const auto& [name, label, wanted] : {std::tuple{"top", "To the top", last},
                                              {"up", "Up one", std::min(now + 1, last)},
                                              {"down", "Down one", std::max<std::ptrdiff_t>(now - 1, 0)},
                                              {"bottom", "To the bottom", 0}}) {
        Counters order = stack;
        order.erase(order.begin() + now);
        order.insert(order.begin() + wanted, &piece);
        orders.push_back({.label = label,
                          .key = metrics.key(name),
                          .command = std::string("stack ") + name,
                          .run = [order](Play& play) { play.restack(order); },
                          .disabled = wanted == now});
    }
    menu.insert(menu.end(), {{.separates = true},
                             {.label = "Order in the stack", .entries = std::make_shared<Menu>(orders)}});
}

} // namespace

Menu menuOf(World& world, const Counters& counters) {
    Counters selection = counters;
    std::erase_if(selection, [&](const Counter* one) {
        return one->surface == nullptr || one->deck != nullptr || !world.admits(one->surface->users);
    });
    if (selection.empty())
        return {};
    for (Counter* counter : selection)
        counter->selected = true;
    Menu flat = MenuMaker(world, *selection.front(), selection).flat();
    // A key that only the others know still reaches them.
    std::set<const Chain*> seen{&selection.front()->chain()};
    for (Counter* other : selection)
        for (Entry& entry :
             seen.insert(&other->chain()).second ? MenuMaker(world, *other, selection).flat() : Menu())
            if (!entry.key.empty() && !entry.disabled &&
                std::ranges::count(flat, entry.command, &Entry::command) == 0)
                flat.push_back({.key = entry.key,
                                .command = entry.command,
                                .run = std::move(entry.run),
                                .unlisted = true});
    Menu menu = gathered(std::move(flat));
    if (selection.size() == 1)
        addStackOrder(world, *selection.front(), menu);
    return menu;
}

bool answers(const Counter& counter, const Key& key) {
    return std::ranges::any_of(counter.chain().traits, [&](const Trait* trait) {
        return std::ranges::any_of(std::visit(CommandsOf(), trait->settings),
                                   [&](const Command& command) { return key.matches(command.key); });
    });
}

std::string menuTextOf(const Counter& counter, const Key& key) {
    for (const Trait* trait : counter.chain().traits)
        for (const Command& command : std::visit(CommandsOf(), trait->settings))
            if (key.matches(command.key) && !command.menu.empty())
                return command.menu;
    return "";
}

bool isBarred(const World& world, const Counter& counter, Level level) {
    return (world.box().hasRoster() || counter.chain().at<Restricted>(level).byPlayer) &&
           World::bars(counter, level, world.side);
}

} // namespace sandtable::vassal::play
