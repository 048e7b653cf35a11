#pragma once

#include "game/entry.hpp"

#include <array>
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
    GameFile(std::filesystem::path path, const GameHeader& header, std::span<const Entry> entries,
             const std::map<std::string, std::string>& settings);
    /// Opens, and reads everything.
    GameFile(std::filesystem::path path, GameHeader& header, std::vector<Entry>& entries);
    GameFile(const GameFile&) = delete;
    GameFile& operator=(const GameFile&) = delete;
    ~GameFile();

    /// The id of the game in a file, without reading the rest. Empty if it cannot be read.
    static std::string idIn(const std::filesystem::path& path);

    /// Takes back a write that was cut off, if there was one. A file whose making was cut off is left empty.
    static void settle(const std::filesystem::path& path);
    /// Whether a file that starts so is in a format yet to come.
    static bool isNewer(std::string_view bytes);

    /// Returns once they are all on the disk.
    void append(std::span<const Entry> entries);
    /// The number of the last entry, whoever wrote it.
    int head() const;

    std::map<std::string, std::string> localSettings() const;
    void setLocalSetting(const std::string& key, const std::string& value);

private:
    bool holds(const Entry& entry) const;
    void insert(const Entry& entry);
    void insertSetting(const std::string& key, const std::string& value);

    std::filesystem::path path_;
    std::unique_ptr<SQLite::Database> database_;
};

/// The header but for the module's XML, as JSON.
std::string headerText(const GameHeader& header);
/// The reverse. Throws Error.
GameHeader headerFrom(const std::string& text);

/// An entry's members that are text, under the names that files give them.
inline constexpr std::array<std::pair<const char*, std::string Entry::*>, 10> textColumns{
    {{"kind", &Entry::kind},
     {"author", &Entry::author},
     {"time", &Entry::time},
     {"intent", &Entry::intent},
     {"answers", &Entry::answers},
     {"changes", &Entry::changes},
     {"events", &Entry::events},
     {"snapshot", &Entry::snapshot},
     {"salt", &Entry::salt},
     {"hash", &Entry::hash}}};

} // namespace sandtable
