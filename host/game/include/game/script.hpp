#pragma once

#include "game/session.hpp"

namespace sandtable {

struct ScriptOutcome {
    Session session; ///< the last game that the script began
    int expectations = 0;
};

/// Plays a script (docs/scripts.md), saving its last game to `gameFile` if that is given. Throws an Error
/// that starts "SCRIPT:LINE:" at the first statement that fails.
ScriptOutcome runScript(const Library& library, const std::filesystem::path& script,
                        const std::filesystem::path& gameFile = {});

/// The line of a script at which a statement failed, and why.
class ScriptError : public Error {
public:
    ScriptError(const std::string& script, int line, const std::string& reason)
        : Error("{}:{}: {}", script, line, reason),
          line_(line),
          reason_(std::make_shared<const std::string>(reason)) {}
    int line() const { return line_; }
    const std::string& reason() const { return *reason_; }

private:
    int line_;
    std::shared_ptr<const std::string> reason_;
};

enum class Expectations : std::uint8_t { Check, Skip };

/// Plays a lesson's script in memory, as the one game that `game` describes but for its scenario and options.
/// The script came with the module, so it is held to that module, whose id is `moduleId`. Throws ScriptError.
Session playLessonScript(const Library& library, NewGame game, const std::string& moduleId,
                         const std::string& path, std::string_view bytes, Expectations expectations);

} // namespace sandtable
