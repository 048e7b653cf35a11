#include "draft.hpp"

#include "module/limits.hpp"
#include "vassal/format/appearance.hpp"
#include "vassal/format/behaviour.hpp"
#include "vassal/format/markup.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

/// Nothing if its file is missing.
std::optional<Drawn> chartLayer(Draft& draft, const Part& chart) {
    const std::string file = chart.text("fileName");
    if (chart.is({"Chart"}))
        return draft.usePicture(file)
                   ? std::optional(Drawn{{{"image", picturePath(file)}}, {}, draft.catalogue.pictures[file]})
                   : std::nullopt;
    const std::optional<std::string> page = draft.package.read(file);
    if (!page || trim(*page).empty()) {
        draft.remarks.warn("Charts whose file is missing", file);
        return std::nullopt;
    }
    // Only the window can measure it. It shrinks what does not fit.
    const std::string html = normaliseText(*page);
    double lines = static_cast<double>(plainText(html).size()) / 120;
    for (const char* tag : {"<br", "<p", "<li", "<tr", "<h", "<BR", "<P", "<LI", "<TR", "<H"})
        lines += 1.3 * static_cast<double>(cut(html, tag).size() - 1);
    return Drawn{{{"text", html}, {"rich", "yes"}, {"size", "15"}},
                 {},
                 toPixel(900, std::clamp(21 * lines, 300.0, 20'000.0))};
}

} // namespace

Written writeCharts(Draft& draft) {
    Written written;
    for (const Part& chart : draft.root.descendants()) {
        std::optional<Drawn> layer =
            chart.is({"Chart", "HtmlChart"}) ? chartLayer(draft, chart) : std::nullopt;
        if (!layer || std::max(layer->size.x, layer->size.y) > limits::boardSide)
            continue;
        const std::string name = chart.firstOf({"chartName", "fileName"});
        const std::string& id = draft.chartBoards.emplace_back(draft.boardIds.fresh("chart " + name, ""));
        chart.node().append_attribute(behaviour::boardId) = id.c_str();
        layer->centre = {layer->size.x / 2, layer->size.y / 2};
        written.elements.push_back(Tag{
            "board",
            {{"id", id},
             {"name", name},
             {"width", std::to_string(layer->size.x)},
             {"height", std::to_string(layer->size.y)},
             {"colour", "white"}},
            {},
            {layerTag(*layer)}}.write());
        ++written.count;
    }
    return written;
}

} // namespace sandtable::vassal
