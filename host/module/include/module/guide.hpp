#pragma once

#include "module/module.hpp"

namespace sandtable {

struct Paragraph {
    std::string name; ///< a heading, or empty
    std::string text;
};

struct Article : Thing {
    std::string section;            ///< a heading that it shares with others
    std::vector<std::string> about; ///< ids of pieces, seats and scenarios
    std::vector<Paragraph> paragraphs;
};

/// What really happened, scored on one of the game's tracks.
struct Chronology {
    struct Date {
        std::vector<std::string> at; ///< a value for each of the tracks in `by`
        std::string name;
        std::string title;
        std::optional<int> value; ///< at its end
        std::vector<Paragraph> paragraphs;
    };

    std::string name;
    std::string description;
    std::string track;
    std::vector<std::string> by; ///< the tracks that tell the date
    std::string above;           ///< what a value above zero means
    std::string below;
    std::vector<Date> dates;
};

struct Lesson : Thing {
    std::string description;
    std::string script; ///< a path in the module
};

/// What a module has to teach. Like its pictures, this changes no game and is kept in no game file.
struct Guide {
    std::vector<Article> articles;
    std::optional<Chronology> chronology;
    std::vector<Lesson> lessons;

    /// The text of the first article about the thing. Empty if there is none.
    std::string noteOn(std::string_view id) const;
};

/// A saved game's copy of the module may be older than the guide, and lack things that it names.
enum class References : std::uint8_t { Checked, Unchecked };

/// Reads guide.xml and the files it includes; empty if there is none. Throws BrokenModule.
Guide loadGuide(const ModuleFiles& files, const Module& module, References references = References::Checked);

} // namespace sandtable
