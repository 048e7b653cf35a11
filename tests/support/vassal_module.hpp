#pragma once

#include "module/text.hpp"
#include "support/support.hpp"
#include "vassal/format/sequence.hpp"

// Small VASSAL modules and saves of our own.
namespace sandtable::test::vmod {

using vassal::Texts;

/// One level of a piece.
struct Trait {
    Texts type; ///< its fields
    std::string state{};
};
using Traits = std::vector<Trait>;

/// A named command, and a list of them.
std::string key(const std::string& name);
std::string keys(const Texts& names);

/// A menu line that sends these named commands.
Trait sends(const std::string& menu, const Texts& names);
/// A label that shows an expression.
Trait shows(const std::string& expression);
Trait marker(const std::string& name, const std::string& value);
Trait reports(const std::string& name, const std::string& message);
/// A dynamic property that a named command changes, as by "I,1". The command is in the menu too.
Trait dynamic(const std::string& name, const std::string& value, const std::string& command,
              const std::string& change, const std::string& limits = "false,0,100,false");
/// Its menu line is "Mask".
Trait mask(const std::string& access = "side:", const std::string& owner = "null;");

/// "+/id/types/states", with the traits from the outermost.
std::string definition(const std::string& name, const Traits& traits, const std::string& image = "a.svg",
                       const std::string& id = "null", const std::string& place = "null;0;0");
std::string element(const std::string& tag, const std::string& attributes, const std::string& children = "");
std::string slot(const std::string& name, const Traits& traits = {}, const std::string& image = "a.svg");
std::string stackAt(int x, int y, const std::string& slots);
std::string deckAt(const std::string& name, int x, int y, const std::string& attributes,
                   const std::string& slots = "");
std::string prototype(const std::string& name, const Traits& traits);
std::string globalProperty(const std::string& name, const std::string& value);
/// With one board of 1000 by 800, named "Field".
std::string map(const std::string& name, const std::string& children, const std::string& attributes = "",
                const std::string& grid = "", const std::string& tag = "Map");
/// For the sides Red and Blue.
std::string buildFile(const std::string& components);

/// With the pictures a.svg, b.svg and back.svg, 50 pixels square, and mat.svg, 300.
std::filesystem::path write(const TemporaryFolder& folder, const std::string& components,
                            FileTexts files = {});
std::filesystem::path writeZip(const std::filesystem::path& file, const FileTexts& files);
/// The bytes of a save's "savedGame", disguised as VASSAL does it.
std::string savedGame(const Texts& commands, const std::vector<Texts>& steps = {});

} // namespace sandtable::test::vmod
