#include "platform/system.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

namespace sandtable::platform {
namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::filesystem::path installationFolder() {
    return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
}

std::filesystem::path userDataFolder() {
    if (const std::filesystem::path data = environment("XDG_DATA_HOME"); data.is_absolute())
        return data / "sandtable";
    if (const std::filesystem::path home = environment("HOME"); home.is_absolute())
        return home / ".local/share/sandtable";
    return {};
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
