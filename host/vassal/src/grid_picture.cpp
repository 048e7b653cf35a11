#include "grid_picture.hpp"

#include "module/markup.hpp"

#include <fmt/core.h>

namespace sandtable::vassal {
namespace {

std::string colourOf(const Part& part) {
    const std::string colour = toColour(part.text("color"));
    return colour.empty() ? "#000000" : '#' + colour.substr(colour.size() - 6);
}

std::string gridGroup(const GridDrawing& drawing) {
    const auto shows = [&](Pixel point) { return drawing.within.empty() || contains(drawing.within, point); };
    std::string svg;
    for (const Polygon& cell : drawing.cells) {
        std::string corners;
        for (const Pixel corner : shows(boundsOf(cell).centre()) ? cell : Polygon())
            corners += fmt::format("{},{} ", corner.x, corner.y);
        if (!corners.empty())
            svg += fmt::format(R"(<polygon points="{}" fill="none" stroke="{}"/>)", corners,
                               colourOf(drawing.grid));
    }
    for (const Pixel dot : drawing.dots)
        if (shows(dot))
            svg += fmt::format(R"(<circle cx="{}" cy="{}" r="2" fill="{}"/>)", dot.x, dot.y,
                               colourOf(drawing.grid));

    const Part numbering = drawing.grid.child(std::string(drawing.grid.tag()) + "Numbering");
    for (const auto& [text, at] : drawing.captions)
        if (shows(at))
            svg += fmt::format(
                R"svg(<text transform="translate({} {}) rotate({})" font-family="Arial" font-size="{}" )svg"
                R"(text-anchor="middle" fill="{}">{}</text>)",
                at.x, at.y, numbering.integer("rotateText"),
                numbering.integer("fontSize", drawing.grid.integer("fontsize", 9)), colourOf(numbering),
                escapeXml(text));
    return svg + '\n';
}

} // namespace

std::string gridPicture(const std::vector<GridDrawing>& drawings, Pixel size) {
    std::string svg = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">)", size.x,
        size.y);
    for (const GridDrawing& drawing : drawings)
        svg += gridGroup(drawing);
    return svg + "</svg>\n";
}

} // namespace sandtable::vassal
