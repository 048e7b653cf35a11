#include "pattern.hpp"

#include "vassal/format/evaluator.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace sandtable::vassal {
namespace {

PCRE2_SPTR unitsOf(const std::string& text) {
    return reinterpret_cast<PCRE2_SPTR>(text.c_str()); // NOLINT(*-reinterpret-cast)
}

class Pattern {
public:
    explicit Pattern(const std::string& source, std::uint32_t options = 0) {
        constexpr std::uint32_t mostMatchingSteps = 200'000;
        int error = 0;
        PCRE2_SIZE offset = 0;
        code_.reset(pcre2_compile(unitsOf(source), source.size(),
                                  options | PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &error, &offset, nullptr));
        if (!code_)
            throw ScriptError('"' + source + "\" is not a regular expression");
        match_.reset(pcre2_match_data_create_from_pattern(code_.get(), nullptr));
        pcre2_set_match_limit(context_.get(), mostMatchingSteps);
    }

    /// Where the first match from `from` on begins and ends.
    std::optional<std::pair<std::size_t, std::size_t>> find(const std::string& text, std::size_t from,
                                                            std::uint32_t options = 0) const {
        const int found =
            pcre2_match(code_.get(), unitsOf(text), text.size(), from, options, match_.get(), context_.get());
        if (found == PCRE2_ERROR_NOMATCH)
            return std::nullopt;
        check(found);
        const PCRE2_SIZE* ends = pcre2_get_ovector_pointer(match_.get());
        return std::pair(ends[0], ends[1]);
    }

    std::string substitute(const std::string& text, const std::string& replacement,
                           std::uint32_t options) const {
        constexpr std::size_t room = 4096;
        std::vector<PCRE2_UCHAR> result((4 * text.size()) + replacement.size() + room);
        PCRE2_SIZE length = result.size();
        check(pcre2_substitute(code_.get(), unitsOf(text), text.size(), 0,
                               options | PCRE2_SUBSTITUTE_EXTENDED | PCRE2_SUBSTITUTE_UNSET_EMPTY,
                               match_.get(), context_.get(), unitsOf(replacement), replacement.size(),
                               result.data(), &length));
        return {result.begin(), result.begin() + static_cast<std::ptrdiff_t>(length)};
    }

private:
    static void check(int outcome) {
        if (outcome == PCRE2_ERROR_MATCHLIMIT)
            throw Runaway("a regular expression takes too long");
        if (outcome < 0)
            throw ScriptError("a regular expression or its replacement cannot be used");
    }

    std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code_{nullptr, pcre2_code_free};
    std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match_{nullptr,
                                                                               pcre2_match_data_free};
    std::unique_ptr<pcre2_match_context, decltype(&pcre2_match_context_free)> context_{
        pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

} // namespace

bool matchesWhole(const std::string& text, const std::string& pattern) {
    return Pattern(pattern, PCRE2_ANCHORED | PCRE2_ENDANCHORED).find(text, 0).has_value();
}

std::string substitute(const std::string& text, const std::string& pattern, const std::string& replacement,
                       bool everywhere) {
    return Pattern(pattern).substitute(text, replacement, everywhere ? PCRE2_SUBSTITUTE_GLOBAL : 0);
}

Texts splitOnPattern(const std::string& text, const std::string& pattern) {
    const Pattern separator(pattern);
    Texts parts;
    std::size_t from = 0;
    while (const auto found = separator.find(text, from, PCRE2_NOTEMPTY_ATSTART)) {
        if (found->second <= from || found->first < from)
            break;
        parts.push_back(text.substr(from, found->first - from));
        from = found->second;
    }
    parts.push_back(text.substr(from));
    while (parts.size() > 1 && parts.back().empty())
        parts.pop_back();
    return parts;
}

} // namespace sandtable::vassal
