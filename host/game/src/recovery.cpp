#include "game/recovery.hpp"

#include "game_file.hpp"
#include "loose_rows.hpp"
#include "module/loader.hpp"
#include "seal.hpp"
#include "table/json_values.hpp"
#include "turn_format.hpp"

namespace sandtable {
namespace {

/// What was found in the file. Only the seals say whether it is as it was written.
struct Remains {
    std::string header;
    FileTexts sources;
    std::map<int, Entry> entries;
    std::string playersByPost;
};

/// In the order of the table's columns.
Entry entryIn(LooseRow row) {
    auto& values = row.values;
    const auto text = [&](std::size_t column) { return std::move(values[column].bytes); };
    return {static_cast<int>(row.id),
            static_cast<int>(values[1].number),
            text(2),
            text(3),
            text(4),
            values[5].number != 0,
            values[6].number != 0,
            text(7),
            text(8),
            text(9),
            text(10),
            text(11),
            text(12),
            text(13),
            text(14)};
}

Remains remainsOf(const std::filesystem::path& file) {
    constexpr std::size_t entryColumns = 15;
    const std::string bytes = readFile(file, limits::gameFileBytes);
    if (GameFile::isNewer(bytes))
        throw Error("{} was saved by a newer Sandtable. Install that version to recover it.", file.string());
    Remains remains;
    forEachLooseRow(bytes, [&](LooseRow row) {
        const std::size_t columns = row.values.size();
        // No sound file has more entries than that, and each gap would have to be filled.
        if (const int number = static_cast<int>(row.id);
            columns == entryColumns && row.id > 0 && row.id < std::ssize(bytes) / 50)
            remains.entries.try_emplace(number, entryIn(std::move(row)));
        else if (columns == 1 && remains.header.empty())
            remains.header = row.values[0].bytes;
        else if (columns == 2 && row.values[0].bytes == turn_format::postSetting)
            remains.playersByPost = row.values[1].bytes;
        else if (columns == 2)
            remains.sources[row.values[0].bytes] = row.values[1].bytes;
    });
    return remains;
}

/// With the file's own copy of the module, or else an installed one that is the same to the letter.
GameHeader soundHeader(const Library& library, const Remains& remains) {
    if (remains.header.empty() || !remains.entries.contains(1))
        throw Error("The start of the game is not in it.");
    GameHeader header = headerFrom(remains.header);
    const Entry& first = remains.entries.at(1);
    header.moduleSources = remains.sources;
    const std::string id = std::filesystem::path(header.moduleLocation).stem().string();
    for (const std::string& module : {header.moduleLocation, id}) {
        try {
            if (sealOf(first, sealOf(header)) != first.hash)
                header.moduleSources = loadModule(library.filesOf(module))->sources;
        } catch (const Error&) {
            continue;
        }
    }
    if (sealOf(first, sealOf(header)) != first.hash)
        throw Error("The start of the game or its module is damaged, and no installed module is the same.");
    return header;
}

Entry standInFor(int number, const Entry& before) {
    return {.number = number,
            .parent = number - 1,
            .kind = Entry::lost,
            .time = before.time,
            .barrier = true,
            .intent = "{}",
            .events = dumpJson(
                Json::array({{{"pattern", "An entry was lost here, when the game's file was damaged."},
                              {"style", "override"},
                              {"terms", Json::array()}}}))};
}

/// The entries as far as the last whose position is known: a snapshot bridges a gap before it. Those in
/// between keep their words, but change nothing.
struct Chain {
    Chain(const Remains& remains, bool bridgesGaps) {
        std::vector<bool> known{false};
        for (int number = 1; number <= remains.entries.rbegin()->first; ++number) {
            const auto found = remains.entries.find(number);
            const auto before = remains.entries.find(number - 1);
            const bool sound =
                number == 1 || (found != remains.entries.end() && before != remains.entries.end() &&
                                found->second.parent >= 1 && found->second.parent < number &&
                                sealOf(found->second, before->second.hash) == found->second.hash);
            if (!sound && !bridgesGaps)
                break;
            Entry& entry = entries.emplace_back(sound ? found->second : standInFor(number, entries.back()));
            known.push_back(number == 1 || (sound && (!entry.snapshot.empty() ||
                                                      known[static_cast<std::size_t>(entry.parent)])));
            if (!known.back()) {
                entry.changes = "[]";
                entry.state.clear();
                entry.barrier = true;
                withoutPosition.push_back(number);
            }
        }
        for (; !withoutPosition.empty() && withoutPosition.back() == entries.back().number;
             entries.pop_back())
            withoutPosition.pop_back();
    }

    std::vector<Entry> entries;
    std::vector<int> withoutPosition;
};

Recovery gameFrom(const Library& library, const GameHeader& header, const Remains& remains,
                  bool bridgesGaps) {
    Chain chain(remains, bridgesGaps);
    std::string seal = sealOf(header);
    for (Entry& entry : chain.entries)
        seal = entry.hash = sealOf(entry, seal);
    Journal journal(header, {});
    journal.extend(chain.entries);

    const Entry& last = chain.entries.back();
    std::string account = fmt::format("The game has been recovered as far as entry {}, of {}.", last.number,
                                      last.time.substr(0, 10));
    if (const int latest = remains.entries.rbegin()->first; latest > last.number)
        account += fmt::format(" Entries {} to {} are lost.", last.number + 1, latest);
    else
        account += " No later entry was found in the file.";
    if (const auto& gaps = chain.withoutPosition; !gaps.empty())
        account += fmt::format(" Entries lost on the way: {}. Between entries {} and {}, the history may "
                               "show the table as it was before them.",
                               std::ranges::count(chain.entries, Entry::lost, &Entry::kind), gaps.front(),
                               gaps.back());
    return {Session::from(library, std::move(journal)), account};
}

Recovery bestGameFrom(const Library& library, const Remains& remains) {
    const GameHeader header = soundHeader(library, remains);
    // Bridging changes the seals, and the other players' copies would then refuse this one's turns.
    const bool byPost = !remains.playersByPost.empty();
    try {
        return gameFrom(library, header, remains, !byPost);
    } catch (const Error&) {
        return gameFrom(library, header, remains, false); // what was lost may have been a new module
    }
}

} // namespace

Recovery recover(const Library& library, const std::filesystem::path& damaged,
                 const std::filesystem::path& into) {
    GameFile::settle(damaged);
    const Remains remains = remainsOf(damaged);
    std::optional<Recovery> recovery;
    try {
        recovery = bestGameFrom(library, remains);
    } catch (const Error& error) {
        throw Error("Nothing can be recovered from {}. {}", damaged.string(), error.what());
    }
    if (!remains.playersByPost.empty()) {
        recovery->game.setLocalSetting(turn_format::postSetting, remains.playersByPost);
        recovery->account += " Another player can send you the whole game.";
    }
    recovery->game.saveTo(into);
    recovery->account +=
        fmt::format(" It is now in {}, and the damaged file has been left as it was.", into.string());
    return {Session::open(library, into), recovery->account};
}

} // namespace sandtable
