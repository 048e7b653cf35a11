#include "menus.hpp"

#include "table/json_values.hpp"

namespace sandtable {
namespace {

/// Gathers a plugin's lines as a tree.
class MenuBuilder {
public:
    st_menu raw() { return {sizeof(st_menu), this, add}; }

    Json lines() {
        closeDownTo(0);
        return std::move(open_.front());
    }

private:
    static constexpr int deepest = 20;

    static void add(void* self, const st_line* line) { static_cast<MenuBuilder*>(self)->append(*line); }

    void append(const st_line& line) {
        const auto depth = static_cast<std::size_t>(std::clamp(line.depth, 0, deepest));
        closeDownTo(depth);
        if (depth >= open_.size() && !open_.back().empty())
            open_.push_back(Json::array());
        Json& json = open_.back().emplace_back(Json::object());
        for (const auto& [name, text] : {std::pair{"label", line.label},
                                         {"hint", line.hint},
                                         {"key", line.key},
                                         {"picture", line.picture},
                                         {"command", line.command},
                                         {"tool", line.tool}})
            if (text != nullptr && *text != '\0')
                json[name] = text;
        for (const auto& [name, flag] : {std::pair{"disabled", ST_LINE_DISABLED},
                                         {"unlisted", ST_LINE_UNLISTED},
                                         {"parted", ST_LINE_PARTED}})
            if ((line.flags & flag) != 0)
                json[name] = true;
    }

    void closeDownTo(std::size_t depth) {
        for (; open_.size() > depth + 1; open_.pop_back())
            open_[open_.size() - 2].back()["lines"] = std::move(open_.back());
    }

    std::vector<Json> open_ = std::vector<Json>(1, Json::array()); ///< the list at each depth
};

st_ref thingIn(const Json& named, const Sight& sight) {
    if (hasField(named, "place"))
        return sight.table().require(ST_PLACE, textField(named, "place"));
    if (hasField(named, "board"))
        return sight.table().require(ST_BOARD, textField(named, "board"));
    const PieceId piece = sight.resolve(textField(named, "piece")).front();
    if (sight.lostInCrowd(piece))
        throw Error("That piece cannot be told from the others of its pile. Name the pile instead.");
    return sdk::refOf(piece);
}

} // namespace

Json menuOf(const Session& session, Viewer viewer, const Json& request) {
    const SeatId seat = session.module().seats.require(textField(request, "seat"));
    std::vector<st_ref> things;
    if (hasField(request, "on")) {
        if (!request["on"].is_array())
            throw Error("\"on\" must be a list of pieces, places or boards.");
        const Sight sight = session.sight(session.table(), viewer);
        for (const Json& named : request["on"])
            things.push_back(thingIn(named, sight));
    }
    MenuBuilder builder;
    if (const Rules* rules = session.rules())
        rules->listMenu(session.table(), session.position().rulesState(), seat, things, builder.raw());
    return {{"lines", builder.lines()}};
}

} // namespace sandtable
