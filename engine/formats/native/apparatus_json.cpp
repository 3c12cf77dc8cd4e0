#include "engine/formats/native/apparatus_json.h"

#include "engine/formats/native/json_values.h"
#include "engine/scene/limits.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace atomarium {
namespace {

constexpr std::array motionVectors{std::pair{"place", &ObstacleMotion::place},
                                   std::pair{"velocity", &ObstacleMotion::velocity},
                                   std::pair{"given_place", &ObstacleMotion::givenPlace},
                                   std::pair{"given_velocity", &ObstacleMotion::givenVelocity},
                                   std::pair{"owed", &ObstacleMotion::owed}};

Vec2 readPair(const Json& object, const char* key, const std::string& prefix) {
    const auto pair =
        std::get<Numbers>(readValue(object,
                                    {.key = key,
                                     .kind = Kind::Vector,
                                     .initial = Numbers{0, 0},
                                     .valid = {-limits::magnitude, limits::magnitude}},
                                    prefix));
    return {pair[0], pair[1]};
}

double readAmount(const Json& object, const char* key, Kind kind, const std::string& prefix) {
    return std::get<double>(readValue(
        object, {.key = key, .kind = kind, .initial = 0.0, .valid = {0, limits::magnitude}},
        prefix));
}

} // namespace

std::string obstacleMotionText(const ObstacleMotion& motion) {
    std::string text = "{";
    for (const auto& [key, member] : motionVectors) {
        text += fmt::format(R"("{}": {}, )", key,
                            jsonText(Numbers{(motion.*member).x, (motion.*member).y}));
    }
    return text + fmt::format(R"("owed_steps": {}}})", jsonText(motion.owedSteps));
}

ObstacleMotion readObstacleMotion(const Json& json, const std::string& path) {
    std::vector<std::string> keys{"owed_steps"};
    std::ranges::transform(motionVectors, std::back_inserter(keys),
                           [](const auto& entry) { return entry.first; });
    checkKeys(asObject(json, path), path + ".", keys);
    ObstacleMotion motion{.owedSteps = readAmount(json, "owed_steps", Kind::Integer, path + ".")};
    for (const auto& [key, member] : motionVectors) {
        motion.*member = readPair(json, key, path + ".");
    }
    return motion;
}

std::string gripText(const Grip& grip) {
    return fmt::format(R"({{"obstacle": {}, "target": {}, "speed": {}}})", grip.obstacle,
                       jsonText(Numbers{grip.target.x, grip.target.y}), jsonText(grip.speed));
}

std::optional<Grip> readGrip(const Json& object, const std::string& prefix) {
    if (!object.contains("grip")) {
        return std::nullopt;
    }
    const Json& grip = asObject(object["grip"], prefix + "grip");
    const std::string within = prefix + "grip.";
    checkKeys(grip, within, {"obstacle", "target", "speed"});
    return Grip{static_cast<size_t>(readAmount(grip, "obstacle", Kind::Integer, within)),
                readPair(grip, "target", within), readAmount(grip, "speed", Kind::Number, within)};
}

void readItem(const Json& json, Settings& item, const std::string& path) {
    if (!item.has("thermostat.kind")) {
        readSettings(json, item, path);
        return;
    }
    readSettings(json, item, path, {"thermostat"});
    if (json.contains("thermostat")) {
        Settings thermostat(thermostatParameters());
        readSettings(json["thermostat"], thermostat, path + ".thermostat");
        for (const std::string& key : thermostat.keys()) {
            item.set("thermostat." + key, thermostat.value(key));
        }
    }
}

} // namespace atomarium
