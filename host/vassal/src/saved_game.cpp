#include "saved_game.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/text.hpp"
#include "package.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace sandtable::vassal {
namespace {

constexpr char escape = 0x1B;
constexpr std::size_t mostSavedBytes = 512 * limits::megabyte;

/// Decodes in place, since a save may be tens of megabytes.
std::string unscrambled(std::string text, const std::string& name) {
    constexpr std::string_view header = "!VCSK";
    constexpr unsigned notADigit = 0x100;
    text.resize(text.find_last_not_of("\r\n") + 1);
    if (!text.starts_with(header))
        return text;
    std::array<unsigned, 256> values{};
    values.fill(notADigit);
    for (unsigned digit = 0; digit < 16; ++digit)
        for (const std::string_view digits : {"0123456789abcdef", "0123456789ABCDEF"})
            values.at(static_cast<unsigned char>(digits[digit])) = digit;
    const auto byteAt = [&](std::size_t at) {
        return (values[static_cast<unsigned char>(text[at])] << 4U) |
               values[static_cast<unsigned char>(text[at + 1])];
    };

    const std::size_t bytes = (text.size() - header.size()) / 2;
    const unsigned key = bytes > 0 ? byteAt(header.size()) : notADigit;
    unsigned seen = key;
    for (std::size_t at = 1; at < bytes; ++at) {
        const unsigned byte = byteAt(header.size() + (2 * at));
        seen |= byte;
        text[at - 1] = static_cast<char>(byte ^ key);
    }
    if (seen >= notADigit)
        throw Error("{} is damaged: its game is not written in hexadecimal as it says.", name);
    text.resize(bytes - 1);
    return text;
}

/// The commands of a tree, in order.
Texts flattened(std::string tree, const std::string& name) {
    const std::size_t mostWork = (20 * tree.size()) + (256 * limits::megabyte);
    std::size_t work = 0;
    Texts commands;
    Texts pending;
    for (pending.push_back(std::move(tree)); !pending.empty();) {
        std::string next = std::move(pending.back());
        pending.pop_back();
        work += next.size();
        if (work > mostWork)
            throw Error("{} is refused: its commands are nested too deeply.", name);
        if (next.find(escape) != std::string::npos || next.starts_with('\'')) {
            if (Texts fields = split(next, escape); fields.size() > 1 || fields.front() != next) {
                std::ranges::move(std::views::reverse(fields), std::back_inserter(pending));
                continue;
            }
        }
        if (!next.empty())
            commands.push_back(std::move(next));
    }
    return commands;
}

bool isDeck(const std::string& type) {
    return type.starts_with("deck;");
}

std::string withLineBreaks(std::string text) {
    std::ranges::replace(text, '|', '\n');
    return std::string(trim(text));
}

} // namespace

SaveFile SaveFile::read(std::string bytes, const std::string& name) {
    SaveFile file;
    if (bytes.starts_with("PK")) {
        const std::optional<Archive> archive = Archive::open(std::move(bytes), name);
        if (!archive || !archive->has("savedGame"))
            throw Error("{} is damaged, or is not a VASSAL save: no saved game can be read from it.", name);
        file.module = Package::nameIn(*archive);
        bytes = archive->read("savedGame", mostSavedBytes).value_or("");
    }
    bool ended = false;
    for (std::string& field : split(unscrambled(std::move(bytes), name), escape)) {
        Texts step;
        for (std::string& command : flattened(std::move(field), name)) {
            if (std::ranges::any_of(command,
                                    [](char byte) { return static_cast<unsigned char>(byte) > 127; }))
                command = normaliseText(command); // an old save may not be in UTF-8
            constexpr std::string_view logged = "LOG\t";
            if (ended && command.starts_with(logged))
                step.push_back(command.substr(logged.size()));
            else if (ended && !step.empty())
                step.push_back(std::move(command));
            else if (command == "end_save")
                ended = true;
            else
                file.position.push_back(std::move(command));
        }
        if (!step.empty())
            file.steps.push_back(std::move(step));
    }
    if (!ended)
        throw Error("{} is cut short, or is not a VASSAL save: its game has no end.", name);
    return file;
}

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
            throw Error("The save has more than {} pieces.", limits::pieces);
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
    const auto isHeld = [this](const Thing& thing) {
        const auto pile = things_.find(thing.holder);
        return pile != things_.end() && std::ranges::count(pile->second.members, thing.piece.id) > 0;
    };
    std::map<std::int64_t, Heap> byHeight;
    for (const auto& [id, thing] : things_) {
        if (thing.map == "null" || thing.map.empty() || isHeld(thing))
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
