#include "engine/scene/zone.h"

#include "engine/scene/temperature.h"

namespace atomarium {
namespace {

/// The part of an axis that atoms can be in, as seen from `centre`.
Range rangeAround(BoxAxis axis, double centre) {
    if (axis.open()) {
        return {-infinity, infinity};
    }
    return axis.periodic() ? Range{-axis.size / 2, axis.size / 2}
                           : Range{-centre, axis.size - centre};
}

double lengthWithin(Range range, double half) {
    return std::max(0.0, std::min(range.high, half) - std::max(range.low, -half));
}

double discAreaWithin(Range across, Range up, double radius) {
    if (std::min({-across.low, across.high, -up.low, up.high}) >= radius) {
        return std::numbers::pi * radius * radius;
    }
    constexpr int strips = 2000;
    const double width = lengthWithin(across, radius) / strips;
    double area = 0;
    for (int strip = 0; strip < strips; ++strip) {
        const double x = std::max(across.low, -radius) + (strip + 0.5) * width;
        area += width * lengthWithin(up, std::sqrt(std::max(0.0, radius * radius - x * x)));
    }
    return area;
}

} // namespace

Zone::Zone(const Settings& zone)
    : centre{zone.number("x"), zone.number("y")}, rectangle(zone.text("shape") == "rectangle"),
      half(rectangle ? Vec2{zone.number("width"), zone.number("height")} / 2
                     : Vec2{1, 1} * zone.number("radius")),
      innerRadius(zone.text("shape") == "ring" ? zone.number("inner_radius") : 0) {}

bool Zone::contains(Vec2 way) const {
    if (rectangle) {
        return std::abs(way.x) <= half.x && std::abs(way.y) <= half.y;
    }
    return dot(way, way) <= half.x * half.x && dot(way, way) >= innerRadius * innerRadius;
}

double Zone::areaIn(const Box& box) const {
    const Range across = rangeAround(box.x(), centre.x);
    const Range up = rangeAround(box.y(), centre.y);
    if (rectangle) {
        return lengthWithin(across, half.x) * lengthWithin(up, half.y);
    }
    return discAreaWithin(across, up, half.x) -
           discAreaWithin(across, up, std::min(half.x, innerRadius));
}

Settings thermostatOfZone(const Settings& zone) {
    Settings thermostat(thermostatParameters());
    for (const std::string& key : thermostat.keys()) {
        thermostat.set(key, zone.value("thermostat." + key));
    }
    return thermostat;
}

bool governsAtoms(const Settings& zone) {
    return zone.flag("enabled") && zone.text("thermostat.kind") != "none";
}

} // namespace atomarium
