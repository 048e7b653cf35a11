#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct zip;

namespace sandtable {

/// A ZIP archive from a stranger, read in place. Copies share it, and are for one thread at a time.
class Archive {
public:
    /// Nothing if it is no archive. Throws Error if it has too many entries, or one that leads out of it.
    static std::optional<Archive> open(const std::filesystem::path& file);
    /// The same for one in memory. `name` is for errors.
    static std::optional<Archive> open(std::string bytes, const std::string& name);

    bool has(const std::string& entry) const;
    std::vector<std::string> entries() const;
    /// Nothing if there is no such entry. Throws Error if it is damaged, or larger than `most` bytes.
    std::optional<std::string> read(const std::string& entry, std::size_t most) const;
    /// No more than its first bytes. Empty if there is no such entry.
    std::string peek(const std::string& entry, std::size_t bytes) const;

private:
    Archive(std::shared_ptr<zip> archive, const std::string& name);

    std::shared_ptr<zip> archive_;
};

/// The bytes of a ZIP archive. The same contents always give the same. Throws Error.
std::string archiveOf(const std::map<std::string, std::string>& contents);

} // namespace sandtable
