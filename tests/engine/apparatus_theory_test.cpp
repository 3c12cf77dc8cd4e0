#include "engine/measure/measurements.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

struct MeanAndVariance {
    double mean = 0;
    double variance = 0;
};

/// Lets the scene settle for a fifth of `steps`, and then measures every so many.
std::vector<MeanAndVariance> meansOfRun(const Scene& scene, const std::vector<std::string>& keys,
                                        int steps, int every) {
    Simulation run = simulationOf(scene);
    run.advance(steps / 5);
    std::vector<MeanAndVariance> found(keys.size());
    for (const std::string& key : keys) {
        std::ignore = Gauge(key).read(run); // Forces are means since the last reading.
    }
    const double share = static_cast<double>(every) / steps;
    for (int done = 0; done < steps; done += every) {
        run.advance(every);
        for (size_t i = 0; i < keys.size(); ++i) {
            const double value = Gauge(keys[i]).read(run);
            found[i].mean += share * value;
            found[i].variance += share * value * value;
        }
    }
    for (size_t i = 0; i < keys.size(); ++i) {
        found[i].variance -= found[i].mean * found[i].mean;
        qInfo("%s: %.5g, variance %.5g", keys[i].c_str(), found[i].mean, found[i].variance);
    }
    return found;
}

/// Zones side by side along an axis, each as wide as the box the other way.
std::string slabsAlong(char axis, double first, double size, int count) {
    std::vector<std::string> zones;
    zones.reserve(static_cast<size_t>(count));
    for (int i = 0; i < count; ++i) {
        zones.push_back(fmt::format("{{'shape': 'rectangle', '{}': {}, '{}': {}, '{}': 1000}}",
                                    axis, first + (i + 0.5) * size,
                                    axis == 'x' ? "width" : "height", size,
                                    axis == 'x' ? "height" : "width"));
    }
    return fmt::format("'zones': [{}]", joined(zones));
}

} // namespace

class ApparatusTheoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNDER_ASAN(); }

    void aLoadedPistonObeysTheGasLaw() {
        const Scene scene = sceneFrom(R"({'law': {'name': 'free', 'dt': 0.05},
            'box': {'boundary': 'reflect', 'width': 20, 'height': 100}, 'species': [{'mass': 1}],
            'obstacles': [
              {'shape': 'line', 'x': 10, 'y': 30, 'width': 20, 'margin': 0, 'mass': 50, 'slide': 'y', 'force': [0, -15]},
              {'shape': 'line', 'x': 10, 'y': 1, 'width': 20, 'margin': 0, 'temperature': 1.5}],
            'zones': [{'shape': 'rectangle', 'x': 10, 'y': 11, 'width': 20, 'height': 20}],
            'fill': [{'x': 10, 'y': 15, 'width': 20, 'height': 26, 'count': 400, 'arrangement': 'random', 'temperature': 1}]})");
        const auto means = meansOfRun(
            scene, {"obstacles.0.y", "temperature", "obstacles.0.force_y", "zones.0.pressure"},
            100'000, 200);
        COMPARE_NEAR(means[1].mean / 1.5, 1, 0.02);
        COMPARE_NEAR(15 * (means[0].mean - 1) / (400 * 1.5), 1, 0.03);
        COMPARE_NEAR(means[2].mean / 15, 1, 0.01);
        COMPARE_NEAR(means[3].mean / (15.0 / 20), 1, 0.03);
    }

    void energyIsKeptWithAFreePiston_data() {
        QTest::addColumn<QString>("piston");
        QTest::newRow("loaded") << "'slide': 'y', 'mass': 20, 'force': [0, -6]";
        QTest::newRow("light") << "'mass': 0.5, 'force': [0, -12]";
    }

    void energyIsKeptWithAFreePiston() {
        QFETCH(const QString, piston);
        const Scene scene = sceneFrom(R"({'law': {'name': 'lennard-jones'}, 'gravity': [0, -0.02],
            'box': {'boundary': 'reflect', 'width': 20, 'height': 200},
            'obstacles': [{'x': 10, 'y': 5, 'radius': 2},
                          {'shape': 'rectangle', 'x': 10, 'y': 30, 'width': 20, 'height': 1, )" +
                                      piston.toStdString() + R"(}],
            'fill': [{'x': 10, 'y': 14, 'width': 20, 'height': 28, 'count': 200, 'arrangement': 'square', 'temperature': 1.5}]})");
        Simulation run = simulationOf(scene);
        const Sample start = run.measure();
        double worst = 0;
        for (int look = 0; look < 20; ++look) {
            run.advance(5000);
            worst = std::max(worst, std::abs(run.measure().total - start.total));
        }
        qInfo("drift %.3g of %.5g, with a kinetic energy of %.5g", worst, start.total,
              start.kinetic);
        QVERIFY(worst < 0.005 * std::min(start.kinetic, std::abs(start.total)));
    }

    // The discs scatter the atoms, so that the work is shared between x and y.
    void aSlowSqueezeKeepsTemperatureTimesArea() {
        const Scene scene = sceneFrom(R"({'law': {'name': 'free', 'dt': 0.1},
            'box': {'boundary': 'reflect', 'width': 60, 'height': 20},
            'obstacles': [{'shape': 'rectangle', 'x': 51, 'y': 10, 'width': 2, 'height': 20, 'margin': 0},
                          {'x': 6, 'y': 5, 'radius': 3, 'margin': 0}, {'x': 13, 'y': 14, 'radius': 3, 'margin': 0}],
            'protocol': [{'steps': 30000, 'ramp': {'obstacles.0.x': 21}}],
            'fill': [{'x': 25, 'y': 10, 'width': 50, 'height': 20, 'count': 600, 'arrangement': 'random', 'temperature': 1}]})");
        const double discs = 18 * std::numbers::pi;
        const Scene squeezed = afterSteps(scene, 30'000);
        const double ratio = measured(squeezed).temperature * (400 - discs) / (1000 - discs) /
                             measured(scene).temperature;
        qInfo("temperature times area ends at %.4f", ratio);
        COMPARE_NEAR(ratio, 1, 0.03);
    }

    void theAirThinsAsTheBarometricLawSays() {
        const Scene scene = sceneFrom(R"({'law': {'name': 'free', 'dt': 0.05}, 'gravity': [0, -0.1],
            'box': {'boundary': 'periodic', 'boundary_y': 'reflect', 'width': 20, 'height': 300},
            'species': [{'mass': 2}],
            'obstacles': [{'shape': 'line', 'x': 10, 'y': 1, 'width': 20, 'margin': 0, 'temperature': 2}],
            'fill': [{'x': 10, 'y': 12, 'width': 20, 'height': 20, 'count': 1000, 'arrangement': 'random', 'temperature': 2}], )" +
                                      slabsAlong('y', 1, 10, 3) + "}");
        const auto means = meansOfRun(scene,
                                      {"zones.0.density", "zones.1.density", "zones.2.density",
                                       "zones.2.temperature", "obstacles.0.force_y"},
                                      40'000, 200);
        // Each zone is one scale height, T/(m·g), above the last.
        COMPARE_NEAR(std::log(means[0].mean / means[1].mean), 1, 0.04);
        COMPARE_NEAR(std::log(means[1].mean / means[2].mean), 1, 0.04);
        COMPARE_NEAR(means[3].mean / 2, 1, 0.04);
        COMPARE_NEAR(means[4].mean / (-1000 * 2 * 0.1), 1, 0.01);
    }

    // In a denser fluid the cold side conducts better, and the profile sags.
    void theTemperatureFallsEvenlyBetweenTwoWalls() {
        const Scene scene = sceneFrom(R"({'law': {'name': 'lennard-jones'},
            'box': {'boundary': 'reflect', 'boundary_y': 'periodic', 'width': 32, 'height': 24},
            'obstacles': [{'shape': 'rectangle', 'width': 1, 'height': 24, 'temperature': 2},
                          {'shape': 'rectangle', 'x': 32, 'width': 1, 'height': 24, 'temperature': 1}],
            'fill': [{'x': 16, 'y': 12, 'width': 30, 'height': 24, 'count': 330, 'arrangement': 'square', 'temperature': 1.5}], )" +
                                      slabsAlong('x', 3.5, 5, 5) + "}");
        const auto means =
            meansOfRun(scene,
                       {"zones.0.temperature", "zones.1.temperature", "zones.2.temperature",
                        "zones.3.temperature", "zones.4.temperature", "zones.0.pressure",
                        "zones.4.pressure", "obstacles.1.force_x"},
                       200'000, 200);
        QVERIFY(means[0].mean < 2 && means[4].mean > 1 && means[0].mean - means[4].mean > 0.4);
        for (size_t i = 1; i < 4; ++i) {
            COMPARE_NEAR(means[i].mean,
                         std::lerp(means[0].mean, means[4].mean, static_cast<double>(i) / 4), 0.04);
        }
        // The pressure is the same throughout, and it is what the wall feels.
        COMPARE_NEAR(means[5].mean / (means[7].mean / 24), 1, 0.04);
        COMPARE_NEAR(means[6].mean / (means[7].mean / 24), 1, 0.04);
    }

    void aMembraneBearsTheOsmoticPressure() {
        const Scene scene = sceneFrom(R"({'law': {'name': 'soft-discs', 'dt': 0.02},
            'box': {'boundary': 'reflect', 'boundary_y': 'periodic', 'width': 16, 'height': 200},
            'species': [{'radius': 0.4}, {'radius': 0.4}],
            'thermostat': {'kind': 'langevin', 'temperature': 1, 'time': 10},
            'obstacles': [{'shape': 'rectangle', 'x': 8, 'width': 0, 'height': 200, 'margin': 0, 'passes': [0]}],
            'fill': [{'x': 4, 'y': 100, 'width': 7.5, 'height': 200, 'count': 200, 'species': [1], 'arrangement': 'random', 'temperature': 1},
                     {'count': 600, 'species': [0], 'arrangement': 'random', 'temperature': 1}], )" +
                                      slabsAlong('x', 2, 4, 1) + "}");
        const auto means = meansOfRun(
            scene,
            {"obstacles.0.force_x", "zones.0.density", "zones.0.species.1.density", "density"},
            25'000, 100);
        // For two species that differ in name alone, the pressure is ∫ρ·dμ = −ρ·T·ln(1 − x). The
        // density in it is the logarithmic mean of both sides'.
        const double dense = means[1].mean;
        const double thin = 2 * means[3].mean - dense;
        const double expected =
            -(dense - thin) / std::log(dense / thin) * std::log(1 - means[2].mean / dense);
        qInfo("osmotic pressure %.4f, by theory %.4f, by van 't Hoff %.4f", means[0].mean / 200,
              expected, means[2].mean);
        COMPARE_NEAR(means[0].mean / 200 / expected, 1, 0.05);
        QVERIFY(dense > 1.1 * thin);
    }

    void theBarostatFindsTheDensityOfALiquid() {
        const Scene scene = sceneFrom(R"({'law': {'name': 'lennard-jones'},
            'box': {'boundary': 'periodic', 'width': 30, 'height': 30},
            'thermostat': {'kind': 'langevin', 'temperature': 1}, 'barostat': {'pressure': 1.8},
            'fill': [{'count': 400, 'arrangement': 'square', 'temperature': 1}]})");
        const auto means = meansOfRun(scene, {"density", "pressure"}, 40'000, 100);
        COMPARE_NEAR(means[0].mean, 0.70, 0.007);
        COMPARE_NEAR(means[1].mean, 1.80, 0.04);
    }

    // The area of an ideal gas follows a gamma distribution of N + 1, in units of T/P.
    void theBarostatGivesTheRightFluctuations() {
        const Scene scene =
            sceneFrom(R"({'law': {'name': 'free', 'dt': 0.05}, 'species': [{'radius': 0.4}],
            'box': {'boundary': 'periodic', 'width': 5, 'height': 5},
            'thermostat': {'kind': 'langevin', 'temperature': 2}, 'barostat': {'pressure': 0.5, 'time': 20},
            'fill': [{'count': 15, 'arrangement': 'square', 'temperature': 2}]})");
        const MeanAndVariance area = meansOfRun(scene, {"area"}, 300'000, 100).front();
        COMPARE_NEAR(area.mean / (16 * 4), 1, 0.025);
        COMPARE_NEAR(area.variance / (16 * 4 * 4), 1, 0.15);
    }
};

ATOMARIUM_SUITE(ApparatusTheoryTest);

} // namespace atomarium

#include "apparatus_theory_test.moc"
