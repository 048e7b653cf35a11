#pragma once

#include "vassal/format/piece.hpp"

namespace sandtable::vassal {

/// One layer of Sandtable's own kind, placed from the piece's centre.
struct Drawn {
    using Attributes = std::vector<std::pair<std::string, std::string>>;

    Attributes what; ///< its picture, text or shape
    Pixel centre{};
    Pixel size{}; ///< zero for text, which takes the room that it needs
    double angle = 0;
    double opacity = 1;

    Attributes attributes() const;
};

struct Appearance {
    struct Button {
        Level level;
        std::vector<Polygon> area;
    };

    std::vector<Drawn> layers;
    std::vector<Polygon> shape; ///< that can be clicked
    std::vector<Button> buttons;
};

/// For its owner, or for an opponent.
Appearance appearanceOf(const Piece& piece, Surroundings& surroundings, Eyes eyes);

} // namespace sandtable::vassal
