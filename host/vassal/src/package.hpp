#pragma once

#include "module/archive.hpp"
#include "remarks.hpp"
#include "vassal/format/part.hpp"

#include <unordered_map>

namespace sandtable::vassal {

/// A module's archive, and those of its extensions.
class Package {
public:
    /// Throws Error.
    explicit Package(const std::filesystem::path& file);

    static bool hasBuildFile(const Archive& archive);
    /// The "name" in its "moduledata", or empty.
    static std::string nameIn(const Archive& archive);

    const std::filesystem::path& file() const { return file_; }
    bool hasExtension(const std::string& name) const;
    /// The build file, with the components of the extensions in their places. Throws Error.
    std::unique_ptr<pugi::xml_document> definition(Remarks& remarks) const;
    bool has(const std::string& entry) const;
    /// Nothing if there is no such entry. Throws Error.
    std::optional<std::string> read(const std::string& entry) const;

    std::vector<std::string> pictureNames() const;
    /// Likewise, by the name that a module uses. With `most`, only its first bytes.
    std::optional<std::string> picture(const std::string& name, std::size_t most = 0) const;

private:
    struct Member {
        std::filesystem::path file;
        Archive archive;
    };

    std::filesystem::path file_;
    std::vector<Member> members_; ///< the module first
    std::vector<std::string> unreadable_;
    std::unordered_map<std::string, std::pair<std::size_t, std::string>>
        pictures_; ///< the member and the entry
};

/// The component at a path of class names. Absent if there is none.
Part partAt(const Part& root, std::string_view path);

} // namespace sandtable::vassal
