#include "engine/editing/fill.h"

#include "engine/editing/fill_mask.h"
#include "engine/editing/stamp_fill.h"
#include "engine/scene/box.h"
#include "engine/scene/headings.h"
#include "engine/scene/limits.h"
#include "engine/scene/occupancy.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"
#include "engine/support/random.h"

#include <algorithm>
#include <numeric>

namespace atomarium {
namespace {

enum class Shape : uint8_t { Rectangle, Disc, Ring };
enum class Arrangement : uint8_t { Square, Hexagonal, Random };

constexpr double hexagonalRowHeight = std::numbers::sqrt3 / 2;
/// After so many places without room, a random fill gives up.
constexpr int mostMissesInFill = 2000;

/// A word or a picture is cut out of a rectangle.
Shape outlineOfFill(const Settings& fill) {
    return hasMask(fill) ? Shape::Rectangle : fill.choice<Shape>("shape");
}

Vec2 halfSizeOf(const Settings& fill) {
    return outlineOfFill(fill) == Shape::Rectangle
               ? Vec2{fill.number("width"), fill.number("height")} / 2
               : Vec2{1, 1} * fill.number("radius");
}

/// A shape about the origin.
struct Region {
    Shape shape;
    Vec2 half;
    double innerRadius = 0;
    std::shared_ptr<const FillMask> mask;

    Region(const Setup& setup, const Settings& fill, std::string_view prefix)
        : shape(outlineOfFill(fill)), half(halfSizeOf(fill)) {
        if (hasMask(fill)) {
            mask = std::make_shared<const FillMask>(setup, fill, prefix);
            half = mask->size() / 2;
        }
        innerRadius = shape == Shape::Ring ? fill.number("inner_radius") : 0;
        if (innerRadius >= half.x) {
            throw InputError(Text::tr("{0}inner_radius must be less than {0}radius."), prefix);
        }
    }

    [[nodiscard]] double area() const {
        if (mask) {
            return mask->area();
        }
        return shape == Shape::Rectangle
                   ? 4 * half.x * half.y
                   : std::numbers::pi * (half.x * half.x - innerRadius * innerRadius);
    }

    [[nodiscard]] bool contains(Vec2 point) const {
        return mask ? mask->contains(point)
                    : outwardness(point) <= 1 + 1e-9 && length(point) >= innerRadius;
    }

    /// Grows toward the rim, where it is 1.
    [[nodiscard]] double outwardness(Vec2 point) const {
        return shape == Shape::Rectangle
                   ? std::max(std::abs(point.x) / half.x, std::abs(point.y) / half.y)
                   : length(point) / half.x;
    }

    [[nodiscard]] Vec2 pointAt(Vec2 uniform) const {
        if (mask) {
            return mask->pointAt(uniform);
        }
        if (shape == Shape::Rectangle) {
            return {(2 * uniform.x - 1) * half.x, (2 * uniform.y - 1) * half.y};
        }
        return direction(fullTurn * uniform.y) *
               std::sqrt(std::lerp(innerRadius * innerRadius, half.x * half.x, uniform.x));
    }
};

Bounds boundsOf(const Settings& fill) {
    const Vec2 centre{fill.number("x"), fill.number("y")};
    return {centre - halfSizeOf(fill), centre + halfSizeOf(fill)};
}

void checkCount(double count) {
    if (count > limits::atoms) {
        throw InputError(
            Text::tr("The fill needs {0:.3g} places, and a scene holds at most {1} atoms."), count,
            limits::atoms);
    }
}

/// A rectangle gets whole cells, so that a lattice filling a periodic box joins up at the edges.
std::vector<Vec2> latticeSites(const Region& region, bool hexagonal, double spacing) {
    const Vec2 cell{spacing, hexagonal ? spacing * hexagonalRowHeight : spacing};
    const bool rectangle = region.shape == Shape::Rectangle;
    const auto linesIn = [&](double half, double step) {
        return rectangle ? std::max(1.0, std::floor(2 * half / step + 1e-6))
                         : 2 * std::floor(half / step) + 3;
    };
    const double columns = linesIn(region.half.x, cell.x);
    const double rows = linesIn(region.half.y, cell.y);
    checkCount(columns * rows);

    std::vector<Vec2> sites;
    const int middleRow = static_cast<int>(rows) / 2;
    for (int row = 0; row < rows; ++row) {
        const double stagger = (row + middleRow) % 2 / 2.0 - (rectangle ? 0.25 : 0);
        for (int column = 0; column < columns; ++column) {
            const Vec2 site{(column - (columns - 1) / 2 + (hexagonal ? stagger : 0)) * cell.x,
                            (row - (rows - 1) / 2) * cell.y};
            if (region.contains(site)) {
                sites.push_back(site);
            }
        }
    }
    return sites;
}

/// The widest lattice, near enough, that has `count` sites in the region.
std::vector<Vec2> latticeOfCount(const Region& region, bool hexagonal, size_t count) {
    const double cellArea = region.area() / static_cast<double>(std::max<size_t>(count, 1));
    double spacing = std::sqrt(cellArea / (hexagonal ? hexagonalRowHeight : 1));
    std::vector<Vec2> sites = latticeSites(region, hexagonal, spacing);
    while (sites.size() < count) {
        const double share = static_cast<double>(sites.size()) / static_cast<double>(count);
        spacing *= std::clamp(maths::pow(share, 0.25), 0.9, 0.998);
        sites = latticeSites(region, hexagonal, spacing);
    }
    return sites;
}

/// With a count, the sites nearest to the middle.
std::vector<Vec2> latticeOfFill(const Settings& fill, const Region& region, bool hexagonal,
                                double spacing) {
    const bool counted = fill.isSet("count");
    std::vector<Vec2> sites = counted && !fill.isSet("spacing")
                                  ? latticeOfCount(region, hexagonal, fill.count("count"))
                                  : latticeSites(region, hexagonal, spacing);
    if (counted && sites.size() > fill.count("count")) {
        std::ranges::stable_sort(sites, {}, [&](Vec2 site) { return region.outwardness(site); });
        sites.resize(fill.count("count"));
    }
    return sites;
}

class Filler {
public:
    /// The new atoms avoid the `existing` ones, and will get ids from `firstId` on.
    Filler(const Scene& scene, const Occupancy& existing, AtomId firstId, const Settings& fill,
           std::string_view prefix)
        : setup_(scene.setup), fill_(fill), region_(setup_, fill, prefix),
          centre_{fill.number("x"), fill.number("y")}, masses_(setup_.perSpecies("mass")),
          temperature_(fill.number("temperature")), existing_(existing),
          draws_(Random(setup_.seed() + static_cast<uint32_t>(scene.state.step), Stream::Fill,
                        firstId)) {
        chooseSpecies(prefix);
    }

    std::vector<Atom> atoms() {
        const auto arrangement = fill_.choice<Arrangement>("arrangement");
        if (arrangement == Arrangement::Random) {
            if (discsHaveRoom()) {
                scatterDiscs();
            }
            scatter();
        } else {
            arrange(arrangement == Arrangement::Hexagonal);
        }
        removeDrift();
        for (const auto state = static_cast<uint32_t>(fill_.count("state")); Atom & atom : atoms_) {
            atom.state = state;
        }
        return std::move(atoms_);
    }

private:
    void chooseSpecies(std::string_view prefix) {
        if (fill_.isSet("species")) {
            mix_ = fill_.numbers("species");
        } else {
            mix_.resize(setup_.species.size());
            std::iota(mix_.begin(), mix_.end(), 0);
        }
        if (const auto last = static_cast<size_t>(std::ranges::max(mix_)); last >= masses_.size()) {
            throw InputError(Text::tr("{0}species has {1}, but the last species is number {2}."),
                             prefix, last, masses_.size() - 1);
        }
    }

    [[nodiscard]] double spacing() const {
        return fill_.isSet("spacing") ? fill_.number("spacing") : fillSpacing(setup_, mix_);
    }

    uint8_t drawSpecies() { return static_cast<uint8_t>(mix_[draws_.below(mix_.size())]); }

    [[nodiscard]] bool isPainted() const { return region_.mask && region_.mask->choosesSpecies(); }

    uint8_t speciesFor(Vec2 site) {
        return isPainted() ? region_.mask->speciesAt(site) : drawSpecies();
    }

    bool place(Vec2 site, uint8_t species) {
        Atom atom{species, centre_ + site};
        if (hasAngles_) {
            atom.angle = fullTurn * draws_.uniform().x;
        }
        if (temperature_ > 0) {
            atom.velocity = draws_.normal() * std::sqrt(temperature_ / masses_[atom.species]);
        }
        if (!existing_.fits(atom)) {
            return false;
        }
        atoms_.push_back(atom);
        return true;
    }

    void arrange(bool hexagonal) {
        for (const Vec2 site : latticeOfFill(fill_, region_, hexagonal, spacing())) {
            place(site, speciesFor(site));
        }
    }

    /// Whether the atoms are discs that store energy where they overlap, and few enough that they
    /// need not. Discs that are dropped at random jam when they cover 0.547 of an area.
    [[nodiscard]] bool discsHaveRoom() const {
        if (!setup_.law->molecular || setup_.law->solid || !fill_.isSet("count") ||
            fill_.isSet("spacing") || isPainted()) {
            return false;
        }
        double area = 0;
        for (const double species : mix_) {
            area += std::numbers::pi *
                    maths::pow(setup_.species[static_cast<size_t>(species)].number("radius"), 2);
        }
        return fill_.number("count") * area / static_cast<double>(mix_.size()) <
               0.5 * region_.area();
    }

    /// Places the largest first, which would find no room later. It stops at one that finds none.
    void scatterDiscs() {
        const std::vector<double> radii = setup_.perSpecies("radius");
        std::vector<uint8_t> drawn(fill_.count("count"));
        std::ranges::generate(drawn, [&] { return drawSpecies(); });
        std::ranges::stable_sort(drawn, std::greater(), [&](uint8_t one) { return radii[one]; });
        Occupancy added(setup_, boundsOf(fill_));
        for (const uint8_t species : drawn) {
            // A little more than the radius, since discs that all but touch count as apart.
            const double clearance = 1.001 * radii[species];
            for (int misses = 0;; ++misses) {
                const Vec2 site = region_.pointAt(draws_.uniform());
                if (added.hasRoom(centre_ + site, clearance) && place(site, species)) {
                    added.add(centre_ + site, clearance);
                    break;
                }
                if (misses == 10 * mostMissesInFill) {
                    return;
                }
            }
        }
    }

    /// With a count and no spacing, the new atoms may overlap each other, unless that would blow up
    /// the run.
    void scatter() {
        const bool counted = fill_.isSet("count");
        const bool hasHardCore = setup_.law->solid && setup_.law->conservesEnergy;
        const double apart =
            spacing() * (!counted || fill_.isSet("spacing") ? 1 : 0.85 * hasHardCore);
        // Random discs jam at about 0.7 of them per square of their diameter.
        const double count =
            counted ? fill_.number("count") : 0.5 * region_.area() / (apart * apart);
        checkCount(count);
        Occupancy added(setup_, boundsOf(fill_), apart / 2);
        for (int misses = 0;
             static_cast<double>(atoms_.size()) < count && misses < mostMissesInFill;) {
            const Vec2 site = region_.pointAt(draws_.uniform());
            if ((apart > 0 && !added.hasRoom(centre_ + site, apart / 2)) ||
                !place(site, speciesFor(site))) {
                ++misses;
                continue;
            }
            misses = 0;
            if (apart > 0) {
                added.add(centre_ + site, apart / 2);
            }
        }
    }

    /// Leaves the new atoms with no momentum as a whole, and at just the temperature asked for.
    void removeDrift() {
        if (temperature_ == 0 || atoms_.size() < 2) {
            return;
        }
        Vec2 momentum;
        double mass = 0;
        for (const Atom& atom : atoms_) {
            momentum += atom.velocity * masses_[atom.species];
            mass += masses_[atom.species];
        }
        double kinetic = 0;
        for (Atom& atom : atoms_) {
            atom.velocity -= momentum / mass;
            kinetic += masses_[atom.species] * dot(atom.velocity, atom.velocity) / 2;
        }
        const double factor =
            std::sqrt(temperature_ * static_cast<double>(atoms_.size()) / kinetic);
        for (Atom& atom : atoms_) {
            atom.velocity = atom.velocity * factor;
        }
    }

    const Setup& setup_;
    const Settings& fill_;
    Region region_;
    Vec2 centre_;
    std::vector<double> masses_;
    double temperature_;
    bool hasAngles_ = hasAngles(setup_);
    const Occupancy& existing_;
    RandomSequence draws_;
    Numbers mix_;
    std::vector<Atom> atoms_;
};

} // namespace

FillPlaces::FillPlaces(const Setup& setup, const Settings& fill, std::string_view prefix)
    : bounds(boundsOf(fill)) {
    const Region region(setup, fill, prefix);
    const Vec2 centre{fill.number("x"), fill.number("y")};
    pointAt = [=](Vec2 uniform) { return centre + region.pointAt(uniform); };
    lattice = [region, centre, &fill](double usualSpacing) {
        std::vector<Vec2> sites = latticeOfFill(
            fill, region, fill.choice<Arrangement>("arrangement") != Arrangement::Square,
            fill.isSet("spacing") ? fill.number("spacing") : usualSpacing);
        for (Vec2& site : sites) {
            site += centre;
        }
        return sites;
    };
}

double fillSpacing(const Setup& setup, const Numbers& species) {
    double widest = 0;
    for (const double one : species) {
        const auto index = static_cast<size_t>(one);
        widest = std::max(widest, setup.restDistance(index, index));
    }
    return widest;
}

AtomIds applyFill(Scene& scene, const Settings& fill, std::string_view prefix) {
    if (fill.isSet("stamp")) {
        return fillWithStamp(scene, fill, stampOfFill(scene.setup, fill, prefix), prefix);
    }
    Occupancy existing(scene.setup, boundsOf(fill));
    existing.addAtoms(scene.state);
    return scene.state.append(Filler(scene, existing, scene.state.nextId, fill, prefix).atoms());
}

std::vector<size_t> applyFills(Scene& scene, std::span<const Settings> fills) {
    if (fills.empty()) {
        return {};
    }
    if (std::ranges::any_of(fills, [](const Settings& fill) { return fill.isSet("stamp"); })) {
        std::vector<size_t> counts(fills.size());
        for (size_t i = 0; i < fills.size(); ++i) {
            counts[i] = applyFill(scene, fills[i], fmt::format("fill.{}.", i)).size();
            counts[i] /= fills[i].isSet("stamp")
                             ? scene.setup.stamps[fills[i].count("stamp")].atoms.size()
                             : 1;
        }
        return counts;
    }
    Bounds all;
    for (const Settings& fill : fills) {
        all.include(boundsOf(fill).low);
        all.include(boundsOf(fill).high);
    }
    Occupancy existing(scene.setup, all);
    existing.addAtoms(scene.state);
    std::vector<Atom> atoms;
    std::vector<size_t> counts;
    for (const Settings& fill : fills) {
        for (size_t i = counts.empty() ? 0 : atoms.size() - counts.back(); i < atoms.size(); ++i) {
            existing.add(atoms[i]);
        }
        const auto firstId = static_cast<AtomId>(scene.state.nextId + atoms.size());
        std::vector<Atom> added =
            Filler(scene, existing, firstId, fill, fmt::format("fill.{}.", counts.size())).atoms();
        counts.push_back(added.size());
        checkCount(static_cast<double>(scene.state.size() + atoms.size() + added.size()));
        if (atoms.empty()) {
            atoms = std::move(added);
        } else {
            atoms.insert(atoms.end(), added.begin(), added.end());
        }
    }
    scene.state.append(atoms);
    return counts;
}

AtomIds fillBox(Scene& scene, Settings fill) {
    Settings& box = scene.setup.box;
    const auto arrangement = fill.choice<Arrangement>("arrangement");
    if (const Box shape(box);
        shape.wraps() && scene.state.size() == 0 && arrangement != Arrangement::Random) {
        const double spacing =
            fill.isSet("spacing")
                ? fill.number("spacing")
                : fillSpacing(scene.setup,
                              fill.isSet("species") ? fill.numbers("species") : Numbers{0});
        const double rowHeight =
            spacing * (arrangement == Arrangement::Hexagonal ? hexagonalRowHeight : 1);
        // Staggered rows join up only in pairs.
        const double period = arrangement == Arrangement::Hexagonal ? 2 : 1;
        const bool counted = fill.isSet("count");
        const double rows =
            period * std::max(1.0, std::round((counted ? std::sqrt(fill.number("count"))
                                                       : box.number("height") / rowHeight) /
                                              period));
        const double columns = std::max(1.0, counted ? std::ceil(fill.number("count") / rows)
                                                     : std::round(box.number("width") / spacing));
        // A wall stays where it is, unless a count of atoms decides the size.
        box.set("width", counted || shape.x().periodic() ? columns * spacing : shape.width, "box.");
        box.set("height", counted || shape.y().periodic() ? rows * rowHeight : shape.height,
                "box.");
        fill.set("spacing", spacing);
    }
    fill.set("shape", "rectangle");
    for (const auto& axis : {std::pair{"x", "width"}, {"y", "height"}}) {
        fill.set(axis.first, box.number(axis.second) / 2);
        fill.set(axis.second, box.number(axis.second));
    }
    return applyFill(scene, fill);
}

} // namespace atomarium
