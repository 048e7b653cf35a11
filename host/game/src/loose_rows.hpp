#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

struct LooseRow {
    struct Value {
        std::int64_t number = 0;
        std::string bytes{};
    };
    std::int64_t id;
    std::vector<Value> values;
};

/// Calls `use` with each row, of whichever table, that lies whole in the pages of a SQLite file. SQLite
/// itself reaches a row only through the pages above it, any of which may be gone, and Debian builds it
/// without its recovery extension. See "Database File Format" at sqlite.org.
void forEachLooseRow(std::string_view file, const std::function<void(LooseRow)>& use);

} // namespace sandtable
