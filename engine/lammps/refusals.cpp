#include "engine/lammps/refusals.h"

#include "engine/formats/lammps/law_forms.h"
#include "engine/lammps/coulomb_commands.h"
#include "engine/physics/exclusions.h"
#include "engine/scene/barostat.h"
#include "engine/scene/box.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/headings.h"
#include "engine/scene/items.h"
#include "engine/scene/reactions.h"
#include "engine/scene/viscous_drag.h"
#include "engine/scene/zone.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <set>

namespace atomarium {
namespace {

using Refusals = std::set<std::string>;

void refuseInLaw(const Setup& setup, Refusals& refused) {
    if (!lammpsFormOf(*setup.law)) {
        std::vector<std::string> laws;
        std::ranges::transform(lammpsForms(), std::back_inserter(laws), &LammpsForm::law);
        refused.insert(
            fillIn(Text::tr("the law {0} (it runs {1})"), setup.law->name, joined(laws)));
        return;
    }
    if (reachesSecondImages(setup)) {
        refused.insert(Text::tr("a periodic box less than twice as large as the law reaches"));
    }
    if (setup.rules.has("rebound") && setup.rules.number("rebound") != 1) {
        refused.insert(Text::tr("a law.rebound other than 1"));
    }
    if (setup.rules.has("friction") && setup.rules.number("friction") == 1) {
        refused.insert(Text::tr("a law.friction of 1"));
    }
}

void refuseInCoulomb(const Setup& start, const Setup& now, Refusals& refused) {
    const Box box(now.box);
    const double range = coulombListReach(now);
    if (std::ranges::any_of(std::array{box.x(), box.y()}, [&](BoxAxis axis) {
            return axis.periodic() && axis.size < 2 * range;
        })) {
        refused.insert(Text::tr("a periodic box less than twice as large as coulomb.cutoff"));
    }
    const auto charged = std::ranges::count_if(
        now.species, [](const Settings& species) { return electricCharge(species) != 0; });
    if (range > 0 && static_cast<size_t>(charged) > mostChargedSpeciesInLammps) {
        refused.insert(fillIn(Text::tr("more than {0} charged species under a coulomb.cutoff"),
                              mostChargedSpeciesInLammps));
    }
    if (hasCoulomb(now) && now.coulomb.number("dielectric") > 1) {
        refused.insert("coulomb.dielectric");
    }
    if (coulombReachesAll(now) && !coulombReachesAll(start)) {
        refused.insert(Text::tr("a protocol that switches on Coulomb's force without a cutoff"));
    }
}

void refuseInThermostat(const Settings& thermostat, double dt, Refusals& refused) {
    const std::string& kind = thermostat.text("kind");
    if (kind == "damping" && thermostat.number("factor") == 0) {
        refused.insert(Text::tr("a damping factor of 0"));
    }
    if (kind == "langevin" && thermostat.number("time") < 2 * dt) {
        refused.insert(Text::tr("a Langevin coupling time shorter than two steps"));
    }
}

void refuseInGroups(const Setup& start, const Setup& now, Refusals& refused) {
    constexpr size_t mostGroups = 28;
    size_t needed = 0;
    for (size_t i = 0; i < now.groups.size(); ++i) {
        const NamedGroup& group = now.groups[i];
        refuseInThermostat(group.thermostat, now.timeStep(), refused);
        if (group.hasThermostat() != start.groups[i].hasThermostat()) {
            refused.insert(Text::tr("a protocol that switches a group's thermostat on or off"));
        }
        needed += (group.hasThermostat() ? 1 : 0) + (group.isDriven() ? 1 : 0);
    }
    if (needed > mostGroups) {
        refused.insert(fillIn(Text::tr("more than {0} driven or heated groups"), mostGroups));
    }
}

void refuseInLinks(const State& state, Refusals& refused) {
    const auto refuseIf = [&](const std::string& name, bool (*matches)(const Link&)) {
        if (std::ranges::any_of(state.links,
                                [&](const Link& link) { return link.enabled && matches(link); })) {
            refused.insert(name);
        }
    };
    refuseIf(Text::tr("rods"), [](const Link& link) { return link.kind == LinkKind::Rod; });
    refuseIf(Text::tr("springs with damping"),
             [](const Link& link) { return link.kind == LinkKind::Spring && link.damping != 0; });
    refuseIf(Text::tr("springs with a break_strain"), [](const Link& link) {
        return link.kind == LinkKind::Spring && link.breakStrain != 0;
    });
    refuseIf(Text::tr("springs with a length_b"), [](const Link& link) {
        return link.kind == LinkKind::Spring && link.otherLength != link.length;
    });
}

} // namespace

void checkForLammps(const Scene& start, const Setup& now) {
    Refusals refused;
    refuseInLaw(now, refused);
    refuseInCoulomb(start.setup, now, refused);
    refuseInThermostat(now.thermostat, now.timeStep(), refused);
    refuseInGroups(start.setup, now, refused);
    if (&now == &start.setup) {
        refuseInLinks(start.state, refused);
        if (std::ranges::any_of(start.state.extra("expires"), [](double at) { return at > 0; })) {
            refused.insert(Text::tr("atoms with a lifetime"));
        }
    }
    if (start.state.size() == 0) {
        refused.insert(Text::tr("a scene without atoms"));
    }
    for (const ItemRef item : allItems(now)) {
        // A zone that only measures changes nothing.
        if (item.list == ItemRef::Zones) {
            if (governsAtoms(item.in(now))) {
                refused.insert(Text::tr("zones with a thermostat"));
            }
        } else if (item.in(now).flag("enabled")) {
            refused.insert(itemLists[item.list].key);
        }
    }
    if (hasBarostat(now)) {
        refused.insert("barostat");
    }
    if (canReact(now)) {
        refused.insert("reactions");
    }
    if (isSelfPropelled(now)) {
        refused.insert("propulsion");
    }
    if (now.general.number("turbulence") > 0) {
        refused.insert("turbulence");
    }
    if (!viscousDrags(now).empty()) {
        refused.insert("viscous_drag");
    }
    if (!wallMargins(now).empty()) {
        refused.insert("box.at_radius");
    }
    if (now.general.number("energy_offset") != 0) {
        refused.insert("energy_offset");
    }
    if (exclusionDepth(now) != exclusionDepth(start.setup)) {
        refused.insert(Text::tr("a protocol that changes exclude_linked"));
    }
    const Box box(now.box);
    if (const Box first(start.setup.box);
        box.boundaryX != first.boundaryX || box.boundaryY != first.boundaryY) {
        refused.insert(Text::tr("a protocol that changes box.boundary"));
    }
    if (!refused.empty()) {
        throw InputError(Text::tr("LAMMPS cannot express {0}."),
                         joined(std::vector(refused.begin(), refused.end())));
    }
}

} // namespace atomarium
