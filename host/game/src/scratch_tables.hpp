#pragma once

#include "game/transaction.hpp"

#include <memory>
#include <unordered_map>

namespace sandtable {

/// The copies of a table that one preview plays on.
class ScratchTables {
public:
    explicit ScratchTables(const Table& table);
    ScratchTables(const ScratchTables&) = delete;
    ScratchTables& operator=(const ScratchTables&) = delete;
    ~ScratchTables() = default;

    const st_scratch* raw() const { return &raw_; }

private:
    struct Copy {
        explicit Copy(Table original) : table(std::move(original)) {}

        Table table;
        Chance chance{Random(0, 0)}; ///< never the game's own, which would show its next dice
        Transaction transaction{table, chance, nullptr};
    };

    const st_host* copy(const st_host* original);

    const Table* table_;
    std::unordered_map<const st_host*, std::unique_ptr<Copy>> copies_;
    st_scratch raw_;
};

} // namespace sandtable
