#include "engine/editing/atom_edits.h"
#include "engine/editing/experiment_edits.h"
#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/validation.h"
#include "engine/experiments/replay.h"
#include "engine/lammps/refusals.h"
#include "engine/measure/measurements.h"
#include "engine/scene/items.h"
#include "engine/scene/obstacles.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"
#include "tests/support/linked_scenes.h"
#include "tests/support/reacting_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

/// Free atoms of radius 0.5 and mass 1 in a box of 20 by 20.
Scene billiards(const std::string& members, const std::vector<std::string>& overrides = {}) {
    return sceneFrom(
        R"({'law': {'name': 'free', 'dt': 0.01}, 'species': [{'radius': 0.5, 'mass': 1}, {'radius': 0.5, 'mass': 1}],
                         'box': {'boundary': 'reflect', 'width': 20, 'height': 20}, )" +
            members + "}",
        overrides);
}

Vec2 placeOfFirstObstacle(const Scene& scene) {
    return motionOf(scene.setup, scene.state, 0).place;
}

/// A crowd that one obstacle parts in two, drawn from all that bears on a bounce.
class PartedCrowd {
public:
    PartedCrowd(const Law& law, int seed)
        : draws_(Random(static_cast<uint32_t>(seed), Stream::Edit, 1)),
          // Atoms without forces can take any speed and any squeeze.
          wild_(law.name == "free"),
          shape_(oneOf({"rectangle", "line", "ring", "frame", "ellipse"})),
          partition_(shape_ == "rectangle" || shape_ == "line"),
          scene_(crowd(law, 60,
                       partition_ ? oneOf({"reflect", "clamp", "reflect/periodic"})
                                  : oneOf({"reflect", "periodic", "soft", "open"}),
                       3, seed)),
          side_(Box(scene_.setup.box).width),
          speed_((wild_ ? std::pow(300, draws_.uniform().x) : 1) * side_ /
                 (1500 * scene_.setup.timeStep())) {
        addFence();
        addMotion();
        const Obstructions fence(scene_.setup, scene_.state);
        deleteAtoms(scene_, atomsWhere(scene_.state, [&](size_t row) {
                        return fence.block(scene_.state.position(row), scene_.state.species[row]);
                    }));
        if (wild_) {
            fastest_ =
                std::pow(3000, draws_.uniform().x) * side_ / (1000 * scene_.setup.timeStep());
            editAtoms(scene_.state, scene_.state.id, [&](Atom& atom) {
                atom.velocity = (draws_.uniform() * 2 - Vec2{1, 1}) * fastest_;
            });
        }
        if (!law.spins && oneOf({"rods", "", ""}) == "rods") {
            joinInMolecules(scene_, 3, false, {.length = 1, .otherLength = 1});
        }
        validate(scene_);
    }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const std::string& recipe() const { return recipe_; }

    /// Whether atoms go right round the box in one step, and hit a piston hundreds of times.
    [[nodiscard]] bool rattles() const {
        return Box(scene_.setup.box).wraps() && scene_.setup.obstacles[0].number("mass") > 0 &&
               fastest_ * scene_.setup.timeStep() > side_ / 2;
    }

    /// For each atom, whether it is left of the partition, or inside the fence.
    [[nodiscard]] std::vector<bool> sidesIn(const State& state) const {
        const Box box(scene_.setup.box);
        const Vec2 place = motionOf(scene_.setup, state, 0).place;
        const std::vector<Piece> pieces = piecesOf(scene_.setup.obstacles[0]);
        std::vector<bool> sides(state.size());
        for (size_t row = 0; row < sides.size(); ++row) {
            const Vec2 way = box.separation(place, state.position(row));
            sides[row] = std::ranges::all_of(pieces, [&](const Piece& piece) {
                return piece.hole > 0 ? 2 * length(way) < piece.hole + piece.radius
                                      : cross(piece.along, way - piece.centre) > 0;
            });
        }
        return sides;
    }

private:
    std::string oneOf(const std::vector<std::string>& names) {
        const std::string& name = names[draws_.below(names.size())];
        recipe_ += " " + name;
        return name;
    }

    void addFence() {
        Settings& fence = scene_.setup.obstacles.emplace_back(obstacleParameters());
        const Box box(scene_.setup.box);
        fence.set("shape", shape_);
        for (const auto& [key, value] :
             {std::pair{"x", box.width / 2},
              {"y", box.height / 2},
              {"radius", 0.3 * side_},
              {"inner_radius", 0.3 * side_},
              {"width", partition_ ? box.height : 0.55 * side_},
              {"height", partition_ ? 0.01 * side_ : 0.4 * side_},
              {"angle", partition_ ? fullTurn / 4 : fullTurn * draws_.uniform().x}}) {
            fence.set(key, value);
        }
        if (oneOf({"no margin", ""}) == "no margin") {
            fence.set("margin", 0.0);
        }
        if (oneOf({"heated", "", ""}) == "heated") {
            fence.set("temperature", std::min(1e6, speed_ * speed_));
        }
    }

    void addMotion() {
        Settings& fence = scene_.setup.obstacles[0];
        const std::string kind = oneOf({"fixed", "driven", "piston", "held"});
        const Vec2 velocity =
            (partition_ ? Vec2{1, 0} : direction(fullTurn * draws_.uniform().x)) * speed_;
        if (kind == "driven" || kind == "piston") {
            fence.set("vx", velocity.x);
            fence.set("vy", velocity.y);
        }
        if (kind == "piston") {
            fence.set("mass", std::pow(1e5, draws_.uniform().x) / 10);
            fence.set("slide", partition_ ? "x" : "both");
            fence.set("bounce", draws_.uniform().x);
        } else if (kind == "held") {
            holdObstacle(scene_.state, 0,
                         placeOfFirstObstacle(scene_) + velocity * (side_ / speed_), speed_);
        }
        if (wild_ && oneOf({"gravity", ""}) == "gravity") {
            const double pull = 1e-4 * side_ / std::pow(scene_.setup.timeStep(), 2);
            scene_.setup.general.set("gravity", Numbers{pull, -pull});
        }
    }

    RandomSequence draws_;
    std::string recipe_;
    bool wild_;
    std::string shape_;
    bool partition_;
    Scene scene_;
    double side_;
    double speed_;
    double fastest_ = 0;
};

/// A gas with one of everything that a device makes itself.
Scene gasWithApparatus(size_t atoms) {
    const double side = 2 * std::sqrt(static_cast<double>(atoms));
    Scene scene =
        sceneFrom(fmt::format(R"({{'law': {{'name': 'lennard-jones'}}, 'species': [{{}}, {{}}],
        'box': {{'boundary': 'reflect', 'boundary_y': 'periodic', 'width': {0}, 'height': {0}}},
        'thermostat': {{'kind': 'rescale'}},
        'obstacles': [{{'shape': 'rectangle', 'x': 5, 'width': 1, 'height': {0}, 'passes': [1]}},
                      {{'shape': 'ellipse', 'x': 14, 'y': 1, 'width': 8, 'height': 5, 'angle': 1, 'temperature': 2}},
                      {{'shape': 'ring', 'x': 15, 'y': 14, 'radius': 4, 'inner_radius': 3, 'vy': 1}}],
        'zones': [{{'x': 3, 'y': 3, 'radius': 6, 'thermostat': {{'kind': 'langevin', 'temperature': 0.5}}}},
                  {{'x': 8, 'y': 8, 'radius': 5, 'thermostat': {{'kind': 'damping'}}}}],
        'emitters': [{{'x': 5, 'y': 12, 'radius': 2, 'rate': 0.1, 'speed': 1}}],
        'protocol': [{{'steps': 30, 'set': {{'obstacles.0.x': 5.2}}}}, {{'steps': 4000, 'ramp': {{'obstacles.0.x': 7}}}}],
        'fill': [{{'count': {1}, 'arrangement': 'square', 'temperature': 1}}]}})",
                              side, atoms));
    return scene;
}

} // namespace

class ApparatusTest : public QObject {
    Q_OBJECT

private slots:
    void anAtomBouncesOffEachShapeAtItsMargin_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QPointF>("end");
        // It starts at (5, 10), and goes to the right for a length of 7.
        QTest::newRow("rectangle")
            << "'shape': 'rectangle', 'width': 2, 'height': 2" << QPointF(5, 10);
        QTest::newRow("margin") << "'shape': 'disc', 'radius': 1, 'margin': 0" << QPointF(6, 10);
        QTest::newRow("membrane") << "'shape': 'disc', 'radius': 1, 'passes': [0]"
                                  << QPointF(12, 10);
        QTest::newRow("switched off") << "'radius': 1, 'enabled': false" << QPointF(12, 10);
        QTest::newRow("ring") << "'shape': 'ring', 'radius': 9, 'inner_radius': 8, 'x': 3"
                              << QPointF(9, 10);
        QTest::newRow("frame") << "'shape': 'frame', 'width': 12, 'height': 4, 'x': 5"
                               << QPointF(9, 10);
        QTest::newRow("mirror")
            << "'shape': 'line', 'width': 4, 'angle': 0.785398163397, 'margin': 0"
            << QPointF(10, 12);
        QTest::newRow("corner")
            << "'shape': 'rectangle', 'width': 2, 'height': 2, 'y': 8.6464466094"
            << QPointF(8.6464466, 13.3535534);
        QTest::newRow("driven")
            << "'shape': 'rectangle', 'width': 2, 'height': 2, 'x': 17, 'vx': -0.75"
            << QPointF(8.5, 10);
    }

    void anAtomBouncesOffEachShapeAtItsMargin() {
        QFETCH(const QString, shape);
        QFETCH(const QPointF, end);
        const QString place = QString(shape.contains("'x'") ? "" : ", 'x': 10") +
                              (shape.contains("'y'") ? "" : ", 'y': 10");
        const Scene scene =
            afterSteps(billiards("'atoms': {'x': [5], 'y': [10], 'vx': [1]}, 'obstacles': [{" +
                                 (shape + place).toStdString() + "}]"),
                       700);
        COMPARE_NEAR(scene.state.x[0], end.x(), 1e-3);
        COMPARE_NEAR(scene.state.y[0], end.y(), 1e-3);
    }

    void nothingCrosses_data() {
        QTest::addColumn<QString>("law");
        for (const Law* law : allLaws()) {
            QTest::newRow(law->name.c_str()) << law->name.c_str();
        }
    }

    void nothingCrosses() {
        QFETCH(const QString, law);
        const int seeds = law == "free" ? 160 : testedHardware().device ? 2 : 8;
        for (int seed = 1; seed <= seeds; ++seed) {
            const PartedCrowd parted(lawNamed(law.toStdString()), seed);
            const std::vector<bool> sides = parted.sidesIn(parted.scene().state);
            Simulation run = simulationOf(parted.scene());
            for (int look = 0; look < 6; ++look) {
                try {
                    run.advance(parted.rattles() ? 1 : 20);
                } catch (const BlowUp&) {
                    // Free atoms that are squeezed hard get too fast for their box.
                    QVERIFY2(law == "free", parted.recipe().c_str());
                    break;
                }
                QVERIFY2(
                    parted.sidesIn(run.state()) == sides,
                    fmt::format("seed {}, step {}:{}", seed, run.step(), parted.recipe()).c_str());
            }
        }
    }

    void aDrivenWallStopsShortOfCrushingAnAtom() {
        const Scene scene = afterSteps(billiards(R"('atoms': {'x': [2], 'y': [10]},
            'obstacles': [{'shape': 'rectangle', 'x': 10, 'y': 10, 'width': 2, 'height': 20, 'vx': -2}])"),
                                       600);
        const double room = 0.02 * scene.setup.restDistance(0, 0);
        COMPARE_NEAR(placeOfFirstObstacle(scene).x, 1.5 + room, 1e-9);
        QVERIFY(scene.state.x[0] <= 1.001 * room);
        QCOMPARE(readingOf(scene, "obstacles.0.vx"), 0.0);
    }

    void anAtomInsideLeavesByTheNearestSideAtItsOwnSpeed() {
        const Scene scene = afterSteps(billiards(R"('atoms': {'x': [9], 'y': [10], 'vx': [1]},
            'obstacles': [{'shape': 'rectangle', 'x': 10, 'y': 10, 'width': 4, 'height': 9}])"),
                                       300);
        COMPARE_NEAR(scene.state.x[0], 6, 1e-3);
        COMPARE_NEAR(scene.state.vx[0], -1, 1e-6);
    }

    void aBallRestsOnAShelfAndRollsInABowl() {
        const Scene scene =
            billiards(R"('gravity': [0, -1], 'atoms': {'x': [3, 12], 'y': [3.5, 5.5], 'vx': [0, 2]},
            'obstacles': [{'shape': 'rectangle', 'x': 3, 'y': 2, 'width': 2, 'height': 2},
                          {'shape': 'ring', 'x': 12, 'y': 10, 'radius': 6, 'inner_radius': 5}])");
        Simulation run = simulationOf(scene);
        double highest = 0;
        for (int look = 0; look < 200; ++look) {
            run.advance(10);
            highest = std::max(highest, run.state().y[1]);
            COMPARE_NEAR(length(run.state().position(1) - Vec2{12, 10}), 4.5, 0.01);
        }
        COMPARE_NEAR(highest, 5.5 + 2, 0.1);
        COMPARE_NEAR(run.state().y[0], 3.5, 1e-3);
        COMPARE_NEAR(run.obstacleForces()[0].y, -1, 1e-3);
    }

    void aPistonTakesAnAtomsMomentum() {
        const Scene scene = billiards(R"('atoms': {'x': [5], 'y': [10], 'vx': [2]},
            'obstacles': [{'shape': 'rectangle', 'x': 10, 'y': 10, 'width': 2, 'height': 2, 'mass': 3}])");
        const Scene later = afterSteps(scene, 300);
        COMPARE_NEAR(later.state.vx[0], -1, 1e-12);
        COMPARE_NEAR(readingOf(later, "obstacles.0.vx"), 1, 1e-12);
        COMPARE_NEAR(readingOf(later, "obstacles.0.x"), 11.25, 1e-9);
        COMPARE_NEAR(readingOf(later, "kinetic"), 2, 1e-12);
        COMPARE_NEAR(readingOf(later, "temperature"), 0.5, 1e-12);
    }

    void aPistonFallsAndStopsAtWhatItMeets_data() {
        QTest::addColumn<QString>("others");
        QTest::addColumn<double>("rest");
        QTest::newRow("floor") << "" << 1.0;
        QTest::newRow("block as wide")
            << ", {'shape': 'rectangle', 'x': 10, 'y': 4, 'width': 4, 'height': 2}" << 6.0;
        QTest::newRow("disc") << ", {'x': 11, 'y': 4, 'radius': 2}" << 7.0;
        QTest::newRow("flush guide")
            << ", {'shape': 'rectangle', 'x': 13, 'y': 4, 'width': 2, 'height': 6}" << 1.0;
        QTest::newRow("piston")
            << ", {'shape': 'rectangle', 'x': 10, 'y': 9, 'width': 6, 'height': 2, 'mass': 1}"
            << 3.0;
        QTest::newRow("frame") << ", {'shape': 'frame', 'x': 10, 'y': 12, 'width': 8, 'height': 14}"
                               << 6.0;
    }

    void aPistonFallsAndStopsAtWhatItMeets() {
        QFETCH(const QString, others);
        QFETCH(const double, rest);
        const Scene scene =
            billiards(R"('gravity': [0, -2], 'obstacles': [{'shape': 'rectangle', 'x': 10, 'y': 16,
            'width': 4, 'height': 2, 'mass': 3, 'slide': 'y'})" +
                      others.toStdString() + "]");
        COMPARE_NEAR(placeOfFirstObstacle(afterSteps(scene, 200)).y, 12, 1e-9);
        COMPARE_NEAR(placeOfFirstObstacle(afterSteps(scene, 1500)).y, rest, 1e-3);
    }

    void frictionLimitsAPistonsSpeedAndABounceKeepsItsEnergy() {
        const Scene scene = billiards("'obstacles': [{'x': 2, 'y': 10, 'radius': 1, 'mass': 2, "
                                      "'force': [3, 0], 'bounce': 1}]");
        Scene rubbing = scene;
        changeParameter(rubbing, "obstacles.0.friction", 6.0);
        COMPARE_NEAR(readingOf(afterSteps(rubbing, 1000), "obstacles.0.vx"), 0.5, 1e-9);
        const Scene later = afterSteps(scene, 5000);
        COMPARE_NEAR(std::pow(readingOf(later, "obstacles.0.vx"), 2),
                     3 * (readingOf(later, "obstacles.0.x") - 2), 1e-4);
    }

    void aPistonThatIsBackedTakesNoEnergy() {
        const Scene scene = billiards(R"('atoms': {'x': [5], 'y': [10], 'vx': [2]},
            'obstacles': [{'shape': 'rectangle', 'x': 19, 'y': 10, 'width': 2, 'height': 20, 'mass': 3}])");
        COMPARE_NEAR(afterSteps(scene, 700).state.vx[0], -2, 1e-12);
    }

    void rigidMoleculesKeepTheirEnergyAmongObstacles() {
        SKIP_UNDER_ASAN();
        Scene scene =
            sceneFrom(R"({'law': {'name': 'lennard-jones', 'dt': 0.002}, 'exclude_linked': 1,
            'box': {'boundary': 'reflect', 'width': 14, 'height': 60},
            'obstacles': [{'shape': 'rectangle', 'x': 7, 'y': 16, 'width': 14, 'height': 1, 'mass': 5, 'force': [0, -4]},
                          {'x': 7, 'y': -4, 'radius': 6}],
            'fill': [{'x': 7, 'y': 9, 'width': 12, 'height': 12, 'spacing': 1.5, 'arrangement': 'square', 'temperature': 2}]})");
        joinInMolecules(scene, 2, false, {.length = 1, .otherLength = 1});
        scene = afterSteps(scene, 1);
        COMPARE_NEAR(measured(afterSteps(scene, 20'000)).total, measured(scene).total,
                     0.005 * measured(scene).kinetic);
    }

    void aProtocolMovesAnObstacleEvenlyAndTakesItAway() {
        const Scene scene = billiards(R"('atoms': {'x': [3], 'y': [10]},
            'obstacles': [{'shape': 'rectangle', 'x': 1, 'y': 10, 'width': 1, 'height': 20}],
            'protocol': [{'steps': 5000, 'ramp': {'obstacles.0.x': 6}},
                         {'steps': 9000, 'set': {'obstacles.0.enabled': false}}])");
        COMPARE_NEAR(readingOf(afterSteps(scene, 2502), "obstacles.0.x"), 3.502, 1e-9);
        const Scene pushed = afterSteps(scene, 5000);
        COMPARE_NEAR(readingOf(pushed, "obstacles.0.x"), 6, 1e-9);
        COMPARE_NEAR(pushed.state.vx[0], 0.2, 1e-5);
        COMPARE_NEAR(afterSteps(pushed, 13'000).state.x[0], 3, 1e-2);
    }

    void aHeldObstacleGoesToItsTargetAndAnEditMakesItJump() {
        Scene scene = billiards("'obstacles': [{'x': 5, 'y': 5, 'radius': 1, 'mass': 1}]");
        holdObstacle(scene.state, 0, {8, 9}, 2);
        COMPARE_NEAR(placeOfFirstObstacle(afterSteps(scene, 100)).x, 6.2, 1e-9);
        scene = afterSteps(scene, 300);
        releaseObstacle(scene);
        scene = afterSteps(scene, 100);
        COMPARE_NEAR(length(placeOfFirstObstacle(scene) - Vec2{8, 9}), 0, 1e-9);
        changeParameter(scene, "obstacles.0.x", 5.0);
        COMPARE_NEAR(length(placeOfFirstObstacle(scene) - Vec2{5, 9}), 0, 1e-9);
    }

    void newAtomsAvoidWhatTheyCannotPass() {
        const Scene scene =
            afterSteps(billiards(R"('obstacles': [{'x': 10, 'y': 10, 'radius': 5, 'passes': [1]}],
            'emitters': [{'x': 10, 'y': 10, 'radius': 9, 'rate': 5, 'speed': 0}],
            'zones': [{'x': 10, 'y': 10, 'radius': 5.499}], 'fill': [{'spacing': 1.1, 'arrangement': 'square'}])"),
                       40);
        QCOMPARE(readingOf(scene, "zones.0.species.0.atoms"), 0.0);
        QVERIFY(readingOf(scene, "zones.0.species.1.atoms") > 20);
        QVERIFY(readingOf(scene, "species.0.atoms") > 220);
    }

    void aZoneMeasuresThePlace() {
        const Scene scene = billiards(
            R"('atoms': {'x': [1, 2, 15], 'y': [1, 1, 15], 'vx': [2, 0, 5], 'species': [0, 1, 0]},
            'zones': [{'shape': 'rectangle', 'width': 8, 'height': 10}, {'radius': 4},
                      {'shape': 'ring', 'x': 10, 'y': 10, 'radius': 8, 'inner_radius': 6}])");
        QCOMPARE(readingOf(scene, "area"), 400.0);
        QCOMPARE(readingOf(scene, "zones.0.area"), 20.0);
        COMPARE_NEAR(readingOf(scene, "zones.1.area"), 4 * std::numbers::pi, 1e-3);
        QCOMPARE(readingOf(scene, "zones.2.area"), 28 * std::numbers::pi);
        QCOMPARE(readingOf(scene, "zones.0.density"), 0.1);
        QCOMPARE(readingOf(scene, "zones.0.temperature"), 1.0);
        QCOMPARE(readingOf(scene, "zones.0.pressure"), 0.1);
        QCOMPARE(readingOf(scene, "zones.0.species.1.atoms"), 1.0);
        QCOMPARE(readingOf(scene, "zones.2.momentum_x"), 5.0);
    }

    void aZoneOverAPeriodicBoxHasItsPressure() {
        Scene scene = crowd(lawNamed("lennard-jones"), 200, "periodic");
        joinInMolecules(
            scene, 3, false,
            {.length = 0.9, .otherLength = 0.9, .stiffness = 30, .kind = LinkKind::Spring});
        Settings& zone = scene.setup.zones.emplace_back(zoneParameters());
        zone.set("radius", 1000.0);
        COMPARE_NEAR(readingOf(scene, "zones.0.pressure"), measured(scene).pressure, 1e-3);
    }

    void aZonesThermostatTakesThePlaceOfTheScenes() {
        for (const char* kind : {"langevin", "rescale"}) {
            const Scene scene = afterSteps(
                billiards(R"('thermostat': {'kind': 'langevin', 'temperature': 0.5, 'time': 0.05},
                'zones': [{'shape': 'rectangle', 'x': 5, 'y': 10, 'width': 10, 'height': 20, 'thermostat': {'time': 0.05}},
                          {'shape': 'rectangle', 'x': 16, 'y': 10, 'width': 8, 'height': 20}],
                'fill': [{'count': 2000, 'arrangement': 'random', 'temperature': 1}])",
                          {"zones.0.thermostat.temperature=2",
                           std::string("zones.0.thermostat.kind=") + kind}),
                50);
            COMPARE_NEAR(readingOf(scene, "zones.0.temperature"), 2, 0.2);
            COMPARE_NEAR(readingOf(scene, "zones.1.temperature"), 0.5, 0.05);
        }
    }

    void threadsReopeningAndMeasuringChangeNoBit_data() {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"driven", "piston", "rods", "barostat"}) {
            QTest::newRow(kind) << kind;
        }
    }

    void threadsReopeningAndMeasuringChangeNoBit() {
        QFETCH(const QString, kind);
        Scene scene = gasWithApparatus(testedHardware().device ? 200 : 2500);
        if (kind == "piston" || kind == "rods") {
            // It becomes one in mid-run, where a device must hand over.
            scene.setup.protocol[1].set["obstacles.2.mass"] = 4.0;
        }
        if (kind == "rods") {
            joinInMolecules(scene, 2, false, {.length = 1, .otherLength = 1});
        } else if (kind == "barostat") {
            scene.setup.obstacles.clear();
            scene.setup.protocol.clear();
            changeParameter(scene, "box.boundary", "periodic");
            changeParameter(scene, "barostat.pressure", 1.0);
        }
        Scene straight = scene;
        Simulation whole = simulationOf(scene);
        whole.advance(120);
        whole.copyInto(straight);
        Scene halting = scene;
        for (const int steps : {7, 23, 3, 27, 60}) {
            Simulation run = simulationOf(halting, 2);
            run.advance(steps - 1);
            std::ignore = Gauge("zones.0.pressure").read(run);
            std::ignore = run.obstacleForces();
            run.advance(1);
            run.copyInto(halting);
            const Scene reopened = savedAndReopened(halting);
            QVERIFY(reopened.setup == halting.setup && reopened.state == halting.state);
            halting = reopened;
        }
        QVERIFY(straight.state == halting.state && straight.setup == halting.setup);
        QVERIFY(kind != "barostat" || straight.setup.box != scene.setup.box);
    }

    void aReplayRetracesADragAndABarostat() {
        for (const bool drags : {true, false}) {
            Scene scene =
                sceneFrom(fmt::format(R"({{'law': {{'name': 'lennard-jones'}}, {},
                'box': {{'boundary': 'periodic', 'width': 12, 'height': 12}},
                'fill': [{{'count': 60, 'arrangement': 'square', 'temperature': 1}}]}})",
                                      drags ? "'obstacles': [{'x': 5, 'y': 5, 'radius': 1}]"
                                            : "'barostat': {'pressure': 2}"));
            Experiment past;
            for (int leg = 0; leg < 4; ++leg) {
                const State known = scene.state;
                if (drags && leg > 0) {
                    holdObstacle(scene.state, 0, {5.0 + leg, 5.0 - leg}, 2);
                }
                noteIntervention(past, scene, &known, false, testedHardware().device);
                scene = afterSteps(scene, 50);
                scene.setup = setupAfter(scene.setup, scene.state);
            }
            QVERIFY(!past.interventions.back()->state || past.interventions.size() == 1);
            past.end = std::make_shared<const Scene>(scene);
            past.shownStep = 200;
            scene.experiment = std::make_shared<const Experiment>(past);
            const Scene reopened = savedAndReopened(scene);
            for (const int64_t from : {0, 120}) {
                Replay replay(*reopened.experiment, from, scene.setup, {testedHardware()});
                replay.advance(200 - replay.step());
                QVERIFY(replay.remarks().empty() && replay.simulation().state() == scene.state);
            }
        }
    }

    void theDeviceAgreesWithTheCpu() {
        if (!testedHardware().device) {
            QSKIP("It needs ATOMARIUM_TEST_DEVICE=gpu.");
        }
        Scene scene = gasWithApparatus(200);
        scene.setup.thermostat.set("kind", "langevin");
        Simulation cpu(scene.setup, scene.state);
        Simulation device = simulationOf(scene);
        cpu.advance(150);
        device.advance(150);
        QVERIFY(cpu.state().id == device.state().id &&
                cpu.state().obstacles == device.state().obstacles);
        for (size_t row = 0; row < cpu.state().size(); ++row) {
            COMPARE_NEAR(length(cpu.state().velocity(row) - device.state().velocity(row)), 0, 0.01);
        }
        for (size_t i = 0; i < 3; ++i) {
            QVERIFY(length(cpu.obstacleForces()[i]) > 0.1);
            COMPARE_NEAR(length(cpu.obstacleForces()[i] - device.obstacleForces()[i]), 0, 0.01);
        }
        QVERIFY(standInRemark(scene.setup, scene.state).empty());
        scene.setup.protocol[1].set["obstacles.2.mass"] = 4.0;
        VERIFY_CONTAINS(standInRemark(scene.setup, scene.state).c_str(), "piston");
    }

    void mistakesAreNamed() {
        for (const auto& [members, part] :
             {std::pair{"'obstacles': [{'passes': [2]}]", "obstacles.0.passes has 2"},
              {"'obstacles': [{'slide': 'z'}]", "one of x, y, both"},
              {"'zones': [{'thermostat': {'temprature': 1}}]", "zones.0.thermostat.temperature"},
              {"'obstacles': [{}], 'obstacle_motions': [{'place': 3}]", "obstacle_motions.0.place"},
              {"'barostat': {'pressure': 1}", "periodic box"}}) {
            VERIFY_CONTAINS(messageOf<InputError>([&, members = members] { billiards(members); }),
                            part);
        }
        const Scene scene = billiards("'obstacles': [{}]");
        for (const auto& [key, part] : {std::pair{"obstacles.1.x", "has 1 obstacles"},
                                        {"zones.0.atoms", "0 zones"},
                                        {"obstacles.0.atoms", "force_x"},
                                        {"species.0.pressure", "or a zone"}}) {
            VERIFY_CONTAINS(
                messageOf<InputError>([&, key = key] { measurementNamed(key, scene.setup); }),
                part);
        }
    }

    void lammpsIsToldWhatItCannotTake() {
        Scene scene = gasWithApparatus(100);
        const auto refusal = [&] {
            return messageOf<InputError>([&] { checkForLammps(scene, scene.setup); });
        };
        VERIFY_CONTAINS(refusal(), "obstacles");
        VERIFY_CONTAINS(refusal(), "zones with a thermostat");
        scene.setup.barostat.set("pressure", 1.0);
        VERIFY_CONTAINS(refusal(), "barostat");
    }

    void deletingASpeciesRenumbersWhatPasses() {
        Scene scene = billiards("'obstacles': [{'passes': [0, 1]}]");
        deleteSpecies(scene, 0);
        QCOMPARE(scene.setup.obstacles[0].numbers("passes"), Numbers{0});
    }
};

ATOMARIUM_SUITE(ApparatusTest);

} // namespace atomarium

#include "apparatus_test.moc"
