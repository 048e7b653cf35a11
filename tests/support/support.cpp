#include "support/support.hpp"

#include "table/json_values.hpp"

#include <fstream>

namespace sandtable::test {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder() {
    Random entropy;
    do
        path_ = fs::temp_directory_path() / fmt::format("sandtable-test-{}", entropy.below(1'000'000'000));
    while (!fs::create_directory(path_));
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(const std::string& name, const std::string& bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

Library builtLibrary() {
    const fs::path build = platform::installationFolder();
    return {{build / "share/sandtable/modules"}, {build / "lib/sandtable/plugins", TEST_PLUGIN_FOLDER}};
}

std::shared_ptr<const Rules> rulesOf(const std::string& module) {
    return builtLibrary().rulesFor(loadModule(builtLibrary().filesOf(module)));
}

std::string moduleXml(const std::string& body, const std::string& attributes) {
    return fmt::format(
        R"(<module format="1" id="test" {}><seat id="north"/><seat id="south"/><scenario id="plain"/>
{}
</module>)",
        attributes, body);
}

std::shared_ptr<const Module> moduleFrom(const std::string& body) {
    return loadModule(filesInMemory({{"module.xml", moduleXml(body)}}));
}

std::string smallGameXml() {
    return R"(
        <property id="dug-in" holds="flag" changeable="yes" lasts="until-moved"/>
        <property id="orders" changeable="yes"/>
        <property id="strength" holds="integer"/>
        <type id="unit" faces="fresh worn" pool="west" strength="2"/>
        <type id="flag"/>
        <type id="card-back"/>
        <type id="card" back="card-back" pool="deck"/>
        <board id="map" width="300" height="200" free-surface="yes">
          <space id="west" x="50" y="50"/> <space id="middle" x="150" y="50"/> <space id="east" x="250" y="50"/>
        </board>
        <deck id="deck" shuffled="yes"/>
        <hand id="north-hand" owner="north"/> <hand id="south-hand" owner="south"/>
        <group type="unit" owner="north"><piece id="guard"/><piece id="scout"/></group>
        <group type="card"><piece id="ace"/><piece id="king"/><piece id="queen"/><piece id="jack"/></group>
        <track id="score" least="0" most="20"/>
        <track id="plan" values="wait attack" seen-by="north"/>)";
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

int act(Session& session, const std::string& seat, const std::string& verb, const std::string& target) {
    return submit(session, seat, dumpJson({{"op", "act"}, {"verb", verb}, {"target", target}}));
}

int submit(Session& session, const std::string& seat, std::string_view request) {
    return session.submit(seat.empty() ? SeatId::None : session.module().seats.require(seat),
                          parseJson(request));
}

std::string whereIs(const Session& session, const std::string& piece) {
    const Table& table = session.table();
    return table.idOf({ST_PLACE, table.piece(table.findPiece(piece)).place});
}

std::string story(const Session& session, Viewer viewer) {
    std::string text;
    for (const auto& [entry, line] : session.log(viewer))
        text += (line.style == Event::Style::Override ? "Override: " : "") + line.text + '\n';
    return text;
}

Viewer seatOf(const Session& session, const std::string& seat) {
    return seat.empty() ? Viewer() : Viewer::of(session.module().seats.require(seat));
}

} // namespace sandtable::test
