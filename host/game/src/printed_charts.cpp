#include "printed_charts.hpp"

#include "game/corrections.hpp"
#include "game/installed_module.hpp"
#include "module/loader.hpp"
#include "module/markup.hpp"
#include "table/json_values.hpp"

#include <ranges>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr auto chartsFile = "printed-charts.xml";

/// A cell or a heading is one word.
std::string asWord(const std::string& typed) {
    const std::string word = joinWords(splitWords(typed), "");
    return word.empty() ? Chart::unknown : word;
}

std::vector<std::string> wordsIn(const Json& object, const char* key) {
    std::vector<std::string> words = textListField(object, key);
    std::ranges::transform(words, words.begin(), asWord);
    return words;
}

Chart typedChart(const Json& request, const Module& module) {
    Chart chart = module.charts[module.charts.require(textField(request, "chart"))];
    if (!chart.printed)
        throw Error("{} is not one to be typed in. A variant module can change it.", chart.name);
    chart.columns = wordsIn(request, "columns");
    chart.rows = wordsIn(request, "rows");
    chart.cells.clear();
    for (const Json& row : field(request, "cells"))
        chart.cells.push_back(wordsIn({{"cells", row}}, "cells"));
    if (chart.cells.size() != chart.rows.size())
        throw Error("There are {} rows of cells for {} headings.", chart.cells.size(), chart.rows.size());
    return chart;
}

std::string chartXml(const Chart& chart) {
    Tag tag{"chart", {{"id", chart.id}, {"columns", joinWords(chart.columns)}}};
    tag.children.push_back(Tag{"drop", {{"row", "*"}}}.write());
    for (std::size_t row = 0; row < chart.rows.size(); ++row)
        tag.children.push_back(Tag{"row", {{"head", chart.rows[row]}}, joinWords(chart.cells[row])}.write());
    return tag.write();
}

} // namespace

Json typeInCharts(Session& session, const Json& request) {
    const Library& library = session.library();
    const std::string id = session.module().id;
    const SeatId seat = session.module().seats.require(textField(request, "seat"));
    const Chart typed = typedChart(request, session.module());
    const fs::path folder = library.userModules / id;
    const bool begun = fs::exists(folder / chartsFile) && fs::exists(folder / "module.xml");
    if (!beganFromInstalledModule(session) || (!begun && fs::exists(folder / "module.xml")))
        throw Error("{} is your own copy of the module. Type the chart into its XML.",
                    session.journal().header().moduleLocation);
    if (library.userModules.empty())
        throw Error("There is no home folder to keep the chart in.");

    const ModuleFiles present = library.filesOf(id);
    Tag part{"part"};
    for (const auto module = loadModule(present); const Chart& chart : module->charts)
        if (chart.id == typed.id || chart.origin.file == chartsFile)
            part.children.push_back(chartXml(chart.id == typed.id ? typed : chart));
    FileTexts files{{chartsFile, part.document()}};
    if (!begun)
        files["module.xml"] = Tag{"module",
                                  {{"format", "1"}, {"id", id}, {"extends", id}},
                                  "",
                                  {Tag{"include", {{"file", chartsFile}}}.write()}}
                                  .document();

    const ModuleFiles under = begun ? present : variantFiles(filesInMemory({}), id, present);
    try {
        library.rulesIfInstalled(loadModule(
            [&](const std::string& path) { return files.contains(path) ? files.at(path) : under(path); }));
    } catch (const BrokenModule& broken) {
        throw Error("{} was not kept. {} {}", typed.name, broken.problems().front().message,
                    broken.problems().front().remedy);
    }
    fs::create_directories(folder);
    for (const auto& [name, text] : std::views::reverse(files))
        writeFile(folder / name, text);
    if (!compareWithInstalled(session).differences.empty())
        session.submit(seat, {{"op", Entry::update}});
    return {{"folder", folder.string()}};
}

} // namespace sandtable
