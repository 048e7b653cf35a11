#pragma once

#include "game/visit.hpp"
#include "support/playthrough.hpp"

namespace sandtable::test {

/// The French have Foul Weather, and it is their turn.
inline constexpr auto dealt1757 = R"(module wilderness-war
    draws card-14 card-5   card-24 card-12  card-32 card-17  card-36 card-22  card-37 card-28
    draws card-41 card-31  card-44 card-38  card-46 card-57  card-48 card-59
    scenario annus-mirabilis
)";

/// A game whose players each have a connection of their own.
class Apart : public testing::Test {
protected:
    /// `player` is the seat that he began in, or empty for a spectator. It is the request's seat too, unless
    /// that names one.
    Json ask(const std::string& player, Json request) {
        if (!player.empty() && !request.contains("seat"))
            request["seat"] = player;
        const Access access{Access::Way::Network, seatOf(game, player).seats};
        return parseJson(replyTo(
            dumpJson(request), [&](const Json& json) { return visits_[player].answer(game, access, json); }));
    }
    Json must(const std::string& player, const Json& request) {
        Json reply = ask(player, request);
        EXPECT_EQ(reply["ok"], true) << reply << " for " << request;
        return reply;
    }
    std::string refusal(const std::string& player, const Json& request) {
        return textField(ask(player, request), "error", "(It was done.)");
    }
    Json view(const std::string& player) { return must(player, {{"op", "view"}}); }
    void play(const std::string& player, const std::string& verb, const std::string& target = "") {
        must(player, {{"op", "act"}, {"verb", verb}, {"target", target}});
    }
    Json answer(const std::string& player, bool accepts) {
        return ask(player,
                   {{"op", "consent"}, {"motion", view(player)["motion"]["entry"]}, {"decline", !accepts}});
    }
    std::string storyFor(const std::string& player) const { return story(game, seatOf(game, player)); }

    Session game = scripted(dealt1757);

private:
    std::map<std::string, Visit> visits_;
};

inline Json moving(const std::string& piece, const std::string& to) {
    return {{"op", "edit"}, {"edit", "move"}, {"piece", piece}, {"to", to}};
}

/// Of the first hidden piece there.
inline std::string handleAt(const Json& view, const std::string& place) {
    for (const Json& piece : view["pieces"])
        if (piece["at"] == place && piece.contains("handle"))
            return piece["handle"];
    throw Error("Nothing is hidden at {}.", place);
}

inline std::set<std::string> piecesAt(const Json& view, const std::string& place) {
    std::set<std::string> ids;
    for (const Json& piece : view["pieces"])
        if (piece.value("at", "") == place && piece.contains("id"))
            ids.insert(textField(piece, "id"));
    return ids;
}

} // namespace sandtable::test
