#include "engine/measure/measurements.h"
#include "engine/scene/key_path.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/scene_source.h"

namespace atomarium {

/// A lesson that is worked as its notes say.
class Classroom {
public:
    explicit Classroom(const std::string& name) : scene_(loadScene("example:" + name).scene) {}

    /// Only what a student can reach.
    void set(const std::string& control, const Value& value) {
        QVERIFY(std::ranges::any_of(scene_.setup.controls, [&](const Settings& pinned) {
            return pinned.text("key") == control;
        }));
        setValueAt(scene_.setup, control, value);
    }

    void wait(int steps) { scene_ = afterSteps(scene_, steps); }

    /// Runs on, and gives the mean of each measurement over that time.
    template <size_t Count>
    std::array<double, Count> meansOf(const char* const (&keys)[Count], int steps) {
        constexpr int every = 50;
        Simulation run = simulationOf(scene_);
        std::array<double, Count> means{};
        for (int done = 0; done < steps; done += every) {
            run.advance(every);
            for (size_t i = 0; i < Count; ++i) {
                means.at(i) += Gauge(keys[i]).read(run) * every / steps;
            }
        }
        scene_ = {run.setup(), run.state()};
        return means;
    }

    [[nodiscard]] double atoms() const { return static_cast<double>(scene_.state.size()); }

private:
    Scene scene_;
};

class LessonResultsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_UNDER_ASAN(); }

    void theGasFollowsBoyleAndCharles() {
        Classroom lesson("gas-laws");
        for (const auto& [load, temperature] : {std::pair{41.0, 2.5}, {123.0, 2.5}, {123.0, 4.0}}) {
            lesson.set("obstacles.0.force.0", load);
            lesson.set("obstacles.1.temperature", temperature);
            lesson.wait(1500);
            const auto [area, pressure] =
                lesson.meansOf({"obstacles.0.area", "obstacles.0.pressure"}, 1500);
            COMPARE_NEAR(pressure * 117.65 / load, 1, 0.03);
            COMPARE_NEAR(pressure * area / (lesson.atoms() * temperature), 1, 0.06);
        }
    }

    void theGasesMixOnlyWithoutThePartition() {
        Classroom lesson("mixing");
        const auto onTheLeft = [&](int steps) {
            return lesson.meansOf({"zones.0.species.0.atoms", "zones.0.species.1.atoms"}, steps);
        };
        COMPARE_NEAR(onTheLeft(2000)[0], 200, 1e-9);
        QCOMPARE(onTheLeft(50)[1], 0.0);
        lesson.set("obstacles.0.enabled", false);
        lesson.wait(50000);
        for (const double atoms : onTheLeft(10000)) {
            COMPARE_NEAR(atoms, 100, 25);
        }
    }

    void heatFlowsUntilItIsShutOff() {
        Classroom lesson("heat-flow");
        const auto probes = [&](int wait) {
            lesson.wait(wait);
            return lesson.meansOf({"zones.0.temperature", "zones.1.temperature"}, 10000);
        };
        // On the straight line from 500 K to 100 K, the probes lie at 425 K and 175 K.
        const auto [left, right] = probes(15000);
        COMPARE_NEAR(120 * left, 425, 60);
        COMPARE_NEAR(120 * right, 175, 35);
        lesson.set("obstacles.2.enabled", true);
        const auto [hot, cold] = probes(35000);
        COMPARE_NEAR(120 * hot, 500, 60);
        COMPARE_NEAR(120 * cold, 100, 15);
    }

    void sugarRaisesTheLevelOnItsSide() {
        Classroom lesson("osmosis");
        const auto excessOnTheLeft = [&](int wait) {
            lesson.wait(wait);
            const auto [left, right] = lesson.meansOf({"zones.0.atoms", "zones.1.atoms"}, 15000);
            return (left - right) / (left + right);
        };
        // Over seeds it is 0.28, and scatters by 0.04.
        const double excess = excessOnTheLeft(45000);
        QVERIFY2(excess > 0.15, qPrintable(QString::number(excess)));
        lesson.set("obstacles.0.enabled", false);
        COMPARE_NEAR(excessOnTheLeft(10000), 0, 0.15);
    }

    void theEngineDoesTheWorkOfStirlingsCycle() {
        for (const auto& [expanding, squeezed] : {std::pair{5.0, 2.5}, {2.5, 5.0}}) {
            Classroom lesson("heat-engine");
            lesson.set("obstacles.1.temperature", expanding);
            lesson.set("obstacles.2.temperature", squeezed);
            // The piston moves evenly, so the mean pressure of a stroke gives its work.
            const double out = lesson.meansOf({"obstacles.0.pressure"}, 4000)[0];
            const double most = lesson.meansOf({"obstacles.0.area"}, 2000)[0];
            const double in = lesson.meansOf({"obstacles.0.pressure"}, 4000)[0];
            const double least = lesson.meansOf({"obstacles.0.area"}, 100)[0];
            COMPARE_NEAR(most / least, 2.75, 0.01);
            const double ideal = lesson.atoms() * (expanding - squeezed) * std::log(most / least);
            // At a finite speed, an engine gives less than that, and a heat pump takes more.
            const double loss = (ideal - (out - in) * (most - least)) / std::abs(ideal);
            QVERIFY2(loss > 0 && loss < 0.4, qPrintable(QString::number(loss)));
        }
    }

    void aTiltedPlateHasLiftAndAFlatOneLittleDrag() {
        Classroom lesson("wind-tunnel");
        const auto forces = [&](int wait) {
            lesson.wait(wait);
            return lesson.meansOf({"obstacles.0.force_x", "obstacles.0.force_y"}, 4000);
        };
        const auto [drag, lift] = forces(8000);
        QVERIFY(drag > 4 && lift > 4);
        lesson.set("obstacles.0.angle", 0.0);
        const auto [flatDrag, flatLift] = forces(2000);
        QVERIFY(flatDrag > 0 && flatDrag < 0.7 * drag && std::abs(flatLift) < 0.6 * lift);
    }
};

ATOMARIUM_SUITE(LessonResultsTest);

} // namespace atomarium

#include "lesson_results_test.moc"
