#include "engine/formats/other_programs/swarm_recipe.h"
#include "engine/scene/box.h"
#include "engine/scene/cutoffs.h"
#include "engine/scene/key_path.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <numeric>

namespace atomarium {
namespace {

template <class T>
T drawnBelow(T end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(0, end));
}

/// From 0 to below 1. Short numbers are the ones that a reader might take for something else.
double drawnShare() {
    return *rc::gen::arbitrary<bool>()
               ? drawnBelow(8) / 8.0
               : static_cast<double>(drawnBelow(int64_t{1} << 53)) * 0x1p-53;
}

double drawnSpeed() {
    return (drawnShare() - 0.5) * *rc::gen::element(1.0, 9.0, 1e-7, 1e-300, 1e14);
}

/// Atoms with gaps between their ids, inside a square of `side`.
Scene drawnScene(const char* law, const char* boundary, double side, size_t mostSpecies) {
    Scene scene{Setup(lawNamed(law))};
    Setup& setup = scene.setup;
    setup.setBox(boundary, {side, side});
    for (size_t count = 1 + drawnBelow(mostSpecies); setup.species.size() < count;) {
        setup.addSpecies().set("mass", 0.5 + drawnShare());
    }
    for (int count = *rc::gen::element(0, 1, 2, 3, 4, 11, 40); count > 0; --count) {
        scene.state.nextId += drawnBelow(2U);
        scene.state.append(
            std::array{Atom{.species = static_cast<uint8_t>(drawnBelow(setup.species.size())),
                            .position = Vec2{drawnShare(), drawnShare()} * side,
                            .velocity = {drawnSpeed(), drawnSpeed()},
                            .angle = drawnSpeed(),
                            .spin = drawnSpeed(),
                            .pinned = drawnBelow(4) == 0}});
    }
    return scene;
}

Scene drawnBoxedScene(const char* law = "lennard-jones") {
    const auto boundary = rc::gen::element("periodic", "reflect", "open");
    Scene scene = drawnScene(law, *boundary, 16, 5);
    scene.setup.box.set("boundary_y", *boundary);
    return scene;
}

void addDrawnSprings(State& state) {
    std::vector<Link> links;
    for (size_t i = 1; i < state.size(); i += 1 + drawnBelow(3U)) {
        const double length = 0.5 + drawnShare();
        links.push_back({.atoms = {state.id[i], state.id[drawnBelow(i)]},
                         .length = length,
                         .otherLength = length,
                         .stiffness = 1 + 99 * drawnShare(),
                         .kind = LinkKind::Spring});
    }
    state.links = std::move(links);
}

void drawMatrix(Setup& setup) {
    Matrix matrix(setup.species.size());
    for (size_t i = 0; i < matrix.size() * matrix.size(); ++i) {
        matrix.set(i / matrix.size(), i % matrix.size(), 2 * drawnShare() - 1);
    }
    setup.rules.set("matrix", matrix);
}

/// Also asserts that the content alone tells the format.
Scene throughFormat(const Scene& scene, const Format& format) {
    StringSink sink;
    RC_ASSERT(!format.write(scene, sink).empty());
    RC_LOG() << sink.text;
    OpenedScene opened = openScene(sink.text);
    RC_ASSERT(opened.format->name == format.name);
    return std::move(opened.scene);
}

bool sameMotion(const State& a, const State& b) {
    return a.x == b.x && a.y == b.y && a.vx == b.vx && a.vy == b.vy;
}

bool sameAtomsAndBox(const Scene& a, const Scene& b) {
    const Box box(a.setup.box);
    const Box other(b.setup.box);
    return sameMotion(a.state, b.state) && a.state.id == b.state.id &&
           a.state.species == b.state.species && box.boundaryX == other.boundaryX &&
           box.boundaryY == other.boundaryY && (box.x().open() || box.width == other.width) &&
           (box.y().open() || box.height == other.height);
}

bool holds(const std::function<void()>& property) {
    qputenv("RC_PARAMS", "seed=1 max_success=80");
    return rc::check([&] { property(); });
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void atomTable() {
        QVERIFY(holds([] {
            const State state = drawnBoxedScene().state;
            const State back =
                throughFormat({startingSetup(*allLaws()[0]), state}, atomTableFormat()).state;
            RC_ASSERT(sameMotion(back, state) && back.id == state.id);
            RC_ASSERT(back.species == state.species);
            RC_ASSERT(back.angle == state.angle && back.spin == state.spin);
        }));
    }

    void xyzAndDump() {
        QVERIFY(holds([] {
            Scene scene = drawnBoxedScene();
            scene.state.step = drawnBelow<int64_t>(1'000'000'000'000);
            for (const Format* format : {&xyzFormat(), &lammpsDumpFormat()}) {
                const Scene back = throughFormat(scene, *format);
                RC_ASSERT(sameAtomsAndBox(back, scene));
                RC_ASSERT(back.state.step == scene.state.step);
            }
        }));
    }

    void lammpsData() {
        QVERIFY(holds([] {
            Scene scene = drawnBoxedScene(*rc::gen::element("lennard-jones", "morse"));
            addDrawnSprings(scene.state);
            scene.setup.rules.set("cutoff", 2 + drawnShare());
            for (Settings& species : scene.setup.species) {
                species.set("name", *rc::gen::element<std::string>("a<b>&\"é", "=1+1", "原子 #2"));
                Settings& owner = species.has("sigma") ? species : scene.setup.rules;
                owner.set(owner.has("sigma") ? "sigma" : "distance", 0.5 + drawnShare());
            }
            const size_t last = scene.setup.species.size() - 1;
            setValueAt(scene.setup, fmt::format("law.cutoffs.0.{}", last), 1 + drawnShare());
            scene.setup.general.set("exclude_linked",
                                    scene.state.links.empty() ? 0.0 : drawnBelow(4));
            const Scene back = throughFormat(scene, lammpsDataFormat());
            RC_ASSERT(back.setup.general == scene.setup.general);
            RC_ASSERT(pairCutoff(back.setup, last, 0) == pairCutoff(scene.setup, last, 0));
            RC_ASSERT(sameAtomsAndBox(back, scene) && back.state.links == scene.state.links);
            RC_ASSERT(back.setup.species == scene.setup.species);
            RC_ASSERT(back.setup.reach() == scene.setup.reach());
            RC_ASSERT(back.setup.restDistance(0, back.setup.species.size() - 1) ==
                      scene.setup.restDistance(0, back.setup.species.size() - 1));
        }));
    }

    void schroeder() {
        QVERIFY(holds([] {
            Scene scene = drawnScene("lennard-jones", "soft", 5 + drawnBelow(100), 1);
            addDrawnSprings(scene.state);
            scene.setup.general.set("gravity", Numbers{0, drawnShare() - 0.5});
            scene.setup.rules.set("dt", 0.001 + drawnShare() / 100);
            const Scene back = throughFormat(scene, schroederFormat());
            RC_ASSERT(sameMotion(back.state, scene.state) &&
                      back.state.pinned == scene.state.pinned);
            RC_ASSERT(back.setup.box == scene.setup.box &&
                      back.setup.general == scene.setup.general);
            RC_ASSERT(back.setup.timeStep() == scene.setup.timeStep());
            RC_ASSERT(back.state.links.size() == scene.state.links.size());
            for (size_t i = 0; i < back.state.links.size(); ++i) {
                RC_ASSERT(scene.state.id[back.state.links[i].atoms[1]] ==
                          scene.state.links[i].atoms[1]);
            }
        }));
    }

    void shaysText() {
        QVERIFY(holds([] {
            Scene scene = drawnScene("shay", "open", 16, 1);
            scene.setup.rules.set("dt", 0.001 + drawnShare());
            const Scene back = throughFormat(scene, shayTextFormat());
            RC_ASSERT(sameMotion(back.state, scene.state) && back.setup.rules == scene.setup.rules);
            RC_ASSERT(back.setup.perSpecies("mass") == scene.setup.perSpecies("mass"));
        }));
    }

    void shaysStream() {
        QVERIFY(holds([] {
            const Scene scene = drawnScene("shay", "open", *rc::gen::element(16.0, 3000.0), 1);
            const State& state = scene.state;
            const State back = throughFormat(scene, shayStreamFormat()).state;
            std::vector<size_t> order(state.size());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, {}, [&](size_t i) { return state.y[i]; });
            RC_ASSERT(back.size() == state.size());
            for (size_t i = 0; i < back.size(); ++i) {
                RC_ASSERT(back.x[i] == std::trunc(10 * state.x[order[i]]) / 10);
                RC_ASSERT(back.y[i] == std::trunc(10 * state.y[order[i]]) / 10);
            }
        }));
    }

    void mohrsSaveAndMatrix() {
        QVERIFY(holds([] {
            Scene scene = drawnScene("particle-life", *rc::gen::element("periodic", "clamp"), 1, 7);
            drawMatrix(scene.setup);
            scene.setup.rules.set("radius", 0.01 + drawnShare() / 4);
            scene.setup.rules.set("retention", drawnShare());
            const Scene back = throughFormat(scene, mohrSaveFormat());
            RC_ASSERT(sameMotion(back.state, scene.state) &&
                      back.state.species == scene.state.species);
            RC_ASSERT(back.setup.rules == scene.setup.rules && back.setup.box == scene.setup.box);
            RC_ASSERT(throughFormat(scene, mohrMatrixFormat()).setup.rules.matrix("matrix") ==
                      scene.setup.rules.matrix("matrix"));
        }));
    }

    void swarmRecipe() {
        QVERIFY(holds([] {
            Scene scene = drawnScene("swarm-chemistry", "open", 300, 6);
            for (Settings& species : scene.setup.species) {
                for (const char* key : recipeKeys) {
                    species.set(key, species.parameter(key).slider.high * drawnShare());
                }
            }
            const Scene back = throughFormat(scene, swarmRecipeFormat());
            RC_ASSERT(std::ranges::is_permutation(back.state.species, scene.state.species));
            for (const char* key : recipeKeys) {
                RC_ASSERT(back.setup.perSpecies(key) == scene.setup.perSpecies(key));
            }
        }));
    }

    void everyLawGoesIntoEveryFormatOrIsRefusedByName() {
        for (const Law* law : allLaws()) {
            const Scene scene = crowd(*law, 30, "reflect");
            for (const Format* format : allFormats()) {
                if ((format == &swarmRecipeFormat() && law->name != "swarm-chemistry") ||
                    (format == &hunarModelFormat() && law->name != "hunar") ||
                    (format == &mohrMatrixFormat() && law->name != "particle-life")) {
                    VERIFY_CONTAINS(
                        messageOf<InputError>([&] { savedAndReopened(scene, *format); }),
                        "Only a scene under the law");
                } else if (format != &mohrMatrixFormat() && format->write) {
                    QCOMPARE(savedAndReopened(scene, *format).state.size(), scene.state.size());
                }
            }
        }
    }

    void anExportNamesWhatItLosesAndNoMore() {
        const Scene scene = sceneFrom(
            "{'law': {'name': 'lennard-jones'}, 'gravity': [0, -1], 'thermostat': {'kind': "
            "'langevin'}, 'atoms': {'x': [0, 1], 'y': [0, 0], 'vx': [1, 0], 'pinned': [0, 1]}, "
            "'links': [{'atoms': [0, 1]}]}");
        const auto losses = [&](const Format& format) {
            StringSink sink;
            return QString::fromStdString(joined(format.write(scene, sink)));
        };
        VERIFY_CONTAINS(losses(atomTableFormat()),
                        "out: the law, pins, links, gravity, the thermostat");
        VERIFY_CONTAINS(losses(schroederFormat()), "out: the thermostat");
        VERIFY_CONTAINS(losses(shayStreamFormat()), "velocities");
        VERIFY_CONTAINS(losses(lammpsDataFormat()), "keeps only springs");
        QCOMPARE(losses(jsonFormat()), "");
    }
};

ATOMARIUM_SUITE(RoundTripTest);

} // namespace atomarium

#include "round_trip_test.moc"
