#include "game/chance.hpp"

#include "sodium.hpp"

#include <algorithm>

namespace sandtable {
namespace {

/// One step of SplitMix64 (Steele, Lea and Flood, 2014).
std::uint64_t splitMix(std::uint64_t& state) {
    std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

template <class Answer>
Answer takeFirst(std::vector<Answer>& answers) {
    Answer first = std::move(answers.front());
    answers.erase(answers.begin());
    return first;
}

/// The first answer to the same question, which no later one can then have.
std::optional<Answer> takeLike(Answers& answers, const Answer& asked) {
    const auto found = std::ranges::find_if(answers, [&](const Answer& one) {
        return one.kind == asked.kind && one.seat == asked.seat && one.label == asked.label;
    });
    if (found == answers.end())
        return std::nullopt;
    Answer taken = std::move(*found);
    answers.erase(found);
    if (taken.value && (*taken.value < asked.least || *taken.value > asked.most))
        taken.value.reset();
    return taken;
}

} // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) {
    std::uint64_t start = splitMix(seed) ^ stream;
    state_ = splitMix(start);
}

std::size_t Random::below(std::size_t limit) {
    // The bias of a remainder of 64 bits is below one part in 10^13 for any pile or die.
    return state_ ? splitMix(*state_) % limit : randomBelow(static_cast<std::uint32_t>(limit));
}

int Trial::face(int faces, int throwNumber) const {
    // Follows one position through a shuffle of the faces.
    Random shuffle(seed + static_cast<std::uint64_t>(number / faces),
                   static_cast<std::uint64_t>(throwNumber));
    int position = number % faces;
    for (int last = faces - 1; last > 0; --last) {
        const auto other = static_cast<int>(shuffle.below(static_cast<std::size_t>(last) + 1));
        if (position == other)
            return last;
        if (position == last)
            position = other;
    }
    return 0;
}

int Chance::die(const st_question& question) {
    if (given.dice.empty() && given.onlyGivenDice)
        throw Error("A die is needed for \"{}\", and none is left of those given.", question.label);
    if (given.dice.empty()) {
        const std::int64_t faces = std::int64_t{question.most} - question.least + 1;
        constexpr int mostFacesToSpread = 20;
        ++taken;
        if (trial && faces <= mostFacesToSpread)
            return question.least + trial->face(static_cast<int>(faces), taken);
        return question.least + static_cast<int>(random.below(static_cast<std::size_t>(faces)));
    }
    const int face = takeFirst(given.dice);
    if (face < question.least || face > question.most)
        throw Error("The die for \"{}\" cannot show {}.", question.label, face);
    return face;
}

Answer Chance::answer(const st_question& question) {
    Answer asked = answerFor(question);
    const std::optional<Answer> before = takeLike(settled, asked);
    if (asked.kind != Answer::Kind::Die) {
        // The plugin may now propose something else, and only what the players chose stands against that.
        if (before && before->overruled())
            asked.value = before->value;
        asked.changedBy = before ? before->changedBy : SeatId::None;
        return asked;
    }

    const std::optional<Answer> known = takeLike(recorded, asked);
    if (before && before->value) {
        asked.value = before->value;
        asked.proposed = before->proposed;
        asked.typedBy = before->typedBy;
        asked.changedBy = before->changedBy;
        return asked;
    }
    const bool pauses = pauseFor == ST_EVERYONE || (pauseFor & sdk::audienceOf(asked.seat)) != 0;
    if (known && known->value)
        asked.value = known->value;
    else if (before || !pauses || !given.dice.empty())
        asked.value = die(question);
    asked.proposed = asked.value.value_or(0);
    return asked;
}

PieceId Chance::pick(const std::vector<PieceId>& pieces, const Table& table) {
    PieceId drawnBefore = PieceId::None;
    for (Answers* earlier : {&recorded, &settled})
        if (const auto draw = takeLike(*earlier, {.kind = Answer::Kind::Draw}))
            if (const PieceId piece = table.findPiece(draw->piece); std::ranges::count(pieces, piece) > 0)
                drawnBefore = piece;
    if (drawnBefore != PieceId::None)
        return drawnBefore;
    if (given.draws.empty()) {
        ++taken;
        return pieces[random.below(pieces.size())];
    }
    const std::string id = takeFirst(given.draws);
    const PieceId wanted = table.findPiece(id);
    if (std::ranges::find(pieces, wanted) == pieces.end())
        throw Error("\"{}\" is not among the pieces being drawn from.", id);
    return wanted;
}

} // namespace sandtable
