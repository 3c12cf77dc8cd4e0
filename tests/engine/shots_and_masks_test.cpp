#include "engine/editing/fill_mask.h"
#include "engine/scene/shots.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

Scene sceneWithShots(const std::string& shots) {
    return sceneFrom("{'law': {'name': 'free'}, 'shots': [" + shots + "]}");
}

/// Stands in for Qt: the text or the file's name spells the pixels, with a slash after each row.
Raster speltRaster(const std::string& rows) {
    const std::map<char, uint32_t> colours{
        {' ', 0}, {'r', 0xffe01010}, {'b', 0xff1010e0}, {'w', 0xffffffff}, {'k', 0xff000000}};
    Raster raster{rows.find('/'), static_cast<size_t>(std::ranges::count(rows, '/'))};
    for (const char letter : rows) {
        if (letter != '/') {
            raster.pixels.push_back(colours.at(letter));
        }
    }
    return raster;
}

void lendSpeltRasters() {
    setRasterMakers({[](const std::string& text, const std::string&) { return speltRaster(text); },
                     speltRaster});
}

/// The box is 30 by 30. Species 0 is red, and species 1 blue.
Scene sceneWithMaskFill(const std::string& fill) {
    return sceneFrom("{'law': {'name': 'free'}, 'box': {'boundary': 'reflect', 'width': 30, "
                     "'height': 30}, 'species': [{'color': '#ff0000', 'radius': 0.1}, {'color': "
                     "'#0000ff', 'radius': 0.1}], 'fill': [{" +
                     fill + "}]}");
}

/// Spells the species in each ninth of the box, with a ? where there are both.
QString speltAtoms(const State& state) {
    QString rows = "   /   /   /";
    for (size_t i = 0; i < state.size(); ++i) {
        QChar& cell =
            rows[4 * static_cast<int>((30 - state.y[i]) / 10) + static_cast<int>(state.x[i] / 10)];
        const QChar own = state.species[i] == 0 ? 'r' : 'b';
        cell = cell == ' ' || cell == own ? own : '?';
    }
    return rows;
}

} // namespace

class ShotsAndMasksTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setRasterMakers({}); }

    void theCameraZoomsEvenlyAboutAFixedPoint() {
        const Setup setup = sceneWithShots("{'step': 500, 'x': 45, 'y': -15, 'span': 10}, "
                                           "{'step': 100, 'span': 160}")
                                .setup;
        QCOMPARE(cameraOfShots(setup, 0), std::optional(Camera{{0, 0}, 160}));
        QCOMPARE(cameraOfShots(setup, 900), std::optional(Camera{{45, -15}, 10}));
        for (int quarter = 0; quarter <= 4; ++quarter) {
            const Camera camera = cameraOfShots(setup, 100 + 100 * quarter).value();
            COMPARE_NEAR(camera.span, 160 / std::exp2(quarter), 1e-9);
            COMPARE_NEAR((48 - camera.centre.x) / camera.span, 0.3, 1e-9);
            COMPARE_NEAR((-16 - camera.centre.y) / camera.span, -0.1, 1e-9);
        }
        QVERIFY(!cameraOfShots(sceneWithShots("").setup, 0));
    }

    void aShotThatEasesIsReachedAtRest() {
        const Setup setup =
            sceneWithShots("{}, {'step': 1000, 'x': 1000, 'ease': true}, {'step': 2000, 'x': 2000}")
                .setup;
        const auto speedAt = [&](double step) {
            return cameraOfShots(setup, step + 1)->centre.x - cameraOfShots(setup, step)->centre.x;
        };
        for (const auto& [step, speed] : {std::pair{0, 1}, {999, 0}, {1000, 0}, {1999, 1}}) {
            COMPARE_NEAR(speedAt(step), speed, 0.01);
        }
        for (int step = 0; step < 2000; step += 50) {
            QVERIFY(speedAt(step) > 0);
        }
    }

    void shotsAreEditedSavedAndChecked() {
        Scene scene = sceneFrom("{'shots': [{'step': 7}]}", {"shots.0.span=3"});
        setShot(scene.setup, 2, {{1, 2}, 9});
        moveShot(scene.setup, 2, 30);
        QCOMPARE(stepOfLastShot(scene.setup), 30);
        QCOMPARE(cameraOfShots(scene.setup, 7)->span, 3);
        QVERIFY(savedAndReopened(scene).setup == scene.setup);
        VERIFY_CONTAINS(messageOf<InputError>([&] { moveShot(scene.setup, 7, 30); }), "Step 30");
        removeShot(scene.setup, 7);
        QCOMPARE(cameraOfShots(scene.setup, 7)->span, 9);
        VERIFY_CONTAINS(messageOf<InputError>([] { sceneWithShots("{}, {'x': 1}"); }), "shots.1");
        VERIFY_CONTAINS(messageOf<InputError>([] { sceneWithShots("{'span': 0}"); }),
                        "shots.0.span");
    }

    void onlyANewSceneGetsItsLawsLook() {
        for (const Law* law : allLaws()) {
            const Settings look = startingSetup(*law).look;
            QVERIFY2(law->usualCount == 0 || law->molecular || law->solid ||
                         look.isSet("background"),
                     law->name.c_str());
            QVERIFY(Setup(*law).look == Settings(look.table()));
        }
        const Settings saved = sceneFrom("{'law': {'name': 'swarm-chemistry'}}").setup.look;
        QVERIFY(saved == Settings(saved.table()));
        QVERIFY(openScene("20 * (90, 5, 9, 0.5, 0.5, 40, 0.1, 0.5)").scene.setup.look != saved);
    }

    void aPicturesColoursChooseTheSpecies_data() {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("expected");
        QTest::newRow("transparent") << "rr /b  /  b/" << "" << "rr /b  /  b/";
        QTest::newRow("on white") << "wrw/bbr/www/" << "" << " r /bbr/   /";
        QTest::newRow("a species' corners") << "rbr/rrr/rrr/" << "" << "rbr/rrr/rrr/";
        QTest::newRow("named paper") << "rbr/rrb/rrr/" << ", 'paper': '#e01010'" << " b /  b/   /";
        QTest::newRow("one species") << "rb /   /   /" << ", 'species': [1]" << "bb /   /   /";
        QTest::newRow("wide") << "rbr/" << "" << "   /rbr/   /";
    }

    void aPicturesColoursChooseTheSpecies() {
        QFETCH(const QString, picture);
        QFETCH(const QString, more);
        QFETCH(const QString, expected);
        lendSpeltRasters();
        for (const char* layout :
             {"'arrangement': 'square', 'spacing': 1", "'arrangement': 'random', 'count': 300"}) {
            const Scene scene =
                sceneWithMaskFill(fmt::format("'shape': 'picture', 'picture': '{}', {}{}",
                                              picture.toStdString(), layout, more.toStdString()));
            QCOMPARE(speltAtoms(scene.state), expected);
        }
    }

    void aWordGetsItsCountAndIsSavedAsAtoms() {
        lendSpeltRasters();
        const Scene scene = sceneWithMaskFill(
            "'shape': 'text', 'text': 'k  /k  /kk /', 'width': 29.9, 'height': 29.9, 'count': 400");
        QCOMPARE(scene.state.size(), 400U);
        for (size_t i = 0; i < scene.state.size(); ++i) {
            QVERIFY(scene.state.x[i] < 10.1 || (scene.state.x[i] < 20 && scene.state.y[i] < 10.1));
        }
        VERIFY_CONTAINS(
            messageOf<InputError>([] { sceneWithMaskFill("'shape': 'text', 'text': '  /'"); }),
            "fill.0.text is blank");
        VERIFY_CONTAINS(messageOf<InputError>([] { sceneWithMaskFill("'shape': 'picture'"); }),
                        "fill.0.picture must be given");
        setRasterMakers({});
        QVERIFY(savedAndReopened(scene).state == scene.state);
        VERIFY_CONTAINS(
            messageOf<InputError>([] { sceneWithMaskFill("'shape': 'text', 'text': 'k/'"); }),
            "atomarium convert");
    }
};

ATOMARIUM_SUITE(ShotsAndMasksTest);

} // namespace atomarium

#include "shots_and_masks_test.moc"
