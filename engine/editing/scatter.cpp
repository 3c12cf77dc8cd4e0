#include "engine/editing/scatter.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/motion_edits.h"
#include "engine/editing/selections.h"
#include "engine/scene/headings.h"
#include "engine/scene/limits.h"
#include "engine/scene/occupancy.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"

namespace atomarium {
namespace {

/// Collects new atoms of one species, each at least its rest distance from every other.
class Sower {
public:
    Sower(const Scene& scene, uint8_t species, Bounds region)
        : box_(scene.setup.box), turns_(hasAngles(scene.setup)), species_(species),
          radius_(scene.setup.species.at(species).number("radius")),
          clearance_(scene.setup.restDistance(species, species) - radius_),
          occupancy_(scene.setup, region, clearance_),
          draws(Random(scene.setup.seed(), Stream::Edit, scene.state.nextId)) {
        occupancy_.addAtoms(scene.state);
    }

    /// With `squeeze`, the atom needs no more room than lies inside the walls.
    bool tryAt(Vec2 position, bool squeeze = false) {
        const Atom atom{.species = species_,
                        .position = position,
                        .angle = turns_ ? fullTurn * draws.uniform().x : 0};
        if (squeeze ? !box_.contains(position) : !occupancy_.fits(position, clearance_, species_)) {
            return false;
        }
        occupancy_.add(position, radius_);
        atoms.push_back(atom);
        return true;
    }

private:
    Box box_;
    bool turns_;
    uint8_t species_;
    double radius_;
    double clearance_;
    Occupancy occupancy_;

public:
    RandomSequence draws;
    std::vector<Atom> atoms;
};

/// Whether atoms that lie on top of each other neither blow up a run nor heat it.
bool overlapsFreely(const Law& law) {
    return !law.solid && !law.conservesEnergy;
}

/// The box, or in an open world, where the atoms are, grown to leave room for `added` more.
Bounds livingSpace(const Scene& scene, double spacing, size_t added) {
    Bounds space = scene.state.bounds();
    const double side = 2 * spacing * std::sqrt(static_cast<double>(scene.state.size() + added));
    space.include(space.empty() ? Vec2() : space.centre(), side / 2);
    return Box(scene.setup.box).boundsOr(space);
}

} // namespace

AtomIds sprayAtoms(Scene& scene, uint8_t species, std::span<const Vec2> puffs, double radius) {
    Bounds stroke;
    for (const Vec2 puff : puffs) {
        stroke.include(puff, radius);
    }
    const double across = radius / scene.setup.restDistance(species, species);
    const auto triesPerPuff = static_cast<int>(std::clamp(0.5 * across * across, 1.0, 200.0));
    Sower sower(scene, species, stroke);
    for (const Vec2 puff : puffs) {
        const size_t before = sower.atoms.size();
        for (int i = 1; i <= triesPerPuff; ++i) {
            const Vec2 drawn = sower.draws.uniform();
            const bool lastChance = i == triesPerPuff && sower.atoms.size() == before;
            sower.tryAt(puff + direction(fullTurn * drawn.x) * (radius * std::sqrt(drawn.y)),
                        lastChance && overlapsFreely(*scene.setup.law));
        }
    }
    return scene.state.append(sower.atoms);
}

void setSpeciesCount(Scene& scene, uint8_t species, size_t count) {
    const AtomIds present = atomsOfSpecies(scene.state, species);
    if (count <= present.size()) {
        deleteAtoms(scene, std::vector(present.begin() + count, present.end()));
        return;
    }
    const size_t wanted = std::min(count - present.size(), limits::atoms);
    const Bounds space = livingSpace(scene, scene.setup.restDistance(species, species), wanted);
    Sower sower(scene, species, space);
    constexpr int mostMissesInARow = 5000;
    bool squeeze = false;
    for (int misses = 0; sower.atoms.size() < wanted;) {
        const Vec2 drawn = sower.draws.uniform();
        const Vec2 place = space.low + Vec2{drawn.x * space.size().x, drawn.y * space.size().y};
        misses = sower.tryAt(place, squeeze) ? 0 : misses + 1;
        // Without a hard core, atoms take the free places first, and then any.
        squeeze = squeeze || (misses == mostMissesInARow / 2 && !scene.setup.law->solid);
        if (misses == mostMissesInARow) {
            throw InputError(Text::tr("The box has room for only about {0} atoms of this species. "
                                      "Ask for fewer, or make the box larger."),
                             present.size() + sower.atoms.size());
        }
    }
    const double temperature = temperatureOf(scene, scene.state.id);
    const AtomIds added = scene.state.append(sower.atoms);
    if (isDefined(temperature)) {
        setTemperature(scene, added, temperature);
    }
}

} // namespace atomarium
