#include "seal.hpp"

#include "sodium.hpp"

#include <fmt/core.h>

namespace sandtable {

std::string sealOf(const GameHeader& header) {
    std::string hash = hashOf({header.text});
    for (const auto& [path, text] : header.moduleSources)
        hash = hashOf({hash, path, text});
    return hash;
}

std::string sealOf(const Entry& entry, std::string_view previous) {
    const std::string numbers =
        fmt::format("{} {} {} {}", entry.number, entry.parent, entry.barrier, entry.declines);
    return hashOf({previous, entry.salt, numbers, entry.kind, entry.author, entry.time, entry.intent,
                   entry.answers, entry.changes, entry.events, entry.snapshot, entry.state});
}

} // namespace sandtable
