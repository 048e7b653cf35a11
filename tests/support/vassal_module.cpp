#include "vassal_module.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <ranges>

namespace sandtable::test::vmod {
namespace {

using vassal::join;

std::string square(int side, const char* colour) {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}">)"
                       R"(<rect width="100%" height="100%" fill="{1}"/></svg>)",
                       side, colour);
}

std::string escaped(const std::string& text) {
    std::string result;
    for (const char letter : text)
        result += letter == '&' || letter == '<' ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    return result;
}

} // namespace

std::string key(const std::string& name) {
    return "57344,0," + name;
}

std::string keys(const Texts& names) {
    Texts all;
    std::ranges::transform(names, std::back_inserter(all), key);
    return join(all, ',');
}

Trait sends(const std::string& menu, const Texts& names) {
    return {{"macro", "", menu, key("menu " + menu), "", "", keys(names)}};
}

Trait shows(const std::string& expression) {
    return {{"label", "", "", "10", "", "0,0,0", "c", "0", "c", "0", "c", "c", "$pieceName$"}, expression};
}

Trait marker(const std::string& name, const std::string& value) {
    return {{"mark", name}, value};
}

Trait reports(const std::string& name, const std::string& message) {
    return {{"report", keys({name}), message}, "-1"};
}

Trait dynamic(const std::string& name, const std::string& value, const std::string& command,
              const std::string& change, const std::string& limits) {
    return {{"PROP", name, limits, join({join({command, key(command), change}, ':')}, ',')}, value};
}

Trait mask(const std::string& access, const std::string& owner) {
    return {{"obs", key("Mask"), "back.svg", "Mask", "I", "?", access}, owner};
}

std::string definition(const std::string& name, const Traits& traits, const std::string& image,
                       const std::string& id, const std::string& place) {
    std::string types = join({"piece", "", "", image, name}, ';');
    std::string states = place + ';';
    for (const Trait& trait : std::views::reverse(traits)) {
        types = join({join(trait.type, ';'), types}, '\t');
        states = join({trait.state, states}, '\t');
    }
    return "+/" + join({id, types, states}, '/');
}

std::string element(const std::string& tag, const std::string& attributes, const std::string& children) {
    return fmt::format("<VASSAL.build.module.{0} {1}>{2}</VASSAL.build.module.{0}>", tag, attributes,
                       children);
}

std::string slot(const std::string& name, const Traits& traits, const std::string& image) {
    return element("PieceSlot", fmt::format(R"(entryName="{0}" gpid="{0}")", name),
                   escaped(definition(name, traits, image)));
}

std::string stackAt(int x, int y, const std::string& slots) {
    return element("SetupStack", fmt::format(R"(x="{}" y="{}")", x, y), slots);
}

std::string deckAt(const std::string& name, int x, int y, const std::string& attributes,
                   const std::string& slots) {
    return element(
        "DrawPile",
        fmt::format(R"(name="{}" x="{}" y="{}" width="50" height="50" {})", name, x, y, attributes), slots);
}

std::string prototype(const std::string& name, const Traits& traits) {
    return element("PrototypesContainer", "",
                   element("PrototypeDefinition", fmt::format(R"(name="{}")", name),
                           escaped(definition("", traits, ""))));
}

std::string globalProperty(const std::string& name, const std::string& value) {
    return element("GlobalProperties", "",
                   element("GlobalProperty", fmt::format(R"(name="{}" initialValue="{}")", name, value)));
}

std::string map(const std::string& name, const std::string& children, const std::string& attributes,
                const std::string& grid, const std::string& tag) {
    const std::string board =
        element("Board", R"(name="Field" width="1000" height="800" color="200,220,180")", grid);
    return element(tag, fmt::format(R"(mapName="{}" {})", name, attributes),
                   element("BoardPicker", "", board) + children);
}

std::string buildFile(const std::string& components) {
    return R"(<VASSAL.build.GameModule name="Skirmish" version="2" VassalVersion="3.7.0">)" +
           element("PlayerRoster", "", "<entry>Red</entry><entry>Blue</entry>") + components +
           "</VASSAL.build.GameModule>";
}

std::filesystem::path write(const TemporaryFolder& folder, const std::string& components, FileTexts files) {
    files.insert({{"buildFile.xml", buildFile(components)},
                  {"images/a.svg", square(50, "#cc0000")},
                  {"images/b.svg", square(50, "#0000cc")},
                  {"images/back.svg", square(50, "#444444")},
                  {"images/mat.svg", square(300, "#cccc00")}});
    return writeZip(folder / "skirmish.vmod", files);
}

std::filesystem::path writeZip(const std::filesystem::path& file, const FileTexts& files) {
    std::filesystem::create_directories(file.parent_path());
    zip_t* archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return file;
}

std::string savedGame(const Texts& commands, const std::vector<Texts>& steps) {
    constexpr char escape = 0x1B;
    constexpr unsigned disguise = 0xD6;
    Texts all{"begin_save"};
    all.insert(all.end(), commands.begin(), commands.end());
    all.emplace_back("end_save");
    for (Texts step : steps) {
        for (std::string& command : step)
            command.insert(0, "LOG\t");
        all.push_back(join(step, escape));
    }
    std::string bytes = "!VCSKd6";
    for (const char letter : join(all, escape))
        bytes += fmt::format("{:02x}", static_cast<unsigned char>(letter) ^ disguise);
    return bytes;
}

} // namespace sandtable::test::vmod
