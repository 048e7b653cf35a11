#include "components.hpp"

#include "sandtable/plugin.h"
#include "vassal/format/behaviour.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

using Tags = std::set<std::string, std::less<>>;

Tags tagsIn(std::string_view words) {
    const Texts all = splitWords(words);
    return {all.begin(), all.end()};
}

/// The plugin or the conversion reads these.
bool isUsed(std::string_view tag) {
    static const Tags used = tagsIn(
        "Map PrivateMap PlayerHand WidgetMap BoardPicker setup Board HexGrid SquareGrid RegionGrid ZonedGrid "
        "Zone "
        "Region HexGridNumbering SquareGridNumbering SetupStack DrawPile PieceSlot CardSlot StackMetrics "
        "HandMetrics "
        "LayeredPieceCollection LayerControl HidePiecesButton LOS_Thread GlobalMap Inventory NotesWindow "
        "PlayerRoster entry GlobalOptions GlobalProperties GlobalProperty ChangePropertyButton "
        "GlobalTranslatableMessages GlobalTranslatableMessage BooleanPreference StringPreference "
        "TextPreference "
        "IntegerPreference DoublePreference EnumPreference PieceWindow TabWidget ListWidget BoxWidget "
        "PanelWidget "
        "ChartWindow Chart HtmlChart MapWidget PredefinedSetup DiceButton SpecialDiceButton SpecialDie "
        "SpecialDieFace TurnTracker CounterTurnLevel ListTurnLevel TurnGlobalHotkey GlobalKeyCommand "
        "MassKeyCommand DeckGlobalKeyCommand StartupGlobalKeyCommand DoActionButton ToolbarMenu "
        "MultiActionButton");
    return used.contains(tag);
}

/// The editor's own data, and what the window does in its own way.
bool isNeedless(std::string_view tag) {
    static const Tags needless = tagsIn(
        "Scroller ForwardToChatter MapCenterer KeyBufferer ForwardToKeyBuffer MenuDisplayer PieceMover "
        "StackExpander AboutScreen PrototypesContainer SelectionHighlighters HighlightLastMoved ImageSaver "
        "BasicCommandEncoder Chatter ZonedGridHighlighter GamePieceImageDefinitions KeyNamer Zoomer "
        "CounterDetailViewer Flare option");
    return needless.contains(tag);
}

bool isCustom(const Part& part) {
    const std::string_view name = part.node().name();
    return !name.starts_with("VASSAL.") && !part.is({"entry", "option", "setup"});
}

class Copier {
public:
    Copier(Remarks& remarks, const std::function<std::string(const Part&)>& typeOf)
        : remarks_(remarks), typeOf_(typeOf) {}

    // NOLINTBEGIN(misc-no-recursion): as deep as the document, which has been checked
    pugi::xml_node copy(const Part& part, std::string_view tag, pugi::xml_node parent) {
        pugi::xml_node node = parent.append_child(std::string(tag).c_str());
        for (const pugi::xml_attribute attribute : part.node().attributes())
            node.append_copy(attribute);
        if (part.is({"PieceSlot", "CardSlot"}))
            node.append_attribute(behaviour::typeId) = typeOf_(part).c_str();
        else if (part.is({"entry", "setup"}))
            node.append_attribute("text") = std::string(trim(part.node().child_value())).c_str();
        copyChildren(part, node);
        return node;
    }

private:
    void copyChildren(const Part& parent, pugi::xml_node into) {
        for (const Part& part : parent.children()) {
            const std::string tag(part.tag());
            if (isCustom(part))
                remarks_.unsupported(std::string("the Java class ") + part.node().name());
            if (isCustom(part) && part.child("BoardPicker").exists())
                copy(part, "Map", into);
            else if (isCustom(part) || tag.ends_with("Folder") || part.is({"Documentation", "Language"}))
                copyChildren(part, into);
            else if (isUsed(tag))
                copy(part, tag, into);
            else if (!isNeedless(tag))
                remarks_.unsupported("the component " + tag);
        }
    }
    // NOLINTEND(misc-no-recursion)

    Remarks& remarks_;
    const std::function<std::string(const Part&)>& typeOf_;
};

} // namespace

Part copyComponents(const Part& root, pugi::xml_node parent, Remarks& remarks,
                    const std::function<std::string(const Part&)>& typeOf) {
    return Part(Copier(remarks, typeOf).copy(root, "GameModule", parent));
}

Texts sidesOf(const Part& root) {
    Texts sides;
    for (const Part& entry : root.child("PlayerRoster").children("entry"))
        if (const std::string side = entry.text("text");
            !side.empty() && std::ranges::count(sides, side) == 0 && sides.size() < ST_MAX_SEATS)
            sides.push_back(side);
    return sides.empty() ? Texts{"Player 1", "Player 2", "Player 3", "Player 4"} : sides;
}

std::optional<Layout> usualLayoutOf(const Part& map) {
    const Part picker = map.child("BoardPicker");
    const std::vector<Part> offered = picker.children("Board");
    const std::string setup = picker.child("setup").text("text");
    Layout layout = parseLayout(setup.substr(std::min(setup.size() - 1, setup.find('\t')) + 1));
    std::erase_if(layout, [&](const BoardChoice& choice) {
        return std::ranges::count(offered, choice.name,
                                  [](const Part& board) { return board.text("name"); }) == 0;
    });
    if (!layout.empty() || offered.empty())
        return layout;
    if (offered.size() == 1 && !offered.front().flag("reversible"))
        return Layout{{offered.front().text("name")}};
    return std::nullopt;
}

} // namespace sandtable::vassal
