#pragma once

#include "module/files.hpp"

namespace sandtable {

/// A module's folder while it is being made. Unless it is kept, it is put back as it was.
class NewFolder {
public:
    /// Throws Error if something is there already, other than an empty folder.
    explicit NewFolder(const std::filesystem::path& folder);
    NewFolder(const NewFolder&) = delete;
    NewFolder& operator=(const NewFolder&) = delete;
    ~NewFolder();

    const std::filesystem::path& path() const { return folder_; }
    void write(const std::string& path, const std::string& bytes) const;
    /// Writes module.xml last, so that what a kill leaves behind is never taken for a module.
    void complete(const FileTexts& files) const;
    void keep() { kept_ = true; }

private:
    std::filesystem::path folder_;
    bool existed_ = false;
    bool kept_ = false;
};

} // namespace sandtable
