#include "fuzz/seeds.hpp"

// libFuzzer's driver. FUZZ_TARGET names the target, and FUZZ_CORPUS a folder to put its seeds in.
namespace sandtable::fuzz {
namespace {

const Target& chosenTarget() {
    const char* name = std::getenv("FUZZ_TARGET");
    for (const Target& target : targets())
        if (name != nullptr && std::string_view(name) == target.name)
            return target;
    for (const Target& target : targets())
        fmt::print("{}\n", target.name);
    std::exit(EXIT_SUCCESS);
}

} // namespace
} // namespace sandtable::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace sandtable;
    const fuzz::Target& target = fuzz::chosenTarget();
    // libFuzzer keeps pointers into every library, so none may ever be closed.
    static std::vector<platform::SharedLibrary> plugins;
    for (const auto& file : std::filesystem::directory_iterator(test::builtLibrary().pluginFolders.front()))
        plugins.emplace_back(file.path());
    fuzz::sampleGames();
    if (const char* corpus = std::getenv("FUZZ_CORPUS"))
        for (int number = 0; const std::string& seed : target.seeds())
            writeFile(fmt::format("{}/seed-{}", corpus, ++number), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const sandtable::fuzz::Target& target = sandtable::fuzz::chosenTarget();
    sandtable::fuzz::isAccepted(target, {data, data + size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
