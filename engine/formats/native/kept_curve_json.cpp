#include "engine/formats/native/kept_curve_json.h"

#include "engine/formats/native/json_values.h"
#include "engine/scene/units.h"
#include "engine/support/errors.h"

#include <nlohmann/json.hpp>

namespace atomarium {
namespace {

Parameter dimensionChoice(const char* key) {
    Parameter parameter{.key = key, .kind = Kind::Choice, .initial = keyOf(Dimension::None)};
    for (int i = 0; i <= static_cast<int>(Dimension::Angle); ++i) {
        parameter.choices.push_back({keyOf(static_cast<Dimension>(i))});
    }
    return parameter;
}

const ParameterTable& keptCurveParameters() {
    static const ParameterTable table{{.key = "chart", .kind = Kind::Line, .initial = ""},
                                      {.key = "name", .kind = Kind::Line, .initial = ""},
                                      {.key = "color", .kind = Kind::Colour, .initial = "#888888"},
                                      {.key = "style",
                                       .kind = Kind::Choice,
                                       .initial = "line",
                                       .choices = {{"line"}, {"dashed"}, {"marks"}, {"bars"}}},
                                      dimensionChoice("x_dimension"),
                                      dimensionChoice("y_dimension")};
    return table;
}

} // namespace

KeptCurve readKeptCurve(const Json& json, const std::string& path) {
    Settings about(keptCurveParameters());
    readSettings(json, about, path, {"x", "y", "error"});
    const auto column = [&](const char* key) {
        return json.contains(key) ? readColumn<double>(json[key], path + "." + key)
                                  : Column<double>();
    };
    KeptCurve curve{about.text("chart"),
                    about.text("name"),
                    about.text("color"),
                    about.choice<CurveStyle>("style"),
                    about.choice<Dimension>("x_dimension"),
                    about.choice<Dimension>("y_dimension"),
                    column("x"),
                    column("y"),
                    column("error")};
    if (curve.y.size() != curve.x.size() ||
        (!curve.error.empty() && curve.error.size() != curve.x.size())) {
        throw InputError(Text::tr("{0} needs as many values of y, and of error, as of x."), path);
    }
    return curve;
}

void writeKeptCurve(const KeptCurve& curve, ColumnStyle style, Sink& sink) {
    Settings about(keptCurveParameters());
    about.set("chart", curve.chart);
    about.set("name", curve.name);
    about.set("color", curve.colour);
    about.set("style", about.parameter("style").choices.at(static_cast<size_t>(curve.style)).key);
    about.set("x_dimension", keyOf(curve.xDimension));
    about.set("y_dimension", keyOf(curve.yDimension));
    sink.write(fmt::format(R"({{{}, "x": )", joined(jsonMembers(about))));
    writeColumn(curve.x, style, sink);
    sink.write(R"(, "y": )");
    writeColumn(curve.y, style, sink);
    if (!curve.error.empty()) {
        sink.write(R"(, "error": )");
        writeColumn(curve.error, style, sink);
    }
    sink.write("}");
}

} // namespace atomarium
