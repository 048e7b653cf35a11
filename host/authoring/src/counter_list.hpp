#pragma once

#include "authoring/new_module.hpp"
#include "module/files.hpp"

namespace sandtable {

/// The counters of a module in the making.
class CounterList {
public:
    struct Counter {
        std::string id;
        std::string name;
        std::string side{};    ///< as the author wrote it, or empty
        std::string picture{}; ///< a path in the module, or empty
        std::string back{};
        std::string start{}; ///< a place's id, or empty
        std::map<std::string, std::string> ratings{};
    };
    struct Rating {
        std::string id;
        std::string name;
        bool numeric = true;
    };

    /// Pictures are added to `files`.
    CounterList(const PictureTools& tools, FileTexts& files) : tools_(&tools), files_(&files) {}

    // Each throws Error. `backs` may be empty.
    void readSheet(const std::filesystem::path& fronts, const std::filesystem::path& backs,
                   const SheetLayout& layout, const std::string& side);
    void readSpreadsheet(const std::filesystem::path& file, const std::string& side);

    const std::vector<Counter>& counters() const { return counters_; }
    const std::vector<Rating>& ratings() const { return ratings_; }
    /// Height over width, of the first that has a picture.
    double proportion() const { return proportion_.value_or(1); }

private:
    using Cells = std::map<std::string, std::string>;

    std::string columnFor(const std::string& heading);
    void addRow(Cells cells, const std::filesystem::path& folder, const std::string& side);
    std::string copyPicture(const std::filesystem::path& folder, std::string name);
    std::string unusedId(const std::string& stem);

    const PictureTools* tools_;
    FileTexts* files_;
    std::vector<Counter> counters_;
    std::vector<Rating> ratings_;
    std::map<std::string, int> idUses_;
    std::map<std::filesystem::path, std::string> copied_;
    std::map<std::string, int> cutOut_; ///< by side
    std::size_t ratingsGiven_ = 0;
    std::optional<double> proportion_;
};

/// "png", "jpg" or "svg", by the file's name; otherwise empty.
std::string pictureFormatOf(const std::filesystem::path& file);

} // namespace sandtable
