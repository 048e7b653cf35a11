#include "fuzz/seeds.hpp"

// The fuzzers' targets on seeded mutations, and on every input that a fuzzer has found a fault with.
namespace sandtable::fuzz {
namespace {

std::string mutated(std::string text, Random& random) {
    constexpr std::array oddities{"",   "-1", "0",  "2147483647", "99999999999", "null",
                                  "[]", "{}", "\"", "\\",         "\xFF",        "\n"};
    for (std::size_t changes = 1 + random.below(3); changes > 0 && !text.empty(); --changes) {
        const std::size_t at = random.below(text.size());
        const std::size_t length = 1 + random.below(12);
        switch (random.below(4)) {
        case 0: text[at] = static_cast<char>(random.below(256)); break;
        case 1: text.replace(at, length, oddities.at(random.below(oddities.size()))); break;
        case 2: text.insert(at, text.substr(random.below(text.size()), length * length)); break;
        default:
            if (const std::size_t digit = text.find_first_of("0123456789", at); digit != std::string::npos)
                text.replace(digit, 1, oddities.at(random.below(5)));
        }
    }
    return text;
}

class Mutation : public testing::TestWithParam<Target> {};

TEST_P(Mutation, SoundInputIsAcceptedAndAnyOtherIsReadOrRefusedInWords) {
    const Seeds seeds = GetParam().seeds();
    for (const std::string& seed : seeds)
        EXPECT_NO_THROW(GetParam().read(seed)) << seed.substr(0, 200);

    Random random(1, 0);
    for (int trial = 0; trial < MUTATIONS; ++trial)
        EXPECT_NO_THROW(isAccepted(GetParam(), mutated(seeds[random.below(seeds.size())], random))) << trial;

    std::error_code none;
    for (const auto& finding :
         std::filesystem::directory_iterator(std::filesystem::path(FINDINGS_FOLDER) / GetParam().name, none))
        EXPECT_NO_THROW(isAccepted(GetParam(), readFile(finding.path()))) << finding.path();
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Mutation, testing::ValuesIn(targets().begin(), targets().end()),
                         [](const auto& test) { return std::string(test.param.name); });

} // namespace
} // namespace sandtable::fuzz
