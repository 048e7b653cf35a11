#include "entry.hpp"

#include "vassal/format/markup.hpp"

namespace sandtable::vassal::play {
namespace {

constexpr int deepest = 16;

// NOLINTBEGIN(misc-no-recursion): no deeper than `deepest`
class Gatherer {
public:
    explicit Gatherer(Menu flat) : flat_(std::move(flat)), taken_(flat_.size()) {}

    Menu result() {
        std::set<std::string> wanted;
        for (const Entry& entry : flat_)
            for (const std::string& label : entry.gathers)
                if (label != entry.label)
                    wanted.insert(label);
        // Those that no menu wants are built first. Any left over then want each other in a ring.
        std::vector<std::optional<Entry>> built(flat_.size());
        for (const bool leftOver : {false, true})
            for (std::size_t at = 0; at < flat_.size(); ++at)
                if (!taken_[at] && (leftOver || !wanted.contains(flat_[at].label)))
                    built[at] = take(at, 0);
        Menu menu;
        for (std::optional<Entry>& entry : built)
            if (entry)
                menu.push_back(std::move(*entry));
        return menu;
    }

private:
    std::optional<Entry> take(std::size_t at, int depth) {
        taken_[at] = true;
        Entry entry = flat_[at];
        for (const std::string& label : depth < deepest ? entry.gathers : Texts())
            for (std::size_t other = 0; other < flat_.size(); ++other)
                if (auto inner = !taken_[other] && !label.empty() && flat_[other].label == label
                                     ? take(other, depth + 1)
                                     : std::nullopt)
                    entry.entries->push_back(std::move(*inner));
        return !entry.gathers.empty() && entry.entries->empty() ? std::nullopt
                                                                : std::optional(std::move(entry));
    }

    Menu flat_;
    std::vector<bool> taken_;
};

void collect(const Menu& menu, std::vector<const Entry*>& all) {
    for (const Entry& entry : menu) {
        all.push_back(&entry);
        collect(*entry.entries, all);
    }
}

void listAt(int depth, const Menu& menu, const st_menu& out) {
    bool parted = false;
    for (const Entry& entry : menu) {
        const std::string key = entry.key.keystroke();
        parted = parted || entry.separates;
        if (entry.separates || (entry.unlisted && key.empty()))
            continue;
        const std::string label = plainText(entry.shown.empty() ? entry.label : entry.shown);
        const std::string hint = plainText(entry.hint);
        const std::uint32_t flags =
            (entry.disabled ? unsigned{ST_LINE_DISABLED} : 0U) |
            (entry.unlisted ? unsigned{ST_LINE_UNLISTED} : 0U) |
            (!entry.unlisted && std::exchange(parted, false) ? unsigned{ST_LINE_PARTED} : 0U);
        const st_line line{
            sizeof(st_line),       label.c_str(),      hint.c_str(), key.c_str(), entry.picture.c_str(),
            entry.command.c_str(), entry.tool.c_str(), depth,        flags};
        out.add(out.self, &line);
        if (entry.command.empty())
            listAt(depth + 1, *entry.entries, out);
    }
}
// NOLINTEND(misc-no-recursion)

} // namespace

Menu gathered(Menu flat) {
    return Gatherer(std::move(flat)).result();
}

std::vector<const Entry*> entriesOf(const Menu& menu) {
    std::vector<const Entry*> all;
    collect(menu, all);
    return all;
}

void list(const Menu& menu, const st_menu& out) {
    listAt(0, menu, out);
}

} // namespace sandtable::vassal::play
