#include "guidance.hpp"

#include "game/installed_module.hpp"
#include "module/guide.hpp"
#include "module/loader.hpp"
#include "sandtable/module.hpp"
#include "table/json_values.hpp"
#include "table/view.hpp"

#include <ranges>

namespace sandtable {
namespace {

struct GuideOrObstacle {
    Guide guide;
    std::string obstacle;
};

GuideOrObstacle tryToLoad(const ModuleFiles& files, const Module& module, References references) {
    try {
        return {loadGuide(files, module, references)};
    } catch (const BrokenModule& broken) {
        return {{}, "The module's guide has errors, such as " + broken.problems().front().describe()};
    } catch (const Error& error) {
        return {{}, error.what()};
    }
}

GuideOrObstacle installedGuide(const Session& session) {
    const std::vector<ModuleFiles> copies = installedCopies(session);
    if (copies.empty())
        return {{}, fmt::format("Install the module \"{}\" to read its guide.", session.module().id)};
    return tryToLoad(copies.front(), session.module(), References::Unchecked);
}

using Date = std::vector<std::string>;

/// Follows a game's calendar, and keeps the value that the plotted track had at the end of each date.
class Plot {
public:
    Plot(const Chronology& chronology, const Table& start) : chronology_(&chronology) {
        const auto& tracks = start.module().tracks;
        for (const std::string& id : chronology.by)
            date_.push_back(tracks[tracks.require(id)].format(start.track(tracks.require(id))));
        values_[date_] = value_ = start.track(tracks.require(chronology.track));
    }

    void follow(const Entry& entry) {
        // Parsing every entry of a long game would be slow.
        if (entry.changes.find(R"("track")") == std::string::npos)
            return;
        // The calendar's tracks turn one at a time, through dates that the game never stands at.
        const Date before = date_;
        for (const Json& change : parseJson(entry.changes)) {
            const std::string track = textField(change, "track", "");
            const auto part = std::ranges::find(chronology_->by, track);
            if (part != chronology_->by.end())
                date_[static_cast<std::size_t>(part - chronology_->by.begin())] = textField(change, "value");
            else if (track == chronology_->track)
                value_ = sdk::parseInteger(textField(change, "value")).value_or(value_);
            if (date_ == before)
                values_[before] = value_;
        }
        if (entry.author.empty())
            values_.clear(); // a script is still setting the position up
        values_[date_] = value_;
    }

    const Date& date() const { return date_; }
    Json valueAt(const Date& date) const { return values_.contains(date) ? Json(values_.at(date)) : Json(); }

private:
    const Chronology* chronology_;
    Date date_;
    int value_ = 0;
    std::map<Date, int> values_;
};

/// Nothing if the game lacks one of the tracks, or hides it from the viewer.
std::optional<Plot> plotOf(const Session& session, const Chronology& chronology, Viewer viewer, int entry) {
    const auto& tracks = session.module().tracks;
    const Table start = session.positionAt(1).table;
    const auto shown = [&](const std::string& id) {
        return start.module().tracks.find(id) != TrackId::None && tracks.find(id) != TrackId::None &&
               viewer.sees(tracks[tracks.find(id)].seenBy);
    };
    if (!shown(chronology.track) || !std::ranges::all_of(chronology.by, shown))
        return std::nullopt;
    Plot plot(chronology, start);
    const std::vector<int> played = session.journal().lineage(entry, 1);
    for (const int number : std::views::reverse(played))
        plot.follow(session.journal().at(number));
    return plot;
}

Json paragraphsView(const std::vector<Paragraph>& paragraphs) {
    Json list = Json::array();
    for (const auto& [name, text] : paragraphs)
        list.push_back({{"name", name}, {"text", text}});
    return list;
}

Json chronologyView(const Chronology& chronology, const std::optional<Plot>& plot) {
    Json dates = Json::array();
    for (const Chronology::Date& date : chronology.dates)
        dates.push_back({{"at", date.at},
                         {"name", date.name},
                         {"title", date.title},
                         {"paragraphs", paragraphsView(date.paragraphs)},
                         {"value", date.value ? Json(*date.value) : Json()},
                         {"game", plot ? plot->valueAt(date.at) : Json()},
                         {"now", plot && plot->date() == date.at}});
    return {{"name", chronology.name},   {"description", chronology.description},
            {"track", chronology.track}, {"above", chronology.above},
            {"below", chronology.below}, {"dates", std::move(dates)}};
}

} // namespace

Json summaryWithGuide(const ModuleFiles& files, const Module& module) {
    const auto [guide, obstacle] = tryToLoad(files, module, References::Checked);
    Json summary = moduleSummary(module);
    for (Json& scenario : summary["scenarios"])
        scenario["note"] = guide.noteOn(textField(scenario, "id"));
    summary["lessons"] = Json::array();
    for (const Lesson& lesson : guide.lessons)
        summary["lessons"].push_back(
            {{"id", lesson.id}, {"name", lesson.name}, {"description", lesson.description}});
    if (!obstacle.empty())
        summary["guide_error"] = obstacle;
    return summary;
}

Json notesOnPieces(const Session& session) {
    const Guide guide = installedGuide(session).guide;
    Json notes = Json::object();
    for (const Article& article : guide.articles)
        for (const std::string& id : article.about)
            if (session.module().pieces.find(id) != PieceId::None)
                notes[id] = guide.noteOn(id);
    return notes;
}

Json guideView(const Session& session, Viewer viewer, const Json& request) {
    const int head = session.journal().head();
    const int at = session.journal().require(integerField(request, "at", head)).number;
    const auto [guide, obstacle] = installedGuide(session);
    Json view{{"articles", Json::array()}, {"chronology", nullptr}, {"obstacle", obstacle}};
    for (const Article& article : guide.articles)
        view["articles"].push_back({{"id", article.id},
                                    {"name", article.name},
                                    {"section", article.section},
                                    {"about", article.about},
                                    {"paragraphs", paragraphsView(article.paragraphs)}});
    if (const auto& chronology = guide.chronology)
        view["chronology"] = chronologyView(*chronology, plotOf(session, *chronology, viewer, at));
    return view;
}

} // namespace sandtable
