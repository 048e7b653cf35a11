#include "saved_game.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace sandtable::vassal {
namespace {

bool isDeck(const std::string& type) {
    return type.starts_with("deck;");
}

std::string withLineBreaks(std::string text) {
    std::ranges::replace(text, '|', '\n');
    return std::string(trim(text));
}

} // namespace

void SavedGame::apply(const std::string& command) {
    constexpr std::string_view said = "CHAT";
    if (command.size() > 2 && command[1] == '/')
        applyToPieces(Fields(command, '/'));
    else if (command.starts_with(said))
        chat.push_back(command.substr(said.size()));
    else if (const std::size_t tab = command.find('\t'); command.substr(0, tab).ends_with("BoardPicker"))
        layouts[command.substr(0, command.rfind("BoardPicker", tab))] =
            parseLayout(tab != std::string::npos ? command.substr(tab + 1) : "");
    else
        applyToComponents(Fields(command, '\t'));
}

void SavedGame::applyToComponents(const Fields& command) {
    constexpr std::string_view tracker = "TURNTurnTracker";
    const std::string kind = command.text(0);
    if (kind == "GlobalProperty") {
        const Fields property(command.text(1));
        settings.push_back({property.text(1), property.text(3), property.text(2)});
    } else if (kind == "MutableProperty") {
        settings.push_back({command.text(1), command.text(4), command.text(3)});
    } else if (kind == "PLAYER") {
        // One who has since retired still owns what he hid.
        if (std::string& side = sides[command.text(1)]; side.empty() || command.text(3) != "<observer>")
            side = command.text(3);
    } else if (kind.starts_with(tracker)) {
        turns[toInteger(kind.substr(tracker.size())).value_or(0)] = command.text(1);
    } else if (kind == "NOTES" || kind == "PNOTES") {
        notes[kind] = withLineBreaks(command.text(1));
    } else if (kind == "SGKC" && command.flag(2)) {
        startedUp.insert(command.text(1));
    } else if (kind == "EXT") {
        extensions.push_back(command.text(1));
    } else if (kind == "SETUP_STACK") {
        isSetUp = true;
    }
}

void SavedGame::applyToPieces(const Fields& command) {
    const std::string kind = command.text(0);
    const std::string id = command.text(1);
    if (kind == "+") {
        if (things_.size() > 2 * std::size_t{limits::pieces})
            throw Error("The save has more than {} pieces and stacks.", 2 * limits::pieces);
        Thing& thing = things_[id];
        std::string type = command.text(2);
        const bool isPile = type == "stack" || isDeck(type);
        thing.piece = {id, isPile ? nullptr : kinds_->chainOf(type)};
        thing.type = isPile ? std::move(type) : "";
        thing.height = ++lastHeight_;
        if (const auto holder = awaited_.extract(id))
            thing.holder = holder.mapped();
        return setState(thing, command.text(3));
    }
    const auto found = things_.find(id);
    if (found == things_.end())
        return;
    if (kind == "D") {
        setState(found->second, command.text(2));
    } else if (kind == "M") {
        move(found->second, command);
    } else if (kind == "-") {
        release(found->second);
        for (const std::string& member : found->second.members)
            if (const auto piece = things_.find(member); piece != things_.end() && piece->second.holder == id)
                piece->second.map = "null";
        things_.erase(found);
    }
}

void SavedGame::setState(Thing& thing, const std::string& state) {
    if (thing.piece.chain != nullptr) {
        thing.piece.states = unchain(state);
        changed.insert(thing.piece.id);
    }
    const Fields fields(thing.piece.chain != nullptr ? thing.piece.states.back() : state);
    thing.map = fields.text(0);
    thing.at = toPixel(fields.integer(1), fields.integer(2));
    if (thing.piece.chain != nullptr)
        return;

    Texts members = isDeck(thing.type) ? fields.list(4) : Texts();
    for (std::size_t at = 3; at < fields.size() && !isDeck(thing.type); ++at)
        members.push_back(fields.text(at));
    thing.faceDown = isDeck(thing.type) && fields.flag(3);
    thing.members.clear();
    for (const std::string& member : members)
        if (const auto piece = things_.find(member); piece == things_.end()) {
            awaited_[member] = thing.piece.id;
        } else if (piece->second.piece.chain != nullptr) {
            release(piece->second);
            piece->second.holder = thing.piece.id;
        }
    thing.members = std::move(members);
}

void SavedGame::release(Thing& thing) {
    if (const auto pile = things_.find(std::exchange(thing.holder, "")); pile != things_.end())
        std::erase(pile->second.members, thing.piece.id);
}

void SavedGame::move(Thing& thing, const Fields& command) {
    mover = command.text(10);
    release(thing);
    thing.map = command.text(2);
    thing.at = toPixel(command.integer(3), command.integer(4));
    thing.height = ++lastHeight_;
    const std::string under = command.text(5);
    if (Thing* pile = thing.piece.chain != nullptr ? pileFor(thing, under) : nullptr) {
        const auto beneath = std::ranges::find(pile->members, under);
        pile->members.insert(beneath != pile->members.end() ? beneath + 1 : pile->members.begin(),
                             thing.piece.id);
        thing.holder = pile->piece.id;
    }
}

SavedGame::Thing* SavedGame::pileFor(const Thing& piece, const std::string& under) {
    const auto* loner = piece.piece.chain->find<trait::DoesNotStack>();
    Thing* best = nullptr;
    for (auto& [id, pile] : things_) {
        if (pile.piece.chain != nullptr || pile.map != piece.map || pile.at != piece.at)
            continue;
        if (isDeck(pile.type) || std::ranges::count(pile.members, under) > 0)
            return &pile;
        if (under == "null" && (loner == nullptr || loner->stacks) &&
            (best == nullptr || pile.height > best->height))
            best = &pile;
    }
    return best;
}

std::vector<SavedGame::Heap> SavedGame::heaps() const {
    std::unordered_set<const Thing*> held;
    for (const auto& [id, pile] : things_)
        for (const std::string& member : pile.members)
            if (const auto piece = things_.find(member); piece != things_.end() && piece->second.holder == id)
                held.insert(&piece->second);
    std::map<std::int64_t, Heap> byHeight;
    for (const auto& [id, thing] : things_) {
        if (thing.map == "null" || thing.map.empty() || held.contains(&thing))
            continue;
        Heap heap{id,
                  thing.map,
                  thing.at,
                  {},
                  isDeck(thing.type) ? thing.type : "",
                  thing.faceDown,
                  thing.type == "stack"};
        if (thing.piece.chain != nullptr)
            heap.pieces.push_back(&thing.piece);
        for (const std::string& member : thing.members)
            if (const auto piece = things_.find(member);
                piece != things_.end() && piece->second.holder == id && piece->second.piece.chain != nullptr)
                heap.pieces.push_back(&piece->second.piece);
        if (!heap.pieces.empty() || !heap.deckType.empty())
            byHeight[thing.height] = std::move(heap);
    }
    std::vector<Heap> ordered;
    std::ranges::move(std::views::values(byHeight), std::back_inserter(ordered));
    return ordered;
}

} // namespace sandtable::vassal
