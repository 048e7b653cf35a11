#pragma once

#include "vassal/format/evaluator.hpp"

namespace sandtable::vassal {

/// A BeanShell expression as a tree.
struct Term {
    enum class Kind : std::uint8_t {
        Literal,
        Name,
        Operator, ///< with one, two or three operands; "[" is indexing
        Function,
        Method ///< its first operand is the text that it is called on
    };
    Kind kind;
    std::string name{};
    std::vector<Term> operands{};
    Value value{};
    int height = 1;
};

/// Throws ScriptError.
Term parseScript(std::string_view source);

// What scripts can do without the table. Each throws ScriptError.
Value applyOperator(const std::string& name, const Value& operand);
Value applyOperator(const std::string& name, const Value& left, const Value& right);
Value callMethod(const std::string& name, const std::vector<Value>& arguments);
/// Nothing if there is none of that name.
std::optional<Value> callFunction(const std::string& name, const std::vector<Value>& arguments);
bool truthOf(const Value& value);

} // namespace sandtable::vassal
