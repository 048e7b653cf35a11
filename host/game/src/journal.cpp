#include "game/journal.hpp"

#include "game_file.hpp"
#include "seal.hpp"
#include "sodium.hpp"
#include "table/change_json.hpp"
#include "table/json_values.hpp"
#include "table/snapshot.hpp"

#include <fmt/chrono.h>

namespace sandtable {
namespace {

constexpr std::size_t entriesBetweenSnapshots = 200;

} // namespace

Journal::Journal(GameHeader header, std::filesystem::path file)
    : header_(std::move(header)), path_(std::move(file)) {
    if (header_.text.empty())
        header_.text = headerText(header_);
}
Journal::Journal(Journal&&) noexcept = default;
Journal& Journal::operator=(Journal&&) noexcept = default;
Journal::~Journal() = default;

Journal Journal::open(const std::filesystem::path& file) {
    Journal journal({}, file);
    std::vector<Entry> stored;
    journal.file_ = std::make_unique<GameFile>(file, journal.header_, stored);
    if (stored.empty())
        throw DamagedGame("{} is damaged: it has no entries.", file.string());
    try {
        for (Entry& entry : stored)
            journal.admit(std::move(entry));
    } catch (const Error& error) {
        throw DamagedGame("{} is damaged or has been altered: {}", file.string(), error.what());
    }
    journal.localSettings_ = journal.file_->localSettings();
    return journal;
}

std::string Journal::idIn(const std::filesystem::path& file) {
    return GameFile::idIn(file);
}

void Journal::admit(Entry sealed) {
    const int expected = head() + 1;
    const bool needsSnapshot = expected == 1 || sealed.kind == Entry::update;
    const bool rooted = (expected == 1 ? sealed.parent == 0 : sealed.parent >= 1) &&
                        !(needsSnapshot && sealed.snapshot.empty());
    if (sealed.number != expected || sealed.parent >= expected || !rooted || sealed.hash != hashFor(sealed))
        throw Error("entry {} does not match its seal.", expected);
    entries_.push_back(std::move(sealed));
}

void Journal::extend(std::span<const Entry> sealed) {
    const std::size_t before = entries_.size();
    try {
        for (const Entry& entry : sealed)
            admit(entry);
        if (file_)
            file_->append(sealed);
    } catch (const Error&) {
        entries_.resize(before);
        throw;
    }
}

Journal Journal::copyInMemory() const {
    Journal copy(header_, {});
    copy.entries_ = entries_;
    return copy;
}

bool Journal::isBehindFile() const {
    return file_ && file_->head() > head();
}

std::string Journal::localSetting(const std::string& key) const {
    return localSettings_.contains(key) ? localSettings_.at(key) : "";
}

void Journal::setLocalSetting(const std::string& key, const std::string& value) {
    if (file_ && value != localSetting(key))
        file_->setLocalSetting(key, value);
    localSettings_[key] = value;
}

void Journal::append(Entry entry, const Table& after) {
    entry.number = head() + 1;
    entry.time = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
    if (entries_.empty() || entry.kind == Entry::update ||
        pathFromSnapshot(entry.parent).size() >= entriesBetweenSnapshots)
        entry.snapshot = dumpJson(Snapshot::take(after));
    entry.salt = randomToken();
    entry.hash = hashFor(entry);

    if (file_)
        file_->append(std::span(&entry, 1));
    else if (!path_.empty())
        file_ = std::make_unique<GameFile>(path_, header_, std::span(&entry, 1), localSettings_);
    entries_.push_back(std::move(entry));
}

void Journal::saveTo(const std::filesystem::path& file) {
    file_ = std::make_unique<GameFile>(file, header_, std::span(entries_), localSettings_);
    path_ = file;
}

Table Journal::tableAt(int number, Table fresh) const {
    const std::vector<int> path = pathFromSnapshot(number);
    Table table = Snapshot::restore(parseJson(at(path.front()).snapshot), std::move(fresh));
    for (const int step : std::span(path).subspan(1))
        for (const Json& change : parseJson(at(step).changes))
            table.apply(changeFromJson(change, table));
    return table;
}

std::size_t Journal::bytesAfter(int number) const {
    std::size_t bytes = 0;
    for (const Entry& entry : std::span(entries_).subspan(static_cast<std::size_t>(number)))
        bytes += sizeof entry + entry.intent.size() + entry.changes.size() + entry.events.size();
    return bytes;
}

const Entry& Journal::require(int number) const {
    if (number < 1 || number > head())
        throw Error("There is no entry {}: they run from 1 to {}.", number, head());
    return at(number);
}

const Entry& Journal::playAt(int number) const {
    const Entry* entry = &at(number);
    while (entry->parent > 0 && !entry->isPlay())
        entry = &at(entry->parent);
    return *entry;
}

std::vector<int> Journal::lineage(int number, int ancestor) const {
    std::vector<int> line;
    for (; number > ancestor; number = at(number).parent)
        line.push_back(number);
    return line;
}

int Journal::commonAncestor(int one, int other) const {
    while (one != other && std::min(one, other) > 0) {
        int& later = one > other ? one : other;
        later = at(later).parent;
    }
    return std::min(one, other);
}

std::string Journal::hashFor(const Entry& entry) const {
    return sealOf(entry, entries_.empty() ? sealOf(header_) : entries_.back().hash);
}

std::vector<int> Journal::pathFromSnapshot(int number) const {
    std::vector<int> path{number};
    while (at(path.back()).snapshot.empty())
        path.push_back(at(path.back()).parent);
    std::ranges::reverse(path);
    return path;
}

} // namespace sandtable
