#include "module/archive.hpp"

#include "module/error.hpp"
#include "module/files.hpp"

#include <zip.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace sandtable {
namespace {

using OpenEntry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

bool climbsOut(std::string name) {
    std::ranges::replace(name, '\\', '/');
    const bool namesDrive =
        name.find(':') == 1 && std::isalpha(static_cast<unsigned char>(name.front())) != 0;
    return name.starts_with('/') || namesDrive || ('/' + name + '/').find("/../") != std::string::npos;
}

} // namespace

std::optional<Archive> Archive::open(const std::filesystem::path& file) {
    zip_t* opened = zip_open(file.string().c_str(), ZIP_RDONLY, nullptr);
    if (opened == nullptr)
        return std::nullopt;
    return Archive({opened, zip_discard}, file.string());
}

std::optional<Archive> Archive::open(std::string bytes, const std::string& name) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    zip_source_t* source = zip_source_buffer_create(kept->data(), kept->size(), 0, nullptr);
    zip_t* opened = kept->empty() ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr);
    if (opened == nullptr) {
        zip_source_free(source);
        return std::nullopt;
    }
    return Archive({opened, [kept](zip_t* archive) { zip_discard(archive); }}, name);
}

Archive::Archive(std::shared_ptr<zip> archive, const std::string& name) : archive_(std::move(archive)) {
    if (std::cmp_greater(zip_get_num_entries(archive_.get(), 0), limits::archiveEntries))
        throw Error("{} holds more than {} files.", name, limits::archiveEntries);
    // Nothing is ever unpacked, but whoever made such an archive meant it to be.
    for (const std::string& entry : entries())
        if (climbsOut(entry))
            throw Error("{} is refused: its entry \"{}\" leads out of the archive.", name, entry);
}

bool Archive::has(const std::string& entry) const {
    return zip_name_locate(archive_.get(), entry.c_str(), 0) >= 0;
}

std::vector<std::string> Archive::entries() const {
    std::vector<std::string> names;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (zip_uint64_t entry = 0; entry < count; ++entry)
        if (const char* name = zip_get_name(archive_.get(), entry, 0))
            names.emplace_back(name);
    return names;
}

std::optional<std::string> Archive::read(const std::string& entry, std::size_t most) const {
    zip_stat_t stat;
    if (zip_stat(archive_.get(), entry.c_str(), 0, &stat) != 0)
        return std::nullopt;
    if (stat.size > most)
        throw Error("{} in the archive is larger than {} MB.", entry, most / limits::megabyte);
    const OpenEntry file(zip_fopen_index(archive_.get(), stat.index, 0), zip_fclose);
    // Asking for one byte more reaches the end, which is where libzip tests the checksum.
    std::string bytes(stat.size + 1, '\0');
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(stat.size) ||
        zip_fread(file.get(), &bytes.back(), 1) != 0)
        throw Error("{} in the archive is damaged or encrypted.", entry);
    bytes.pop_back();
    return bytes;
}

std::string Archive::peek(const std::string& entry, std::size_t bytes) const {
    const OpenEntry file(zip_fopen(archive_.get(), entry.c_str(), 0), zip_fclose);
    std::string first(bytes, '\0');
    const zip_int64_t got = file ? zip_fread(file.get(), first.data(), first.size()) : 0;
    first.resize(static_cast<std::size_t>(std::max<zip_int64_t>(0, got)));
    return first;
}

std::string archiveOf(const std::map<std::string, std::string>& contents) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
        zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    const auto failure = [&] {
        return Error("The archive cannot be made: {}.", zip ? zip_strerror(zip.get()) : "out of memory");
    };
    if (!zip)
        throw failure();
    zip_source_keep(memory.get()); // the archive has taken one reference over
    for (const auto& [name, bytes] : contents) {
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t entry = zip_file_add(zip.get(), name.c_str(), source, ZIP_FL_ENC_GUESS);
        if (entry < 0) {
            zip_source_free(source);
            throw failure();
        }
        // One date for all: 1 January 2000.
        constexpr zip_uint16_t dosDate = (20U << 9U) | (1U << 5U) | 1U;
        zip_file_set_dostime(zip.get(), static_cast<zip_uint64_t>(entry), 0, dosDate, 0);
    }
    if (zip_close(zip.get()) != 0)
        throw failure();
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();

    zip_stat_t stat;
    std::string bytes(zip_source_stat(memory.get(), &stat) == 0 ? stat.size : 0, '\0');
    if (zip_source_open(memory.get()) != 0 ||
        zip_source_read(memory.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw failure();
    return bytes;
}

} // namespace sandtable
