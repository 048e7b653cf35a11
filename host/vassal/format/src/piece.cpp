#include "vassal/format/piece.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::vassal {
namespace {

template <class Screen>
bool passes(const Piece& piece, const std::string& side) {
    return std::ranges::all_of(piece.chain().levelsOf<Screen>(), [&](Level level) {
        return piece.chain().at<Screen>(level).access.sees(piece.ownerAt(level), side);
    });
}

} // namespace

std::string PieceState::encode() const {
    constexpr std::string_view reserved = "&= ";
    std::string text;
    const auto add = [&](const std::string& key, const std::string& value) {
        text +=
            (text.empty() ? "" : "&") + percentEncoded(key, reserved) + '=' + percentEncoded(value, reserved);
    };
    for (const auto& [level, value] : levels)
        add(std::to_string(level), value);
    for (const auto& [name, value] : stored)
        add('.' + name, value);
    return text;
}

PieceState PieceState::decode(std::string_view text) {
    PieceState state;
    for (const std::string_view pair : cut(text, "&")) {
        const std::string_view key = pair.substr(0, pair.find('='));
        std::string value = percentDecoded(pair.substr(std::min(pair.size(), key.size() + 1)));
        if (key.starts_with('.'))
            state.stored[percentDecoded(key.substr(1))] = std::move(value);
        else if (const int level = toInteger(key).value_or(-1); level >= 0)
            state.levels[static_cast<Level>(level)] = std::move(value);
    }
    return state;
}

const std::string& Piece::stateAt(Level level) const {
    const auto changed = state.levels.find(level);
    return changed != state.levels.end() ? changed->second : kind->states[level];
}

void Piece::setState(Level level, std::string text) {
    if (text == kind->states[level])
        state.levels.erase(level);
    else
        state.levels[level] = std::move(text);
}

std::string Piece::stored(std::string_view name) const {
    const auto found = state.stored.find(name);
    return found != state.stored.end() ? found->second : "";
}

std::string Piece::ownerAt(Level level) const {
    if (faceDown && chain().traits[level]->as<trait::Mask>() != nullptr)
        return Access::nobody;
    return stateAt(level).empty() ? Access::open : stateAt(level);
}

void Piece::unmask() {
    for (const Level level : chain().levelsOf<trait::Mask>())
        setState(level, "");
}

bool Piece::isSecret() const {
    return isInvisible() || std::ranges::any_of(chain().levelsOf<trait::Mask>(), [this](Level level) {
               return ownerAt(level) != Access::open;
           });
}

bool Piece::isInvisible() const {
    return std::ranges::any_of(chain().levelsOf<trait::Invisible>(),
                               [this](Level level) { return ownerAt(level) != Access::open; });
}

bool Piece::isSeenBy(const std::string& side) const {
    return passes<trait::Mask>(*this, side) && passes<trait::Invisible>(*this, side);
}

double Piece::angleAt(Level level) const {
    constexpr double fullCircle = 360;
    const int facings = chain().at<trait::Rotate>(level).facings;
    const double written = toReal(stateAt(level)).value_or(0);
    const double angle =
        std::fmod(facings == 1 ? -written : std::fmod(written, facings) * fullCircle / facings, fullCircle);
    return std::fmod(angle + fullCircle, fullCircle);
}

double Piece::angle(Level from) const {
    double sum = 0;
    for (const Level level : chain().levelsOf<trait::Rotate>())
        sum += level >= from ? angleAt(level) : 0;
    return sum;
}

} // namespace sandtable::vassal
