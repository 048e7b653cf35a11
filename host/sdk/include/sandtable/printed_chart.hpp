#pragma once

#include "sandtable/chart.hpp"

namespace sandtable::sdk {

/// A chart of the printed game, of which the module may know only a part until an owner types it in. Nothing
/// is guessed: a cell that is "?", or that no heading covers, has no value.
class PrintedChart {
public:
    PrintedChart(const Module& module, std::string_view id) : chart_(module, id), module_(module) {}

    ChartId id() const { return chart_.id(); }

    // Each is ST_NONE if there is no such heading. A number is covered by "3", "2-4", "6+" or "1-" (or less).
    int row(std::string_view heading) const {
        return search(true, [&](std::string_view one) { return one == heading; });
    }
    int column(std::string_view heading) const {
        return search(false, [&](std::string_view one) { return one == heading; });
    }
    int rowFor(int number) const {
        return search(true, [&](std::string_view one) { return covers(one, number); });
    }
    int columnFor(int number) const {
        return search(false, [&](std::string_view one) { return covers(one, number); });
    }

    std::optional<std::string_view> text(int row, int column) const {
        const char* cell = row < 0 || column < 0 ? nullptr : module_.cell(id(), row, column);
        return cell == nullptr || std::string_view(cell) == "?" ? std::nullopt
                                                                : std::optional<std::string_view>(cell);
    }
    std::optional<int> number(int row, int column) const {
        return parseInteger(text(row, column).value_or(""));
    }
    /// For a Roll. It lights nothing if either is ST_NONE.
    st_cell cell(int row, int column) const {
        return row < 0 || column < 0 ? st_cell{ST_NONE, ST_NONE, ST_NONE}
                                     : st_cell{indexOf(id()), row, column};
    }

    /// Throws a ModuleError for a known cell that fails the test. `heading` is a column's, or empty for all.
    template <class Test>
    void demand(std::string_view heading, std::string_view wanted, const Test& test) const {
        for (int down = 0; module_.cell(id(), down, ST_NONE) != nullptr; ++down)
            for (int across = 0; const char* head = module_.cell(id(), ST_NONE, across); ++across)
                if (const auto known = text(down, across);
                    known && (heading.empty() || heading == head) && !test(*known))
                    throw chart_.badCell(down, across, wanted);
    }

private:
    static bool covers(std::string_view heading, int number) {
        const std::size_t mark = std::min(heading.find_first_of("-+", 1), heading.size());
        const std::optional<int> first = parseInteger(heading.substr(0, mark));
        if (!first || mark == heading.size())
            return first == number;
        if (mark + 1 == heading.size())
            return heading.back() == '+' ? number >= *first : number <= *first;
        return number >= *first && number <= parseInteger(heading.substr(mark + 1));
    }

    template <class Test>
    int search(bool rows, const Test& test) const {
        for (int at = 0;
             const char* heading = rows ? module_.cell(id(), at, ST_NONE) : module_.cell(id(), ST_NONE, at);
             ++at)
            if (test(heading))
                return at;
        return ST_NONE;
    }

    Chart chart_;
    Module module_;
};

} // namespace sandtable::sdk
