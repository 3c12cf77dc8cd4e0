#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/render/compose/composer.h"

namespace atomarium {
namespace {

/// A dense, cold wind to the right in the left half, and a thin, hot gas in the right half.
Scene windBesideHotGas(const std::vector<std::string>& overrides = {}) {
    Scene scene = sceneFrom(
        "{'law': {'name': 'free'}, 'box': {'boundary': 'reflect', 'width': 200, 'height': 100}, "
        "'species': [{'radius': 0.01}], 'fill': [{'x': 50, 'y': 50, 'width': 100, 'height': 100, "
        "'spacing': 2}, {'x': 150, 'y': 50, 'width': 100, 'height': 100, 'spacing': 4, "
        "'temperature': 1}]}",
        overrides);
    std::vector<double> vx = scene.state.vx.toVector();
    for (size_t i = 0; i < vx.size(); ++i) {
        vx[i] += scene.state.x[i] < 100 ? 3 : 0;
    }
    scene.state.vx = std::move(vx);
    return scene;
}

const Viewport wholeMap{{{100, 50}, 100}, {400, 200}};

QColor mapColourAt(const Drawing& drawing, double share) {
    const QImage& image = drawing.haze.value().image;
    return image.pixelColor(qRound(share * image.width()), image.height() / 2);
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void eachMapShowsItsOwnQuantity() {
        const auto drawn = [](const std::string& map) {
            return Composer().compose(windBesideHotGas({"look.map=" + map}), {}, wholeMap,
                                      Inks(true));
        };
        const Drawing density = drawn("density");
        QVERIFY(mapColourAt(density, 0.25).green() > mapColourAt(density, 0.75).green() + 50);
        QCOMPARE(density.labels.at(0).text, "Density");
        COMPARE_NEAR(density.labels.at(2).text.toDouble(), 0.27, 0.04);

        const Drawing temperature = drawn("temperature");
        QVERIFY(mapColourAt(temperature, 0.25).blue() > mapColourAt(temperature, 0.25).red() + 50);
        QVERIFY(mapColourAt(temperature, 0.75).red() > mapColourAt(temperature, 0.25).red() + 50);

        const Drawing flow = drawn("flow");
        COMPARE_NEAR(flow.labels.at(2).text.toDouble(), 3, 0.01);
        const auto rightward =
            std::ranges::count_if(std::get<Bands>(flow.layers.back()), [](const Band& band) {
                const QPointF way = band.to() - band.from();
                return way.x() > 20 && std::abs(way.y()) < 1 && band.to().x() < 220;
            });
        QVERIFY(rightward >= 30);
    }

    void aMapRemembersTheLatestStepsAndForgetsAnEdit() {
        const Scene full = windBesideHotGas({"look.map=density", "look.map_steps=100"});
        Scene empty = full;
        empty.state.keepRows({});
        const auto atomsAfter = [&](int64_t step) {
            MapTracker tracker;
            for (Scene scene : {full, full, empty}) {
                scene.setup.look.set("map_cells", 1.0);
                scene.state.step = scene.state.size() == 0 ? step : 1000;
                tracker.follow(scene, wholeMap);
            }
            return tracker.blurred(Box(full.setup.box)).at(0).atoms /
                   static_cast<double>(full.state.size());
        };
        COMPARE_NEAR(atomsAfter(1100), std::exp(-1), 1e-9);
        QCOMPARE(atomsAfter(1000), 0.0);
        QCOMPARE(atomsAfter(900), 0.0);
    }

    void oddScenesAndViewsCanBeMapped() {
        for (const char* boundary : {"open", "periodic", "soft"}) {
            for (const double span : {1e-3, 100.0, 1e9}) {
                Scene scene = windBesideHotGas({"look.map=flow", "look.map_high=0"});
                scene.setup.box.set("boundary", boundary);
                for (const size_t atoms : {1U, 0U}) {
                    scene.state.keepRows(std::vector<size_t>(atoms));
                    const Drawing drawing = Composer().compose(
                        scene, {}, {{{100, 50}, span, true}, {400, 200}}, Inks(true));
                    QVERIFY(!drawing.haze || drawing.haze->image.width() <= 210);
                    QCOMPARE(drawing.labels.size(), 3U);
                }
            }
        }
    }

    void aMapIsChosenSavedAndUndone() {
        User user(windBesideHotGas());
        const QImage plain = user.view().picture();
        user.command("map-of-temperature");
        QVERIFY(user.view().picture() != plain);
        QCOMPARE(savedAndReopened(user.scene()).setup.look.text("map"), "temperature");
        user.command("map-of-temperature");
        QVERIFY(user.view().picture() == plain);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.find<QAction>("map-of-temperature")->isChecked());
    }
};

ATOMARIUM_SUITE(MapTest);

} // namespace atomarium

#include "map_test.moc"
