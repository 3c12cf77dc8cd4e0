#include "engine/formats/native/shelf_json.h"

#include "engine/formats/native/json_values.h"
#include "engine/formats/native/scene_file.h"
#include "engine/support/errors.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace atomarium {

ShelvedRules readShelvedRules(const Json& json, const std::string& path) {
    const std::string prefix = path + ".";
    checkKeys(asObject(json, path), prefix, {"name", "starred", "rules_seed", "law", "species"});
    if (!json.contains("law") || !asObject(json["law"], prefix + "law").contains("name")) {
        throw InputError(Text::tr("{0}.law.name is missing."), path);
    }
    ShelvedRules entry{
        std::get<std::string>(
            readValue(json, {.key = "name", .kind = Kind::Line, .initial = ""}, prefix)),
        std::get<bool>(
            readValue(json, {.key = "starred", .kind = Kind::Flag, .initial = false}, prefix))};
    // The rest is a scene without atoms.
    Json scene = json;
    scene.erase("name");
    scene.erase("starred");
    try {
        entry.rules = std::make_shared<const Setup>(readSceneJson(scene, {}).scene.setup);
        checkMatrixSizes(*entry.rules);
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", path, error.what());
    }
    return entry;
}

std::string shelvedRulesText(const ShelvedRules& entry) {
    const Setup& kept = *entry.rules;
    std::vector<std::string> law = jsonMembers(kept.rules);
    law.insert(law.begin(), "\"name\": " + jsonText(kept.law->name));
    std::vector<std::string> species(kept.species.size());
    std::ranges::transform(kept.species, species.begin(), [](const Settings& one) {
        return fmt::format("{{{}}}", joined(jsonMembers(one)));
    });
    const std::string seed =
        kept.general.isSet("rules_seed")
            ? fmt::format(R"(, "rules_seed": {})", kept.general.count("rules_seed"))
            : "";
    return fmt::format(R"({{"name": {}, "starred": {}{}, "law": {{{}}}, "species": [{}]}})",
                       jsonText(entry.name), entry.starred, seed, joined(law), joined(species));
}

} // namespace atomarium
