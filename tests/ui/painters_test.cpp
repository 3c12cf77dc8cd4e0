#include "engine/gpu/instance.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "ui/document/scene_source.h"
#include "ui/render/compose/band_list.h"
#include "ui/render/gpu/gpu_painter.h"
#include "ui/render/scene/scene_renderer.h"

#include <QDir>
#include <QPainter>
#include <QTemporaryDir>

namespace atomarium {

/// An example, and how it is looked at.
struct Sitting {
    std::string example;
    std::vector<std::string> settings;
    double zoom = 1;
    double pixelRatio = 1;
    bool dark = true;
    /// The camera follows the first atom, so that trails scroll and a periodic box repeats.
    bool follows = false;
    /// The camera zooms in further if the first species' radius is fewer pixels than this.
    double leastRadius = 0;
    /// A zoom goes to the first atom, or with this to its first charge.
    bool atCharge = false;
};

/// How far two pictures are apart, in levels from 0 to 255, once each square of 4 × 4 pixels has
/// taken its mean colour. Painters may smooth an edge in different ways, but not move or lose it.
struct Gap {
    double mean = 0;
    /// A shape that is missing or out of place shows here, however small a part of the picture it
    /// is.
    double worst = 0;

    [[nodiscard]] bool within(Gap most) const { return mean <= most.mean && worst <= most.worst; }
    [[nodiscard]] QByteArray text() const {
        return QString("mean %1, worst %2").arg(mean).arg(worst).toUtf8();
    }
};

namespace {

/// The CPU painter rounds down at every blend, and Qt's small circles are polygons that lie inside
/// the true ones. Where shapes fill the picture, each makes a level or two.
constexpr Gap shapesTolerance{2.5, 22};
/// A number may sit a pixel off, since the CPU's sprites turn in steps and each painter puts text
/// on whole pixels in its own way.
constexpr Gap numbersTolerance{2.5, 64};

bool showsCharges(const Drawing& drawing) {
    return std::ranges::any_of(drawing.layers, [](const Layer& layer) {
        const auto* atoms = std::get_if<AtomShapes>(&layer);
        return atoms && atoms->style == AtomShapes::Style::Solid &&
               std::ranges::any_of(atoms->looks,
                                   [](const AtomLook& look) { return !look.charges.empty(); });
    });
}

Gap toleranceFor(const Drawing& drawing) {
    return showsCharges(drawing) ? numbersTolerance : shapesTolerance;
}

Gap gapBetween(QImage a, QImage b) {
    for (QImage* image : {&a, &b}) {
        *image = image->scaled((image->size() / 4).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                               Qt::SmoothTransformation);
    }
    Gap gap;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i) {
        const double difference = std::abs(a.constBits()[i] - b.constBits()[i]);
        gap.mean += difference / (3.0 * a.width() * a.height());
        gap.worst = std::max(gap.worst, difference);
    }
    return gap;
}

/// With ATOMARIUM_TEST_PICTURES set to a folder, the pictures can be looked at there.
void keepPicture(const QImage& image, const char* painter) {
    if (const QString folder = qEnvironmentVariable("ATOMARIUM_TEST_PICTURES"); !folder.isEmpty()) {
        image.save(
            QDir(folder).filePath(QString("%1-%2.png").arg(QTest::currentDataTag(), painter)));
    }
}

/// Calls `draw` for a few moments of a run, so that trails can grow.
void forEachMoment(
    const Sitting& sitting,
    FunctionRef<void(const Scene&, const PictureData&, const Viewport&, const Inks&)> draw) {
    Scene scene = loadScene("example:" + sitting.example, sitting.settings).scene;
    Simulation simulation(scene.setup, scene.state);
    simulation.advance(scene.state.size() < 2500 ? 40 : 0);
    simulation.copyInto(scene);
    const QSize size = QSize(400, 256) * sitting.pixelRatio;
    Viewport viewport{scene.camera.value_or(cameraFitting(scene, size)), size, sitting.pixelRatio};
    viewport.camera.span /= sitting.zoom;
    const double radius =
        AtomLook(scene.setup, scene.setup.species[0], true).radius * viewport.scale();
    viewport.camera.span /= std::max(1.0, sitting.leastRadius / radius);
    viewport.camera.follows = sitting.follows;
    for (int left = scene.setup.look.number("trails") > 0 ? 4 : 1; left > 0; --left) {
        if (sitting.follows || (sitting.zoom > 1 && scene.setup.look.number("trails") == 0)) {
            viewport.camera.centre = scene.state.position(0);
        }
        if (sitting.atCharge) {
            const AtomLook look(scene.setup, scene.setup.species[scene.state.species[0]], true);
            viewport.camera.centre += direction(scene.state.angle[0]) * (look.arm * look.radius);
        }
        draw(scene, pictureDataOf(simulation), viewport, Inks(scene.setup, sitting.dark));
        simulation.advance(left > 1 ? 2 : 0);
        simulation.copyInto(scene);
    }
}

void addSittings() {
    QTest::addColumn<Sitting>("sitting");
    for (const Example& example : examples()) {
        // A million atoms take long, and are drawn as 200,000 are.
        if (example.name.find("million") == std::string::npos) {
            QTest::newRow(example.name.c_str()) << Sitting{example.name};
        }
    }
    QTest::newRow("charges") << Sitting{"network", {}, 4};
    QTest::newRow("numbered charges") << Sitting{"network", {}, 14};
    QTest::newRow("one huge atom") << Sitting{"palette", {}, 150};
    QTest::newRow("a huge number") << Sitting{.example = "palette", .zoom = 170, .atCharge = true};
    QTest::newRow("thick dashes") << Sitting{"chains", {}, 1, 4};
    QTest::newRow("shaded charges") << Sitting{"chains", {"look.color_by=speed"}, 16};
    QTest::newRow("charges on white") << Sitting{.example = "palette", .zoom = 5, .dark = false};
    QTest::newRow("charges at 200%") << Sitting{"palette", {"look.color_by=molecule"}, 5, 2};
    QTest::newRow("balls") << Sitting{"crack", {}, 8};
    QTest::newRow("links and pins") << Sitting{"cloth", {"look.size=3"}, 2, 3};
    QTest::newRow("a spring") << Sitting{"step-2-spring", {}, 2};
    QTest::newRow("a blob's edge") << Sitting{"blobs", {}, 12};
    QTest::newRow("clear blobs") << Sitting{"blobs", {"look.links=strain"}, 3};
    QTest::newRow("long trails") << Sitting{"fountain", {"look.trails=30", "look.glow=0"}, 1, 2};
    QTest::newRow("scrolling trails")
        << Sitting{.example = "planets",
                   .settings = {"look.trails=30", "look.size=0.4", "look.glow=0"},
                   .zoom = 6,
                   .follows = true};
    QTest::newRow("a repeating box") << Sitting{.example = "cells", .zoom = 0.6, .follows = true};
    QTest::newRow("strong glow") << Sitting{"cells", {"look.glow=6"}, 1, 2};
    QTest::newRow("glow on white")
        << Sitting{.example = "crack", .settings = {"look.glow=2"}, .dark = false};
    QTest::newRow("a field") << Sitting{"lenia-creature", {}, 2, 2};
    QTest::newRow("a map") << Sitting{"coexistence", {"look.map=density", "look.size=0.3"}};
    QTest::newRow("a map of flow")
        << Sitting{"crack", {"look.map=flow", "look.color_by=speed"}, 1, 2};
    QTest::newRow("a repeating map") << Sitting{
        .example = "cells", .settings = {"look.map=temperature"}, .zoom = 0.6, .follows = true};
    QTest::newRow("apparatus at 200%")
        << Sitting{"piston", {"obstacles.0.passes=[0]", "obstacles.1.angle=0.3"}, 1.5, 2};
    QTest::newRow("smoke") << Sitting{"fire", {"look.additive=false", "look.palette=smoke"}};
    QTest::newRow("sources at 200%") << Sitting{"asteroid-belt", {"look.legend=true"}, 1, 2};
    QTest::newRow("melted crystal")
        << Sitting{"crack", {"look.melt=0.3", "look.color_by=speed"}, 6};
    QTest::newRow("melted flames") << Sitting{"fire", {"look.melt=1"}};
    QTest::newRow("melted tiles") << Sitting{
        "cells", {"look.melt=2", "look.edge_to_edge=true"}, 0.5};
    QTest::newRow("a crowd of dots") << Sitting{"twenty-thousand", {}, 3};
    QTest::newRow("a crowd far away") << Sitting{"twenty-thousand", {}, 0.1};
}

QImage paintedBy(auto& painter, const Drawing& drawing) {
    QImage image(drawing.size, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    if constexpr (std::is_same_v<decltype(painter), GpuPainter&>) {
        return painter.paint(drawing, image) ? image : QImage();
    } else {
        painter.paint(drawing, image);
        return image;
    }
}

Drawing lastDrawingOf(const Sitting& sitting) {
    Drawing drawing;
    Composer composer;
    forEachMoment(sitting, [&](const auto&... moment) { drawing = composer.compose(moment...); });
    return drawing;
}

} // namespace

class PaintersTest : public QObject {
    Q_OBJECT

    std::optional<GpuPainter> gpu_;

private slots:
    void initTestCase() {
        qputenv("ATOMARIUM_VULKAN_VALIDATION", "1");
        QVERIFY2(!gpus().empty() && gpu::isValidating(),
                 "Install mesa-vulkan-drivers and vulkan-validationlayers.");
        gpu_.emplace(0);
    }

    void cleanup() { QCOMPARE(gpu::validationMessages(), 0U); }

    void cleanupTestCase() {
        gpu_.reset();
        cleanup();
    }

    void theGpuPaintsWhatTheCpuDoes_data() { addSittings(); }

    void theGpuPaintsWhatTheCpuDoes() {
        QFETCH(Sitting, sitting);
        Composer composer;
        CpuPainter cpu;
        QImage expected;
        QImage found;
        Drawing drawing;
        forEachMoment(sitting, [&](const auto&... moment) {
            drawing = composer.compose(moment...);
            expected = paintedBy(cpu, drawing);
            found = paintedBy(*gpu_, drawing);
        });
        keepPicture(expected, "cpu");
        keepPicture(found, "gpu");
        QCOMPARE(found.size(), expected.size());
        const Gap gap = gapBetween(found, expected);
        QVERIFY2(gap.within(toleranceFor(drawing)), gap.text());
    }

    void anSvgShowsWhatTheCpuPaints_data() { addSittings(); }

    void anSvgShowsWhatTheCpuPaints() {
        QFETCH(Sitting, sitting);
        // Qt's reader leaves these effects out.
        sitting.settings.insert(sitting.settings.end(), {"look.glow=0", "look.additive=false"});
        // Pixels make a speck stronger than it is, so that it can be seen. Vectors keep its size.
        sitting.leastRadius = 2;
        const QTemporaryDir folder;
        const QString path = folder.filePath("picture.svg");
        SceneRenderer pixels;
        SceneRenderer vectors;
        Gap tolerance;
        QImage expected;
        forEachMoment(sitting, [&](const Scene& scene, const PictureData& data, Viewport viewport,
                                   const Inks& inks) {
            expected = QImage(viewport.size.toSize(), QImage::Format_RGB32);
            pixels.setPixelRatio(viewport.pixelRatio);
            pixels.render(expected, scene, data, viewport.camera, inks);
            OutputFile file(path.toStdString());
            vectors.writeSvg(file, scene, data, viewport, inks);
            file.commit();
            const Drawing drawing = Composer().compose(scene, data, viewport, inks);
            tolerance = drawing.labels.empty() ? toleranceFor(drawing) : numbersTolerance;
        });
        const QImage found = QImage(path).convertToFormat(QImage::Format_RGB32);
        keepPicture(expected, "plain");
        keepPicture(found, "svg");
        QCOMPARE(found.size(), expected.size());
        const Gap gap = gapBetween(found, expected);
        QVERIFY2(gap.within(tolerance), gap.text());
    }

    void theComparisonNoticesAnyMissingPart() {
        const auto isMissed = [](const Sitting& sitting, FunctionRef<void(Drawing&)> remove) {
            Drawing drawing = lastDrawingOf(sitting);
            CpuPainter whole;
            CpuPainter partial;
            const QImage expected = paintedBy(whole, drawing);
            remove(drawing);
            return !gapBetween(paintedBy(partial, drawing), expected).within(toleranceFor(drawing));
        };
        for (const Sitting& sitting :
             {Sitting{"cloth", {"look.size=3"}, 1, 2}, {"network", {}, 4}}) {
            for (size_t i = 0; i < lastDrawingOf(sitting).layers.size(); ++i) {
                QVERIFY2(isMissed(sitting, [&](Drawing& drawing) { drawing.layers[i] = Bands(); }),
                         qPrintable(QString::fromStdString(sitting.example) + QString::number(i)));
            }
        }
        QVERIFY(isMissed({"blobs"}, [](Drawing& drawing) { drawing.layers.pop_back(); }));
        QVERIFY(isMissed({"cells"}, [](Drawing& drawing) { drawing.glow = 0; }));
        QVERIFY(isMissed({"lenia-creature"}, [](Drawing& drawing) { drawing.haze.reset(); }));
        QVERIFY(isMissed({"fountain", {"look.trails=30"}, 1, 2},
                         [](Drawing& drawing) { drawing.trails.reset(); }));
    }

    void anySizeOfPictureIsPainted() {
        const Scene scene = loadScene("example:chase", {{"look.glow=1"}}).scene;
        for (const QSize size : {QSize(1, 1), QSize(3, 700), QSize(701, 40), QSize(257, 255)}) {
            const Drawing drawing =
                Composer().compose(scene, {}, {cameraFitting(scene, size), size}, Inks(true));
            CpuPainter cpu;
            const QImage found = paintedBy(*gpu_, drawing);
            QCOMPARE(found.size(), size);
            const Gap gap = gapBetween(found, paintedBy(cpu, drawing));
            QVERIFY2(gap.within(shapesTolerance), gap.text());
        }
        // One beyond the device's limits is declined, and does the painter no harm.
        QVERIFY(paintedBy(*gpu_, Drawing{.size = {100'000, 1}}).isNull());
        QCOMPARE(paintedBy(*gpu_, Drawing{{9, 9}, {{0, 0, 9, 9}, qRgb(1, 2, 3)}}).pixel(4, 4),
                 qRgb(1, 2, 3));
    }

    void aSceneFarFromTheOriginLosesNoPrecision() {
        const auto pictureAt = [&](double x) {
            const Scene scene = sceneFrom(fmt::format(
                "{{'law': {{'name': 'free'}}, 'box': {{'boundary': 'open'}}, 'species': "
                "[{{'radius': 1}}],"
                "'atoms': {{'x': [{}, {}], 'y': [0, 1]}}, 'links': [{{'atoms': [0, 1]}}]}}",
                x, x + 4.25));
            return paintedBy(
                *gpu_, Composer().compose(scene, {}, {{{x + 2, 0}, 8}, {100, 100}}, Inks(true)));
        };
        QVERIFY(pictureAt(0).pixel(25, 50) != Inks(true).background.rgb());
        QCOMPARE(pictureAt(1e8), pictureAt(0));
    }

    void aBandFarLongerThanThePictureStaysInPlace() {
        BandList list({100, 100}, 0);
        list.add({-3e9, -1e9 + 40}, {6e9, 2e9 + 40}, 1, qRgb(255, 0, 0));
        list.add({-1e9, 1e9 - 500}, {1e9, -1e9 - 500}, 1, qRgb(255, 0, 0));
        list.add({-9, 0}, {-9, 100}, 1, qRgb(255, 0, 0));
        const Bands bands = list.take();
        QCOMPARE(bands.size(), 1U);
        for (const QPointF end : {bands[0].from(), bands[0].to()}) {
            COMPARE_NEAR(end.y(), 40 + end.x() / 3, 1e-3);
        }
        QVERIFY(bands[0].from().x() < -1 && bands[0].to().x() > 101);
    }

    void aFramePlansTwelveBytesAnAtomOnShowAndAFewDraws() {
        const auto planOf = [&](size_t atoms, double x) {
            const Scene scene = sceneFrom(fmt::format(
                "{{'law': {{'name': 'free'}}, 'box': {{'boundary': 'open'}}, 'species': "
                "[{{'radius': 1}}], 'fill': [{{'x': 0, "
                "'y': 0, 'width': 90, 'height': 90, 'arrangement': 'random', 'count': {}}}]}}",
                atoms));
            const Drawing drawing =
                Composer().compose(scene, {}, {{{x, 0}, 100}, {100, 100}}, Inks(true));
            std::vector<std::byte> room(FramePlanner::mostInstanceBytes(drawing));
            return FramePlanner().plan(drawing, room.data());
        };
        const FramePlan few = planOf(100, 0);
        const FramePlan many = planOf(1100, 0);
        QCOMPARE(many.bytesToUpload() - few.bytesToUpload(), 12000U);
        QCOMPARE(many.drawCount(), few.drawCount());
        QVERIFY(planOf(1100, 500).bytesToUpload() < few.bytesToUpload());
    }
};

ATOMARIUM_SUITE(PaintersTest);

} // namespace atomarium

#include "painters_test.moc"
