#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace sandtable::platform {

/// Watches foreign code that runs in this process. If it crashes or hangs, the process cannot be trusted any
/// further: it leaves a note, so that the next one can do without that code, and ends.
class Watch {
public:
    struct Terms {
        std::string culprit{};        ///< the start of a sentence about it
        std::filesystem::path note{}; ///< without a suffix; empty for none
        std::filesystem::path file{}; ///< to be opened again after a restart
    };

    /// For as long as it lasts, this thread is in the watched code.
    class Scope {
    public:
        explicit Scope(const Watch& watch);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        const Watch* outer_ = nullptr;
    };

    explicit Watch(Terms terms);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

    /// Nothing is watched before this, which `main` calls. A call has hung after 30 seconds, or as many as
    /// SANDTABLE_PLUGIN_SECONDS says; with 0 it never has.
    static void begin();
    /// Instead of ending, the program then starts again with these arguments, and if `withFile` its file.
    static void restartWith(const std::vector<std::string>& arguments, bool withFile);
    /// Why the program started again, if it did. It is told once.
    static std::string takeReasonForRestart();
    /// Gives this thread's call its full time again.
    static void showLife();

    /// "crashed" or "stopped answering", if there is such a note.
    static std::optional<std::string> readNote(const std::filesystem::path& note);
    static void removeNote(const std::filesystem::path& note);

private:
    class Warden;

    /// Made beforehand, since a signal handler can allocate nothing.
    struct Report {
        std::string note;
        std::string variable; ///< of the environment, with the reason as its value
    };

    Terms terms_;
    Report crash_;
    Report hang_;
};

} // namespace sandtable::platform
