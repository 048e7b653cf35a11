#include "fuzz/targets.hpp"

#include "authoring/new_module.hpp"
#include "fuzz/seeds.hpp"
#include "game/history.hpp"
#include "game/recovery.hpp"
#include "game/script.hpp"
#include "game/story.hpp"
#include "game/turn_files.hpp"
#include "game/verify.hpp"
#include "game/visit.hpp"
#include "module/archive.hpp"
#include "module/guide.hpp"
#include "seal.hpp"
#include "support/vassal_module.hpp"
#include "table/json_values.hpp"
#include "vassal/format/evaluator.hpp"

namespace sandtable::fuzz {
namespace {

namespace fs = std::filesystem;
using test::builtLibrary;

void insist(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

/// All that the window and the commands would ask of a game that has opened.
void lookAt(Session game) {
    for (const char* op : {"module", "view", "log", "history", "statistics", "menu", "odds", "overlays"})
        try {
            Visit().answer(game, {}, {{"op", op}, {"seat", game.module().seats[SeatId{0}].id}});
        } catch (const Error&) {
            continue;
        }
    storyAsHtml(game, {});
}

void readModule(const std::string& input) {
    auto texts = vassal::cut(input, {&textBreak, 1});
    texts.resize(3);
    scratch().write("box/module.xml", std::string(texts[0]));
    scratch().write("box/guide.xml", std::string(texts[1].empty() ? "<guide/>" : texts[1]));
    scratch().write("box/part.xml", std::string(texts[2]));
    Session game = Session::create(builtLibrary(), {.module = (scratch() / "box").string(), .seed = 1});
    loadGuide(openModuleFiles(scratch() / "box"), game.module());
    lookAt(std::move(game));
}

void readArchive(const std::string& input) {
    const fs::path file = scratch().write("archive.zip", input);
    isTurnFile(file);
    loadModule(builtLibrary().filesOf(file.string()));
}

void readSpreadsheet(const std::string& input) {
    const PictureTools noPictures{[](const auto&) -> PictureSize { throw Error("No picture."); }, {}};
    fs::remove_all(scratch() / "made");
    createModule({.folder = (scratch() / "made").string(),
                  .grid = "hex:4x4",
                  .counters = {scratch().write("list/counters.csv", input).string()}},
                 noPictures);
}

/// As a lesson, which can name no file.
void readScript(const std::string& input) {
    playLessonScript(builtLibrary(), {.module = "mill-ford", .seed = 1}, "mill-ford", "a.script", input,
                     Expectations::Check);
}

void readRequests(const std::string& input) {
    const std::size_t choice = input.empty() ? 0 : static_cast<unsigned char>(input.front());
    Session game = sampleGames()[choice / 2 % sampleGames().size()].copyInMemory();
    const Access access{choice % 2 == 0 ? Access::Way::Screen : Access::Way::Network, ST_EVERYONE};
    Visit visit;
    for (const std::string_view line :
         vassal::cut(std::string_view(input).substr(input.empty() ? 0 : 1), "\n"))
        try {
            if (const Json request = parseJson(line); request.is_object())
                visit.answer(game, access, request);
        } catch (const Error&) {
            continue;
        }
    insist(game.positionAt(game.journal().head()).table.allPieces() == game.table().allPieces(),
           "the record leads to another table");
}

void readGameFile(const std::string& input) {
    const fs::path file = scratch().write("a.sandtable", input);
    try {
        lookAt(Session::open(builtLibrary(), file));
    } catch (const DamagedGame&) {
        fs::remove(scratch() / "recovered.sandtable");
        lookAt(recover(builtLibrary(), file, scratch() / "recovered.sandtable").game);
    }
}

/// Seals each entry, as a forger would, so that what is inside them gets read.
void readJournal(const std::string& input) {
    Session game = sampleGames().front().copyInMemory();
    std::vector<Entry> entries;
    for (const std::string_view line : vassal::cut(vassal::trim(input), "\n")) {
        const Json parts = parseJson(line);
        if (!parts.is_array() || parts.size() < 8 || !parts[0].is_number_integer() ||
            !std::all_of(parts.begin() + 1, parts.begin() + 4, std::mem_fn(&Json::is_string)))
            throw Error("That is no entry.");
        const std::string previous = entries.empty() ? game.journal().at(1).hash : entries.back().hash;
        Entry& entry = entries.emplace_back(Entry{.number = static_cast<int>(entries.size()) + 2,
                                                  .parent = parts[0],
                                                  .kind = parts[1],
                                                  .author = parts[2],
                                                  .intent = dumpJson(parts[4]),
                                                  .answers = dumpJson(parts[5]),
                                                  .changes = dumpJson(parts[6]),
                                                  .events = dumpJson(parts[7]),
                                                  .snapshot = parts.size() > 8 ? dumpJson(parts[8]) : "",
                                                  .state = parts[3]});
        entry.hash = sealOf(entry, previous);
    }
    game.takeIn(entries);
    verify(game);
    lookAt(std::move(game));
}

void readTurn(const std::string& input) {
    const TurnFile turn(scratch().write("a.sandturn", archiveOf({{"turn.json", input}})));
    Session game = sampleGames().front().copyInMemory();
    Json news;
    if (turn.gameId() == game.journal().header().id)
        turn.addTo(game);
    else
        turn.beginCopy(builtLibrary(), {}, news);
}

void readVassalModule(const std::string& input) {
    const fs::path file = scratch().write("a.vmod", archiveOf({{"buildFile.xml", input}}));
    lookAt(Session::create(builtLibrary(), {.module = file.string(), .seed = 1}));
}

void readVassalSave(const std::string& input) {
    const vassal::Texts fields = vassal::split(input, ';');
    if (std::ranges::none_of(fields, [](const std::string& field) { return field.ends_with('\\'); }))
        insist(vassal::split(vassal::join(fields, ';'), ';') == fields,
               "a sequence changes when it is written and read");
    lookAt(Session::create(builtLibrary(), {.module = sampleVassalModule().string(),
                                            .seed = 1,
                                            .vassalSave = scratch().write("a.vsav", input)}));
}

void readExpression(const std::string& input) {
    const vassal::Scope scope = vassal::Scope().with({{"A", "12"}, {"B", "abc"}});
    try {
        vassal::Evaluator evaluator;
        evaluator.display(input, scope);
        evaluator.holds(input, scope);
    } catch (const vassal::Runaway& runaway) {
        throw Error("{}", runaway.what());
    }
}

void readOrders(const std::string& input) {
    for (const Session& sample : std::span(sampleGames()).last(2)) {
        Session game = sample.copyInMemory();
        const Json read = Visit().answer(
            game, {}, {{"op", "orders"}, {"text", input}, {"seats", game.module().seats.ids()}});
        for (const Json& order : read["orders"])
            if (order["fate"] == "given")
                game.submit(game.module().seats.require(textField(order, "seat")),
                            {{"op", "act"}, {"verb", "order"}, {"arguments", {order["text"]}}});
    }
}

constexpr std::array all{Target{"module", readModule, moduleSeeds},
                         Target{"archive", readArchive, archiveSeeds},
                         Target{"spreadsheet", readSpreadsheet, spreadsheetSeeds},
                         Target{"script", readScript, scriptSeeds},
                         Target{"protocol", readRequests, protocolSeeds},
                         Target{"game_file", readGameFile, gameFileSeeds},
                         Target{"journal", readJournal, journalSeeds},
                         Target{"turn", readTurn, turnSeeds},
                         Target{"vassal_module", readVassalModule, vassalModuleSeeds},
                         Target{"vassal_save", readVassalSave, vassalSaveSeeds},
                         Target{"expression", readExpression, expressionSeeds},
                         Target{"orders", readOrders, orderSeeds}};

} // namespace

std::span<const Target> targets() {
    return all;
}

bool isAccepted(const Target& target, const std::string& input) {
    try {
        target.read(input);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace sandtable::fuzz
