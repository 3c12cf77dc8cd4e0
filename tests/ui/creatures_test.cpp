#include "engine/editing/atom_edits.h"
#include "engine/editing/creatures.h"
#include "engine/editing/selections.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/stamps.h"
#include "engine/scene/genes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

#include <QClipboard>
#include <QGuiApplication>

#include <set>

namespace atomarium {
namespace {

/// Four species, of which the second has no atoms.
Scene creatureUnder(const Law& law) {
    Scene scene = crowd(law, 24, "open", 4, 5);
    deleteAtoms(scene, atomsOfSpecies(scene.state, 1));
    return scene;
}

size_t speciesKeptUnder(const Law& law) {
    return law.movesForEachSpecies ? 4 : 3;
}

void copyAllOf(const Scene& scene) {
    User source(scene);
    source.press(Qt::CTRL | Qt::Key_A);
    source.press(Qt::CTRL | Qt::Key_C);
}

/// How far the atoms' velocities differ after two steps, as a share of how they change.
double differenceInLife(const Scene& home, const Scene& abroad) {
    const State one = afterSteps(home, 2).state;
    const State other = afterSteps(abroad, 2).state;
    double differs = 0;
    double changes = 1e-9;
    for (size_t i = 0; i < one.size(); ++i) {
        differs += length(one.velocity(i) - other.velocity(i));
        changes += length(one.velocity(i) - home.state.velocity(i));
    }
    return differs / changes;
}

/// Random steering follows the atoms' ids, which a copy does not keep.
void stopWhims(Scene& scene) {
    for (Settings& species : scene.setup.species) {
        if (species.has("whim")) {
            species.set("whim", 0.0);
        }
    }
    if (const auto& steering = scene.setup.law->steering; steering && steering->noise) {
        scene.setup.rules.set(steering->noise, 0.0);
    }
}

bool coloursDiffer(const Setup& setup) {
    std::set<std::string> colours;
    for (const Settings& species : setup.species) {
        colours.insert(species.text("color"));
    }
    return colours.size() == setup.species.size();
}

} // namespace

class CreaturesTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedCreatureLivesOnUnderEveryLaw() {
        for (const Law* law : allLaws()) {
            Scene home = creatureUnder(*law);
            stopWhims(home);
            if (home.setup.rules.has("dt")) {
                home.setup.rules.set("dt", 0.9 * home.setup.timeStep());
            }
            copyAllOf(home);
            Scene empty{startingSetup(*law)};
            empty.setup.box.set("boundary", "open");
            User user(empty);
            user.press(Qt::CTRL | Qt::Key_V);
            QCOMPARE(user.state().size(), home.state.size());
            QVERIFY2(differenceInLife(home, user.scene()) < 1e-3, law->name.c_str());
            QVERIFY2(law->spins || user.scene().setup.species.size() == speciesKeptUnder(*law),
                     law->name.c_str());
            QCOMPARE(user.message(), "");
            user.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(user.scene() == empty);
        }
    }

    void amongStrangersItKeepsItsRulesAndSaysWhatCouldNotCome() {
        Scene home = creatureUnder(lawNamed("particle-life"));
        home.setup.rules.set("force", 2 * home.setup.rules.number("force"));
        copyAllOf(home);
        const Scene abroad = crowd(*home.setup.law, 10, "open", 4, 6);
        User user(abroad);
        user.press(Qt::CTRL | Qt::Key_V);
        const Setup setup = user.scene().setup;
        QVERIFY(setup.species.size() == 7 && coloursDiffer(setup));
        const Matrix rules = setup.filledMatrix("matrix");
        QVERIFY(rules.resized(4) == abroad.setup.filledMatrix("matrix"));
        for (size_t a = 0; a < home.state.size(); ++a) {
            for (size_t b = 0; b < home.state.size(); ++b) {
                QVERIFY(rules.at(user.state().species[10 + a], user.state().species[10 + b]) ==
                        home.setup.filledMatrix("matrix").at(home.state.species[a],
                                                             home.state.species[b]));
            }
        }
        VERIFY_CONTAINS(user.message(), "none yet toward the others");
        VERIFY_CONTAINS(user.message(), home.setup.rules.parameter("force").label.c_str());

        user.press(Qt::CTRL | Qt::Key_V);
        user.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(user.scene().setup == setup && user.state().size() == 10 + 3 * home.state.size());
    }

    void reactionsComeAlongWithTheSpeciesThatTheyName() {
        const Scene home = sceneFrom(
            "{'law': {'name': 'lennard-jones'}, "
            "'species': [{'name': 'Rock'}, {'name': 'Ash'}, {'name': 'Fuel'}], 'reactions': ["
            "{'alone': true, 'a': 0, 'a_to_state': 1}, {'alone': true, 'a': 2, 'a_state': 7, "
            "'a_to': 1}], 'atoms': {'x': [0, 2], 'y': [0, 0], 'species': [2, 2], 'state': [7, "
            "0]}}");
        const auto burnsHalf = [](const Scene& scene) {
            const Scene later = afterSteps(savedAndReopened(scene), 2);
            const auto nameOf = [&](size_t fromEnd) {
                return later.setup.species[later.state.species[later.state.size() - fromEnd]].text(
                    "name");
            };
            return scene.setup.reactions.size() == 1 && nameOf(2) == "Ash" && nameOf(1) == "Fuel";
        };
        copyAllOf(home);
        for (const Scene& abroad :
             {emptyScene("lennard-jones"), crowd(*home.setup.law, 9, "open")}) {
            User user(abroad);
            user.press(Qt::CTRL | Qt::Key_V);
            user.press(Qt::CTRL | Qt::Key_V);
            QVERIFY(burnsHalf(user.scene()) && !user.message().contains("reactions"));
        }
        Scene inert = home;
        inert.setup.reactions.clear();
        User user(inert);
        user.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(user.message(), "reactions have stayed behind");

        Scene shelf = crowd(*home.setup.law, 9, "open");
        shelf.setup.stamps.push_back(stampOf(home));
        placeStamp(shelf, savedAndReopened(shelf).setup.stamps[0], {-9, -9});
        QVERIFY(burnsHalf(shelf));
        Remarks remarks;
        QVERIFY(burnsHalf(worldAround(home, home.state.id, remarks)));
    }

    void underAnotherLawItSaysThatItsRulesStayBehind() {
        copyAllOf(creatureUnder(lawNamed("particle-life")));
        User user(emptyScene("clusters"));
        user.press(Qt::CTRL | Qt::Key_V);
        VERIFY_CONTAINS(user.message(), "lived under Particle Life");
    }

    void aSelectionOpensInAWorldOfItsOwnUnderEveryLaw() {
        for (const Law* law : allLaws()) {
            Scene home = crowd(*law, 24, "periodic", 4, 5);
            stopWhims(home);
            User user(home);
            QVERIFY(!user.find<QAction>("new-world")->isEnabled());
            const AtomIds others = atomsOfSpecies(home.state, 1);
            user.document().select(without(home.state.id, others));
            user.command("new-world");
            deleteAtoms(home, others);
            QCOMPARE(user.state().size(), home.state.size());
            QCOMPARE(user.scene().setup.species.size(), speciesKeptUnder(*law));
            QVERIFY2(differenceInLife(home, user.scene()) < 1e-3, law->name.c_str());
        }
    }

    void aPastedRecipeKeepsItsTitle() {
        for (const char* law : {"swarm-chemistry", "lennard-jones"}) {
            User user(emptyScene(law));
            QGuiApplication::clipboard()->setText(
                "Blobs & <Co>\n9 * (50, 1, 2, 0.5, 0.5, 9, 0.1, 0.5)\n");
            user.press(Qt::CTRL | Qt::Key_V);
            QCOMPARE(user.scene().setup.general.text("title"), "Blobs & <Co>");
            QCOMPARE(user.document().frame().speciesCounts, std::vector<size_t>{9});
        }
        User user(emptyScene("swarm-chemistry"));
        user.click(user.find("paste-recipe"));
        QCOMPARE(user.scene().setup.general.text("title"), "Blobs & <Co>");
        user.click(user.find("mix-recipe"));
        QVERIFY(user.scene().setup.species.size() == 2 && coloursDiffer(user.scene().setup));
    }

    void aNewSpeciesNeverTakesAColourInUse() {
        Scene scene = crowd(lawNamed("lennard-jones"), 9, "open");
        deleteSpecies(scene, 0);
        User user(scene);
        for (size_t species = 3; species < 20; ++species) {
            user.click(user.find("add-species"));
            QCOMPARE(user.scene().setup.species.size(), species);
            QVERIFY(coloursDiffer(user.scene().setup));
        }
    }
};

ATOMARIUM_SUITE(CreaturesTest);

} // namespace atomarium

#include "creatures_test.moc"
