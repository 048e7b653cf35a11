#include "reading.hpp"

#include "sandtable/module.hpp"

#include <algorithm>
#include <unordered_set>

namespace sandtable {
namespace {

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
            place.seenBy &= board.seenBy;
            const int beyond = board.overhang ? limits::overhang : 0;
            place.centre = {element.integer("x", {}, -beyond, board.width + beyond),
                            element.integer("y", {}, -beyond, board.height + beyond)};
        }
        if (element.tag() == "area")
            place.outline = outline(element, place.centre);
        reading_->readFacts(element, place);
        reading_->checkRoom(element, static_cast<std::size_t>(module_->places.size()), limits::places,
                            "places");
        Reading::add(element, module_->places, std::move(place));
    }

    void grid(Element& element) {
        const Grid grid = readGrid(element);
        const std::string prefix = element.take("prefix");
        const TypeId usualType = Reading::find(element, module_->types, element.require("type"));
        const TypeId linkType = Reading::find(element, module_->types, element.take("link-type"));
        element.finish();

        // A cell has it in its id and its name, and in the index of places.
        reading_->charge(element, 3 * prefix.size() * static_cast<std::size_t>(grid.columns * grid.rows));
        const std::vector<std::string> ids = idsOf(element, grid, prefix);
        if (ids.empty())
            return;
        const int first = module_->places.size();
        const auto placeOf = [&](Grid::Cell cell) {
            return PlaceId{first + (cell.column * grid.rows) + cell.row};
        };
        const auto cellOf = [&](int position) {
            return Grid::Cell{position / grid.rows, position % grid.rows};
        };
        const char* kind = grid.shape == Grid::Shape::Square ? "square" : "hex";
        std::map<std::string, Element> special = specialCells(element);
        for (int position = 0; const std::string& id : ids) {
            Place place{{id, id, element.origin(), {}}};
            setType(place, usualType, kind);
            if (auto own = special.extract(id))
                describeCell(own.mapped(), place, kind);
            reading_->charge(element, place.facts);
            place.centre = grid.centre(cellOf(position++));
            place.outline = grid.outline();
            place.seenBy = module_->boards[board_].seenBy;
            module_->places.add(std::move(place));
        }
        for (int position = 0; position < grid.columns * grid.rows; ++position)
            for (const Grid::Cell other : grid.neighbours(cellOf(position)))
                if (const PlaceId here = placeOf(cellOf(position)); here < placeOf(other))
                    join(element, here, placeOf(other), linkType, false);
        for (const auto& [id, cell] : special)
            cell.report(fmt::format("The grid has no cell \"{}\".", id),
                        fmt::format("Cells run from {} to {}.", ids.front(), ids.back()));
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
        if (kind == "deck" || kind == "cup")
            return "nobody";
        return kind == "hand" ? "owner" : "everyone";
    }

    void setType(Place& place, TypeId type, std::string_view kind) const {
        place.board = board_;
        place.type = type;
        reading_->inherit(place, type);
        place.facts["kind"] = kind;
    }

    void describeCell(Element& element, Place& place, const char* kind) const {
        place.origin = element.origin();
        place.name = element.take("name", place.id);
        if (element.has("type"))
            setType(place, Reading::find(element, module_->types, element.take("type")), kind);
        reading_->readFacts(element, place);
    }

    /// Column by column. None, with a report, if the grid cannot be made.
    std::vector<std::string> idsOf(const Element& element, const Grid& grid,
                                   const std::string& prefix) const {
        const auto refuse = [&](std::string message, std::string remedy) {
            element.report(std::move(message), std::move(remedy));
            return std::vector<std::string>();
        };
        const Board& board = module_->boards[board_];
        if (module_->places.size() + (grid.columns * grid.rows) > limits::places)
            return refuse("The module has too many places.", fmt::format("Keep to {}.", limits::places));
        if (const Point last = grid.centre({grid.columns - 1, grid.rows - 1});
            last.x > board.width || last.y > board.height)
            return refuse(fmt::format("The grid's last cell, at {}, {}, is off the board.", last.x, last.y),
                          "Enlarge the board, or reduce the spacing.");
        std::vector<std::string> ids;
        try {
            for (int column = 0; column < grid.columns; ++column)
                for (int row = 0; row < grid.rows; ++row)
                    ids.push_back(prefix + grid.number({column, row}));
        } catch (const Error& error) {
            return refuse(error.what(), "Raise first-column or first-row.");
        }
        std::unordered_set<std::string_view> distinct;
        for (const std::string& id : ids)
            if (!distinct.insert(id).second)
                return refuse(fmt::format("Two cells would be \"{}\".", id),
                              "Pad the numbers, or put a dash between them in \"numbering\".");
            else if (module_->places.find(id) != PlaceId::None)
                return refuse(
                    fmt::format("The grid's cells have the ids of another grid's or place's, such as \"{}\".",
                                id),
                    "Give it a prefix of its own.");
        return ids;
    }

    std::map<std::string, Element> specialCells(const Element& grid) const {
        std::map<std::string, Element> cells;
        for (Element& cell : grid.children({"cell"}))
            for (const std::string& id : splitWords(cell.require("at"))) {
                reading_->charge(cell, roomTakenBy(cell.leftOver()));
                if (!cells.emplace(id, cell).second)
                    cell.report(fmt::format("The cell \"{}\" is described twice.", id), "Remove one.");
            }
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

std::optional<Board::Stacking> readStacking(const Reading& reading, Element& element) {
    if (reading.module.properties.find("to-scale") != PropertyId::None)
        return std::nullopt;
    const std::size_t way = element.choice("to-scale", {"no", "stacked", "in-rows"});
    if (way == 0)
        return std::nullopt;
    return Board::Stacking{{element.integer("stack-x", 0, -limits::pieceSide, limits::pieceSide),
                            element.integer("stack-y", 0, -limits::pieceSide, limits::pieceSide)},
                           way == 2};
}

} // namespace

void readBoard(Reading& reading, Element& element) {
    Board board;
    Reading::identify(element, board);
    board.width = element.integer("width", {}, 1, limits::boardSide);
    board.height = element.integer("height", {}, 1, limits::boardSide);
    board.image = element.take("image");
    reading.checkPicture(element, board.image);
    board.colour = element.colour("colour", "#e9e2cc");
    board.freeSurface = element.flag("free-surface");
    board.overhang = reading.flagUnlessProperty(element, "overhang");
    board.seenBy = reading.readAudience(element, "everyone", SeatId::None);
    board.toScale = readStacking(reading, element);
    board.unit = reading.takeUnlessProperty(element, "unit");
    if (!board.unit.empty())
        board.unitLength = element.length("unit-length", limits::boardSide);
    if (!board.unit.empty() && board.unitLength == 0)
        element.report("The board has a unit but no scale.",
                       "Add unit-length=\"...\": the size of one on the board.");
    reading.readFacts(element, board);

    auto parts = element.children(
        {"layer", "space", "area", "box", "pool", "deck", "cup", "hex-grid", "square-grid", "link"});
    for (Element& part : parts)
        if (part.tag() == "layer") {
            reading.checkRoom(part, board.layers.size(), limits::layers, "layers in one board");
            board.layers.push_back(readLayer(reading, part, limits::boardSide));
        }

    BoardReader reader(reading, Reading::add(element, reading.module.boards, std::move(board)));
    for (Element& part : parts) {
        if (part.tag().ends_with("-grid"))
            reader.grid(part);
        else if (part.tag() != "link" && part.tag() != "layer")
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
