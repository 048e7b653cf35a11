#pragma once

#include "game/protocol.hpp"
#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {

/// One player's computer, in a game that is played by turn files.
class Correspondent {
public:
    Correspondent(const TemporaryFolder& folder, std::string seat)
        : folder_(&folder), seat_(std::move(seat)) {}

    Json ask(Json request) {
        if (!request.contains("seat"))
            request["seat"] = seat_;
        return parseJson(protocol_.handle(dumpJson(request)));
    }
    Json must(const Json& request) {
        Json reply = ask(request);
        if (reply["ok"] != true)
            throw Error("{}", textField(reply, "error"));
        return reply;
    }
    std::string send(bool whole = false) {
        return must({{"op", "send"},
                     {"whole", whole},
                     {"file", (*folder_ / fmt::format("{}-{}", seat_, ++sent_)).string()}})["file"];
    }
    Json receive(const std::string& turn) {
        return must({{"op", "open"}, {"file", turn}, {"into", file().string()}, {"also", {file().string()}}});
    }

    std::filesystem::path file() const { return *folder_ / (seat_ + ".sandtable"); }
    Session& game() { return protocol_.game(); }

private:
    const TemporaryFolder* folder_;
    std::string seat_;
    Protocol protocol_{builtLibrary()};
    int sent_ = 0;
};

} // namespace sandtable::test
