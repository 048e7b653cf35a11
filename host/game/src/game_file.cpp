#include "game_file.hpp"

#include "game/journal.hpp"
#include "table/json_values.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr int applicationId = 0x5354424C; // "STBL"
constexpr int fileFormat = 1;
constexpr int lockPatienceMs = 3000;
constexpr std::size_t pageBytes = 4096; // SQLite's default

constexpr auto schema = R"(
    CREATE TABLE game (header TEXT NOT NULL);
    CREATE TABLE module_files (path TEXT PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, parent INTEGER NOT NULL, kind TEXT NOT NULL, author TEXT NOT NULL,
        time TEXT NOT NULL, barrier INTEGER NOT NULL, declines INTEGER NOT NULL, intent TEXT NOT NULL,
        answers TEXT NOT NULL, changes TEXT NOT NULL, events TEXT NOT NULL, snapshot TEXT NOT NULL,
        state BLOB NOT NULL, salt TEXT NOT NULL, hash TEXT NOT NULL);
)";

std::unique_ptr<SQLite::Database> connect(const fs::path& path, int flags) {
    // An absolute path is never taken for ":memory:" or a URI.
    auto database = std::make_unique<SQLite::Database>(fs::absolute(path).string(), flags, lockPatienceMs);
    // The file may come from anyone, so nothing in it may run.
    sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
        sqlite3_db_config(database->getHandle(), feature, 0, nullptr);
    // With the rollback journal a game at rest is one file. EXTRA also syncs the journal's removal.
    database->exec(
        fmt::format("PRAGMA synchronous = EXTRA; PRAGMA cell_size_check = ON; PRAGMA max_page_count = {}",
                    limits::gameFileBytes / pageBytes));
    return database;
}

/// Why a file cannot be read or written, and what to do about it.
std::string causeOf(const SQLite::Exception& error, const SQLite::Database* database) {
    const int systemError = database != nullptr ? sqlite3_system_errno(database->getHandle()) : 0;
    const int code = error.getErrorCode();
    if (code == SQLITE_FULL || (code == SQLITE_IOERR && (systemError == ENOSPC || systemError == EDQUOT)))
        return "the disk is full, or the game has reached its limit of 2 GB. Make room, and try again";
    if (error.getExtendedErrorCode() == SQLITE_READONLY_DBMOVED)
        return "it has been moved or deleted. Open it where it is now";
    if (code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_PERM)
        return "it or its folder is read-only, or closed to you. Use a folder of your own";
    if (code == SQLITE_BUSY)
        return "another program has locked it. Close that, and try again";
    return code == SQLITE_IOERR && systemError != 0 ? std::generic_category().message(systemError)
                                                    : error.what();
}

GameHeader readHeader(SQLite::Database& database) {
    GameHeader header = headerFrom(database.execAndGet("SELECT header FROM game").getString());
    for (SQLite::Statement files(database, "SELECT path, text FROM module_files"); files.executeStep();)
        header.moduleSources[files.getColumn("path").getString()] = files.getColumn("text").getString();
    return header;
}

std::vector<Entry> readEntries(const SQLite::Database& database) {
    std::vector<Entry> entries;
    for (SQLite::Statement row(database, "SELECT * FROM entries ORDER BY number"); row.executeStep();) {
        Entry& entry = entries.emplace_back();
        entry.number = row.getColumn("number").getInt();
        entry.parent = row.getColumn("parent").getInt();
        entry.barrier = row.getColumn("barrier").getInt() != 0;
        entry.declines = row.getColumn("declines").getInt() != 0;
        entry.state = row.getColumn("state").getString();
        for (const auto& [column, member] : textColumns)
            entry.*member = row.getColumn(column).getString();
    }
    return entries;
}

} // namespace

std::string headerText(const GameHeader& header) {
    return dumpJson({{"id", header.id},
                     {"secret", header.secret},
                     {"scenario", header.scenario},
                     {"options", header.options},
                     {"seed", header.seed ? Json(*header.seed) : Json()},
                     {"module_location", header.moduleLocation},
                     {"plugin_version", header.pluginVersion}});
}

GameHeader headerFrom(const std::string& text) {
    const Json json = parseJson(text);
    GameHeader header{.id = textField(json, "id"),
                      .secret = textField(json, "secret"),
                      .scenario = textField(json, "scenario"),
                      .options = textListField(json, "options"),
                      .moduleLocation = textField(json, "module_location"),
                      .pluginVersion = textField(json, "plugin_version"),
                      .text = text};
    if (hasField(json, "seed") && json["seed"].is_number_unsigned())
        header.seed = json["seed"].get<std::uint64_t>();
    return header;
}

GameFile::GameFile(fs::path path, const GameHeader& header, std::span<const Entry> entries,
                   const std::map<std::string, std::string>& settings)
    : path_(std::move(path)) {
    std::error_code ignored;
    settle(path_);
    const bool existed = fs::exists(path_, ignored);
    if (existed && fs::file_size(path_, ignored) != 0)
        throw Error("{} already exists. Choose another name, or open it.", path_.string());
    if (const fs::path folder = fs::absolute(path_).parent_path(); !fs::is_directory(folder, ignored))
        throw Error("Cannot create {}: there is no folder {}.", path_.string(), folder.string());
    try {
        database_ = connect(path_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        SQLite::Transaction transaction(*database_);
        database_->exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, fileFormat));
        database_->exec(schema);
        SQLite::Statement game(*database_, "INSERT INTO game VALUES (?)");
        game.bind(1, header.text);
        game.exec();
        for (const auto& [name, text] : header.moduleSources) {
            SQLite::Statement file(*database_, "INSERT INTO module_files VALUES (?, ?)");
            file.bind(1, name);
            file.bind(2, text);
            file.exec();
        }
        for (const Entry& entry : entries)
            insert(entry);
        for (const auto& [key, value] : settings)
            insertSetting(key, value);
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        const std::string cause = causeOf(error, database_.get());
        database_.reset();
        if (!existed && fs::file_size(path_, ignored) == 0)
            fs::remove(path_, ignored);
        throw Error("Cannot create {}: {}.", path_.string(), cause);
    }
}

GameFile::GameFile(fs::path path, GameHeader& header, std::vector<Entry>& entries) : path_(std::move(path)) {
    if (std::error_code ignored; !fs::is_regular_file(path_, ignored))
        throw Error("There is no game file {}.", path_.string());
    if (std::error_code ignored; fs::file_size(path_, ignored) > limits::gameFileBytes)
        throw Error("{} is larger than {} MB.", path_.string(), limits::gameFileBytes / limits::megabyte);
    const auto notAGame = [&] { return Error("{} is not a Sandtable game file.", path_.string()); };
    try {
        // SQLite falls back to reading if the file is write-protected.
        database_ = connect(path_, SQLite::OPEN_READWRITE);
        const SQLite::Transaction oneConsistentRead(*database_);
        if (database_->execAndGet("PRAGMA application_id").getInt() != applicationId)
            throw notAGame();
        if (database_->execAndGet("PRAGMA user_version").getInt() > fileFormat)
            throw Error("{} was saved by a newer Sandtable. Install that version to open it.",
                        path_.string());
        try {
            if (database_->execAndGet("PRAGMA quick_check(1)").getString() != "ok")
                throw Error("Its pages do not fit together.");
            header = readHeader(*database_);
            entries = readEntries(*database_);
        } catch (const Error& error) {
            throw DamagedGame("{} is damaged. {}", path_.string(), error.what());
        }
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_NOTADB)
            throw DamagedGame("{} is not a Sandtable game file, or its start is damaged.", path_.string());
        if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_ERROR)
            throw DamagedGame("{} is damaged or cut short: {}.", path_.string(), error.what());
        throw Error("{} cannot be read: {}.", path_.string(), causeOf(error, database_.get()));
    }
}

GameFile::~GameFile() = default;

void GameFile::append(std::span<const Entry> entries) {
    try {
        SQLite::Transaction transaction(*database_);
        for (const Entry& entry : entries)
            insert(entry);
        transaction.commit();
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_CONSTRAINT)
            throw Error("{} has been played on in another window. Open it again to catch up.",
                        path_.string());
        const std::string cause = causeOf(error, database_.get());
        // The last step of a commit comes after the entries are in the file, and may fail too.
        if (!holds(entries.back()))
            throw Error("Nothing was done, because {} cannot be written: {}.", path_.string(), cause);
    }
}

bool GameFile::holds(const Entry& entry) const {
    try {
        SQLite::Statement row(*database_, "SELECT 1 FROM entries WHERE number = ? AND hash = ?");
        row.bind(1, entry.number);
        row.bind(2, entry.hash);
        return row.executeStep();
    } catch (const SQLite::Exception&) {
        return false;
    }
}

int GameFile::head() const {
    try {
        return database_->execAndGet("SELECT max(number) FROM entries").getInt();
    } catch (const SQLite::Exception& error) {
        throw Error("{} cannot be read: {}.", path_.string(), error.what());
    }
}

void GameFile::settle(const fs::path& path) {
    if (std::error_code absent; fs::exists(path.string() + "-journal", absent))
        idIn(path);
}

bool GameFile::isNewer(std::string_view bytes) {
    // SQLite's header has the last byte of user_version at 63, and application_id at 68.
    return bytes.size() > 72 && bytes.substr(68, 4) == "STBL" && bytes[63] > fileFormat;
}

std::string GameFile::idIn(const fs::path& path) {
    try {
        // Opened for writing, so that SQLite can put right a write that was cut off.
        return headerFrom(
                   connect(path, SQLite::OPEN_READWRITE)->execAndGet("SELECT header FROM game").getString())
            .id;
    } catch (const std::runtime_error&) {
        return "";
    }
}

std::map<std::string, std::string> GameFile::localSettings() const {
    std::map<std::string, std::string> settings;
    try {
        if (database_->tableExists("local_settings"))
            for (SQLite::Statement row(*database_, "SELECT key, value FROM local_settings");
                 row.executeStep();)
                settings[row.getColumn("key").getString()] = row.getColumn("value").getString();
    } catch (const SQLite::Exception& error) {
        throw DamagedGame("{} is damaged: {}.", path_.string(), error.what());
    }
    return settings;
}

void GameFile::setLocalSetting(const std::string& key, const std::string& value) {
    try {
        insertSetting(key, value);
    } catch (const SQLite::Exception& error) {
        throw Error("{} cannot be written: {}.", path_.string(), causeOf(error, database_.get()));
    }
}

void GameFile::insertSetting(const std::string& key, const std::string& value) {
    database_->exec("CREATE TABLE IF NOT EXISTS local_settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)");
    SQLite::Statement row(*database_, "REPLACE INTO local_settings VALUES (?, ?)");
    row.bind(1, key);
    row.bind(2, value);
    row.exec();
}

void GameFile::insert(const Entry& entry) {
    SQLite::Statement row(
        *database_, "INSERT INTO entries VALUES (:number, :parent, :kind, :author, :time, :barrier, "
                    ":declines, :intent, :answers, :changes, :events, :snapshot, :state, :salt, :hash)");
    row.bind(":number", entry.number);
    row.bind(":parent", entry.parent);
    row.bind(":barrier", entry.barrier ? 1 : 0);
    row.bind(":declines", entry.declines ? 1 : 0);
    row.bind(":state", entry.state.data(), static_cast<int>(entry.state.size()));
    for (const auto& [column, member] : textColumns)
        row.bind(std::string(":") + column, entry.*member);
    row.exec();
}

} // namespace sandtable
