#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// Every call to the operating system that the standard library does not cover. A port replaces src/posix*.
namespace sandtable::platform {

std::filesystem::path programFile();
/// The folder that holds bin/, lib/ and share/.
std::filesystem::path installationFolder();

/// Where this user's games, modules and plugins go. Empty if the user has no home.
std::filesystem::path userDataFolder();
/// The same for what the program notes for itself, and can do without.
std::filesystem::path userStateFolder();

/// Whole or not at all, even if the power fails. A file that was there keeps its permissions.
std::error_code replaceFile(const std::filesystem::path& file, std::string_view bytes);
/// A write past the user's limit on file size then fails like any other, where it would end the program.
void surviveFileSizeLimit();

bool errorsGoToTerminal();
bool hasDisplay();

/// Has the allocator give large blocks back as they are freed, for a program that keeps replacing pictures.
void releaseLargeBlocksPromptly();

/// Raises the limit on open files as far as this user may: a server has one for each game and each client.
void allowManyOpenFiles();

/// For every connection that this socket accepts. Otherwise a second short message waits 40 ms for the first
/// to be acknowledged.
void sendWithoutDelay(std::intptr_t listeningSocket);

/// The program and arguments that run a command line of the user's own.
std::vector<std::string> shellCommand(const std::string& line);
/// The same for a notice on the desktop, with these words as plain text.
std::vector<std::string> noticeCommand(const std::string& title, const std::string& text);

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
