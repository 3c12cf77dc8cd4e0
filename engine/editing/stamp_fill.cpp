#include "engine/editing/stamp_fill.h"

#include "engine/editing/fill.h"
#include "engine/editing/motion_edits.h"
#include "engine/editing/species_transfer.h"
#include "engine/editing/stamps.h"
#include "engine/scene/limits.h"
#include "engine/scene/occupancy.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"

#include <algorithm>

namespace atomarium {
namespace {

constexpr int turnsAtALatticePlace = 40;
/// After so many places without room, a random fill gives up.
constexpr int mostMissesOfAStamp = 2000;

/// How much room each species needs. An atom may be drawn smaller than its hard core is.
std::vector<double> clearancesOf(const Setup& setup) {
    std::vector<double> radii = setup.perSpecies("radius");
    for (size_t i = 0; i < radii.size() && setup.law->solid; ++i) {
        radii[i] = std::max(radii[i], 0.42 * setup.restDistance(i, i));
    }
    return radii;
}

/// Gathers the copies of a stamp that have found room.
class StampCopies {
public:
    StampCopies(Scene& scene, const Stamp& stamp, Bounds region)
        : stamp_(stamp), box_(scene.setup.box), species_(adoptSpecies(scene, stamp)),
          clearances_(clearancesOf(scene.setup)),
          taken_(scene.setup, widened(region), std::ranges::max(clearances_)) {
        taken_.addObstacles(scene.state);
        for (size_t row = 0; row < scene.state.size(); ++row) {
            taken_.add(scene.state.position(row), clearances_[scene.state.species[row]]);
        }
    }

    [[nodiscard]] size_t count() const { return atoms_.size() / stamp_.atoms.size(); }

    bool tryAt(Vec2 place, double turn) {
        const size_t first = atoms_.size();
        for (size_t i = 0; i < stamp_.atoms.size(); ++i) {
            Atom atom = stampedAtom(stamp_, i, place, turn);
            atom.species = species_[atom.species];
            atom.position = box_.wrapped(atom.position);
            atom.velocity = {};
            atom.spin = 0;
            if (!taken_.fits(atom.position, clearances_[atom.species], atom.species)) {
                atoms_.resize(first);
                return false;
            }
            atoms_.push_back(atom);
        }
        for (const Atom& atom : std::span(atoms_).subspan(first)) {
            taken_.add(atom.position, clearances_[atom.species]);
        }
        return true;
    }

    AtomIds appendTo(State& state) const {
        const State& own = stamp_.atoms;
        const AtomIds added = state.append(atoms_);
        std::vector<Link> links = state.links.toVector();
        std::vector<Angle> angles = state.angles.toVector();
        for (size_t first = 0; first < added.size(); first += own.size()) {
            const auto renumber = [&](std::span<AtomId> atoms) {
                for (AtomId& atom : atoms) {
                    atom = added[first + own.indexOf(atom).value()];
                }
            };
            for (const Link& link : own.links) {
                renumber(links.emplace_back(link).atoms);
                if (const auto name = own.linkNames.find(link.atoms); name != own.linkNames.end()) {
                    state.linkNames[links.back().atoms] = name->second;
                }
            }
            for (const Angle& angle : own.angles) {
                renumber(angles.emplace_back(angle).atoms);
            }
        }
        state.links = std::move(links);
        state.angles = std::move(angles);
        return added;
    }

private:
    /// All that a copy within the region can touch.
    [[nodiscard]] Bounds widened(Bounds region) const {
        const Bounds own = boundsOf(stamp_);
        const double reach = length(own.centre()) + length(own.size()) / 2;
        Bounds wide;
        wide.include(region.low, reach);
        wide.include(region.high, reach);
        const bool wraps = box_.wraps() && !(box_.contains(wide.low) && box_.contains(wide.high));
        return wraps ? box_.boundsOr(wide) : wide;
    }

    const Stamp& stamp_;
    Box box_;
    std::vector<uint8_t> species_;
    std::vector<double> clearances_;
    Occupancy taken_;
    std::vector<Atom> atoms_;
};

void checkRoomForCopies(const State& state, const State& stamp, size_t copies) {
    if (state.size() + copies * stamp.size() > limits::atoms ||
        state.links.size() + copies * stamp.links.size() > limits::links ||
        state.angles.size() + copies * stamp.angles.size() > limits::angles) {
        throw InputError(Text::tr("{0} copies of the stamp have more atoms, links or angles than a "
                                  "scene holds."),
                         copies);
    }
}

} // namespace

double stampSpacing(const Setup& setup, const Stamp& stamp) {
    double reach = 0;
    for (size_t i = 0; i < stamp.atoms.size(); ++i) {
        const double radius = stamp.species[stamp.atoms.species[i]].number("radius");
        reach = std::max(reach, length(stamp.atoms.position(i)) + radius);
    }
    return 2 * reach + (setup.law->solid ? 0.1 * setup.restDistance(0, 0) : 0);
}

AtomIds fillWithStamp(Scene& scene, const Settings& fill, const Stamp& stamp,
                      std::string_view prefix) {
    const FillPlaces places(scene.setup, fill, prefix);
    const bool atRandom = fill.text("arrangement") == "random";
    const double usualSpacing = stampSpacing(scene.setup, stamp);
    const std::vector<Vec2> lattice =
        atRandom && fill.isSet("count") ? std::vector<Vec2>() : places.lattice(usualSpacing);
    const size_t wanted = atRandom && fill.isSet("count") ? fill.count("count") : lattice.size();
    checkRoomForCopies(scene.state, stamp.atoms, wanted);

    RandomSequence draws(Random(scene.setup.seed() + static_cast<uint32_t>(scene.state.step),
                                Stream::Fill, scene.state.nextId));
    StampCopies copies(scene, stamp, places.bounds);
    for (int misses = 0; atRandom && copies.count() < wanted && misses < mostMissesOfAStamp;) {
        const Vec2 place = places.pointAt(draws.uniform());
        misses = copies.tryAt(place, fullTurn * draws.uniform().x) ? 0 : misses + 1;
    }
    for (size_t i = 0; !atRandom && i < lattice.size(); ++i) {
        for (int turn = 0; turn < turnsAtALatticePlace; ++turn) {
            if (copies.tryAt(lattice[i], fullTurn * draws.uniform().x)) {
                break;
            }
        }
    }
    const AtomIds added = copies.appendTo(scene.state);
    if (const double temperature = fill.number("temperature"); temperature > 0 && !added.empty()) {
        setTemperature(scene, added, temperature);
    }
    return added;
}

Stamp stampOfFill(const Setup& setup, const Settings& fill, std::string_view prefix) {
    const size_t index = fill.count("stamp");
    if (index >= setup.stamps.size()) {
        throw InputError(Text::tr("{0}stamp is {1}, but the scene has {2} stamps, counted from 0."),
                         prefix, index, setup.stamps.size());
    }
    Stamp stamp = setup.stamps[index];
    stamp.rules.reset();
    stamp.reactions.clear();
    for (Settings& species : stamp.species) {
        const auto own = std::ranges::find(setup.species, species.text("name"),
                                           [](const Settings& one) { return one.text("name"); });
        species = own == setup.species.end() ? species : *own;
    }
    return stamp;
}

} // namespace atomarium
