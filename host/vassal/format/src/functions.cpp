#include "pattern.hpp"
#include "script.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

namespace sandtable::vassal {
namespace {

using Values = std::vector<Value>;

bool isNumber(const Value& value) {
    return std::holds_alternative<int>(value) || std::holds_alternative<double>(value);
}

bool isEmptyText(const Value& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr && text->empty();
}

/// A property that is missing counts as 0.
double realOf(const Value& value) {
    if (const auto* whole = std::get_if<int>(&value))
        return *whole;
    if (const auto* real = std::get_if<double>(&value))
        return *real;
    if (const auto read = toReal(textOf(value)); read || isEmptyText(value))
        return read.value_or(0);
    throw ScriptError("a value is not a number");
}

int integerOf(double real) {
    using Range = std::numeric_limits<int>;
    return std::isnan(real) ? 0 : static_cast<int>(std::clamp<double>(real, Range::min(), Range::max()));
}

/// Whole unless one of the arguments was not.
Value alike(double result, const Values& arguments) {
    const auto isReal = [](const Value& value) { return std::holds_alternative<double>(value); };
    return std::ranges::any_of(arguments, isReal) ? Value(result) : Value(integerOf(result));
}

template <class Operand>
std::optional<bool> compared(const std::string& name, const Operand& left, const Operand& right) {
    if (name == "==" || name == "!=")
        return (left == right) == (name == "==");
    if (name.front() == '<')
        return name == "<" ? left < right : left <= right;
    if (name.front() == '>')
        return name == ">" ? left > right : left >= right;
    return std::nullopt;
}

template <class Number>
Number calculated(char symbol, Number left, Number right) {
    switch (symbol) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    default: break;
    }
    if (right == 0)
        throw ScriptError("it divides by zero");
    if constexpr (std::is_integral_v<Number>)
        return symbol == '/' ? left / right : left % right;
    else
        return symbol == '/' ? left / right : std::fmod(left, right);
}

Value element(const Value& list, const Value& position) {
    const auto* texts = std::get_if<Texts>(&list);
    const int at = integerOf(realOf(position));
    if (texts == nullptr || at < 0 || at >= std::ssize(*texts))
        throw ScriptError("there is no such element");
    return (*texts)[static_cast<std::size_t>(at)];
}

// Java counts characters, and the text here is UTF-8.
bool beginsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

int lengthOf(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, beginsCharacter));
}

std::size_t offsetOf(const std::string& text, const Value& position) {
    int left = integerOf(realOf(position));
    for (std::size_t at = 0; at <= text.size(); ++at)
        if ((at == text.size() || beginsCharacter(text[at])) && left-- == 0)
            return at;
    throw ScriptError("a position is outside its text");
}

std::string substring(const std::string& text, const Value& from, const Value& to) {
    if (realOf(to) < realOf(from))
        throw ScriptError("a position is outside its text");
    return text.substr(0, offsetOf(text, to)).substr(offsetOf(text, from));
}

int positionOf(const std::string& text, std::size_t offset) {
    return offset == std::string::npos ? -1 : lengthOf(std::string_view(text).substr(0, offset));
}

std::string inCase(const std::string& text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
    const std::vector<utf8proc_uint8_t> bytes(text.begin(), text.end());
    std::string changed;
    for (std::ptrdiff_t at = 0; at < std::ssize(bytes);) {
        utf8proc_int32_t code = 0;
        at += std::max<std::ptrdiff_t>(1, utf8proc_iterate(bytes.data() + at, std::ssize(bytes) - at, &code));
        std::array<utf8proc_uint8_t, 4> encoded{};
        changed.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(change(code), encoded.data()));
    }
    return changed;
}

std::string replaced(const std::string& text, const std::string& from, const std::string& to) {
    constexpr std::size_t longest = 1'000'000;
    const auto parts = from.empty() ? std::vector<std::string_view>{text} : cut(text, from);
    if (parts.size() * to.size() > longest)
        throw Runaway("some text keeps growing");
    return fmt::to_string(fmt::join(parts, to));
}

} // namespace

std::string textOf(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* whole = std::get_if<int>(&value))
        return std::to_string(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return *real == std::floor(*real) ? fmt::format("{:.1f}", *real) : fmt::to_string(*real);
    return join(std::get<Texts>(value), ',');
}

Value typed(std::optional<std::string> property) {
    if (!property)
        return {};
    if (*property == "true" || *property == "false")
        return *property == "true";
    if (const auto whole = toInteger(*property))
        return *whole;
    if (const auto real = property->find('.') != std::string::npos ? toReal(*property) : std::nullopt)
        return *real;
    return std::move(*property);
}

bool truthOf(const Value& value) {
    if (const std::string text = textOf(value); text == "true" || text == "false" || text.empty())
        return text == "true";
    throw ScriptError("a value is neither true nor false");
}

Value applyOperator(const std::string& name, const Value& operand) {
    return name == "!" ? Value(!truthOf(operand)) : applyOperator(name, 0, operand);
}

Value applyOperator(const std::string& name, const Value& left, const Value& right) {
    if (name == "[")
        return element(left, right);
    const auto countsAsNumber = [](const Value& one, const Value& other) {
        return isNumber(one) || (isEmptyText(one) && isNumber(other));
    };
    if (!countsAsNumber(left, right) || !countsAsNumber(right, left)) {
        if (const auto outcome = compared(name, textOf(left), textOf(right)))
            return *outcome;
        if (name != "+")
            throw ScriptError('"' + name + "\" needs numbers");
        return textOf(left) + textOf(right);
    }
    if (const auto outcome = compared(name, realOf(left), realOf(right)))
        return *outcome;
    if (std::holds_alternative<double>(left) || std::holds_alternative<double>(right))
        return calculated(name.front(), realOf(left), realOf(right));
    // It wraps round, as Java's does.
    return static_cast<int>(
        calculated<std::int64_t>(name.front(), integerOf(realOf(left)), integerOf(realOf(right))));
}

Value callMethod(const std::string& name, const Values& arguments) {
    using Text = const std::string&;
    using All = const Values&;
    // By name and number of arguments. The first of `all` is what the method is called on.
    static const std::map<std::pair<std::string, std::size_t>, Value (*)(Text, All)> methods{
        {{"contains", 1},
         [](Text text, All all) -> Value { return text.find(textOf(all[1])) != std::string::npos; }},
        {{"startsWith", 1}, [](Text text, All all) -> Value { return text.starts_with(textOf(all[1])); }},
        {{"endsWith", 1}, [](Text text, All all) -> Value { return text.ends_with(textOf(all[1])); }},
        {{"equals", 1}, [](Text text, All all) -> Value { return text == textOf(all[1]); }},
        {{"equalsIgnoreCase", 1},
         [](Text text, All all) -> Value {
             return inCase(text, utf8proc_tolower) == inCase(textOf(all[1]), utf8proc_tolower);
         }},
        {{"matches", 1}, [](Text text, All all) -> Value { return matchesWhole(text, textOf(all[1])); }},
        {{"indexOf", 1},
         [](Text text, All all) -> Value { return positionOf(text, text.find(textOf(all[1]))); }},
        {{"indexOf", 2},
         [](Text text, All all) -> Value {
             return positionOf(text, text.find(textOf(all[1]), offsetOf(text, all[2])));
         }},
        {{"lastIndexOf", 1},
         [](Text text, All all) -> Value { return positionOf(text, text.rfind(textOf(all[1]))); }},
        {{"substring", 1}, [](Text text, All all) -> Value { return text.substr(offsetOf(text, all[1])); }},
        {{"substring", 2}, [](Text text, All all) -> Value { return substring(text, all[1], all[2]); }},
        {{"charAt", 1},
         [](Text text, All all) -> Value { return substring(text, all[1], realOf(all[1]) + 1); }},
        {{"length", 0},
         [](Text text, All all) -> Value {
             const auto* list = std::get_if<Texts>(all.data());
             return list != nullptr ? static_cast<int>(list->size()) : lengthOf(text);
         }},
        {{"isEmpty", 0}, [](Text text, All) -> Value { return text.empty(); }},
        {{"toString", 0}, [](Text text, All) -> Value { return text; }},
        {{"trim", 0}, [](Text text, All) -> Value { return std::string(trim(text)); }},
        {{"toUpperCase", 0}, [](Text text, All) -> Value { return inCase(text, utf8proc_toupper); }},
        {{"toLowerCase", 0}, [](Text text, All) -> Value { return inCase(text, utf8proc_tolower); }},
        {{"replace", 2},
         [](Text text, All all) -> Value { return replaced(text, textOf(all[1]), textOf(all[2])); }},
        {{"replaceAll", 2},
         [](Text text, All all) -> Value { return substitute(text, textOf(all[1]), textOf(all[2]), true); }},
        {{"replaceFirst", 2},
         [](Text text, All all) -> Value { return substitute(text, textOf(all[1]), textOf(all[2]), false); }},
        {{"split", 1}, [](Text text, All all) -> Value { return splitOnPattern(text, textOf(all[1])); }}};
    const auto method = methods.find({name, arguments.size() - 1});
    if (method == methods.end())
        throw ScriptError("the method " + name + " is not supported");
    return method->second(textOf(arguments.front()), arguments);
}

std::optional<Value> callFunction(const std::string& name, const Values& arguments) {
    using All = const Values&;
    static const std::map<std::pair<std::string, std::size_t>, Value (*)(All)> functions{
        {{"If", 3}, [](All all) { return all[truthOf(all[0]) ? 1 : 2]; }},
        {{"Math.min", 2}, [](All all) { return alike(std::min(realOf(all[0]), realOf(all[1])), all); }},
        {{"Math.max", 2}, [](All all) { return alike(std::max(realOf(all[0]), realOf(all[1])), all); }},
        {{"Math.abs", 1}, [](All all) { return alike(std::abs(realOf(all[0])), all); }},
        {{"Math.round", 1}, [](All all) -> Value { return integerOf(std::floor(realOf(all[0]) + 0.5)); }},
        {{"Math.floor", 1}, [](All all) -> Value { return std::floor(realOf(all[0])); }},
        {{"Math.ceil", 1}, [](All all) -> Value { return std::ceil(realOf(all[0])); }},
        {{"Math.sqrt", 1}, [](All all) -> Value { return std::sqrt(realOf(all[0])); }},
        {{"Math.pow", 2}, [](All all) -> Value { return std::pow(realOf(all[0]), realOf(all[1])); }},
        {{"String.valueOf", 1}, [](All all) -> Value { return textOf(all[0]); }},
        {{"Integer.toString", 1}, [](All all) -> Value { return textOf(all[0]); }},
        {{"Integer.parseInt", 1}, [](All all) -> Value {
             if (const auto whole = toInteger(textOf(all[0])))
                 return *whole;
             throw ScriptError("a value is not a whole number");
         }}};
    const auto function = functions.find({name, arguments.size()});
    return function != functions.end() ? std::optional(function->second(arguments)) : std::nullopt;
}

} // namespace sandtable::vassal
