#include "script_expectations.hpp"

#include "sandtable/module.hpp"
#include "table/change_json.hpp"
#include "table/json_values.hpp"

#include <set>

namespace sandtable {
namespace {

class Expectation {
public:
    Expectation(const Session& session, Words words)
        : session_(session),
          module_(session.module()),
          view_(session.view({0, true})),
          words_(std::move(words)) {
        wanted_ = words_.front() != "no";
        if (!wanted_)
            words_.erase(words_.begin());
    }

    void check() const {
        const std::string& first = word(0);
        if (first == "log")
            return text(logText(), "The log");
        if (first == "prompt")
            return text(view_["prompt"], "The prompt");
        if (first == "finding" || first == "findings")
            return finding();
        if (first == "winner")
            return equal(view_["result"].is_null() ? "undecided"
                                                   : textField(view_["result"], "winner", "none"),
                         "The winner");
        if (first == "acting")
            return equal(joinWords(textListField(view_, "acting")), "The seat to act");
        if (first == "seat" && words_.size() > 3 && word(2) == "has")
            return player();
        if (first == "track")
            return track();
        if (first == "offered" || first == "only")
            return offered();
        if (words_.size() == 6 && word(2) == "of" && word(4) == "at")
            return total();
        if (words_.size() == 4 && word(1) == "has")
            return property();
        if (std::ranges::count(words_, "at") > 0)
            return located();
        if (std::ranges::count(words_, "is") + std::ranges::count(words_, "are") > 0)
            return condition();
        throw Error("This expectation cannot be read. Start it with track, log, prompt, finding, winner, "
                    "acting, offered "
                    "or only, or write PIECES at PLACE, or PIECES are FACE.");
    }

private:
    const std::string& word(std::size_t position) const {
        if (position >= words_.size())
            throw Error("This expectation stops short.");
        return words_[position];
    }
    Words from(std::size_t position) const {
        return {words_.begin() + static_cast<std::ptrdiff_t>(std::min(position, words_.size())),
                words_.end()};
    }

    void demand(bool holds, const std::string& fact) const {
        if (holds != wanted_)
            throw Error("Expected {}{}. {}", wanted_ ? "" : "no ", joinWords(words_), fact);
    }
    void equal(const std::string& actual, const char* subject) const {
        demand(actual == word(1), fmt::format("{} is {}.", subject, actual));
    }
    void text(const std::string& actual, const char* subject) const {
        word(1);
        demand(actual.find(joinWords(from(1))) != std::string::npos,
               fmt::format("{} reads:\n{}", subject, actual));
    }

    /// What the seats' play has written, without the script's own edits.
    std::string logText() const {
        std::string all;
        for (const auto& [entry, line] : session_.log({0, true}))
            if (const Entry& source = session_.journal().at(entry);
                source.kind != Entry::edit || !source.author.empty())
                all += line.text + '\n';
        return all;
    }

    void finding() const {
        Words found;
        bool matches = false;
        for (const Json& one : view_["findings"]) {
            found.push_back(fmt::format("{} {}", textField(one, "rule"), textField(one, "text")));
            matches = matches || words_.size() == 1 || one["rule"] == word(1);
        }
        demand(matches, found.empty() ? "There is none." : "The findings are:\n" + joinWords(found, "\n"));
    }

    void player() const {
        const std::string holder =
            textField(view_["players"], module_.seats[module_.seats.require(word(1))].id.c_str());
        demand(holder == joinWords(from(3)), fmt::format("Its player is {}.", holder));
    }

    void track() const {
        const TrackId id = module_.tracks.require(word(1));
        const int value = session_.table().track(id);
        demand(value == module_.tracks[id].parse(word(2)),
               fmt::format("It is {}.", module_.tracks[id].format(value)));
    }

    void offered() const {
        module_.seats.require(word(1));
        if (const Rules* rules = session_.rules())
            rules->requireVerb(word(2));
        std::set<std::string> targets;
        Words all;
        for (const Json& action : view_["actions"]) {
            const std::string target = textField(action, "target", "");
            all.push_back(
                fmt::format("  {} {} {}", textField(action, "seat"), textField(action, "verb"), target));
            if (action["seat"] == word(1) && action["verb"] == word(2))
                targets.insert(target);
        }
        const std::string fact = "On offer:\n" + joinWords(all, "\n");
        const Words named = from(3);
        if (word(0) == "only")
            return demand(targets == std::set(named.begin(), named.end()), fact);
        if (named.empty())
            demand(!targets.empty(), fact);
        for (const std::string& target : named)
            demand(targets.contains(target), fact);
    }

    /// Before "at" stand piece ids, or `[COUNT] [SEAT] TYPE [FACE]`.
    void located() const {
        const auto [what, places] = splitAt(words_, "at", "expect PIECES at PLACE");
        const std::string& place = module_.places[module_.places.require(joinWords(places))].id;
        if (session_.table().findPiece(what.front()) == PieceId::None)
            return counted(what, place);
        for (const std::string& id : what) {
            const std::string at = textField(piece(id), "at", "a free surface");
            demand(at == place, fmt::format("{} is at {}.", id, at));
        }
    }

    void counted(Words what, const std::string& place) const {
        const auto takeIf = [&](bool fits) {
            std::string taken = fits ? what.front() : "";
            what.erase(what.begin(), what.begin() + (fits ? 1 : 0));
            return taken;
        };
        const std::string count =
            takeIf(what.size() > 1 && std::isdigit(static_cast<unsigned char>(what[0][0])) != 0);
        const std::string owner = takeIf(what.size() > 1 && module_.seats.find(what[0]) != SeatId::None);
        const std::string type = takeIf(true);
        if (type != "pieces" && module_.types.find(type) == TypeId::None)
            throw Error("There is no piece or type \"{}\".", type);
        const std::string face = joinWords(what);
        if (!face.empty())
            faceNamed(module_.types[module_.types.require(type)], face);

        const auto found = std::ranges::count_if(view_["pieces"], [&](const Json& one) {
            return textField(one, "at", "") == place &&
                   (type == "pieces" || textField(one, "type", "") == type) &&
                   (owner.empty() || textField(one, "owner", "") == owner) &&
                   (face.empty() || textField(one, "face", "") == face);
        });
        demand(count.empty() ? found > 0 : std::to_string(found) == count,
               fmt::format("There are {}.", found));
    }

    /// NUMBER PROPERTY of TYPE at PLACE
    void total() const {
        const Table& table = session_.table();
        const PropertyId key = module_.properties.require(word(1));
        const TypeId type = module_.types.require(word(3));
        int sum = 0;
        for (const PieceId one : table.stack(module_.places.require(word(5))))
            if (TypeId{table.piece(one).type} == type)
                sum += sdk::parseInteger(table.propertyOf(one, key)).value_or(0);
        demand(std::to_string(sum) == word(0), fmt::format("There are {}.", sum));
    }

    /// PIECE has PROPERTY VALUE
    void property() const {
        const Table& table = session_.table();
        const std::string value = table.propertyOf(PieceId{table.require(ST_PIECE, word(0)).index},
                                                   module_.properties.require(word(2)));
        demand(value == word(3), fmt::format("It is {}.", value.empty() ? "not set" : value));
    }

    /// A face, or a flag that play has set.
    void condition() const {
        const auto [ids, states] =
            splitAt(words_, std::ranges::count(words_, "is") > 0 ? "is" : "are", "expect PIECES are FACE");
        const std::string state = joinWords(states);
        for (const std::string& id : ids) {
            const Json& one = piece(id);
            const auto& faces = module_.types[module_.types.require(textField(one, "type"))].faces;
            if (std::ranges::count(faces, state) > 0) {
                demand(one["face"] == state, fmt::format("{} is {}.", id, textField(one, "face")));
            } else {
                module_.properties.require(state);
                const bool set =
                    hasField(one, "properties") && textField(one["properties"], state.c_str(), "") == "yes";
                demand(set, fmt::format("{} is {}{}.", id, set ? "" : "not ", state));
            }
        }
    }

    const Json& piece(const std::string& id) const {
        for (const Json& one : view_["pieces"])
            if (textField(one, "id", "") == id)
                return one;
        throw Error("There is no piece \"{}\".", id);
    }

    const Session& session_;
    const Module& module_;
    Json view_;
    Words words_;
    bool wanted_ = true;
};

} // namespace

std::pair<Words, Words> splitAt(const Words& words, std::string_view keyword, std::string_view form) {
    const auto found = std::ranges::find(words, keyword);
    if (found == words.begin() || found == words.end() || found + 1 == words.end())
        throw Error("Write it as: {}", form);
    return {{words.begin(), found}, {found + 1, words.end()}};
}

void checkExpectation(const Session& session, const Words& words) {
    if (words.empty())
        throw Error("Say what is expected.");
    Expectation(session, words).check();
}

} // namespace sandtable
