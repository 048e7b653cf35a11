#include "picture_files.hpp"

#include "module/error.hpp"
#include "module/text.hpp"

#include <sodium.h>
#include <stb_image.h>

#include <algorithm>
#include <sstream>

namespace sandtable::vassal {
namespace {

bool isSvg(const std::string& name) {
    return name.ends_with(".svg") || name.ends_with(".SVG");
}

std::optional<double> pixelsIn(std::string_view length) {
    length = trim(length);
    for (const auto& [unit, pixels] : {std::pair{"px", 1.0},
                                       {"pt", 96 / 72.},
                                       {"pc", 16.0},
                                       {"mm", 96 / 25.4},
                                       {"cm", 96 / 2.54},
                                       {"in", 96.0}})
        if (const auto number =
                length.ends_with(unit) ? toReal(length.substr(0, length.size() - 2)) : std::nullopt)
            return *number * pixels;
    return toReal(length);
}

Fields viewBoxOf(const Part& root) {
    std::string box = root.text("viewBox");
    std::ranges::replace(box, ',', ' ');
    return Fields(joinWords(splitWords(box), ";"));
}

std::optional<Pixel> sizeOfSvg(const std::string& bytes) {
    pugi::xml_document document; // which keeps what came before the bytes broke off
    document.load_buffer(bytes.data(), bytes.size());
    const Part root(document.document_element());
    const Fields view = viewBoxOf(root);
    const Pixel size = toPixel(pixelsIn(root.text("width")).value_or(view.real(2, 0)),
                               pixelsIn(root.text("height")).value_or(view.real(3, 0)));
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

/// Qt takes "100%" of a shape for 100 pixels.
void resolvePercentages(const Part& root) {
    const Fields view = viewBoxOf(root);
    const double width = view.real(2, pixelsIn(root.text("width")).value_or(0));
    const double height = view.real(3, pixelsIn(root.text("height")).value_or(0));
    for (const Part& element : root.descendants())
        for (const auto& [name, whole] : {std::pair{"x", width},
                                          {"cx", width},
                                          {"width", width},
                                          {"y", height},
                                          {"cy", height},
                                          {"height", height}})
            if (const std::string length = element.text(name);
                length.ends_with('%') && element.is({"rect", "circle", "ellipse", "text", "image"}))
                element.node().attribute(name) =
                    toReal(length.substr(0, length.size() - 1)).value_or(0) * whole / 100;
}

std::optional<Pixel> sizeOfRaster(const std::string& bytes) {
    const std::vector<stbi_uc> data(bytes.begin(), bytes.end());
    Pixel size;
    if (stbi_info_from_memory(data.data(), static_cast<int>(data.size()), &size.x, &size.y, nullptr) == 0)
        return std::nullopt;
    return toPixel(size.x, std::abs(static_cast<double>(size.y)));
}

std::string dataAddress(const std::string& bytes) {
    const std::vector<unsigned char> data(bytes.begin(), bytes.end());
    std::string encoded(sodium_base64_encoded_len(data.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(encoded.data(), encoded.size(), data.data(), data.size(),
                      sodium_base64_VARIANT_ORIGINAL);
    encoded.pop_back();
    return "data:image/png;base64," + encoded; // the reader goes by the bytes, and not by this type
}

std::string selfContained(const Package& package, const std::string& svg) {
    constexpr std::size_t mostEmbedded = std::size_t{64} << 20U;
    if (svg.find("href") == std::string::npos && svg.find('%') == std::string::npos)
        return svg;
    pugi::xml_document document;
    document.load_buffer(svg.data(), svg.size(), pugi::parse_default | pugi::parse_ws_pcdata);
    resolvePercentages(Part(document.document_element()));
    std::size_t embedded = 0;
    for (const Part& element : Part(document.root()).descendants())
        for (pugi::xml_attribute attribute : element.node().attributes()) {
            const std::string_view address = trim(attribute.value());
            if (!std::string_view(attribute.name()).ends_with("href") || address.starts_with('#') ||
                address.starts_with("data:"))
                continue;
            const std::string name = percentDecoded(address.substr(address.starts_with("./") ? 2 : 0));
            const auto bytes = isSvg(name) || embedded > mostEmbedded ? std::nullopt : package.picture(name);
            embedded += bytes.value_or("").size();
            attribute = bytes ? dataAddress(*bytes).c_str() : "";
        }
    std::ostringstream out;
    document.save(out, "", pugi::format_raw);
    return out.str();
}

} // namespace

std::optional<Pixel> sizeOfPicture(const Package& package, const std::string& name) {
    // A colour profile or a thumbnail may come before the size.
    for (const std::size_t most : {std::size_t{2048}, std::size_t{2} << 20U}) {
        const std::optional<std::string> bytes = package.picture(name, most);
        if (!bytes)
            break;
        if (const auto size = isSvg(name) ? sizeOfSvg(*bytes) : sizeOfRaster(*bytes))
            return size;
    }
    return std::nullopt;
}

std::optional<std::string> pictureFile(const Package& package, const std::string& name) {
    try {
        const std::optional<std::string> bytes = package.picture(name);
        return bytes && isSvg(name) ? selfContained(package, *bytes) : bytes;
    } catch (const Error&) {
        return ""; // one damaged picture is only left undrawn
    }
}

} // namespace sandtable::vassal
