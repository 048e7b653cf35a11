#include "script.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace sandtable::vassal {
namespace {

constexpr int tallestTree = 400;

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isInName(char letter) {
    const auto code = static_cast<unsigned char>(letter);
    return std::isalnum(code) != 0 || letter == '_' || letter == '$' || code >= 0x80;
}

template <class... Terms>
std::vector<Term> termsOf(Terms... terms) {
    std::vector<Term> all;
    (all.push_back(std::move(terms)), ...);
    return all;
}

// NOLINTBEGIN(misc-no-recursion): the nesting is counted
class Parser {
public:
    explicit Parser(std::string_view source) : rest_(source) {}

    Term whole() {
        Term term = choice();
        take(";");
        if (!trim(rest_).empty())
            throw unexpected();
        return term;
    }

private:
    /// From the loosest to the tightest. One that begins another comes after it.
    static constexpr std::array<std::array<std::string_view, 4>, 6> operators{
        {{"||"}, {"&&"}, {"==", "!=", "=~", "!~"}, {"<=", ">=", "<", ">"}, {"+", "-"}, {"*", "/", "%"}}};

    ScriptError unexpected() const {
        return ScriptError{rest_.empty() ? "it ends too soon"
                                         : "it cannot be read from " + std::string(rest_.substr(0, 20))};
    }

    bool take(std::string_view symbol) {
        rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(" \t\r\n")));
        const bool there = rest_.starts_with(symbol);
        rest_.remove_prefix(there ? symbol.size() : 0);
        return there;
    }

    void expect(std::string_view symbol) {
        if (!take(symbol))
            throw unexpected();
    }

    static Term node(Term::Kind kind, std::string_view name, std::vector<Term> operands) {
        Term term{kind, std::string(name), std::move(operands)};
        for (const Term& operand : term.operands)
            term.height = std::max(term.height, operand.height + 1);
        if (term.height > tallestTree)
            throw ScriptError("it is nested too deeply");
        return term;
    }

    Term nested(Term (Parser::*part)()) {
        constexpr int deepest = 100;
        if (++depth_ > deepest)
            throw ScriptError("it is nested too deeply");
        Term term = (this->*part)();
        --depth_;
        return term;
    }

    Term choice() {
        Term condition = binary(0);
        if (!take("?"))
            return condition;
        Term ifSo = nested(&Parser::choice);
        expect(":");
        return node(Term::Kind::Operator, "?",
                    termsOf(std::move(condition), std::move(ifSo), nested(&Parser::choice)));
    }

    Term binary(std::size_t level) {
        if (level == operators.size())
            return unary();
        Term left = binary(level + 1);
        const auto taken = [this](std::string_view symbol) { return !symbol.empty() && take(symbol); };
        for (const auto& symbols = operators.at(level);;) {
            const auto* const symbol = std::ranges::find_if(symbols, taken);
            if (symbol == symbols.end())
                return left;
            left = node(Term::Kind::Operator, *symbol, termsOf(std::move(left), binary(level + 1)));
        }
    }

    Term unary() {
        for (const std::string_view symbol : {"!", "-", "+"})
            if (take(symbol))
                return node(Term::Kind::Operator, symbol, termsOf(nested(&Parser::unary)));
        return suffixed(primary());
    }

    Term suffixed(Term term) {
        for (;;) {
            if (take("[")) {
                term = node(Term::Kind::Operator, "[", termsOf(std::move(term), nested(&Parser::choice)));
                expect("]");
            } else if (take(".")) {
                const std::string member = name();
                if (term.kind == Term::Kind::Name &&
                    (term.name == "Math" || term.name == "Integer" || term.name == "String"))
                    term = node(Term::Kind::Function, term.name + '.' + member, arguments({}));
                else
                    term = node(Term::Kind::Method, member, arguments(termsOf(std::move(term))));
            } else {
                return term;
            }
        }
    }

    std::vector<Term> arguments(std::vector<Term> all) {
        if (!take("(") || take(")"))
            return all;
        do // NOLINT(*-avoid-do-while)
            all.push_back(nested(&Parser::choice));
        while (take(","));
        expect(")");
        return all;
    }

    Term primary() {
        if (take("(")) {
            Term inner = nested(&Parser::choice);
            expect(")");
            return inner;
        }
        for (const std::string_view quote : {"\"", "'"})
            if (take(quote))
                return {.kind = Term::Kind::Literal, .value = quoted(quote.front())};
        if (!rest_.empty() && isDigit(rest_.front()))
            return {.kind = Term::Kind::Literal, .value = number()};
        const std::string word = name();
        if (word == "true" || word == "false")
            return {.kind = Term::Kind::Literal, .value = word == "true"};
        if (trim(rest_).starts_with('('))
            return node(Term::Kind::Function, word, arguments({}));
        return {Term::Kind::Name, word};
    }

    std::string name() {
        take("");
        auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest_, isInName) - rest_.begin());
        const std::size_t closing = rest_.starts_with('$') ? rest_.find('$', 1) : std::string_view::npos;
        std::string word(closing != std::string_view::npos ? rest_.substr(1, closing - 1)
                                                           : rest_.substr(0, length));
        length = closing != std::string_view::npos ? closing + 1 : length;
        if (length == 0)
            throw unexpected();
        rest_.remove_prefix(length);
        return word;
    }

    Value number() {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789."));
        rest_.remove_prefix(digits.size());
        if (const auto whole = toInteger(digits))
            return *whole;
        if (digits.find('.') == std::string_view::npos)
            return std::string(digits); // an id that has been filled in
        if (const auto real = toReal(digits))
            return *real;
        throw unexpected();
    }

    std::string quoted(char quote) {
        std::string text;
        for (bool escaped = false; !rest_.empty();) {
            const char letter = rest_.front();
            rest_.remove_prefix(1);
            if (letter == quote && !escaped)
                return text;
            if (escaped && (letter == 'n' || letter == 't'))
                text += letter == 'n' ? '\n' : '\t';
            else if (escaped || letter != '\\')
                text += letter;
            escaped = !escaped && letter == '\\';
        }
        throw unexpected();
    }

    std::string_view rest_;
    int depth_ = 0;
};
// NOLINTEND(misc-no-recursion)

} // namespace

Term parseScript(std::string_view source) {
    return trim(source).empty() ? Term{Term::Kind::Literal} : Parser(source).whole();
}

} // namespace sandtable::vassal
