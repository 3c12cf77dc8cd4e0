#include "engine/editing/atom_edits.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/render/cpu/dot_stencil.h"
#include "ui/render/scene/scene_renderer.h"

#include <QSemaphore>

namespace atomarium {
namespace {

/// The mean and the standard deviation of a channel.
std::pair<double, double> spreadOf(const QImage& image, const QRect& part, int (*channel)(QRgb)) {
    double sum = 0;
    double squares = 0;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            const double value = channel(image.pixel(x, y));
            sum += value;
            squares += value * value;
        }
    }
    const double count = part.width() * part.height();
    return {sum / count, std::sqrt(std::max(0.0, squares / count - std::pow(sum / count, 2)))};
}

} // namespace

class LargeScenesTest : public QObject {
    Q_OBJECT

private slots:
    void aCrowdOfSpecksIsShadedByDensity() {
        // Red and green atoms, four times as dense on the right as on the left.
        const Scene scene =
            sceneFrom("{'law': {'name': 'free'}, 'species': [{'color': '#ff0000', 'radius': 0.01},"
                      "{'color': '#00ff00', 'radius': 0.01}], 'fill': ["
                      "{'x': -25, 'y': 0, 'width': 50, 'height': 50, 'arrangement': 'random', "
                      "'count': 25000},"
                      "{'x': 25, 'y': 0, 'width': 50, 'height': 50, 'arrangement': 'random', "
                      "'count': 100000}]}");
        const Inks inks(scene.setup, true);
        SceneRenderer renderer;
        QImage image(100, 100, QImage::Format_RGB32);
        renderer.render(image, scene, {}, {{0, 0}, 100}, inks);
        for (const auto channel : std::array<int (*)(QRgb), 2>{qRed, qGreen}) {
            const auto thin = spreadOf(image, {5, 30, 40, 40}, channel);
            const auto dense = spreadOf(image, {55, 30, 40, 40}, channel);
            QVERIFY(thin.first > 40 && dense.first > 1.5 * thin.first);
            QVERIFY(dense.second < 0.15 * dense.first);
        }
        QCOMPARE(image.pixel(50, 10), inks.background.rgb());

        // Nothing of one picture stays for the next, whatever its size and place.
        QImage other(37, 211, QImage::Format_RGB32);
        renderer.render(other, scene, {}, {{30, 5}, 20}, inks);
        renderer.render(other, scene, {}, {{900, 5}, 20}, inks);
        QImage again(image.size(), image.format());
        renderer.render(again, scene, {}, {{0, 0}, 100}, inks);
        QCOMPARE(again, image);
    }

    void labelsKeepTheirSizeOnAScaledScreen() {
        const Scene scene = sceneFrom("{'law': {'name': 'free'}, 'box': {'boundary': 'open'},"
                                      "'look': {'color_by': 'speed', 'legend': true}}");
        const Inks inks(scene.setup, true);
        const auto legendWidth = [&](int ratio) {
            QImage image(QSize(500, 300) * ratio, QImage::Format_RGB32);
            SceneRenderer renderer;
            renderer.setPixelRatio(ratio);
            renderer.render(image, scene, {}, {{0, 0}, 100}, inks);
            const auto* const row = reinterpret_cast<const QRgb*>(image.constScanLine(267 * ratio));
            return image.width() - std::count(row, row + image.width(), row[0]);
        };
        QVERIFY(legendWidth(1) > 150);
        COMPARE_NEAR(legendWidth(2), 2 * legendWidth(1), 2);
    }

    void aStencilDrawsWhatADiscDoes() {
        for (const double radius : {0.8, 1.3, 1.5, 1.51, 2.99}) {
            QImage expected(40, 30, QImage::Format_RGB32);
            expected.fill(qRgb(200, 10, 90));
            QImage found = expected.copy();
            Canvas exact(expected);
            Canvas stencilled(found);
            const DotStencil stencil(radius);
            for (double x = -1; x < 42; x += 7.125) {
                for (double y = -1; y < 32; y += 7.375) {
                    exact.disc({x, y}, radius, qRgb(0, 255, 120));
                    stencilled.press(stencil.stampAt(stencilled, {x, y}, qRgb(0, 255, 120)));
                }
            }
            for (qsizetype i = 0; i < found.sizeInBytes(); ++i) {
                // One rounds the sum, the other its two terms.
                COMPARE_NEAR(found.constBits()[i], expected.constBits()[i], 1);
            }
        }
    }

    void theViewAnswersWhileTheEngineIsHeldUp() {
        User user(crowd(lawNamed("lennard-jones"), 100, "periodic"));
        QSemaphore entered;
        QSemaphore released;
        user.document().run();
        user.document().edit("Wait", [&](Edit&) {
            entered.release();
            released.acquire();
        });
        entered.acquire();

        SceneView& view = user.view();
        const Camera before = view.viewport().camera;
        const QPoint middle = view.rect().center();
        QTest::mousePress(&view, Qt::MiddleButton, {}, middle);
        QTest::mouseMove(&view, middle + QPoint(30, 0));
        QTest::mouseRelease(&view, Qt::MiddleButton, {}, middle + QPoint(30, 0));
        view.zoom(1.2);
        view.repaint();
        const Camera after = view.viewport().camera;
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          view.viewport().toScreen(user.state().position(55)).toPoint());
        const AtomIds picked = user.document().selection();
        user.document().pause();
        const bool answered = user.document().isSettled();
        released.release();
        user.settle();

        QVERIFY(!answered && after.centre.x < before.centre.x && after.span < before.span);
        QVERIFY(picked == AtomIds(1, user.state().id[55]));
        QVERIFY(!user.document().frame().running);
    }

    void aPausedLargeSceneShowsItsPresentEnergy() {
        User user(crowd(lawNamed("lennard-jones"), 21'000, "periodic"));
        user.document().setSpeed(0);
        user.runFor(60);
        QCOMPARE(user.document().frame().sample.total, measured(user.scene()).total);
        QCOMPARE(user.scene().chart.samples().back().step, static_cast<double>(user.state().step));
    }
};

ATOMARIUM_SUITE(LargeScenesTest);

} // namespace atomarium

#include "large_scenes_test.moc"
