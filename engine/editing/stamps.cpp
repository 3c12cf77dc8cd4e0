#include "engine/editing/stamps.h"

#include "engine/editing/angle_edits.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/editing/reaction_transfer.h"
#include "engine/editing/selections.h"
#include "engine/editing/species_transfer.h"
#include "engine/scene/occupancy.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <map>

namespace atomarium {
namespace {

/// Copies the links and angles between `atoms` of `from` to the atoms of `to` that stand for them.
void copyLinks(const State& from, const AtomIds& atoms, State& to, const AtomIds& copies) {
    std::vector<Link> links = to.links.toVector();
    for (const size_t index : linksAmong(from, atoms)) {
        Link& link = links.emplace_back(from.links[index]);
        const auto name = from.linkNames.find(link.atoms);
        for (AtomId& end : link.atoms) {
            end = copies[static_cast<size_t>(std::ranges::lower_bound(atoms, end) - atoms.begin())];
        }
        if (name != from.linkNames.end()) {
            to.linkNames[link.atoms] = name->second;
        }
    }
    if (links.size() > to.links.size()) {
        to.links = std::move(links);
    }
    std::vector<Angle> angles = to.angles.toVector();
    for (const size_t index : anglesAmong(from, atoms)) {
        for (AtomId& corner : angles.emplace_back(from.angles[index]).atoms) {
            corner = copies[static_cast<size_t>(std::ranges::lower_bound(atoms, corner) -
                                                atoms.begin())];
        }
    }
    if (angles.size() > to.angles.size()) {
        to.angles = std::move(angles);
    }
}

std::vector<double> radiiOf(const Stamp& stamp) {
    std::vector<double> radii(stamp.species.size());
    std::ranges::transform(stamp.species, radii.begin(),
                           [](const Settings& species) { return species.number("radius"); });
    return radii;
}

/// Tries a stamp at places up to `search` from a middle.
class Fitting {
public:
    Fitting(const Scene& scene, const Stamp& stamp, Vec2 middle, double search)
        : stamp_(stamp), box_(scene.setup.box), radii_(radiiOf(stamp)),
          occupancy_(scene.setup, region(middle, search), std::ranges::max(radii_)) {
        occupancy_.addAtoms(scene.state);
    }

    [[nodiscard]] bool fits(Vec2 place, double angle) const {
        for (size_t i = 0; i < stamp_.atoms.size(); ++i) {
            const Atom atom = stampedAtom(stamp_, i, place, angle);
            const Vec2 position = box_.wrapped(atom.position);
            if (!occupancy_.fits(position, radii_[atom.species], atom.species)) {
                return false;
            }
        }
        return true;
    }

private:
    [[nodiscard]] Bounds region(Vec2 middle, double search) const {
        Bounds region;
        region.include(middle, search + length(boundsOf(stamp_).size()));
        const bool wraps = !box_.contains(region.low) || !box_.contains(region.high);
        return box_.wraps() && wraps ? box_.boundsOr(region) : region;
    }

    const Stamp& stamp_;
    Box box_;
    std::vector<double> radii_;
    Occupancy occupancy_;
};

} // namespace

Stamp makeStamp(const Scene& scene, const AtomIds& atoms, std::string name) {
    const Box box(scene.setup.box);
    const Vec2 centre = centreOf(scene, atoms);
    Stamp stamp{std::move(name)};
    std::map<uint8_t, uint8_t> renumbered;
    std::vector<size_t> originals;
    if (scene.setup.law->movesForEachSpecies) {
        originals.resize(scene.setup.species.size());
        for (size_t species = 0; species < originals.size(); ++species) {
            originals[species] = species;
            renumbered.emplace(species, species);
        }
    }
    std::vector<Atom> lifted;
    for (const size_t index : scene.state.indicesOf(atoms)) {
        Atom atom = scene.state.atom(index);
        if (renumbered.emplace(atom.species, originals.size()).second) {
            originals.push_back(atom.species);
        }
        atom.species = renumbered[atom.species];
        atom.position = box.separation(centre, atom.position);
        lifted.push_back(atom);
    }
    originals = withReactionPartners(scene.setup, originals);
    stamp.species.reserve(originals.size());
    for (const size_t original : originals) {
        stamp.species.push_back(scene.setup.species[original]);
    }
    stamp.rules = rulesAmong(scene.setup, originals);
    stamp.reactions = reactionsAmong(scene.setup, originals);
    copyLinks(scene.state, existingAtoms(scene.state, atoms), stamp.atoms,
              stamp.atoms.append(lifted));
    return stamp;
}

Stamp stampOf(const Scene& scene) {
    return makeStamp(scene, scene.state.id, scene.setup.general.text("title"));
}

Scene sceneOf(const Stamp& stamp, const Setup& setup) {
    Scene scene{Setup(*setup.law), stamp.atoms};
    scene.setup.general.set("title", stamp.name);
    scene.setup.species = stamp.species;
    scene.setup.rules = rulesAround(stamp, setup);
    scene.setup.coulomb = setup.coulomb;
    scene.setup.reactions = stamp.reactions;
    if (setup.law->typed) {
        setup.law->conform(scene.setup);
    }
    for (const Settings& species : stamp.species) {
        makeRoomForCharges(scene, species);
    }
    return scene;
}

Atom stampedAtom(const Stamp& stamp, size_t index, Vec2 place, double angle) {
    Atom atom = stamp.atoms.atom(index);
    if (angle != 0) {
        atom.position = turned(atom.position, direction(angle));
        atom.velocity = turned(atom.velocity, direction(angle));
        atom.angle += angle;
    }
    atom.position += place;
    return atom;
}

AtomIds placeStamp(Scene& scene, const Stamp& stamp, Vec2 place, double angle) {
    const std::vector<uint8_t> adopted = adoptSpecies(scene, stamp);
    const Box box(scene.setup.box);
    std::vector<Atom> atoms(stamp.atoms.size());
    for (size_t i = 0; i < atoms.size(); ++i) {
        atoms[i] = stampedAtom(stamp, i, place, angle);
        atoms[i].species = adopted[atoms[i].species];
        atoms[i].position = box.confined(atoms[i].position);
    }
    const AtomIds added = scene.state.append(atoms);
    copyLinks(stamp.atoms, stamp.atoms.id, scene.state, added);
    return added;
}

bool stampFits(const Scene& scene, const Stamp& stamp, Vec2 place, double angle) {
    return Fitting(scene, stamp, place, 0).fits(place, angle);
}

Vec2 freePlaceFor(const Scene& scene, const Stamp& stamp, Vec2 wish) {
    constexpr int rings = 60;
    const Vec2 size = boundsOf(stamp).size();
    const double stride = std::max(size.x, size.y) / 8 + std::ranges::max(radiiOf(stamp));
    const Fitting fitting(scene, stamp, wish, rings * stride);
    for (int ring = 0; ring <= rings; ++ring) {
        const int tries = std::max(1, 6 * ring);
        for (int i = 0; i < tries; ++i) {
            const Vec2 place = wish + direction(fullTurn * i / tries) * (ring * stride);
            // A margin on every side keeps the copy from bonding to its neighbours at once.
            const auto fitsAt = [&](Vec2 way) { return fitting.fits(place + way * stride / 2, 0); };
            if (fitting.fits(place, 0) &&
                (ring == 0 ||
                 std::ranges::all_of(std::array<Vec2, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                                     fitsAt))) {
                return place;
            }
        }
    }
    throw InputError(Text::tr(
        "There is no room for these atoms nearby. Clear some space, or make the box larger."));
}

Bounds boundsOf(const Stamp& stamp) {
    const std::vector<double> radii = radiiOf(stamp);
    Bounds bounds;
    for (size_t i = 0; i < stamp.atoms.size(); ++i) {
        bounds.include(stamp.atoms.position(i), radii[stamp.atoms.species[i]]);
    }
    return bounds;
}

} // namespace atomarium
