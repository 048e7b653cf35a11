#include "platform/watch.hpp"

#include "platform/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace sandtable::platform {
namespace {

constexpr std::string_view reasonVariable = "SANDTABLE_RESTARTED=";
constexpr std::array fatalSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};

struct Fault {
    const char* suffix;
    const char* words;
};
constexpr Fault crashed{".crashed", "crashed"};
constexpr Fault hung{".hung", "stopped answering"};

bool leave(const std::string& note) {
    const int file = open(note.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return file >= 0 && close(file) == 0;
}

} // namespace

class Watch::Warden {
public:
    /// What one thread is doing. Only that thread writes the atomics, and only the warden the rest.
    struct Beat {
        std::atomic<const Watch*> inside = nullptr;
        std::atomic<unsigned> signsOfLife = 0;
        unsigned signsSeen = 0;
        int silentRounds = 0;
        std::string suspicion; ///< the note that has been left for it
    };

    // NOLINTBEGIN(*-avoid-non-const-global-variables): a signal handler has no other way in
    static inline thread_local constinit Beat* ownBeat = nullptr;
    static inline constinit Warden* warden = nullptr; ///< never freed, for threads may outlive `main`
                                                      // NOLINTEND(*-avoid-non-const-global-variables)

    explicit Warden(int seconds) {
        struct sigaction action{};
        action.sa_sigaction = onSignal;
        action.sa_flags =
            SA_SIGINFO | SA_ONSTACK | SA_NODEFER; // a blocked signal would stay so after a restart
        for (const int signal : fatalSignals)
            sigaction(signal, &action, &earlier_.at(static_cast<std::size_t>(signal)));
        if (seconds > 0)
            std::thread([this, seconds] {
                // Rounds are counted, not time, so that a computer that has slept finds nothing amiss.
                for (;;) {
                    std::this_thread::sleep_for(std::chrono::milliseconds(std::chrono::seconds(seconds)) /
                                                roundsUntilHung);
                    makeRound();
                }
            }).detach();
    }

    /// Puts a thread on the rounds until it ends, and gives it a stack to handle an overflow on.
    class Enrolment {
    public:
        Enrolment() {
            if (stack_t present{}; sigaltstack(nullptr, &present) == 0 && present.ss_sp == nullptr) {
                spare_ = std::make_unique_for_overwrite<Stack>();
                const stack_t own{.ss_sp = spare_->data(), .ss_size = spare_->size()};
                sigaltstack(&own, nullptr);
            }
            const std::scoped_lock lock(warden->guard_);
            warden->beats_.push_back(&beat_);
            ownBeat = &beat_;
        }
        Enrolment(const Enrolment&) = delete;
        Enrolment& operator=(const Enrolment&) = delete;
        ~Enrolment() {
            if (const stack_t none{.ss_flags = SS_DISABLE}; spare_)
                sigaltstack(&none, nullptr);
            const std::scoped_lock lock(warden->guard_);
            acquit(beat_);
            std::erase(warden->beats_, &beat_);
            ownBeat = nullptr;
        }

    private:
        using Stack = std::array<char, 65'536>;
        std::unique_ptr<Stack> spare_;
        Beat beat_;
    };

    /// A round reads the watches that threads are in.
    void awaitEndOfRound() { const std::scoped_lock lock(guard_); }

    void restartWith(const std::vector<std::string>& arguments, bool withFile) {
        const std::scoped_lock lock(guard_);
        words_ = arguments;
        words_.insert(words_.begin(), programFile().string());
        const std::size_t count = words_.size();
        for (char* const* variable = environ; *variable != nullptr; ++variable)
            if (!std::string_view(*variable).starts_with(reasonVariable))
                words_.emplace_back(*variable);
        for (std::size_t word = 0; word < words_.size(); ++word)
            (word < count ? arguments_ : environment_).push_back(words_[word].data());
        // Each ends with room for one more, and the null.
        arguments_.resize(arguments_.size() + 2);
        environment_.resize(environment_.size() + 2);
        withFile_ = withFile;
    }

private:
    static constexpr int roundsUntilSuspect = 5; // by then a user may end the program himself
    static constexpr int roundsUntilHung = 30;

    static void onSignal(int signal, siginfo_t* details, void* /*context*/) {
        if (const Watch* watch = ownBeat != nullptr ? ownBeat->inside.load() : nullptr)
            warden->report(*watch, watch->crash_);
        sigaction(signal, &warden->earlier_[static_cast<std::size_t>(signal)], nullptr);
        if (details->si_code <= 0 || signal == SIGTRAP) // any other comes again by itself
            raise(signal);
    }

    static void acquit(Beat& beat) {
        if (!beat.suspicion.empty())
            unlink(beat.suspicion.c_str());
        beat.suspicion.clear();
        beat.silentRounds = 0;
    }

    void makeRound() {
        const std::scoped_lock lock(guard_);
        for (Beat* beat : beats_) {
            const Watch* watch = beat->inside.load(std::memory_order_acquire);
            const unsigned signs = beat->signsOfLife.load(std::memory_order_relaxed);
            if (watch == nullptr || signs != beat->signsSeen) {
                beat->signsSeen = signs;
                acquit(*beat);
            } else if (++beat->silentRounds == roundsUntilSuspect) {
                beat->suspicion = watch->hang_.note;
                leave(beat->suspicion);
            } else if (beat->silentRounds == roundsUntilHung) {
                report(*watch, watch->hang_);
                std::_Exit(EXIT_FAILURE);
            }
        }
    }

    /// Safe in a signal handler. It does not return if the program can start again.
    void report(const Watch& watch, const Watch::Report& fault) {
        for (const std::string_view text :
             {std::string_view(fault.variable).substr(reasonVariable.size()), {"\n"}}) [[maybe_unused]]
            const ssize_t ignored = write(STDERR_FILENO, text.data(), text.size());
        // Without the note it would only meet the same fault.
        if (!leave(fault.note) || arguments_.empty())
            return;
        // NOLINTBEGIN(*-const-cast): execve changes nothing
        if (withFile_ && access(watch.terms_.file.c_str(), F_OK) == 0)
            *(arguments_.end() - 2) = const_cast<char*>(watch.terms_.file.c_str());
        *(environment_.end() - 2) = const_cast<char*>(fault.variable.c_str());
        // NOLINTEND(*-const-cast)
        execve(arguments_.front(), arguments_.data(), environment_.data());
    }

    std::mutex guard_;
    std::vector<Beat*> beats_;
    std::array<struct sigaction, NSIG> earlier_{};
    std::vector<std::string> words_;
    std::vector<char*> arguments_;
    std::vector<char*> environment_;
    bool withFile_ = false;
};

Watch::Scope::Scope(const Watch& watch) {
    if (Warden::warden == nullptr)
        return;
    if (Warden::ownBeat == nullptr) [[maybe_unused]]
        thread_local const Warden::Enrolment enrolment;
    if (Warden::ownBeat == nullptr) // the thread is ending
        return;
    outer_ = Warden::ownBeat->inside.load(std::memory_order_relaxed);
    showLife();
    Warden::ownBeat->inside.store(&watch, std::memory_order_release);
}

Watch::Scope::~Scope() {
    if (Warden::ownBeat != nullptr)
        Warden::ownBeat->inside.store(outer_, std::memory_order_release);
}

Watch::Watch(Terms terms) : terms_(std::move(terms)) {
    const auto reportOf = [this](Fault fault) {
        return Report{terms_.note.empty() ? "" : terms_.note.string() + fault.suffix,
                      std::string(reasonVariable) + terms_.culprit + ' ' + fault.words +
                          ". No saved game was harmed."};
    };
    crash_ = reportOf(crashed);
    hang_ = reportOf(hung);
    if (std::error_code withoutNotes; Warden::warden != nullptr && !terms_.note.empty())
        std::filesystem::create_directories(terms_.note.parent_path(), withoutNotes);
}

Watch::~Watch() {
    if (Warden::warden != nullptr)
        Warden::warden->awaitEndOfRound();
}

void Watch::begin() {
    constexpr long usualSeconds = 30;
    constexpr long mostSeconds = 86'400;
    const char* seconds = std::getenv("SANDTABLE_PLUGIN_SECONDS");
    const long wanted = seconds != nullptr ? std::strtol(seconds, nullptr, 10) : usualSeconds;
    Warden::warden =
        std::make_unique<Warden>(static_cast<int>(std::clamp(wanted, 0L, mostSeconds))).release();
}

void Watch::restartWith(const std::vector<std::string>& arguments, bool withFile) {
    if (Warden::warden != nullptr)
        Warden::warden->restartWith(arguments, withFile);
}

std::string Watch::takeReasonForRestart() {
    const std::string name(reasonVariable.substr(0, reasonVariable.size() - 1));
    const char* value = std::getenv(name.c_str());
    std::string reason = value != nullptr ? value : "";
    unsetenv(name.c_str());
    return reason;
}

void Watch::showLife() {
    if (Warden::ownBeat != nullptr)
        Warden::ownBeat->signsOfLife.store(Warden::ownBeat->signsOfLife.load(std::memory_order_relaxed) + 1,
                                           std::memory_order_relaxed);
}

std::optional<std::string> Watch::readNote(const std::filesystem::path& note) {
    for (const Fault fault : {crashed, hung})
        if (std::error_code absent;
            !note.empty() && std::filesystem::exists(note.string() + fault.suffix, absent))
            return fault.words;
    return std::nullopt;
}

void Watch::removeNote(const std::filesystem::path& note) {
    for (const Fault fault : {crashed, hung})
        if (std::error_code absent; !note.empty())
            std::filesystem::remove(note.string() + fault.suffix, absent);
}

} // namespace sandtable::platform
