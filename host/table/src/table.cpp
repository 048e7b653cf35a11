#include "table/table.hpp"

#include "sandtable/module.hpp"

#include <algorithm>
#include <atomic>
#include <tuple>
#include <utility>

namespace sandtable {
namespace {

using sdk::indexOf;
using sdk::refOf;

constexpr int fullCircle = 360;

bool tellsOfAMove(const st_property& setting, const Module& module) {
    return setting.key == indexOf(module.marks.moved) || setting.key == indexOf(module.marks.trail);
}

st_piece newPiece(TypeId type, SeatId owner, const Spot& spot) {
    return {.type = indexOf(type),
            .place = indexOf(spot.place),
            .board = indexOf(spot.board),
            .below = ST_NONE,
            .above = ST_NONE,
            .owner = indexOf(owner),
            .x = spot.at.x,
            .y = spot.at.y,
            .seen_by = ST_EVERYONE};
}

auto orderOf(const st_property& setting) {
    return std::tuple(setting.key, setting.holder.kind, setting.holder.index);
}

bool heldBy(const st_property& setting, PieceId piece) {
    return setting.holder.kind == ST_PIECE && setting.holder.index == indexOf(piece);
}

} // namespace

Table::Table(std::shared_ptr<const Module> module, ScenarioId scenario, const std::vector<OptionId>& options)
    : module_(std::move(module)),
      scenario_(scenario),
      stacks_(static_cast<std::size_t>(module_->places.size() + module_->boards.size()),
              {ST_NONE, ST_NONE, 0}),
      placeVeils_(static_cast<std::size_t>(module_->places.size())),
      options_(static_cast<std::size_t>(module_->options.size())) {
    for (const PieceId id : module_->pieces.keys()) {
        const Piece& piece = module_->pieces[id];
        pieces_.push_back(newPiece(piece.type, piece.owner, {piece.pool}));
        pieces_.back().veil = ++lastVeil_;
        link(id);
    }
    for (const Track& track : module_->tracks)
        tracks_.push_back(track.start);
    for (const OptionId option : options)
        options_.at(sdk::slotOf(option)) = 1;
    if (module_->scenarios.has(scenario))
        for (const OptionId option : module_->scenarios[scenario].options)
            options_.at(sdk::slotOf(option)) = 1;
    renewRevision();
}

void Table::apply(const Change& change) {
    renewRevision();
    std::visit([this](const auto& one) { perform(one); }, change);
}

st_table Table::raw() const {
    return {.size = sizeof(st_table),
            .scenario = indexOf(scenario_),
            .pieces = pieces_.data(),
            .piece_count = static_cast<int32_t>(pieces_.size()),
            .stacks = stacks_.data(),
            .tracks = tracks_.data(),
            .options = options_.data(),
            .properties = properties_.data(),
            .property_count = static_cast<int32_t>(properties_.size()),
            .text = text_.c_str(),
            .finished = result_ ? 1 : 0,
            .revision = revision_,
            .text_size = static_cast<int32_t>(text_.size())};
}

const st_piece& Table::piece(PieceId id) const {
    demand(refOf(id));
    return pieces_[sdk::slotOf(id)];
}

std::string Table::idOf(PieceId id) const {
    const int serial = piece(id).serial;
    return serial == 0 ? module_->pieces[id].id : fmt::format("{}.{}", typeOf(id).id, serial);
}

const std::string& Table::nameOf(PieceId id) const {
    const Piece* original = originalOf(id);
    return original != nullptr ? original->name : typeOf(id).name;
}

const Piece* Table::originalOf(PieceId id) const {
    if (piece(id).serial != 0) {
        const st_property* copyOf = setting(refOf(id), module_->marks.copyOf);
        id =
            copyOf != nullptr ? module_->pieces.find(std::get<std::string>(valueOf(*copyOf))) : PieceId::None;
    }
    return id != PieceId::None ? &module_->pieces[id] : nullptr;
}

Spot Table::spotOf(PieceId id) const {
    const st_piece& found = piece(id);
    return {PlaceId{found.place}, BoardId{found.board}, {found.x, found.y}};
}

PieceId Table::findPiece(std::string_view id) const {
    if (const PieceId own = module_->pieces.find(id); own != PieceId::None)
        return exists(own) ? own : PieceId::None;
    const int serial = sdk::parseInteger(id.substr(id.find('.') + 1)).value_or(0);
    // Until pieces are destroyed, they stand in the order of their serial numbers.
    const std::ptrdiff_t usual = std::ptrdiff_t{module_->pieces.size()} + serial - 1;
    const auto found = usual >= 0 && usual < std::ssize(pieces_) && pieces_.begin()[usual].serial == serial
                           ? pieces_.begin() + usual
                           : std::ranges::find(pieces_, serial, &st_piece::serial);
    const PieceId created{static_cast<st_index>(found - pieces_.begin())};
    return exists(created) && idOf(created) == id ? created : PieceId::None;
}

Audience Table::audienceOf(PieceId id) const {
    const st_piece& found = piece(id);
    if (found.place == ST_NONE)
        return found.seen_by & module_->boards[BoardId{found.board}].seenBy;
    return found.seen_by & module_->places[PlaceId{found.place}].seenBy;
}

std::vector<PieceId> Table::allPieces() const {
    std::vector<PieceId> all;
    for (const st_stack& stack : stacks_)
        for (const PieceId id : sdk::Stack(pieces_.data(), stack))
            all.push_back(id);
    return all;
}

std::vector<PieceId> Table::runOf(PieceId id) const {
    const st_piece& member = piece(id);
    if (member.run == 0)
        return {id};
    std::vector<PieceId> run;
    run.reserve(static_cast<std::size_t>(stack(PlaceId{member.place}).size()));
    for (const PieceId other : stack(PlaceId{member.place}))
        if (pieces_[sdk::slotOf(other)].run == member.run)
            run.push_back(other);
    return run;
}

const st_property* Table::setting(st_ref holder, PropertyId key) const {
    const auto found = std::ranges::equal_range(properties_, orderOf({indexOf(key), holder}), {}, orderOf);
    return found.empty() ? nullptr : &found.front();
}

PropertyValue Table::valueOf(const st_property& setting) const {
    if (module_->properties[PropertyId{setting.key}].numeric())
        return setting.value;
    return std::string(&text_.at(static_cast<std::size_t>(setting.value)));
}

std::optional<std::string_view> Table::textOf(st_ref holder, PropertyId key) const {
    const st_property* set = setting(holder, key);
    if (set == nullptr)
        return std::nullopt;
    return &text_.at(static_cast<std::size_t>(set->value));
}

std::string Table::propertyOf(PieceId id, PropertyId key) const {
    const Property& property = module_->properties[key];
    if (const st_property* set = setting(refOf(id), key)) {
        if (property.holds == Property::Holds::Flag)
            return set->value != 0 ? "yes" : "no";
        return property.numeric() ? std::to_string(set->value) : std::get<std::string>(valueOf(*set));
    }
    const Piece* original = originalOf(id);
    return std::string(original != nullptr ? original->fact(property.id) : typeOf(id).fact(property.id));
}

std::string Table::idOf(st_ref ref) const {
    demand(ref);
    return ref.kind == ST_PIECE ? idOf(PieceId{ref.index}) : module_->thing(ref)->id;
}

st_ref Table::require(int kind, std::string_view id) const {
    if (kind == ST_GAME)
        return sdk::theGame;
    if (kind != ST_PIECE)
        return {kind, module_->require(kind, id)};
    const PieceId found = findPiece(id);
    if (found == PieceId::None)
        throw Error("There is no piece \"{}\".", id);
    return refOf(found);
}

void Table::perform(const change::Move& move) {
    demand(refOf(move.place));
    relocate(move.piece, {move.place}, move.toBottom);
}

void Table::perform(const change::Put& put) {
    const Spot spot{PlaceId::None, put.board, put.at};
    demand(spot);
    relocate(put.piece, spot, false);
}

void Table::perform(const change::Create& create) {
    demand(refOf(create.type));
    demand(create.spot);
    demandSeatOrNone(create.owner);
    if (create.serial <= lastSerial_)
        throw Error("The serial number {} has been used.", create.serial);
    auto free = std::ranges::find(mayHaveVacancy_ ? pieces_.begin() + module_->pieces.size() : pieces_.end(),
                                  pieces_.end(), ST_NONE, &st_piece::type);
    mayHaveVacancy_ = free != pieces_.end();
    if (!mayHaveVacancy_)
        free = pieces_.emplace(free);
    *free = newPiece(create.type, create.owner, create.spot);
    free->serial = lastSerial_ = create.serial;
    free->veil = ++lastVeil_;
    link(PieceId{static_cast<st_index>(free - pieces_.begin())});
}

void Table::perform(const change::Destroy& destroy) {
    demand(refOf(destroy.piece));
    unlink(destroy.piece);
    slot(destroy.piece) = newPiece(TypeId::None, SeatId::None, {});
    mayHaveVacancy_ = true;
    std::erase_if(properties_, [&](const st_property& setting) { return heldBy(setting, destroy.piece); });
}

void Table::perform(const change::Turn& turn) {
    if (turn.face < 0 || std::cmp_greater_equal(turn.face, typeOf(turn.piece).faces.size()))
        throw Error("The piece has no face number {}.", turn.face);
    slot(turn.piece).face = turn.face;
}

void Table::perform(const change::Rotate& rotate) {
    demand(refOf(rotate.piece));
    slot(rotate.piece).rotation = ((rotate.degrees % fullCircle) + fullCircle) % fullCircle;
}

void Table::perform(const change::Own& own) {
    demand(refOf(own.piece));
    demandSeatOrNone(own.owner);
    slot(own.piece).owner = indexOf(own.owner);
}

void Table::perform(const change::Conceal& conceal) {
    demand(refOf(conceal.piece));
    slot(conceal.piece).seen_by = conceal.seenBy;
    slot(conceal.piece).veil = ++lastVeil_;
}

void Table::perform(const change::Shuffle& shuffle) {
    demand(refOf(shuffle.place));
    std::vector<PieceId> run;
    for (const PieceId id : stack(shuffle.place))
        run.push_back(id);
    // A run is kept in the module's order, which says nothing about how it was before.
    std::ranges::sort(run);
    placeVeils_[sdk::slotOf(shuffle.place)] = ++lastVeil_;
    for (const PieceId id : run) {
        unlink(id);
        link(id);
        slot(id).run = lastVeil_;
        slot(id).veil = 0;
    }
    std::erase_if(properties_, [&](const st_property& setting) {
        return tellsOfAMove(setting, *module_) &&
               std::ranges::binary_search(run, PieceId{setting.holder.index});
    });
}

void Table::perform(const change::Fix& fix) {
    demand(refOf(fix.piece));
    unlink(fix.piece);
    link(fix.piece, fix.atBottom);
    slot(fix.piece).run = 0;
    slot(fix.piece).veil = ++lastVeil_;
}

void Table::perform(const change::SetTrack& set) {
    demand(refOf(set.track));
    const Track& track = module_->tracks[set.track];
    if (set.value < track.least || set.value > track.most)
        throw Error("{} runs from {} to {}, and cannot be {}.", track.name, track.least, track.most,
                    set.value);
    if (std::exchange(tracks_[sdk::slotOf(set.track)], set.value) != set.value && track.clearsMoved)
        std::erase_if(properties_,
                      [&](const st_property& setting) { return tellsOfAMove(setting, *module_); });
}

void Table::perform(const change::SetProperty& set) {
    demand(set.holder);
    demand(refOf(set.key));
    const Property& property = module_->properties[set.key];
    const auto* number = std::get_if<int>(&set.value);
    const auto* text = std::get_if<std::string>(&set.value);
    if (property.numeric() ? text != nullptr : number != nullptr)
        throw Error("{} holds {}.", property.name, property.numeric() ? "a number" : "text");

    st_property setting{indexOf(set.key), set.holder, number != nullptr ? *number : 0, set.seenBy};
    if (text != nullptr)
        setting.value = intern(*text);
    auto at = std::ranges::lower_bound(properties_, orderOf(setting), {}, orderOf);
    if (at != properties_.end() && orderOf(*at) == orderOf(setting))
        at = properties_.erase(at);
    if (number != nullptr || text != nullptr)
        properties_.insert(at, setting);
}

void Table::perform(const change::ExchangePlayers& exchange) {
    demand(refOf(exchange.seat));
    demand(refOf(exchange.other));
    if (firstSeats_.empty())
        for (const SeatId seat : module_->seats.keys())
            firstSeats_.push_back(seat);
    std::swap(firstSeats_[sdk::slotOf(exchange.seat)], firstSeats_[sdk::slotOf(exchange.other)]);
}

void Table::perform(const change::Finish& finish) {
    demandSeatOrNone(finish.winner);
    result_ = finish;
}

void Table::perform(const change::Reopen& /*reopen*/) {
    result_.reset();
}

void Table::sweep() {
    pieces_.assign(static_cast<std::size_t>(module_->pieces.size()),
                   newPiece(TypeId::None, SeatId::None, {}));
    std::ranges::fill(stacks_, st_stack{ST_NONE, ST_NONE, 0});
    properties_.clear();
    text_.clear();
    textInUse_ = 0;
    mayHaveVacancy_ = true;
    renewRevision();
}

void Table::install(PieceId id, const st_piece& piece) {
    if (sdk::slotOf(id) >= pieces_.size())
        pieces_.resize(sdk::slotOf(id) + 1, newPiece(TypeId::None, SeatId::None, {}));
    slot(id) = piece;
    link(id);
}

void Table::renewRevision() {
    // Never the same twice. Each thread takes numbers by the block, so that threads do not contend for them.
    constexpr std::uint64_t blockSize = 1U << 20U;
    static std::atomic<std::uint64_t> blocksTaken;
    thread_local std::uint64_t last = 0;
    if (last % blockSize == 0)
        last = blocksTaken.fetch_add(1, std::memory_order_relaxed) * blockSize;
    revision_ = ++last;
}

st_stack& Table::stackOf(const st_piece& piece) {
    return stacks_[piece.place != ST_NONE ? static_cast<std::size_t>(piece.place)
                                          : surfaceSlot(BoardId{piece.board})];
}

void Table::unlink(PieceId id) {
    const st_piece& piece = slot(id);
    st_stack& stack = stackOf(piece);
    (piece.below == ST_NONE ? stack.bottom : slot(PieceId{piece.below}).above) = piece.above;
    (piece.above == ST_NONE ? stack.top : slot(PieceId{piece.above}).below) = piece.below;
    --stack.count;
}

void Table::link(PieceId id, bool atBottom) {
    st_piece& piece = slot(id);
    st_stack& stack = stackOf(piece);
    piece.below = atBottom ? ST_NONE : stack.top;
    piece.above = atBottom ? stack.bottom : ST_NONE;
    (piece.below == ST_NONE ? stack.bottom : slot(PieceId{piece.below}).above) = indexOf(id);
    (piece.above == ST_NONE ? stack.top : slot(PieceId{piece.above}).below) = indexOf(id);
    ++stack.count;
}

void Table::relocate(PieceId id, const Spot& spot, bool toBottom) {
    const PlaceId place = spot.place;
    demand(refOf(id));
    st_piece& piece = slot(id);
    if (piece.place != indexOf(place) || place == PlaceId::None)
        std::erase_if(properties_, [&](const st_property& setting) {
            return heldBy(setting, id) && module_->properties[PropertyId{setting.key}].untilMoved;
        });
    if (place != PlaceId::None && module_->places[place].seenBy != ST_EVERYONE)
        piece.veil = placeVeils_[sdk::slotOf(place)] = ++lastVeil_;
    else if (piece.run != 0 || (place == PlaceId::None && module_->boards[spot.board].seenBy != ST_EVERYONE))
        piece.veil = ++lastVeil_;
    unlink(id);
    piece.place = indexOf(place);
    piece.board = indexOf(spot.board);
    piece.x = spot.at.x;
    piece.y = spot.at.y;
    piece.run = 0;
    link(id, toBottom);
}

void Table::demand(st_ref ref) const {
    if (ref.kind == ST_PIECE ? !exists(PieceId{ref.index}) : module_->thing(ref) == nullptr)
        throw Error("There is no {} number {}.", sdk::nounFor(ref.kind), ref.index);
}

void Table::demand(const Spot& spot) const {
    if (spot.board == BoardId::None)
        return demand(refOf(spot.place));
    demand(refOf(spot.board));
    module_->checkPoint(spot.board, spot.at);
}

void Table::demandSeatOrNone(SeatId seat) const {
    if (seat != SeatId::None)
        demand(refOf(seat));
}

int Table::intern(const std::string& text) {
    constexpr std::size_t worthSearching = 4096;
    constexpr std::size_t slack = 65'536;
    const std::string terminated = text + '\0';
    std::size_t offset = text_.size() < worthSearching ? text_.find(terminated) : std::string::npos;
    if (offset == std::string::npos) {
        if (text_.size() > (2 * textInUse_) + slack)
            dropUnusedText();
        offset = text_.size();
        text_ += terminated;
    }
    return static_cast<int>(offset);
}

void Table::dropUnusedText() {
    std::string kept;
    for (st_property& setting : properties_)
        if (!module_->properties[PropertyId{setting.key}].numeric()) {
            const int offset = std::exchange(setting.value, static_cast<int>(kept.size()));
            kept.append(&text_.at(static_cast<std::size_t>(offset))) += '\0';
        }
    text_ = std::move(kept);
    textInUse_ = text_.size();
}

} // namespace sandtable
