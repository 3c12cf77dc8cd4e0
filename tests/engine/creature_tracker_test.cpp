#include "engine/editing/atom_edits.h"
#include "engine/experiments/goals.h"
#include "engine/measure/creature_tracker.h"
#include "tests/support/clumps.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

CreatureTracker trackedFor(const Scene& scene, int64_t steps, int64_t every = 10) {
    CreatureTracker tracker;
    for (Simulation run = simulationOf(scene); run.step() <= steps; run.advance(every)) {
        tracker.watch(scene.setup, run.state());
    }
    return tracker;
}

} // namespace

class CreatureTrackerTest : public QObject {
    Q_OBJECT

private slots:
    void aCreatureIsKnownAcrossThePeriodicEdge() {
        const CreatureTracker tracker =
            trackedFor(clumpScene({{{900, 2}, 16, {1, 0}}, {{500, 500}, 7}}), 100);
        QCOMPARE(tracker.creatures().size(), 1U);
        const Creature& creature = tracker.creatures()[0];
        QVERIFY(creature.number == 1 && creature.since == 0 && !creature.wasFound);
        QVERIFY(creature.splits == 0 && creature.merges == 0 && !creature.spansBox);
        COMPARE_NEAR(std::remainder(creature.centre.x, 1000), 0, 1e-6);
        COMPARE_NEAR(creature.centre.y, 2, 1e-6);
        COMPARE_NEAR(length(creature.velocity), 1, 1e-6);
        COMPARE_NEAR(creature.radius, std::sqrt(40), 1e-6);
    }

    void theLargerPartKeepsItsNameThroughAMergeAndASplit() {
        // The small one comes first in the scene, and flies through the large one.
        const Scene scene = clumpScene({{{400, 500}, 12, {1, 0}}, {{500, 500}, 24}});
        for (const int64_t every : {1, 10, 25}) {
            const CreatureTracker met = trackedFor(scene, 100, every);
            QCOMPARE(met.creatures().size(), 1U);
            QVERIFY(met.numbered(2) && met.numbered(2)->merges == 1 && met.splits() == 0);
            const CreatureTracker parted = trackedFor(scene, 200, every);
            const Creature& large = *parted.numbered(2);
            QVERIFY(large.atoms.size() == 24 && large.since == 0 && large.splits == 1);
            QVERIFY(parted.numbered(3)->since > 120 && parted.numbered(3)->since <= 150);
            QVERIFY(parted.merges() == 1 && parted.splits() == 1);
        }
    }

    void crumbsAreNoSplitAndGoingBackStartsAfresh() {
        const Scene scene = clumpScene({{{500, 500}, 24}, {{510, 500}, 4, {1, 0}}});
        CreatureTracker tracker = trackedFor(scene, 100);
        QVERIFY(tracker.splits() == 0 && tracker.numbered(1)->atoms.size() == 24);
        tracker.watch(scene.setup, afterSteps(scene, 50).state);
        QVERIFY(tracker.numbered(1)->wasFound && tracker.numbered(1)->since == 50);
    }

    void turningIsThatOfARigidBody() {
        Scene scene = clumpScene({{{500, 500}, 16}});
        editAtoms(scene.state, scene.state.id, [](Atom& atom) {
            atom.velocity = Vec2{3, 0} + turned(atom.position - Vec2{500, 500}, {0, 0.25});
        });
        COMPARE_NEAR(creatureHolding(scene, scene.state.id)->turning, 0.25, 1e-12);
    }

    void aNetIsNoBody() {
        const Scene scene = clumpScene({{{500, 500}, 1000}});
        QVERIFY(trackedFor(scene, 0).creatures().at(0).spansBox);
    }

    void divisionRewardsOnlyPartsThatWereOneAndLast() {
        const auto score = [](const std::vector<Clump>& clumps) {
            return fitnessOf(clumpScene(clumps), goalNamed("division"), 400);
        };
        COMPARE_NEAR(score({{{500, 500}, 16}, {{501, 501}, 16, {0.2, 0}}}), 1, 0);
        COMPARE_NEAR(score({{{500, 500}, 24}, {{501, 501}, 8, {0.2, 0}}}), 0.5, 0);
        COMPARE_NEAR(score({{{500, 500}, 32, {1, 0}}}), 0, 0);
        // These two only touch in passing.
        COMPARE_NEAR(score({{{500, 500}, 16}, {{100, 531}, 16, {2, 0}}}), 0, 0);
    }
};

ATOMARIUM_SUITE(CreatureTrackerTest);

} // namespace atomarium

#include "creature_tracker_test.moc"
