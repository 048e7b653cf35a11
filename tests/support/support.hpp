#pragma once

#include "game/session.hpp"
#include "module/loader.hpp"

#include <gmock/gmock.h>

namespace sandtable::test {

/// Removed with all it holds at the end of the test.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
    std::filesystem::path write(const std::string& name, const std::string& bytes) const;

private:
    std::filesystem::path path_;
};

/// The modules and plugins of this build, and the tests' own plugins; nothing of the user's.
Library builtLibrary();
std::shared_ptr<const Rules> rulesOf(const std::string& module);

/// A module.xml with two seats and a scenario. `body` starts on line 2.
std::string moduleXml(const std::string& body, const std::string& attributes = "");
std::shared_ptr<const Module> moduleFrom(const std::string& body);

/// A board of three spaces with a free surface, a deck, two hands, counters and four cards.
std::string smallGameXml();

std::string replaced(std::string text, const std::string& from, const std::string& to);

/// Takes the action and returns its entry.
int act(Session& session, const std::string& seat, const std::string& verb, const std::string& target = "");
int submit(Session& session, const std::string& seat, std::string_view request);
std::string whereIs(const Session& session, const std::string& piece);
std::string story(const Session& session, Viewer viewer = {});
/// A spectator if `seat` is empty.
Viewer seatOf(const Session& session, const std::string& seat);

inline auto failsWith(const std::string& words) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

} // namespace sandtable::test
