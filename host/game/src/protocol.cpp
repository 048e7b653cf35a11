#include "game/protocol.hpp"

#include "module/loader.hpp"
#include "sodium.hpp"
#include "table/view.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {

std::string Protocol::handle(std::string_view line) {
    Json request;
    Json reply;
    try {
        request = parseJson(line);
        if (!request.is_object())
            throw Error("A request must be a JSON object.");
        reply = dispatch(request);
        reply["ok"] = true;
        if (session_ && !reply.contains("entry"))
            reply["entry"] = session_->journal().head();
    } catch (const Refused& refused) {
        reply = {{"ok", false}, {"error", refused.what()}};
        if (!refused.rule().empty())
            reply["rule"] = refused.rule();
    } catch (const std::exception& error) {
        reply = {{"ok", false}, {"error", error.what()}};
    }
    if (hasField(request, "id"))
        reply["id"] = request["id"];
    return dumpJson(reply);
}

Json Protocol::dispatch(const Json& request) {
    const std::string op = textField(request, "op");
    if (op == "new")
        return newGame(request);
    if (op == "open")
        return begin(Session::open(library_, textField(request, "file")));
    if (op == "modules")
        return listModules(request);
    if (op == "module")
        return {{"module", moduleView(game().module())}};
    if (op == "picture")
        return {{"data", toBase64(game().picture(textField(request, "path")))}};
    if (op == "view")
        return game().view(viewer(request));
    if (op == "log")
        return log(request);
    if (op == Entry::act || op == Entry::edit || op == Entry::undo || op == Entry::seat)
        return {{"entry", game().submit(game().module().seats.require(textField(request, "seat")), request)}};
    throw Error("There is no op \"{}\". Use one of: new, open, view, act, edit, undo, seat, log, module, "
                "modules, picture.",
                op);
}

Json Protocol::newGame(const Json& request) {
    // Other fields are ignored, but a misspelt one here would start the wrong game.
    const std::vector<std::string> known{"op",      "id",   "module",  "scenario",
                                         "options", "seed", "players", "file"};
    for (const auto& [key, value] : request.items())
        if (const std::string hint = suggest(key, known);
            std::ranges::count(known, key) == 0 && hint.ends_with('?'))
            throw Error("There is no field \"{}\". {}", key, hint);
    NewGame wanted{.module = textField(request, "module"),
                   .scenario = textField(request, "scenario", ""),
                   .options = textListField(request, "options"),
                   .file = textField(request, "file", "")};
    if (hasField(request, "seed")) {
        if (!request["seed"].is_number_unsigned())
            throw Error("\"seed\" must be a whole number, 0 or more.");
        wanted.seed = request["seed"].get<std::uint64_t>();
    }
    if (hasField(request, "players")) {
        if (!request["players"].is_object())
            throw Error("\"players\" must be an object that gives a name for each seat.");
        for (const auto& [seat, player] : request["players"].items())
            wanted.players[seat] = textField(request["players"], seat.c_str());
    }
    return begin(Session::create(library_, wanted));
}

Json Protocol::begin(Session session) {
    const Json view = session.view({});
    session_ = std::move(session);
    return {{"seats", session_->module().seats.ids()},
            {"mode", view["mode"]},
            {"notice", view["notice"]},
            {"players", view["players"]}};
}

Json Protocol::listModules(const Json& request) const {
    std::vector<std::string> names = textListField(request, "also");
    for (const std::string& id : library_.installed())
        if (std::ranges::count(names, id) == 0)
            names.push_back(id);
    Json modules = Json::array();
    for (const std::string& name : names) {
        try {
            modules.push_back(moduleSummary(*loadModule(openModuleFiles(library_.locate(name)))));
        } catch (const Error& error) {
            modules.push_back({{"name", name}, {"error", error.what()}});
        }
        modules.back()["location"] = name;
    }
    return {{"modules", std::move(modules)}};
}

Json Protocol::log(const Json& request) {
    const Journal& journal = game().journal();
    const int since = std::clamp(integerField(request, "since", 0), 0, journal.head());
    const int keep = journal.commonAncestor(since, journal.head());
    Json lines = Json::array();
    for (const auto& [entry, line] : game().log(viewer(request), keep))
        lines.emplace_back(lineToJson(line))["entry"] = entry;
    return {{"keep", keep}, {"lines", std::move(lines)}};
}

Session& Protocol::game() {
    if (!session_)
        throw Error("No game is open. Send \"new\" or \"open\" first.");
    return *session_;
}

Viewer Protocol::viewer(const Json& request) {
    const Module& module = game().module();
    Viewer viewer = Viewer::of(optionalSeatField(request, "seat", module));
    for (const std::string& seat : textListField(request, "seats"))
        viewer.seats |= sdk::audienceOf(module.seats.require(seat));
    viewer.sharedScreen = hasField(request, "shared_screen") && request["shared_screen"] == true;
    return viewer;
}

} // namespace sandtable
