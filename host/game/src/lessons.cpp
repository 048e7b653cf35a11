#include "game/lessons.hpp"

#include "game/script.hpp"
#include "module/guide.hpp"
#include "module/loader.hpp"
#include "request.hpp"
#include "requests.hpp"

#include <ranges>

namespace sandtable {
namespace {

Session play(const Library& library, NewGame game, const ModuleFiles& files, const Module& module,
             const Lesson& lesson, Expectations expectations) {
    constexpr std::size_t longestScript = 1U << 20U;
    const std::string script = files(lesson.script).value_or("");
    if (script.size() > longestScript)
        throw ScriptError(lesson.script, 1, "A lesson's script may be 1 MB at most.");
    game.lesson = lesson.name;
    return playLessonScript(library, std::move(game), module.id, lesson.script, script, expectations);
}

const Lesson& lessonNamed(const Guide& guide, const std::string& id) {
    const auto found = std::ranges::find(guide.lessons, id, &Lesson::id);
    if (found != guide.lessons.end())
        return *found;
    std::vector<std::string> known;
    std::ranges::transform(guide.lessons, std::back_inserter(known), &Lesson::id);
    throw Error("There is no lesson \"{}\". {}", id,
                known.empty() ? "The module has none." : suggest(id, known));
}

} // namespace

Session startLesson(const Library& library, NewGame request, const std::string& lessonId) {
    if (!request.scenario.empty() || !request.options.empty() || request.seed)
        throw Error("A lesson has its own scenario, options and dice. Leave those fields out.");
    const ModuleFiles files = library.filesOf(request.module);
    const auto module = loadModule(files);
    const Guide guide = loadGuide(files, *module);
    const Lesson& lesson = lessonNamed(guide, lessonId);
    library.rulesFor(module); // a missing plugin is no fault of the script's

    for (const auto& [seat, player] : request.players) {
        module->seats.require(seat);
        checkPlayerName(player);
    }
    const std::string learner = request.players.empty() ? "The learner" : request.players.begin()->second;
    for (const Seat& seat : module->seats)
        request.players[seat.id] = learner;

    // Played in memory and written once, since each entry written by itself would wait for the disk.
    const std::filesystem::path file = std::exchange(request.file, {});
    Session session = play(library, std::move(request), files, *module, lesson, Expectations::Skip);
    if (!file.empty())
        session.saveTo(file);
    return session;
}

bool lessonIsUntouched(const Session& session) {
    if (session.ledger().lesson.empty())
        return false;
    for (const Entry& entry : std::views::reverse(session.journal().entries()))
        if (entry.isStep() || !entry.isAside())
            return entry.isStep();
    return false;
}

Json lessonView(const Session& session, Viewer /*viewer*/, const Json& /*request*/) {
    if (session.ledger().lesson.empty())
        return {{"lesson", nullptr}};
    Json steps = Json::array();
    for (const Entry& entry : session.journal().entries())
        if (entry.isStep()) {
            const Json intent = parseJson(entry.intent);
            steps.push_back({{"entry", entry.number},
                             {"title", textField(intent, "name", "")},
                             {"text", textField(intent, "text", "")},
                             {"place", textField(intent, "place", "")}});
        }
    return {{"lesson",
             {{"name", session.ledger().lesson},
              {"taken_over", !lessonIsUntouched(session)},
              {"steps", std::move(steps)}}}};
}

void checkGuide(const Library& library, const std::string& location,
                const std::shared_ptr<const Module>& module) {
    const ModuleFiles files = library.filesOf(location);
    const Guide guide = loadGuide(files, *module);
    if (!library.rulesIfInstalled(module).excuse.empty())
        return;
    std::vector<Problem> problems;
    for (const Lesson& lesson : guide.lessons) {
        try {
            play(library, {.module = location}, files, *module, lesson, Expectations::Check);
        } catch (const ScriptError& error) {
            problems.push_back({{lesson.script, error.line()},
                                error.reason(),
                                fmt::format("The lesson \"{}\" needs this line corrected.", lesson.id)});
        }
    }
    if (!problems.empty())
        throw BrokenModule(std::move(problems));
}

void requests::step(Attempt& attempt) {
    remarkField(attempt.intent, "text");
    Event::Term title{remarkField(attempt.intent, "name")};
    if (hasField(attempt.intent, "place")) {
        title.place = textField(attempt.intent, "place");
        attempt.module().places.require(title.place);
    }
    attempt.note("Lesson: {}", {std::move(title)});
}

void requests::takeOver(Attempt& attempt) {
    attempt.goTo(integerField(attempt.intent, "entry"));
    attempt.note("{} took over the lesson. From here on, dice and draws are left to chance.",
                 {{attempt.session->playerIn(attempt.position.table, attempt.author)}});
    attempt.resumeIfEnforced();
    attempt.entry.barrier = true;
}

} // namespace sandtable
