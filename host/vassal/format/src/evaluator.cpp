#include "pattern.hpp"
#include "script.hpp"

#include <algorithm>

namespace sandtable::vassal {
namespace {

constexpr int deepestNesting = 50;
constexpr std::size_t longestText = 1'000'000;

std::string checked(std::string text) {
    if (text.size() > longestText)
        throw Runaway("some text keeps growing");
    return text;
}

/// Replaces each $name$ by what `fill` makes of the name.
template <class Fill>
std::string filled(std::string_view format, const Fill& fill) {
    if (format.find('$') == std::string_view::npos)
        return std::string(format);
    const Texts parts = split(format, '$');
    std::string text;
    for (std::size_t at = 0; at < parts.size(); ++at)
        if (at % 2 == 0)
            text += parts[at];
        else
            text = checked(std::move(text) + (at + 1 < parts.size() ? fill(parts[at]) : '$' + parts[at]));
    return text;
}

} // namespace

bool isScript(std::string_view expression) {
    return trim(expression).starts_with('{') && trim(expression).ends_with('}');
}

std::strong_ordering compareValues(std::string_view left, std::string_view right) {
    const auto one = toInteger(left);
    const auto other = toInteger(right);
    return one && other ? *one <=> *other : left <=> right;
}

Scope Scope::with(std::vector<std::pair<std::string, std::string>> names) const {
    return {
        [outer = lookup, names = std::move(names)](const std::string& name) -> std::optional<std::string> {
            for (const auto& [known, value] : names)
                if (known == name)
                    return value;
            return outer ? outer(name) : std::nullopt;
        },
        piece};
}

Evaluator::Nesting::Nesting(Evaluator& evaluator) : evaluator_(&evaluator) {
    if (evaluator.depth_ == deepestNesting)
        throw Runaway("its keys or expressions set each other off more than 50 deep");
    evaluator.spend();
    ++evaluator.depth_;
}

void Evaluator::spend(std::int64_t steps) {
    stepsLeft_ -= steps;
    if (stepsLeft_ < 0)
        throw Runaway("its keys and expressions keep setting each other off");
}

std::string Evaluator::text(std::string_view expression, const Scope& scope) {
    return evaluate(expression, scope, false);
}

std::string Evaluator::display(std::string_view expression, const Scope& scope) {
    return evaluate(expression, scope, true);
}

std::optional<int> Evaluator::integer(std::string_view expression, const Scope& scope) {
    return toInteger(trim(text(expression, scope)));
}

std::string Evaluator::evaluate(std::string_view expression, const Scope& scope, bool forDisplay) {
    if (isScript(expression))
        return script(expression, scope);
    return filled(expression, [&](const std::string& name) {
        const Nesting nesting(*this);
        return scope.lookup(name).value_or(forDisplay ? "" : name);
    });
}

std::string Evaluator::fromSender(std::string_view condition, const Scope& sender) {
    const bool inScript = isScript(condition);
    return filled(condition, [&](const std::string& name) {
        return sender.lookup(name).value_or(inScript ? "" : name);
    });
}

// NOLINTBEGIN(misc-no-recursion): the nesting is counted
std::string Evaluator::script(std::string_view source, const Scope& scope) {
    const Nesting nesting(*this);
    source = trim(source);
    const std::string bare(isScript(source) ? source.substr(1, source.size() - 2) : source);
    try {
        std::shared_ptr<const Term>& term = parsed_[bare];
        if (!term) {
            spend(std::ssize(bare));
            term = std::make_shared<const Term>(parseScript(bare));
        }
        return textOf(evaluate(*term, scope, depth_));
    } catch (const ScriptError& error) {
        complaints_.insert('{' + bare + "}: " + error.what());
        return "";
    }
}

/// `height` counts the terms above this one, and stands in for those of the scripts that led here.
Value Evaluator::evaluate(const Term& term, const Scope& scope, int height) {
    constexpr int mostTermsDeep = 4000;
    spend();
    if (height * depth_ > mostTermsDeep)
        throw Runaway("its expressions are nested too deeply");
    if (term.kind == Term::Kind::Literal)
        return term.value;
    if (term.kind == Term::Kind::Name)
        return valueOf(scope.lookup(term.name));
    if (term.kind != Term::Kind::Operator)
        return apply(term, scope, height + 1);

    const auto operand = [&](std::size_t at) { return evaluate(term.operands[at], scope, height + 1); };
    const Value first = operand(0);
    if (term.operands.size() == 1)
        return applyOperator(term.name, first);
    if (term.name == "?")
        return operand(truthOf(first) ? 1 : 2);
    if (term.name == "&&" || term.name == "||")
        return truthOf(first) == (term.name == "||") ? truthOf(first) : truthOf(operand(1));
    if (term.name.ends_with('~'))
        return matches(textOf(first), textOf(operand(1))) == (term.name == "=~");
    return paidFor(applyOperator(term.name, first, operand(1)));
}

Value Evaluator::apply(const Term& term, const Scope& scope, int height) {
    constexpr int costOfACall = 10;
    spend(costOfACall);
    const bool isMethod = term.kind == Term::Kind::Method;
    std::vector<Value> arguments;
    for (const Term& operand : term.operands)
        if (isMethod && arguments.empty() && operand.kind == Term::Kind::Name)
            arguments.emplace_back(scope.lookup(operand.name).value_or(""));
        else
            arguments.push_back(evaluate(operand, scope, height));

    if (isMethod)
        return paidFor(callMethod(term.name, arguments));
    if (term.name == "GetProperty" && arguments.size() == 1)
        return valueOf(scope.lookup(textOf(arguments[0])));
    if (term.name == "GetString" && arguments.size() == 1)
        return scope.lookup(textOf(arguments[0])).value_or("");
    if (auto result = callFunction(term.name, arguments))
        return paidFor(std::move(*result));
    if (auto result = call(term.name, arguments, scope))
        return std::move(*result);
    throw ScriptError("the function " + term.name + " is not supported");
}
// NOLINTEND(misc-no-recursion)

Value Evaluator::paidFor(Value result) {
    if (auto* text = std::get_if<std::string>(&result)) {
        spend(std::ssize(*text) / 64);
        *text = checked(std::move(*text));
    }
    return result;
}

std::optional<Value> Evaluator::call(const std::string& /*name*/, const std::vector<Value>& /*arguments*/,
                                     const Scope& /*scope*/) {
    return std::nullopt;
}

Value Evaluator::valueOf(std::optional<std::string> property) const {
    if (keepsLeadingZeros && property && property->size() > 1 && property->starts_with('0') &&
        toInteger(*property))
        return std::move(*property);
    return typed(std::move(property));
}

bool Evaluator::matches(const std::string& text, const std::string& pattern) {
    constexpr int costOfAMatch = 30;
    spend(costOfAMatch);
    return matchesWhole(text, pattern);
}

bool Evaluator::holds(std::string_view condition, const Scope& scope) {
    if (trim(condition).empty() || trim(condition) == "{}")
        return true;
    if (isScript(condition))
        return script(condition, scope) == "true";
    const std::string whole = text(condition, scope);
    try {
        return std::ranges::any_of(cut(whole, "||"), [&](std::string_view part) {
            return std::ranges::all_of(cut(part, "&&"),
                                       [&](std::string_view term) { return holdsInOldStyle(term, scope); });
        });
    } catch (const ScriptError& error) {
        complaints_.insert(whole + ": " + error.what());
        return false;
    }
}

bool Evaluator::holdsInOldStyle(std::string_view term, const Scope& scope) {
    spend();
    for (const std::string_view symbol : {"!=", "<=", ">=", ">", "<", "=~", "=", "!~"}) {
        if (term.find(symbol) == std::string_view::npos)
            continue;
        const auto sides = cut(term, symbol);
        const std::string value = scope.lookup(std::string(trim(sides[0]))).value_or("null");
        const std::string wanted(trim(sides[1]));
        if (symbol.ends_with('~'))
            return matches(value, wanted) == (symbol == "=~");
        if (symbol == "=" || symbol == "!=")
            return (value == wanted) == (symbol == "=");
        const std::strong_ordering order = compareValues(value, wanted);
        return std::is_eq(order) ? symbol.ends_with('=') : std::is_lt(order) == symbol.starts_with('<');
    }
    return true;
}

} // namespace sandtable::vassal
