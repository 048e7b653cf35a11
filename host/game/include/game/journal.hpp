#pragma once

#include "game/entry.hpp"
#include "table/table.hpp"

#include <span>

namespace sandtable {

class GameFile;

/// Some of the file may be whole: see recovery.hpp.
class DamagedGame : public Error {
public:
    using Error::Error;
};

/// A game's entries: a chain in time and a tree of positions. Entries are only ever appended.
class Journal {
public:
    /// The file is made with the first entry. With no file, the game lives in memory.
    Journal(GameHeader header, std::filesystem::path file);
    /// Throws Error if the file is missing, damaged or altered.
    static Journal open(const std::filesystem::path& file);

    /// The id of the game in a file, without reading the rest. Empty if it cannot be read.
    static std::string idIn(const std::filesystem::path& file);

    Journal(Journal&&) noexcept;
    Journal& operator=(Journal&&) noexcept;
    ~Journal();

    const GameHeader& header() const { return header_; }
    const std::filesystem::path& file() const { return path_; }
    const std::vector<Entry>& entries() const { return entries_; }
    const Entry& at(int number) const { return entries_.at(static_cast<std::size_t>(number - 1)); }
    /// For a number that a user gave. Throws Error.
    const Entry& require(int number) const;
    /// The number of the last entry, whose position is the game's.
    int head() const { return static_cast<int>(entries_.size()); }
    /// Roughly what the later entries take up, without their snapshots.
    std::size_t bytesAfter(int number) const;

    /// Numbers, seals and stores an entry, whose position is `after`. On an Error nothing has changed.
    void append(Entry entry, const Table& after);
    /// Stores entries that were sealed in another copy of the game, all or none. Throws Error.
    void extend(std::span<const Entry> sealed);
    Journal copyInMemory() const;
    /// Whether another program has added to the file. Throws Error.
    bool isBehindFile() const;

    /// A setting of this copy of the game, which is no part of its record. Empty if unset.
    std::string localSetting(const std::string& key) const;
    void setLocalSetting(const std::string& key, const std::string& value);

    /// Gives a game that has lived in memory a new file, in one write. Throws Error.
    void saveTo(const std::filesystem::path& file);

    /// Replays changes from the nearest snapshot; no rules are run. `fresh` is a new table for this game.
    Table tableAt(int number, Table fresh) const;

    /// The entry that made this position: itself, or the nearest before it that is no aside and no jump.
    const Entry& playAt(int number) const;
    /// From `number` back to `ancestor`, which is left out. By default, back to the start.
    std::vector<int> lineage(int number, int ancestor = 0) const;
    /// The latest entry from which both descend.
    int commonAncestor(int one, int other) const;

private:
    void admit(Entry sealed);
    std::string hashFor(const Entry& entry) const;
    std::vector<int> pathFromSnapshot(int number) const;

    GameHeader header_;
    std::filesystem::path path_;
    std::vector<Entry> entries_;
    std::map<std::string, std::string> localSettings_;
    std::unique_ptr<GameFile> file_;
};

} // namespace sandtable
