#include "scratch_tables.hpp"

namespace sandtable {
namespace {

ScratchTables& own(void* self) {
    return *static_cast<ScratchTables*>(self);
}

} // namespace

ScratchTables::ScratchTables(const Table& table)
    : table_(&table),
      raw_{.size = sizeof(st_scratch),
           .self = this,
           .copy = [](void* self, const st_host* original) { return own(self).copy(original); },
           .drop = [](void* self, const st_host* copy) { own(self).copies_.erase(copy); },
           .load_die =
               [](void* self, const st_host* copy, int32_t face) {
                   if (const auto found = own(self).copies_.find(copy); found != own(self).copies_.end())
                       found->second->chance.given.dice = {face};
               }} {}

const st_host* ScratchTables::copy(const st_host* original) {
    try {
        auto made = std::make_unique<Copy>(original == nullptr ? *table_ : copies_.at(original)->table);
        const st_host* const host = &made->transaction.host();
        copies_.emplace(host, std::move(made));
        return host;
    } catch (const std::exception&) {
        return nullptr;
    }
}

} // namespace sandtable
