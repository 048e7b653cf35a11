#pragma once

#include "module/limits.hpp"
#include "xml.hpp"

namespace sandtable {

/// A module in the making, and the steps that its sections share.
class Reading {
public:
    Reading(const ModuleFiles& files, Reader reader, Problems& problems)
        : files_(&files), reader_(reader), problems_(&problems) {}

    Module module;
    std::map<std::string, Setup> setups;
    std::set<std::string> droppedPieces; ///< by a variant, whose base may still place them

    /// Reads the id and the name.
    static void identify(Element& element, Thing& thing);
    /// Starts from a type's facts.
    void inherit(Thing& thing, TypeId type) const;
    /// Takes the remaining attributes as declared properties.
    void readFacts(Element& element, Thing& thing);
    /// For an attribute that is younger than the format: a module's own property of that name comes first.
    std::string takeUnlessProperty(Element& element, const std::string& name) const;
    bool flagUnlessProperty(Element& element, const std::string& name) const;
    /// Throws BrokenModule if there is no room for one more, since reading on could take very long.
    void checkRoom(const Element& element, std::size_t count, std::size_t most, const char* things) const;
    /// Counts one more copy of something towards the size of the whole module, and throws likewise.
    void charge(const Element& element, std::size_t bytes);
    void charge(const Element& element, const Facts& facts) { charge(element, roomTakenBy(facts)); }
    Audience readAudience(Element& element, const std::string& otherwise, SeatId owner) const;
    void checkPicture(const Element& element, const std::string& path) const;

    /// For a reference that may point ahead: it is checked when everything has been read.
    void expect(const Element& element, st_kind kind, const std::string& id);
    void checkExpected() const;

    /// `None` for an empty id, and, with a report, for an unknown one.
    template <class Key, class Item>
    static Key find(const Element& element, const Catalog<Key, Item>& catalog, std::string_view id) {
        const Key key = catalog.find(id);
        if (key == Key::None && !id.empty())
            reportUnknown(element, sdk::kindOf<Key>, id, catalog.ids());
        return key;
    }

    template <class Key, class Item>
    static Key add(const Element& element, Catalog<Key, Item>& catalog, Item item) {
        if (const Key twin = catalog.find(item.id); twin != Key::None) {
            if (!item.id.empty())
                reportTwin(element, catalog[twin]);
            return twin;
        }
        return catalog.add(std::move(item));
    }
    static void reportTwin(const Element& element, const Thing& first);

private:
    struct Expected {
        Origin origin;
        st_kind kind;
        std::string id;
    };

    static void reportUnknown(const Element& element, st_kind kind, std::string_view id,
                              const std::vector<std::string>& known);
    std::string readValue(Element& element, const Property& property);

    const ModuleFiles* files_;
    Reader reader_;
    std::size_t expandedBytes_ = 0;
    mutable std::map<std::string, bool> picturesFound_;
    Problems* problems_;
    std::vector<Expected> expected_;
};

void readSeat(Reading& reading, Element& element);
void readProperty(Reading& reading, Element& element);
void readType(Reading& reading, Element& element);
void readBoard(Reading& reading, Element& element);
/// A <hex-grid> or <square-grid>, without its cells.
Grid readGrid(Element& element);
void readPile(Reading& reading, Element& element);
Facts readLayer(const Reading& reading, Element& element, int largest = limits::pieceSide);
void readPiece(Reading& reading, Element& element);
void readTrack(Reading& reading, Element& element);
void readDice(Reading& reading, Element& element);
void readChart(Reading& reading, Element& element);
void readRule(Reading& reading, Element& element);
void readOption(Reading& reading, Element& element);
void readSetup(Reading& reading, Element& element);
void readScenario(Reading& reading, Element& element);

} // namespace sandtable
