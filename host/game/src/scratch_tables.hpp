#pragma once

#include "game/transaction.hpp"

#include <memory>
#include <unordered_map>

namespace sandtable {

/// The copies of a table that one preview, or one thread of a search, plays on.
class ScratchTables {
public:
    /// What a search may know, and what it makes up the rest from.
    class Guesswork {
    public:
        Guesswork() = default;
        Guesswork(const Sight& sight, std::uint64_t ownSeed) : seed(ownSeed), sight_(&sight) {}

        Table table(int number) const;
        Chance luck(int number) const;

        std::uint64_t seed = 0;

    private:
        const Sight* sight_ = nullptr;
    };

    explicit ScratchTables(const Table& table);
    ScratchTables(const Table& table, Guesswork guesswork);
    ScratchTables(const ScratchTables&) = delete;
    ScratchTables& operator=(const ScratchTables&) = delete;
    ~ScratchTables() = default;

    const st_scratch* raw() const { return &raw_; }

private:
    struct Copy {
        explicit Copy(Table original) : table(std::move(original)) {}

        Table table;
        Chance chance;
        std::optional<Transaction> transaction;
    };
    using Copies = std::unordered_map<const st_host*, std::unique_ptr<Copy>>;

    const st_host* lend(const Table& original);
    Chance& chanceOn(const st_host* copy) { return copies_.at(copy)->chance; }

    const Table* table_;
    Guesswork guesswork_;
    Copies copies_;
    std::vector<Copies::node_type> spare_; ///< dropped, and kept for their memory
    st_scratch raw_;
};

} // namespace sandtable
