#include "engine/formats/trajectories/trajectory_writer.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/dialogs.h"
#include "ui/document/scene_source.h"
#include "ui/export/recording.h"
#include "ui/player/player_window.h"
#include "ui/sweep/sweep_dialog.h"

#include <QApplication>
#include <QImageReader>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <unistd.h>

#include <fmt/format.h>

namespace atomarium {
namespace {

QImage recordedPicture(RenderPlan plan, const QString& path) {
    plan.medium = mediumOf(path.toStdString());
    Recording recording(plan, path.toStdString());
    while (recording.proceed()) {
    }
    recording.finish();
    return QImage(path).convertToFormat(QImage::Format_RGB32);
}

} // namespace

class LabCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void aPictureIsTheViewAtAnySize() {
        User user(crowd(lawNamed("lennard-jones"), 50, "reflect"));
        const QImage view = user.view().picture();
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        user.dialog();
        pickEntry(user, "medium", "PNG picture");
        typeIntoSpinBox(user, "width", QString::number(view.width()));
        typeIntoSpinBox(user, "height", QString::number(view.height()));
        user.click(user.find("start"));
        saveAs(user, folder_.filePath("view.png"));
        waitForStatus(user, "Wrote");
        QCOMPARE(QImage(folder_.filePath("view.png")), view);

        pickEntry(user, "preset", "4K");
        user.click(user.find("start"));
        saveAs(user, folder_.filePath("large.png"));
        waitForStatus(user, "large.png");
        QCOMPARE(QImageReader(folder_.filePath("large.png")).size(), QSize(3840, 2160));
    }

    void aStoppedVideoWritesNothing() {
        if (!missingFfmpegMessage().empty()) {
            QSKIP("ffmpeg is not installed.");
        }
        User user(crowd(lawNamed("lennard-jones"), 50, "reflect"));
        user.command("render");
        user.dialog();
        pickEntry(user, "medium", "MP4 video");
        pickEntry(user, "preset", "Small");
        typeIntoSpinBox(user, "seconds", "30000");
        user.click(user.find("start"));
        saveAs(user, folder_.filePath("long.mp4"));
        waitForStatus(user, "Frame");
        user.press(Qt::Key_Escape);
        waitForStatus(user, "Stopped");
        QVERIFY(!QFile::exists(folder_.filePath("long.mp4")));
        QCOMPARE(user.state().step, 0);
    }

    void anSvgLooksLikeThePng() {
        for (const std::string name : {"palette", "crack", "blobs", "lenia-creature"}) {
            RenderPlan plan{.scene = loadScene("example:" + name, {{"look.glow=0"}}).scene,
                            .size = {800, 500},
                            .steps = 5};
            const QImage pixels = recordedPicture(plan, folder_.filePath("a.png"));
            const QImage vectors = recordedPicture(plan, folder_.filePath("a.svg"));
            QCOMPARE(vectors.size(), pixels.size());
            QImage blank = pixels;
            blank.fill(pixels.pixel(0, 0));
            QVERIFY2(differenceOf(vectors, pixels) < differenceOf(blank, pixels) / 4, name.c_str());
        }
    }

    void aSweepsRunOpensExactly() {
        User user(crowd(lawNamed("particle-life"), 60, "periodic"));
        user.command("sweep");
        user.waitUntil([&] { return user.window.findChild<SweepDialog*>() != nullptr; });
        pickEntry(user, "first/key",
                  "Law: " +
                      QString::fromStdString(user.scene().setup.rules.parameter("force").label));
        typeIntoSpinBox(user, "first/values", "4");
        typeIntoSpinBox(user, "seeds", "2");
        typeIntoSpinBox(user, "steps", "2");
        user.click(user.find("start"));
        waitForStatus(user, "8 of 8 runs done. Click");

        auto* chart = user.find<SweepDialog>()->findChild<PlotView*>();
        const std::vector<Plot::Point> marks = chart->plot().series[0].points;
        const Plot::Point mean = chart->plot().series[1].points[3];
        COMPARE_NEAR(mean.y, (marks[12].y + marks[14].y) / 2, 1e-12);
        COMPARE_NEAR(mean.error, std::abs(marks[12].y - marks[14].y) / 2, 1e-12);
        user.click(chart->viewport(), chart->place(marks[14]));
        const int run = user.find<QSpinBox>("choice")->value();
        QVERIFY(run == 7 || run == 8);
        user.click(user.find("open-run"));
        user.waitUntil([&] { return user.state().step == 2; });
        QCOMPARE(user.scene().setup.rules.number("force"), mean.x);
        QCOMPARE(user.document().frame().sample.kinetic, marks[2 * static_cast<size_t>(run - 1)].y);

        user.click(user.find("save-table"));
        saveAs(user, folder_.filePath("table.csv"));
        waitForStatus(user, "Wrote");
        QCOMPARE(readCsv(folder_.filePath("table.csv")).size(), 8);
    }

    void thePlayerScrubsAndHandsAFrameOver() {
        Scene scene = crowd(lawNamed("lennard-jones"), 30, "periodic");
        StringSink file;
        for (int frame = 0; frame < 5; ++frame, scene = afterSteps(scene, 10)) {
            xyzFormat().write(scene, file);
        }
        writeFile(folder_.filePath("t.xyz"), QByteArray::fromStdString(file.text + "30\nhalf\n"));
        User user;
        user.command("play-trajectory");
        user.answer(folder_.filePath("t.xyz"));
        auto* place = user.find<QLabel>("place");
        user.waitUntil([&] { return place->text().startsWith("Frame 5 of 5 "); });
        auto* player = user.find<PlayerWindow>();
        QTRY_VERIFY(player->findChild<NoticeBar*>()->text().contains("middle of a frame"));
        auto* scrubber = user.find<QSlider>("scrubber");
        const double middle = scrubber->height() / 2.0;
        user.drag(scrubber, {{scrubber->width() - 5.0, middle}, {scrubber->width() / 2.0, middle}});
        user.waitUntil([&] { return place->text().contains("Step 20"); });
        user.command("open-frame");
        user.waitUntil([&] { return user.state().step == 20; });
        QCOMPARE(user.state().size(), scene.state.size());
    }

    void aWatchedRunIsExportedFromTheTimeline() {
        User user(crowd(lawNamed("lennard-jones"), 30, "periodic"));
        user.document().run(250);
        user.waitUntil([&] { return user.state().step == 250; });
        const State watched = user.state();
        user.document().travelTo(0);
        user.command("export-trajectory");
        user.dialog();
        user.click(user.find("start"));
        saveAs(user, folder_.filePath("watched.dump"));
        waitForStatus(user, "Wrote");
        const QByteArray frames = contentsOf(folder_.filePath("watched.dump"));
        QCOMPARE(frames.count("TIMESTEP"), 126);
        QVERIFY(openScene(frames.toStdString()).scene.state.x == watched.x);
    }

    void aPipeIsPlayedAsItComes() {
        const Scene scene = crowd(lawNamed("shay"), 30, "open");
        for (const Format* format : trajectoryFormats()) {
            StringSink bytes;
            TrajectoryWriter writer(bytes, *format, scene, 3);
            writer.add(scene);
            writer.add(scene);
            const size_t cut = bytes.text.size() + 7;
            writer.add(scene);
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            PlayerWindow player(std::make_shared<Trajectory>(fmt::format("/dev/fd/{}", ends[0])),
                                "pipe");
            const auto* place = player.findChild<QLabel*>("place");
            QVERIFY(write(ends[1], bytes.text.data(), cut) > 0);
            QTRY_VERIFY(place->text().startsWith("Frame 2 of 2 so far"));
            QVERIFY(write(ends[1], bytes.text.data() + cut, bytes.text.size() - cut) > 0);
            close(ends[0]);
            close(ends[1]);
            QTRY_VERIFY(place->text().startsWith("Frame 3 of 3  "));
        }
    }

    void aRunOnLammpsIsOneEntryOfTheHistory() {
        if (QStandardPaths::findExecutable("lmp").isEmpty()) {
            QSKIP("LAMMPS is not installed.");
        }
        const Scene scene = crowd(lawNamed("lennard-jones"), 50, "periodic");
        User user(scene);
        user.command("lammps");
        user.dialog();
        typeIntoSpinBox(user, "steps", "40");
        user.click(user.find("start"));
        user.waitUntil([&] { return user.state().step == 40; });
        COMPARE_NEAR(user.state().vx[7], afterSteps(scene, 40).state.vx[7], 1e-3);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.state() == scene.state);
    }
};

ATOMARIUM_SUITE(LabCommandsTest);

} // namespace atomarium

#include "lab_commands_test.moc"
