#include "game/visit.hpp"

#include "game/corrections.hpp"
#include "game/transaction.hpp"
#include "game/turn_files.hpp"
#include "module/limits.hpp"
#include "queries.hpp"
#include "sodium.hpp"
#include "table/json_values.hpp"

namespace sandtable {
namespace {

using Way = Access::Way;

/// The request's "seat", which may be absent.
SeatId heldSeat(const Session& game, Access access, const Json& request) {
    const SeatId seat = optionalSeatField(request, "seat", game.module());
    if (seat != SeatId::None && !Viewer{access.seatsIn(game)}.holds(seat))
        throw Error("The seat of {} is not yours.", game.module().seats[seat].name);
    return seat;
}

Viewer viewerFor(const Session& game, Access access, const Json& request) {
    // Players may change seats while a request is on its way, so a list is cut down and not refused.
    const Audience listed = seatsField(request, "seats", game.module()) & access.seatsIn(game);
    return {.seats = sdk::audienceOf(heldSeat(game, access, request)) | listed,
            .sharedScreen = access.way == Way::Screen && hasField(request, "shared_screen") &&
                            request["shared_screen"] == true && game.awaitedComputer() == SeatId::None};
}

void describeAccess(Json& reply, const Session& game, Access access) {
    if (access.way == Way::Screen)
        return;
    reply["yours"] = seatsToJson(access.seatsIn(game), game.module());
    reply["by_post"] = access.way == Way::Post;
    reply["turn_is_away"] = access.way == Way::Post && turnIsAway(game);
}

Json change(Session& game, Access access, const Json& request) {
    textField(request, "seat");
    const SeatId seat = heldSeat(game, access, request);
    if (access.way == Way::Post && turnIsAway(game))
        throw Error("You have sent the turn file, and a change now would part the two copies. Wait for the "
                    "reply, or take the turn back.");
    const Entry& entry = game.journal().at(
        game.submit(seat, request, access.way == Way::Screen ? Consent::Assumed : Consent::Asked));
    Json reply{{"entry", entry.number}};
    if (entry.kind == Entry::motion)
        reply["proposed"] = true;
    if (entry.is({Entry::look, Entry::roll}))
        for (const Line& line : game.linesOf(entry, Viewer::of(seat)))
            reply["lines"].push_back(lineToJson(line));
    return reply;
}

bool looksLikeAPicture(std::string_view bytes) {
    constexpr std::size_t longestPreamble = 4096;
    return std::ranges::any_of(std::array{"\x89PNG", "\xFF\xD8\xFF", "GIF8", "BM", "RIFF"},
                               [&](const char* mark) { return bytes.starts_with(mark); }) ||
           bytes.substr(0, longestPreamble).find("<svg") != std::string_view::npos;
}

/// A module's folder may hold anything, a plugin or a game file too. Only its pictures leave this computer.
Json pictureForStranger(const Session& game, const std::string& path) {
    const std::filesystem::path named(path);
    if (named.is_relative() && std::ranges::count(named, "..") == 0)
        for (const ModuleFiles& files : game.picturesAtHand())
            if (const auto bytes = files(path); bytes && looksLikeAPicture(*bytes))
                return {{"data", toBase64(*bytes)}};
    throw Error("The host's module has no picture \"{}\".", path);
}

Json answerIn(Session& game, Access access, bool fromAfar, const Json& request) {
    const std::string op = textField(request, "op");
    constexpr std::array localOps{"new",   "open",    "modules",       "type-in",     "author",   "post",
                                  "think", "suggest", "stop-thinking", Entry::invite, Entry::send};
    if (std::ranges::count(localOps, op) > 0)
        throw Error("\"{}\" is only for the game itself, on its own computer.", op);
    if (op == Entry::computer && (fromAfar || access.way != Way::Screen) && !flagField(request, "withdraw"))
        throw Error("The computer plays only in a game whose players are all at this screen.");
    Json reply;
    if (Session::changesTheGame(op))
        reply = change(game, access, request);
    else if (fromAfar && op == "picture")
        reply = pictureForStranger(game, textField(request, "path"));
    else
        reply = query(game, viewerFor(game, access, request), request);
    if (op == "view")
        describeAccess(reply, game, access);
    if (!reply.contains("entry"))
        reply["entry"] = game.journal().head();
    return reply;
}

} // namespace

Json Visit::answer(Session& game, Access access, const Json& request) {
    if (textField(request, "op") == "scratch")
        return plan(game, access, request);
    if (flagField(request, "scratch"))
        return answerInScratch(access, request);
    return answerIn(game, access, access.way == Way::Network, request);
}

Json Visit::answerQuickly(Session& game, Access access, const Json& request, std::string& pieces) {
    if (textField(request, "op") != "view" ||
        std::ranges::any_of(std::array{"at", "scratch", "pieces"},
                            [&](const char* key) { return hasField(request, key); }))
        return answer(game, access, request);
    Json rest = request;
    rest["pieces"] = false;
    Json view = answer(game, access, rest);
    pieces = pieces_.of(game.sight(game.table(), viewerFor(game, access, request)),
                        game.position().edition->entry);
    return view;
}

Json Visit::plan(const Session& game, Access access, const Json& request) {
    scratch_.reset();
    scratchBytes_ = 0;
    if (flagField(request, "end"))
        return introduction(game, access);
    return introduction(scratch_.emplace(game.scratchCopy(viewerFor(game, access, request))), {});
}

Json Visit::answerInScratch(Access access, const Json& request) {
    constexpr std::size_t mostBytes = 4 * limits::megabyte;
    if (!scratch_)
        throw Error("There is no scratch copy. It lasts only as long as the connection: make another.");
    if (scratchBytes_ > mostBytes && Session::changesTheGame(textField(request, "op")))
        throw Error("This scratch copy is full. Make another.");
    const int before = scratch_->journal().head();
    Json reply = answerIn(*scratch_, {}, access.way == Way::Network, request);
    scratchBytes_ += scratch_->journal().bytesAfter(before);
    return reply;
}

Json introduction(const Session& game, Access access) {
    const Json view = game.view({}, Pieces::LeftOut);
    Json reply{{"game", game.journal().header().id}, {"entry", game.journal().head()},
               {"seats", game.module().seats.ids()}, {"mode", view["mode"]},
               {"notice", view["notice"]},           {"players", view["players"]},
               {"computers", view["computers"]},     {"unsupported", game.module().unsupported},
               {"warnings", game.module().warnings}};
    describeAccess(reply, game, access);
    return reply;
}

std::string issueToken(Session& game, Audience seats) {
    const std::string token = randomToken();
    game.submit(SeatId::None, {{"op", Entry::invite},
                               {"seats", seatsToJson(seats, game.module())},
                               {"token_hash", hashOfToken(token)}});
    return token;
}

std::string replyTo(std::string_view line, const std::function<Json(const Json& request)>& answer) {
    Json request;
    Json reply;
    try {
        request = parseJson(line);
        if (!request.is_object())
            throw Error("A request must be a JSON object.");
        reply = answer(request);
        reply["ok"] = true;
    } catch (const Refused& refused) {
        reply = {{"ok", false}, {"error", refused.what()}, {"anyway", refused.way() != Refused::Way::None}};
        if (!refused.rule().empty())
            reply["rule"] = refused.rule();
    } catch (const vassal::BoardsNeeded& needed) {
        reply = {{"ok", false}, {"error", needed.what()}, {"needs_boards", true}};
    } catch (const DamagedGame& damaged) {
        reply = {{"ok", false}, {"error", damaged.what()}, {"damaged", true}};
    } catch (const Enquiry& enquiry) {
        const auto& [initial, choices] = enquiry.terms();
        reply = {{"ok", false},
                 {"error", fmt::format("This needs one more of \"replies\": {}", enquiry.what())},
                 {"enquiry", {{"prompt", enquiry.what()}, {"initial", initial}, {"choices", choices}}}};
    } catch (const std::exception& error) {
        reply = {{"ok", false}, {"error", error.what()}};
    }
    if (hasField(request, "id"))
        reply["id"] = request["id"];
    return dumpJson(reply);
}

} // namespace sandtable
