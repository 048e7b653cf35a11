#include "commands.hpp"
#include "entry.hpp"
#include "looks.hpp"
#include "vassal/format/appearance.hpp"

#include <fmt/format.h>

#include <ranges>

// What the mouse does.
namespace sandtable::vassal::play {
namespace {

using namespace trait;

void demandUse(const World& world, st_audience users, const std::string& name) {
    if (!world.admits(users))
        throw Refusal(fmt::format("{} may not use {}.", world.side, name));
}

void demandMovable(World& world, const Counter& counter) {
    if (counter.surface != nullptr)
        demandUse(world, counter.deck != nullptr ? counter.deck->users : counter.surface->users,
                  counter.deck != nullptr ? counter.deck->name : counter.mapName());
    const auto* settings = counter.chain().find<DoesNotStack>();
    const bool isFixed = settings != nullptr && settings->dragged == "never" && counter.deck == nullptr;
    if (isFixed || std::ranges::any_of(counter.chain().levelsOf<Restricted>(), [&](Level level) {
            return counter.chain().at<Restricted>(level).stopsMoves && isBarred(world, counter, level);
        }))
        throw Refusal(fmt::format("The module does not let {} move that piece.", world.side));
}

const Deck* deckUnder(World& world, const Surface& surface, Pixel at) {
    for (const Deck* deck : std::views::reverse(world.game().decks)) {
        if (deck->surface != &surface)
            continue;
        const Counters cards = world.cardsOf(*deck);
        if (boundsAround(deck->at, deck->size).covers({at, at}) ||
            (!cards.empty() &&
             contains(appearanceOf(*cards.back(), world, Eyes::Opponent).shape, at - deck->at)))
            return deck;
    }
    return nullptr;
}

/// Where a drop comes to rest: on a deck, on the grid, or on the stack under it.
Pixel landingPoint(World& world, const Counter& first, const Counters& dragged, const Surface& surface,
                   Pixel at) {
    if (const Deck* deck = deckUnder(world, surface, at))
        return deck->at;
    const Pixel snapped = restingPoint(world, first, surface, at);
    Counter arrived = first;
    arrived.surface = &surface;
    if ((snapped != at && !surface.inRows) || !World::canStack(arrived))
        return snapped;
    const Counters others = world.all();
    for (const Counter* other : std::views::reverse(others)) {
        if (other->surface != &surface || other->deck != nullptr || !World::canStack(*other) ||
            other->isInvisible() || std::ranges::count(dragged, other) > 0 ||
            world.levelOf(*other) != world.levelOf(arrived))
            continue;
        const std::vector<Polygon> shape = appearanceOf(*other, world, Eyes::Owner).shape;
        const Pixel from = at - other->at;
        // A row reaches to the right without end.
        if (contains(shape, surface.inRows ? Pixel{std::min(from.x, 0), from.y} : from))
            return other->at;
    }
    return snapped;
}

void demandWelcome(World& world, const Counter& counter, const Surface& surface, Pixel at) {
    demandUse(world, surface.users, surface.map.name());
    const Deck* deck = world.deckAt(surface, at);
    if (deck == nullptr)
        return;
    demandUse(world, deck->users, deck->name);
    if (deck->settings.flag("restrictOption") &&
        !world.holds(deck->settings.text("restrictExpression"), world.scopeOf(counter)))
        throw Refusal(fmt::format("{} does not take that piece.", deck->name));
}

void markAsDragged(World& world, Counter& counter, const Counter& before) {
    constexpr std::size_t longestTrail = 30;
    const auto* mark = counter.chain().find<MarkMoved>();
    const bool stayed =
        before.surface == counter.surface && world.locationOf(before) == world.locationOf(counter);
    if (counter.surface->map.part().text("markMoved") == "Never" ||
        (mark != nullptr && mark->ignoresSameLocation && stayed))
        return;
    setMoved(counter, true);
    if (counter.chain().find<Trail>() == nullptr || before.surface != counter.surface ||
        before.at == counter.at)
        return;
    const std::string sofar = counter.stored(trailKey);
    std::vector<std::string_view> spots = sofar.empty() ? std::vector<std::string_view>() : cut(sofar, " ");
    const std::string from =
        fmt::format("{}@{},{}", world.box().module().id(before.surface->board), before.at.x, before.at.y);
    spots.emplace_back(from);
    counter.state.stored[trailKey] =
        fmt::to_string(fmt::join(spots.begin() + (spots.size() > longestTrail ? 1 : 0), spots.end(), " "));
}

/// One line for those that came from one place and went to one.
void reportDrag(Play& play, const Counters& dragged) {
    using Places = std::array<std::string, 3>;
    std::vector<std::pair<Places, Counters>> groups;
    // NOLINTNEXTLINE(misc-const-correctness): it goes into a list of counters that can be changed
    for (Counter* counter : dragged) {
        const Places places{counter->before->mapName(), play.locationOf(*counter->before),
                            play.locationOf(*counter)};
        if (groups.empty() || groups.back().first != places)
            groups.emplace_back(places, Counters());
        if (!counter->isInvisible())
            groups.back().second.push_back(counter);
    }
    for (const auto& [places, counters] : groups) {
        if (counters.empty())
            continue;
        const Counter& first = *counters.front();
        const Part& map = first.surface->map.part();
        const bool within = first.before->surface == first.surface;
        if (within && places[1] == places[2] && map.flag("onlyReportChangedLocation"))
            continue;
        Texts names;
        for (const Counter* counter : counters)
            names.push_back(titleOf(play, *counter, Eyes::Opponent));
        const Surface* from = first.before->surface;
        const char* format = within ? "moveWithinFormat" : "moveToFormat";
        const Scope scope = play.scopeOf(first, Eyes::Opponent)
                                .with({{"pieceName", fmt::to_string(fmt::join(names, ", "))},
                                       {"previousMap", places[0]},
                                       {"previousLocation", places[1]},
                                       {"location", places[2]},
                                       {"mapName", first.mapName()}});
        play.say(play.display(from == nullptr
                                  ? map.text("createFormat", "$pieceName$ created in $location$")
                                  : map.text(format, "$pieceName$ moves $previousLocation$ → $location$"),
                              scope),
                 first.surface->viewers | (from != nullptr ? from->viewers : 0));
    }
}

void carry(Play& play, std::vector<Move> moves, const Counters& dragged) {
    for (const Move& move : moves) {
        demandWelcome(play, *move.counter, *move.surface, move.to);
        move.counter->selected = true;
        for (Counter* cargo : play.cargoOf(*move.counter))
            cargo->remember();
        move.counter->remember();
    }
    movePieces(play, std::move(moves), [&](const Counters& moved) {
        for (Counter* counter : moved)
            if (counter->before->surface != nullptr)
                markAsDragged(play, *counter, *counter->before);
        if (play.box().root().child("GlobalOptions").text("autoReport") != "Never")
            reportDrag(play, dragged);
    });
}

void drop(Play& play, const Counters& counters, const Surface& surface, Pixel to) {
    const Counter& first = *counters.front();
    const Pixel landing = landingPoint(play, first, counters, surface, to);
    const bool together = play.deckAt(surface, landing) != nullptr || surface.inRows;
    std::vector<Move> moves;
    for (Counter* counter : play.all())
        if (std::ranges::count(counters, counter) > 0) {
            const bool apart = !together && counter->surface == first.surface && counter->at != first.at;
            moves.push_back({counter, &surface, apart ? to + counter->at - first.at : landing});
        }
    for (Move& move : moves)
        if (move.to != landing)
            move.to = restingPoint(play, *move.counter, surface, move.to);
    carry(play, std::move(moves), counters);
}

} // namespace

void dragPieces(Play& play, const Counters& counters, const Surface& surface, Pixel to) {
    if (counters.front()->deck != nullptr)
        return dragFromDeck(play, *counters.front()->deck, surface, to);
    for (const Counter* counter : counters) {
        if (counter->deck != nullptr)
            throw Refusal("Cards leave a deck one at a time.");
        demandMovable(play, *counter);
    }
    drop(play, counters, surface, to);
}

void dragFromDeck(Play& play, const Deck& deck, const Surface& surface, Pixel to) {
    demandUse(play, deck.users, deck.name);
    const Counters cards = play.cardsOf(deck);
    if (cards.empty() || deckUnder(play, surface, to) == &deck)
        throw Refusal(fmt::format(fmt::runtime(cards.empty() ? "{} is empty." : "The card is in {} already."),
                                  deck.name));
    Counter& card = play.nextOf(deck, cards);
    demandMovable(play, card);
    drop(play, {&card}, surface, to);
}

void dragFromPalette(Play& play, const Kind& kind, const Surface& surface, Pixel to) {
    Counter& made = play.create(kind, surface, to);
    made.surface = nullptr; // it comes from no map
    made.deck = nullptr;
    drop(play, {&made}, surface, to);
}

void drawCard(Play& play, Counter& card, const Surface& surface, Pixel to) {
    carry(play, {{&card, &surface, to}}, {&card});
}

void click(Play& play, Counter& counter, Pixel at) {
    if (counter.surface == nullptr || counter.deck != nullptr)
        throw Refusal("That piece has no button.");
    demandUse(play, counter.surface->users, counter.mapName());
    const Counter* mat = play.matOf(counter);
    const Pixel onPiece =
        mat != nullptr && counter.chain().find<Cargo>()->turnsWithMat ? turned(at, -mat->angle()) : at;
    std::vector<Appearance::Button> buttons =
        appearanceOf(counter, play, counter.isSeenBy(play.side) ? Eyes::Owner : Eyes::Opponent).buttons;
    std::erase_if(buttons, [&](const Appearance::Button& button) { return !contains(button.area, onPiece); });
    if (buttons.empty())
        throw Refusal("That piece has no button there.");
    noteClick(counter, counter.at + at);
    for (const Appearance::Button& button : std::views::reverse(buttons)) {
        counter.remember();
        sendKey(play, counter, counter.chain().at<Button>(button.level).key);
    }
}

void noteClick(Counter& counter, Pixel at) {
    counter.selected = true;
    counter.state.stored["ClickedX"] = std::to_string(at.x);
    counter.state.stored["ClickedY"] = std::to_string(at.y);
}

} // namespace sandtable::vassal::play
