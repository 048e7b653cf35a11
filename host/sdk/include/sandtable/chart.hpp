#pragma once

#include "sandtable/module.hpp"

#include <algorithm>

namespace sandtable::sdk {

/// Headings that stand for ranges of numbers, such as "3", "4-5" or "28+".
class Scale {
public:
    Scale() = default;
    Scale(ChartId chart, std::vector<const char*> headings) : headings_(std::move(headings)) {
        for (const std::string_view heading : headings_) {
            const auto least = parseInteger(heading.substr(0, heading.find_first_not_of("0123456789", 1)));
            if (!least || (!least_.empty() && *least <= least_.back()))
                throw ModuleError(refOf(chart), "the heading \"" + std::string(heading) +
                                                    "\" must start with a number above the one before it");
            least_.push_back(*least);
        }
    }

    /// Numbers beyond either end count as that end.
    int find(int number) const {
        return std::max(0, static_cast<int>(std::ranges::upper_bound(least_, number) - least_.begin()) - 1);
    }
    int last() const { return static_cast<int>(least_.size()) - 1; }
    const char* heading(int position) const { return headings_.at(static_cast<std::size_t>(position)); }
    const char* const* headings() const { return headings_.data(); }

private:
    std::vector<const char*> headings_;
    std::vector<int> least_;
};

/// One of the module's charts, read by position or by heading.
class Chart {
public:
    Chart(const Module& module, std::string_view id) : module_(module), id_(module.require<ChartId>(id)) {
        while (const char* heading = module.cell(id_, static_cast<int>(rows_.size()), ST_NONE))
            rows_.push_back(heading);
        while (const char* heading = module.cell(id_, ST_NONE, static_cast<int>(columns_.size())))
            columns_.push_back(heading);
    }

    ChartId id() const { return id_; }
    Scale rowScale() const { return {id_, rows_}; }
    Scale columnScale() const { return {id_, columns_}; }
    int row(std::string_view heading) const { return position(rows_, heading, "row"); }
    int column(std::string_view heading) const { return position(columns_, heading, "column"); }

    std::string_view text(int row, int column) const {
        if (const char* cell = module_.cell(id_, row, column))
            return cell;
        throw ModuleError(refOf(id_), "the chart has too few rows or columns");
    }
    int number(int row, int column) const {
        if (const auto value = parseInteger(text(row, column)))
            return *value;
        throw badCell(row, column, "a whole number");
    }
    /// The number in the first column of a named row.
    int figure(std::string_view heading) const { return number(row(heading), 0); }

    ModuleError badCell(int row, int column, std::string_view wanted) const {
        return {refOf(id_), "row " + std::string(text(row, ST_NONE)) + ", column " +
                                std::string(text(ST_NONE, column)) + " holds \"" +
                                std::string(text(row, column)) + "\" where the rules need " +
                                std::string(wanted)};
    }

private:
    int position(const std::vector<const char*>& headings, std::string_view wanted, const char* noun) const {
        const auto found =
            std::ranges::find(headings, wanted, [](std::string_view heading) { return heading; });
        if (found == headings.end())
            throw ModuleError(refOf(id_),
                              "the rules need a " + std::string(noun) + " \"" + std::string(wanted) + '"');
        return static_cast<int>(found - headings.begin());
    }

    Module module_;
    ChartId id_;
    std::vector<const char*> rows_;
    std::vector<const char*> columns_;
};

/// A chart of numbers with a modified die roll down the side.
class DiceChart {
public:
    explicit DiceChart(const Chart& chart, int columns = 1)
        : id_(chart.id()), rows_(chart.rowScale()), columns_(columns) {
        for (int row = 0; row <= rows_.last(); ++row)
            for (int column = 0; column < columns; ++column)
                cells_.push_back(chart.number(row, column));
    }

    int result(int roll, int column = 0) const {
        const int cell = (rows_.find(roll) * columns_) + column;
        return cells_.at(static_cast<std::size_t>(cell));
    }
    st_cell cell(int roll, int column = 0) const { return {indexOf(id_), rows_.find(roll), column}; }
    /// Before the die is rolled.
    st_cell column(int column = 0) const { return {indexOf(id_), ST_NONE, column}; }

private:
    ChartId id_;
    Scale rows_;
    int columns_;
    std::vector<int> cells_;
};

} // namespace sandtable::sdk
