#pragma once

#include "vassal/format/catalogue.hpp"
#include "vassal/format/evaluator.hpp"

namespace sandtable::vassal {

/// How a piece differs from a new one of its kind.
struct PieceState {
    /// Among `stored`: what saves, logs and mats call the piece.
    static constexpr auto uid = "PieceUID";

    std::map<Level, std::string> levels;
    std::map<std::string, std::string, std::less<>> stored;

    /// "3=Red&.OldX=120", with no white space.
    std::string encode() const;
    static PieceState decode(std::string_view text);
};

struct Piece {
    const Kind* kind = nullptr;
    PieceState state{};
    bool faceDown = false; ///< it lies in a deck that is

    const Chain& chain() const { return *kind->chain; }
    const std::string& stateAt(Level level) const;
    void setState(Level level, std::string text);
    std::string stored(std::string_view name) const;

    /// Of a mask or an invisibility: `Access::open`, `Access::nobody` or a side.
    std::string ownerAt(Level level) const;
    void unmask();
    /// Whether it is masked or invisible to some side.
    bool isSecret() const;
    bool isInvisible() const;
    bool isSeenBy(const std::string& side) const;
    /// How far the rotate trait there has turned it, in degrees clockwise.
    double angleAt(Level level) const;
    /// By all its rotate traits from this level inward.
    double angle(Level from = 0) const;
};

/// Whose view of a piece is wanted.
enum class Eyes : std::uint8_t {
    Actor,   ///< conditions, which see through a mask
    Owner,   ///< of whatever is masked
    Opponent ///< from whom it is masked
};

/// Gives pieces their properties. As it is, it knows nothing of a table.
class Surroundings : public Evaluator {
public:
    explicit Surroundings(const PictureSizes& pictures) : pictures_(&pictures) {}

    std::optional<std::string> property(const Piece& piece, const std::string& name, Eyes eyes = Eyes::Actor);
    /// The piece must outlast it.
    Scope scopeOf(const Piece& piece, Eyes eyes = Eyes::Actor);
    std::string nameOf(const Piece& piece, Eyes eyes);
    /// Of the layer there: from 1, and negative while it is not active.
    int layerLevel(const Piece& piece, Level level, Eyes eyes);
    /// Whether the restricted access there shuts a side out.
    static bool bars(const Piece& piece, Level level, const std::string& side);

    /// Zero if the module lacks it.
    Pixel sizeOf(std::string_view picture) const;
    /// From one cell to the next where the piece stands.
    virtual double cellSizeAt(const Piece& /*piece*/) { return 1; }

    std::string side; ///< of the acting player

protected:
    /// Where it is, and the properties of its zone, its map and the module.
    virtual std::optional<std::string> propertyAround(const Piece& piece, const std::string& name, Eyes eyes);

private:
    std::optional<std::string> answerAt(const Piece& piece, Level level, const std::string& name, Eyes eyes);
    std::string nameUnder(const Piece& piece, Level label, const std::string& innerName, Eyes eyes);
    std::string layerProperty(const Piece& piece, Level level, std::string_view ending, Eyes eyes);

    const PictureSizes* pictures_;
};

/// The names that a trait answers.
Texts propertiesOf(const Trait& trait);

} // namespace sandtable::vassal
