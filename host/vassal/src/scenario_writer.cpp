#include "scenario_writer.hpp"

#include "components.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

namespace sandtable::vassal {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

pugi::xml_node append(pugi::xml_node parent, const char* tag, Attributes attributes) {
    pugi::xml_node node = parent.append_child(tag);
    for (const auto& [name, value] : attributes)
        node.append_attribute(name) = value.c_str();
    return node;
}

void setFields(pugi::xml_node node, const Fields& fields, std::string_view names) {
    for (std::size_t at = 0; const std::string& name : splitWords(names)) {
        if (name != "-" && at < fields.size())
            node.append_attribute(name.c_str()) = fields.text(at).c_str();
        ++at;
    }
}

/// A saved deck's settings, as the attributes that a module gives them in.
Part deckSettings(const std::string& type, pugi::xml_document& scratch) {
    const Fields fields(type);
    pugi::xml_node node = scratch.append_child("DrawPile");
    setFields(
        node, fields,
        "- draw color width height faceDown shuffle allowMultiple allowSelect reversible reshuffleCommand "
        "reshuffleTarget reshuffleMessage name shuffleFormat reverseFormat faceDownFormat drawFaceUp - "
        "shuffleHotkey reshuffleHotkey maxStack countExpressions expressionCounting - hotkeyOnEmpty "
        "emptyHotkey "
        "selectDisplayProperty selectSortProperty restrictOption restrictExpression shuffleCommand "
        "reverseCommand reverseHotkey drawMultipleMessage drawSpecificMessage faceUpMessage faceDownMessage "
        "faceUpHotkey faceUpReportFormat faceFlipHotkey faceDownHotkey - - - - - - deckRestrictAccess "
        "deckOwners");
    node.append_attribute("reshufflable") = !fields.text(11).empty();
    for (const std::string& command : fields.list(24))
        setFields(node.append_child("DeckGlobalKeyCommand"), Fields(command, '|'),
                  "name hotkey filter deckCount reportFormat - target reportSingle - parameters");
    return Part(node);
}

std::string ownerOf(const Part& property) {
    const Part holder = holderOf(property);
    Part map = holder;
    while (map.exists() && !map.isMap())
        map = map.parent();
    if (!map.exists())
        return "Module";
    return map.text("mapName") + (holder.is({"Zone"}) ? ':' + holder.text("name") : "");
}

/// How many pieces at its bottom have at most lost some from among them. Nothing if the heap itself is new.
std::optional<std::size_t> undisturbed(const SavedGame::Heap& heap, const SavedGame::Heap* earlier,
                                       const SavedGame& game) {
    if (earlier == nullptr || earlier->map != heap.map || earlier->at != heap.at ||
        earlier->faceDown != heap.faceDown)
        return std::nullopt;
    std::size_t count = 0;
    for (const SavedGame::SavedPiece* piece : earlier->pieces)
        if (count < heap.pieces.size() && heap.pieces[count] == piece && !game.changed.contains(piece->id))
            ++count;
    return count;
}

void takeIn(Surface& surface, Pixel at) {
    constexpr Pixel window{1920, 1200};
    constexpr int margin = 60;
    const Pixel size = surface.map.size();
    if ((at.x > size.x || at.y > size.y) && at.x < std::max(size.x, window.x) &&
        at.y < std::max(size.y, window.y))
        surface.reach = {std::max(surface.reach.x, at.x + margin), std::max(surface.reach.y, at.y + margin)};
}

std::string spotOf(const Placed& placed) {
    return placed.deck != nullptr ? placed.deck->id
                                  : fmt::format("{}@{},{}", placed.surface->id, placed.at.x, placed.at.y);
}

} // namespace

ScenarioWriter::ScenarioWriter(Draft& draft, std::string id, std::string name)
    : draft_(draft),
      id_(std::move(id)),
      name_(std::move(name)),
      data_(append(draft.data.document_element(), "game", {{"scenario", id_}})) {}

void ScenarioWriter::layOut(const std::map<std::size_t, Layout>& chosen) {
    for (std::size_t number = 0; number < draft_.maps.size(); ++number) {
        const Part& map = draft_.maps[number];
        const Layout first{{map.child("BoardPicker").child("Board").text("name")}};
        Surface& surface = draft_.surface(
            number, chosen.contains(number) ? chosen.at(number) : usualLayoutOf(map).value_or(first));
        surfaces_.push_back(&surface);
        append(data_, "map", {{behaviour::boardId, surface.id}});
    }
}

void ScenarioWriter::layOutAsSaved(const SavedGame& game) {
    std::map<std::size_t, Layout> chosen;
    for (const auto& [name, layout] : game.layouts) {
        const std::optional<std::size_t> number = draft_.mapNumber(name);
        if (!number) {
            draft_.remarks.warn("Maps that a save has but the module lacks", name);
            continue;
        }
        const Map laid(draft_.maps[*number], layout, draft_.catalogue.pictures);
        for (const BoardChoice& board : layout)
            if (laid.boardNamed(board.name) != nullptr)
                chosen[*number].push_back(board);
            else
                draft_.remarks.warn("Boards that a save has but the module lacks", board.name);
    }
    layOut(chosen);
}

void ScenarioWriter::setUpNew(const std::map<std::size_t, Layout>& chosen) {
    layOut(chosen);
    makeSetUpStacks();
    startUp({});
}

void ScenarioWriter::makeSetUpStacks() {
    for (Surface* surface : surfaces_)
        for (const Part& stack : surface->map.part().children()) {
            const auto at =
                stack.is({"SetupStack", "DrawPile"}) ? surface->map.positionOf(stack) : std::nullopt;
            if (!at)
                continue;
            const bool faceDown = stack.is({"DrawPile"}) && startsFaceDown(stack);
            const Surface::Deck* deck =
                stack.is({"DrawPile"}) ? &useDeck(*surface, *at, stack, faceDown, data_) : nullptr;
            for (const Part& slot : stack.children())
                if (const Kind* kind = draft_.kinds.named(slot.text(behaviour::typeId)))
                    placed_.push_back({{kind, {}, faceDown}, surface, *at, deck});
        }
}

void ScenarioWriter::startUp(const std::set<std::string>& done) {
    for (int number = 0; const Part& command : draft_.root.descendants("StartupGlobalKeyCommand")) {
        if (command.text("whenToApply") != "startOfGameOnly" ||
            !done.contains("SGKC" + std::to_string(number)))
            append(data_, "start-up", {{"number", std::to_string(number)}});
        ++number;
    }
}

const Surface::Deck& ScenarioWriter::useDeck(Surface& surface, Pixel at, const Part& settings, bool faceDown,
                                             pugi::xml_node into) {
    const Surface::Deck& deck = draft_.deck(surface, at, settings);
    append(into, "deck", {{behaviour::placeId, deck.id}, {"faceDown", faceDown ? "true" : "false"}});
    return deck;
}

void ScenarioWriter::load(const SaveFile& file, bool isPredefined) {
    SavedGame game(draft_.kinds);
    for (const std::string& command : file.position)
        game.apply(command);
    // A player may take a side only after he has hidden something.
    for (const Texts& step : file.steps)
        for (const std::string& command : step)
            if (command.starts_with("PLAYER\t"))
                game.apply(command);
    if (!file.module.empty() && file.module != draft_.root.text("name"))
        draft_.remarks.warn("The save was made with another module", file.module);
    for (const std::string& extension : game.extensions)
        if (!draft_.package.hasExtension(extension))
            draft_.remarks.warn("Extensions that the save was made with, and that are not beside the module",
                                extension);

    layOutAsSaved(game);
    std::vector<SavedGame::Heap> heaps = game.heaps();
    for (const SavedGame::Heap& heap : heaps)
        std::ranges::move(place(game, heap, data_), std::back_inserter(placed_));
    if (!game.isSetUp)
        makeSetUpStacks();
    takeSettings(game, data_);
    // What the start-up commands did in a log is among its steps.
    if (file.steps.empty())
        startUp(isPredefined ? std::set<std::string>() : game.startedUp);
    for (const Texts& step : file.steps)
        addStep(game, step, heaps);
}

std::vector<Placed> ScenarioWriter::place(const SavedGame& game, const SavedGame::Heap& heap,
                                          pugi::xml_node into, std::size_t first) {
    const std::optional<std::size_t> number = draft_.mapNumber(heap.map);
    if (!number) {
        draft_.remarks.warn("Maps that a save has but the module lacks", heap.map);
        return {};
    }
    Surface& surface = *surfaces_[*number];
    pugi::xml_document scratch;
    const Surface::Deck* deck =
        heap.deckType.empty()
            ? nullptr
            : &useDeck(surface, heap.at, deckSettings(heap.deckType, scratch), heap.faceDown, into);
    std::vector<Placed> all;
    for (const SavedGame::SavedPiece* saved : std::span(heap.pieces).subspan(first)) {
        Piece& piece = all.emplace_back(pieceFrom(game, *saved), &surface, heap.at, deck).piece;
        piece.faceDown = heap.faceDown;
        if (deck != nullptr)
            piece.unmask();
        inPlay_.insert(saved->id);
    }
    return all;
}

Piece ScenarioWriter::pieceFrom(const SavedGame& game, const SavedGame::SavedPiece& saved) {
    const Fields basic(saved.states.back());
    Texts states = cleanedStates(*saved.chain, saved.states,
                                 [&](const std::string& owner) { return sideOf(game, owner); });
    // Nobody knows what a trait that is not supported keeps in its state.
    const auto withoutPasswords = [&](const std::string& text) {
        const auto isIn = [&](const auto& player) {
            return !player.first.empty() && text.find(player.first) != std::string::npos;
        };
        return std::ranges::any_of(game.sides, isIn) ? "" : text;
    };
    for (const Level level : saved.chain->levelsOf<trait::Unsupported>())
        states[level] = withoutPasswords(states[level]);

    for (const Level level : saved.chain->levelsOf<trait::Invisible>())
        if (states[level].empty() && Fields(saved.states[level]).text(0, Access::open) != Access::open &&
            !saved.states[level].empty())
            draft_.remarks.warn("Pieces that were invisible for a player with no side are shown",
                                saved.chain->find<trait::Basic>()->name);

    // A new type is public, so it takes nothing from how this piece stands.
    Texts constants(states.size());
    for (const Level level : saved.chain->levelsOf<trait::Marker>())
        constants[level] = states[level];
    Piece piece{&draft_.kinds.kindFor(*saved.chain, basic.text(3), constants)};
    for (Level level = 0; level < states.size(); ++level)
        piece.setState(level, std::move(states[level]));
    for (std::size_t at = 5; at + 1 < basic.size(); at += 2)
        if (!game.sides.contains(basic.text(at + 1)))
            piece.state.stored[basic.text(at)] = basic.text(at + 1);
    piece.state.stored[PieceState::uid] = saved.id;
    return piece;
}

std::string ScenarioWriter::sideOf(const SavedGame& game, const std::string& owner) {
    const Texts& sides = draft_.sides;
    const auto held = game.sides.find(owner);
    if (std::string side = held != game.sides.end() ? held->second : owner;
        std::ranges::count(sides, side) > 0)
        return side;
    if (owner == Access::nobody || !draft_.root.child("PlayerRoster").children().empty())
        return "";
    return namedPlayers_.try_emplace(owner, sides[namedPlayers_.size() % sides.size()]).first->second;
}

void ScenarioWriter::takeSettings(SavedGame& game, pugi::xml_node into) {
    const auto set = [&](const Part& part, const std::string& value) {
        append(into, "set", {{behaviour::propertyId, part.text(behaviour::propertyId)}, {"value", value}});
    };
    const std::vector<Part> properties =
        game.settings.empty() ? std::vector<Part>() : draft_.root.descendants("GlobalProperty");
    for (const auto& [name, owner, value] : std::exchange(game.settings, {}))
        for (const Part& property : properties)
            if (name == property.node().attribute("name").value() &&
                (owner.empty() || owner == ownerOf(property)))
                set(property, value);
    for (const auto& [number, state] : std::exchange(game.turns, {}))
        if (const std::vector<Part> trackers = draft_.root.descendants("TurnTracker");
            number >= 0 && number < std::ssize(trackers))
            set(trackers[static_cast<std::size_t>(number)], state);
    Texts notes;
    for (const auto& [kind, text] : game.notes)
        if (!text.empty())
            notes.push_back(text);
    if (std::string all = joinWords(notes, "\n\n"); all != notes_)
        append(into, "notes", {{"text", notes_ = std::move(all)}});
    for (const std::string& line : std::exchange(game.chat, {}))
        append(into, "say", {{"text", line}});
}

void ScenarioWriter::addStep(SavedGame& game, const Texts& commands, std::vector<SavedGame::Heap>& heaps) {
    game.changed.clear();
    for (const std::string& command : commands)
        game.apply(command);
    const auto mover = game.sides.find(game.mover);
    const pugi::xml_node step =
        append(data_, "step", {{"side", mover != game.sides.end() ? mover->second : ""}});

    const std::vector<SavedGame::Heap> before = std::exchange(heaps, game.heaps());
    std::unordered_map<std::string_view, const SavedGame::Heap*> earlier;
    for (const SavedGame::Heap& heap : before)
        earlier[heap.id] = &heap;
    std::set<std::string> gone = inPlay_;
    for (const SavedGame::Heap& heap : heaps) {
        for (const SavedGame::SavedPiece* piece :
             draft_.mapNumber(heap.map) ? heap.pieces : decltype(heap.pieces)())
            gone.erase(piece->id);
        const std::optional<std::size_t> kept = undisturbed(heap, earlier[heap.id], game);
        if (kept == heap.pieces.size())
            continue;
        for (const Placed& placed : place(game, heap, step, kept.value_or(0)))
            append(step, "put",
                   {{behaviour::typeId, placed.piece.kind->id},
                    {behaviour::boardId, placed.surface->id},
                    {behaviour::placeId, placed.deck != nullptr ? placed.deck->id : ""},
                    {"x", std::to_string(placed.at.x)},
                    {"y", std::to_string(placed.at.y)},
                    {"state", placed.piece.state.encode()}});
    }
    for (const std::string& id : gone) {
        append(step, "remove", {{"uid", id}});
        inPlay_.erase(id);
    }
    takeSettings(game, step);
}

Tag ScenarioWriter::tag() const {
    Texts boards;
    for (const Surface* surface : surfaces_)
        boards.push_back(surface->id);
    std::ranges::copy(draft_.chartBoards, std::back_inserter(boards));
    Tag scenario{"scenario", {{"id", id_}, {"name", name_}, {"boards", joinWords(boards)}}};
    for (const Placed& placed : placed_) {
        takeIn(*placed.surface, placed.at);
        Texts seeing = draft_.sides;
        std::erase_if(seeing, [&](const std::string& side) { return !placed.piece.isSeenBy(side); });
        scenario.children.push_back(
            Tag{"create",
                {{"type", placed.piece.kind->id},
                 {"at", spotOf(placed)},
                 {"seen-by", placed.piece.isSecret() ? draft_.audienceOf(seeing) : ""},
                 {behaviour::state, placed.piece.state.encode()}}}
                .write());
    }
    return scenario;
}

} // namespace sandtable::vassal
