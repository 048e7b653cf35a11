#include "world.hpp"

// The functions of BeanShell that need the table.
namespace sandtable::vassal::play {
namespace {

/// One call of Count or Sum, over everything or with an ending such as "Stack".
class Tally {
public:
    Tally(World& world, const Scope& scope, const std::vector<Value>& arguments)
        : world_(world), scope_(scope), piece_(scope.piece != nullptr ? &counterOf(*scope.piece) : nullptr) {
        for (const Value& argument : arguments)
            given_.push_back(textOf(argument));
    }

    std::optional<Value> result(bool sums, const std::string& over) {
        if (sums)
            property_ = take();
        const std::optional<Counters> among = over.empty() ? everywhere() : within(over);
        if (!among)
            return std::nullopt;
        if (!sums && !over.empty())
            property_ = take();
        const std::string condition = Evaluator::fromSender(condition_, scope_);
        std::int64_t total = 0;
        for (const Counter* one : *among) {
            world_.spend();
            if (!world_.holds(condition, world_.scopeOf(*one)))
                continue;
            const std::string value = property_.empty() ? "" : world_.property(*one, property_).value_or("");
            if (sums)
                total += toInteger(value).value_or(0);
            else if (property_.empty() || !value.empty())
                ++total;
        }
        return static_cast<int>(total);
    }

private:
    std::string take() {
        std::string first = given_.empty() ? "" : std::move(given_.front());
        if (!given_.empty())
            given_.erase(given_.begin());
        return first;
    }

    template <class Test>
    Counters where(const Test& test) const {
        constexpr int looksInAStep = 16;
        world_.spend(std::ssize(world_.all()) / looksInAStep);
        Counters found;
        std::ranges::copy_if(world_.all(), std::back_inserter(found),
                             [&](const Counter* one) { return one->surface != nullptr && test(*one); });
        return found;
    }

    Counters everywhere() {
        condition_ = take();
        const std::string map = take();
        const Surface* surface = world_.surfaceNamed(map);
        return where([&](const Counter& one) { return map.empty() || one.surface == surface; });
    }

    std::optional<Counters> within(const std::string& over) {
        if (!given_.empty() && isScript(given_.back())) {
            condition_ = std::move(given_.back());
            given_.pop_back();
        }
        if (over == "Stack" || over == "Mat") {
            if (piece_ == nullptr)
                return Counters();
            return over == "Stack" ? world_.stackOf(*piece_) : world_.matAndCargoOf(*piece_);
        }
        const Surface* surface = piece_ != nullptr ? piece_->surface : nullptr;
        if (over == "Map") {
            if (!given_.empty() && world_.surfaceNamed(given_.front()) != nullptr)
                surface = world_.surfaceNamed(take());
            return where([&](const Counter& one) { return one.surface == surface; });
        }
        if (over != "Location" && over != "Zone")
            return std::nullopt;
        const auto placeOf = [&](const Counter& one) -> std::string_view {
            if (over == "Location")
                return world_.locationOf(one);
            return one.zone() != nullptr ? std::string_view(one.zone()->name) : "";
        };
        std::string place(piece_ != nullptr ? placeOf(*piece_) : "");
        if (given_.size() >= 2) {
            place = take();
            surface = world_.surfaceNamed(take());
        }
        return where([&](const Counter& one) { return one.surface == surface && placeOf(one) == place; });
    }

    World& world_;
    const Scope& scope_;
    const Counter* piece_;
    Texts given_;
    std::string property_;
    std::string condition_;
};

int wholeNumber(const Value& value) {
    if (const auto number = toInteger(textOf(value)))
        return *number;
    throw ScriptError("a value is not a whole number");
}

} // namespace

std::optional<Value> World::call(const std::string& name, const std::vector<Value>& arguments,
                                 const Scope& scope) {
    if (name.starts_with("Sum") || name.starts_with("Count"))
        return Tally(*this, scope, arguments)
            .result(name.starts_with("Sum"), name.substr(name.starts_with("Sum") ? 3 : 5));
    if (name == "IsRandom")
        return roll("Chance in 100", 1, 100) <= (arguments.empty() ? 50 : wholeNumber(arguments[0]));
    if (arguments.empty())
        return std::nullopt;
    if (name == "Random") {
        const int least = arguments.size() > 1 ? wholeNumber(arguments[0]) : 1;
        return roll("Random number", least, std::max(least, wholeNumber(arguments.back())));
    }
    if (name == "Alert") {
        alert(textOf(arguments[0]));
        return Value();
    }
    if ((name != "GetMapProperty" && name != "GetZoneProperty") || arguments.size() < 2)
        return std::nullopt;
    const bool namesMap = name == "GetMapProperty" || arguments.size() > 2;
    const Surface* own = scope.piece != nullptr ? counterOf(*scope.piece).surface : nullptr;
    const Surface* surface = namesMap ? surfaceNamed(textOf(arguments.back())) : own;
    if (surface == nullptr)
        return Value();
    const Zone* zone =
        name == "GetZoneProperty" ? surface->map.zoneNamed(textOf(arguments[1])).second : nullptr;
    return Evaluator::valueOf(sharedProperty(surface, zone, textOf(arguments[0])));
}

} // namespace sandtable::vassal::play
