#include "variant.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace sandtable {
namespace {

/// The attribute that tells elements with this tag apart. Null for those of which there is only one.
const char* keyAttribute(std::string_view tag) {
    static const std::map<std::string_view, const char*> unusual{
        {"rule", "number"},       {"row", "head"},        {"hex-grid", "prefix"}, {"square-grid", "prefix"},
        {"description", nullptr}, {"automates", nullptr}, {"sketches", nullptr},  {"needs", nullptr}};
    const auto found = unusual.find(tag);
    return found != unusual.end() ? found->second : "id";
}

/// Empty for an element that is only ever added, such as a link or a step.
std::string identityOf(const Element& element) {
    const char* key = keyAttribute(element.tag());
    if (key != nullptr && !element.has(key) && !element.tag().ends_with("-grid"))
        return "";
    return fmt::format("{} {}", element.tag(), key != nullptr ? element.peek(key) : "");
}

void addWords(std::set<std::string>& words, std::string_view text) {
    std::ranges::copy(splitWords(text), std::inserter(words, words.end()));
}

void reportNoLink(const Element& drop, const std::string& ends) {
    drop.report(fmt::format("There is no link \"{}\" here to drop.", ends),
                "Name its two ends, in the <board> that has it.");
}

class Overlay {
public:
    explicit Overlay(std::vector<Element>& elements)
        : elements_(elements), inherited_(elements.size()), gone_(inherited_) {
        for (std::size_t at = 0; at < inherited_; ++at) {
            byTag_[std::string(elements[at].tag())].push_back(at);
            if (std::string identity = identityOf(elements[at]); !identity.empty())
                positions_.emplace(std::move(identity), at);
        }
    }

    void apply(Element change) {
        if (change.tag() == "drop")
            return drop(change);
        const bool replaces = change.flag("replace");
        const auto twin = positions_.extract(identityOf(change));
        if (twin.empty())
            add(std::move(change));
        else if (replaces)
            elements_[twin.mapped()] = std::move(change);
        else
            elements_[twin.mapped()].amend(change);
    }

    void finish() {
        strikeOut("place", "pieces",
                  [&](const Element&, const std::string& id) { return placed_.contains(id); });
        strikeOut("cell", "at",
                  [&](const Element&, const std::string& id) { return described_.contains(id); });
        strikeOut("link", "to", [&](const Element& link, const std::string& to) {
            const std::string from(link.peek("from"));
            return unlink({from, to}) || (link.peek("one-way") != "yes" && unlink({to, from}));
        });
        for (const auto& [ends, element] : droppedLinks_)
            if (!unlinked_[ends])
                reportNoLink(element, ends.first + ' ' + ends.second);

        std::vector<Element> kept;
        for (std::size_t at = 0; at < elements_.size(); ++at)
            if (at >= inherited_ || !gone_[at])
                kept.push_back(std::move(elements_[at]));
        elements_ = std::move(kept);
    }

private:
    using Ends = std::pair<std::string, std::string>;

    void add(Element element) {
        if (element.tag() == "layer")
            dropAll("layer");
        else if (element.tag() == "place")
            addWords(placed_, element.peek("pieces"));
        else if (element.tag() == "cell")
            addWords(described_, element.peek("at"));
        else if (element.tag() == "link")
            for (const std::string& to : splitWords(element.peek("to")))
                unlinked_.try_emplace({std::string(element.peek("from")), to});
        elements_.push_back(std::move(element));
    }

    /// Each attribute names a tag, and lists the ids to be rid of.
    void drop(const Element& element) {
        for (const auto& [tag, ids] : element.leftOver())
            if (ids == "*")
                dropAll(tag);
            else if (tag == "link")
                dropLink(element, splitWords(ids));
            else
                for (const std::string& id : splitWords(ids))
                    dropOne(element, tag, id);
    }

    void dropAll(const std::string& tag) {
        for (const std::size_t at : std::exchange(byTag_[tag], {})) {
            gone_[at] = true;
            positions_.erase(identityOf(elements_[at]));
        }
    }

    void dropOne(const Element& element, const std::string& tag, const std::string& id) {
        if (const auto found = positions_.extract(fmt::format("{} {}", tag, id)); !found.empty())
            gone_[found.mapped()] = true;
        else
            element.report(fmt::format("There is no <{}> \"{}\" here to drop.", tag, id),
                           "Correct the id, or put the <drop> in the element that holds it.");
    }

    void dropLink(const Element& element, const std::vector<std::string>& ends) {
        if (ends.size() != 2)
            return reportNoLink(element, joinWords(ends));
        unlinked_.try_emplace(droppedLinks_.emplace_back(Ends{ends.front(), ends.back()}, element).first);
    }

    /// Whether the base's link is to go.
    bool unlink(const Ends& ends) {
        const auto found = unlinked_.find(ends);
        if (found != unlinked_.end())
            found->second = true;
        return found != unlinked_.end();
    }

    /// Takes words out of a list in each of the base's elements, and the element too if none is left.
    template <class Test>
    void strikeOut(const std::string& tag, const std::string& list, const Test& unwanted) {
        for (const std::size_t at : byTag_[tag]) {
            std::vector<std::string> words = splitWords(elements_[at].peek(list));
            if (std::erase_if(words,
                              [&](const std::string& word) { return unwanted(elements_[at], word); }) == 0)
                continue;
            elements_[at].set(list, joinWords(words));
            gone_[at] = gone_[at] || words.empty();
        }
    }

    std::vector<Element>& elements_;
    std::size_t inherited_;
    std::vector<bool> gone_;
    std::map<std::string, std::size_t> positions_;
    std::map<std::string, std::vector<std::size_t>> byTag_;
    // What the variant states anew is struck out of the base at the end, in one pass.
    std::set<std::string> placed_;
    std::set<std::string> described_;
    std::map<Ends, bool> unlinked_; ///< and whether the base had it
    std::vector<std::pair<Ends, Element>> droppedLinks_;
};

} // namespace

void layOver(std::vector<Element>& elements, std::vector<Element> changes) {
    Overlay overlay(elements);
    for (Element& change : changes)
        overlay.apply(std::move(change));
    overlay.finish();
}

std::vector<std::string> withDrop(std::vector<std::string> allowed) {
    allowed.emplace_back("drop");
    return allowed;
}

} // namespace sandtable
