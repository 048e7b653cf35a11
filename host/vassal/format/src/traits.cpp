#include "vassal/format/traits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace sandtable::vassal {
namespace {

using namespace trait;
using Settings = Trait::Settings;

Command commandAt(const Fields& type, std::size_t menu, std::size_t key, std::string_view usualKey = {}) {
    return {type.text(menu), type.key(key, usualKey)};
}

Pixel pixelAt(const Fields& type, std::size_t x, std::size_t y) {
    return toPixel(type.integer(x), type.integer(y));
}

Keys lettersWith(const std::string& letters, int modifiers) {
    Keys keys;
    for (const char letter : letters)
        keys.emplace_back(static_cast<unsigned char>(letter), modifiers);
    return keys;
}

void useLetters(Layer& layer, const Keys& activate, Keys increase, Keys decrease) {
    const auto firstOf = [](const Keys& keys) { return keys.empty() ? Key() : keys.front(); };
    layer.alwaysActive = activate.empty();
    layer.activate.key = firstOf(activate);
    layer.increase.key = firstOf(increase);
    layer.decrease.key = firstOf(decrease);
    layer.activateAll = activate.size() > 1 ? activate : Keys();
    layer.alsoIncrease = std::move(increase);
    layer.alsoDecrease = std::move(decrease);
}

Settings readLayer(const Fields& type) {
    Layer layer{.activate = commandAt(type, 1, 27),
                .increase = commandAt(type, 4, 28),
                .decrease = commandAt(type, 7, 29),
                .reset = commandAt(type, 10, 11),
                .random = commandAt(type, 21, 20),
                .resetLevel = type.text(12, "1"),
                .offset = pixelAt(type, 14, 15),
                .images = split(type.text(16), ','),
                .levelNames = type.list(17),
                .wraps = type.flag(18, true),
                .alwaysActive = type.flag(26, true),
                .name = type.text(19),
                .follows = type.flag(22) ? type.text(23) : "",
                .firstValue = type.integer(24, 1),
                .scale = type.real(31, 1),
                .gate = type.flag(22) ? type.text(32) : "",
                .gateOpensOn = type.text(33, "true") != "false"};
    if (type.integer(25) == 0)
        useLetters(layer, lettersWith(type.text(3, "A"), type.integer(2, Key::ctrl)),
                   lettersWith(type.text(6), type.integer(5, Key::ctrl)),
                   lettersWith(type.text(9), type.integer(8, Key::ctrl)));
    return layer;
}

Settings readAncientLayer(const Fields& type) {
    const Fields first(type.text(1));
    const std::string menu = type.text(2);
    Layer layer{.activate = {menu.substr(menu.starts_with('_') ? 1 : 0)},
                .increase = {type.text(4)},
                .decrease = {type.text(6)},
                .reset = commandAt(first, 1, 2),
                .resetLevel = first.text(3, "1"),
                .offset = pixelAt(type, 7, 8)};
    useLetters(layer, lettersWith(first.text(0), Key::ctrl), lettersWith(type.text(3), Key::ctrl),
               lettersWith(type.text(5), Key::ctrl));
    for (std::size_t at = 9; at < std::max<std::size_t>(10, type.size()); ++at) {
        const Fields level(type.text(at), ',');
        layer.images.push_back(level.text(0));
        layer.levelNames.push_back(level.text(1));
    }
    return layer;
}

Settings readLabel(const Fields& type) {
    return Label{commandAt(type, 2, 1),
                 std::clamp(type.integer(3, 10), 1, 1000),
                 type.colour(4),
                 type.colour(5, "0,0,0"),
                 type.letter(6, 't'),
                 type.letter(8, 'c'),
                 type.letter(10, 'b'),
                 type.letter(11, 'c'),
                 pixelAt(type, 9, 7),
                 type.text(12, "$pieceName$ ($label$)"),
                 type.text(13, "Dialog"),
                 type.integer(14),
                 type.integer(15),
                 type.text(16, "TextLabel"),
                 type.flag(18)};
}

DynamicProperty readDynamicProperty(const Fields& type) {
    const Fields limits(type.text(2), ',');
    DynamicProperty property{type.text(1),
                             {limits.flag(0), limits.integer(1), limits.integer(2, 100), limits.flag(3)}};
    for (const std::string& text : type.list(3)) {
        const Fields command(text, ':');
        const Fields change(command.text(2), ',');
        property.changes.push_back({commandAt(command, 0, 1), PropertyChange::Way{change.letter(0, 'I')},
                                    change.text(1), change.list(2)});
    }
    return property;
}

Settings readTrigger(const Fields& type) {
    return Trigger{commandAt(type, 2, 3, "T"),
                   type.text(4),
                   type.keys(5),
                   type.keys(6),
                   {type.flag(7), type.text(10, "counted"), type.text(11), type.text(12), type.text(13),
                    type.key(8), type.key(9), type.flag(14) ? type.text(15) : "", type.text(16, "1"),
                    type.text(17, "1")}};
}

Settings readDoesNotStack(const Fields& type) {
    const std::string options = type.text(1);
    const auto has = [&](char letter) { return options.find(letter) != std::string::npos; };
    DoesNotStack settings{"", "", has('g'), !has('Z') && !has('A') && !has('B'), type.text(3) == "L"};
    for (const auto& [letter, name] : {std::pair{'i', "shift"}, {'t', "ctrl"}, {'c', "alt"}, {'n', "never"}})
        if (has(letter))
            settings.selectedWith = name;
    const char implied = settings.selectedWith.empty() ? 'N' : 'I';
    if (const char movement = type.letter(2, has('n') ? 'V' : implied); movement != 'N')
        settings.dragged = movement == 'I' ? "selected" : "never";
    return settings;
}

Settings readRotate(const Fields& type) {
    const int facings = std::max(1, type.integer(1, 1));
    const std::size_t rest = facings == 1 ? 4 : 6;
    return Rotate{facings,
                  commandAt(type, facings == 1 ? 3 : 4, 2),
                  facings == 1 ? Command() : commandAt(type, 5, 3),
                  commandAt(type, rest + 1, rest),
                  commandAt(type, rest + 5, rest + 4),
                  type.text(rest + 2),
                  type.text(rest + 6),
                  type.flag(rest + 7, true)};
}

Settings readSendTo(const Fields& type) {
    return SendTo{commandAt(type, 1, 2), commandAt(type, 7, 8), type.letter(14, 'L'), type.text(3),
                  type.text(4),          type.text(5),          type.text(6),         type.text(15),
                  type.text(16),         type.text(17),         type.text(18),        type.text(9),
                  type.text(10),         type.text(11, "1"),    type.text(12, "1")};
}

Settings readMask(const Fields& type) {
    const char style = type.letter(4, 'I');
    return Mask{commandAt(type, 3, 1),
                type.text(2),
                style,
                style == 'G' ? type.text(4).substr(1) : "",
                type.text(5, "?"),
                Access::parse(type.text(6)),
                type.key(10),
                type.text(11)};
}

Settings readReturnToDeck(const Fields& type) {
    const std::string modern = type.flag(7, true) ? "" : type.text(8);
    return ReturnToDeck{commandAt(type, 1, 2), type.integer(6) < 2 ? type.text(3) : modern, type.text(4)};
}

Settings readPlaceMarker(const Fields& type) {
    return PlaceMarker{commandAt(type, 1, 2),
                       type.text(0) == "replace",
                       type.text(3),
                       type.text(5),
                       type.text(6),
                       type.flag(7),
                       type.key(8),
                       type.text(10),
                       static_cast<PlaceMarker::Position>(std::clamp(type.integer(11), 0, 3)),
                       type.flag(12),
                       type.flag(13),
                       type.list(14),
                       type.integer(15)};
}

Settings readGlobalKey(const Fields& type) {
    return GlobalKey{commandAt(type, 1, 2, "G"),
                     {type.key(3, "K"), type.text(4), type.text(12), type.text(11, "-1"), type.flag(7, true),
                      type.list(14)},
                     type.flag(5),
                     type.integer(6, 1),
                     type.flag(8, true) ? "" : type.text(9)};
}

Settings readButton(const Fields& type) {
    Button button{type.key(1, "A"), {}, type.flag(7)};
    if (type.flag(8))
        return button;
    if (type.integer(9) >= 1)
        for (std::size_t at = 11; at + 1 < type.size() && std::ssize(button.area) < type.integer(10); at += 2)
            button.area.push_back(pixelAt(type, at, at + 1));
    else if (const Bounds area{pixelAt(type, 2, 3), pixelAt(type, 2, 3) + pixelAt(type, 4, 5)}; !area.empty())
        button.area = area.corners();
    return button;
}

Settings readPropertySheet(const Fields& type) {
    Sheet sheet{{type.text(2), type.size() > 8 ? type.key(8) : type.key(3)}, {}, '~'};
    for (const std::string& row : split(type.text(1), '~'))
        sheet.rows.push_back(row.empty() || row.front() == '2' ? "" : row.substr(1));
    return sheet;
}

Settings readSpreadsheet(const Fields& type) {
    constexpr int longestSide = 50;
    Sheet sheet{commandAt(type, 3, 4), {}, ','};
    for (int row = 1; row <= std::min(longestSide, type.integer(1, 2)); ++row)
        for (int column = 1; column <= std::min(longestSide, type.integer(2, 2)); ++column)
            sheet.rows.push_back(fmt::format("Row {}, column {}", row, column));
    return sheet;
}

const std::map<std::string_view, Settings (*)(const Fields&)>& readers() {
    using Type = const Fields&;
    static const std::map<std::string_view, Settings (*)(const Fields&)> all{
        {"emb2", readLayer},
        {"emb", readAncientLayer},
        {"label", readLabel},
        {"macro", readTrigger},
        {"immob", readDoesNotStack},
        {"rotate", readRotate},
        {"sendto", readSendTo},
        {"obs", readMask},
        {"return", readReturnToDeck},
        {"placemark", readPlaceMarker},
        {"replace", readPlaceMarker},
        {"globalkey", readGlobalKey},
        {"button", readButton},
        {"propertysheet", readPropertySheet},
        {"table", readSpreadsheet},
        {"piece",
         [](Type type) -> Settings { return Basic{type.key(1), type.key(2), type.text(3), type.text(4)}; }},
        {"delete", [](Type type) -> Settings { return Delete{commandAt(type, 1, 2, "D")}; }},
        {"clone", [](Type type) -> Settings { return Clone{commandAt(type, 1, 2, "C")}; }},
        {"PROP", [](Type type) -> Settings { return readDynamicProperty(type); }},
        {"setprop",
         [](Type type) -> Settings {
             return SetGlobal{readDynamicProperty(type), type.text(5), type.text(6)};
         }},
        {"report",
         [](Type type) -> Settings {
             return Report{type.keys(1), type.keys(3), type.text(2, "$location$: $newPieceName$ *"),
                           type.list(4), type.flag(6)};
         }},
        {"submenu", [](Type type) -> Settings { return SubMenu{type.text(1), type.list(2)}; }},
        {"menuSeparator", [](Type type) -> Settings { return Separator{type.key(2)}; }},
        {"hideCmd",
         [](Type type) -> Settings {
             return RestrictCommands{type.text(2) != "Disable", type.text(3), type.keys(4)};
         }},
        {"markmoved",
         [](Type type) -> Settings {
             return MarkMoved{type.text(1),
                              pixelAt(type, 2, 3),
                              {type.text(4, "Mark Moved"), type.key(5, "M")},
                              commandAt(type, 8, 9),
                              commandAt(type, 10, 11),
                              type.flag(7)};
         }},
        {"calcProp", [](Type type) -> Settings { return Calculated{type.text(1), type.text(2)}; }},
        {"restrict",
         [](Type type) -> Settings { return Restricted{type.list(1), type.flag(2), type.flag(3, true)}; }},
        {"hide",
         [](Type type) -> Settings {
             return Invisible{commandAt(type, 2, 1, "I"), type.colour(3), Access::parse(type.text(4)),
                              std::clamp(type.real(5, 0.3), 0.0, 1.0)};
         }},
        {"translate",
         [](Type type) -> Settings {
             return Translate{commandAt(type, 1, 2, "M"),
                              type.text(3),
                              type.text(4, "60"),
                              type.text(6),
                              type.text(7),
                              type.text(8),
                              type.text(9),
                              type.flag(5)};
         }},
        {"globalhotkey",
         [](Type type) -> Settings { return Hotkey{commandAt(type, 1, 2, "H"), type.key(3)}; }},
        {"basicName", [](Type type) -> Settings { return Constant{"BasicName", type.text(1)}; }},
        {"locmsg", [](Type type) -> Settings { return Constant{type.text(1), type.text(3)}; }},
        {"mat", [](Type type) -> Settings { return Mat{type.text(1)}; }},
        {"matPiece",
         [](Type type) -> Settings {
             return Cargo{type.flag(2, true), pixelAt(type, 3, 4), type.key(5), type.key(6)};
         }},
        {"footprint",
         [](Type type) -> Settings {
             return Trail{commandAt(type, 2, 1, "T"), type.key(13), type.key(14), type.key(15)};
         }},
        {"AreaOfEffect",
         [](Type type) -> Settings {
             return AreaOfEffect{commandAt(type, 5, 6),   type.colour(1),
                                 type.integer(2, 30),     type.integer(3, 1),
                                 type.flag(4, true),      type.flag(8, true) ? "" : type.text(9),
                                 commandAt(type, 12, 13), commandAt(type, 14, 15)};
         }},
        {"pivot",
         [](Type type) -> Settings {
             return Pivot{commandAt(type, 1, 2), commandAt(type, 8, 9), pixelAt(type, 3, 4),
                          type.flag(5, true),    type.real(6, 90),      type.real(10, 270)};
         }},
        {"border",
         [](Type type) -> Settings {
             return Border{type.text(1), type.text(5), type.text(6, "AND"), type.colour(4, "255,0,0"),
                           toPixels(type.integer(3, 2))};
         }},
        {"locCommand", [](Type type) -> Settings {
             return LocationCommand{
                 type.text(2) == "locZones", type.text(3), type.text(4),       type.key(5),
                 type.flag(6, true),         type.text(7), type.flag(8, true), type.flag(9)};
         }}};
    return all;
}

Settings settingsOf(std::string_view id, std::string_view text) {
    // These three are not split on semicolons.
    const std::string_view rest = text.substr(std::min(text.size(), id.size() + 1));
    if (id == "mark")
        return Marker{split(rest, ',')};
    if (id == "nonRect")
        return Outline{parseShape(rest, 1)};
    if (id == "nonRect2")
        return Outline{parseShape(rest.substr(rest.find(';') + 1), Fields(text).real(1, 1))};
    const auto reader = readers().find(id);
    return reader != readers().end() ? reader->second(Fields(text)) : Unsupported();
}

bool isListed(const Texts& sides, const std::string& side) {
    return std::ranges::count(sides, side) > 0;
}

} // namespace

Trait::Trait(std::string type) : text(std::move(type)), settings(settingsOf(id(), text)) {}

Access Access::parse(std::string_view text) {
    constexpr std::string_view listed = "sides:";
    return {text.starts_with(listed) ? split(text.substr(listed.size()), ':') : Texts()};
}

bool Access::sees(const std::string& owner, const std::string& side) const {
    return owner == open || (sides.empty() ? owner == side : isListed(sides, owner) && isListed(sides, side));
}

bool Access::mayToggle(const std::string& owner, const std::string& side) const {
    return sides.empty() ? owner == open || owner == nobody || owner == side : isListed(sides, side);
}

int Limits::applied(std::int64_t value) const {
    if (!numeric || most < least)
        return static_cast<int>(value);
    const std::int64_t span = std::int64_t{most} - least + 1;
    return static_cast<int>(wraps ? least + ((((value - least) % span) + span) % span)
                                  : std::clamp<std::int64_t>(value, least, most));
}

} // namespace sandtable::vassal
