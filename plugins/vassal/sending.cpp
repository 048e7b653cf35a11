#include "commands.hpp"

// The traits that move a piece.
namespace sandtable::vassal::play {
namespace {

using namespace trait;

struct Destination {
    const Surface* surface;
    Pixel at;
};

class Router {
public:
    Router(Play& play, const Counter& piece, const SendTo& trait)
        : play_(play), piece_(piece), trait_(trait), scope_(play.scopeOf(piece)) {}

    std::optional<Destination> destination() const {
        std::optional<Destination> found =
            std::string_view("ANC").find(trait_.mode) != std::string_view::npos ? byPiece() : byName();
        if (found)
            found->at = found->at + toPixel(number(trait_.xTimes) * number(trait_.xStep),
                                            number(trait_.yTimes) * number(trait_.yStep));
        return found;
    }

private:
    std::string text(const std::string& expression) const { return play_.text(expression, scope_); }
    double number(const std::string& expression) const {
        return play_.integer(expression, scope_).value_or(0);
    }

    std::optional<Destination> byName() const {
        const Surface* named = play_.surfaceNamed(text(trait_.map));
        const Surface* surface = named != nullptr ? named : piece_.surface;
        const std::optional<Pixel> point = surface != nullptr ? pointOn(surface->map) : std::nullopt;
        return point ? std::optional<Destination>({surface, *point}) : std::nullopt;
    }

    std::optional<Pixel> pointOn(const Map& map) const {
        if (trait_.mode == 'Z') {
            const auto [board, zone] = map.zoneNamed(text(trait_.zone));
            return zone != nullptr ? std::optional(board->toMap(zone->bounds.centre())) : std::nullopt;
        }
        if (trait_.mode == 'R') {
            const std::vector<Region> regions = map.regions();
            const auto region = std::ranges::find(regions, text(trait_.region), &Region::name);
            return region != regions.end() ? std::optional(region->at) : std::nullopt;
        }
        const LaidBoard* board = map.boardNamed(text(trait_.board));
        if (trait_.mode != 'G')
            return toPixel(number(trait_.x), number(trait_.y)) + (board != nullptr ? board->corner : Pixel());
        const std::string cell = text(trait_.cell);
        for (const LaidBoard& one : map.boards())
            if (const auto point = board == nullptr || board == &one ? one.find(cell) : std::nullopt)
                return point;
        return std::nullopt;
    }

    std::optional<Destination> byPiece() const {
        const std::string condition = Evaluator::fromSender(trait_.condition, scope_);
        Counters found = play_.all();
        std::erase_if(found, [&](const Counter* one) {
            return one->surface == nullptr ||
                   (trait_.mode != 'A' && (one->surface != piece_.surface || one == &piece_)) ||
                   !play_.holds(condition, play_.scopeOf(*one));
        });
        if (found.empty())
            return std::nullopt;
        auto chosen = std::ranges::min_element(found, {}, [&](const Counter* one) {
            return trait_.mode == 'A' ? static_cast<double>(one->surface->number)
                                      : distance(piece_.at, one->at);
        });
        if (trait_.mode == 'C') {
            std::ranges::rotate(found, chosen + 1);
            chosen = std::ranges::find_if(found, [&](const Counter* one) { return one->at != piece_.at; });
        }
        return chosen != found.end() ? std::optional<Destination>({(*chosen)->surface, (*chosen)->at})
                                     : std::nullopt;
    }

    Play& play_;
    const Counter& piece_;
    const SendTo& trait_;
    Scope scope_;
};

} // namespace

void sendAway(Play& play, Counter& counter, Level level) {
    const auto destination = Router(play, counter, counter.chain().at<SendTo>(level)).destination();
    if (!destination || (destination->surface == counter.surface && destination->at == counter.at))
        return;
    const auto& [surface, at] = *destination;
    counter.setState(
        level, join({counter.mapName(), std::to_string(counter.at.x), std::to_string(counter.at.y)}, ';'));
    movePieces(play, {{&counter, surface, restingPoint(play, counter, *surface, at)}});
}

void sendBack(Play& play, Counter& counter, Level level) {
    const Fields from(counter.stateAt(level));
    counter.setState(level, ";;");
    if (const Surface* surface = from.text(1).empty() ? nullptr : play.surfaceNamed(from.text(0)))
        movePieces(play, {{&counter, surface, toPixel(from.integer(1), from.integer(2))}});
}

void returnToDeck(Play& play, Counter& counter, const ReturnToDeck& trait) {
    Texts names;
    for (const Deck* deck : play.game().decks)
        if (play.admits(deck->users) && std::ranges::count(names, deck->name) == 0)
            names.push_back(deck->name);
    const bool asks = trait.deck.empty() && !names.empty();
    const std::string name = asks ? play.ask(trait.prompt.empty() ? "Which deck?" : trait.prompt, "", names)
                                  : play.text(trait.deck, play.scopeOf(counter));
    if (const Deck* deck = play.deckNamed(name))
        moveToDeck(play, counter, *deck);
}

void translate(Play& play, Counter& counter, Level level) {
    if (!counter.isOnMap())
        return;
    const auto& trait = counter.chain().at<Translate>(level);
    const auto number = [&](const std::string& expression) -> double {
        return play.integer(expression, play.scopeOf(counter)).value_or(0);
    };
    const Pixel offset = toPixel(number(trait.x) + (number(trait.xTimes) * number(trait.xStep)),
                                 -number(trait.y) - (number(trait.yTimes) * number(trait.yStep)));
    const Pixel to =
        restingPoint(play, counter, *counter.surface, counter.at + turned(offset, counter.angle(level)));
    std::vector<Move> moves;
    for (Counter* one :
         trait.wholeStack&& counter.deck == nullptr ? play.stackOf(counter) : Counters{&counter})
        moves.push_back({one, counter.surface, to});
    movePieces(play, std::move(moves));
}

void pivot(Play& play, Counter& counter, Pixel about, double degreesClockwise) {
    const std::vector<Level>& rotations = counter.chain().levelsOf<Rotate>();
    if (rotations.empty() || !counter.isOnMap())
        return;
    const double before = counter.angleAt(rotations.front());
    turnPiece(play, counter, rotations.front(), before + degreesClockwise);
    const Pixel to = counter.at + turned(about, before) - turned(about, counter.angleAt(rotations.front()));
    movePieces(play, {{&counter, counter.surface, restingPoint(play, counter, *counter.surface, to)}});
}

} // namespace sandtable::vassal::play
