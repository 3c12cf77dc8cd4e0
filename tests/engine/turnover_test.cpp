#include "engine/editing/atom_edits.h"
#include "engine/editing/link_edits.h"
#include "engine/editing/validation.h"
#include "engine/physics/dynamics.h"
#include "engine/physics/emission.h"
#include "engine/physics/energy.h"
#include "engine/scene/chart_plan.h"
#include "engine/support/random.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace atomarium {
namespace {

/// Made anew from its State before every step, so that nothing is ever patched.
State steppedFromScratch(Scene scene, int steps) {
    for (int i = 0; i < steps; ++i) {
        scene = afterSteps(scene, 1);
    }
    return scene.state;
}

/// A crowd in which atoms expire all over, are absorbed, and are born among the others.
Scene busyCrowd(const Law& law, const std::string& boundary) {
    Scene scene = crowd(law, 1030, boundary);
    Setup& setup = scene.setup;
    const double side = setup.box.number("width");
    std::vector<double> expires(scene.state.size());
    for (size_t row = 0; row < expires.size(); row += 13) {
        expires[row] = static_cast<double>(1 + row * 7 % 40);
    }
    scene.state.extras["expires"] = std::move(expires);
    for (const double rate : {3.0, 0.6}) {
        Settings& emitter = setup.emitters.emplace_back(emitterParameters());
        emitter.set("x", side * rate / 3);
        emitter.set("y", side / 2);
        emitter.set("radius", 0.6 * side);
        emitter.set("rate", rate);
        emitter.set("lifetime", 6.0);
        emitter.set("max_count", 9.0);
        emitter.set("speed", Unset());
    }
    Settings& attractor = setup.attractors.emplace_back(attractorParameters());
    attractor.set("strength", 0.0);
    attractor.set("absorb", side / 40);
    attractor.set("wander", side / 2);
    attractor.set("wander_steps", 30.0);
    // Some of the group's ids are given out only during the run.
    std::vector<AtomId> warm;
    for (AtomId id = 0; id < 1100; id += 2) {
        warm.push_back(id);
    }
    setup.groups = {{"warm", std::move(warm)}};
    setup.groups[0].thermostat.set("kind", boundary == "open" ? "rescale" : "langevin");
    setup.thermostat.set("kind", "damping");
    Settings& chart = setup.charts.emplace_back(chartParameters());
    chart.set("y", "msd");
    if (setup.rules.has("bonding")) {
        setup.rules.set("bonding", "locking");
    }
    if (setup.species[0].has("delay")) {
        setup.species[0].set("delay", 3.0);
    }
    validate(scene);
    return scene;
}

/// A world that is changed while it runs, beside a State that is given the same changes.
class ChangingWorld {
public:
    explicit ChangingWorld(Scene start)
        : scene(std::move(start)), world_(scene.setup, scene.state, 2),
          dynamics_(scene.setup.law->makeDynamics(scene.setup)) {
        dynamics_->resume(scene.state);
    }

    /// Returns the world's state after a step. `scene` makes the same step from scratch.
    State step() {
        State found = scene.state;
        scene = afterSteps(scene, 1);
        found.step = world_.step = scene.state.step;
        found.time = scene.state.time;
        world_.updateExtraForces();
        dynamics_->step(world_);
        world_.finishBounces([&] { dynamics_->computeForces(world_); });
        world_.holdRodVelocities();
        // Whatever is not written back keeps the value from before the changes.
        found.species = Column<uint8_t>(found.size(), 0);
        found.links = linksBefore_;
        world_.atoms.copyInto(1, found);
        world_.links.copyInto(found);
        dynamics_->copyInto(found);
        linksBefore_ = found.links;
        return found;
    }

    [[nodiscard]] Sample measure() {
        return sampleOf(world_.box,
                        energyTotalsOf(scene.setup, world_, dynamics_->pairTotals(world_)));
    }

    /// As many links come as go, so that their number tells nothing.
    void changeLinks(size_t count, LinkKind kind) {
        State& state = scene.state;
        std::vector<Link> links = state.links.toVector();
        std::vector<Link> added;
        for (size_t i = 0; i < count; ++i) {
            const auto gone = links.begin() + static_cast<ptrdiff_t>(draws_.below(links.size()));
            world_.removeLinks(std::array{numberOf(*gone)});
            Link& link = added.emplace_back(*gone);
            links.erase(gone);
            link.kind = kind;
            link.length = link.otherLength =
                length(world_.box.separation(state.position(*state.indexOf(link.atoms[0])),
                                             state.position(*state.indexOf(link.atoms[1]))));
        }
        // Each comes back a step later, so that its atoms feel each other in between.
        std::swap(added, waiting_);
        std::erase_if(added, [&](const Link& link) {
            return !state.indexOf(link.atoms[0]) || !state.indexOf(link.atoms[1]);
        });
        world_.addLinks(added);
        links.insert(links.end(), added.begin(), added.end());
        state.links = std::move(links);
    }

    /// Each atom that dies is born again in its place.
    void changeAtoms(size_t count) {
        State& state = scene.state;
        Turnover turnover{.firstId = state.nextId};
        std::vector<uint8_t> species = state.species.toVector();
        std::set<uint32_t> dying;
        for (size_t i = 0; i < count; ++i) {
            const auto row = static_cast<uint32_t>(draws_.below(state.size()));
            species[row] = static_cast<uint8_t>(draws_.below(3));
            turnover.speciesChanges.push_back({row, species[row]});
            dying.insert(static_cast<uint32_t>(draws_.below(state.size())));
        }
        state.species = std::move(species);
        std::vector<size_t> kept;
        for (uint32_t row = 0; row < state.size(); ++row) {
            if (dying.contains(row)) {
                turnover.deaths.push_back(row);
                turnover.births.push_back(state.atom(row));
            } else {
                kept.push_back(row);
            }
        }
        state.keepRows(kept);
        state.append(turnover.births);
        world_.apply(turnover);
        dynamics_->follow(world_, turnover);
    }

    [[nodiscard]] bool wasPatched() const { return !world_.neighbours.isFresh(); }

    Scene scene;

private:
    [[nodiscard]] uint32_t numberOf(const Link& link) const {
        const LinkTable& table = world_.links.table();
        uint32_t number = 0;
        while (table.roleOf(number) == LinkTable::Role::Gone || table[number].atoms != link.atoms) {
            ++number;
        }
        return number;
    }

    World world_;
    std::unique_ptr<Dynamics> dynamics_;
    Column<Link> linksBefore_;
    std::vector<Link> waiting_;
    RandomSequence draws_{Random(1, Stream::Edit, 0)};
};

} // namespace

/// A world that is patched for its births, deaths and other changes must have the bits of one that
/// is made anew from its State.
class TurnoverTest : public QObject {
    Q_OBJECT

private slots:
    void birthsAndDeathsKeepTheBits_data() {
        QTest::addColumn<QString>("law");
        QTest::addColumn<QString>("boundary");
        for (const Law* law : allLaws()) {
            for (const char* boundary : {"open", "periodic"}) {
                QTest::addRow("%s %s", law->name.c_str(), boundary)
                    << law->name.c_str() << boundary;
            }
        }
    }

    void birthsAndDeathsKeepTheBits() {
        QFETCH(const QString, law);
        QFETCH(const QString, boundary);
        const Scene scene = busyCrowd(lawNamed(law.toStdString()), boundary.toStdString());
        const State found = afterSteps(scene, 45, 2).state;
        QVERIFY(found.nextId > scene.state.nextId + 3 && found.size() + 50 < scene.state.size());
        QVERIFY(found.extras.contains(travelColumns[0]));
        QVERIFY(found == steppedFromScratch(scene, 45));
    }

    void changesOfSpeciesAndLinksKeepTheBits_data() {
        QTest::addColumn<QString>("law");
        QTest::addColumn<bool>("rods");
        for (const char* law : {"lennard-jones", "soft-discs", "atomic-clusters", "free"}) {
            QTest::addRow("%s springs", law) << law << false;
            QTest::addRow("%s rods", law) << law << true;
        }
    }

    void changesOfSpeciesAndLinksKeepTheBits() {
        QFETCH(const QString, law);
        QFETCH(const bool, rods);
        Scene start = crowd(lawNamed(law.toStdString()), 1025, "periodic");
        start.setup.general.set("exclude_linked", 2.0);
        if (start.setup.rules.has("bonding")) {
            start.setup.rules.set("bonding", "locking");
            start = afterSteps(start, 40);
            QVERIFY(start.state.junctions.size() > 20);
        }
        std::vector<std::array<size_t, 2>> chains;
        for (size_t row = 0; row < 400; ++row) {
            if (row % 5 != 0) {
                chains.push_back({row, row + 1});
            }
        }
        linkAtoms(start, chains, usualLink(start.setup, LinkKind::Spring));
        ChangingWorld changing(start);
        int patched = 0;
        for (size_t step = 0; step < 40; ++step) {
            changing.changeLinks(12, rods && step % 4 == 0 ? LinkKind::Rod : LinkKind::Spring);
            changing.changeAtoms(step == 20 ? 60 : 1 + step % 3);
            patched += changing.wasPatched() ? 1 : 0;
            QCOMPARE(changing.measure().springs, measured(changing.scene).springs);
            const State found = changing.step();
            QVERIFY2(found == changing.scene.state, qPrintable(QString::number(step)));
        }
        QVERIFY(patched > 30);
    }

    void thinAndFarFlungWorldsKeepTheBits() {
        // Groups are wide in a gas, and the grid is folded around a distant atom.
        for (const double far : {0.0, 1e7, 1e13}) {
            Scene scene = busyCrowd(lawNamed("lennard-jones"), "open");
            editAtoms(scene.state, scene.state.id,
                      [](Atom& atom) { atom.position.x *= 1 + atom.position.x / 15; });
            scene.state.append(std::array{Atom{.position = {-far - 9, far}}});
            QVERIFY(afterSteps(scene, 45).state == steppedFromScratch(scene, 45));
        }
    }

    // A list is first built with thick rows. Only later ones of a crowd have thin rows and tiles.
    void denseClumpsKeepTheBits() {
        for (const char* boundary : {"open", "periodic", "reflect/periodic"}) {
            for (const double share : {0.12, 0.3, 0.48}) {
                Scene scene = busyCrowd(lawNamed("particle-life"), boundary);
                const double side = scene.setup.box.number("width");
                scene.setup.rules.set("radius", share * side);
                scene.setup.rules.set("force", 0.2);
                editAtoms(scene.state, scene.state.id, [&](Atom& atom) {
                    atom.position = atom.position * (atom.species == 0 ? 1 : 0.2);
                });
                const State expected = steppedFromScratch(scene, 8);
                forEachInstructionSet([&] { QVERIFY(afterSteps(scene, 8, 2).state == expected); });
            }
        }
    }

    void aWorldGrowsFromNothingAndDiesOut() {
        Scene scene = sceneFrom(
            "{'law': {'name': 'soft-discs'}, 'emitters': [{'rate': 45, 'radius': 60, 'lifetime': "
            "35, 'speed': 3}], 'protocol': [{'steps': 40}, {'set': {'emitters.0.enabled': "
            "false}}]}");
        Simulation simulation(scene.setup, scene.state, 3);
        simulation.advance(38);
        QCOMPARE(simulation.state().size(), 35U * 45);
        QVERIFY(simulation.state() == steppedFromScratch(scene, 38));
        simulation.advance(37);
        QCOMPARE(simulation.state().size(), 0U);
        QCOMPARE(simulation.state().nextId, 40U * 45);
    }

    void aNewbornKeepsClearOfTheLivingAndOfItsSiblings() {
        const Scene scene = afterSteps(
            sceneFrom("{'law': {'name': 'morse', 'depth': 0}, 'box': {'boundary': 'periodic', "
                      "'width': 30, 'height': 30}, 'emitters': [{'rate': 9, 'radius': 25, 'speed': "
                      "0, 'lifetime': 90}, {'rate': 9, 'radius': 25, 'speed': 0}]}"),
            200);
        QVERIFY(scene.state.size() > 450);
        QVERIFY(closestPair(scene) >= 0.999 * 0.9);
    }

    void theListCanReachFurtherThanTheLaw() {
        for (const Law* law : allLaws()) {
            const Scene scene = crowd(*law, 300, "open");
            const double reach =
                std::max(1.5 * scene.setup.reach(), scene.state.bounds().size().x / 5);
            World world(scene.setup, scene.state, 1, reach);
            law->makeDynamics(scene.setup)->computeForces(world);
            const Atoms& atoms = world.atoms;
            const oracle::Forces expected = oracle::forces(scene);
            for (uint32_t slot = 0; slot < atoms.count; slot += 7) {
                const size_t row = atoms.rowOf[slot];
                COMPARE_NEAR(length(Vec2{atoms.fx[slot], atoms.fy[slot]} - expected.force[row]), 0,
                             1e-4 * expected.scale[row]);
                for (uint32_t other = 0; other < atoms.count; ++other) {
                    QVERIFY(length(atoms.position(slot) - atoms.position(other)) >= reach ||
                            std::ranges::count(world.neighbours.partnersOf(slot), other) == 1);
                }
            }
        }
    }

    void anEmittersAtomsCanBeDrawnBeforehand() {
        const Scene scene =
            sceneFrom("{'law': {'name': 'free'}, 'step': 6, 'emitters': [{'enabled': "
                      "false}, {'rate': 3, 'radius': 2, 'speed': 1, 'spread': 1}]}");
        const State born = afterSteps(scene, 1).state;
        const std::vector<Atom> drawn = drawCandidates(scene.setup, 1, {}, 7, 0, 5);
        QCOMPARE(born.size(), 3U);
        for (size_t i = 0; i < born.size(); ++i) {
            QVERIFY(born.position(i) == drawn[i].position && born.velocity(i) == drawn[i].velocity);
        }
    }
};

ATOMARIUM_SUITE(TurnoverTest);

} // namespace atomarium

#include "turnover_test.moc"
