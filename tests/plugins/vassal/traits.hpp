#pragma once

#include "table.hpp"

// Parts for the tests of traits.
namespace sandtable::test::vmod {

/// The piece A at 100, 100.
inline std::string withA(const Traits& traits, const std::string& others = "", const std::string& grid = "") {
    return map("Main", stackAt(100, 100, slot("A", traits)) + others, "", grid);
}

inline std::string squares() {
    return element(
        "SquareGrid", R"(dx="100" dy="100" x0="100" y0="100")",
        element("SquareGridNumbering", R"(hType="A" vType="N" hOff="0" vOff="1" vLeading="0" sep="")"));
}

inline std::string zones() {
    const std::string towns = element("Region", R"(name="Ford" originx="600" originy="100")") +
                              element("Region", R"(name="Mill" originx="700" originy="300")");
    return element(
        "ZonedGrid", "",
        element("Zone", R"(name="West" path="0,0;500,0;500,800;0,800" locationFormat="$gridLocation$")",
                squares() + globalProperty("Weather", "dry")) +
            element("Zone",
                    R"(name="East" path="500,0;1000,0;1000,400;500,400" locationFormat="$gridLocation$")",
                    element("RegionGrid", "", towns)));
}

/// Sets fields by their numbers in the format.
inline Trait numbered(const std::string& id, const std::map<std::size_t, std::string>& fields,
                      const std::string& state = "") {
    Texts type(fields.rbegin()->first + 1);
    type[0] = id;
    for (const auto& [number, text] : fields)
        type[number] = text;
    return {type, state};
}

inline Trait layer(std::map<std::size_t, std::string> fields, const std::string& state = "1") {
    fields.insert({{16, "a.svg,b.svg,back.svg"}, {18, "true"}, {19, "L"}, {25, "1"}, {26, "true"}});
    return numbered("emb2", fields, state);
}

inline Trait sendTo(std::map<std::size_t, std::string> fields) {
    fields.insert({{1, "Send"}, {2, key("Send")}, {7, "Back"}, {8, key("Back")}});
    return numbered("sendto", fields, ";;");
}

inline std::string target(const std::string& name, int x, int y, const std::string& side = "Red") {
    return stackAt(x, y, slot(name, {reports("Hit", "$BasicName$"), marker("Side", side)}));
}

inline Trait rotates(int facings, const std::string& state = "0") {
    return {{"rotate", std::to_string(facings), key("Right"), key("Left"), "Right", "Left", key("Spin"),
             "Spin", "R", "", key("Face"), "Face", "3", "true"},
            state};
}

} // namespace sandtable::test::vmod
