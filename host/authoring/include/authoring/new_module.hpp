#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace sandtable {

struct PictureSize {
    int width = 0;
    int height = 0;
};

/// How the counters lie on a sheet. Lengths are in pixels.
struct SheetLayout {
    int columns = 0;
    int rows = 0;
    int margin = 0; ///< round them all
    int gutter = 0; ///< between them
};

/// What is needed of a library that decodes pictures. Each throws Error.
struct PictureTools {
    std::function<PictureSize(const std::filesystem::path& file)> measure;
    /// A PNG of each counter, row by row. That of a blank one is empty.
    std::function<std::vector<std::string>(const std::filesystem::path& file, const SheetLayout& layout)> cut;
};

/// docs/authoring.md says what each means.
struct NewModule {
    std::string folder;
    std::string name{};
    std::string map{};
    std::string grid{};                  ///< SHAPE:COLUMNSxROWS
    std::vector<std::string> counters{}; ///< [SIDE=]FILE
    std::vector<std::string> backs{};    ///< one for each sheet among `counters`, or none
    std::string sheet{};                 ///< COLUMNSxROWS
    int margin = 0;
    int gutter = 0;
    int counterSize = 0; ///< 0 to suit the map
    std::vector<std::string> sides{};
};

/// Writes a module that passes `check` into a new folder. On an Error nothing has been written.
void createModule(const NewModule& wanted, const PictureTools& pictures);

} // namespace sandtable
