#pragma once

#include "game/entry.hpp"

#include <memory>
#include <span>

namespace SQLite {
class Database;
}

namespace sandtable {

/// The SQLite file that holds a journal. Everything here throws Error, naming the file.
class GameFile {
public:
    /// Refuses to replace an existing file.
    GameFile(std::filesystem::path path, const GameHeader& header, std::span<const Entry> entries);
    /// Opens, and reads everything.
    GameFile(std::filesystem::path path, GameHeader& header, std::vector<Entry>& entries);
    GameFile(const GameFile&) = delete;
    GameFile& operator=(const GameFile&) = delete;
    ~GameFile();

    const std::filesystem::path& path() const { return path_; }

    /// Returns once the entry is on the disk.
    void append(const Entry& entry);

private:
    void connect(int flags);
    void insert(const Entry& entry);

    std::filesystem::path path_;
    std::unique_ptr<SQLite::Database> database_;
};

/// The header but for the module's XML, as JSON.
std::string headerText(const GameHeader& header);

} // namespace sandtable
