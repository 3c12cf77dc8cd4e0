#include "engine/laws/pair_force.h"
#include "engine/physics/dynamics.h"
#include "engine/physics/neighbours/species_cells.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/genes.h"
#include "engine/scene/look.h"
#include "engine/support/text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/laws/hunar.cpp"
#include <hwy/foreach_target.h>

#include "engine/physics/neighbours/pack-inl.h"

HWY_BEFORE_NAMESPACE();
namespace atomarium::HWY_NAMESPACE {

/// A pull of constant strength within a radius. A step has a pass for each ordered pair of species,
/// in which the atoms of the first feel those of the second, are damped, and move.
struct HunarRules {
    PairTable power;
    PairTable radius;
    /// The species that a species sees in each of its passes.
    PairTable order;
    double retained;

    explicit HunarRules(const Setup& setup)
        : power(setup.filledMatrix("power")), radius(setup.filledMatrix("radius")),
          order(setup.species.size(),
                [original = setup.rules.text("order") == "original"](size_t moved, size_t pass) {
                    constexpr std::array<size_t, 4> ofBlue{2, 0, 1, 3};
                    if (original && moved == 3 && pass < ofBlue.size()) {
                        return ofBlue[pass];
                    }
                    return pass == 0 ? moved : pass - (pass <= moved ? 1 : 0);
                }),
          retained(1 - setup.rules.number("viscosity")) {}

    template <class Number>
    static Number pullOverDistance(Number distanceSquared, Number power, Number radius) {
        return onlyWhere(both(distanceSquared < radius * radius, distanceSquared > 0.0F),
                         power / 100.0F / squareRoot(distanceSquared));
    }
};

class HunarDynamics final : public Dynamics {
public:
    explicit HunarDynamics(const Setup& setup) : rules_(setup), species_(setup.species.size()) {}

    void computeForces(World& world) override {
        std::ranges::fill(world.atoms.fx, 0);
        std::ranges::fill(world.atoms.fy, 0);
        for (size_t pair = 0; pair < species_ * species_; ++pair) {
            addPulls(world, pair / species_, pair % species_);
        }
    }

    void step(World& world) override {
        Atoms& atoms = world.atoms;
        world.forEachBlock([&](Block block) {
            forgetPulls(atoms, block);
            world.kick(block, 1);
        });
        waiting_.resize(atoms.count);
        for (size_t pass = 0; pass < species_ * species_; ++pass) {
            const size_t moved = pass / species_;
            addPulls(world, moved,
                     static_cast<size_t>(rules_.order.seeing(pass % species_)[moved]));
            const auto kick = [&](Block block) { kickOrHold(atoms, block, moved); };
            pass + 1 < species_* species_ ? world.movePartly(kick) : world.move(1, kick);
            world.forEachBlock([&](Block block) {
                forgetPulls(atoms, block);
                for (size_t slot = block.begin; slot < block.end; ++slot) {
                    atoms.setVelocity(slot, atoms.velocity(slot) + waiting_[atoms.rowOf[slot]]);
                }
            });
        }
    }

private:
    using Entries = std::span<const SpeciesCells::Entry>;

    /// What the atoms of one cell feel. Places count from the first of them, so that single
    /// precision is enough anywhere in the world.
    struct Pull {
        float power;
        float radius;
        std::vector<std::array<float, 2>> partners;
    };

    static void forgetPulls(Atoms& atoms, Block block) {
        std::fill_n(&atoms.fx[block.begin], block.size(), 0.0F);
        std::fill_n(&atoms.fy[block.begin], block.size(), 0.0F);
    }

    /// The other species stand still for this move, and get their velocities back after it.
    void kickOrHold(Atoms& atoms, Block block, size_t moved) {
        for (size_t slot = block.begin; slot < block.end; ++slot) {
            const bool moves = atoms.species[slot] == moved && !atoms.isPinned(slot);
            const Vec2 velocity = atoms.velocity(slot);
            const Vec2 pull{atoms.fx[slot], atoms.fy[slot]};
            waiting_[atoms.rowOf[slot]] = moves ? Vec2() : velocity;
            atoms.setVelocity(slot, moves ? (velocity + pull) * rules_.retained : Vec2());
        }
    }

    void addPulls(World& world, size_t moved, size_t seen) const {
        constexpr size_t atomsPerTask = 128;
        const float power = rules_.power.seeing(seen)[moved];
        const float radius = rules_.radius.seeing(seen)[moved];
        if (power == 0 || radius == 0) {
            return;
        }
        const SpeciesCells own(world.atoms, world.box, moved, radius);
        const SpeciesCells others(world.atoms, world.box, seen, radius);
        const Entries all = own.entries();
        parallelFor(
            world.threads, (all.size() + atomsPerTask - 1) / atomsPerTask, [&](size_t task) {
                Pull pull{power, radius, {}};
                Entries left = all.subspan(task * atomsPerTask);
                for (left = left.first(std::min(left.size(), atomsPerTask)); !left.empty();) {
                    size_t count = 1;
                    while (count < left.size() && left[count].sharesCellWith(left.front())) {
                        ++count;
                    }
                    pullOnCell(world, left.first(count), others, pull);
                    left = left.subspan(count);
                }
            });
    }

    static void pullOnCell(World& world, Entries cell, const SpeciesCells& others, Pull& pull) {
        Atoms& atoms = world.atoms;
        const Vec2 origin = atoms.position(cell.front().slot);
        const auto placeOf = [&](const SpeciesCells::Entry& entry) {
            const Vec2 way = world.box.separation(origin, atoms.position(entry.slot));
            return std::array{static_cast<float>(way.x), static_cast<float>(way.y)};
        };
        pull.partners.clear();
        others.forEachCellAround(cell.front(), [&](Entries near) {
            std::ranges::transform(near, std::back_inserter(pull.partners), placeOf);
        });
        for (size_t first = 0; first < cell.size(); first += lanes) {
            const size_t count = std::min<size_t>(lanes, cell.size() - first);
            std::array<float, lanes> x{};
            std::array<float, lanes> y{};
            for (size_t lane = 0; lane < count; ++lane) {
                const std::array<float, 2> place = placeOf(cell[first + lane]);
                x[lane] = place[0];
                y[lane] = place[1];
            }
            sumPulls(world.box, pull, x.data(), y.data());
            for (size_t lane = 0; lane < count; ++lane) {
                atoms.fx[cell[first + lane].slot] += x[lane];
                atoms.fy[cell[first + lane].slot] += y[lane];
            }
        }
    }

    /// Takes a place for each lane, and leaves the pull on it there.
    HWY_NOINLINE static void sumPulls(const Box& box, const Pull& pull, float* x, float* y) {
        const Pack ownX = LoadU(floatTag, x);
        const Pack ownY = LoadU(floatTag, y);
        const Pack power = pull.power;
        const Pack radius = pull.radius;
        const Pack periodX = static_cast<float>(box.x().period());
        const Pack periodY = static_cast<float>(box.y().period());
        const bool wraps = box.wraps();
        Pack sumX;
        Pack sumY;
        for (const std::array<float, 2>& partner : pull.partners) {
            Pack dx = partner[0] - ownX;
            Pack dy = partner[1] - ownY;
            if (wraps) {
                dx = nearestImage(dx, periodX);
                dy = nearestImage(dy, periodY);
            }
            const Pack share = HunarRules::pullOverDistance(mulAdd(dx, dx, dy * dy), power, radius);
            sumX = mulAdd(share, dx, sumX);
            sumY = mulAdd(share, dy, sumY);
        }
        StoreU(sumX.raw, floatTag, x);
        StoreU(sumY.raw, floatTag, y);
    }

    HWY_INLINE static Pack nearestImage(Pack way, Pack period) {
        return way - onlyWhere(way > 0.5F * period, period) +
               onlyWhere(way < -0.5F * period, period);
    }

    HunarRules rules_;
    size_t species_;
    /// By row.
    std::vector<Vec2> waiting_;
};

std::unique_ptr<Dynamics> makeHunar(const Setup& setup) {
    return std::make_unique<HunarDynamics>(setup);
}

} // namespace atomarium::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace atomarium {

HWY_EXPORT(makeHunar);

namespace {

LawProgram hunarProgram(const Setup& setup) {
    using Given = std::span<const Symbol>;
    using Rules = HWY_NAMESPACE::HunarRules;
    const Rules rules(setup);
    LawProgram program = pairProgram(setup, false, false);
    program.shaders = {"hunar"};
    program.moves = setup.species.size() * setup.species.size();
    program.formulas.name("retainedInPass", rules.retained);
    program.formulas.define("pullOverDistance", SymbolPair::argumentCount, 1,
                            [&](Given given, std::span<Symbol> pull) {
                                const SymbolPair pair(given);
                                pull[0] = Rules::pullOverDistance(
                                    pair.distanceSquared, pair[rules.power], pair[rules.radius]);
                            });
    program.formulas.define(
        "seenInPass", SymbolPair::argumentCount, 1,
        [&](Given given, std::span<Symbol> seen) { seen[0] = SymbolPair(given)[rules.order]; });
    return program;
}

double hunarSight(const Setup& setup, size_t species) {
    constexpr double leastSight = 1;
    const Parameter& radius = setup.rules.parameter("radius");
    double sight = leastSight;
    for (size_t seen = 0; seen < setup.species.size(); ++seen) {
        sight = std::max(sight, setup.rules.matrix(radius.key)
                                    .at(species, seen)
                                    .value_or(radius.emptyCell(setup.rules, species, seen)));
    }
    return sight;
}

void prepareHunarScene(Setup& setup) {
    setup.setBox("reflect", {1600, 900});
    // Not translated, as the names of new species are not.
    for (const auto& [name, colour] : {std::pair("Green", "#5fe06a"),
                                       {"Red", "#ff5a52"},
                                       {"White", "#f2f2f2"},
                                       {"Blue", "#5a9bff"}}) {
        Settings& species = setup.addSpecies();
        species.set("name", name);
        species.set("color", colour);
    }
    rollRules(setup, 16); // Cells with walls.
}

} // namespace

const Law& hunarLaw() {
    static const Law law{
        .name = "hunar",
        .label = Text::tr("Hunar's Particle Life"),
        .summary = Text::tr("Hunar Ahmad's colours, which pull or push with a steady force, each "
                            "pair within a radius of its own. It opens his model files."),
        .parameters =
            {{.key = "power",
              .label = Text::tr("Attraction"),
              .help = Text::tr("How much the row's species is drawn to the column's. Negative "
                               "repels; an empty cell is 0."),
              .kind = Kind::Matrix,
              .valid = anySign,
              .slider = {-100, 100},
              .emptyCell = [](const Settings&, size_t, size_t) { return 0.0; },
              .genes = {-100, 100}},
             {.key = "radius",
              .label = Text::tr("Range"),
              .help = Text::tr("How far the row's species sees the column's. An empty cell is 80."),
              .dimension = Dimension::Length,
              .kind = Kind::Matrix,
              .valid = notNegative,
              .slider = {0, 500},
              .emptyCell = [](const Settings&, size_t, size_t) { return 80.0; },
              .genes = {10, 200}},
             numberParameter("viscosity", Text::tr("Viscosity"), 0.7, fraction, fraction,
                             Text::tr("The share of its velocity that a particle loses in each "
                                      "pass. A step gives it one pass for each species.")),
             {.key = "order",
              .label = Text::tr("Order of passes"),
              .help = Text::tr("Each species sees its own kind first, and then the others. In the "
                               "original, the fourth sees the third first and itself last."),
              .kind = Kind::Choice,
              .initial = "own-first",
              .choices = {{"own-first", Text::tr("Own kind first")},
                          {"original", Text::tr("As in the original")}}}},
        .speciesParameters =
            speciesTable(1, drawnRadiusParameter([](const Settings&) { return 2.5; }, {0.5, 10}),
                         {lockParameter()}),
        .findsOwnPartners = true,
        .movesForEachSpecies = true,
        .dividesByMass = false,
        .usualCount = 3000,
        .look = livingLook({{"size", 1.2}, {"glow", 1.3}}),
        .sight = hunarSight,
        .makeDynamics = [](const Setup& setup) { return HWY_DYNAMIC_DISPATCH(makeHunar)(setup); },
        .makeProgram = hunarProgram,
        .restDistance = [](const Setup&, size_t, size_t) { return 10.0; },
        .prepareNewScene = prepareHunarScene,
    };
    return law;
}

} // namespace atomarium
#endif
