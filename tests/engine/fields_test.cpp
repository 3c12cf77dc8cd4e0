#include "engine/editing/item_edits.h"
#include "engine/lammps/refusals.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numbers>

namespace atomarium {
namespace {

Scene idealGasWith(const std::string& members, const std::vector<std::string>& overrides = {}) {
    return sceneFrom("{'law': {'name': 'lennard-jones', 'dt': 0.002, 'cutoff': 0.001}, " + members +
                         "}",
                     overrides);
}

} // namespace

/// Electric fields, springs to a place, viscous drag, the dielectric, and walls that meet a rim.
class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldPushesByChargeAndOnlyInItsRegion() {
        const Scene scene = idealGasWith("'species': [{'charge': 2, 'mass': 4}, {'charge': -1}, "
                                         "{}], 'coulomb': {'strength': 0}, "
                                         "'energy_offset': 7, 'atoms': {'x': [0, 1, 2, 30], 'y': "
                                         "[0, 0, 0, 0], 'species': [0, 1, 2, 0]}, "
                                         "'electric_fields': [{'shape': 'rectangle', 'width': 20, "
                                         "'height': 10, 'field': [0, 3]}]");
        const Scene after = afterSteps(scene, 250);
        const Numbers speeds{0.75, -1.5, 0, 0};
        for (size_t i = 0; i < speeds.size(); ++i) {
            COMPARE_NEAR(after.state.vy[i], speeds[i], 1e-4);
        }
        COMPARE_NEAR(measured(scene).total, 7 - 3 * 5, 1e-4);
        COMPARE_NEAR(measured(after).total, 7 - 3 * 5, 1e-3);
    }

    void aSpringHoldsItsOneAtomOrAll() {
        const std::string members = "'atoms': {'id': [3, 8], 'x': [2, 1], 'y': [0, 5], 'vx': [0, "
                                    "1]}, 'attractors': [{'pull': 'spring', "
                                    "'x': 1, 'stiffness': 9.8696044";
        const Scene one = afterSteps(idealGasWith(members + ", 'atom': 3}]"), 500);
        COMPARE_NEAR(one.state.x[0], 0, 1e-3);
        COMPARE_NEAR(one.state.y[1], 5, 1e-6);
        COMPARE_NEAR(measured(one).total, std::numbers::pi * std::numbers::pi / 2 + 0.5, 1e-3);
        COMPARE_NEAR(afterSteps(idealGasWith(members + "}]"), 500).state.y[1], -5, 1e-3);
    }

    void viscousDragSlowsItsSpeciesAndNeverTurnsIt() {
        const std::string members =
            "'species': [{'mass': 2, 'viscous_drag': 4}, {}], 'atoms': {'x': "
            "[0, 0], 'y': [0, 5], 'vx': [1, 1], 'species': [0, 1]}";
        const State state = afterSteps(idealGasWith(members), 250).state;
        COMPARE_NEAR(state.vx[0], std::exp(-1), 2e-3);
        COMPARE_NEAR(state.vx[1], 1, 1e-6);
        COMPARE_NEAR(
            afterSteps(idealGasWith(members, {"species.0.viscous_drag=1e9"}), 30).state.vx[0], 0,
            1e-6);
    }

    void theDielectricRisesWithDistanceAndItsForceIsTheSlope() {
        for (const char* more : {"", ", 'screening': 3"}) {
            const auto pairAt = [&](double distance) {
                return idealGasWith("'species': [{'charge': 1}], 'coulomb': {'dielectric': 11, "
                                    "'dielectric_range': 2" +
                                    std::string(more) + "}, 'atoms': {'x': [0, " +
                                    exactText(distance) + "], 'y': [0, 0]}");
            };
            for (const double distance : {0.5, 2.0, 6.0}) {
                const double energy = (*more != 0 ? std::exp(-distance / 3) : 1) / distance /
                                      (1 + 10 / (1 + std::exp(7 - 3.5 * distance)));
                COMPARE_NEAR(measured(pairAt(distance)).potential, energy, 1e-5 * energy);
                const double push = (measured(pairAt(0.995 * distance)).potential -
                                     measured(pairAt(1.005 * distance)).potential) /
                                    (0.01 * distance);
                COMPARE_NEAR(afterSteps(pairAt(distance), 1).state.vx[1] / 0.002, push,
                             2e-3 * push);
            }
        }
    }

    void screeningIsExactOverItsWholeRange() {
        for (const double distance : {0.01, 0.35, 0.7, 1.04, 5.0, 22.0, 60.0}) {
            const Scene pair =
                idealGasWith("'species': [{'charge': 1}], 'coulomb': {'screening': 1}, "
                             "'atoms': {'x': [0, " +
                             exactText(distance) + "], 'y': [0, 0]}");
            const double energy = std::exp(-distance) / distance;
            COMPARE_NEAR(measured(pair).potential, energy, 1e-6 * (1 + distance) * energy + 1e-12);
        }
    }

    void wallsMeetEachAtomAtItsRimAndKeepEnergy() {
        const Scene scene = idealGasWith("'box': {'boundary': 'reflect', 'width': 4, 'height': 4, "
                                         "'at_radius': true}, 'gravity': "
                                         "[0, -5], 'species': [{'radius': 1}, {'radius': 0.25}], "
                                         "'atoms': {'x': [2, 1], 'y': [2, 3], "
                                         "'vx': [9, -7], 'species': [0, 1]}");
        Simulation simulation = simulationOf(scene);
        std::array<Bounds, 2> reached;
        for (int step = 0; step < 700; step += 2) {
            simulation.advance(2);
            reached[0].include(simulation.state().position(0));
            reached[1].include(simulation.state().position(1));
        }
        for (const auto& [bounds, radius] : {std::pair(reached[0], 1.0), {reached[1], 0.25}}) {
            for (const double gap : {bounds.low.x, bounds.low.y, 4 - bounds.high.x}) {
                COMPARE_NEAR(gap, radius + 0.0099, 0.01);
            }
        }
        COMPARE_NEAR(simulation.measure().total, measured(scene).total, 0.01);
    }

    void allKeepTheirBitsThroughReopeningAndLammpsRefusesThem() {
        Scene scene = crowd(lawNamed("lennard-jones"), 60, "reflect");
        Setup& setup = scene.setup;
        setup.box.set("at_radius", true);
        setup.coulomb.set("dielectric", 5.0);
        setup.species[0].set("charge", 1.0);
        setup.species[1].set("viscous_drag", 1.0);
        addItem(setup, ItemRef::ElectricFields,
                usualItem(setup, ItemRef::ElectricFields, {4, 4}, {}, 0));
        Settings spring = usualItem(setup, ItemRef::Attractors, {4, 4}, {}, 0);
        spring.set("pull", "spring");
        spring.set("atom", 7.0);
        addItem(setup, ItemRef::Attractors, spring);
        QCOMPARE(checksum(afterSteps(savedAndReopened(afterSteps(scene, 23)), 37, 2).state),
                 checksum(afterSteps(scene, 60).state));
        const QString refusal = messageOf<InputError>([&] { checkForLammps(scene, setup); });
        for (const char* key : {"at_radius", "dielectric", "viscous_drag", "electric_fields"}) {
            VERIFY_CONTAINS(refusal, key);
        }
    }
};

ATOMARIUM_SUITE(FieldsTest);

} // namespace atomarium

#include "fields_test.moc"
