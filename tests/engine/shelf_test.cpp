#include "engine/editing/experiment_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/shelf_edits.h"
#include "engine/editing/validation.h"
#include "engine/scene/genes.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

void rollOntoShelf(Setup& setup, uint32_t seed) {
    rollRules(setup, seed);
    shelveRules(setup, std::to_string(seed));
}

Scene twoOnTheShelf(const std::vector<std::string>& overrides = {}) {
    return sceneFrom(
        "{'law': {'name': 'particle-life', 'matrix': [[0, 0], [0, 0]]}, 'shelf': ["
        "{'law': {'name': 'particle-life', 'matrix': [[1, 0], [0.5, -1]]}}, "
        "{'law': {'name': 'particle-life', 'force': 3, 'matrix': [[0, 1], [0.5, 1]]}}]}",
        overrides);
}

} // namespace

class ShelfTest : public QObject {
    Q_OBJECT

private slots:
    void everyLawsRollsAreSavedRecalledAndMorphed() {
        for (const Law* law : allLaws()) {
            if (!hasGenes(*law)) {
                continue;
            }
            Scene scene = crowd(*law, 20, "periodic");
            rollOntoShelf(scene.setup, 1);
            const Setup first = scene.setup;
            rollOntoShelf(scene.setup, 2);
            scene.setup.shelf[0].starred = true;
            scene.setup.shelf[1].name = "\"Two\" <b>二</b>";
            const Setup second = scene.setup;
            for (const Format* format : {&atomsFormat(), &jsonFormat()}) {
                QVERIFY(savedAndReopened(scene, *format).setup == second);
            }
            recallPlaceOnShelf(scene.setup, 0);
            QVERIFY2(haveSamePhysics(scene.setup, first) && isAsRolled(scene.setup),
                     law->name.c_str());
            for (const double share : {0.01, 0.3, 0.5, 0.99}) {
                recallPlaceOnShelf(scene.setup, share);
                validate(scene);
            }
            recallPlaceOnShelf(scene.setup, 1);
            QVERIFY2(scene.setup == second, law->name.c_str());
        }
    }

    void theOldestWithoutAStarLeave() {
        Setup setup = startingSetup(lawNamed("particle-life"));
        for (uint32_t seed = 1; seed <= 40; ++seed) {
            rollOntoShelf(setup, seed);
            setup.shelf.back().starred = seed == 2;
        }
        rollOntoShelf(setup, 30); // It is there already.
        QCOMPARE(setup.shelf.size(), mostUnstarredOnShelf + 1);
        QCOMPARE(setup.shelf[0].name, "2");
        QCOMPARE(setup.shelf[1].name, "17");
        QCOMPARE(setup.shelf.back().name, "40");

        setup.shelf.assign(mostOnShelf, setup.shelf[0]);
        QVERIFY(shelveRules(setup, "One too many") == nullptr);
        QCOMPARE(savedAndReopened({setup}).setup.shelf.size(), mostOnShelf);
    }

    void aMorphGlidesAndCanBeScripted() {
        const Setup setup = twoOnTheShelf({"recall=0.25", "law.matrix.1.1=0.125"}).setup;
        const Matrix matrix = setup.rules.matrix("matrix");
        QCOMPARE(matrix.at(0, 0), 0.75);
        QCOMPARE(matrix.at(0, 1), 0.25);
        QCOMPARE(matrix.at(1, 0), 0.5);
        QCOMPARE(matrix.at(1, 1), 0.125);
        QCOMPARE(setup.rules.number("force"), 1.5);
        VERIFY_CONTAINS(messageOf<InputError>([] { twoOnTheShelf({"recall=1.5"}); }),
                        "has 2 entries");
        VERIFY_CONTAINS(messageOf<InputError>([] { twoOnTheShelf({"recall=first"}); }), "recall");
    }

    void recallingKeepsLocksColoursAndFurtherSpecies() {
        Scene scene = twoOnTheShelf({"species.1.locked=true", "species.0.color=#123456"});
        appendSpecies(scene.setup);
        changeParameter(scene, "law.matrix.0.2", 0.7);
        recallPlaceOnShelf(scene.setup, 0);
        validate(scene);
        const Matrix matrix = scene.setup.rules.matrix("matrix");
        QCOMPARE(matrix.at(0, 0), 1);
        QCOMPARE(matrix.at(0, 2), 0.7);
        QCOMPARE(matrix.at(1, 1), 0);
        QCOMPARE(scene.setup.species[0].text("color"), "#123456");

        deleteSpecies(scene, 2);
        deleteSpecies(scene, 1);
        recallPlaceOnShelf(scene.setup, 1);
        validate(scene);
        QCOMPARE(scene.setup.rules.matrix("matrix").size(), 1U);
    }

    void aFaultyEntryIsNamed() {
        for (const auto& [entry, words] :
             {std::pair("{}", "shelf.0.law.name is missing"), std::pair("3", "shelf.0"),
              std::pair("{'law': {'name': 'clusters'}, 'atoms': {}}", "shelf.0.atoms"),
              std::pair("{'law': {'name': 'clusters'}, 'starred': 'yes'}", "shelf.0.starred"),
              std::pair("{'law': {'name': 'clusters', 'f9': 1}}", "shelf.0: ")}) {
            const std::string json = std::string("{'shelf': [") + entry + "]}";
            VERIFY_CONTAINS(messageOf<InputError>([&] { sceneFrom(json); }), words);
        }
        VERIFY_CONTAINS(messageOf<InputError>([] {
                            sceneFrom("{'shelf': [{'law': {'name': 'clusters'}}]}", {"recall=0"});
                        }),
                        "belong to the law clusters");
    }
};

ATOMARIUM_SUITE(ShelfTest);

} // namespace atomarium

#include "shelf_test.moc"
