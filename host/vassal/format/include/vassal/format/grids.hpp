#pragma once

#include "vassal/format/part.hpp"
#include "vassal/format/shape.hpp"

#include <memory>

// How a board snaps and names its points. All are in the board's own coordinates.
namespace sandtable::vassal {

/// What is drawn of a grid.
struct GridDrawing {
    struct Caption {
        std::string text;
        Pixel at;
    };
    Part grid;
    Polygon within{}; ///< empty for the whole board
    std::vector<Polygon> cells{};
    std::vector<Pixel> dots{};
    std::vector<Caption> captions{};
};

struct Region {
    std::string name;
    Pixel at;
};

class BoardGrid;

struct Zone {
    Part part;
    std::string name;
    Polygon outline;
    Bounds bounds;
    std::string format;
    std::shared_ptr<const BoardGrid> grid; ///< may be null
};

class BoardGrid {
public:
    /// Of a board or a zone that covers `area`. Null if it has none.
    static std::shared_ptr<const BoardGrid> of(const Part& holder, const Bounds& area);

    BoardGrid() = default;
    BoardGrid(const BoardGrid&) = delete;
    BoardGrid& operator=(const BoardGrid&) = delete;
    virtual ~BoardGrid() = default;

    virtual Pixel snap(Pixel point) const = 0;
    virtual std::optional<std::string> nameOf(Pixel point) const = 0;
    virtual std::optional<Pixel> find(const std::string& name) const = 0;

    /// In cells. Nothing if there are none at `from`.
    virtual std::optional<int> range(Pixel /*from*/, Pixel /*to*/) const { return std::nullopt; }
    /// From the centre of one cell to the next; 0 if there are none there.
    virtual double cellSize(Pixel /*point*/) const { return 0; }
    virtual const Zone* zoneAt(Pixel /*point*/) const { return nullptr; }
    virtual std::vector<const Zone*> zones() const { return {}; }
    virtual std::vector<Region> regions() const { return {}; }
    virtual std::vector<GridDrawing> drawings() const { return {}; }
};

} // namespace sandtable::vassal
