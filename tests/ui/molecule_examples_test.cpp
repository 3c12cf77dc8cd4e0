#include "engine/editing/selections.h"
#include "engine/measure/molecules.h"
#include "engine/scene/box.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/scene_source.h"

#include <set>

namespace atomarium {
namespace {

Scene exampleAfter(const std::string& name, int64_t steps,
                   const std::vector<std::string>& changes = {}) {
    return afterSteps(loadScene("example:" + name, changes).scene, steps);
}

/// The mean number of atoms of species `partner` that lie within 1.5 of an atom of `own`.
double contactsBetween(const Scene& scene, uint8_t own, uint8_t partner) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    double contacts = 0;
    for (size_t i = 0; i < state.size(); ++i) {
        for (size_t j = 0; j < state.size() && state.species[i] == own; ++j) {
            contacts += i != j && state.species[j] == partner &&
                        length(box.separation(state.position(i), state.position(j))) < 1.5;
        }
    }
    return contacts / static_cast<double>(std::ranges::count(state.species, own));
}

/// Of the atoms of a species, those that lie within 0.8 of an atom of species 0.
double shareOfWetAtoms(const Scene& scene, uint8_t own) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    double wet = 0;
    for (size_t i = 0; i < state.size(); ++i) {
        for (size_t j = 0; j < state.size() && state.species[i] == own; ++j) {
            if (state.species[j] == 0 &&
                length(box.separation(state.position(i), state.position(j))) < 0.8) {
                ++wet;
                break;
            }
        }
    }
    return wet / static_cast<double>(std::ranges::count(state.species, own));
}

/// The sizes of the clumps of soap, in molecules and the largest first.
std::vector<uint32_t> clumpsOfSoap(Scene scene, uint32_t atomsInEach) {
    State& state = scene.state;
    state.keepRows(
        state.indicesOf(atomsWhere(state, [&](size_t row) { return state.species[row] == 2; })));
    std::vector<uint32_t> sizes = clustersOf(scene.setup, state).sizes();
    std::ranges::sort(sizes, std::greater());
    std::ranges::transform(sizes, sizes.begin(), [&](uint32_t size) { return size / atomsInEach; });
    return sizes;
}

} // namespace

class MoleculeExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNDER_ASAN(); }

    void onlyChargedWaterDissolvesTheSalt() {
        const double wet = contactsBetween(exampleAfter("salt", 7000), 0, 1);
        const double dry = contactsBetween(
            exampleAfter("salt", 3000, {"species.2.charge=0", "species.3.charge=0"}), 0, 1);
        qInfo("Chloride beside each sodium: %.2f and %.2f", wet, dry);
        QVERIFY(wet < 1.7 && dry > 2.2);
    }

    void soapGathersInSeveralSmallMicelles() {
        const std::vector<uint32_t> sizes = clumpsOfSoap(exampleAfter("micelles", 15000), 3);
        qInfo("Largest and fifth: %u and %u", sizes[0], sizes[4]);
        QVERIFY(sizes[0] < 35 && sizes[4] >= 4);
    }

    void theMembraneSpansTheBoxWithItsHeadsOutsideAtEverySeed() {
        QVERIFY(shareOfWetAtoms(exampleAfter("membrane", 0), 1) < 0.4);
        for (const char* seed : {"seed=1", "seed=2", "seed=3", "seed=4"}) {
            const Scene scene = exampleAfter("membrane", 6000, {seed});
            std::set<int> stripsWithTails;
            for (size_t i = 0; i < scene.state.size(); ++i) {
                if (scene.state.species[i] == 2) {
                    stripsWithTails.insert(static_cast<int>(scene.state.x[i]));
                }
            }
            const double heads = shareOfWetAtoms(scene, 1);
            const double tails = shareOfWetAtoms(scene, 2);
            qInfo("Heads and tails that touch water: %.2f and %.2f", heads, tails);
            QCOMPARE(stripsWithTails.size(), scene.setup.box.count("width"));
            QVERIFY(heads > 0.75 && tails < 0.25);
        }
    }

    void thePolymerCollapses() {
        const Scene hot = exampleAfter("polymer", 15000);
        QVERIFY(contactsBetween(hot, 0, 0) < 3.5);
        QVERIFY(contactsBetween(afterSteps(hot, 110'000), 0, 0) > 4.5);
    }
};

ATOMARIUM_SUITE(MoleculeExamplesTest);

} // namespace atomarium

#include "molecule_examples_test.moc"
