#include "commands.hpp"

#include <fmt/core.h>

namespace sandtable::vassal::play {
namespace {

constexpr int mostPasses = 500;

std::string askForValue(Play& play, const std::string& prompt, const Limits& limits,
                        const std::string& value) {
    std::string reply = play.ask(prompt, value);
    if (!limits.numeric)
        return reply;
    const std::optional<int> number = toInteger(trim(reply));
    if (!number || *number < limits.least || *number > limits.most)
        throw Refusal(fmt::format("Give a whole number from {} to {}.", limits.least, limits.most));
    return std::to_string(*number);
}

} // namespace

std::string changedValue(Play& play, const PropertyChange& change, const Limits& limits,
                         const std::string& value, const Scope& scope) {
    using enum PropertyChange::Way;
    switch (change.way) {
    case Set: return play.text(play.text(change.text, scope), scope);
    case Ask: return askForValue(play, play.display(change.text, scope), limits, value);
    case Choose: {
        Texts choices;
        for (const std::string& choice : change.choices)
            choices.push_back(play.text(choice, scope));
        return choices.empty() ? value : play.ask(play.display(change.text, scope), value, choices);
    }
    case Add: break;
    }
    const std::optional<int> now = value.empty() ? 0 : toInteger(value);
    const std::optional<int> amount = play.integer(change.text, scope);
    return now && amount ? std::to_string(limits.applied(std::int64_t{*now} + *amount)) : value;
}

void passParameters(Play& play, const Texts& parameters, const Scope& sender, Counter& receiver) {
    for (const std::string& parameter : parameters) {
        const Fields fields(parameter, ':');
        for (const Level level : receiver.chain().levelsOf<trait::DynamicProperty>())
            if (receiver.chain().at<trait::DynamicProperty>(level).name == fields.text(0)) {
                receiver.setState(level, play.text(fields.text(1), sender));
                break;
            }
    }
}

double askForAngle(Play& play, double now) {
    if (const auto angle = toReal(trim(play.ask("Degrees clockwise", std::to_string(toPixels(now))))))
        return *angle;
    throw Refusal("Give a number of degrees.");
}

void repeat(Play& play, const Loop& loop, const Scope& scope,
            const std::function<void(const std::string&)>& setIndex, const std::function<bool()>& pass) {
    if (!loop.repeats) {
        pass();
        return;
    }
    const bool isCounted = loop.way != "while" && loop.way != "until";
    const int count = isCounted ? play.integer(loop.count, scope).value_or(0) : 0;
    const std::int64_t start = play.integer(loop.indexStart, scope).value_or(1);
    const std::int64_t step = play.integer(loop.indexStep, scope).value_or(1);
    for (int passes = 0;; ++passes) {
        if (!loop.indexName.empty())
            setIndex(std::to_string(start + (passes * step)));
        if ((isCounted && passes >= count) || (loop.way == "while" && !play.holds(loop.whileTrue, scope)) ||
            (loop.way == "until" && passes > 0 && play.holds(loop.untilTrue, scope)))
            return;
        if (passes == mostPasses)
            throw Runaway(fmt::format("a loop has not ended after {} passes", mostPasses));
        play.spend();
        if (!pass())
            return;
    }
}

} // namespace sandtable::vassal::play
