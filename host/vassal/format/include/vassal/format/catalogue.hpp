#pragma once

#include "vassal/format/part.hpp"
#include "vassal/format/traits.hpp"

#include <deque>
#include <map>
#include <unordered_map>

namespace sandtable::vassal {

/// By name, for those that the module has.
using PictureSizes = std::map<std::string, Pixel, std::less<>>;

/// A position in a piece's traits, from 0 for the outermost.
using Level = std::size_t;

/// The traits of a piece. Pieces of hundreds of levels differ in only a few, so all of this is shared.
struct Chain {
    explicit Chain(std::vector<const Trait*> outermostFirst);

    std::vector<const Trait*> traits;
    std::unordered_map<std::string, std::vector<Level>> providers; ///< by the name of a property
    std::vector<Level> drawn;                                      ///< from the innermost

    /// The levels that have a trait of one kind, from the outermost.
    template <class Kind>
    const std::vector<Level>& levelsOf() const {
        static const std::size_t kind = Trait::Settings(std::in_place_type<Kind>).index();
        return byKind_.at(kind);
    }
    template <class Kind>
    const Kind& at(Level level) const {
        return std::get<Kind>(traits[level]->settings);
    }
    /// The outermost, or null.
    template <class Kind>
    const Kind* find() const {
        return levelsOf<Kind>().empty() ? nullptr : &at<Kind>(levelsOf<Kind>().front());
    }

private:
    std::vector<std::vector<Level>> byKind_;
};

/// What a new piece is made from. Each is a type of the converted module.
struct Kind {
    std::string id;
    const Chain* chain = nullptr;
    Texts states{}; ///< one for each level
    std::string gpid{};
};

/// All the kinds of piece of a module, and the sizes of its pictures.
class Catalogue {
public:
    Catalogue() = default;
    /// From what `write` wrote. Throws std::runtime_error.
    explicit Catalogue(const Part& written);
    Catalogue(const Catalogue&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    ~Catalogue() = default;

    void write(pugi::xml_node parent) const;

    // Each is kept once, for as long as the catalogue lives.
    const Trait* trait(const std::string& type);
    const Chain* chain(const std::vector<const Trait*>& traits);
    Kind& add(Kind kind) { return kinds_.emplace_back(std::move(kind)); }

    const std::deque<Trait>& traits() const { return traits_; }
    const std::deque<Kind>& kinds() const { return kinds_; }

    PictureSizes pictures;

private:
    std::deque<Trait> traits_;
    std::unordered_map<std::string_view, const Trait*> traitsByText_;
    std::deque<Chain> chains_;
    std::map<std::vector<const Trait*>, const Chain*> chainsByTraits_;
    std::deque<Kind> kinds_;
};

} // namespace sandtable::vassal
