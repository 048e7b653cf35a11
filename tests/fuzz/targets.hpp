#pragma once

#include <span>
#include <string>
#include <vector>

namespace sandtable::fuzz {

using Seeds = std::vector<std::string>;

/// One reader of what strangers write.
struct Target {
    const char* name;
    /// It may refuse the input by throwing Error. Anything else that it throws is a finding.
    void (*read)(const std::string& input);
    /// Sound inputs, to start from.
    Seeds (*seeds)();
};

std::span<const Target> targets();

/// False if the input is refused.
bool isAccepted(const Target& target, const std::string& input);

} // namespace sandtable::fuzz
