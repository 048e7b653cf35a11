#include "scratch_tables.hpp"

#include "table/redeal.hpp"

namespace sandtable {
namespace {

/// Nothing can be thrown through C: a plugin that names a table that it has not got has no answer.
template <class Body>
auto quietly(void* self, const Body& body) noexcept {
    using Result = decltype(body(*static_cast<ScratchTables*>(self)));
    try {
        return body(*static_cast<ScratchTables*>(self));
    } catch (const std::exception&) {
        return Result();
    }
}

} // namespace

Table ScratchTables::Guesswork::table(int number) const {
    Random random(seed, 2 * static_cast<std::uint64_t>(number));
    return redealt(*sight_, [&](std::size_t limit) { return random.below(limit); });
}

Chance ScratchTables::Guesswork::luck(int number) const {
    return {.random = Random(seed, (2 * static_cast<std::uint64_t>(number)) + 1),
            .trial = Trial{~seed, std::max(0, number)}};
}

ScratchTables::ScratchTables(const Table& table)
    : table_(&table), raw_{.size = sizeof(st_scratch), .self = this} {
    raw_.copy = [](void* self, const st_host* original) {
        return quietly(self, [&](ScratchTables& own) {
            return own.lend(original == nullptr ? *own.table_ : own.copies_.at(original)->table);
        });
    };
    raw_.drop = [](void* self, const st_host* copy) {
        quietly(self, [&](ScratchTables& own) {
            if (auto dropped = own.copies_.extract(copy))
                own.spare_.push_back(std::move(dropped));
        });
    };
    raw_.load_die = [](void* self, const st_host* copy, int32_t face) {
        quietly(self, [&](ScratchTables& own) { own.chanceOn(copy).given.dice = {face}; });
    };
}

ScratchTables::ScratchTables(const Table& table, Guesswork guesswork) : ScratchTables(table) {
    guesswork_ = guesswork;
    raw_.guess = [](void* self, int32_t number) {
        return quietly(self, [&](ScratchTables& own) { return own.lend(own.guesswork_.table(number)); });
    };
    raw_.set_luck = [](void* self, const st_host* copy, int32_t number) {
        quietly(self, [&](ScratchTables& own) { own.chanceOn(copy) = own.guesswork_.luck(number); });
    };
    raw_.chances_taken = [](void* self, const st_host* copy) {
        return quietly(self, [&](ScratchTables& own) { return own.chanceOn(copy).taken; });
    };
}

const st_host* ScratchTables::lend(const Table& original) {
    Copies::node_type node;
    if (spare_.empty()) {
        node = copies_.extract(copies_.emplace(nullptr, std::make_unique<Copy>(original)).first);
    } else {
        node = std::move(spare_.back());
        spare_.pop_back();
        node.mapped()->table = original;
    }
    Copy& copy = *node.mapped();
    copy.chance = {Random(0, 0)}; // never the game's own, which would show its next dice
    node.key() = &copy.transaction.emplace(copy.table, copy.chance, nullptr).host();
    return copies_.insert(std::move(node)).position->first;
}

} // namespace sandtable
