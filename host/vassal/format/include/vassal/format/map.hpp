#pragma once

#include "vassal/format/catalogue.hpp"
#include "vassal/format/grids.hpp"

namespace sandtable::vassal {

/// A board that is in play.
struct BoardChoice {
    std::string name;
    int column = 0;
    int row = 0;
    bool reversed = false;
    auto operator<=>(const BoardChoice&) const = default;
};
using Layout = std::vector<BoardChoice>;

/// From what follows "BoardPicker" in a save or a set-up: a board, a column and a row for each, between tabs.
Layout parseLayout(std::string_view fields);
std::string writeLayout(const Layout& layout);

/// In document order, which is what "Map0" counts by.
std::vector<Part> mapsOf(const Part& root);
/// The zone, the map or the module that a global property belongs to.
Part holderOf(const Part& property);
/// Whether a map lays each stack out in a row, as a hand does.
bool spreadsInRows(const Part& map);
bool startsFaceDown(const Part& deck);

struct LaidBoard {
    Part part;
    std::string name;
    Pixel corner; ///< on the map
    Pixel size;
    bool reversed;
    std::shared_ptr<const BoardGrid> grid; ///< may be null

    Pixel toBoard(Pixel point) const { return reversed ? size - (point - corner) : point - corner; }
    Pixel toMap(Pixel point) const { return corner + (reversed ? size - point : point); }
    /// In the map's coordinates.
    std::optional<Pixel> find(const std::string& location) const;
};

/// A map with its boards laid out. Points are in the map's own coordinates.
class Map {
public:
    /// Boards that the map does not offer are left out.
    Map(const Part& part, const Layout& layout, const PictureSizes& pictures);

    static Pixel sizeOfBoard(const Part& board, const PictureSizes& pictures);

    const Part& part() const { return part_; }
    const std::string& name() const { return name_; }
    Pixel size() const { return size_; }
    Pixel margin() const { return margin_; }
    const std::vector<LaidBoard>& boards() const { return boards_; }
    // Each is null if there is none.
    const LaidBoard* boardNamed(const std::string& name) const;
    const LaidBoard* boardAt(Pixel point) const;
    const Zone* zoneAt(Pixel point) const;
    std::pair<const LaidBoard*, const Zone*> zoneNamed(const std::string& name) const;
    std::vector<Region> regions() const;

    Pixel snap(Pixel point) const;
    /// What the grid calls it, or "offboard".
    std::string locationName(Pixel point) const;
    /// In cells, or in pixels where there are none.
    int range(Pixel from, Pixel to) const;
    /// 1 where there are no cells.
    double cellSize(Pixel point) const;
    /// Where a set-up stack or a deck stands. Nothing if its board is not in play.
    std::optional<Pixel> positionOf(const Part& stack) const;

private:
    Part part_;
    std::string name_;
    Pixel margin_;
    Pixel size_;
    std::vector<LaidBoard> boards_;
};

} // namespace sandtable::vassal
