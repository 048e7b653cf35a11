#include "reading.hpp"

#include "sandtable/module.hpp"

#include <algorithm>

namespace sandtable {
namespace {

constexpr int largestBoard = 100'000;
constexpr int longestGridSide = 500;
constexpr int mostPlaces = 100'000;

class BoardReader {
public:
    BoardReader(Reading& reading, BoardId board)
        : reading_(&reading), module_(&reading.module), board_(board) {}

    void place(Element& element) const {
        Place place;
        Reading::identify(element, place);
        setType(place, Reading::find(element, module_->types, element.take("type")), element.tag());
        place.owner = Reading::find(element, module_->seats, element.take("owner"));
        if (place.owner != SeatId::None)
            place.facts["owner"] = module_->seats[place.owner].id;
        place.shuffled = element.flag("shuffled");
        place.seenBy = reading_->readAudience(element, usualAudience(element.tag()), place.owner);
        if (board_ != BoardId::None) {
            const Board& board = module_->boards[board_];
            place.centre = {element.integer("x", {}, 0, board.width),
                            element.integer("y", {}, 0, board.height)};
        }
        if (element.tag() == "area")
            place.outline = outline(element, place.centre);
        reading_->readFacts(element, place);
        Reading::add(element, module_->places, std::move(place));
    }

    void grid(Element& element) {
        const Grid grid = geometry(element);
        const std::string prefix = element.take("prefix");
        const TypeId usualType = Reading::find(element, module_->types, element.require("type"));
        const TypeId linkType = Reading::find(element, module_->types, element.take("link-type"));
        element.finish();

        if (!fits(element, grid, prefix))
            return;
        std::map<std::string, Element> special = specialCells(element);
        const auto eachCell = [&](const auto& use) {
            for (int column = 0; column < grid.columns; ++column)
                for (int row = 0; row < grid.rows; ++row)
                    use(Grid::Cell{column, row}, prefix + grid.number({column, row}));
        };
        eachCell([&](Grid::Cell cell, const std::string& id) {
            Place place{{id, id, element.origin(), {}}};
            const char* kind = grid.shape == Grid::Shape::Square ? "square" : "hex";
            setType(place, usualType, kind);
            if (auto own = special.extract(id)) {
                place.origin = own.mapped().origin();
                place.name = own.mapped().take("name", id);
                if (own.mapped().has("type"))
                    setType(place, Reading::find(own.mapped(), module_->types, own.mapped().take("type")),
                            kind);
                reading_->readFacts(own.mapped(), place);
            }
            place.centre = grid.centre(cell);
            place.outline = grid.outline();
            Reading::add(element, module_->places, std::move(place));
        });
        eachCell([&](Grid::Cell cell, const std::string& id) {
            for (const Grid::Cell other : grid.neighbours(cell))
                if (const std::string otherId = prefix + grid.number(other); id < otherId)
                    join(element, module_->places.find(id), module_->places.find(otherId), linkType, false);
        });
        for (const auto& [id, cell] : special)
            cell.report(fmt::format("The grid has no cell \"{}\".", id),
                        fmt::format("Cells run from {0}{1} to {0}{2}.", prefix, grid.number({0, 0}),
                                    grid.number({grid.columns - 1, grid.rows - 1})));
    }

    void link(Element& element) {
        const TypeId type = Reading::find(element, module_->types, element.take("type"));
        const PlaceId from = Reading::find(element, module_->places, element.require("from"));
        const bool oneWay = element.flag("one-way");
        for (const std::string& id : splitWords(element.require("to")))
            if (const PlaceId to = Reading::find(element, module_->places, id);
                to != PlaceId::None && from != PlaceId::None)
                join(element, from, to, type, oneWay);
        element.finish();
    }

private:
    static const char* usualAudience(std::string_view kind) {
        if (kind == "deck")
            return "nobody";
        return kind == "hand" ? "owner" : "everyone";
    }

    void setType(Place& place, TypeId type, std::string_view kind) const {
        place.board = board_;
        place.type = type;
        reading_->inherit(place, type);
        place.facts["kind"] = kind;
    }

    bool fits(const Element& element, const Grid& grid, const std::string& prefix) const {
        const Board& board = module_->boards[board_];
        const Point last = grid.centre({grid.columns - 1, grid.rows - 1});
        if (module_->places.size() + (grid.columns * grid.rows) > mostPlaces)
            element.report("The module has too many places.", fmt::format("Keep to {}.", mostPlaces));
        else if (module_->places.find(prefix + grid.number({})) != PlaceId::None)
            element.report("The grid's cells have the ids of another grid's.",
                           "Give it a prefix of its own.");
        else if (last.x > board.width || last.y > board.height)
            element.report(fmt::format("The grid's last cell, at {}, {}, is off the board.", last.x, last.y),
                           "Enlarge the board, or reduce the spacing.");
        else
            return true;
        return false;
    }

    static Grid geometry(Element& element) {
        Grid grid;
        if (element.tag() == "hex-grid")
            grid.shape = element.choice("top", {"flat", "pointed"}) == 0 ? Grid::Shape::FlatHex
                                                                         : Grid::Shape::PointedHex;
        else
            grid.diagonals = element.flag("diagonals");
        grid.columns = element.integer("columns", {}, 1, longestGridSide);
        grid.rows = element.integer("rows", {}, 1, longestGridSide);
        grid.spacing = element.integer("spacing", {}, 1, largestBoard);
        grid.origin = {element.integer("x", {}, 0, largestBoard), element.integer("y", {}, 0, largestBoard)};
        return grid;
    }

    static std::map<std::string, Element> specialCells(const Element& grid) {
        std::map<std::string, Element> cells;
        for (Element& cell : grid.children({"cell"}))
            for (const std::string& id : splitWords(cell.require("at")))
                if (!cells.emplace(id, cell).second)
                    cell.report(fmt::format("The cell \"{}\" is described twice.", id), "Remove one.");
        return cells;
    }

    static std::vector<Point> outline(Element& element, Point centre) {
        std::string points = element.require("points");
        std::ranges::replace(points, ',', ' ');
        const std::vector<std::string> numbers = splitWords(points);
        std::vector<Point> corners;
        for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
            const auto x = sdk::parseInteger(numbers[at]);
            const auto y = sdk::parseInteger(numbers[at + 1]);
            if (x && y && *x >= 0 && *y >= 0)
                corners.push_back({*x - centre.x, *y - centre.y});
        }
        if (corners.size() < 3 || corners.size() * 2 != numbers.size())
            element.report("The area's outline cannot be read.",
                           "Give three or more corners: points=\"0,0 90,0 50,80\".");
        return corners;
    }

    void join(const Element& element, PlaceId from, PlaceId to, TypeId type, bool oneWay) {
        const auto& places = module_->places;
        if (from == to)
            return element.report(fmt::format("\"{}\" is linked to itself.", places[from].id),
                                  "Correct one end.");
        if (!joined_.emplace(oneWay ? from : std::min(from, to), oneWay ? to : std::max(from, to), type)
                 .second)
            return element.report(
                fmt::format("\"{}\" and \"{}\" are linked twice.", places[from].id, places[to].id),
                "A link runs both ways, so list it once.");
        module_->links.push_back({sdk::indexOf(from), sdk::indexOf(to), sdk::indexOf(type), oneWay ? 1 : 0});
    }

    Reading* reading_;
    Module* module_;
    BoardId board_;
    std::set<std::tuple<PlaceId, PlaceId, TypeId>> joined_;
};

} // namespace

void readBoard(Reading& reading, Element& element) {
    Board board;
    Reading::identify(element, board);
    board.width = element.integer("width", {}, 1, largestBoard);
    board.height = element.integer("height", {}, 1, largestBoard);
    board.image = element.take("image");
    reading.checkPicture(element, board.image);
    board.colour = element.colour("colour", "#e9e2cc");
    board.freeSurface = element.flag("free-surface");
    reading.readFacts(element, board);

    BoardReader reader(reading, Reading::add(element, reading.module.boards, std::move(board)));
    auto parts =
        element.children({"space", "area", "box", "pool", "deck", "hex-grid", "square-grid", "link"});
    for (Element& part : parts) {
        if (part.tag().ends_with("-grid"))
            reader.grid(part);
        else if (part.tag() != "link")
            reader.place(part);
    }
    for (Element& part : parts)
        if (part.tag() == "link")
            reader.link(part);
}

void readPile(Reading& reading, Element& element) {
    BoardReader(reading, BoardId::None).place(element);
}

} // namespace sandtable
