#include "editor.hpp"
#include "sandtable/module.hpp"
#include "table/change_json.hpp"

#include <algorithm>

namespace sandtable {
namespace {

constexpr int mostChange = 100'000;
constexpr std::size_t mostCoins = 1000;

PieceId copyOf(const Editor& editor, PieceId original) {
    const Table& table = editor.table;
    const st_piece piece = table.piece(original);
    const Spot spot = table.spotOf(original);
    editor.apply(change::Create{TypeId{piece.type}, table.nextSerial(), SeatId{piece.owner}, spot});
    const PieceId copy = table.topAt(spot);
    if (piece.seen_by != ST_EVERYONE)
        editor.apply(change::Conceal{copy, piece.seen_by});
    if (piece.face != 0)
        editor.apply(change::Turn{copy, piece.face});
    if (piece.rotation != 0)
        editor.apply(change::Rotate{copy, piece.rotation});
    if (piece.serial == 0)
        editor.mark(copy, editor.module.marks.copyOf, table.idOf(original));
    for (const PropertyId key : editor.module.properties.keys())
        if (const st_property* setting = table.setting(sdk::refOf(original), key))
            editor.apply(
                change::SetProperty{sdk::refOf(copy), key, table.valueOf(*setting), setting->seen_by});
    return copy;
}

/// The fewest counters that make up a sum, the largest first.
std::vector<int> changeFor(int sum, const std::vector<int>& denominations) {
    if (denominations.empty())
        return {sum};
    std::vector<std::pair<int, int>> best(static_cast<std::size_t>(sum) + 1); // the count, and one of them
    const auto bestFor = [&](int part) -> auto& { return best[static_cast<std::size_t>(part)]; };
    for (int part = 1; part <= sum; ++part)
        for (const int coin : denominations)
            if (coin <= part && (coin == 1 || bestFor(part - coin).first < bestFor(part).first))
                bestFor(part) = {bestFor(part - coin).first + 1, coin};
    std::vector<int> coins;
    for (; sum > 0; sum -= coins.back())
        coins.push_back(bestFor(sum).second);
    if (coins.size() > mostCoins)
        throw Error("That would take more than {} counters.", mostCoins);
    std::ranges::sort(coins, std::greater());
    return coins;
}

struct Worth {
    PropertyId key;
    int value;
};

Worth worthOf(const Editor& editor, PieceId piece) {
    for (const PropertyId key : editor.module.properties.keys())
        if (const int value = editor.module.properties[key].divisible
                                  ? sdk::parseInteger(editor.table.propertyOf(piece, key)).value_or(0)
                                  : 0;
            value > 0 && value <= mostChange)
            return {key, value};
    throw Error("{} does not make change.", editor.table.nameOf(piece));
}

/// Gives the pieces these values, with more made or the rest put away. Returns the values in words.
std::vector<Event::Term> recount(const Editor& editor, std::vector<PieceId> pieces, PropertyId key,
                                 const std::vector<int>& values) {
    const Audience seenBy = editor.table.audienceOf(pieces.front());
    while (pieces.size() < values.size())
        pieces.push_back(copyOf(editor, pieces.front()));
    for (; pieces.size() > values.size(); pieces.pop_back()) {
        editor.mark(pieces.back(), key, {});
        editor.discard(pieces.back());
    }
    std::vector<std::string> told;
    for (const int value : values) {
        editor.mark(pieces[told.size()], key, value);
        told.push_back(std::to_string(value));
    }
    return words(joinWords(told, " + "), seenBy);
}

} // namespace

Event edits::add(const Editor& editor) {
    const Module& module = editor.module;
    const TypeId type = module.types.require(textField(editor.request, "type"));
    const Spot to = editor.destination();
    SeatId owner = optionalSeatField(editor.request, "owner", module);
    if (owner == SeatId::None)
        owner = module.seats.find(module.types[type].fact("owner"));
    editor.apply(change::Create{type, editor.table.nextSerial(), owner, to});
    const PieceId piece = editor.table.topAt(to);
    if (hasField(editor.request, "face"))
        editor.apply(change::Turn{piece, faceNamed(module.types[type], textField(editor.request, "face"))});
    if (owner == SeatId::None)
        return editor.tell("{} added {} at {}.", {{editor.termOf(piece)}, {editor.termOf(to)}});
    return editor.tell("{} added {} at {}, for {}.",
                       {{editor.termOf(piece)}, {editor.termOf(to)}, words(module.seats[owner].name)});
}

Event edits::remove(const Editor& editor) {
    const std::vector<PieceId> pieces = editor.pieces();
    const std::vector<Event::Term> removed = editor.listOf(pieces);
    const std::vector<Event::Term> from = editor.whereabouts(pieces);
    for (const PieceId piece : pieces)
        editor.discard(piece);
    if (std::ranges::all_of(pieces, [&](PieceId piece) { return editor.table.exists(piece); }))
        return editor.tell("{} returned {} from {} to {}.", {removed, from, editor.whereabouts(pieces)});
    return editor.tell("{} removed {} from {}.", {removed, from});
}

Event edits::clone(const Editor& editor) {
    std::vector<PieceId> copies = editor.piecesInSight("copied");
    for (PieceId& piece : copies)
        piece = copyOf(editor, piece);
    return editor.tell("{} copied {} at {}.", {editor.listOf(copies), editor.whereabouts(copies)});
}

Event edits::split(const Editor& editor) {
    const std::vector<PieceId> pieces = editor.piecesInSight("split");
    if (pieces.size() > 1)
        throw Error("Split one piece at a time.");
    const auto [key, whole] = worthOf(editor, pieces.front());
    const int amount = integerField(editor.request, "amount");
    if (amount < 1 || amount >= whole)
        throw Error("{} cannot be split off a counter of {}.", amount, whole);
    const std::vector<int>& denominations = editor.module.properties[key].denominations;
    std::vector<int> values = changeFor(whole - amount, denominations);
    std::ranges::copy(changeFor(amount, denominations), std::back_inserter(values));
    return editor.tell("{} split {} at {} into {}.", {editor.listOf(pieces), editor.whereabouts(pieces),
                                                      recount(editor, pieces, key, values)});
}

Event edits::merge(const Editor& editor) {
    const std::vector<PieceId> pieces = editor.piecesInSight("combined");
    const auto kindOf = [&](PieceId id) {
        const st_piece& piece = editor.table.piece(id);
        return std::tuple(piece.type, piece.owner, piece.face, piece.seen_by, editor.table.spotOf(id));
    };
    if (pieces.size() < 2 ||
        !std::ranges::all_of(pieces, [&](PieceId piece) { return kindOf(piece) == kindOf(pieces.front()); }))
        throw Error("Only counters of one type, owner and face, in one stack, can be combined.");
    const PropertyId key = worthOf(editor, pieces.front()).key;
    int sum = 0;
    for (const PieceId piece : pieces) {
        sum += worthOf(editor, piece).value;
        if (sum > mostChange)
            throw Error("One counter can be worth {} at most.", mostChange);
    }
    const std::vector<int> values = changeFor(sum, editor.module.properties[key].denominations);
    return editor.tell(
        "{} combined {} at {} into {}.",
        {{editor.termOf(pieces.front())}, editor.whereabouts(pieces), recount(editor, pieces, key, values)});
}

} // namespace sandtable
