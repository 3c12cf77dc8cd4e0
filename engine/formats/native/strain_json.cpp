#include "engine/formats/native/strain_json.h"

#include "engine/formats/native/json_values.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <nlohmann/json.hpp>

namespace atomarium {

StrainOrigin readStrainOrigin(const Json& json) {
    const std::string prefix = "strain_origin.";
    const std::vector<std::string> keys{"step", "box", "id", "x", "y"};
    checkKeys(asObject(json, "strain_origin"), prefix, keys);
    for (const std::string& key : keys) {
        if (!json.contains(key) || json[key].is_null()) {
            throw InputError(Text::tr("strain_origin.{0} is missing."), key);
        }
    }
    const Parameter step{.key = "step", .kind = Kind::Integer, .valid = {0, limits::steps}};
    const Parameter sides{.key = "box", .kind = Kind::Vector, .valid = {1e-9, limits::magnitude}};
    const Numbers box = std::get<Numbers>(readValue(json, sides, prefix));
    StrainOrigin origin{static_cast<int64_t>(std::get<double>(readValue(json, step, prefix))),
                        {box[0], box[1]},
                        readColumn<AtomId>(json["id"], prefix + "id"),
                        readColumn<double>(json["x"], prefix + "x"),
                        readColumn<double>(json["y"], prefix + "y")};
    const auto fits = [&](const Column<double>& column) {
        return column.size() == origin.id.size() && std::ranges::all_of(column, [](double place) {
                   return std::abs(place) <= limits::magnitude;
               });
    };
    if (!fits(origin.x) || !fits(origin.y)) {
        throw InputError(Text::tr("strain_origin needs a number in x and one in y for each id."));
    }
    return origin;
}

void writeStrainOrigin(const StrainOrigin& origin, ColumnStyle style, Sink& sink) {
    sink.write(fmt::format(R"({{"step": {}, "box": {}, "id": )", origin.step,
                           jsonText(Numbers{origin.box.x, origin.box.y})));
    writeColumn(origin.id, style, sink);
    sink.write(R"(, "x": )");
    writeColumn(origin.x, style, sink);
    sink.write(R"(, "y": )");
    writeColumn(origin.y, style, sink);
    sink.write("}");
}

} // namespace atomarium
