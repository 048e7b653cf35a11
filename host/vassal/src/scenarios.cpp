#include "components.hpp"
#include "module/error.hpp"
#include "scenario_writer.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>

// Which games a module offers.
namespace sandtable::vassal {
namespace {

struct Offered {
    std::string id;
    std::string name;
    std::string menu{}; ///< that it is in
    std::string file{}; ///< empty for a new game
};

std::vector<Offered> offeredBy(Draft& draft) {
    std::vector<Offered> all;
    Ids ids;
    for (const Part& setup : draft.root.descendants("PredefinedSetup")) {
        if (setup.flag("isMenu"))
            continue;
        const std::string file = setup.flag("useFile", true) ? setup.text("file") : "";
        const std::string name = plainText(setup.text("name"));
        if (!file.empty() && !draft.package.has(file))
            draft.remarks.warn("Set-ups whose file is missing", name);
        else
            all.push_back(
                {ids.fresh(name, "set-up"), name,
                 setup.parent().is({"PredefinedSetup"}) ? plainText(setup.parent().text("name")) : "", file});
    }
    return all.empty() ? std::vector<Offered>{{"new-game", "New game"}} : all;
}

const Offered& oneNamed(const std::vector<Offered>& all, const std::string& wanted) {
    Texts ids;
    for (const Offered& one : all) {
        if (wanted.empty() || wanted == one.id || wanted == one.name || wanted == one.file)
            return one;
        ids.push_back(one.id);
    }
    throw Error("There is no scenario \"{}\". {}", wanted, suggest(wanted, ids));
}

Layout layoutFrom(const Part& map, const std::vector<Texts>& rows) {
    Texts names;
    for (const Part& board : map.child("BoardPicker").children("Board"))
        names.push_back(board.text("name"));
    Layout layout;
    for (int row = 0; const Texts& boards : rows) {
        for (int column = 0; const std::string& board : boards) {
            const bool reversed = board.ends_with("/rev");
            const std::string name = reversed ? board.substr(0, board.rfind('/')) : board;
            if (std::ranges::count(names, name) == 0)
                throw Error("The map \"{}\" has no board \"{}\". {}", map.text("mapName"), name,
                            suggest(name, names));
            layout.push_back({name, column++, row, reversed});
        }
        ++row;
    }
    if (constexpr std::size_t mostBoards = 200; layout.empty() || layout.size() > mostBoards)
        throw Error("Give the map \"{}\" from 1 to {} boards.", map.text("mapName"), mostBoards);
    return layout;
}

std::map<std::size_t, Layout> layoutsFrom(const Draft& draft, const Conversion& wanted) {
    std::map<std::size_t, Layout> layouts;
    for (const auto& [name, rows] : wanted.boards) {
        const std::optional<std::size_t> number = draft.mapNumber(name);
        if (!number)
            throw Error("There is no map \"{}\".", name);
        layouts[*number] = layoutFrom(draft.maps[*number], rows);
    }
    for (std::size_t number = 0; number < draft.maps.size() && !wanted.defaultBoards; ++number)
        if (!layouts.contains(number) && !usualLayoutOf(draft.maps[number]))
            throw BoardsNeeded("Choose the boards of the map \"{}\".", draft.maps[number].text("mapName"));
    return layouts;
}

Tag scenarioOf(Draft& draft, const Offered& offered, const Conversion& wanted) {
    ScenarioWriter writer(draft, offered.id, offered.name);
    const bool inFull = wanted.scope != Conversion::Scope::Outline;
    if (inFull && offered.file.empty())
        writer.setUpNew(layoutsFrom(draft, wanted));
    else if (inFull)
        writer.load(SaveFile::read(draft.package.read(offered.file).value_or(""), offered.file), true);
    Tag tag = writer.tag();
    const std::string description =
        offered.file.empty() ? "A new game, from the module's own starting stacks." : offered.menu;
    tag.children.insert(tag.children.begin(), Tag{"description", {}, description}.write());
    return tag;
}

Tag savedGameOf(Draft& draft, const std::filesystem::path& save) {
    std::error_code unreadable;
    const std::optional<std::string> entry =
        std::filesystem::exists(save, unreadable) ? std::nullopt : draft.package.read(save.generic_string());
    ScenarioWriter writer(draft, idFromName(save.stem().string(), "saved-game"), save.stem().string());
    writer.load(SaveFile::read(entry ? *entry : readFile(save), save.string()), false);
    return writer.tag();
}

/// So that an author has every board to build on.
void layOutOtherBoards(Draft& draft) {
    for (std::size_t number = 0; number < draft.maps.size(); ++number)
        for (const Part& board : draft.maps[number].child("BoardPicker").children("Board"))
            if (std::ranges::none_of(draft.surfaces, [&](const Surface& surface) {
                    return surface.mapNumber == number &&
                           surface.map.boardNamed(board.text("name")) != nullptr;
                }))
                draft.surface(number, {{board.text("name")}});
}

} // namespace

Written writeScenarios(Draft& draft, const Conversion& wanted) {
    if (draft.maps.empty())
        throw Error("{} has no map.", draft.package.file().string());
    const std::vector<Offered> offered = offeredBy(draft);
    if (!wanted.save.empty())
        return {{savedGameOf(draft, wanted.save).write()}, 1};
    if (wanted.scope == Conversion::Scope::OneGame)
        return {{scenarioOf(draft, oneNamed(offered, wanted.scenario), wanted).write()}, 1};
    Written written;
    for (const Offered& one : offered) {
        try {
            written.elements.push_back(scenarioOf(draft, one, wanted).write());
            ++written.count;
        } catch (const Error&) {
            if (one.file.empty() || (written.count == 0 && &one == &offered.back()))
                throw;
            draft.remarks.warn("Set-ups whose file is damaged", one.name);
        }
    }
    if (wanted.scope == Conversion::Scope::Everything)
        layOutOtherBoards(draft);
    return written;
}

Texts newGamesOf(Draft& draft) {
    Texts ids;
    for (const Offered& one : offeredBy(draft))
        if (one.file.empty())
            ids.push_back(one.id);
    return ids;
}

} // namespace sandtable::vassal
