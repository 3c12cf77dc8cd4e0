#include "engine/formats/plumbing/losses.h"

#include "engine/scene/box.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/headings.h"
#include "engine/scene/items.h"
#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {

Remarks lossesOf(const Scene& scene, const std::vector<Part>& kept) {
    const Setup& setup = scene.setup;
    const State& state = scene.state;
    const auto anyIn = [](const auto& column) {
        return std::ranges::any_of(column, [](auto value) { return value != 0; });
    };
    std::vector<std::string> lost;
    const auto note = [&](std::optional<Part> part, bool present, const std::string& name) {
        if (present && (!part || std::ranges::count(kept, *part) == 0)) {
            lost.push_back(name);
        }
    };
    note(Part::Law, true, Text::tr("the law"));
    note(Part::Box, !Box(setup.box).open(), Text::tr("the box"));
    note(Part::Species, setup.species.size() > 1, Text::tr("the species"));
    note(Part::Masses,
         std::ranges::any_of(setup.perSpecies("mass"), [](double mass) { return mass != 1; }),
         Text::tr("masses"));
    note(Part::Velocities, anyIn(state.vx) || anyIn(state.vy), Text::tr("velocities"));
    note(Part::Angles, anyIn(state.angle) || anyIn(state.spin), Text::tr("angles and spins"));
    note(Part::Pins, anyIn(state.pinned), Text::tr("pins"));
    note(Part::States, anyIn(state.extra(stateColumn)), Text::tr("states"));
    note({}, !setup.reactions.empty(), Text::tr("reactions"));
    note(Part::Links, !state.links.empty(), Text::tr("links"));
    note(Part::Molecules, !state.angles.empty(), Text::tr("the angles between atoms"));
    note(Part::Molecules, hasElectricCharges(setup), Text::tr("electric charges"));
    note(Part::Gravity, setup.general.vector("gravity") != Vec2(), Text::tr("gravity"));
    note(Part::Groups, !setup.groups.empty(), Text::tr("groups"));
    note({}, !state.junctions.empty(), Text::tr("junctions"));
    note({}, setup.thermostat.text("kind") != "none", Text::tr("the thermostat"));
    note({}, isSelfPropelled(setup), Text::tr("propulsion"));
    note({}, setup.general.number("turbulence") != 0, Text::tr("turbulence"));
    note({}, !allItems(setup).empty(), Text::tr("sources and fields"));
    note({}, true, Text::tr("colours and notes"));
    return {fillIn(Text::tr("This format leaves out: {0}."), joined(lost))};
}

bool isPlainSpring(const Link& link) {
    return link.enabled && link.kind == LinkKind::Spring && link.otherLength == link.length &&
           link.damping == 0 && link.breakStrain == 0;
}

Bounds exportedBounds(const Scene& scene) {
    const Box box(scene.setup.box);
    if (box.closed()) {
        return box.bounds();
    }
    const Bounds atoms = scene.state.size() > 0 ? scene.state.bounds() : Bounds{{}, {}};
    const double margin = std::max(scene.setup.reach(), scene.setup.restDistance(0, 0)) + 1;
    Bounds bounds;
    bounds.include(atoms.low, margin);
    bounds.include(atoms.high, margin);
    return box.boundsOr(bounds);
}

} // namespace atomarium
