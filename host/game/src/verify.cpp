#include "game/verify.hpp"

#include "attempt.hpp"
#include "request.hpp"

#include "table/snapshot.hpp"

namespace sandtable {
namespace {

/// The dice of an entry, as far as the rules and the requests determine them.
std::vector<std::tuple<std::optional<int>, int, SeatId>> diceOf(const Answers& answers) {
    std::vector<std::tuple<std::optional<int>, int, SeatId>> dice;
    for (const Answer& answer : answers)
        if (answer.kind == Answer::Kind::Die)
            dice.emplace_back(answer.value, answer.proposed, answer.typedBy);
    return dice;
}

bool saysTheSame(const Entry& one, const Entry& other) {
    const auto parts = [](const Entry& entry) {
        return std::tie(entry.intent, entry.events, entry.state, entry.barrier, entry.declines);
    };
    return parts(one) == parts(other);
}

/// What a change is about, in words that name no hidden piece.
std::string describe(const Json& change, const Table& table, Viewer reader) {

    const std::string id = textField(change, "piece", textField(change, "holder", ""));
    if (const PieceId piece = table.findPiece(id);
        (piece != PieceId::None && !reader.sees(table.audienceOf(piece))) ||
        (hasField(change, "seen_by") && !reader.omniscient))
        return "a change to something hidden";
    std::vector<std::string> words{textField(change, "do")};
    for (const char* key :
         {"piece", "type", "track", "key", "holder", "place", "to", "face", "value", "text"})
        if (hasField(change, key))
            words.push_back(change[key].is_string() ? textField(change, key) : dumpJson(change[key]));
    return '"' + joinWords(words) + '"';
}

} // namespace

/// Plays a second game beside the first, entry for entry, and says where the two part.
class Verifier {
public:
    explicit Verifier(const Session& game)
        : Verifier(game, {game.library(), Journal(game.journal().header(), {}), *game.editions_.front()}) {}
    Verifier(const Session& game, Session earlier)
        : game_(game),
          reader_(readerOf(game)),
          second_(std::move(earlier)),
          isTurn_(second_.journal().head() > 0),
          standing_(static_cast<std::size_t>(game.journal().head()) + 1) {
        for (const int number : game.journal().lineage(game.journal().head()))
            standing_[static_cast<std::size_t>(number)] = true;
    }

    Verification run() {
        report_.entries = game_.journal().head();
        for (const auto& edition : game_.editions_)
            if (!edition->excuse.empty())
                report_.obstacle = edition->excuse;
        for (const Entry& recorded :
             std::span(game_.journal().entries()).subspan(second_.journal().entries().size())) {
            const std::string difference = report_.obstacle.empty() ? rerun(recorded) : "";
            if (second_.journal().head() < recorded.number)
                adopt(recorded);
            if (!difference.empty())
                report_.differences.push_back(itemFor(recorded, {difference}));
            list(second_.journal().at(recorded.number));
        }
        return std::move(report_);
    }

private:
    /// Commits the entry to the second game if the rules agree with it, and otherwise says how they differ.
    std::string rerun(const Entry& recorded) {
        try {
            const Module& module = second_.module();
            const Answers answers = parseAnswers(recorded.answers, module);
            const SeatId author =
                recorded.author.empty() ? SeatId::None : module.seats.require(recorded.author);
            Attempt attempt = second_.prepare(author, parseJson(recorded.intent), answers);
            if (attempt.entry.parent != recorded.parent || attempt.entry.kind != recorded.kind)
                return fmt::format(
                    "The record has \"{}\" after entry {}, where the rules have \"{}\" after entry {}.",
                    recorded.kind, recorded.parent, attempt.entry.kind, attempt.entry.parent);
            if (diceOf(attempt.record.answers) != diceOf(answers))
                return "The rules roll other dice than the record has.";
            if (std::string difference = compareChanges(recorded, attempt); !difference.empty())
                return difference;
            if (!recorded.snapshot.empty() &&
                parseJson(recorded.snapshot) != Snapshot::take(attempt.position.table))
                return "The table that is stored with this entry is not the one that its changes lead to.";
            second_.commit(attempt);
            return isTurn_ && !saysTheSame(second_.journal().entries().back(), recorded)
                       ? "Its log or its state is not what this Sandtable makes of it. Another version may "
                         "be the cause."
                       : "";
        } catch (const Refused& refusal) {
            // The reason is worded for the seat, and may tell its secrets.
            return fmt::format("The rules refuse this{}.{}",
                               refusal.rule().empty() ? "" : ", under rule " + refusal.rule(),
                               reader_.omniscient ? std::string(" ") + refusal.what() : "");
        } catch (const Error& error) {
            return fmt::format("This cannot be done again.{}", reader_.omniscient || recorded.isJump()
                                                                   ? std::string(" ") + error.what()
                                                                   : "");
        }
    }

    std::string compareChanges(const Entry& recorded, const Attempt& attempt) const {
        const auto was = parseJson(recorded.changes).get<std::vector<Json>>();
        std::vector<Json> now;
        now.reserve(attempt.record.changes.size());
        for (const std::string& change : attempt.record.changes)
            now.push_back(parseJson(change));
        const auto [inRecord, byRules] = std::ranges::mismatch(was, now);
        if (inRecord == was.end() && byRules == now.end())
            return "";
        const Table& table = attempt.position.table;
        return fmt::format("The record has {}, where the rules have {}.",
                           inRecord != was.end() ? describe(*inRecord, table, reader_) : "no more changes",
                           byRules != now.end() ? describe(*byRules, table, reader_) : "no more changes");
    }

    /// Goes on from what the record says, so that one difference does not make all that follows another.
    void adopt(const Entry& recorded) {
        second_.position_ = game_.positionAt(recorded.number);
        second_.journal_.append(recorded, second_.table());
        second_.remember(recorded, second_.position_.edition);
    }

    void list(const Entry& entry) {
        report_.undos += entry.kind == Entry::undo ? 1 : 0;
        const std::vector<Line> lines = second_.linesOf(entry, reader_);
        for (Line line : lines) {
            if (entry.kind == Entry::update && line.style == Event::Style::Override)
                for (const Line& difference : lines)
                    line.text += difference.style == Event::Style::Note ? ' ' + difference.text : "";
            if (line.deed == Event::Deed::Rewind)
                report_.rewinds.push_back(itemFor(entry, line));
            else if (line.style == Event::Style::Override)
                report_.overrides.push_back(itemFor(entry, line));
            else if (line.deed == Event::Deed::ByHand ||
                     (entry.kind == Entry::edit && line.style == Event::Style::Plain))
                report_.byHand.push_back(itemFor(entry, line));
        }
    }

    Verification::Item itemFor(const Entry& entry, const Line& line) const {
        const Json intent = parseJson(entry.intent);
        const std::string earlierNote =
            hasField(intent, "action") ? remarkField(intent["action"], "note") : "";
        return {entry.number,
                entry.author,
                line.text,
                line.rule,
                hasField(intent, "note") ? remarkField(intent, "note") : earlierNote,
                standing_[static_cast<std::size_t>(entry.number)] ||
                    (entry.lasts() && entry.kind != Entry::update) || line.deed == Event::Deed::Rewind};
    }

    const Session& game_;
    Viewer reader_;
    Session second_;
    bool isTurn_; ///< just made, by the same program, so its wording and private state must match too
    std::vector<bool> standing_;
    Verification report_;
};

Verification verify(const Session& game) {
    return Verifier(game).run();
}

Verification verify(const Session& game, const Session& earlier) {
    return Verifier(game, earlier.copyInMemory()).run();
}

Viewer readerOf(const Session& game, SeatId seat) {
    return {sdk::audienceOf(seat), game.table().result().has_value()};
}

} // namespace sandtable
