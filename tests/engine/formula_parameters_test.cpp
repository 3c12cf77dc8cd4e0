#include "engine/editing/formula_edits.h"
#include "engine/editing/matrix_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/shelf_edits.h"
#include "engine/editing/stamps.h"
#include "engine/editing/validation.h"
#include "engine/experiments/sweep_axis.h"
#include "engine/scene/genes.h"
#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

namespace atomarium {
namespace {

Scene typedMixture(const std::vector<std::string>& overrides = {}, const std::string& more = {}) {
    return sceneFrom("{'law': {'name': 'formula', 'energy': '4*eps*(q^12 - q^6); q = s/r',"
                     "'parameters': {'eps': 1, 's': [[1, 0.8], [0.8, 0.88]]}},"
                     "'fill': [{'width': 6, 'height': 6, 'temperature': 1}]" +
                         more + "}",
                     overrides);
}

double typedNumber(const Setup& setup, const std::string& path) {
    return numberAt(setup, "law.parameters." + path).value();
}

QString typedMatrix(const Setup& setup) {
    return QString::fromStdString(matrixText(setup.filledMatrix("parameters.s"))).simplified();
}

} // namespace

class FormulaParametersTest : public QObject {
    Q_OBJECT

private slots:
    void aPathSetsANumberAMatrixOrACell() {
        const Setup setup =
            typedMixture({"law.parameters.s=0.9", "law.parameters.eps.0.1=2"}).setup;
        QCOMPARE(typedNumber(setup, "s"), 0.9);
        QCOMPARE(typedNumber(setup, "eps.1.0"), 2);
        QCOMPARE(typedNumber(setup, "eps.1.1"), 1);
        QCOMPARE(typedNumber(typedMixture({"law.parameters.eps=[[1,2],[2,3]]"}).setup, "eps.1.1"),
                 3);
    }

    void aNewFormulaTakesItsValuesInAnyOrder() {
        const Setup one = typedMixture({"law.force=k*s", "law.parameters.k=3"}).setup;
        QVERIFY(one == typedMixture({"law.parameters.k=3", "law.force=k*s"}).setup);
        QVERIFY(!one.rules.isSet("energy") && !one.rules.has("parameters.eps"));
        QCOMPARE(typedNumber(one, "k"), 3);
        QCOMPARE(typedMatrix(one), "1 0.8 0.8 0.88");
    }

    void aWrongOverrideIsRefused() {
        const auto refusal = [](const std::string& assignment) {
            return messageOf<InputError>([&] { typedMixture({assignment}); });
        };
        VERIFY_CONTAINS(refusal("law.parameters.epz=2"), "Did you mean \"law.parameters.eps\"");
        VERIFY_CONTAINS(refusal("law.eps=2"), "Did you mean \"law.parameters.eps\"");
        VERIFY_CONTAINS(refusal("law.energy=1 + epz/r"), "at character 5");
        VERIFY_CONTAINS(refusal("law.energy=1 + epz/r"), "Did you mean \"eps\"");
        VERIFY_CONTAINS(refusal("law.parameters.s=[[1]]"), "has 1 rows");
        VERIFY_CONTAINS(refusal("law.parameters.s=[[1,2],[3,4]]"), "symmetric");
        VERIFY_CONTAINS(refusal("law.parameters.s=soon"), "law.parameters.s is \"soon\"");
        VERIFY_CONTAINS(refusal("law.parameters.s.0.2=1"), "from 0 to 1");
    }

    void aSavedSceneHasTheSameRules() {
        const Scene scene = typedMixture({"law.ranges.eps=[0,3]"});
        for (const Format* format : {&jsonFormat(), &atomsFormat()}) {
            QVERIFY(savedAndReopened(scene, *format).setup == scene.setup);
        }
        StringSink sink;
        jsonFormat().write(scene, sink);
        VERIFY_CONTAINS(sink.text.c_str(),
                        R"("parameters": {"eps": 1, "s": [[1, 0.8], [0.8, 0.88]]})");
        const Scene copied = savedAndReopened(sceneOf(stampOf(scene), scene.setup));
        QCOMPARE(copied.state.size(), scene.state.size());
    }

    void matricesFollowTheSpecies() {
        Scene scene = typedMixture();
        appendSpecies(scene.setup, 1);
        QCOMPARE(typedMatrix(scene.setup), "1 0.8 0.8 0.8 0.88 0.88 0.8 0.88 0.88");
        deleteSpecies(scene, 0);
        QCOMPARE(typedMatrix(scene.setup), "0.88 0.88 0.88 0.88");
        changeCells(scene.setup, "parameters.s", [](size_t row, size_t column, double value) {
            return row == 1 && column == 0 ? 0.5 : value;
        });
        appendSpecies(scene.setup);
        QCOMPARE(typedMatrix(scene.setup), "0.88 0.5 0.88 0.5 0.88 0.5 0.88 0.5 0.88");
        validate(scene);
    }

    void aProtocolRampsANumberAndACell() {
        const Scene scene =
            typedMixture({}, ", 'protocol': [{'steps': 40, 'ramp': "
                             "{'law.parameters.eps': 3, 'law.parameters.s.0.1': 1}}]");
        Simulation whole = simulationOf(scene);
        whole.advance(20);
        Scene half = scene;
        whole.copyInto(half);
        QVERIFY(typedNumber(half.setup, "eps") > 1.5 && typedNumber(half.setup, "eps") < 2.6);
        whole.advance(20);
        QCOMPARE(typedNumber(whole.setup(), "eps"), 3);
        QCOMPARE(typedMatrix(whole.setup()), "1 1 1 0.88");
        QVERIFY(afterSteps(savedAndReopened(half), 20).state == whole.state());
        VERIFY_CONTAINS(messageOf<InputError>([&] { deleteSpecies(half, 0); }), "s.0.1");
        VERIFY_CONTAINS(messageOf<InputError>([] {
                            typedMixture({}, ", 'protocol': [{'set': {'law.force': 'r'}}]");
                        }),
                        "cannot change the formula");
    }

    void aProtocolFollowsALawIntoItsFormula() {
        Scene scene = sceneFrom("{'law': {'name': 'morse'}, 'protocol': [{'ramp': {'law.depth': 2, "
                                "'law.cutoff': 3}}]}");
        convertToFormula(scene);
        validate(scene);
        const Setup last = setupAt(scene.setup, 5000);
        QCOMPARE(typedNumber(last, "depth"), 2);
        QCOMPARE(last.reach(), 3);
    }

    void aSweepOffersNumbersAndCells() {
        QStringList keys;
        for (const SweepableKey& key : sweepableKeys(typedMixture({"law.ranges.eps=[0,3]"}))) {
            keys.append(QString::fromStdString(key.key));
        }
        QCOMPARE(keys.filter(QRegularExpression("parameters|ranges")),
                 QStringList({"law.parameters.eps", "law.parameters.s.0.0", "law.parameters.s.0.1",
                              "law.parameters.s.1.1"}));
    }

    void rollsStayWithinTheRanges() {
        const Setup start = typedMixture({"law.ranges.s=[0.7,0.9]"}).setup;
        Setup setup = start;
        std::set<double> seen;
        for (uint32_t seed = 0; seed < 40; ++seed) {
            rollRules(setup, seed);
            validate(setup);
            QVERIFY(Range(0.5, 2).contains(typedNumber(setup, "eps")));
            QVERIFY(Range(0.7, 0.9).contains(typedNumber(setup, "s.1.0")));
            seen.insert(typedNumber(setup, "eps"));
        }
        QVERIFY(seen.size() > 25);
        Setup again = start;
        rollRules(again, 39);
        QVERIFY(again == setup);
    }

    void whatIsHeldOrLockedSurvivesBreeding() {
        Setup setup = typedMixture({"law.ranges.eps=[1,1]", "species.1.locked=true"}).setup;
        Setup other = setup;
        rollRules(other, 5);
        RandomSequence draws(Random(1, Stream::Breeding, 0));
        mutateRules(other, 0.3, draws);
        recallRules(setup, other);
        QCOMPARE(typedNumber(setup, "eps"), 1);
        QVERIFY(typedMatrix(setup).endsWith(" 0.8 0.8 0.88"));
        QVERIFY(typedNumber(setup, "s.0.0") != 1);
        QCOMPARE(typedNumber(setup, "s.0.0"), typedNumber(other, "s.0.0"));
    }

    void atomsRestInTheFormulasFirstWell() {
        COMPARE_NEAR(typedMixture().setup.restDistance(1, 0), 0.8 * std::pow(2, 1.0 / 6), 1e-9);
        QCOMPARE(typedMixture({"law.energy=1/r", "species.0.radius=2"}).setup.restDistance(0, 1),
                 2.5);
    }
};

ATOMARIUM_SUITE(FormulaParametersTest);

} // namespace atomarium

#include "formula_parameters_test.moc"
