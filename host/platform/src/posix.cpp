#include "platform/system.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <random>
#include <stdexcept>

namespace sandtable::platform {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::filesystem::path userFolder(const char* variable, const char* underHome) {
    if (const std::filesystem::path chosen = environment(variable); chosen.is_absolute())
        return chosen / "sandtable";
    if (const std::filesystem::path home = environment("HOME"); home.is_absolute())
        return home / underHome / "sandtable";
    return {};
}

bool writeAll(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(0, written)));
    }
    return true;
}

} // namespace

std::filesystem::path programFile() {
    // Kept, because an upgrade replaces the file under a running program.
    static const std::filesystem::path file = std::filesystem::canonical("/proc/self/exe");
    return file;
}

std::filesystem::path installationFolder() {
    return programFile().parent_path().parent_path();
}

std::filesystem::path userDataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path userStateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

std::error_code replaceFile(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::path target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    struct stat before{};
    const bool existed = stat(target.c_str(), &before) == 0;
    if (error || (existed && !S_ISREG(before.st_mode)))
        return error ? error : std::make_error_code(std::errc::operation_not_permitted);

    const std::filesystem::path draft =
        target.parent_path() / (".saving-" + std::to_string(std::random_device()()));
    const int out = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (out < 0)
        return {errno, std::generic_category()};
    if (existed)
        fchmod(out, before.st_mode & ACCESSPERMS); // some file systems have no permissions
    if (!writeAll(out, bytes) || fsync(out) != 0 || rename(draft.c_str(), target.c_str()) != 0) {
        error.assign(errno, std::generic_category());
        unlink(draft.c_str());
    }
    close(out);
    return error;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

void releaseLargeBlocksPromptly() {
#ifdef __GLIBC__
    // Left alone, this threshold grows to the largest block freed, and each thread then hoards that much.
    constexpr int largeBytes = 512 << 10;
    mallopt(M_MMAP_THRESHOLD, largeBytes);
#endif
}

bool hasDisplay() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty() ||
           !environment("QT_QPA_PLATFORM").empty();
}

void allowManyOpenFiles() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

void sendWithoutDelay(std::intptr_t listeningSocket) {
    const int on = 1;
    setsockopt(static_cast<int>(listeningSocket), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

std::vector<std::string> shellCommand(const std::string& line) {
    return {"/bin/sh", "-c", line};
}

std::vector<std::string> noticeCommand(const std::string& title, const std::string& text) {
    // A notice's body may be read as markup, but its summary never is.
    return {"notify-send", "--app-name=Sandtable", "--", title + ": " + text};
}

const std::string_view SharedLibrary::extension = ".so";

SharedLibrary::SharedLibrary(const std::filesystem::path& file) {
    void* handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr)
        throw std::runtime_error(dlerror());
    handle_.reset(handle, dlclose);
}

void* SharedLibrary::symbol(const char* name) const {
    return dlsym(handle_.get(), name);
}

} // namespace sandtable::platform
