#pragma once

#include "vassal/format/sequence.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <variant>

namespace sandtable::vassal {

struct Piece;
struct Term;

using Value = std::variant<std::string, bool, int, double, Texts>;

std::string textOf(const Value& value);
/// A property as a script sees it: a flag, a number or text. One that is missing is empty text.
Value typed(std::optional<std::string> property);

/// An expression cannot be worked out. Its result is empty, and play goes on. The message has no value in
/// it, since one may be secret.
struct ScriptError : std::runtime_error {
    using std::runtime_error::runtime_error;
};
/// Keys or expressions have set each other off without end. The whole command is abandoned.
struct Runaway : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What the names in an expression mean.
struct Scope {
    using Lookup = std::function<std::optional<std::string>(const std::string& name)>;

    Lookup lookup;
    const Piece* piece = nullptr; ///< that functions such as CountStack are about

    /// With further names, which come first.
    Scope with(std::vector<std::pair<std::string, std::string>> names) const;
};

/// Works out formats, conditions and BeanShell expressions, for one command.
class Evaluator {
public:
    Evaluator() = default;
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    virtual ~Evaluator() = default;

    /// A $name$ format, in which an unknown name stands for itself, or a script in braces.
    std::string text(std::string_view expression, const Scope& scope);
    /// The same for players to read: an unknown name gives nothing.
    std::string display(std::string_view expression, const Scope& scope);
    std::optional<int> integer(std::string_view expression, const Scope& scope);
    /// With or without its braces.
    std::string script(std::string_view source, const Scope& scope);
    bool holds(std::string_view condition, const Scope& scope);
    /// A condition for other pieces, with each $name$ taken from the sender.
    static std::string fromSender(std::string_view condition, const Scope& sender);

    /// Whether all of the text matches a regular expression. Throws ScriptError.
    bool matches(const std::string& text, const std::string& pattern);

    /// Counts one level of nested keys or expressions for as long as it lives. Throws Runaway.
    class Nesting {
    public:
        explicit Nesting(Evaluator& evaluator);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --evaluator_->depth_; }

    private:
        Evaluator* evaluator_;
    };
    /// Counts work towards what one command may do. Throws Runaway.
    void spend(std::int64_t steps = 1);
    static constexpr std::int64_t mostSteps = 20'000'000;
    void renewAllowance(std::int64_t steps = mostSteps) { stepsLeft_ = steps; }
    std::int64_t stepsLeft() const { return stepsLeft_; }

    /// What went wrong in expressions, each once.
    const std::set<std::string>& complaints() const { return complaints_; }

    bool keepsLeadingZeros = false; ///< "0203" is then text, and not the number 203

protected:
    /// A function that needs the table. Nothing if there is none of that name.
    virtual std::optional<Value> call(const std::string& name, const std::vector<Value>& arguments,
                                      const Scope& scope);
    Value valueOf(std::optional<std::string> property) const;

private:
    std::string evaluate(std::string_view expression, const Scope& scope, bool forDisplay);
    Value evaluate(const Term& term, const Scope& scope, int height);
    Value apply(const Term& term, const Scope& scope, int height);
    Value paidFor(Value result);
    bool holdsInOldStyle(std::string_view term, const Scope& scope);

    std::unordered_map<std::string, std::shared_ptr<const Term>> parsed_;
    std::set<std::string> complaints_;
    int depth_ = 0;
    std::int64_t stepsLeft_ = mostSteps;
};

bool isScript(std::string_view expression);
/// As numbers if both are, and otherwise as text.
std::strong_ordering compareValues(std::string_view left, std::string_view right);

} // namespace sandtable::vassal
