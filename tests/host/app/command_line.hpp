#pragma once

#include "support/support.hpp"

#include <sys/wait.h>

namespace sandtable::test {

/// Runs the program in a folder of its own, with no display.
class CommandLine : public testing::Test {
protected:
    struct Result {
        int status;
        std::string out;
        std::string errors;
    };

    Result run(const std::string& arguments, const std::string& input = "") const {
        folder.write("in", input);
        const std::string command =
            fmt::format("cd '{0}' && env -i XDG_DATA_HOME='{0}' XDG_STATE_HOME='{0}/state' {3} '{1}' {2} <in "
                        ">out 2>errors",
                        folder.path().string(), (platform::installationFolder() / "bin/sandtable").string(),
                        arguments, prefix);
        const int status =
            std::system(command.c_str()); // NOLINT(bugprone-command-processor): the test's own words
        constexpr int signalled = 128;    // as a shell has it
        return {WIFSIGNALED(status) ? signalled + WTERMSIG(status) : WEXITSTATUS(status),
                readFile(folder / "out"), readFile(folder / "errors")};
    }

    TemporaryFolder folder;
    std::string prefix; ///< further variables, and then perhaps a program to run it under
};

} // namespace sandtable::test
