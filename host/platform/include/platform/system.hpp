#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

// Every call to the operating system that the standard library does not cover. A port replaces src/posix.cpp.
namespace sandtable::platform {

/// The folder that holds bin/, lib/ and share/.
std::filesystem::path installationFolder();

/// Where this user's games, modules and plugins go. Empty if the user has no home.
std::filesystem::path userDataFolder();

bool errorsGoToTerminal();
bool hasDisplay();

/// Has the allocator give large blocks back as they are freed, for a program that keeps replacing pictures.
void releaseLargeBlocksPromptly();

class SharedLibrary {
public:
    static const std::string_view extension;

    /// Throws std::runtime_error with the system's reason.
    explicit SharedLibrary(const std::filesystem::path& file);

    /// Null if the library does not export it.
    void* symbol(const char* name) const;

private:
    std::shared_ptr<void> handle_;
};

} // namespace sandtable::platform
