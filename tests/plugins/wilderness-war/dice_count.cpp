#include "dice_count.hpp"

#include <cmath>

namespace sandtable::test {
namespace {

constexpr int sides = 6;
/// It kills no leader.
constexpr int harmlessFace = 2;

bool says(const Line& line, const char* words) {
    return line.text.find(words) != std::string::npos;
}

/// What happened in one playing, read from the log alone.
struct Playing {
    std::vector<std::string> outcomes;
    std::size_t dice = 0; ///< up to the last that counts
    bool over = false;
};

class DiceCount {
public:
    DiceCount(Session& game, const Json& forecast)
        : game_(game),
          forecast_(forecast),
          kind_(textField(forecast, "kind")),
          start_(game.journal().head()) {}

    /// The share of all falls of the dice, by the id of each outcome.
    std::map<std::string, double> shares() {
        std::map<std::string, double> found;
        const bool afterInterception =
            !forecast_["notes"].empty() && forecast_["notes"][0] == "The interception succeeds.";
        const std::vector<int> given(afterInterception ? 1 : 0, sides);
        for (std::vector<std::vector<int>> pending{given}; !pending.empty();) {
            const std::vector<int> dice = std::move(pending.back());
            pending.pop_back();
            const Playing playing = play(dice);
            if (playing.dice <= dice.size())
                for (const std::string& outcome : playing.outcomes)
                    found[outcome] += std::pow(sides, -static_cast<double>(dice.size() - given.size()));
            for (int face = 1; face <= sides && playing.dice > dice.size(); ++face) {
                pending.push_back(dice);
                pending.back().push_back(face);
            }
        }
        return found;
    }

private:
    Playing play(std::vector<int> dice) {
        const int before = game_.journal().head();
        dice.resize(dice.size() + 100, harmlessFace);
        game_.givenAnswers().dice = dice;
        const Json actions = actionsIn(game_);
        const bool offered = hasField(forecast_, "verb") && !findAction(actions, forecast_["verb"]).is_null();
        take(game_, offered ? forecast_ : assumedChoice(actions));
        Playing playing;
        while (!(playing = read(before)).over)
            take(game_, assumedChoice(actionsIn(game_)));
        goBackTo(game_, start_);
        return playing;
    }

    Json assumedChoice(const Json& actions) const {
        if (!findAction(actions, "raid").is_null())
            return withField(actions, "target", forecast_["place"]);
        if (!findAction(actions, "lose").is_null())
            return *std::ranges::min_element(actions, {},
                                             [&](const Json& loss) { return strengthLost(loss["target"]); });
        for (const char* verb :
             {"decline", "add-all", "add", "done", "retreat", "retreat-inside", "withdraw"})
            if (Json action = findAction(actions, verb); !action.is_null())
                return action;
        throw Error("The dice of {} were never rolled. On offer: {}", forecast_.dump(), actions.dump());
    }

    int strengthLost(const std::string& id) const {
        const PieceId unit = game_.table().findPiece(id);
        const auto rating = [&](const char* key) {
            return std::stoi(std::string(game_.module().pieces[unit].fact(key)));
        };
        return game_.table().piece(unit).face == 0 ? rating("strength") - rating("reduced-strength")
                                                   : rating("reduced-strength");
    }

    Playing read(int since) const {
        std::vector<Line> lines;
        for (int entry = since + 1; entry <= game_.journal().head(); ++entry)
            std::ranges::copy(game_.linesOf(game_.journal().at(entry), {}), std::back_inserter(lines));
        if (kind_ == "battle" || kind_ == "assault")
            return readFire(lines);
        for (const Line& line : lines) {
            if (says(line, "needs no roll"))
                return {{"success"}, 0, true};
            if (line.style == Event::Style::Roll && kind_ == "siege")
                return {{"level-" + line.text.substr(line.text.size() - 2, 1)}, 1, true};
            if (line.style == Event::Style::Roll) {
                Playing playing{{says(line, "It succeeds") ? "success" : "failure"}, 1, true};
                if (kind_ == "raid") {
                    playing.outcomes.push_back(lossesOf(forecast_["sides"][0], lines));
                    playing.over = findAction(actionsIn(game_), "lose").is_null();
                }
                return playing;
            }
        }
        return {};
    }

    Playing readFire(const std::vector<Line>& lines) const {
        Playing playing;
        std::size_t dice = 0;
        const std::string attacker =
            game_.module().seats[game_.module().seats.require(textField(forecast_["sides"][0], "seat"))].name;
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            dice += line->style == Event::Style::Roll ? 1U : 0U;
            if (says(*line, " fire at strength "))
                playing.dice = dice;
            const bool overrun = says(*line, " overrun the enemy");
            if (!overrun && !says(*line, " win the battle") && !says(*line, " falls to the ") &&
                !says(*line, "The assault on "))
                continue;
            playing.outcomes = {says(*line, attacker.c_str()) ? "attacker-wins" : "defender-wins",
                                overrun ? "overrun" : "no-overrun"};
            for (const Json& side : forecast_["sides"])
                playing.outcomes.push_back(lossesOf(side, {lines.begin(), line}));
            playing.over = true;
            break;
        }
        return playing;
    }

    /// Each step that is lost has a line of its own. Only the first raid counts.
    static std::string lossesOf(const Json& side, const std::vector<Line>& lines) {
        int steps = 0;
        int raids = 0;
        for (const Line& line : lines) {
            raids += says(line, "Raid on ") ? 1 : 0;
            if (raids <= 1 && (line.rule == "7.6" || line.rule == "9.14" || line.rule == "10.31") &&
                (says(line, "Reduced: ") || says(line, "Eliminated: ")))
                steps += static_cast<int>(std::ranges::count(side["pieces"], Json(line.pieces.front())));
        }
        return fmt::format("{}-loses-{}", textField(side, "seat"), steps);
    }

    Session& game_;
    const Json& forecast_;
    std::string kind_;
    int start_;
};

} // namespace

void expectCountOverTheDice(Session& game, const Json& forecast) {
    SCOPED_TRACE(forecast.dump());
    std::map<std::string, double> counted = DiceCount(game, forecast).shares();
    if (!counted.contains("overrun")) // a forecast speaks of overruns only if there could be one
        counted.erase("no-overrun");

    std::map<std::string, std::int64_t> groups;
    for (const Json& outcome : forecast["outcomes"]) {
        const auto outOf = outcome["out_of"].get<std::int64_t>();
        const auto chances = outcome["chances"].get<std::int64_t>();
        groups.try_emplace(outcome["group"], outOf).first->second -= chances;
        EXPECT_NEAR(counted[outcome["id"]] * static_cast<double>(outOf), static_cast<double>(chances), 1e-6)
            << outcome["id"];
    }
    EXPECT_EQ(counted.size(), forecast["outcomes"].size()) << testing::PrintToString(counted);
    EXPECT_THAT(groups, testing::Each(testing::Pair(testing::_, 0)));
}

} // namespace sandtable::test
