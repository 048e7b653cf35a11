#include "commands.hpp"
#include "game/history.hpp"
#include "game/recovery.hpp"
#include "game/story.hpp"
#include "game/verify.hpp"
#include "table/json_values.hpp"

#include <fmt/ranges.h>

// The commands that read a game's record.
namespace sandtable::commands {
namespace {

using Items = std::vector<Verification::Item>;

Json itemsToJson(const Items& items) {
    Json list = Json::array();
    for (const auto& [entry, author, text, rule, note, stands] : items)
        list.push_back({{"entry", entry},
                        {"seat", author},
                        {"text", text},
                        {"rule", rule},
                        {"note", note},
                        {"stands", stands}});
    return list;
}

void printItems(const char* heading, const Items& items) {
    fmt::print("{}: {}\n", heading, items.empty() ? "none" : std::to_string(items.size()));
    for (const Verification::Item& item : items) {
        fmt::print("  Entry {}{}: {}{}\n", item.entry, item.stands ? "" : " (taken back)", item.text,
                   item.rule.empty() ? "" : fmt::format(" [{}]", item.rule));
        if (!item.note.empty())
            fmt::print("    Note: {}\n", item.note);
    }
}

void printVerification(const Session& game, const Verification& report, const std::string& notice) {
    fmt::print("{}: {} entries, all sealed. Free undos: {}.\n", game.module().name, report.entries,
               report.undos);
    if (game.journal().header().seed)
        fmt::print("The game is seeded, so its dice and draws could be foreseen.\n");
    if (!notice.empty())
        fmt::print("{}\n", notice);
    printItems("Overrides", report.overrides);
    printItems("Rewinds", report.rewinds);
    if (!report.byHand.empty())
        printItems("Moves by hand with the rules not enforced", report.byHand);
    if (report.obstacle.empty())
        printItems("Differences from the rules", report.differences);
    else
        fmt::print("Differences from the rules: unknown, since the rules could not be run.\n");
    for (const DiceTally& tally : diceStatistics(game, readerOf(game)))
        fmt::print(
            "Dice of {}: {} rolled, {} of them typed in; mean {:.2f}, expected {:.2f}; each face: {}.\n",
            tally.seat == SeatId::None ? "no seat" : game.module().seats[tally.seat].name, tally.rolls(),
            tally.typed, tally.mean(), tally.expectedMean(), fmt::join(tally.counts, ", "));
}

} // namespace

ExitStatus log(const std::string& gameFile, const std::string& seat, const std::string& htmlFile) {
    // The story needs no rules, so no plugin is loaded.
    const Session game = Session::open(Library{}, gameFile);
    const Viewer reader = readerOf(game, seat.empty() ? SeatId::None : game.module().seats.require(seat));
    if (htmlFile.empty()) {
        fmt::print("{}", storyAsText(game, reader));
        return Success;
    }
    // Anything but an earlier page may be somebody's game.
    if (std::error_code absent; std::filesystem::file_size(htmlFile, absent) > 0 && !absent &&
                                !readFile(htmlFile).starts_with("<!DOCTYPE html>"))
        throw Error("{} exists, and is not an HTML page. Choose another name.", htmlFile);
    writeFile(htmlFile, storyAsHtml(game, reader));
    return Success;
}

ExitStatus recover(const std::string& damaged, const std::string& into) {
    fmt::print("{}\n", sandtable::recover(Library::standard(), damaged, into).account);
    return Success;
}

ExitStatus verify(const std::string& gameFile, bool json) {
    const Session game = Session::open(Library::standard(), gameFile);
    const Verification report = sandtable::verify(game);
    const std::string notice = textField(game.view({}), "notice");
    const bool agrees = report.differences.empty() && report.obstacle.empty();
    if (json)
        fmt::print("{}\n",
                   dumpJson({{"ok", agrees},
                             {"entries", report.entries},
                             {"undos", report.undos},
                             {"seeded", game.journal().header().seed.has_value()},
                             {"notice", notice},
                             {"rules_run", report.obstacle.empty()},
                             {"overrides", itemsToJson(report.overrides)},
                             {"rewinds", itemsToJson(report.rewinds)},
                             {"by_hand", itemsToJson(report.byHand)},
                             {"differences", itemsToJson(report.differences)},
                             {"dice", diceToJson(diceStatistics(game, readerOf(game)), game.module())}}));
    else
        printVerification(game, report, notice);
    return agrees ? Success : BadInput;
}

} // namespace sandtable::commands
