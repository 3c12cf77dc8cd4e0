#include "engine/formats/native/view_parameters.h"

namespace atomarium {

const ParameterTable& cameraParameters() {
    constexpr Range place{-1e18, 1e18};
    static const ParameterTable table{
        {.key = "x", .dimension = Dimension::Length, .initial = 0.0, .valid = place},
        {.key = "y", .dimension = Dimension::Length, .initial = 0.0, .valid = place},
        {.key = "span", .dimension = Dimension::Length, .initial = 100.0, .valid = {1e-12, 1e18}},
        {.key = "follow", .kind = Kind::Flag, .initial = false}};
    return table;
}

Settings settingsOf(const Camera& camera) {
    Settings settings(cameraParameters());
    settings.set("x", camera.centre.x);
    settings.set("y", camera.centre.y);
    settings.set("span", camera.span);
    settings.set("follow", camera.follows);
    return settings;
}

Camera cameraFrom(const Settings& settings) {
    return {{settings.number("x"), settings.number("y")},
            settings.number("span"),
            settings.flag("follow")};
}

const ParameterTable& speedParameters() {
    static const ParameterTable table{{.key = "speed", .initial = 0.0, .valid = {0, 1e9}}};
    return table;
}

} // namespace atomarium
