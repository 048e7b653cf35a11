#include "game/script.hpp"

#include "sandtable/module.hpp"
#include "script_counters.hpp"
#include "script_overrides.hpp"
#include "table/json_values.hpp"

#include <ranges>
#include <sstream>

namespace sandtable {
namespace {

struct Statement {
    int line;
    std::string keyword;
    Words rest;
    Words text{};          ///< of the ">" lines that follow a step
    bool preamble = false; ///< nothing is played between it and the next "scenario"
};

std::vector<Statement> parse(const std::string& text) {
    std::vector<Statement> statements;
    std::istringstream lines(withPlainSpaces(text));
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        const Words words = splitWords(line.substr(0, line.find('#')));
        if (words.empty())
            continue;
        if (words.front().starts_with('>') && !statements.empty() && statements.back().keyword == "step")
            std::ranges::copy(splitWords(line.substr(line.find('>') + 1)),
                              std::back_inserter(statements.back().text));
        else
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

    /// For a lesson, which has no seed: once a learner takes over, its dice must be anyone's guess.
    Runner(const Library& library, NewGame lesson)
        : library_(&library), next_(std::move(lesson)), mostEntries_(10'000) {
        next_.given.onlyGivenDice = true;
    }

    /// `gameFile` is for the game that this statement may begin.
    void perform(Statement statement, const std::filesystem::path& gameFile) {
        static const std::map<std::string, void (Runner::*)(const Words&)> statements{
            {"module", &Runner::module},  {"seed", &Runner::seed},     {"options", &Runner::options},
            {"dice", &Runner::dice},      {"draws", &Runner::draws},   {"clear", &Runner::clear},
            {"place", &Runner::place},    {"add", &Runner::add},       {"remove", &Runner::remove},
            {"flip", &Runner::flip},      {"mark", &Runner::mark},     {"set", &Runner::set},
            {"undo", &Runner::undo},      {"expect", &Runner::expect}, {"refused", &Runner::refused},
            {"shuffle", &Runner::shuffle}};
        preamble_ = statement.preamble;
        if (session_ && !preamble_ && statement.keyword != "step")
            statement.rest = withPiecesNamed(session_->table(), std::move(statement.rest));
        if (statement.keyword == "scenario")
            return begin(onlyWord(statement.rest, "scenario ID"), gameFile);
        if (const auto found = statements.find(statement.keyword); found != statements.end())
            return (this->*found->second)(statement.rest);
        if (game().module().seats.find(statement.keyword) != SeatId::None)
            return act(statement.keyword, statement.rest);
        // These come after the seats, any of which may have the same name.
        if (statement.keyword == "step")
            return step(statement);
        if (statement.keyword.starts_with('>'))
            throw Error("A line that starts with \">\" must follow a step.");
        if (const auto request = counterEditFor(game().module(), statement.keyword, statement.rest))
            return edit(textField(*request, "edit").c_str(), *request);
        if (const auto override = overrideFor(game(), statement.keyword, statement.rest)) {
            submit(override->first, override->second);
            return;
        }

        Words known = game().module().seats.ids();
        known.insert(known.end(), {"scenario", "mode", "anyway", "call", "skip", "abandon", "change",
                                   "resign", "step", "give", "split", "merge"});
        for (const auto& [keyword, handler] : statements)
            known.push_back(keyword);
        throw Error("\"{}\" is neither a statement nor a seat. {}", statement.keyword,
                    suggest(statement.keyword, known));
    }

    int entries() const { return session_ ? session_->journal().head() : 0; }

    ScriptOutcome finish() {
        checkAnswersUsed();
        return {std::move(game()), expectations_};
    }

private:
    void submit(SeatId author, const Json& request) {
        if (entries() > mostEntries_)
            throw Error("A lesson may have at most {} actions, edits and steps.", mostEntries_);
        game().submit(author, request);
    }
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
        if (next_.lesson.empty())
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
        submit(SeatId::None, request);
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

    bool takesOrders(const std::string& verb) {
        const Rules* rules = game().rules();
        return rules != nullptr && (rules->verb({rules->requireVerb(verb)}).flags & ST_VERB_WRITE) != 0;
    }

    void act(const std::string& seat, Words words) {
        if (words.empty())
            throw Error("Write it as: SEAT VERB [TARGETS] [with NUMBER]");
        const SeatId author = game().module().seats.require(seat);
        Json request{{"op", "act"}, {"verb", words.front()}};
        if (takesOrders(words.front())) {
            request["arguments"] = {joinWords({words.begin() + 1, words.end()})};
            words.resize(1);
        }
        // Only a number after it makes "with" a keyword, since it could be an id.
        if (const auto number = sdk::parseInteger(words.back());
            number && words.size() > 2 && words.end()[-2] == "with") {
            request["arguments"] = {*number};
            words.resize(words.size() - 2);
        }
        if (words.size() == 1)
            submit(author, request);
        for (const std::string& target : std::span(words).subspan(1)) {
            request["target"] = target;
            submit(author, request);
        }
    }
    void undo(const Words& words) {
        submit(game().module().seats.require(onlyWord(words, "undo SEAT")), {{"op", "undo"}});
    }

    void step(const Statement& statement) {
        Words title = statement.rest;
        Json request{{"op", "comment"}, {"text", joinWords(statement.text)}};
        if (!title.empty() && title.back().starts_with('@')) {
            request["place"] = title.back().substr(1);
            title.pop_back();
        }
        if (title.empty() || statement.text.empty())
            throw Error(
                "Write it as: step TITLE [@PLACE], and then its text on lines that start with \">\".");
        request["name"] = joinWords(title);
        submit(SeatId::None, request);
    }

    void expect(const Words& words) {
        checkExpectation(game(), words);
        ++expectations_;
    }
    void refused(const Words& words) {
        if (words.size() < 3 ||
            (words.size() > (std::ranges::count(words, "with") > 0 ? 6 : 4) && !takesOrders(words[2])))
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
    int mostEntries_ = std::numeric_limits<int>::max();
    int expectations_ = 0;
    bool preamble_ = false;
};

/// Gives each statement to `perform`, and a failure its line.
ScriptOutcome play(Runner& runner, const std::vector<Statement>& statements, const std::string& script,
                   const std::function<void(const Statement&)>& perform) {
    int line = 1;
    try {
        for (const Statement& statement : statements) {
            line = statement.line;
            perform(statement);
        }
        return runner.finish();
    } catch (const Refused& refusal) {
        throw ScriptError(script, line,
                          fmt::format("Refused{}: {}",
                                      refusal.rule().empty() ? "" : " under rule " + refusal.rule(),
                                      refusal.what()));
    } catch (const Error& error) {
        throw ScriptError(script, line, error.what());
    }
}

void checkFitForLesson(const Statement& statement, const std::string& moduleId, int entries) {
    if (statement.keyword == "module" && statement.rest != Words{moduleId})
        throw Error("A lesson can name only its own module: module {}", moduleId);
    if (statement.keyword == "seed")
        throw Error("A lesson cannot have a seed. Give its rolls with \"dice\".");
    if (statement.keyword == "scenario" && entries > 0)
        throw Error("A lesson is one game. Make another lesson of this one.");
}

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
    return play(runner, statements, script.string(), [&](const Statement& statement) {
        runner.perform(statement, &statement == lastGame ? gameFile : "");
    });
}

Session playLessonScript(const Library& library, NewGame game, const std::string& moduleId,
                         const std::string& path, std::string_view bytes, Expectations expectations) {
    const std::vector<Statement> statements = parse(normaliseText(bytes));
    Runner runner(library, std::move(game));
    Session session =
        play(runner, statements, path, [&](const Statement& statement) {
            checkFitForLesson(statement, moduleId, runner.entries());
            const bool onlyTests = statement.keyword == "expect" || statement.keyword == "refused";
            if (statement.keyword != "module" && (!onlyTests || expectations == Expectations::Check))
                runner.perform(statement, "");
        }).session;
    if (!session.journal().entries().back().isStep())
        throw ScriptError(path, statements.back().line, "A lesson must end with a step.");
    session.givenAnswers() = {};
    return session;
}

} // namespace sandtable
