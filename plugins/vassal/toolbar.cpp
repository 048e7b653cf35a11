#include "commands.hpp"
#include "entry.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <fmt/format.h>

namespace sandtable::vassal::play {
namespace {

/// The map that a component is, or is part of. Null if there is none.
const Surface* surfaceHolding(const World& world, Part part) {
    for (; part.exists(); part = part.parent())
        for (const Surface* surface : world.game().surfaces)
            if (surface->map.part() == part)
                return surface;
    return nullptr;
}

bool hasOwnToolbar(const Surface* surface) {
    return surface != nullptr && (surface->map.part().flag("launch") || !surface->map.part().is({"Map"}));
}

void stepTurn(Play& play, const Part& tracker, int direction) {
    const auto text = [&] { return plainText(play.turnOf(tracker).text(play, play.sharedScope())); };
    const std::string before = text();
    Turn turn = play.turnOf(tracker);
    turn.step(direction);
    play.setTurn(tracker, turn);
    for (const Part& hotkey : tracker.children("TurnGlobalHotkey"))
        if (play.holds(hotkey.text("match"), play.sharedScope())) {
            play.report(play.display(hotkey.text("reportFormat"), play.sharedScope()));
            fireHotkey(play, hotkey.key("hotkey"));
        }
    play.report(play.display(
        tracker.text("reportFormat", "$PlayerSide$ changed the turn from $oldTurn$ to $newTurn$"),
        play.sharedScope().with({{"oldTurn", before}, {"newTurn", text()}})));
}

void doAction(Play& play, const Part& button) {
    const Loop loop{button.flag("doLoop"),          button.text("loopType", "counted"),
                    button.text("whileExpression"), button.text("untilExpression"),
                    button.text("loopCount"),       button.key("preLoopKey"),
                    button.key("postLoopKey"),      button.flag("index") ? button.text("indexProperty") : "",
                    button.text("indexStart", "1"), button.text("indexStep", "1")};
    const Scope scope = play.sharedScope();
    if (loop.repeats)
        fireHotkey(play, loop.before);
    repeat(
        play, loop, scope, [&](const std::string& index) { play.passing[loop.indexName] = index; },
        [&] {
            if (button.flag("doReport"))
                play.report(play.display(button.text("reportFormat"), scope));
            for (const Key& key : button.flag("doHotkey") ? parseKeys(button.text("hotkeys")) : Keys())
                fireHotkey(play, key);
            return true;
        });
    if (loop.repeats)
        fireHotkey(play, loop.after);
}

void changeProperty(Play& play, const Part& button) {
    const Part property = button.parent();
    const Global* global = play.box().global(holderOf(property), property.text("name"));
    if (global == nullptr)
        return;
    const Fields change(button.text("propChanger"), ',');
    const Scope scope = play.sharedScope(surfaceHolding(play, property));
    const std::string before = play.valueOf(*global);
    const std::string after =
        changedValue(play, {{}, PropertyChange::Way{change.letter(0, 'I')}, change.text(1), change.list(2)},
                     global->limits, before, scope);
    play.set(global->id, after);
    play.report(play.display(
        button.text("reportFormat"),
        scope.with(
            {{"oldValue", before}, {"newValue", after}, {"description", property.text("description")}})));
}

void sendToPieces(Play& play, const Part& button) {
    const Surface* surface = surfaceHolding(play, button);
    broadcast(play, button, {play.sharedScope(surface), button.flag("singleMap", true) ? surface : nullptr});
}

void markUnmoved(Play& play, const Part& map) {
    const Surface* surface = surfaceHolding(play, map);
    for (Counter* counter : play.all())
        if (counter->surface == surface)
            setMoved(*counter, false);
    play.report(play.display(map.text("markUnmovedReport"), play.sharedScope(surface)));
}

class ToolbarMaker {
public:
    explicit ToolbarMaker(World& world) : world_(world) {}

    Menu make(const Surface* window) {
        for (std::size_t number = 0; const Part& part : world_.box().controls()) {
            command_ = "button " + std::to_string(number++);
            const Surface* surface = surfaceHolding(world_, part);
            if (part.isMap() && window == nullptr && surface != nullptr && !part.is({"WidgetMap"}) &&
                part.flag("launch"))
                addMap(*surface, menu_);
            if ((hasOwnToolbar(surface) ? surface : nullptr) == window)
                add(part, surface);
        }
        Menu menu = gathered(std::move(menu_));
        pressTogether(menu);
        return menu;
    }

private:
    using Deed = void (*)(Play&, const Part&);

    Entry button(const Part& part, const std::string& text, const std::string& icon,
                 const char* hotkey = "hotkey") const {
        const bool hasPicture = world_.sizeOf(icon) != Pixel();
        const std::string gate = part.flag("canDisable") ? part.text("propertyGate") : "";
        return {.label = text,
                .key = part.key(hotkey),
                .hint = part.firstOf({"tooltip", "name", "description"}),
                .picture = hasPicture ? picturePath(icon) : "",
                .shown = text.empty() && !hasPicture ? part.firstOf({"name", "mapName", "tooltip"}) : "",
                .disabled = !gate.empty() && world_.sharedProperty(nullptr, nullptr, gate) == "true",
                .unlisted = text.empty() && icon.empty()};
    }
    Entry button(const Part& part, const char* hotkey = "hotkey") const {
        return button(part, part.firstOf({"buttonText", "text"}), part.firstOf({"icon", "showingIcon"}),
                      hotkey);
    }

    Entry& addCommand(Entry entry, const Part& part, Deed deed) {
        entry.command = command_;
        entry.run = [part, deed](Play& play) { deed(play, part); };
        return menu_.emplace_back(std::move(entry));
    }

    void add(const Part& part, const Surface* surface) {
        static const std::map<std::string_view, Deed> deeds{
            {"DiceButton", rollDice}, {"DoActionButton", doAction}, {"ChangePropertyButton", changeProperty}};
        static const std::map<std::string_view, std::string> tools{
            {"PieceWindow", "palette"}, {"NotesWindow", "notes"},  {"Inventory", "inventory"},
            {"LOS_Thread", "ruler"},    {"GlobalMap", "overview"}, {"HidePiecesButton", "hide"}};
        if (deeds.contains(part.tag()))
            addCommand(button(part), part, deeds.at(part.tag()));
        else if (part.is({"GlobalKeyCommand", "MassKeyCommand"}))
            addCommand(button(part, "buttonHotkey"), part, sendToPieces);
        else if (part.is({"SpecialDiceButton"}))
            addSpecialDice(part);
        else if (part.is({"TurnTracker"}))
            addTracker(part);
        else if (part.is({"ToolbarMenu", "MultiActionButton"}))
            addGatherer(part);
        else if (part.is({"ChartWindow"}))
            addCharts(part);
        else if (part.isMap())
            addUnmoved(part);
        else if (part.is({"LayerControl"}) && surface != nullptr)
            addLayerControl(part, *surface);
        else if (tools.contains(part.tag()) && !part.flag("hidden"))
            menu_.emplace_back(button(part)).tool = tools.at(part.tag());
    }

    void addMap(const Surface& surface, Menu& menu) const {
        const Part& map = surface.map.part();
        Entry& entry = menu.emplace_back(button(
            map, map.is({"WidgetMap"}) ? map.text("mapName") : map.text("buttonName"), map.text("icon")));
        entry.tool = fmt::format("board {}", world_.box().module().id(surface.board));
        entry.hint = entry.hint.empty() ? surface.map.name() : entry.hint;
        entry.disabled = !world_.admits(surface.viewers);
    }

    void addUnmoved(const Part& map) {
        if (map.text("markMoved") == "Never")
            return;
        Entry entry = button(map, map.text("markUnmovedText"),
                             map.text("markUnmovedIcon", "/images/unmoved.gif"), "markUnmovedHotkey");
        entry.hint = map.text("markUnmovedTooltip");
        entry.shown = entry.shown.empty() ? "" : "Clear moved marks";
        addCommand(std::move(entry), map, markUnmoved);
    }

    /// The button of a single die shows the face that was rolled last.
    void addSpecialDice(const Part& part) {
        const std::vector<Part> faces = part.child("SpecialDie").children("SpecialDieFace");
        const auto last =
            std::ranges::find(faces, world_.sharedProperty(nullptr, nullptr, part.text("name") + "_result"),
                              [](const Part& face) { return std::optional(face.text("value")); });
        std::string icon = part.text("icon");
        const bool isOne = part.children("SpecialDie").size() == 1;
        if (part.flag("resultButton") && !faces.empty() && (icon.empty() || isOne))
            icon = (last != faces.end() && isOne ? *last : faces.front()).text("icon");
        if (Entry& entry = addCommand(button(part, part.text("text"), icon), part, rollSpecialDice);
            !isOne && entry.label.empty())
            entry.shown = part.text("name");
    }

    void addTracker(const Part& tracker) {
        Entry& entry = menu_.emplace_back(button(tracker));
        entry.key = {};
        entry.hint = tracker.text("name");
        entry.unlisted = false;
        entry.shown = world_.turnOf(tracker).text(world_, world_.sharedScope());
        if (toInteger(trim(entry.shown)))
            entry.shown = tracker.text("name") + ' ' + entry.shown;
        *entry.entries = {{.label = "Next turn",
                           .key = tracker.key("nexthotkey"),
                           .command = command_ + " next",
                           .run = [tracker](Play& play) { stepTurn(play, tracker, 1); }},
                          {.label = "Previous turn",
                           .key = tracker.key("prevhotkey"),
                           .command = command_ + " previous",
                           .run = [tracker](Play& play) { stepTurn(play, tracker, -1); },
                           .disabled = tracker.flag("fwdOnly")}};
    }

    void addGatherer(const Part& part) {
        Entry entry = button(part);
        entry.gathers = part.list("menuItems");
        entry.command = part.is({"MultiActionButton"}) ? command_ : "";
        if (!entry.gathers.empty())
            menu_.push_back(std::move(entry));
    }

    void addCharts(const Part& window) {
        Entry entry = button(window);
        for (const Part& part : window.descendants())
            if (const Surface* surface = part.isMap() ? surfaceHolding(world_, part) : nullptr)
                addMap(*surface, *entry.entries);
            else if (const std::string board = part.text(behaviour::boardId); !board.empty())
                entry.entries->push_back(
                    {.label = part.firstOf({"chartName", "fileName"}), .tool = "board " + board});
        if (entry.entries->size() == 1)
            entry.tool = std::exchange(*entry.entries, {}).front().tool;
        if (!entry.entries->empty() || !entry.tool.empty())
            menu_.push_back(std::move(entry));
    }

    void addLayerControl(const Part& control, const Surface& surface) {
        std::vector<std::ptrdiff_t> levels;
        for (const std::string& name : control.list("layers"))
            levels.push_back(std::ranges::find(surface.levels, name) - surface.levels.begin());
        if (!levels.empty())
            menu_.emplace_back(button(control)).tool = fmt::format("hide {}", fmt::join(levels, " "));
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as menus are gathered
    static void pressTogether(Menu& menu) {
        for (Entry& entry : menu) {
            pressTogether(*entry.entries);
            if (!entry.gathers.empty() && !entry.command.empty())
                entry.run = [buttons = *entry.entries](Play& play) {
                    for (const Entry& one : buttons)
                        if (one.run && !one.disabled)
                            one.run(play);
                };
        }
    }

    World& world_;
    std::string command_;
    Menu menu_;
};

/// Every toolbar and deck menu; or only those that the acting side may use.
Menu everythingWithHotkeys(World& world, bool onlyPermitted) {
    Menu all = ToolbarMaker(world).make(nullptr);
    for (const Surface* surface : world.game().surfaces)
        if (hasOwnToolbar(surface) && (!onlyPermitted || world.admits(surface->users)))
            std::ranges::move(ToolbarMaker(world).make(surface), std::back_inserter(all));
    for (const Deck* deck : world.game().decks)
        if (!onlyPermitted || world.admits(deck->users))
            std::ranges::move(menuOf(world, *deck), std::back_inserter(all));
    return all;
}

void press(Play& play, const Key& key, bool onlyPermitted) {
    constexpr int costOfAButton = 50;
    if (key.empty())
        return;
    const Evaluator::Nesting nesting(play);
    const Menu all = everythingWithHotkeys(play, onlyPermitted);
    play.spend(costOfAButton * std::ssize(all));
    for (const Entry* entry : entriesOf(all))
        if (entry->run && !entry->disabled && key.matches(entry->key))
            entry->run(play);
}

} // namespace

void fireHotkey(Play& play, const Key& key) {
    press(play, key, false);
}

Menu toolbarOf(World& world, const Surface* surface) {
    if (surface != nullptr)
        return hasOwnToolbar(surface) && world.admits(surface->users) ? ToolbarMaker(world).make(surface)
                                                                      : Menu();
    // A typed key presses all that have it, so it has a line of its own, ahead of theirs.
    Menu menu;
    const Menu all = everythingWithHotkeys(world, true);
    for (const Entry* entry : entriesOf(all))
        if (const std::string command = "hotkey " + entry->key.id();
            entry->run && !entry->disabled && !entry->key.keystroke().empty() &&
            std::ranges::count(menu, command, &Entry::command) == 0)
            menu.push_back({.key = entry->key,
                            .command = command,
                            .run = [key = entry->key](Play& play) { press(play, key, true); },
                            .unlisted = true});
    std::ranges::move(ToolbarMaker(world).make(nullptr), std::back_inserter(menu));
    return menu;
}

} // namespace sandtable::vassal::play
