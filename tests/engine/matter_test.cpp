#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"
#include "engine/measure/defects.h"
#include "engine/measure/measurements.h"
#include "engine/measure/strain.h"
#include "engine/measure/stress.h"
#include "engine/scene/strain_step.h"
#include "engine/support/errors.h"
#include "tests/support/linked_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <set>

namespace atomarium {
namespace {

/// Of spacing 1, in a box that it fills.
Scene wholeLattice(bool hexagonal, int columns, int rows, const char* boundary) {
    const double rise = hexagonal ? std::numbers::sqrt3 / 2 : 1;
    Scene scene = sceneFrom("{'law': {'name': 'morse', 'cutoff': 1.4}}");
    scene.setup.setBox(boundary, {1.0 * columns, rise * rows});
    std::vector<Atom> atoms(static_cast<size_t>(columns) * rows);
    for (int i = 0; i < std::ssize(atoms); ++i) {
        const int row = i / columns;
        atoms[i].position = {i % columns + (hexagonal ? row % 2 * 0.5 : 0), rise * row};
    }
    scene.state.append(atoms);
    return scene;
}

double matterReading(const Scene& scene, const char* key) {
    Simulation simulation = simulationOf(scene);
    return Gauge(key).read(simulation);
}

/// The atoms whose bisectors survive when a large square is cut down to one atom's cell.
std::multiset<uint32_t> neighboursByCutting(const Scene& scene, size_t own) {
    struct Corner {
        Vec2 place;
        /// The atom beyond the edge that starts here.
        uint32_t beyond;
    };
    const Box box(scene.setup.box);
    std::vector<Corner> cell{
        {{-1e3, -1e3}, 0}, {{1e3, -1e3}, 0}, {{1e3, 1e3}, 0}, {{-1e3, 1e3}, 0}};
    for (uint32_t other = 0; other < scene.state.size(); ++other) {
        const Vec2 way = box.separation(scene.state.position(own), scene.state.position(other));
        const auto excess = [&](Vec2 place) { return dot(place, way) - dot(way, way) / 2; };
        std::vector<Corner> cut;
        for (size_t i = 0; i < cell.size(); ++i) {
            const Vec2 from = cell[i].place;
            const Vec2 to = cell[(i + 1) % cell.size()].place;
            if (excess(from) <= 0) {
                cut.push_back(cell[i]);
            }
            if ((excess(from) <= 0) != (excess(to) <= 0)) {
                cut.push_back({from + (to - from) * (excess(from) / (excess(from) - excess(to))),
                               excess(from) <= 0 ? other : cell[i].beyond});
            }
        }
        cell = cut;
    }
    std::multiset<uint32_t> found;
    for (const Corner& corner : cell) {
        found.insert(corner.beyond);
    }
    return found;
}

} // namespace

class MatterTest : public QObject {
    Q_OBJECT

private slots:
    void perfectLatticesHaveSixNeighboursOrFour() {
        for (const bool hexagonal : {true, false}) {
            for (const int side : {2, 4, 30}) {
                Scene scene = wholeLattice(hexagonal, side, side, "periodic");
                for (const Vec2 shift : {Vec2(), Vec2{0.37, 11.21}}) {
                    moveAtoms(scene, scene.state.id, shift);
                    QCOMPARE(neighbourCounts(voronoiOf(scene.setup, scene.state)),
                             std::vector<float>(scene.state.size(), hexagonal ? 6 : 4));
                }
            }
        }
        const Scene crystal = wholeLattice(true, 20, 20, "periodic");
        QCOMPARE(matterReading(crystal, "defects"), 0.0);
        QCOMPARE(matterReading(crystal, "grains"), 1.0);
    }

    void aSurfaceIsNoDefect() {
        for (const char* boundary : {"open", "reflect"}) {
            Scene scene = wholeLattice(true, 20, 20, boundary);
            scene.state.append(std::array{Atom{.position = {1e12, 3}}, scene.state.atom(210)});
            QCOMPARE(matterReading(scene, "defects"), 0.0);
            const std::vector<float> counts = neighbourCounts(voronoiOf(scene.setup, scene.state));
            QVERIFY(std::ranges::count(counts, 6) >= 324);
            QVERIFY(!isDefined(counts[0]) && !isDefined(counts[400]));
        }
    }

    void neighboursMatchCellsThatAreCutOutByHand() {
        for (const char* boundary : {"periodic", "periodic/open", "reflect"}) {
            const Scene scene = afterSteps(crowd(lawNamed("lennard-jones"), 200, boundary), 300);
            const Voronoi cells = voronoiOf(scene.setup, scene.state);
            size_t inside = 0;
            for (size_t row = 0; row < cells.size(); ++row) {
                std::multiset<uint32_t> found;
                for (const Voronoi::Neighbour& one : cells.neighboursOf(row)) {
                    found.insert(one.row);
                }
                inside += cells.isInside(row) ? 1 : 0;
                QVERIFY(!cells.isInside(row) || found == neighboursByCutting(scene, row));
            }
            QVERIFY(inside > (Box(scene.setup.box).periodic() ? 180U : 130U));
        }
    }

    void halfARowTooManyIsOneDislocation() {
        Scene scene = wholeLattice(true, 30, 30, "open");
        const Vec2 core{15.1, 14.5 * std::numbers::sqrt3 / 2};
        editAtoms(scene.state, scene.state.id,
                  [&](Atom& atom) { atom.position.x += angleOf(atom.position - core) / fullTurn; });
        QCOMPARE(matterReading(scene, "dislocations"), 1.0);
        QCOMPARE(matterReading(scene, "defects"), 2.0);
        QCOMPARE(matterReading(scene, "grains"), 1.0);
    }

    void aTurnedDiscIsAGrainOfItsOwn() {
        Scene scene = wholeLattice(true, 40, 40, "periodic");
        const Vec2 middle{20.1, 17.2};
        rotateAtoms(scene, atomsAlong(scene, middle, middle, 8), middle, 0.3);
        QCOMPARE(matterReading(scene, "grains"), 2.0);
        QVERIFY(matterReading(scene, "dislocations") >= 10);
    }

    void stressSumsToThePressure() {
        for (const Law* law : allLaws()) {
            Scene plain = crowd(*law, 200, "periodic");
            if (!isDefined(measured(plain).pressure)) {
                QVERIFY(stressesOf(plain.setup, plain.state).empty());
                continue;
            }
            std::vector<Scene> scenes{plain};
            if (law->molecular) {
                Scene chains = chainsWithAngles(*law, 200, "periodic", 40);
                scenes.push_back(chains);
                giveCharges(chains.setup);
                chains.setup.general.set("exclude_linked", 1.0);
                scenes.push_back(chains);
                joinInMolecules(plain, 3, false,
                                {.length = 1, .otherLength = 1, .kind = LinkKind::Rod});
                scenes.push_back(plain);
            }
            for (const Scene& start : scenes) {
                const Scene scene = afterSteps(start, 20);
                const double pressure = measured(scene).pressure;
                COMPARE_NEAR(matterReading(scene, "stress"), pressure, 1e-4 * std::abs(pressure));
            }
        }
    }

    void stressLiesWhereTheLoadIs() {
        for (const char* link :
             {"'kind': 'spring', 'stiffness': 10, 'length': 19.9", "'kind': 'rod'"}) {
            // A weight of 1 hangs on a link of length 20, and each atom has an area of 100.
            const Scene scene = sceneFrom(fmt::format(
                "{{'law': {{'name': 'free'}}, 'species': [{{'radius': 1}}], 'gravity': [0, -1], "
                "'box': {{'boundary': 'reflect', 'width': 10, 'height': 30}}, "
                "'atoms': {{'x': [1, 1, 9], 'y': [25, 5, 15], 'pinned': [1, 0, 1]}}, "
                "'links': [{{'atoms': [0, 1], {}}}]}}",
                link));
            const std::vector<float> stresses = stressesOf(scene.setup, scene.state);
            COMPARE_NEAR(stresses[0], -0.05, 1e-6);
            COMPARE_NEAR(stresses[1], -0.05, 1e-6);
            QCOMPARE(stresses[2], 0.0F);
        }
    }

    void strainIsTheLargestStretchAndIgnoresTurning() {
        const Scene start = wholeLattice(true, 12, 12, "open");
        const StrainOrigin origin = strainOriginAt(start.setup, start.state);
        for (const Vec2 stretch : {Vec2{1, 1}, {1.03, 1}, {1.02, 0.95}, {0.9, 0.9}}) {
            Scene scene = start;
            editAtoms(scene.state, scene.state.id, [&](Atom& atom) {
                const Vec2 slanted = turned(atom.position, direction(0.4));
                atom.position =
                    turned({slanted.x * stretch.x, slanted.y * stretch.y}, direction(2));
            });
            deleteAtoms(scene, AtomIds(std::vector<AtomId>{40}));
            scene.state.append(std::array{Atom()});
            const std::vector<float> strains = strainsOf(scene.setup, scene.state, origin);
            QVERIFY(!isDefined(strains.back()));
            for (const float strain : std::span(strains).first(strains.size() - 1)) {
                COMPARE_NEAR(strain, std::max(std::abs(stretch.x - 1), std::abs(stretch.y - 1)),
                             1e-6);
            }
        }
    }

    void strainCountsFromItsStepThroughAPeriodicBoxAndAFile() {
        Scene scene = sceneFrom(
            "{'law': {'name': 'free'}, 'species': [{'radius': 0.25}], 'look': {'strain_since': 10},"
            "'box': {'boundary': 'periodic', 'width': 10, 'height': 10},"
            "'fill': [{'arrangement': 'square', 'spacing': 1}],"
            "'protocol': [{'steps': 5}, {'steps': 10, 'set': {'box.width': 12}},"
            "             {'steps': 10, 'set': {'box.width': 12.6}}]}");
        Simulation simulation = simulationOf(scene);
        simulation.advance(7);
        QVERIFY(!isDefined(Gauge("strain").read(simulation)));
        simulation.advance(5);
        COMPARE_NEAR(Gauge("strain").read(simulation), 0, 1e-6);
        simulation.copyInto(scene);
        QCOMPARE(scene.setup.strainOrigin.value().step, 10);
        const Scene reopened = savedAndReopened(scene);
        QVERIFY(reopened.setup == scene.setup);
        Simulation later = simulationOf(reopened);
        later.advance(8);
        COMPARE_NEAR(Gauge("strain").read(later), 0.05, 1e-6);

        VERIFY_CONTAINS(messageOf<InputError>([] {
                            sceneFrom("{'strain_origin': {'step': 0, 'box': [1, 1], 'id': [0, 1], "
                                      "'x': [0], 'y': [0, 1]}}");
                        }),
                        "strain_origin needs");
    }
};

ATOMARIUM_SUITE(MatterTest);

} // namespace atomarium

#include "matter_test.moc"
