#include "world.hpp"

#include "vassal/format/behaviour.hpp"

#include <fmt/core.h>

namespace sandtable::vassal::play {

void Counter::remember() {
    before.reset();
    before = std::make_shared<const Counter>(*this);
}

World::World(const Box& box, const st_table& table, SeatId seat)
    : Surroundings(box.pictures()),
      box_(&box),
      table_(table),
      game_(&box.game(table_.scenario())),
      seat_(seat) {
    side = box.sideOf(seat);
    keepsLeadingZeros = box.root().child("GlobalOptions").flag("storeLeadingZeroIntegersAsStrings");
    const int stacks = box.module().count<PlaceId>() + box.module().count<BoardId>();
    for (const st_stack& stack : std::span(table.stacks, static_cast<std::size_t>(stacks)))
        for (st_index piece = stack.bottom; piece != ST_NONE; piece = table.pieces[piece].above)
            adopt(PieceId{piece});
}

Counter& World::adopt(PieceId id) {
    const st_piece& piece = table_.piece(id);
    const st_site site =
        piece.place != ST_NONE ? box_->siteOf(PlaceId{piece.place}) : st_site{piece.board, piece.x, piece.y};
    Counter& counter = counters_.emplace_back();
    counter.kind = &box_->kindOf(TypeId{piece.type});
    counter.state = PieceState::decode(textSetting(sdk::refOf(id), box_->properties().state).value_or(""));
    counter.id = id;
    counter.surface = box_->surfaceOf(BoardId{site.board});
    counter.at = {site.x, site.y};
    counter.deck = piece.place != ST_NONE ? box_->deckOf(PlaceId{piece.place}) : nullptr;
    counter.faceDown = counter.deck != nullptr && isFaceDown(*counter.deck);
    counter.run = piece.run;
    // Too long for a whole number, as VASSAL's are, so that scripts take it for text.
    counter.state.stored.try_emplace(PieceState::uid, piece.serial != 0
                                                          ? fmt::format("9{:012}", piece.serial)
                                                          : fmt::format("8{:012}", sdk::indexOf(id)));
    byId_.resize(std::max(byId_.size(), sdk::slotOf(id) + 1));
    byId_[sdk::slotOf(id)] = order_.emplace_back(&counter);
    return counter;
}

void World::raise(Counter& counter) {
    std::erase(order_, &counter);
    order_.push_back(&counter);
}

void World::forget(Counter& counter) {
    std::erase(order_, &counter);
    byId_[sdk::slotOf(counter.id)] = nullptr;
    counter.gone = true;
}

const st_property* World::setting(st_ref holder, PropertyId key) const {
    const std::span<const st_property> all = table_.settings(key);
    const auto order = [](const st_property& one) { return std::pair(one.holder.kind, one.holder.index); };
    const auto found = std::ranges::lower_bound(all, std::pair(holder.kind, holder.index), {}, order);
    return found != all.end() && order(*found) == std::pair(holder.kind, holder.index) ? &*found : nullptr;
}

std::optional<std::string_view> World::textSetting(st_ref holder, PropertyId key) const {
    const st_property* set = setting(holder, key);
    return set != nullptr ? std::optional<std::string_view>(table_.textOf(*set)) : std::nullopt;
}

Counters World::cardsOf(const Deck& deck) const {
    Counters cards;
    std::ranges::copy_if(order_, std::back_inserter(cards),
                         [&](const Counter* one) { return one->deck == &deck; });
    return cards;
}

Counters World::stackOf(const Counter& counter) {
    if (counter.deck != nullptr)
        return cardsOf(*counter.deck);
    const auto isWith = [&](const Counter* other) {
        return other->id == counter.id ||
               (other->at == counter.at && other->surface == counter.surface && other->deck == nullptr &&
                canStack(counter) && canStack(*other) && levelOf(*other) == levelOf(counter));
    };
    Counters stack;
    // NOLINTNEXTLINE(misc-const-correctness): it goes into a list of counters that can be changed
    for (Counter* other : Counters(order_)) // reading a property may put a deck in order
        if (isWith(other))
            stack.push_back(other);
    return stack;
}

Counters World::cargoOf(const Counter& mat) const {
    Counters cargo;
    if (mat.chain().find<trait::Mat>() == nullptr)
        return cargo;
    const std::string uid = mat.uid();
    // NOLINTNEXTLINE(misc-const-correctness): it goes into a list of counters that can be changed
    for (Counter* one : order_)
        if (const auto& levels = one->chain().levelsOf<trait::Cargo>();
            !levels.empty() && one->stateAt(levels.front()) == uid && one->surface == mat.surface &&
            one->id != mat.id)
            cargo.push_back(one);
    return cargo;
}

Counters World::matAndCargoOf(const Counter& counter) const {
    // NOLINTNEXTLINE(misc-const-correctness): it goes into a list of counters that can be changed
    Counter* mat = counter.chain().find<trait::Mat>() != nullptr ? this->counter(counter.id) : matOf(counter);
    if (mat == nullptr)
        return counter.gone ? Counters() : Counters{this->counter(counter.id)};
    Counters group = cargoOf(*mat);
    group.insert(group.begin(), mat);
    return group;
}

Counter* World::counter(PieceId id) const {
    return sdk::slotOf(id) < byId_.size() ? byId_[sdk::slotOf(id)] : nullptr;
}

Counter* World::withUid(const std::string& uid) const {
    const auto found = std::ranges::find(order_, uid, &Counter::uid);
    return found != order_.end() ? *found : nullptr;
}

Counter* World::matOf(const Counter& cargo) const {
    const std::vector<Level>& levels = cargo.chain().levelsOf<trait::Cargo>();
    if (levels.empty())
        return nullptr;
    const auto found = std::ranges::find_if(order_, [&](const Counter* mat) {
        return mat->surface == cargo.surface && mat->chain().find<trait::Mat>() != nullptr &&
               mat->id != cargo.id && mat->uid() == cargo.stateAt(levels.front());
    });
    return found != order_.end() ? *found : nullptr;
}

const Surface* World::surfaceNamed(const std::string& name) const {
    const auto found = std::ranges::find_if(game_->surfaces, [&](const Surface* one) {
        return one->map.name() == name ||
               (name.starts_with("Map") && name.substr(3) == std::to_string(one->number));
    });
    return found != game_->surfaces.end() ? *found : nullptr;
}

const Deck* World::deckNamed(const std::string& name) const {
    const auto found = std::ranges::find(game_->decks, name, &Deck::name);
    return found != game_->decks.end() ? *found : nullptr;
}

const Deck* World::deckAt(const Surface& surface, Pixel at) const {
    const auto found = std::ranges::find_if(
        game_->decks, [&](const Deck* deck) { return deck->at == at && deck->surface == &surface; });
    return found != game_->decks.end() ? *found : nullptr;
}

bool World::isFaceDown(const Deck& deck) const {
    const st_property* set = setting(sdk::refOf(deck.place), box_->properties().faceDown);
    return set != nullptr ? set->value != 0 : startsFaceDown(deck.settings);
}

std::string World::locationName(const Surface& surface, Pixel at) const {
    const Deck* deck = deckAt(surface, at);
    return deck != nullptr ? deck->name : surface.map.locationName(at);
}

const std::string& World::locationOf(const Counter& counter) const {
    if (!counter.locationName)
        counter.locationName = counter.surface != nullptr ? locationName(*counter.surface, counter.at) : "";
    return *counter.locationName;
}

int World::levelOf(const Counter& counter) {
    if (counter.surface == nullptr || counter.surface->levels.empty())
        return 0;
    const Nesting nesting(*this);
    const Texts& levels = counter.surface->levels;
    const std::string name = property(counter, counter.surface->levelProperty).value_or("");
    return static_cast<int>(std::ranges::find(levels, name) - levels.begin());
}

bool World::canStack(const Counter& counter) {
    const auto* settings = counter.chain().find<trait::DoesNotStack>();
    return counter.surface != nullptr && counter.surface->stacks && (settings == nullptr || settings->stacks);
}

std::string World::valueOf(const Global& global) const {
    return std::string(textSetting(sdk::theGame, global.id).value_or(global.initial));
}

Turn World::turnOf(const Part& tracker) const {
    const auto id = box_->module().find<PropertyId>(tracker.text(behaviour::propertyId));
    return {tracker, textSetting(sdk::theGame, id).value_or("")};
}

double World::cellSizeAt(const Piece& piece) {
    const Counter& counter = counterOf(piece);
    return counter.surface != nullptr ? counter.surface->map.cellSize(counter.at) : 1;
}

} // namespace sandtable::vassal::play
