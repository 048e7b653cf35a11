#include "game/previews.hpp"

#include <nlohmann/json.hpp>

namespace sandtable {

Json routes(const Session& /*session*/, Viewer /*viewer*/, const Json& /*request*/) {
    return {{"routes", Json::array()}};
}

Json odds(const Session& /*session*/, Viewer /*viewer*/, const Json& /*request*/) {
    return {{"forecasts", Json::array()}};
}

Json overlays(const Session& /*session*/, Viewer /*viewer*/, const Json& /*request*/) {
    return {{"overlays", Json::array()}};
}

} // namespace sandtable
