#include "game/script.hpp"

#include "sandtable/module.hpp"
#include "script_expectations.hpp"
#include "script_overrides.hpp"

#include <nlohmann/json.hpp>

#include <ranges>
#include <sstream>

namespace sandtable {
namespace {

struct Statement {
    int line;
    std::string keyword;
    Words rest;
    bool preamble = false; ///< nothing is played between it and the next "scenario"
};

std::vector<Statement> parse(std::string text) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    for (std::size_t at = 0; (at = text.find(noBreakSpace, at)) != std::string::npos;)
        text.replace(at, noBreakSpace.size(), " ");

    std::vector<Statement> statements;
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (const Words words = splitWords(line.substr(0, line.find('#'))); !words.empty())
            statements.push_back({number, words.front(), {words.begin() + 1, words.end()}});
    }

    const Words preparing{"module", "options", "seed", "dice", "draws"};
    bool preamble = false;
    for (Statement& statement : std::views::reverse(statements))
        statement.preamble = preamble = statement.keyword == "scenario" ||
                                        (preamble && std::ranges::count(preparing, statement.keyword) > 0);
    return statements;
}

const std::string& onlyWord(const Words& words, std::string_view form) {
    if (words.size() != 1)
        throw Error("Write it as: {}", form);
    return words.front();
}

class Runner {
public:
    Runner(const Library& library, std::filesystem::path folder)
        : library_(&library), folder_(std::move(folder)) {
        next_.given.onlyGivenDice = true;
    }

    /// `gameFile` is for the game that this statement may begin.
    void perform(const Statement& statement, const std::filesystem::path& gameFile) {
        static const std::map<std::string, void (Runner::*)(const Words&)> statements{
            {"module", &Runner::module},  {"seed", &Runner::seed},     {"options", &Runner::options},
            {"dice", &Runner::dice},      {"draws", &Runner::draws},   {"clear", &Runner::clear},
            {"place", &Runner::place},    {"add", &Runner::add},       {"remove", &Runner::remove},
            {"flip", &Runner::flip},      {"mark", &Runner::mark},     {"set", &Runner::set},
            {"undo", &Runner::undo},      {"expect", &Runner::expect}, {"refused", &Runner::refused},
            {"shuffle", &Runner::shuffle}};
        preamble_ = statement.preamble;
        if (statement.keyword == "scenario")
            return begin(onlyWord(statement.rest, "scenario ID"), gameFile);
        if (const auto found = statements.find(statement.keyword); found != statements.end())
            return (this->*found->second)(statement.rest);
        if (game().module().seats.find(statement.keyword) != SeatId::None)
            return act(statement.keyword, statement.rest);
        // These come after the seats, any of which may have the same name.
        if (const auto override = overrideFor(game(), statement.keyword, statement.rest)) {
            game().submit(override->first, override->second);
            return;
        }

        Words known = game().module().seats.ids();
        known.insert(known.end(),
                     {"scenario", "mode", "anyway", "call", "skip", "abandon", "change", "resign"});
        for (const auto& [keyword, handler] : statements)
            known.push_back(keyword);
        throw Error("\"{}\" is neither a statement nor a seat. {}", statement.keyword,
                    suggest(statement.keyword, known));
    }

    ScriptOutcome finish() {
        checkAnswersUsed();
        return {std::move(game()), expectations_};
    }

private:
    void module(const Words& words) {
        next_.module = joinWords(words);
        if (!isValidId(next_.module))
            next_.module = (folder_ / next_.module).string();
    }
    void seed(const Words& words) {
        const auto number = sdk::parseInteger(onlyWord(words, "seed NUMBER"));
        if (!number || *number < 0)
            throw Error("A seed is a whole number, 0 or more.");
        next_.seed = *number;
        next_.given.onlyGivenDice = false;
    }
    void options(const Words& words) { next_.options = words; }

    void begin(const std::string& scenario, const std::filesystem::path& gameFile) {
        if (next_.module.empty())
            throw Error("Name the module first: module ID");
        if (session_)
            checkAnswersUsed();
        next_.scenario = scenario;
        next_.file = gameFile;
        next_.seed = next_.seed.value_or(0);
        session_.emplace(Session::create(*library_, next_));
        next_.given = {.onlyGivenDice = next_.given.onlyGivenDice};
    }

    GivenAnswers& given() { return session_ && !preamble_ ? session_->givenAnswers() : next_.given; }
    void dice(const Words& words) {
        for (const std::string& word : words) {
            const auto face = sdk::parseInteger(word);
            if (!face)
                throw Error("\"{}\" is not a die roll.", word);
            given().dice.push_back(*face);
        }
    }
    void draws(const Words& words) { std::ranges::copy(words, std::back_inserter(given().draws)); }
    void checkAnswersUsed() {
        if (const GivenAnswers& left = game().givenAnswers(); !left.dice.empty() || !left.draws.empty())
            throw Error("{} of the dice and {} of the draws given were never used.", left.dice.size(),
                        left.draws.size());
    }

    void edit(const char* kind, Json request) {
        request.update({{"op", "edit"}, {"edit", kind}});
        game().submit(SeatId::None, request);
    }
    /// Sends pieces back to their pools: from the places named, or from every place that is no pool.
    void clear(const Words& places) {
        const Module& box = game().module();
        for (const std::string& place : places)
            box.places.require(place);
        for (const PieceId piece : game().table().allPieces()) {
            const PlaceId at{game().table().piece(piece).place};
            const bool inPool = box.pieces.has(piece) && box.pieces[piece].pool == at;
            const bool chosen =
                places.empty() ? at == PlaceId::None || box.places[at].fact("kind") != "pool"
                               : at != PlaceId::None && std::ranges::count(places, box.places[at].id) > 0;
            if (chosen && !inPool)
                edit("remove", {{"piece", game().table().idOf(piece)}});
        }
    }
    void place(const Words& words) {
        const auto [pieces, to] = splitAt(words, "at", "place PIECES at PLACE");
        edit("move", {{"pieces", pieces}, {"to", joinWords(to)}});
    }
    void add(const Words& words) {
        auto [what, places] = splitAt(words, "at", "add [SEAT] TYPE [FACE] at PLACES");
        Json request;
        if (what.size() > 1 && game().module().seats.find(what.front()) != SeatId::None) {
            request["owner"] = what.front();
            what.erase(what.begin());
        }
        request["type"] = what.front();
        if (what.size() > 1)
            request["face"] = joinWords({what.begin() + 1, what.end()});
        for (const std::string& to : places) {
            request["to"] = to;
            edit("add", request);
        }
    }
    /// Pieces by id, or `TYPE at PLACE` for markers, whose ids a script cannot foresee.
    void editEach(const char* kind, const Words& words) {
        if (words.empty())
            throw Error("Say what to {}.", kind);
        if (std::ranges::count(words, "at") == 0) {
            for (const std::string& piece : words)
                edit(kind, {{"piece", piece}});
            return;
        }
        const auto [type, place] = splitAt(words, "at", fmt::format("{} TYPE at PLACE", kind));
        const Table& table = game().table();
        for (const PieceId piece : table.stack(table.module().places.require(joinWords(place))))
            if (table.typeOf(piece).id == joinWords(type))
                return edit(kind, {{"piece", table.idOf(piece)}});
        throw Error("There is no {} at {}.", joinWords(type), joinWords(place));
    }
    void remove(const Words& words) { editEach("remove", words); }
    void flip(const Words& words) { editEach("flip", words); }
    void mark(const Words& words) {
        const auto [pieces, flag] = splitAt(words, "as", "mark PIECES as FLAG");
        for (const std::string& piece : pieces)
            edit("set", {{"piece", piece}, {"property", joinWords(flag)}, {"value", "yes"}});
    }
    void set(const Words& words) {
        if (words.size() != 2)
            throw Error("Write it as: set TRACK VALUE");
        edit("set", {{"track", words[0]}, {"value", words[1]}});
    }
    void shuffle(const Words& words) { edit("shuffle", {{"place", onlyWord(words, "shuffle PLACE")}}); }

    void act(const std::string& seat, Words words) {
        if (words.empty())
            throw Error("Write it as: SEAT VERB [TARGETS] [with NUMBER]");
        const SeatId author = game().module().seats.require(seat);
        Json request{{"op", "act"}, {"verb", words.front()}};
        // Only a number after it makes "with" a keyword, since it could be an id.
        if (const auto number = sdk::parseInteger(words.back());
            number && words.size() > 2 && words.end()[-2] == "with") {
            request["arguments"] = {*number};
            words.resize(words.size() - 2);
        }
        if (words.size() == 1)
            game().submit(author, request);
        for (const std::string& target : std::span(words).subspan(1)) {
            request["target"] = target;
            game().submit(author, request);
        }
    }
    void undo(const Words& words) {
        game().submit(game().module().seats.require(onlyWord(words, "undo SEAT")), {{"op", "undo"}});
    }

    void expect(const Words& words) {
        checkExpectation(game(), words);
        ++expectations_;
    }
    void refused(const Words& words) {
        if (words.size() < 3 || words.size() > (std::ranges::count(words, "with") > 0 ? 6 : 4))
            throw Error("Write it as: refused RULE SEAT VERB [TARGET] [with NUMBER]");
        try {
            act(words[1], {words.begin() + 2, words.end()});
        } catch (const Refused& refusal) {
            if (words[0] != "-" && refusal.rule() != words[0])
                throw Error("It was refused under rule \"{}\", not {}: {}", refusal.rule(), words[0],
                            refusal.what());
            ++expectations_;
            return;
        }
        throw Error("It was allowed.");
    }

    Session& game() {
        if (!session_)
            throw Error("No game has begun. Start with \"module ID\" and \"scenario ID\".");
        return *session_;
    }

    const Library* library_;
    std::filesystem::path folder_;
    NewGame next_;
    std::optional<Session> session_;
    int expectations_ = 0;
    bool preamble_ = false;
};

} // namespace

ScriptOutcome runScript(const Library& library, const std::filesystem::path& script,
                        const std::filesystem::path& gameFile) {
    if (std::error_code absent; std::filesystem::file_size(gameFile, absent) > 0 && !absent)
        throw Error("{} already exists. Remove it, or choose another name.", gameFile.string());
    const std::vector<Statement> statements = parse(normaliseText(readFile(script)));
    const Statement* lastGame = nullptr;
    for (const Statement& statement : statements)
        if (statement.keyword == "scenario")
            lastGame = &statement;
    Runner runner(library, script.parent_path());
    int line = 1;
    try {
        for (const Statement& statement : statements) {
            line = statement.line;
            runner.perform(statement, &statement == lastGame ? gameFile : "");
        }
        return runner.finish();
    } catch (const Refused& refusal) {
        throw Error("{}:{}: Refused{}: {}", script.string(), line,
                    refusal.rule().empty() ? "" : " under rule " + refusal.rule(), refusal.what());
    } catch (const Error& error) {
        throw Error("{}:{}: {}", script.string(), line, error.what());
    }
}

} // namespace sandtable
