#include "game/protocol.hpp"

#include "game/lessons.hpp"
#include "game/recovery.hpp"
#include "game/turn_files.hpp"
#include "guidance.hpp"
#include "module/loader.hpp"
#include "printed_charts.hpp"
#include "table/json_values.hpp"
#include "vassal_games.hpp"

namespace sandtable {
namespace {

Access accessTo(const Session& game) {
    return {isPlayedByPost(game) ? Access::Way::Post : Access::Way::Screen, playersByPost(game)};
}

/// With where its module is, which only this computer is told.
Json localIntroduction(const Session& game) {
    Json reply = introduction(game, accessTo(game));
    reply["location"] = game.journal().header().moduleLocation;
    return reply;
}

/// What "new" and the opening of a VASSAL save share.
NewGame settingsIn(const Json& request) {
    NewGame wanted;
    if (hasField(request, "seed")) {
        if (!request["seed"].is_number_unsigned())
            throw Error("\"seed\" must be a whole number, 0 or more.");
        wanted.seed = request["seed"].get<std::uint64_t>();
    }
    if (hasField(request, "players")) {
        if (!request["players"].is_object())
            throw Error("\"players\" must be an object that gives a name for each seat.");
        for (const auto& [seat, player] : request["players"].items())
            wanted.players[seat] = textField(request["players"], seat.c_str());
    }
    return wanted;
}

std::map<std::string, Level> computersWanted(const Json& request) {
    std::map<std::string, Level> levels;
    if (!hasField(request, "computers"))
        return levels;
    if (!request["computers"].is_object())
        throw Error(
            "\"computers\" must be an object that gives a level for each seat that the computer plays.");
    for (const auto& [seat, level] : request["computers"].items())
        levels[seat] = levelNamed(textField(request["computers"], seat.c_str()));
    return levels;
}

} // namespace

std::string Protocol::handle(std::string_view line) {
    return replyTo(line, [this](const Json& request) {
        Json reply = dispatch(request);
        if (session_ && !reply.contains("entry"))
            reply["entry"] = session_->journal().head();
        return reply;
    });
}

Json Protocol::dispatch(const Json& request) {
    const std::string op = textField(request, "op");
    if (op == "new")
        return newGame(request);
    if (op == "open")
        return open(request);
    if (op == "modules")
        return listModules(request);
    if (!flagField(request, "scratch")) {
        if (op == "type-in")
            return typeInCharts(game(), request);
        if (op == Entry::invite)
            return invite(request);
        if (op == Entry::send)
            return sendTurn(game(), request);
        if (op == "post")
            return choosePost(request);
        if (op == "think" || op == "suggest" || op == "stop-thinking")
            return consultComputer(op, request);
        if (const auto added = added_.find(op); added != added_.end())
            return added->second(game(), request);
    }
    return visit_.answer(game(), accessTo(game()), request);
}

Json Protocol::invite(const Json& request) {
    if (game().journal().isBehindFile()) // a server is playing on in it
        session_ = Session::open(library_, game().journal().file());
    const Audience seats = seatsField(request, "seats", game().module());
    if (seats == 0 && !flagField(request, "spectators"))
        throw Error("Give the \"seats\" that the link is for, or \"spectators\": true.");
    return {{"game", game().journal().header().id}, {"token", issueToken(game(), seats)}};
}

Json Protocol::choosePost(const Json& request) {
    playByPost(game(), seatsField(request, "seats", game().module()));
    return localIntroduction(game());
}

Json Protocol::consultComputer(const std::string& op, const Json& request) {
    if (op == "stop-thinking") {
        opponent_.stop();
        return Json::object();
    }
    if (isPlayedByPost(game()))
        throw Error("The computer takes no part in a game by turn files.");
    return op == "think" ? opponent_.play(game(), request)
                         : opponent_.suggest(
                               game(), game().module().seats.require(textField(request, "seat")), request);
}

Json Protocol::newGame(const Json& request) {
    // Other fields are ignored, but a misspelt one here would start the wrong game.
    const std::vector<std::string> known{"op",   "id",      "module", "scenario", "options",
                                         "seed", "players", "file",   "lesson"};
    for (const auto& [key, value] : request.items())
        if (const std::string hint = suggest(key, known);
            std::ranges::count(known, key) == 0 && hint.ends_with('?'))
            throw Error("There is no field \"{}\". {}", key, hint);
    NewGame wanted = settingsIn(request);
    wanted.module = textField(request, "module");
    wanted.scenario = textField(request, "scenario", "");
    wanted.options = textListField(request, "options");
    wanted.file = textField(request, "file", "");
    wanted.computers = computersWanted(request);
    wanted.boards = boardChoicesIn(request);
    wanted.defaultBoards = !hasField(request, "default_boards") || flagField(request, "default_boards");
    if (hasField(request, "lesson"))
        return begin(startLesson(library_, wanted, textField(request, "lesson")));
    return begin(Session::create(library_, wanted));
}

Json Protocol::open(const Json& request) {
    const std::string file = textField(request, "file");
    if (flagField(request, "recover")) {
        auto [session, account] = recover(library_, file, textField(request, "into"));
        Json reply = begin(std::move(session));
        reply["news"] = account;
        return reply;
    }
    if (isTurnFile(file))
        return receive(request);
    if (!vassal::isSave(file)) {
        Library library = library_;
        library.retriesPlugins = flagField(request, "retry_rules");
        return begin(Session::open(library, file));
    }
    NewGame wanted = settingsIn(request);
    wanted.module = textField(request, "module", "");
    wanted.vassalSave = file;
    wanted.file = textField(request, "into", "");
    return begin(continueVassalGame(library_, std::move(wanted), textListField(request, "also")));
}

Json Protocol::receive(const Json& request) {
    const TurnFile turn(textField(request, "file"));
    const std::vector<std::string> games = textListField(request, "also");
    const auto own =
        std::ranges::find(games, turn.gameId(), [](const std::string& game) { return Journal::idIn(game); });
    const bool isOpen = session_ && session_->journal().header().id == turn.gameId();
    Json news;
    if (isOpen && !session_->journal().isBehindFile()) {
        news = turn.addTo(*session_);
        news.update(localIntroduction(*session_));
    } else if (own != games.end()) {
        Session session = Session::open(library_, *own);
        news = turn.addTo(session);
        news.update(begin(std::move(session)));
    } else if (hasField(request, "into") || !session_) {
        Session session = turn.beginCopy(library_, textListField(request, "seats"), news);
        if (hasField(request, "into"))
            session.saveTo(textField(request, "into"));
        news.update(begin(std::move(session)));
    } else {
        throw Error("That turn is from another game than the one that is open.");
    }
    news["file"] = game().journal().file().string();
    return news;
}

Json Protocol::begin(Session session) {
    Json reply = localIntroduction(session);
    session_ = std::move(session);
    visit_ = {};
    opponent_ = {};
    return reply;
}

Json Protocol::listModules(const Json& request) const {
    std::vector<std::string> names = textListField(request, "also");
    for (const std::string& id : library_.installed())
        if (std::ranges::count(names, id) == 0)
            names.push_back(id);
    for (const std::filesystem::path& file : library_.vassalModules())
        if (std::ranges::count(names, file.string()) == 0)
            names.push_back(file.string());
    Json modules = Json::array();
    for (const std::string& name : names) {
        try {
            const ModuleFiles files = library_.filesOf(name, {vassal::Conversion::Scope::Outline});
            const auto module = loadModule(files);
            Json summary = summaryWithGuide(files, *module);
            if (vassal::isModule(library_.locate(name)))
                summary["boards_on_offer"] = boardsOnOffer(library_.locate(name));
            else
                summary["has_computer"] =
                    whyNoComputer(library_.rulesIfInstalled(module).rules.get()) == nullptr;
            modules.push_back(std::move(summary));
        } catch (const Error& error) {
            modules.push_back({{"name", name}, {"error", error.what()}});
        }
        modules.back()["location"] = name;
    }
    return {{"modules", std::move(modules)}};
}

Session& Protocol::game() {
    if (!session_)
        throw Error("No game is open. Send \"new\" or \"open\" first.");
    return *session_;
}

} // namespace sandtable
