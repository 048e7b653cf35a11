#include "vassal/format/grids.hpp"

#include "vassal/format/evaluator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace sandtable::vassal {
namespace {

std::string formatted(const std::string& format, std::vector<std::pair<std::string, std::string>> names) {
    return Evaluator().display(format, Scope().with(std::move(names)));
}

Pixel nearest(const Polygon& targets, Pixel point) {
    return std::ranges::min(targets, {}, [point](Pixel target) { return distance(target, point); });
}

bool isOdd(int number) {
    return number % 2 != 0;
}

/// A hex or a square grid. Its cells are counted by (i, j).
class CellGrid : public BoardGrid {
public:
    CellGrid(const Part& part, const Bounds& area)
        : part_(part),
          hex_(part.tag() == "HexGrid"),
          numbering_(part.child(hex_ ? "HexGridNumbering" : "SquareGridNumbering")),
          sideways_(hex_ && part.flag("sideways")),
          dy_(std::max(1.0, part.real("dy", hex_ ? 64 : 48))),
          dx_(std::max(1.0, part.real("dx", hex_ ? dy_ * std::numbers::sqrt3 / 2 : 48))),
          origin_(toPixel(part.integer("x0", hex_ ? 0 : 24), part.integer("y0", hex_ ? 32 : 24))),
          area_(area) {}

    Pixel snap(Pixel point) const override {
        if (!part_.flag("snapTo", true))
            return point;
        const Pixel cell = cellAround(point);
        Polygon targets{centreOf(cell)};
        const Polygon corners = cornersOf(cell);
        for (std::size_t at = 0; at < corners.size(); ++at) {
            if (part_.flag("cornersLegal"))
                targets.push_back(corners[at]);
            if (part_.flag("edgesLegal"))
                targets.push_back(
                    boundsOf(Polygon{corners[at], corners[(at + 1) % corners.size()]}).centre());
        }
        return nearest(targets, point);
    }

    std::optional<std::string> nameOf(Pixel point) const override {
        return numbering_.exists() ? std::optional(nameOfCell(cellAt(point))) : std::nullopt;
    }

    std::optional<Pixel> find(const std::string& name) const override {
        if (!numbering_.exists())
            return std::nullopt;
        // Naming a cell is slow, so pass over the columns that the name rules out.
        const std::string format = locationFormat();
        const bool showsColumn = format.starts_with("$gridLocation$") || format.starts_with("$column$");
        std::optional<Pixel> beyondTheEdge;
        for (const Pixel cell :
             cellsOf([&](int i) { return !showsColumn || name.find(nameOfColumn(i)) != std::string::npos; }))
            if (nameOfCell(cell) == name) {
                if (area_.covers({centreOf(cell), centreOf(cell)}))
                    return centreOf(cell);
                beyondTheEdge = centreOf(cell);
            }
        return beyondTheEdge;
    }

    std::optional<int> range(Pixel from, Pixel to) const override {
        const Pixel one = cellAround(from);
        const Pixel other = cellAround(to);
        const int across = std::abs(other.x - one.x);
        if (!hex_)
            return part_.text("range") == "Manhattan" ? across + std::abs(other.y - one.y)
                                                      : std::max(across, std::abs(other.y - one.y));
        const auto halves = [](Pixel cell) { return (2 * cell.y) + (isOdd(cell.x) ? 1 : 0); };
        return across + (std::max(0, std::abs(halves(other) - halves(one)) - across) / 2);
    }

    double cellSize(Pixel /*point*/) const override { return dy_; }

    std::vector<GridDrawing> drawings() const override {
        const bool lines = part_.flag("visible");
        const bool numbers = numbering_.flag("visible");
        if (!lines && !numbers)
            return {};
        GridDrawing drawing{part_};
        const Pixel shift =
            toPixel(numbering_.integer("hDrawOff"),
                    numbering_.integer("vDrawOff") - (dy_ / 2) + numbering_.integer("fontSize", 9));
        for (const Pixel cell : cellsOf([](int) { return true; })) {
            if (lines)
                drawing.cells.push_back(cornersOf(cell));
            if (lines && part_.flag("dotsVisible"))
                drawing.dots.push_back(centreOf(cell));
            if (numbers)
                drawing.captions.push_back({nameOfCell(cell), centreOf(cell) + shift});
        }
        return {drawing};
    }

private:
    /// Between (x, y) and (u, v), in which hexes are flat-topped.
    Pixel oriented(Pixel point) const { return sideways_ ? Pixel{point.y, point.x} : point; }
    double indentOf(int i) const { return hex_ && isOdd(i) ? dy_ / 2 : 0; }

    Pixel centreOf(Pixel cell) const {
        return oriented(toPixel(std::trunc(origin_.x + (cell.x * dx_)),
                                std::trunc(origin_.y + (cell.y * dy_) + indentOf(cell.x))));
    }

    /// By rectangles, which is what naming uses.
    Pixel cellAt(Pixel point) const {
        const Pixel from = oriented(point) - origin_;
        const int i = toPixels(from.x / dx_);
        return {i, toPixels((from.y - indentOf(i)) / dy_)};
    }

    /// The cell whose true outline holds the point.
    Pixel cellAround(Pixel point) const {
        Pixel best = cellAt(point);
        if (!hex_)
            return best;
        const auto remoteness = [&](Pixel cell) {
            const Pixel apart = oriented(centreOf(cell) - point);
            const double u = std::abs(apart.x) / dx_;
            const double v = std::abs(apart.y) / dy_;
            return std::max(2 * v, (1.5 * u) + v); // 1 on the hexagon's edge
        };
        for (const int side : {-1, 1}) {
            const int i = cellAt(point).x + side;
            const Pixel other{i, toPixels((oriented(point).y - origin_.y - indentOf(i)) / dy_)};
            best = remoteness(other) < remoteness(best) ? other : best;
        }
        return best;
    }

    Polygon cornersOf(Pixel cell) const {
        using Shares = std::vector<std::pair<double, double>>;
        static const Shares hexagon{{2. / 3, 0},  {1. / 3, .5},   {-1. / 3, .5},
                                    {-2. / 3, 0}, {-1. / 3, -.5}, {1. / 3, -.5}};
        static const Shares square{{.5, .5}, {-.5, .5}, {-.5, -.5}, {.5, -.5}};
        Polygon corners;
        for (const auto& [u, v] : hex_ ? hexagon : square)
            corners.push_back(centreOf(cell) + oriented(toPixel(u * dx_, v * dy_)));
        return corners;
    }

    Polygon cellsOf(const std::function<bool(int column)>& isWanted) const {
        constexpr int mostAcross = 500;
        const Pixel first = cellAt(area_.least) - Pixel{1, 1};
        const Pixel last = cellAt(area_.most) + Pixel{1, 1};
        Polygon cells;
        for (int i = first.x; i <= std::min(last.x, first.x + mostAcross); ++i)
            if (isWanted(i))
                for (int j = first.y; j <= std::min(last.y, first.y + mostAcross); ++j)
                    cells.push_back({i, j});
        return cells;
    }

    Pixel lastCell() const {
        // For hexes the divisors are crossed. Modules' offsets were tuned against that.
        return oriented(
            {toPixels(area_.size().x / (hex_ ? dy_ : dx_)), toPixels(area_.size().y / (hex_ ? dx_ : dy_))});
    }

    std::string locationFormat() const { return numbering_.text("locationFormat", "$gridLocation$"); }

    std::string nameOfColumn(int i) const {
        const bool descends = numbering_.flag(sideways_ ? "vDescend" : "hDescend");
        return written(descends ? lastCell().x - i : i, {"hOff", "hType", "hLeading"});
    }

    std::string nameOfCell(Pixel cell) const {
        const bool rowsDescend = numbering_.flag(sideways_ ? "hDescend" : "vDescend");
        int row = rowsDescend ? lastCell().y - cell.y : cell.y;
        if (hex_ && isOdd(cell.x) && numbering_.flag("stagger", true))
            row += rowsDescend ? -1 : 1;

        const std::string across = nameOfColumn(cell.x);
        const std::string down = written(row, {"vOff", "vType", "vLeading"});
        const std::string between = numbering_.text("sep");
        std::string name =
            numbering_.text("first") == "V" ? down + between + across : across + between + down;
        const std::string format = locationFormat();
        if (format == "$gridLocation$")
            return name;
        return formatted(format, {{"gridLocation", name}, {"column", across}, {"row", down}});
    }

    std::string written(int index, std::array<const char*, 3> attributes) const {
        constexpr int letters = 26;
        constexpr int longest = 40;
        const auto [offset, type, leading] = attributes;
        const int number = index + toPixels(numbering_.integer(offset, 1));
        const int size = std::abs(number);
        std::string text = std::to_string(size);
        if (numbering_.text(type) == "A")
            text.assign(static_cast<std::size_t>(std::min(longest, (size / letters) + 1)),
                        static_cast<char>('A' + (size % letters)));
        else
            while (std::ssize(text) <= std::min(longest, numbering_.integer(leading, 1)))
                text.insert(0, "0");
        return number < 0 ? '-' + text : text;
    }

    Part part_;
    bool hex_;
    Part numbering_;
    bool sideways_;
    double dy_;
    double dx_;
    Pixel origin_;
    Bounds area_;
};

class RegionGrid : public BoardGrid {
public:
    explicit RegionGrid(const Part& part) : part_(part) {
        for (const Part& region : part.children("Region"))
            regions_.push_back(
                {region.text("name"), toPixel(region.integer("originx"), region.integer("originy"))});
        // Of two on one point the later wins.
        std::ranges::reverse(regions_);
    }

    Pixel snap(Pixel point) const override {
        return regions_.empty() || !part_.flag("snapto", true) ? point : nearestTo(point).at;
    }
    std::optional<std::string> nameOf(Pixel point) const override {
        return regions_.empty() ? std::nullopt : std::optional(nearestTo(point).name);
    }
    std::optional<Pixel> find(const std::string& name) const override {
        const auto found = std::ranges::find(regions_.rbegin(), regions_.rend(), name, &Region::name);
        return found != regions_.rend() ? std::optional(found->at) : std::nullopt;
    }
    std::vector<Region> regions() const override { return {regions_.rbegin(), regions_.rend()}; }

    std::vector<GridDrawing> drawings() const override {
        if (!part_.flag("visible"))
            return {};
        GridDrawing drawing{part_};
        for (const auto& [name, at] : regions_) {
            drawing.dots.push_back(at);
            drawing.captions.push_back({name, at + toPixel(0, part_.integer("fontsize", 9) + 6.0)});
        }
        return {drawing};
    }

private:
    const Region& nearestTo(Pixel point) const {
        const Region* best = regions_.data();
        double least = distance(best->at, point);
        for (const Region& region : regions_)
            if (const double apart = distance(region.at, point); apart < least) {
                least = apart;
                best = &region;
            }
        return *best;
    }

    Part part_;
    std::vector<Region> regions_;
};

/// Any but a zoned one, which cannot be inside another.
std::shared_ptr<const BoardGrid> plainGridOf(const Part& holder, const Bounds& area) {
    for (const Part& part : holder.children()) {
        if (part.is({"HexGrid", "SquareGrid"}))
            return std::make_shared<const CellGrid>(part, area);
        if (part.is({"RegionGrid"}))
            return std::make_shared<const RegionGrid>(part);
    }
    return nullptr;
}

class ZonedGrid : public BoardGrid {
public:
    ZonedGrid(const Part& part, const Bounds& area) : background_(plainGridOf(part, area)) {
        for (const Part& zone : part.children("Zone")) {
            const Polygon outline = parsePolygon(zone.text("path"));
            zones_.push_back(
                {zone, zone.text("name"), outline, boundsOf(outline), zone.text("locationFormat", "$name$"),
                 zone.flag("useParentGrid") ? background_ : plainGridOf(zone, boundsOf(outline))});
        }
    }

    Pixel snap(Pixel point) const override {
        return gridAt(point) != nullptr ? gridAt(point)->snap(point) : point;
    }

    std::optional<std::string> nameOf(Pixel point) const override {
        if (const Zone* zone = zoneAt(point))
            return nameIn(*zone, zone->grid ? zone->grid->nameOf(point).value_or("") : "");
        return background_ ? background_->nameOf(point) : std::nullopt;
    }

    std::optional<Pixel> find(const std::string& name) const override {
        for (const Zone& zone : zones_)
            if (const auto point = findIn(zone, name))
                return point;
        if (const auto point = background_ ? background_->find(name) : std::nullopt)
            return point;
        const std::vector<Region> all = regions();
        const auto region = std::ranges::find(all, name, &Region::name);
        return region != all.end() ? std::optional(region->at) : std::nullopt;
    }

    std::optional<int> range(Pixel from, Pixel to) const override {
        return gridAt(from) != nullptr ? gridAt(from)->range(from, to) : std::nullopt;
    }
    double cellSize(Pixel point) const override {
        return gridAt(point) != nullptr ? gridAt(point)->cellSize(point) : 0;
    }

    const Zone* zoneAt(Pixel point) const override {
        const auto found = std::ranges::find_if(zones_, [point](const Zone& zone) {
            return zone.bounds.covers({point, point}) && contains(zone.outline, point);
        });
        return found != zones_.end() ? &*found : nullptr;
    }

    std::vector<const Zone*> zones() const override {
        std::vector<const Zone*> all;
        std::ranges::transform(zones_, std::back_inserter(all), [](const Zone& zone) { return &zone; });
        return all;
    }

    std::vector<Region> regions() const override {
        std::vector<Region> all;
        for (const Zone& zone : zones_)
            if (zone.grid && zone.grid != background_)
                std::ranges::copy(zone.grid->regions(), std::back_inserter(all));
        if (background_)
            std::ranges::copy(background_->regions(), std::back_inserter(all));
        return all;
    }

    std::vector<GridDrawing> drawings() const override {
        std::vector<GridDrawing> all = background_ ? background_->drawings() : std::vector<GridDrawing>();
        constexpr std::size_t mostMarks = 1'000'000; // the grids of further zones go undrawn
        std::size_t marks = 0;
        for (const Zone& zone : zones_)
            if (zone.grid && zone.grid != background_ && marks < mostMarks)
                for (GridDrawing& drawing : zone.grid->drawings()) {
                    marks += drawing.cells.size() + drawing.dots.size() + drawing.captions.size();
                    all.emplace_back(std::move(drawing)).within = zone.outline;
                }
        return all;
    }

private:
    const BoardGrid* gridAt(Pixel point) const {
        const Zone* zone = zoneAt(point);
        return (zone != nullptr ? zone->grid : background_).get();
    }

    static std::string nameIn(const Zone& zone, const std::string& cell) {
        if (zone.format == "$name$" || zone.format == "$gridLocation$")
            return zone.format == "$name$" ? zone.name : cell;
        return formatted(zone.format, {{"name", zone.name}, {"gridLocation", cell}});
    }

    static std::optional<Pixel> findIn(const Zone& zone, const std::string& name) {
        constexpr auto gap = "\x01";
        const std::string pattern = nameIn(zone, gap);
        const auto around = cut(pattern, gap);
        if (around.size() == 1)
            return pattern == name && !zone.outline.empty() ? std::optional(meanOf(zone.outline))
                                                            : std::nullopt;
        const std::size_t fixed = around.front().size() + around.back().size();
        if (!zone.grid || name.size() < fixed || !name.starts_with(around.front()) ||
            !name.ends_with(around.back()))
            return std::nullopt;
        const auto point = zone.grid->find(name.substr(around.front().size(), name.size() - fixed));
        return point && contains(zone.outline, *point) ? point : std::nullopt;
    }

    static Pixel meanOf(const Polygon& corners) {
        double x = 0;
        double y = 0;
        for (const Pixel corner : corners) {
            x += corner.x;
            y += corner.y;
        }
        const auto count = static_cast<double>(corners.size());
        return toPixel(std::trunc(x / count), std::trunc(y / count));
    }

    std::shared_ptr<const BoardGrid> background_;
    std::vector<Zone> zones_;
};

} // namespace

std::shared_ptr<const BoardGrid> BoardGrid::of(const Part& holder, const Bounds& area) {
    if (const Part zoned = holder.child("ZonedGrid"); zoned.exists())
        return std::make_shared<const ZonedGrid>(zoned, area);
    return plainGridOf(holder, area);
}

} // namespace sandtable::vassal
