#pragma once

#include "kinds.hpp"
#include "module/markup.hpp"
#include "package.hpp"
#include "vassal/conversion.hpp"
#include "vassal/format/appearance.hpp"
#include "vassal/format/map.hpp"

#include <list>

namespace sandtable::vassal {

/// A map with one choice of boards. It becomes one board of the module.
struct Surface {
    struct Deck {
        std::string id;
        Pixel at;
        Part settings; ///< in the plugin's data
    };

    std::string id;
    std::size_t mapNumber;
    Layout layout;
    Map map;
    pugi::xml_node data;
    std::list<Deck> decks{};
    Pixel reach{}; ///< of the pieces that start on it
};

/// A Sandtable module in the making, and what its parts share.
class Draft {
public:
    /// Reads the components and the slots. Throws Error.
    explicit Draft(const Package& source);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() = default;

    /// Measures the picture for the catalogue. False, with a warning, if it is missing.
    bool usePicture(const std::string& name);
    /// Made when first asked for.
    Surface& surface(std::size_t mapNumber, const Layout& layout);
    /// Likewise. `settings` has the attributes and the children of a DrawPile.
    const Surface::Deck& deck(Surface& surface, Pixel at, const Part& settings);
    /// By its name, or as "Map0". Nothing if there is no such map.
    std::optional<std::size_t> mapNumber(const std::string& name) const;
    /// The seats that hold these sides, as a "seen-by".
    std::string audienceOf(const Texts& someSides) const;

    const Package& package;
    Remarks remarks;
    Ids typeIds;
    Ids boardIds;
    Ids placeIds;
    Catalogue catalogue;
    pugi::xml_document data; ///< for the plugin

private:
    std::unique_ptr<pugi::xml_document> definition_;

public:
    Kinds kinds;
    Part root; ///< of the components in `data`
    std::vector<Part> maps;
    Texts sides;
    Texts seats; ///< the id of each side's
    std::list<Surface> surfaces;
    Texts chartBoards;
};

inline std::string layerTag(const Drawn& layer) {
    return Tag{"layer", layer.attributes()}.write();
}

/// What the module's XML says of each kind of thing. Each is written in its own file.
struct Written {
    std::vector<std::string> elements;
    int count = 0;
};
/// The charts, as boards. It must come before the scenarios, which list them.
Written writeCharts(Draft& draft);
Written writeScenarios(Draft& draft, const Conversion& wanted);
/// The ids of the scenarios that load no save.
Texts newGamesOf(Draft& draft);
/// The surfaces that the scenarios have used, and the types of their places.
Written writeBoards(Draft& draft);
Written writeTypes(Draft& draft);

/// The visible grids of one of a map's boards, or nothing if the path is no grid's.
std::optional<std::string> gridFile(Draft& draft, const std::string& path);
Texts gridPaths(const Draft& draft);

struct Converted {
    FileTexts files;
    Imported summary;
};
Converted convert(Draft& draft, const Conversion& wanted, bool withWarnings);

} // namespace sandtable::vassal
