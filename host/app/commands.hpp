#pragma once

#include "authoring/new_module.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

// The subcommands. Each returns the exit status, and throws Error on bad input.
namespace sandtable::commands {

enum ExitStatus : std::uint8_t { Success = 0, BadInput = 1, WrongUsage = 2 };

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct SelfPlayOptions {
    std::string module;
    std::string scenario;
    int games = 1;
    std::uint64_t seed = 1;
    std::vector<std::string> players; ///< SEAT=KIND
    std::vector<std::string> options;
    bool mixed = false;
    bool fast = false;
    float effort = 1;
    int threads = 0;
};

ExitStatus check(const std::string& module, bool json);
ExitStatus newModule(const NewModule& wanted, const PictureTools& pictures);
ExitStatus importVassal(const std::string& module, const std::string& folder, bool json);
/// `archive` may be empty.
ExitStatus pack(const std::string& module, const std::string& archive);
ExitStatus run(const std::string& script, const std::string& gameFile);
/// With `htmlFile` it writes a page there instead of printing.
ExitStatus log(const std::string& gameFile, const std::string& seat, const std::string& htmlFile);
ExitStatus recover(const std::string& damaged, const std::string& into);
ExitStatus verify(const std::string& gameFile, bool json);
ExitStatus selfPlay(const SelfPlayOptions& options, bool json);
ExitStatus pipe();

/// Tells the user, on standard error or as the JSON object on standard output.
ExitStatus fail(const std::exception& error, bool json);

} // namespace sandtable::commands
