#pragma once

#include "support/support.hpp"
#include "table/json_values.hpp"

namespace sandtable::test {

/// A game of Mill Ford in a file.
class Skirmish : public testing::Test {
protected:
    int send(const std::string& seat, std::string_view request) { return submit(game, seat, request); }
    Json view(const std::string& seat = "red") const { return game.view(seatOf(game, seat)); }
    void reopen() { game = Session::open(builtLibrary(), file); }

    /// The Lancers (strength 1) stand beside the Levy (strength 2, in the open), and are chosen.
    void closeIn() {
        send("", R"({"op":"edit","edit":"move","piece":"blue-foot-2","to":"0205"})");
        act(game, "red", "choose", "red-horse");
    }
    int attack() { return act(game, "red", "attack", "blue-foot-2"); }
    int attackWith(int die) {
        game.givenAnswers().dice = {die};
        return attack();
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder / "a.sandtable";
    Session game = Session::create(builtLibrary(), {.module = "mill-ford", .file = file});
};

} // namespace sandtable::test
