#include "engine/scene/box.h"
#include "engine/scene/units.h"
#include "engine/support/errors.h"
#include "tests/engine/import_helpers.h"
#include "tests/support/scenes.h"

namespace atomarium {
namespace {

constexpr double electronvoltsInConcordUnit = 10364.27;

QByteArray concordText(const QByteArray& members) {
    return QByteArray("{'type': 'md2d', " + members + "}").replace('\'', '"');
}

Scene publishedModel(const QString& file) {
    return imported(contentsOf(TEST_DATA "/concord/" + file)).scene;
}

} // namespace

class ConcordTest : public QObject {
    Q_OBJECT

private slots:
    void aPublishedModelStartsWithItsEnergies_data() {
        QTest::addColumn<CsvRow>("row");
        for (const CsvRow& row : readCsv(TEST_DATA "/concord/energies.csv")) {
            QTest::newRow(qPrintable(row["file"])) << row;
        }
    }

    void aPublishedModelStartsWithItsEnergies() {
        QFETCH(const CsvRow, row);
        const Sample sample = measured(publishedModel(row["file"]));
        QCOMPARE(sample.atoms, row["atoms"].toDouble());
        for (const auto& [ours, theirs] : {std::pair(sample.kinetic, row["kinetic_eV"].toDouble()),
                                           {sample.potential, row["potential_eV"].toDouble()}}) {
            COMPARE_NEAR(ours, theirs, 5e-4 * (1 + std::abs(theirs)));
        }
    }

    void aClosedModelKeepsItsEnergy() {
        SKIP_UNDER_ASAN();
        for (const char* file :
             {"charged-atoms.json", "dielectric-liquid.json", "line-fence.json",
              "gravity-cradle.json", "moving-obstacles.json", "restraints.json"}) {
            const Scene scene = publishedModel(file);
            const Sample before = measured(scene);
            const Sample after = measured(afterSteps(scene, 5000));
            QVERIFY2(after.kinetic > 0.01, file);
            QVERIFY2(std::abs(after.total - before.total) <
                         0.01 * (after.kinetic + std::abs(before.total)),
                     qPrintable(
                         QString("%1: %2, then %3").arg(file).arg(before.total).arg(after.total)));
        }
    }

    void theHeatBathHoldsItsKelvin() {
        SKIP_UNDER_ASAN();
        const Scene scene = publishedModel("gravity-pairwise.json");
        Simulation simulation = simulationOf(scene);
        double sum = 0;
        for (int i = 0; i < 200; ++i) {
            simulation.advance(20);
            sum += simulation.measure().temperature;
        }
        COMPARE_NEAR(sum / 200 * unitOf(scene.setup, Dimension::Temperature).factor, 743, 25);
        const Unit time = unitOf(scene.setup, Dimension::Time);
        COMPARE_NEAR(scene.setup.timeStep() * time.factor, time.symbol == "fs" ? 1 : 1e-3, 1e-6);
    }

    void chargesGoRoundBetweenTheirFences() {
        SKIP_UNDER_ASAN();
        const Scene start = publishedModel("field-in-fence.json");
        const State state = afterSteps(start, 5000).state;
        double turning = 0;
        for (size_t i = 0; i < state.size(); ++i) {
            QVERIFY((Bounds{{0.65, 0.28}, {3.6, 2.08}}.contains(state.position(i))));
            QVERIFY(!(Bounds{{0.84, 0.42}, {3.44, 1.94}}.contains(state.position(i))));
            turning += cross(state.position(i) - Vec2{2.1, 1.2}, state.velocity(i));
        }
        QVERIFY(turning > 0); // The fields run clockwise, and the charges are negative.
    }

    void aChargeDriftsAtTheSpeedThatFieldAndFrictionGive() {
        const Scene scene = imported(concordText("'viscosity': 2, 'dielectricConstant': 4, "
                                                 "'elements': {'mass': [20]}, 'atoms': {'x': "
                                                 "[5], 'y': [5], 'charge': [2], 'friction': "
                                                 "[1.5]}, 'electricFields': {'intensity': "
                                                 "[0.003], 'orientation': ['S']}"))
                                .scene;
        const State state = afterSteps(scene, 200).state;
        COMPARE_NEAR(state.vy[0] * scene.setup.timeStep(), -2 * 0.003 / 4 / 3, 1e-8);
    }

    void everyTableComesOver() {
        const OpenedScene opened = imported(sampleFile("md2d/everything"));
        const Setup& setup = opened.scene.setup;
        const State& state = opened.scene.state;
        QCOMPARE(opened.format, &concordFormat());
        QCOMPARE(setup.perSpecies("mass"), (Numbers{20, 20, 40, 89.09}));
        QCOMPARE(setup.species[1].text("name"), "Element 0 (+1)");
        QCOMPARE(setup.species[1].text("color"), "#ff0000");
        COMPARE_NEAR(setup.rules.matrix("sigma").at(0, 2).value_or(0), 0.2, 1e-12);
        COMPARE_NEAR(setup.rules.matrix("epsilon").at(2, 1).value_or(0), 0.2, 1e-12);
        QCOMPARE(setup.rules.matrix("sigma").at(3, 2), 0.25);
        QCOMPARE(state.position(3), (Vec2{0.05, 2}));
        QCOMPARE(state.velocity(3), Vec2());
        QCOMPARE(state.angles[0].atoms, (AngleAtoms{0, 1, 2}));
        COMPARE_NEAR(setup.thermostat.number("temperature"), 400 * 8.617387e-5, 1e-9);
        QCOMPARE(setup.general.text("notes"), "Two lines");

        QCOMPARE(setup.obstacles.size(), 4);
        const Settings& piston = setup.obstacles[0];
        COMPARE_NEAR(piston.number("x"), 3.1, 1e-12);
        COMPARE_NEAR(piston.vector("force").x, 500e-7 * electronvoltsInConcordUnit, 1e-9);
        COMPARE_NEAR(piston.number("friction"), 0.25 * std::sqrt(electronvoltsInConcordUnit), 1e-9);
        QCOMPARE(piston.text("color"), "#010203");
        QCOMPARE(setup.obstacles[1].number("mass"), 0);
        QCOMPARE(setup.obstacles[1].numbers("passes"), (Numbers{0, 1}));
        QCOMPARE(setup.obstacles[2].text("shape"), "ellipse");
        COMPARE_NEAR(setup.obstacles[3].number("angle"), std::atan(0.4), 1e-12);
        QCOMPARE(setup.electricFields[1].number("width"), 4);
        QVERIFY(savedAndReopened(opened.scene).setup == setup);
    }

    void anObstacleHasTheWeightOfItsLowerEdge() {
        const Scene scene =
            imported(concordText(
                         "'gravitationalField': 1e-7, 'atoms': {'x': [1], 'y': [2]}, 'obstacles': "
                         "{'x': [5], "
                         "'y': [3], 'width': [1], 'height': [2], 'mass': [1000], 'vx': [0.001]}"))
                .scene;
        COMPARE_NEAR(measured(scene).potential,
                     (120 * 2 + 1000 * 3) * 1e-7 * electronvoltsInConcordUnit, 1e-5);
        COMPARE_NEAR(measured(scene).kinetic, 500e-6 * electronvoltsInConcordUnit, 1e-5);
    }

    void aModelInMetresFallsAsOnEarth() {
        const Scene scene =
            imported(concordText("'unitsScheme': 'mks', 'timeStep': 0.001, "
                                 "'gravitationalField': 9.8, 'atoms': {'x': [5], 'y': [9]}"))
                .scene;
        COMPARE_NEAR(afterSteps(scene, 1000).state.y[0], 9 - 4.9, 1e-3);
        COMPARE_NEAR(unitOf(scene.setup, Dimension::Time).factor, 1, 1e-6);
    }

    void whatDoesNotComeOverIsListed() {
        const QString remarks = remarksOf(imported(concordText(
            "'useChemicalReactions': true, 'useQuantumDynamics': true, 'solventForceType': -1, "
            "'DNA': 'AT', 'magnets': [], 'viewOptions': {'images': [{}]}, 'lines': {'x1': [1]}, "
            "'atoms': {'x': [1], 'y': [1], 'element': [24]}")));
        for (const char* part : {"reactions", "light", "solvent", "DNA", "magnets", "pictures",
                                 "only drawn", "amino acids"}) {
            VERIFY_CONTAINS(remarks, part);
        }
        QCOMPARE(remarksOf(imported(contentsOf(TEST_DATA "/concord/restraints.json"))), "");
    }

    void theContentTellsItFromAScene() {
        QCOMPARE(
            imported("{\"elements\": [{\"mass\": 3}], \"atoms\": {\"x\": [1], \"y\": [1]}}").format,
            &concordFormat());
        for (const char* scene :
             {"{\"title\": \"md2d\", \"notes\": \"\\\"type\\\": \\\"md2d\\\"\"}",
              "{\"law\": {\"name\": \"formula\", \"energy\": \"elements/r\", \"parameters\": "
              "{\"elements\": 1}}}"}) {
            QCOMPARE(imported(scene).format, &jsonFormat());
        }
        QCOMPARE(&outputFormat("a.json"), &jsonFormat());
        VERIFY_CONTAINS(messageOf<InputError>([] { outputFormat({}, "md2d"); }), "not written");
    }

    void aFaultIsNamed() {
        const QByteArray two = "'atoms': {'x': [1, 2], 'y': [1, 2]}, ";
        for (const auto& fault : std::vector<std::pair<QByteArray, const char*>>{
                 {"'atoms': {'x': [1, 2], 'y': [1]}", "atoms.y has 1 values, but atoms.x has 2"},
                 {"'atoms': {'X': [1], 'Y': [1]}", "atoms.x is missing"},
                 {"'atoms': {'x': ['a'], 'y': [1]}", "atoms.x.0 is \"a\""},
                 {"'atoms': {'x': [1], 'y': [1], 'element': [25]}", "atoms.element.0 is 25"},
                 {"'elements': {'mass': [0]}", "elements.mass.0 is 0"},
                 {"'width': -1", "width is -1"},
                 {"'unitsScheme': 'cgs'", "unitsScheme is \"cgs\""},
                 {two + "'radialBonds': {'atom2': [2], 'length': [1], 'strength': [1]}",
                  "radialBonds.atom2.0 is 2"},
                 {two + "'electricFields': {'shapeIdx': [0]}", "electricFields.shapeIdx.0 is 0"},
                 {"'models': [{'url': 'a.json'}]", "interactives"}}) {
            VERIFY_CONTAINS(messageOf<InputError>([&] { imported(concordText(fault.first)); }),
                            fault.second);
        }
    }
};

ATOMARIUM_SUITE(ConcordTest);

} // namespace atomarium

#include "concord_test.moc"
