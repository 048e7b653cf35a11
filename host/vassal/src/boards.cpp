#include "draft.hpp"

#include "grid_picture.hpp"
#include "module/error.hpp"
#include "module/limits.hpp"
#include "picture_files.hpp"
#include "vassal/format/appearance.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

/// Pieces may lie beyond the edge of a small map, where VASSAL's window still shows them.
Pixel sizeOf(const Surface& surface) {
    constexpr Pixel bareMap{1600, 500};
    const Pixel size = surface.map.boards().empty() ? bareMap : surface.map.size();
    return {std::max(size.x, surface.reach.x), std::max(size.y, surface.reach.y)};
}

std::string number(int value) {
    return std::to_string(value);
}

std::string gridPath(std::size_t mapNumber, const Part& board) {
    const std::vector<Part> offered = board.parent().children("Board");
    return fmt::format("grids/{}-{}.svg", mapNumber, std::ranges::find(offered, board) - offered.begin());
}

std::vector<GridDrawing> drawingsOf(const Part& board, const PictureSizes& pictures) {
    const auto grid = BoardGrid::of(board, {{}, Map::sizeOfBoard(board, pictures)});
    return grid ? grid->drawings() : std::vector<GridDrawing>();
}

bool showsGrid(const Part& board) {
    return std::ranges::any_of(board.descendants(), [](const Part& part) { return part.flag("visible"); });
}

class BoardWriter {
public:
    explicit BoardWriter(Draft& draft) : draft_(draft) {}

    Written write() {
        std::vector<const Surface*> ordered;
        for (const Surface& surface : draft_.surfaces)
            ordered.push_back(&surface);
        std::ranges::sort(ordered, {}, [](const Surface* one) { return std::tie(one->mapNumber, one->id); });
        for (const Surface* surface : ordered)
            written_.elements.push_back(boardTag(*surface).write());
        written_.count = static_cast<int>(ordered.size());
        return std::move(written_);
    }

private:
    Tag boardTag(const Surface& surface) {
        const Map& map = surface.map;
        const Part& part = map.part();
        const Pixel size = sizeOf(surface);
        if (std::max(size.x, size.y) > limits::boardSide)
            throw Error("The map \"{}\" is more than {} pixels across.", map.name(), limits::boardSide);
        const bool inRows = spreadsInRows(part);
        const Part metrics = part.child(part.child("HandMetrics").exists() ? "HandMetrics" : "StackMetrics");
        const auto step = [&](const char* name, int otherwise) {
            return std::clamp(metrics.integer(name, otherwise), -1000, 1000);
        };
        const bool isPrivate = part.is({"PrivateMap", "PlayerHand"}) && !part.flag("visible") &&
                               !draft_.root.child("PlayerRoster").children().empty();
        Tag tag{"board",
                {{"id", surface.id},
                 {"name", map.name()},
                 {"width", number(size.x)},
                 {"height", number(size.y)},
                 {"colour", toColour(part.text("backgroundcolor", "255,255,255"))},
                 {"free-surface", "yes"},
                 {"overhang", "yes"},
                 {"seen-by", isPrivate ? draft_.audienceOf(part.list("side")) : ""},
                 {"to-scale", inRows ? "in-rows" : "stacked"},
                 {"stack-x", number(inRows ? step("exSepX", 6) : step("unexSepX", 2))},
                 {"stack-y", number(inRows ? 0 : -step("unexSepY", 4))}}};
        if (const double cell = map.cellSize({size.x / 2, size.y / 2}); cell > 1)
            tag.attributes.insert(
                tag.attributes.end(),
                {{"unit", "cells"}, {"unit-length", fmt::format("{:.2f}", std::min(cell, 9999.0))}});
        for (const LaidBoard& board : map.boards())
            addLayers(tag, surface, board);
        for (const Surface::Deck& deck : surface.decks)
            tag.children.push_back(deckTag(deck).write());
        for (const auto& [name, at] : map.regions())
            tag.children.push_back(Tag{
                "space",
                {{"id", draft_.placeIds.fresh(name, "region")},
                 {"name", name},
                 {"type", placeType("region", {40, 40}, "")},
                 {"x", number(at.x)},
                 {"y", number(at.y)}}}.write());
        return tag;
    }

    void addLayers(Tag& tag, const Surface& surface, const LaidBoard& board) const {
        const auto add = [&](Drawn::Attributes what) {
            tag.children.push_back(
                layerTag({std::move(what), board.corner + Pixel{board.size.x / 2, board.size.y / 2},
                          board.size, board.reversed ? 180.0 : 0}));
        };
        if (const std::string image = board.part.text("image"); draft_.catalogue.pictures.contains(image))
            add({{"image", picturePath(image)}});
        else if (const std::string colour = toColour(board.part.text("color")); !colour.empty())
            add({{"shape", "rect"}, {"fill", colour}});
        if (showsGrid(board.part))
            add({{"image", gridPath(surface.mapNumber, board.part)}});
    }

    Tag deckTag(const Surface::Deck& deck) {
        const Part& pile = deck.settings;
        const auto side = [&](const char* name) {
            return std::clamp(pile.integer(name, 40), 1, limits::pieceSide);
        };
        const std::string outline = pile.flag("draw", true) ? toColour(pile.text("color", "0,0,0")) : "";
        // The plugin hides the cards one by one, since a deck can be turned over.
        return {"deck",
                {{"id", deck.id},
                 {"name", pile.text("name")},
                 {"type", placeType("deck", {side("width"), side("height")}, outline)},
                 {"x", number(deck.at.x)},
                 {"y", number(deck.at.y)},
                 {"seen-by", "everyone"},
                 {"shuffled",
                  pile.text("shuffle", "Always") == "Always" && pile.text("faceDown", "Always") != "Never"
                      ? "yes"
                      : ""}}};
    }

    /// With no colour for its outline, nothing of it is seen.
    std::string placeType(const char* name, Pixel size, const std::string& outline) {
        std::string& id = placeTypes_[fmt::format("{} {} {} {}", name, size.x, size.y, outline)];
        if (id.empty()) {
            id = draft_.typeIds.fresh(name, "");
            written_.elements.push_back(
                Tag{"type",
                    {{"id", id}, {"width", number(size.x)}, {"height", number(size.y)}},
                    {},
                    {Tag{"layer", {{"shape", "rect"}, {"stroke", outline}}}.write()}}
                    .write());
        }
        return id;
    }

    Draft& draft_;
    Written written_;
    std::map<std::string, std::string> placeTypes_;
};

} // namespace

Written writeBoards(Draft& draft) {
    return BoardWriter(draft).write();
}

Texts gridPaths(const Draft& draft) {
    Texts paths;
    for (std::size_t map = 0; map < draft.maps.size(); ++map)
        for (const Part& board : draft.maps[map].child("BoardPicker").children("Board"))
            if (showsGrid(board))
                paths.push_back(gridPath(map, board));
    return paths;
}

std::optional<std::string> gridFile(Draft& draft, const std::string& path) {
    const PictureSizes& pictures = draft.catalogue.pictures;
    for (std::size_t map = 0; map < draft.maps.size(); ++map)
        for (const Part& board : draft.maps[map].child("BoardPicker").children("Board"))
            if (gridPath(map, board) == path)
                return gridPicture(drawingsOf(board, pictures), Map::sizeOfBoard(board, pictures));
    return std::nullopt;
}

} // namespace sandtable::vassal
