#include "engine/scene/shots.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/dialogs.h"
#include "ui/player/player_window.h"
#include "ui/render/scene/scene_renderer.h"
#include "ui/view/shot_lane.h"

#include <QCheckBox>
#include <QLabel>
#include <QTemporaryDir>

namespace atomarium {
namespace {

/// Red atoms of radius 1 on black.
Scene redAtomsOnBlack(const std::string& box, const std::string& look, const std::string& atoms) {
    return sceneFrom(
        fmt::format("{{'law': {{'name': 'free'}}, 'box': {{{}}}, 'species': [{{'radius': 1, "
                    "'color': '#ff0000'}}], 'look': {{'background': '#000000', {}}}, 'atoms': "
                    "{{{}}}}}",
                    box, look, atoms));
}

QImage stillOf(const Scene& scene, QSize size, std::optional<Camera> camera = {}) {
    QImage image(size, QImage::Format_RGB32);
    SceneRenderer().render(image, scene, {}, camera.value_or(cameraFitting(scene, size)),
                           Inks(scene.setup, true));
    return image;
}

int litPixelsOf(const QImage& image) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<size_t>(image.width()) * image.height());
    return static_cast<int>(std::ranges::count_if(pixels, [](QRgb one) { return qRed(one) > 50; }));
}

} // namespace

class FilmingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void shotsAreSetMovedAndRemovedOnTheTimeline() {
        User user(crowd(lawNamed("lennard-jones"), 30, "periodic"));
        const auto span = [&] { return user.view().viewport().camera.span; };
        const double wide = span();
        user.click(user.find("set-shot-button"));
        user.document().run(200);
        user.waitUntil([&] { return user.state().step == 200; });
        user.view().zoom(4);
        user.press(Qt::SHIFT | Qt::Key_K);
        QCOMPARE(user.lastEntry(), "Set a shot at step 200");
        user.document().travelTo(100);
        user.settle();
        COMPARE_NEAR(span() / wide, 0.5, 1e-9);

        auto* lane = user.find<ShotLane>("shots");
        user.drag(lane, {lane->placeOf(200), lane->placeOf(80), lane->placeOf(50)});
        COMPARE_NEAR(static_cast<double>(stepOfLastShot(user.scene().setup)), 50, 1);
        COMPARE_NEAR(span() / wide, 0.25, 1e-9);
        QCOMPARE(user.document().frame().lastStep, 200);
        user.press(Qt::CTRL | Qt::Key_Z);
        COMPARE_NEAR(span() / wide, 0.5, 1e-9);

        user.view().zoom(2); // The user takes the camera over, until a shot is clicked.
        user.document().travelTo(150);
        user.settle();
        COMPARE_NEAR(span() / wide, 0.25, 1e-9);
        user.click(lane, lane->placeOf(0));
        QCOMPARE(user.state().step, 0);
        QCOMPARE(span(), wide);
        user.command("remove-shot");
        QCOMPARE(user.scene().setup.shots.size(), 1U);
        COMPARE_NEAR(span() / wide, 0.25, 1e-9);
    }

    void theVideoShowsWhatTheGlidingViewDoes() {
        Scene scene = crowd(lawNamed("lennard-jones"), 30, "periodic");
        setShot(scene.setup, 0, {{3, 3}, 12});
        setShot(scene.setup, 60, {{1, 4}, 3});
        User user(scene);
        user.command("next-shot"); // It lies ahead, so the scene runs there.
        user.waitUntil([&] { return user.state().step == 60; });
        user.command("render");
        user.dialog();
        const QSize size = user.view().picture().size();
        pickEntry(user, "medium", "PNG sequence");
        typeIntoSpinBox(user, "width", QString::number(size.width()));
        typeIntoSpinBox(user, "height", QString::number(size.height()));
        user.click(user.find("start"));
        saveAs(user, folder_.filePath("film.png"));
        waitForStatus(user, "Wrote");
        user.document().travelTo(40);
        user.settle();
        QCOMPARE(QImage(folder_.filePath("film-00002.png")), user.view().picture());
        QVERIFY(!QFile::exists(folder_.filePath("film-00004.png")));
    }

    void thePreviewIsTheFileMadeSmall() {
        Scene scene = redAtomsOnBlack("", "'color_by': 'direction'", "'x': [0], 'y': [0]");
        scene.camera = Camera{{0, 0}, 1000};
        User user(scene);
        user.command("render");
        user.dialog();
        pickEntry(user, "medium", "PNG picture");
        for (const char* preset : {"Small", "Full HD"}) {
            pickEntry(user, "preset", preset);
            const QImage preview = user.find<QLabel>("preview")->pixmap().toImage();
            const QString path = folder_.filePath(QString(preset) + ".png");
            user.click(user.find("start"));
            saveAs(user, path);
            waitForStatus(user, path);
            // Hardly anything but the legend is lit.
            const QImage file = QImage(path).scaled(preview.size(), Qt::IgnoreAspectRatio,
                                                    Qt::SmoothTransformation);
            COMPARE_NEAR(1.0 * litPixelsOf(preview) / litPixelsOf(file), 1, 0.35);
        }
        user.click(user.find("transparent"), QPointF(8, 8));
        user.click(user.find("start"));
        saveAs(user, folder_.filePath("clear.png"));
        waitForStatus(user, "clear.png");
        QCOMPARE(QImage(folder_.filePath("clear.png")).pixelColor(0, 0).alpha(), 0);
    }

    void edgeToEdgeAPeriodicWorldTilesWithoutASeam() {
        const std::string box = "'boundary': 'periodic', 'width': 10, 'height': 10";
        for (const std::string melt : {"0", "1"}) {
            const std::string look = "'edge_to_edge': true, 'melt': " + melt;
            const QImage wide =
                stillOf(redAtomsOnBlack(box, look, "'x': [0.5, 8], 'y': [9.5, 9.5]"), {700, 100});
            QVERIFY(differenceOf(wide.copy(0, 0, 100, 100), wide.copy(600, 0, 100, 100)) < 0.05);
            // Atoms across the edges look as they do in the middle.
            const QImage shifted =
                stillOf(redAtomsOnBlack(box, look, "'x': [5.5, 3], 'y': [4.5, 4.5]"), {700, 100});
            QVERIFY(litPixelsOf(shifted) > 7 * 500);
            QVERIFY(differenceOf(wide.copy(50, 0, 100, 50), shifted.copy(0, 50, 100, 50)) < 0.05);
        }
        const Scene walled = redAtomsOnBlack("'boundary': 'reflect', 'width': 10, 'height': 10",
                                             "'edge_to_edge': true", "");
        QCOMPARE(cameraFitting(walled, {200, 100}), (Camera{{5, 5}, 5}));
        QCOMPARE(litPixelsOf(stillOf(walled, {200, 100}, Camera{{5, 5}, 30})), 0);
    }

    void meltedAtomsKeepTheirSizeAloneAndJoinAcrossTheGap() {
        for (const double melt : {0.5, 1.0, 3.0}) {
            const auto pairWithGap = [&](double diameters) {
                return stillOf(
                    redAtomsOnBlack("", fmt::format("'melt': {}", melt),
                                    fmt::format("'x': [-{0}, {0}], 'y': [0, 0]", 1 + diameters)),
                    {400, 100}, Camera{{0, 0}, 10});
            };
            COMPARE_NEAR(litPixelsOf(pairWithGap(10)) / (200 * std::numbers::pi), 1, 0.1);
            QVERIFY(qRed(pairWithGap(0.7 * melt).pixel(200, 50)) > 100);
            QCOMPARE(qRed(pairWithGap(1.3 * melt).pixel(200, 50)), 0);
        }
    }

    void theFillToolWritesAWordAndPaintsAPicture() {
        User user(sceneFrom("{'law': {'name': 'lennard-jones'}, 'camera': {'span': 60}, "
                            "'species': [{'color': '#ff0000'}, {'color': '#0000ff'}]}"));
        user.press(Qt::Key_B);
        user.choose("fill-shape", "Text");
        user.fillIn("fill-text", "O");
        user.dragThrough({{-20, -20}, {0, 0}, {20, 20}});
        QVERIFY(user.state().size() > 200);
        for (size_t i = 0; i < user.state().size(); ++i) {
            QVERIFY(Range({5, 24}).contains(length(user.state().position(i))));
        }
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.state().size(), 0U);

        QImage flag(1, 2, QImage::Format_RGB32);
        flag.setPixel(0, 0, qRgb(0, 0, 200));
        flag.setPixel(0, 1, qRgb(200, 0, 0));
        flag.save(folder_.filePath("flag.png"));
        user.choose("fill-shape", "Picture");
        user.click(user.find("fill-picture"));
        user.answer(folder_.filePath("flag.png"));
        user.dragThrough({{-20, -20}, {20, 20}});
        QVERIFY(user.state().size() > 200);
        for (size_t i = 0; i < user.state().size(); ++i) {
            QVERIFY(std::abs(user.state().y[i]) < 0.2 ||
                    user.state().species[i] == (user.state().y[i] > 0 ? 1 : 0));
        }
    }

    void thePlayerDrawsAsTheSceneDoes() {
        Scene scene = afterSteps(crowd(lawNamed("lennard-jones"), 30, "periodic"), 10);
        scene.setup.look.set("color_by", "energy");
        scene.setup.look.set("melt", 0.5);
        scene.setup.look.set("background", "#301040");
        setShot(scene.setup, 0, {{3, 3}, 12});
        setShot(scene.setup, 20, {{3, 3}, 3});
        const std::string path = folder_.filePath("one.xyz").toStdString();
        saveScene(scene, path, xyzFormat());
        PlayerWindow player(std::make_shared<Trajectory>(path), "one");
        player.show();
        auto* view = player.findChild<FrameView*>();
        QTRY_VERIFY(view->scene());
        player.setLook(scene);
        QTRY_VERIFY(view->scene()->setup.look == scene.setup.look);
        QImage expected(view->size(), QImage::Format_RGB32);
        Simulation still(scene.setup, scene.state);
        SceneRenderer().render(expected, scene, pictureDataOf(still), {{3, 3}, 6},
                               Inks(scene.setup, true));
        QVERIFY(differenceOf(view->grab().toImage(), expected) < 0.1);
    }
};

ATOMARIUM_SUITE(FilmingTest);

} // namespace atomarium

#include "filming_test.moc"
