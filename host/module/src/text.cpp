#include "module/text.hpp"

#include "module/error.hpp"
#include "sandtable/module.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace sandtable {
namespace {

namespace conv = boost::locale::conv;

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned high = static_cast<unsigned char>(bytes[bigEndian ? at : at + 1]);
        const unsigned low = static_cast<unsigned char>(bytes[bigEndian ? at + 1 : at]);
        units += static_cast<char16_t>((high << 8U) | low);
    }
    return conv::utf_to_utf<char>(units);
}

std::string fromWindows1252(std::string_view bytes) {
    // It is Latin-1 but for these 32 places.
    constexpr std::u16string_view from0x80 = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    std::u16string units;
    for (const char byte : bytes) {
        const std::size_t code = static_cast<unsigned char>(byte);
        units += code - 0x80 < from0x80.size() ? from0x80[code - 0x80] : static_cast<char16_t>(code);
    }
    return conv::utf_to_utf<char>(units);
}

std::string toUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes.starts_with('\xFE'));
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return fromUtf16(bytes, bytes[0] == '\0');
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    try {
        return conv::utf_to_utf<char>(std::string(bytes), conv::stop);
    } catch (const conv::conversion_error&) {
        return fromWindows1252(bytes);
    }
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column <= to.size(); ++column) {
            const bool same = std::tolower(static_cast<unsigned char>(letter)) ==
                              std::tolower(static_cast<unsigned char>(to[column - 1]));
            const std::size_t best =
                std::min({row[column] + 1, row[column - 1] + 1, diagonal + (same ? 0 : 1)});
            diagonal = std::exchange(row[column], best);
        }
    }
    return row.back();
}

} // namespace

std::string normaliseText(std::string_view bytes) {
    std::string text;
    bool afterReturn = false;
    for (const char letter : toUtf8(bytes)) {
        if (letter != '\n' || !afterReturn)
            text += letter == '\r' ? '\n' : letter;
        afterReturn = letter == '\r';
    }
    return text;
}

std::string withPlainSpaces(std::string text) {
    constexpr std::string_view noBreakSpace = "\u00A0";
    for (std::size_t at = 0; (at = text.find(noBreakSpace, at)) != std::string::npos;)
        text.replace(at, noBreakSpace.size(), " ");
    return text;
}

std::vector<std::string> splitWords(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view word : sdk::wordsOf(text))
        words.emplace_back(word);
    return words;
}

std::string joinWords(const std::vector<std::string>& words, std::string_view separator) {
    std::string text;
    for (const std::string& word : words)
        text.append(&word == words.data() ? "" : separator).append(word);
    return text;
}

bool isValidId(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '-' || letter == '_');
    });
}

std::string nameFromId(std::string_view id) {
    std::string name(id);
    std::ranges::replace(name, '-', ' ');
    if (!name.empty())
        name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
    return name;
}

std::string idFromName(std::string_view name, const std::string& otherwise) {
    // The letters of Latin-1, from U+00C0 and again from U+00E0, without their accents.
    constexpr std::string_view unaccented = "aaaaaaaceeeeiiiidnooooo ouuuuyts";
    std::string words;
    for (const char32_t code : conv::utf_to_utf<char32_t>(std::string(name)))
        if (code >= 0xC0 && code <= 0xFF)
            words += unaccented[code % unaccented.size()];
        else if (code != U'\'' && code != U'’' &&
                 (code < 0x300 || code > 0x36F)) // those are accents on their own
            words += code < 0x80 && std::isalnum(static_cast<int>(code)) != 0
                         ? static_cast<char>(std::tolower(static_cast<int>(code)))
                         : ' ';
    const std::string id = joinWords(splitWords(words), "-");
    return id.empty() ? otherwise : id;
}

std::string suggest(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longestWorthComparing = 80;
    constexpr std::size_t longestList = 12;
    const std::string* nearest = nullptr;
    std::size_t beyond =
        word.size() <= longestWorthComparing ? 1 + std::max<std::size_t>(1, word.size() / 3) : 0;
    for (const std::string& id : known) {
        if (std::max(id.size(), word.size()) - std::min(id.size(), word.size()) >= beyond)
            continue;
        if (const std::size_t distance = editDistance(word, id); distance < beyond) {
            beyond = distance;
            nearest = &id;
        }
    }
    if (nearest != nullptr)
        return fmt::format("Did you mean \"{}\"?", *nearest);
    return known.empty() || known.size() > longestList
               ? ""
               : fmt::format("Use one of: {}.", joinWords(known, ", "));
}

} // namespace sandtable
