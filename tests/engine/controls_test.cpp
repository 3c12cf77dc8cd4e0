#include "engine/editing/control_edits.h"
#include "engine/editing/formula_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/scene/controls.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

Scene sceneWithControls(const std::string& controls, const std::string& more = {}) {
    return sceneFrom(
        "{'law': {'name': 'lennard-jones'}, 'units': 'argon', 'species': [{}, {}, {}], "
        "'attractors': [{}, {}], " +
        more + "'controls': [" + controls + "]}");
}

QString keysOfControls(const Setup& setup) {
    QStringList keys;
    for (const Settings& control : setup.controls) {
        keys += QString::fromStdString(control.text("key"));
    }
    return keys.join(' ');
}

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberSwitchAndChoiceOfEveryLawCanBePinnedAndSaved() {
        for (const Law* law : allLaws()) {
            const Scene start{startingSetup(*law)};
            for (const Section& section : sections) {
                Scene scene = start;
                for (const Parameter& parameter : (start.setup.*section.settings).table()) {
                    if (parameter.kind <= Kind::Choice &&
                        scene.setup.controls.size() < mostControls) {
                        pinControl(scene.setup, std::string(section.key) + "." + parameter.key);
                        QCOMPARE(fieldsOfControl(scene.setup, scene.setup.controls.back()).size(),
                                 1U);
                    }
                }
                QVERIFY(savedAndReopened(scene, jsonFormat()).setup == scene.setup);
            }
        }
    }

    void aVectorHasTwoRowsAndAnOpenEndFollowsTheOther() {
        const Setup setup =
            sceneWithControls("{'key': 'gravity', 'label': 'Pull', 'min': -2, 'max': 2},"
                              "{'key': 'thermostat.temperature', 'min': 5}")
                .setup;
        const std::vector<ControlField> pull = fieldsOfControl(setup, setup.controls[0]);
        QCOMPARE(pull.size(), 2U);
        QCOMPARE(pull[1].path, "gravity.1");
        QCOMPARE(pull[1].parameter.label, "Pull y");
        const Range range = fieldsOfControl(setup, setup.controls[1]).front().parameter.slider;
        QVERIFY(range.low == 5 && range.high > 5);
    }

    void aBadControlNamesItsCause() {
        for (const auto& [control, cause] : std::map<std::string, const char*>{
                 {"{'key': 'thermostat.temprature'}", "controls.0.key: Unknown key"},
                 {"{'key': 'attractors.2.x'}", "from 0 to 1"},
                 {"{'key': 'law.epsilon'}", "cannot be a control"},
                 {"{'key': 'law.epsilon.0.3'}", "from 0 to 2"},
                 {"{'key': 'gravity.1.1'}", "controls.0.key"},
                 {"{'key': 'law.dt.0'}", "cannot be a control"},
                 {"{'key': 'controls.0.min'}", "cannot be a control"},
                 {"{}", "controls.0.key"},
                 {"{'key': 'law.dt', 'min': 0.1, 'max': 0.1}", "must begin below its end"},
                 {"{'key': 'species.0.mass', 'min': -1}", "controls.0.min is -1"}}) {
            const std::string json = control;
            VERIFY_CONTAINS(messageOf<InputError>([&] { sceneWithControls(json); }), cause);
        }
    }

    void controlsFollowWhatTheyName() {
        Scene scene = sceneWithControls(
            "{'key': 'species.1.mass'}, {'key': 'species.2.mass'}, {'key': 'law.epsilon.0.2'}, "
            "{'key': 'law.sigma.1.2'}, {'key': 'attractors.0.x'}, {'key': 'attractors.1.enabled'}");
        deleteSpecies(scene, 1);
        deleteItem(scene, {ItemRef::Attractors, 0});
        QCOMPARE(keysOfControls(scene.setup),
                 "species.1.mass law.epsilon.0.1 attractors.0.enabled");
    }

    void aControlFollowsItsParameterIntoAFormulaAndIsLostWithIt() {
        Scene scene = sceneFrom("{'law': {'name': 'morse'}, 'controls': [{'key': 'law.depth'}]}");
        convertToFormula(scene);
        QCOMPARE(keysOfControls(scene.setup), "law.parameters.depth");
        editFormula(scene.setup, true, "1/r", {});
        QVERIFY(savedAndReopened(scene).setup.controls.empty());
    }

    void keptCurvesAreSavedAndChecked() {
        const Scene scene = sceneWithControls(
            "", "'kept_curves': [{'chart': 'energy', 'name': '=a<b>', 'style': 'marks', "
                "'y_dimension': 'energy', 'x': [0, 1], 'y': [2, null], 'error': [0.1, 0]}], ");
        QCOMPARE(scene.keptCurves.front().yDimension, Dimension::Energy);
        QVERIFY(savedAndReopened(scene, jsonFormat()) == scene);
        VERIFY_CONTAINS(messageOf<InputError>([] {
                            sceneWithControls("", "'kept_curves': [{'x': [0, 1], 'y': [2]}], ");
                        }),
                        "kept_curves.0 needs as many");
    }
};

ATOMARIUM_SUITE(ControlsTest);

} // namespace atomarium

#include "controls_test.moc"
