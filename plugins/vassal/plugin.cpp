#include "commands.hpp"
#include "entry.hpp"
#include "vassal/format/behaviour.hpp"

#include <array>
#include <cstring>

// The contract. Everything about a game is on the table, so there is no state of its own.
struct st_rules {
    explicit st_rules(const st_module& module) : box(module) {}

    sandtable::vassal::play::Box box;
};
struct st_state {};

namespace sandtable::vassal::play {
namespace {

enum class Verb : std::uint8_t { Command, Drag, Click, NextStep };

constexpr std::array<st_verb, 4> verbs{{
    {"command", "Command", nullptr, ST_NOTHING, ST_VERB_ARGUMENTS | ST_VERB_PUBLIC | ST_VERB_MENU},
    {"drag", "Move", nullptr, ST_NOTHING, ST_VERB_ARGUMENTS | ST_VERB_PUBLIC | ST_VERB_DRAG},
    {"click", "Click", nullptr, ST_NOTHING, ST_VERB_ARGUMENTS | ST_VERB_PUBLIC | ST_VERB_CLICK},
    {behaviour::nextStepVerb, "Next step of the log", nullptr, ST_NOTHING, ST_VERB_PUBLIC},
}};

using Arguments = std::span<const st_value>;

template <class Body>
void guarded(const st_output* out, const Body& body) noexcept {
    try {
        body();
    } catch (const std::exception& error) {
        sdk::Output(*out).fail({"{}", error.what()});
    }
}

Counters countersAmong(const World& world, std::span<const st_ref> things) {
    Counters counters;
    for (const st_ref thing : things)
        // NOLINTNEXTLINE(misc-const-correctness): it goes into a list of counters that can be changed
        if (Counter* counter = thing.kind == ST_PIECE ? world.counter(PieceId{thing.index}) : nullptr;
            counter != nullptr && std::ranges::count(counters, counter) == 0)
            counters.push_back(counter);
    return counters;
}

std::vector<st_ref> thingsIn(Arguments arguments) {
    std::vector<st_ref> things;
    std::ranges::transform(arguments, std::back_inserter(things), &st_value::ref);
    return things;
}

Menu menuFor(World& world, std::span<const st_ref> things) {
    if (things.empty())
        return toolbarOf(world, nullptr);
    const st_ref first = things.front();
    if (first.kind == ST_BOARD) {
        const Surface* surface = world.box().surfaceOf(BoardId{first.index});
        return surface != nullptr ? toolbarOf(world, surface) : Menu();
    }
    const Counters counters = countersAmong(world, things);
    const Deck* deck = first.kind == ST_PLACE ? world.box().deckOf(PlaceId{first.index}) : nullptr;
    if (deck == nullptr && !counters.empty())
        deck = counters.front()->deck;
    if (deck == nullptr)
        return menuOf(world, counters);
    return world.admits(deck->users) ? menuOf(world, *deck) : Menu();
}

void runCommand(Play& play, Arguments arguments) {
    if (arguments.empty() || arguments.front().ref.kind != ST_TEXT)
        throw Refusal("Give the command of a menu line, and then what it is for.");
    const Menu menu = menuFor(play, thingsIn(arguments.subspan(1)));
    for (const Entry* entry : entriesOf(menu))
        if (entry->command == arguments.front().text && entry->run && !entry->disabled)
            return entry->run(play);
    throw Refusal("That command is not on offer to " + play.side + " now.");
}

Pixel pointIn(const st_value& value) {
    return toPixel(value.ref.index, value.y);
}

void runDrag(Play& play, Arguments arguments) {
    if (arguments.size() < 3 || arguments[0].ref.kind != ST_BOARD || arguments[1].ref.kind != ST_POINT)
        throw Refusal("Give a board, a point, and then the pieces, the deck or the type to drop there.");
    const Surface* surface = play.box().surfaceOf(BoardId{arguments[0].ref.index});
    if (std::ranges::count(play.game().surfaces, surface) == 0)
        throw Refusal("Pieces cannot stand there.");
    const st_ref what = arguments[2].ref;
    const Counters counters = countersAmong(play, thingsIn(arguments));
    if (const Deck* deck = what.kind == ST_PLACE ? play.box().deckOf(PlaceId{what.index}) : nullptr)
        dragFromDeck(play, *deck, *surface, pointIn(arguments[1]));
    else if (what.kind == ST_TYPE)
        dragFromPalette(play, play.box().kindOf(TypeId{what.index}), *surface, pointIn(arguments[1]));
    else if (!counters.empty())
        dragPieces(play, counters, *surface, pointIn(arguments[1]));
    else
        throw Refusal("That cannot be moved.");
}

void runClick(Play& play, Arguments arguments) {
    const Counters counters = countersAmong(play, thingsIn(arguments));
    if (counters.size() != 1 || arguments.front().ref.kind != ST_POINT)
        throw Refusal("Give a point, and then the piece that is clicked.");
    click(play, *counters.front(), pointIn(arguments.front()));
}

void runVerb(Play& play, const st_action& action) {
    const Arguments arguments(action.arguments, static_cast<std::size_t>(action.argument_count));
    switch (static_cast<Verb>(action.verb)) {
    case Verb::Command: return runCommand(play, arguments);
    case Verb::Drag: return runDrag(play, arguments);
    case Verb::Click: return runClick(play, arguments);
    case Verb::NextStep: return playNextStep(play);
    }
}

template <class Body>
void transact(const st_rules* rules, const st_host* host, SeatId seat, const st_output* out,
              const Body& body) noexcept {
    const auto refuse = [host](const sdk::Message& why) {
        const st_message raw = why.raw();
        host->refuse(host->self, &raw);
    };
    guarded(out, [&] {
        try {
            Play play(rules->box, *host, seat);
            body(play);
            play.finish();
        } catch (const Unanswered&) {
            return;
        } catch (const Refusal& refusal) {
            refuse({"{}", refusal.what()});
        } catch (const Runaway& runaway) {
            refuse({"The module's command was stopped, and nothing has changed: {}.", runaway.what()});
        }
    });
}

void listActions(const st_position* at, st_index seat, const st_output* out) noexcept {
    for (const Verb verb : {Verb::Command, Verb::Drag, Verb::Click})
        out->offer(out->self, sdk::indexOf(verb), ST_NONE);
    const Box& box = at->rules->box;
    const sdk::Table table(*at->table);
    const std::vector<Part>& steps = box.game(table.scenario()).steps;
    const auto played = static_cast<std::size_t>(stepsPlayed(box, table));
    if (played >= steps.size())
        return;
    if (const st_audience mover = box.seatsOf({steps[played].text("side")});
        mover == 0 || mover == sdk::audienceOf(SeatId{seat}))
        out->offer(out->self, sdk::indexOf(Verb::NextStep), ST_NONE);
}

st_status status(const st_position* at, const st_output* /*out*/) noexcept {
    return {(st_audience{1} << at->rules->box.module().count<SeatId>()) - 1, 1};
}

void prompt(const st_position* /*at*/, st_index seat, const st_output* out) noexcept {
    guarded(out, [&] {
        sdk::Output(*out).say(seat == ST_NONE ? "Any side may play at any time."
                                              : "Drag a piece, or right-click it for its commands.");
    });
}

void listMenu(const st_position* at, st_index seat, const st_ref* things, int32_t count, const st_menu* menu,
              const st_output* out) noexcept {
    guarded(out, [&] {
        try {
            World world(at->rules->box, *at->table, SeatId{seat});
            list(menuFor(world, {things, static_cast<std::size_t>(count)}), *menu);
        } catch (const Runaway& runaway) {
            list({{.label = std::string("The module has an error: ") + runaway.what(), .disabled = true}},
                 *menu);
        }
    });
}

constexpr st_menus menus{listMenu};

// NOLINTBEGIN(cppcoreguidelines-owning-memory): the contract is C
constexpr st_plugin plugin{
    .abi_version = ST_ABI_VERSION,
    .size = sizeof(st_plugin),
    .version = "1",
    .open =
        [](const st_module* module, const st_output* out) noexcept {
            st_rules* rules = nullptr;
            guarded(out, [&] { rules = std::make_unique<st_rules>(*module).release(); });
            return rules;
        },
    .close = [](st_rules* rules) noexcept { delete rules; },
    .verbs =
        [](const st_rules*, int32_t* count) noexcept {
            *count = static_cast<int32_t>(verbs.size());
            return verbs.data();
        },
    .new_state = [](const st_rules*) { return new st_state; },
    .copy_state = [](const st_state*) { return new st_state; },
    .free_state = [](st_state* state) noexcept { delete state; },
    .save_state = [](const st_position*, const st_output*) noexcept {},
    .load_state = [](const st_rules*, const st_table*, const char*, uint32_t) { return new st_state; },
    // The first side stands in for the player who opens the game.
    .start = [](const st_rules* rules, st_state*, const st_host* host,
                const st_output* out) noexcept { transact(rules, host, SeatId{0}, out, startGame); },
    .apply =
        [](const st_rules* rules, st_state*, const st_host* host, st_index seat, const st_action* action,
           const st_output* out) noexcept {
            transact(rules, host, SeatId{seat}, out, [&](Play& play) { runVerb(play, *action); });
        },
    .resume = [](const st_rules*, st_state*, const st_table*, const st_output*) noexcept {},
    .status = status,
    .list_actions = listActions,
    .prompt = prompt,
    .extension = [](const char* id) noexcept -> const void* {
        return std::strcmp(id, ST_EXTENSION_MENUS) == 0 ? &menus : nullptr;
    },
};
// NOLINTEND(cppcoreguidelines-owning-memory)

} // namespace
} // namespace sandtable::vassal::play

const st_plugin* sandtable_plugin() {
    return &sandtable::vassal::play::plugin;
}
