#include "engine/scene/angle.h"

#include "engine/scene/box.h"
#include "engine/scene/state.h"
#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {
namespace {

uint64_t unorderedPairKey(AtomId a, AtomId b) {
    return uint64_t{std::min(a, b)} << 32U | std::max(a, b);
}

std::vector<uint64_t> sortedPairKeys(std::span<const Link> links) {
    std::vector<uint64_t> keys(links.size());
    std::ranges::transform(links, keys.begin(), [](const Link& link) {
        return unorderedPairKey(link.atoms[0], link.atoms[1]);
    });
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

} // namespace

AngleArms armsOf(const AngleAtoms& atoms, const State& state, const Box& box) {
    const auto place = [&](size_t i) { return state.position(state.indexOf(atoms[i]).value()); };
    const Vec2 vertex = place(1);
    return {box.separation(vertex, place(0)), box.separation(vertex, place(2))};
}

double bendingEnergy(const Angle& angle, const AngleArms& arms) {
    const double bend = arms.opening() - angle.rest;
    return angle.enabled ? angle.stiffness * bend * bend / 2 : 0;
}

std::array<Vec2, 2> bendingForces(const Angle& angle, const AngleArms& arms) {
    const double firstSquared = dot(arms.first, arms.first);
    const double secondSquared = dot(arms.second, arms.second);
    if (!angle.enabled || firstSquared == 0 || secondSquared == 0) {
        return {};
    }
    // In a plane each end is pushed at a right angle to its arm, so nothing is divided by sin θ.
    const double turn = arms.turn();
    const double torque = angle.stiffness * (turn - std::copysign(angle.rest, turn));
    return {Vec2{-arms.first.y, arms.first.x} * (torque / firstSquared),
            Vec2{arms.second.y, -arms.second.x} * (torque / secondSquared)};
}

const ParameterTable& angleParameters() {
    static const ParameterTable table{
        {.key = "enabled",
         .label = Text::tr("Switched on"),
         .help = Text::tr("Switched off, it stays in the scene and does nothing."),
         .kind = Kind::Flag,
         .initial = true},
        {.key = "angle",
         .label = Text::tr("Angle at rest"),
         .help = Text::tr("The angle at the middle atom. Left unset, it is the present one."),
         .dimension = Dimension::Angle,
         // Those who type π round it up.
         .valid = {0, 3.1416},
         .slider = {0, std::numbers::pi}},
        {.key = "stiffness",
         .label = Text::tr("Stiffness"),
         .help = Text::tr("The torque for each radian by which the angle is bent."),
         .dimension = Dimension::Energy,
         .initial = Angle::usualStiffness,
         .valid = {0, 1e15},
         .slider = {0.1, 1000},
         .logarithmic = true}};
    return table;
}

Settings settingsOf(const Angle& angle) {
    Settings settings(angleParameters());
    settings.set("enabled", angle.enabled);
    settings.set("angle", angle.rest);
    settings.set("stiffness", angle.stiffness);
    return settings;
}

Angle angleFrom(const Settings& settings, const AngleAtoms& atoms, double present) {
    return {.atoms = atoms,
            .enabled = settings.flag("enabled"),
            .rest = settings.isSet("angle") ? std::min(settings.number("angle"), std::numbers::pi)
                                            : present,
            .stiffness = settings.number("stiffness")};
}

Column<Angle> anglesOutlasting(const Column<Angle>& angles, std::span<const Link> before,
                               std::span<const Link> after) {
    if (angles.empty()) {
        return angles;
    }
    std::vector<uint64_t> cut;
    std::ranges::set_difference(sortedPairKeys(before), sortedPairKeys(after),
                                std::back_inserter(cut));
    std::vector<Angle> kept;
    std::ranges::copy_if(angles, std::back_inserter(kept), [&](const Angle& angle) {
        const AngleAtoms& atoms = angle.atoms;
        return !std::ranges::binary_search(cut, unorderedPairKey(atoms[0], atoms[1])) &&
               !std::ranges::binary_search(cut, unorderedPairKey(atoms[1], atoms[2]));
    });
    return kept.size() < angles.size() ? Column<Angle>(std::move(kept)) : angles;
}

} // namespace atomarium
