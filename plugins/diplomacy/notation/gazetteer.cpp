#include "gazetteer.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>

namespace diplomacy {
namespace {

/// What word processors and other keyboards put in place of plain letters.
std::string plain(std::string text) {
    static const std::vector<std::pair<std::string_view, const char*>> foldings{
        {"<- <= ← <", " from "},
        {"‐ ‑ ‒ – — − → ⇒ ⟶ ➔ > =", "-"},
        {"\u00A0 \u202F \uFEFF \u200B • · “ ”", " "},
        {"' ’", ""},
        {"á à â ä ã å Á À Ä Å", "a"},
        {"é è ê ë É È", "e"},
        {"í ì î ï Í", "i"},
        {"ó ò ô ö ø Ó Ö Ø", "o"},
        {"ú ù û ü Ú Ü", "u"},
        {"ñ Ñ", "n"},
        {"ç Ç", "c"}};
    for (const auto& [marks, replacement] : foldings)
        for (const std::string_view mark : sdk::wordsOf(marks))
            for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;)
                text.replace(at, mark.size(), replacement);
    return text;
}

Words withoutDashes(Phrase phrase) {
    Words words;
    std::ranges::remove_copy(phrase, std::back_inserter(words), "-");
    return words;
}

std::string runTogether(Phrase phrase) {
    std::string text;
    for (const std::string& word : phrase)
        text += word == "-" ? "" : word;
    return text;
}

/// The fewest letters to add, drop, change or swap.
std::size_t slipsBetween(const std::string& one, const std::string& other) {
    std::vector<std::vector<std::size_t>> slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
    std::iota(slips[0].begin(), slips[0].end(), 0);
    for (std::size_t a = 1; a <= one.size(); ++a) {
        slips[a][0] = a;
        for (std::size_t b = 1; b <= other.size(); ++b) {
            slips[a][b] = std::min({slips[a - 1][b] + 1, slips[a][b - 1] + 1,
                                    slips[a - 1][b - 1] + (one[a - 1] == other[b - 1] ? 0 : 1)});
            if (a > 1 && b > 1 && one[a - 1] == other[b - 2] && one[a - 2] == other[b - 1])
                slips[a][b] = std::min(slips[a][b], slips[a - 2][b - 2] + 1);
        }
    }
    return slips.back().back();
}

/// "W Med" for the Western Mediterranean, or "Lyon" for the Gulf of Lyon.
bool abbreviates(const Words& typed, const Words& name, bool fromTheStart) {
    const auto begins = [](const std::string& word, const std::string& part) {
        return word.starts_with(part);
    };
    const auto found = std::ranges::search(name, typed, begins);
    return !found.empty() && (found.begin() == name.begin()) == fromTheStart;
}

bool misspells(const Words& typed, const Words& name) {
    const std::string one = runTogether(typed);
    const std::string other = runTogether(name);
    return typed.size() == name.size() && other.size() >= 5 &&
           slipsBetween(one, other) <= (other.size() >= 8 ? 2 : 1);
}

std::vector<PlaceId> distinct(std::vector<PlaceId> places) {
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

} // namespace

Words wordsIn(std::string_view text) {
    const auto isUnusual = [](unsigned char letter) {
        return letter >= 0x80 || letter == '>' || letter == '<' || letter == '=' || letter == '\'';
    };
    std::string lower = lowered(std::ranges::any_of(text, isUnusual) ? plain(std::string(text)) : text);
    for (std::size_t at = 1; (at = lower.find(".c", at)) != std::string::npos; ++at) // "n.c."
        if (std::string_view("nsew").find(lower[at - 1]) != std::string_view::npos && at >= 2 &&
            std::isalpha(static_cast<unsigned char>(lower[at - 2])) == 0)
            lower.erase(at, 1);
    std::string spaced;
    for (const char letter : lower) {
        const bool inWord = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                            static_cast<unsigned char>(letter) >= 0x80;
        if (letter == '-')
            spaced += " - ";
        else
            spaced += inWord ? letter : ' ';
    }
    constexpr std::array<std::string_view, 5> littleWords{"the", "of", "in", "at", "an"};
    Words words;
    for (const std::string_view word : sdk::wordsOf(spaced))
        if (std::ranges::count(littleWords, word) == 0 &&
            (word != "-" || (!words.empty() && words.back() != "-")))
            words.emplace_back(word);
    return words;
}

std::vector<Words> Gazetteer::namesOf(const sdk::Module& module, auto thing, const char* otherKey) {
    std::vector<Words> names{wordsIn(module.name(thing)), wordsIn(module.id(thing)),
                             wordsIn(module.text(thing, otherKey))};
    for (std::string_view rest = module.text(thing, "also"); !rest.empty();) {
        const std::size_t comma = std::min(rest.find(','), rest.size() - 1);
        names.push_back(wordsIn(rest.substr(0, comma + 1)));
        rest.remove_prefix(comma + 1);
    }
    std::erase(names, Words());
    for (const Words& name : names)
        longestName_ = std::max(longestName_, name.size() + 1);
    return names;
}

Gazetteer::Gazetteer(const sdk::Module& module, const Map& map) {
    for (const PlaceId province : map.provinces()) {
        for (const Words& name : namesOf(module, province, "short")) {
            provinces_.emplace(runTogether(name), province);
            names_.emplace_back(withoutDashes(name), province);
        }
        for (const PlaceId coast : map[province].coasts)
            coastWords_.insert(map[coast].coastWords.begin(), map[coast].coastWords.end());
    }
    for (const PlaceId province : map.provinces())
        if (provincesCalled(wordsIn(map.nameOf(province))) != std::vector{province})
            throw sdk::ModuleError(sdk::refOf(province), "orders could not tell " + map.nameOf(province) +
                                                             " from another province that goes by that name");
    for (const SeatId seat : module.all<SeatId>())
        for (const Words& name : namesOf(module, seat, "adjective"))
            powers_.emplace(runTogether(name), seat);
    for (const auto& [name, seat] : std::map(powers_)) // "Ger"
        if (const std::string start = name.substr(0, 3); !provinces_.contains(start))
            powers_.emplace(start, seat);
}

std::vector<PlaceId> Gazetteer::provincesCalled(Phrase phrase) const {
    std::vector<PlaceId> found;
    for (auto [next, end] = provinces_.equal_range(runTogether(phrase)); next != end; ++next)
        found.push_back(next->second);
    return distinct(std::move(found));
}

std::vector<PlaceId> Gazetteer::provincesLike(Phrase phrase) const {
    constexpr std::size_t fewestLetters = 3;
    const Words typed = withoutDashes(phrase);
    std::vector<PlaceId> found;
    const auto tryNext = [&](const auto& fits) {
        if (!found.empty() || runTogether(typed).size() < fewestLetters)
            return;
        for (const auto& [name, province] : names_)
            if (fits(name))
                found.push_back(province);
    };
    tryNext([&](const Words& name) { return abbreviates(typed, name, true); });
    std::ranges::copy(provincesCalled(phrase), std::back_inserter(found));
    tryNext([&](const Words& name) { return abbreviates(typed, name, false); });
    tryNext([&](const Words& name) { return misspells(typed, name); });
    return distinct(std::move(found));
}

SeatId Gazetteer::powerCalled(Phrase phrase) const {
    const auto found = powers_.find(runTogether(phrase));
    return found != powers_.end() ? found->second : SeatId::None;
}

} // namespace diplomacy
