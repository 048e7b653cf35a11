#include "save_file.hpp"

#include "module/error.hpp"
#include "module/limits.hpp"
#include "module/text.hpp"
#include "package.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace sandtable::vassal {
namespace {

constexpr char escape = 0x1B;
constexpr std::size_t mostSavedBytes = 512 * limits::megabyte;
constexpr int mostCommands = 2'000'000;
constexpr std::size_t mostSteps = 100'000;

/// Decodes in place, since a save may be tens of megabytes.
std::string unscrambled(std::string text, const std::string& name) {
    constexpr std::string_view header = "!VCSK";
    constexpr unsigned notADigit = 0x100;
    text.resize(text.find_last_not_of("\r\n") + 1);
    if (!text.starts_with(header))
        return text;
    std::array<unsigned, 256> values{};
    values.fill(notADigit);
    for (unsigned digit = 0; digit < 16; ++digit)
        for (const std::string_view digits : {"0123456789abcdef", "0123456789ABCDEF"})
            values.at(static_cast<unsigned char>(digits[digit])) = digit;
    const auto byteAt = [&](std::size_t at) {
        return (values[static_cast<unsigned char>(text[at])] << 4U) |
               values[static_cast<unsigned char>(text[at + 1])];
    };

    const std::size_t bytes = (text.size() - header.size()) / 2;
    const unsigned key = bytes > 0 ? byteAt(header.size()) : notADigit;
    unsigned seen = key;
    for (std::size_t at = 1; at < bytes; ++at) {
        const unsigned byte = byteAt(header.size() + (2 * at));
        seen |= byte;
        text[at - 1] = static_cast<char>(byte ^ key);
    }
    if (seen >= notADigit)
        throw Error("{} is damaged: its game is not written in hexadecimal as it says.", name);
    text.resize(bytes - 1);
    return text;
}

/// The commands of a tree, in order.
Texts flattened(std::string tree, const std::string& name) {
    const std::size_t mostWork = (20 * tree.size()) + (256 * limits::megabyte);
    std::size_t work = 0;
    Texts commands;
    Texts pending;
    for (pending.push_back(std::move(tree)); !pending.empty();) {
        std::string next = std::move(pending.back());
        pending.pop_back();
        work += next.size();
        if (work > mostWork)
            throw Error("{} is refused: its commands are nested too deeply.", name);
        if (next.find(escape) != std::string::npos || next.starts_with('\'')) {
            if (Texts fields = split(next, escape); fields.size() > 1 || fields.front() != next) {
                std::ranges::move(std::views::reverse(fields), std::back_inserter(pending));
                continue;
            }
        }
        if (!next.empty())
            commands.push_back(std::move(next));
    }
    return commands;
}

} // namespace

SaveFile SaveFile::read(std::string bytes, const std::string& name) {
    SaveFile file;
    if (bytes.starts_with("PK")) {
        const std::optional<Archive> archive = Archive::open(std::move(bytes), name);
        if (!archive || !archive->has("savedGame"))
            throw Error("{} is damaged, or is not a VASSAL save: no saved game can be read from it.", name);
        file.module = Package::nameIn(*archive);
        bytes = archive->read("savedGame", mostSavedBytes).value_or("");
    }
    bytes = unscrambled(std::move(bytes), name);
    if (std::ranges::count(bytes, escape) > mostCommands)
        throw Error("{} has more than {} commands.", name, mostCommands);
    bool ended = false;
    for (std::string& field : split(std::exchange(bytes, {}), escape)) {
        Texts step;
        for (std::string& command : flattened(std::move(field), name)) {
            if (std::ranges::any_of(command,
                                    [](char byte) { return static_cast<unsigned char>(byte) > 127; }))
                command = normaliseText(command); // an old save may not be in UTF-8
            constexpr std::string_view logged = "LOG\t";
            if (ended && command.starts_with(logged))
                step.push_back(command.substr(logged.size()));
            else if (ended && !step.empty())
                step.push_back(std::move(command));
            else if (command == "end_save")
                ended = true;
            else
                file.position.push_back(std::move(command));
        }
        if (!step.empty())
            file.steps.push_back(std::move(step));
    }
    if (file.steps.size() > mostSteps)
        throw Error("{} has more than {} steps.", name, mostSteps);
    if (!ended)
        throw Error("{} is cut short, or is not a VASSAL save: its game has no end.", name);
    return file;
}

} // namespace sandtable::vassal
