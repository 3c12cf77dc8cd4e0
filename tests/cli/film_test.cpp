#include "tests/cli/shell.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>

namespace atomarium {
namespace {

void writeQuotedJson(const QString& path, QByteArray json) {
    writeFile(path, json.replace('\'', '"'));
}

/// The sum of the red channel, and its middle and spread along x, in pixels.
struct RedPatch {
    double mass = 0;
    double middle = 0;
    double spread = 0;

    explicit RedPatch(const QString& path) {
        const QImage image(path);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const double red = qRed(image.pixel(x, y)) / 255.0;
                mass += red;
                middle += red * x;
                spread += red * x * x;
            }
        }
        middle /= mass;
        spread = std::sqrt(spread / mass - middle * middle);
    }
};

Scene sceneInFilmFile(const QString& path) {
    return openScene(contentsOf(path).toStdString()).scene;
}

} // namespace

class FilmTest : public QObject {
    Q_OBJECT

    /// At 200x100, the atom starts at pixel (50, 50) and moves one pixel a step to the right.
    const QString render_ = "atomarium render red.json --size 200x100 ";

    static void writeRed(const QByteArray& more = {}) {
        writeQuotedJson("red.json", "{'law': {'name': 'free'}, 'camera': {'span': 100}, 'look': "
                                    "{'background': '#000000'}, 'species': [{'color': '#ff0000', "
                                    "'radius': 4}], 'atoms': {'x': [-50], 'y': [0], 'vx': [1]}" +
                                        more + "}");
    }

    static void succeed(const QString& line) {
        const Outcome outcome = shell("set -e; " + line);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.messages));
    }

private slots:
    void init() {
        enterScratchFolder();
        writeRed();
    }

    void aVideoGlidesToTheLastShot() {
        writeRed(", 'shots': [{'x': -40, 'span': 100}, {'step': 20, 'x': -40, 'span': 25}]");
        succeed(render_ + "--every 10 --out f%d.png; " + render_ +
                "--steps 20 --set camera.span=100 --out fixed.png");
        QCOMPARE(QDir().entryList({"f?.png"}).size(), 3);
        const RedPatch first("f0.png");
        COMPARE_NEAR(RedPatch("f1.png").spread / first.spread, 2, 0.1);
        COMPARE_NEAR(RedPatch("f2.png").spread / first.spread, 4, 0.2);
        COMPARE_NEAR(RedPatch("f2.png").middle, 140, 2);
        COMPARE_NEAR(RedPatch("fixed.png").middle, 70, 1);
    }

    void aLoopsEndFadesIntoTheFramesBeforeItsStart() {
        succeed(render_ + "--seconds 3 --fps 3 --every 10 --loop --out loop%d.png; " + render_ +
                "--seconds 4 --fps 3 --every 10 --out plain%d.png; cmp loop0.png plain3.png; "
                "cmp loop5.png plain8.png");
        QCOMPARE(QDir().entryList({"loop*"}).size(), 9);
        const auto opening = [](int frame) { // The share of the atom of the opening frames
            return qRed(QImage(QString("loop%1.png").arg(6 + frame)).pixel(50 + 10 * frame, 50)) /
                   (1.0 * qRed(QImage("plain0.png").pixel(50, 50)));
        };
        COMPARE_NEAR(opening(0), 0.16, 0.02);
        COMPARE_NEAR(opening(1), 0.5, 0.02);
        COMPARE_NEAR(opening(2), 0.84, 0.02);
        COMPARE_NEAR(RedPatch("loop7.png").mass / RedPatch("plain0.png").mass, 1, 0.02);
    }

    void motionBlurSpreadsAnAtomAlongItsWayAndKeepsItsLight() {
        succeed(render_ + "--steps 45 --every 45 --motion-blur 0.5 --out f%d.png; " + render_ +
                "--out sharp.png");
        const RedPatch sharp("sharp.png");
        for (const int frame : {0, 1}) {
            const RedPatch blurred(QString("f%1.png").arg(frame));
            COMPARE_NEAR(blurred.mass / sharp.mass, 1, 0.03);
            COMPARE_NEAR(blurred.middle - sharp.middle, 45 * frame - 11.25, 0.2);
            // Of twelve even samples over 22.5 pixels
            COMPARE_NEAR(blurred.spread, std::hypot(sharp.spread, 7.06), 0.1);
        }
    }

    void aTransparentPictureOverItsBackgroundIsThePlainOne() {
        const QString effects =
            "--steps 30 --set look.trails=30 --set look.melt=1 --motion-blur 1 ";
        succeed(render_ + effects + "--transparent --out clear.png; " + render_ + effects +
                "--set look.background=#3060c0 --out plain.png; " + render_ +
                "--transparent --out clear.svg");
        const QImage clear("clear.png");
        const QImage plain("plain.png");
        QCOMPARE(clear.pixelColor(0, 0).alpha(), 0);
        QCOMPARE(clear.pixelColor(79, 50).alpha(), 255);
        for (int x = 40; x < 90; ++x) {
            const QColor own = clear.pixelColor(x, 50);
            COMPARE_NEAR(qRed(plain.pixel(x, 50)), std::lerp(0x30, own.red(), own.alphaF()), 3);
            COMPARE_NEAR(qBlue(plain.pixel(x, 50)), std::lerp(0xc0, own.blue(), own.alphaF()), 3);
        }
        QVERIFY(!contentsOf("clear.svg").contains("<rect"));
    }

    void edgeToEdgeClosesInOnWallsThatAWideCameraShows() {
        writeQuotedJson("red.json",
                        "{'law': {'name': 'free'}, 'box': {'boundary': 'reflect'}, 'camera': {'x': "
                        "50, 'y': 50, 'span': 130}, 'look': {'background': '#000000'}, 'species': "
                        "[{'color': '#ff0000', 'radius': 4}], 'atoms': {'x': [10], 'y': [50]}}");
        succeed(render_ + "--edge-to-edge --out full.png");
        COMPARE_NEAR(RedPatch("full.png").middle, 19.5, 1);
        QVERIFY(RedPatch("full.png").spread < 5);
    }

    void anOptionThatCannotWorkSaysSo() {
        for (const auto& [options, cause] : {std::pair{"--transparent --out a.mp4", "sequence"},
                                             {"--loop --out a.png", "--loop"},
                                             {"--motion-blur 1 --out a.svg", "SVG"},
                                             {"--motion-blur 2 --out a.png", "from 0 to 1"}}) {
            const Outcome outcome = shell(render_ + options);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, cause);
        }
        QVERIFY(QDir().entryList({"a.*"}).isEmpty());
    }

    void aWordIsFilledWithoutADisplay() {
        writeQuotedJson("t.json", "{'law': {'name': 'lennard-jones'}, 'box': {'boundary': "
                                  "'reflect'}, 'fill': [{'shape': 'text', 'text': 'T'}]}");
        succeed("atomarium convert t.json t.atoms");
        // The bar lies above the stem, so most of the weight is in the upper half.
        const State state = sceneInFilmFile("t.atoms").state;
        QVERIFY(std::ranges::count_if(state.y, [](double y) { return y > 50; }) >
                0.6 * static_cast<double>(state.size()));
        COMPARE_NEAR(state.bounds().centre().x, 50, 1);
        const Outcome outcome = shell("atomarium run t.json --set fill.0.font=Nonesuch");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.messages, "Nonesuch");
    }

    void aPictureIsFoundBesideItsScene() {
        QImage flag(2, 1, QImage::Format_RGB32);
        flag.setPixel(0, 0, qRgb(10, 20, 240));
        flag.setPixel(1, 0, qRgb(230, 30, 0));
        QVERIFY(QDir().mkdir("art") && flag.save("art/旗 1.png"));
        writeQuotedJson("art/f.json",
                        "{'law': {'name': 'lennard-jones'}, 'species': [{'color': '#ff0000'}, "
                        "{'color': '#0000ff'}], 'fill': [{'shape': 'picture', 'width': 20, "
                        "'picture': '旗 1.png'}]}");
        succeed("atomarium convert art/f.json f.atoms; atomarium sweep art/f.json --seeds 2 "
                "--steps 1 --out s.csv");
        const State state = sceneInFilmFile("f.atoms").state;
        QVERIFY(state.size() > 100);
        for (size_t i = 0; i < state.size(); ++i) {
            QCOMPARE(state.species[i], state.x[i] < 0 ? 1 : 0);
        }
        for (const QString bad : {"gone.png", "red.json"}) {
            const Outcome outcome = shell("atomarium run art/f.json --set fill.0.picture=" + bad);
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.messages, "picture " + bad);
        }
    }
};

ATOMARIUM_SUITE(FilmTest);

} // namespace atomarium

#include "film_test.moc"
