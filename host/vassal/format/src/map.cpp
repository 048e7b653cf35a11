#include "vassal/format/map.hpp"

#include <algorithm>

namespace sandtable::vassal {

Layout parseLayout(std::string_view fields) {
    constexpr std::size_t mostBoards = 200;
    const Fields all(fields, '\t');
    Layout layout;
    for (std::size_t at = 0; at + 2 < all.size() && layout.size() < mostBoards; at += 3) {
        const Fields board(all.text(at), '/');
        layout.push_back({board.text(0), all.integer(at + 1), all.integer(at + 2), board.text(1) == "rev"});
    }
    return layout;
}

std::string writeLayout(const Layout& layout) {
    Texts fields;
    for (const auto& [name, column, row, reversed] : layout)
        fields.insert(fields.end(), {join(reversed ? Texts{name, "rev"} : Texts{name}, '/'),
                                     std::to_string(column), std::to_string(row)});
    return join(fields, '\t');
}

std::vector<Part> mapsOf(const Part& root) {
    std::vector<Part> maps = root.descendants();
    std::erase_if(maps, [](const Part& part) { return !part.isMap(); });
    return maps;
}

Part holderOf(const Part& property) {
    Part holder = property.parent();
    while (holder.exists() && !holder.is({"Zone", "GameModule"}) && !holder.isMap())
        holder = holder.parent();
    return holder;
}

bool spreadsInRows(const Part& map) {
    return map.is({"PlayerHand"}) || map.child("HandMetrics").exists();
}

bool startsFaceDown(const Part& deck) {
    const std::string facing = deck.text("faceDown", "Always");
    return facing != "Never" && facing != "MenuDefaultUp";
}

std::optional<Pixel> LaidBoard::find(const std::string& location) const {
    const std::optional<Pixel> point = grid ? grid->find(location) : std::nullopt;
    return point ? std::optional(toMap(*point)) : std::nullopt;
}

Pixel Map::sizeOfBoard(const Part& board, const PictureSizes& pictures) {
    constexpr int usualSide = 500;
    constexpr int longestSide = 100'000;
    if (const auto picture = pictures.find(board.text("image")); picture != pictures.end())
        return picture->second;
    return {std::clamp(board.integer("width", usualSide), 1, longestSide),
            std::clamp(board.integer("height", usualSide), 1, longestSide)};
}

Map::Map(const Part& part, const Layout& layout, const PictureSizes& pictures)
    : part_(part),
      name_(part.text("mapName")),
      margin_(toPixel(std::max(0, part.integer("edgeWidth")), std::max(0, part.integer("edgeHeight")))),
      size_(margin_ + margin_) {
    const std::vector<Part> offered = part.child("BoardPicker").children("Board");
    Layout laid;
    for (const BoardChoice& choice : layout) {
        const auto board =
            std::ranges::find(offered, choice.name, [](const Part& one) { return one.text("name"); });
        if (board == offered.end())
            continue;
        const Pixel size = sizeOfBoard(*board, pictures);
        boards_.push_back(
            {*board, choice.name, margin_, size, choice.reversed, BoardGrid::of(*board, {{}, size})});
        laid.push_back(choice);
    }
    for (std::size_t at = 0; at < laid.size(); ++at) {
        Pixel& corner = boards_[at].corner;
        for (std::size_t other = 0; other < laid.size(); ++other) {
            const bool toTheLeft = laid[other].row == laid[at].row && laid[other].column < laid[at].column;
            const bool above = laid[other].column == laid[at].column && laid[other].row < laid[at].row;
            corner = corner + Pixel{toTheLeft ? boards_[other].size.x : 0, above ? boards_[other].size.y : 0};
        }
        const Pixel far = corner + boards_[at].size + margin_;
        size_ = {std::max(size_.x, far.x), std::max(size_.y, far.y)};
    }
}

const LaidBoard* Map::boardNamed(const std::string& name) const {
    const auto found = std::ranges::find(boards_, name, &LaidBoard::name);
    return found != boards_.end() ? &*found : nullptr;
}

const LaidBoard* Map::boardAt(Pixel point) const {
    const auto found = std::ranges::find_if(boards_, [point](const LaidBoard& board) {
        return Bounds{board.corner, board.corner + board.size}.covers({point, point + Pixel{1, 1}});
    });
    return found != boards_.end() ? &*found : nullptr;
}

const Zone* Map::zoneAt(Pixel point) const {
    const LaidBoard* board = boardAt(point);
    return board != nullptr && board->grid ? board->grid->zoneAt(board->toBoard(point)) : nullptr;
}

std::pair<const LaidBoard*, const Zone*> Map::zoneNamed(const std::string& name) const {
    for (const LaidBoard& board : boards_)
        for (const Zone* zone : board.grid ? board.grid->zones() : std::vector<const Zone*>())
            if (zone->name == name)
                return {&board, zone};
    return {};
}

std::vector<Region> Map::regions() const {
    std::vector<Region> all;
    for (const LaidBoard& board : boards_)
        for (const auto& [name, at] : board.grid ? board.grid->regions() : std::vector<Region>())
            all.push_back({name, board.toMap(at)});
    return all;
}

Pixel Map::snap(Pixel point) const {
    const auto on = [](const LaidBoard* board, Pixel at) {
        return board != nullptr && board->grid ? board->toMap(board->grid->snap(board->toBoard(at))) : at;
    };
    const Pixel snapped = on(boardAt(point), point);
    return boardAt(snapped) != boardAt(point) ? on(boardAt(snapped), snapped) : snapped;
}

std::string Map::locationName(Pixel point) const {
    const LaidBoard* board = boardAt(point);
    const auto name =
        board != nullptr && board->grid ? board->grid->nameOf(board->toBoard(point)) : std::nullopt;
    return name.value_or("offboard");
}

int Map::range(Pixel from, Pixel to) const {
    const LaidBoard* board = boardAt(from);
    const auto cells = board != nullptr && board->grid
                           ? board->grid->range(board->toBoard(from), board->toBoard(to))
                           : std::nullopt;
    return cells.value_or(toPixels(distance(from, to)));
}

double Map::cellSize(Pixel point) const {
    const LaidBoard* board = boardAt(point);
    return std::max(1.0, board != nullptr && board->grid ? board->grid->cellSize(board->toBoard(point)) : 0);
}

std::optional<Pixel> Map::positionOf(const Part& stack) const {
    const std::string owner = stack.text("owningBoard");
    const LaidBoard* board = boardNamed(owner);
    if (board == nullptr && !owner.empty() && owner != "<any>")
        return std::nullopt;
    if (stack.flag("useGridLocation"))
        for (const LaidBoard& one : boards_)
            if (const auto point =
                    board == nullptr || board == &one ? one.find(stack.text("location")) : std::nullopt)
                return point;
    const Pixel given = toPixel(stack.integer("x"), stack.integer("y"));
    return board != nullptr ? board->toMap(given) : margin_ + given;
}

} // namespace sandtable::vassal
