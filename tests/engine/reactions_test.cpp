#include "engine/editing/angle_edits.h"
#include "engine/editing/atom_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/reaction_edits.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/stamps.h"
#include "engine/editing/validation.h"
#include "engine/experiments/sweep_axis.h"
#include "engine/formats/native/formats.h"
#include "engine/lammps/refusals.h"
#include "engine/measure/linked_molecules.h"
#include "engine/measure/molecules.h"
#include "engine/scene/box.h"
#include "engine/scene/reactions.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"
#include "tests/support/linked_scenes.h"
#include "tests/support/reacting_scenes.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {
namespace {

/// Atoms that feel no force, and are at rest at a distance of 1.
Scene looseAtoms(const std::string& rest) {
    return sceneFrom("{'law': {'name': 'free', 'dt': 0.001}, 'species': [{'radius': 0.25},"
                     "{'radius': 0.25, 'mass': 3}, {'radius': 0.25}], " +
                     rest + "}");
}

std::vector<uint32_t> statesIn(const Scene& scene) {
    const Column<double> states = scene.state.extra(stateColumn);
    return {states.begin(), states.end()};
}

/// The plain reading of a rule for two atoms that are not linked.
bool canMeetUnder(const Scene& scene, const Settings& rule, size_t a, size_t b) {
    const Atom first = scene.state.atom(a);
    const Atom second = scene.state.atom(b);
    const auto allows = [&](const char* key, double value) {
        return !rule.isSet(key) || rule.number(key) == value;
    };
    const double range = rule.isSet("range")
                             ? rule.number("range")
                             : 1.2 * scene.setup.restDistance(first.species, second.species);
    return allows("a", first.species) && allows("b", second.species) &&
           allows("a_state", first.state) && allows("b_state", second.state) &&
           (!rule.flag("same") || first.species == second.species) &&
           length(Box(scene.setup.box).separation(first.position, second.position)) < range;
}

std::optional<size_t> firstRuleFor(const Scene& scene, size_t a, size_t b) {
    const Vec2 way =
        Box(scene.setup.box).separation(scene.state.position(a), scene.state.position(b));
    for (size_t i = 0; i < scene.setup.reactions.size() && length(way) < 3; ++i) {
        if (const Settings& rule = scene.setup.reactions[i];
            canMeetUnder(scene, rule, a, b) || canMeetUnder(scene, rule, b, a)) {
            return i;
        }
    }
    return std::nullopt;
}

/// Pinned atoms, and more rules than there are bits for. Each links with a stiffness of its number.
Scene withRandomRules(const char* law, const char* boundary, uint32_t seed) {
    Scene scene = crowd(lawNamed(law), 250, boundary, 3, static_cast<int>(seed));
    RandomSequence draws(Random(seed, Stream::Edit, 0));
    const double side = scene.setup.box.number("width");
    editAtoms(scene.state, scene.state.id, [&](Atom& atom) {
        atom.position = draws.uniform() * side;
        atom.state = static_cast<uint32_t>(draws.below(6));
        atom.pinned = true;
    });
    for (int number = 0; number < 20; ++number) {
        Settings& rule = scene.setup.reactions.emplace_back(reactionParameters());
        for (const std::string key : {"a", "b", "a_state", "b_state"}) {
            if (draws.below(5) > 0) {
                rule.set(key, static_cast<double>(draws.below(key.size() > 1 ? 6 : 3)));
            }
        }
        rule.set("same", draws.below(4) == 0);
        rule.set("range", draws.below(2) == 0 ? Value() : Value(0.5 + 2.4 * draws.uniform().x));
        rule.set("to_linked", true);
        rule.set("stiffness", static_cast<double>(number));
    }
    return scene;
}

/// Adds what else a balance must count.
void equipWith(Scene& scene, const QString& what) {
    if (what == "rods" || what == "triangles") {
        joinInMolecules(scene, 3, what == "triangles", {.kind = LinkKind::Rod});
    } else if (what == "angles") {
        joinInMolecules(scene, 4, false, {.stiffness = 20, .kind = LinkKind::Spring});
        holdAngles(scene, scene.state.id);
    } else if (what.endsWith("charges")) {
        scene.setup.species[0].set("charge", 0.4);
        scene.setup.species[1].set("charge", -0.4);
    }
    if (what == "screened charges") {
        scene.setup.coulomb.set("screening", 4.0);
        scene.setup.coulomb.set("cutoff", 6.0);
    }
}

/// Every kind of rule, with births and deaths beside them.
Scene busyChemistry(const Law& law, size_t atoms) {
    Scene scene = withReactions(
        crowd(law, atoms, "periodic"),
        "[{'a': 0, 'b': 1, 'a_state': 0, 'a_to_state': 1, 'to_linked': true, 'chance': 0.03,"
        "  'stiffness': 0.01},"
        " {'a_state': 1, 'linked': true, 'a_to_state': 0, 'b_to': 2, 'to_linked': false,"
        "  'chance': 0.2},"
        " {'alone': true, 'a': 2, 'a_to': 1, 'chance': 0.02},"
        " {'a': 2, 'b': 2, 'a_to': 0, 'chance': 0.01, 'balance': true, 'heat': 0.001}]");
    Setup& setup = scene.setup;
    const Vec2 middle = Box(setup.box).size() / 2;
    for (Settings& rule : setup.reactions) {
        rule.set("range", 1.3 * setup.box.number("width") / std::sqrt(atoms));
    }
    setup.general.set("exclude_linked", 1.0);
    setup.thermostat.set("kind", "langevin");
    if (setup.rules.has("bonding")) {
        setup.rules.set("bonding", "locking");
    }
    Settings emitter = usualItem(setup, ItemRef::Emitters, middle, {}, 2);
    emitter.set("rate", 0.6);
    emitter.set("radius", middle.x);
    emitter.set("lifetime", 7.0);
    addItem(setup, ItemRef::Emitters, emitter);
    return scene;
}

} // namespace

class ReactionsTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleIsTriedBothWaysRoundAndChangesWhatItNames() {
        const Scene scene = afterSteps(
            looseAtoms(
                "'atoms': {'x': [0, 1.1, 10, 11.1, 20, 21.3, 30, 31], 'y': [0,0,0,0,0,0,0,0],"
                "'species': [0, 2, 2, 0, 0, 2, 0, 2], 'state': [4, 7, 7, 4, 4, 7, 5, 7]},"
                "'reactions': [{'a': 0, 'a_state': 4, 'b': 2, 'a_to': 1, 'b_to_state': 9,"
                "'to_linked': true}]"),
            1);
        QVERIFY(scene.state.species == Column<uint8_t>({1, 2, 2, 1, 0, 2, 0, 2}));
        QVERIFY(statesIn(scene) == std::vector<uint32_t>({4, 9, 9, 4, 4, 7, 5, 7}));
        QCOMPARE(scene.state.links.size(), 2U);
        for (const Link& link : scene.state.links) {
            QVERIFY(link.kind == LinkKind::Spring && link.length == 1 && link.stiffness == 100);
        }
        QCOMPARE(readingOf(scene, "reactions.0.count"), 2);
        QCOMPARE(readingOf(scene, "states.9.atoms"), 2);
        QCOMPARE(readingOf(scene, "species.0.states.4.atoms"), 1);
        QCOMPARE(readingOf(scene, "linked_molecules"), 2);
    }

    void linkedAtomsReactAtAnyDistanceAndOnlyUnderRulesForThem() {
        const Scene start = looseAtoms(
            "'atoms': {'x': [0, 50, 100, 101], 'y': [0, 0, 0, 0], 'state': [1, 1, 0, 0]},"
            "'links': [{'atoms': [0, 1]}, {'atoms': [2, 3]}],"
            "'reactions': [{'a_state': 0, 'a_to_state': 5},"
            "{'linked': true, 'a_state': 1, 'a_to_state': 2, 'b_to_state': 2, 'to_linked': false},"
            "{'linked': true, 'a_state': 1, 'a_to_state': 3},"
            "{'alone': true, 'a_to_state': 8, 'enabled': false}]");
        const Scene scene = afterSteps(start, 3);
        QVERIFY(statesIn(scene) == std::vector<uint32_t>({2, 2, 0, 0}));
        QCOMPARE(scene.state.links.size(), 1U);
        QCOMPARE(scene.state.links[0].atoms[0], 2U);
        QCOMPARE(readingOf(scene, "reactions"), 1);
    }

    void anAngleGoesWithTheLinkThatAReactionBreaks() {
        const Scene scene = afterSteps(
            sceneFrom(
                "{'law': {'name': 'soft-discs'}, 'atoms': {'x': [5, 6, 7, 8], 'y': [5, 6, 5, 6],"
                "'state': [1, 0, 0, 0]}, 'links': [{'kind': 'spring', 'atoms': [0, 1]},"
                "{'kind': 'spring', 'atoms': [1, 2]}, {'kind': 'spring', 'atoms': [2, 3]}],"
                "'angles': [{'atoms': [0, 1, 2]}, {'atoms': [1, 2, 3]}],"
                "'reactions': [{'a_state': 1, 'linked': true, 'to_linked': false}]}"),
            2);
        QCOMPARE(scene.state.links.size(), 2U);
        QCOMPARE(scene.state.angles.size(), 1U);
        QVERIFY(scene.state.angles[0].atoms == AngleAtoms({1, 2, 3}));
    }

    void aBarrierTakesTheApproachAlongTheLine() {
        // The reduced mass is 3/4, so a closing speed of 2 brings 1.5.
        const auto fires = [](Vec2 velocity, double barrier) {
            return readingOf(
                afterSteps(
                    looseAtoms(fmt::format(
                        "'atoms': {{'x': [0, 1], 'y': [0, 0], 'species': [0, 1], 'vx': [{}, 5],"
                        "'vy': [{}, 0]}}, 'reactions': [{{'barrier': {}}}]",
                        5 + velocity.x, velocity.y, barrier)),
                    1),
                "reactions");
        };
        QCOMPARE(fires({2, 0}, 1.49), 1);
        QCOMPARE(fires({2, 0}, 1.51), 0);
        QCOMPARE(fires({-2, 0}, 0.1), 0);
        QCOMPARE(fires({0, 4}, 0.1), 0);
    }

    void everyPairThatIsFastEnoughGetsOverItsBarrier() {
        // Lone pairs of all masses, directions and speeds, in a fast drift.
        Scene scene = looseAtoms("'reactions': [{'a': 0, 'b': 0, 'barrier': 3, 'a_to_state': 1},"
                                 "{'a': 1, 'barrier': 1, 'a_to_state': 1}]");
        RandomSequence draws(Random(1, Stream::Edit, 0));
        std::vector<Atom> atoms(1200);
        for (size_t i = 0; i < atoms.size(); ++i) {
            const size_t pair = i / 2;
            atoms[i] = {static_cast<uint8_t>(draws.below(2)),
                        Vec2{3.0 * static_cast<double>(pair), 0} + draws.uniform() * 0.8,
                        Vec2{900, 0} + draws.uniform() * 8};
        }
        scene.state.append(atoms);
        forEachInstructionSet([&] {
            const Scene after = afterSteps(scene, 1);
            QVERIFY(readingOf(after, "reactions") > 100);
            for (size_t i = 0; i < atoms.size(); i += 2) {
                const Atom a = after.state.atom(i);
                const Atom b = after.state.atom(i + 1);
                const Vec2 way = b.position - a.position;
                const double closing =
                    std::max(0.0, dot(a.velocity - b.velocity, way) / length(way));
                const double reducedMass = std::array{0.5, 0.75, 1.5}.at(a.species + b.species);
                const double barrier = a.species + b.species == 0 ? 3 : 1;
                QCOMPARE(a.state + b.state == 1, reducedMass * closing * closing / 2 >= barrier);
            }
        });
    }

    void oneStepMatchesABruteForceSearch() {
        uint32_t seed = 0;
        for (const char* boundary : {"periodic", "open", "reflect"}) {
            const Scene start = withRandomRules("soft-discs", boundary, ++seed);
            const State after = afterSteps(start, 1).state;
            forEachInstructionSet([&] { QVERIFY(afterSteps(start, 1).state == after); });
            QVERIFY(after.links.size() > 50);
            std::vector<int> turns(after.size());
            for (const Link& link : after.links) {
                const auto rule = static_cast<size_t>(link.stiffness);
                QVERIFY(firstRuleFor(start, link.atoms[0], link.atoms[1]) == rule);
                QVERIFY(
                    canMeetUnder(start, start.setup.reactions[rule], link.atoms[0], link.atoms[1]));
                QVERIFY(++turns[link.atoms[0]] == 1 && ++turns[link.atoms[1]] == 1);
            }
            for (size_t a = 0; a < after.size(); ++a) {
                for (size_t b = 0; b < a; ++b) {
                    QVERIFY(turns[a] + turns[b] > 0 || !firstRuleFor(start, a, b));
                }
            }
        }
    }

    void rivalsAndRolesAreChosenFairly() {
        // In each row of three, the atom in the middle has a partner on either side.
        Scene scene = looseAtoms("'reactions': [{'a_to_state': 1, 'b_to_state': 2}]");
        std::vector<Atom> atoms(9000);
        for (size_t i = 0; i < atoms.size(); ++i) {
            const size_t row = i / 3;
            atoms[i].position = {static_cast<double>(i % 3), 5 * static_cast<double>(row)};
        }
        scene.state.append(atoms);
        const std::vector<uint32_t> states = statesIn(afterSteps(scene, 1));
        std::array<std::array<double, 3>, 3> counts{};
        for (size_t i = 0; i < states.size(); ++i) {
            ++counts[i % 3][states[i]];
        }
        QCOMPARE(counts[1][0], 0);
        QCOMPARE(counts[0][0] + counts[2][0], 3000);
        COMPARE_NEAR(counts[0][0], 1500, 90);
        COMPARE_NEAR(counts[0][1], 750, 80);
        COMPARE_NEAR(counts[2][1], 750, 80);
    }

    void eachRuleHasItsOwnChanceInItsTurn() {
        for (const double first : {0.01, 0.4}) {
            Scene scene = looseAtoms(fmt::format(
                "'reactions': [{{'chance': {0}}}, {{'chance': 0.02}},"
                "{{'linked': true, 'chance': {0}}}, {{'linked': true, 'chance': 0.02}}]",
                first));
            std::vector<Atom> atoms(2000);
            std::vector<Link> links;
            for (AtomId i = 0; i < atoms.size(); ++i) {
                const AtomId pair = i / 2;
                atoms[i].position = {1.0 * (i % 2), 5.0 * pair};
                if (i % 4 == 0) {
                    links.push_back({.atoms = {i, i + 1}, .kind = LinkKind::Spring});
                }
            }
            scene.state.append(atoms);
            scene.state.links = links;
            const State after = afterSteps(scene, 400).state;
            for (size_t rule = 0; rule < 4; ++rule) {
                const double expected = 500 * 400 * (rule % 2 == 0 ? first : (1 - first) * 0.02);
                COMPARE_NEAR(timesFired(after, rule), expected, 3.5 * std::sqrt(expected));
            }
        }
    }

    void whatCannotBePaidForLeavesThePairToTheNextRule() {
        const auto after = [](double heat) {
            return afterSteps(
                looseAtoms(
                    fmt::format("'atoms': {{'x': [0, 1], 'y': [0, 0], 'vx': [2, 0], 'vy': [9, 0]}},"
                                "'reactions': [{{'balance': true, 'heat': {}}}, {{}}]",
                                heat)),
                1);
        };
        // Only the 1 along the line can pay, of a kinetic energy of 42.5.
        QCOMPARE(timesFired(after(-1.1).state, 1), 1);
        QCOMPARE(timesFired(after(-0.9).state, 0), 1);
        COMPARE_NEAR(measured(after(-0.9)).kinetic, 41.6, 1e-5);
    }

    void theTotalEnergyRisesByTheHeat_data() {
        QTest::addColumn<QString>("law");
        QTest::addColumn<double>("excluded");
        QTest::addColumn<QString>("with");
        QTest::newRow("lennard-jones") << "lennard-jones" << 0.0 << "";
        QTest::newRow("lennard-jones, 1 link excluded") << "lennard-jones" << 1.0 << "";
        QTest::newRow("morse, 3 links excluded") << "morse" << 3.0 << "";
        QTest::newRow("soft-discs") << "soft-discs" << 2.0 << "";
        QTest::newRow("chains of rods") << "lennard-jones" << 0.0 << "rods";
        QTest::newRow("rigid triangles") << "soft-discs" << 1.0 << "triangles";
        QTest::newRow("angles") << "lennard-jones" << 0.0 << "angles";
        QTest::newRow("angles, 2 links excluded") << "morse" << 2.0 << "angles";
        QTest::newRow("charges") << "lennard-jones" << 0.0 << "charges";
        QTest::newRow("screened charges") << "soft-discs" << 2.0 << "screened charges";
    }

    void theTotalEnergyRisesByTheHeat() {
        QFETCH(const QString, law);
        QFETCH(const double, excluded);
        QFETCH(const QString, with);
        Scene plain = crowd(lawNamed(law.toStdString()), 200, "reflect");
        equipWith(plain, with);
        plain = afterSteps(plain, 30);
        plain.setup.general.set("exclude_linked", excluded);
        plain.setup.general.set("gravity", Numbers{0, -0.1});
        plain.setup.species[2].set("mass", 1.5);
        const std::vector<Settings> rules =
            withReactions(
                plain,
                "[{'a': 0, 'b': 1, 'a_to': 2, 'balance': true, 'heat': 0.5, 'chance': 0.3},"
                " {'to_linked': true, 'stiffness': 9, 'balance': true, 'heat': 1, 'chance': 0.1},"
                " {'linked': true, 'to_linked': false, 'b_to': 1, 'balance': true, 'heat': -1,"
                "  'chance': 0.3},"
                " {'linked': true, 'to_linked': false, 'balance': true, 'chance': 0.05},"
                " {'alone': true, 'a': 2, 'a_to': 0, 'balance': true, 'heat': -0.2, 'chance': "
                "0.2}]")
                .setup.reactions;
        std::vector<double> fired(rules.size());
        // Each step is set against the same step without reactions, so the integrator's own error
        // stays out.
        for (int step = 0; step < 8; ++step) {
            Scene reacting = plain;
            reacting.setup.reactions = rules;
            reacting = afterSteps(reacting, 1);
            double heat = 0;
            for (size_t i = 0; i < rules.size(); ++i) {
                heat += rules[i].number("heat") *
                        (timesFired(reacting.state, i) - std::exchange(fired[i], 0));
                fired[i] = timesFired(reacting.state, i);
            }
            COMPARE_NEAR(measured(reacting).total - measured(afterSteps(plain, 1)).total, heat,
                         2e-4);
            plain.state = reacting.state;
        }
        QVERIFY(std::ranges::min(fired) > 0);
        plain.setup.reactions = rules;
        QVERIFY(afterSteps(savedAndReopened(afterSteps(plain, 2)), 2).state ==
                afterSteps(plain, 4).state);
    }

    void momentumIsKeptWhenMassesChange_data() {
        QTest::addColumn<bool>("onRods");
        QTest::newRow("free atoms") << false;
        QTest::newRow("on rods") << true;
    }

    void momentumIsKeptWhenMassesChange() {
        QFETCH(const bool, onRods);
        Scene scene = withReactions(
            crowd(lawNamed("soft-discs"), 300, "periodic"),
            "[{'a': 0, 'b': 0, 'a_to': 1, 'chance': 0.01},"
            " {'a': 1, 'b': 2, 'a_to': 2, 'b_to': 0, 'balance': true, 'heat': 1, 'chance': 0.05},"
            " {'alone': true, 'a': 1, 'a_to': 2, 'chance': 0.01}]");
        scene.setup.species[1].set("mass", 4.0);
        scene.setup.species[2].set("mass", 0.5);
        if (onRods) {
            joinInMolecules(scene, 2, false,
                            {.length = 1, .otherLength = 1, .kind = LinkKind::Rod});
        }
        const Scene end = afterSteps(scene, 60);
        QVERIFY(afterSteps(savedAndReopened(afterSteps(scene, 31)), 29).state == end.state);
        QVERIFY(std::ranges::min(end.state.reactionCounts) > 10);
        for (const char* key : {"momentum_x", "momentum_y"}) {
            COMPARE_NEAR(readingOf(end, key), readingOf(scene, key), 1e-4);
        }
    }

    void threadsAndReopeningChangeNoBit_data() {
        QTest::addColumn<QString>("law");
        for (const Law* law : allLaws()) {
            QTest::newRow(law->name.c_str()) << law->name.c_str();
        }
    }

    void threadsAndReopeningChangeNoBit() {
        QFETCH(const QString, law);
        const size_t atoms = testedHardware().device ? 200 : 2100;
        const Scene scene = busyChemistry(lawNamed(law.toStdString()), atoms);
        const Scene expected = afterSteps(scene, 18, 1);
        validate(expected);
        QVERIFY(timesFired(expected.state, 0) > 0 && timesFired(expected.state, 1) > 0 &&
                timesFired(expected.state, 2) > 0);
        QVERIFY(afterSteps(scene, 18, 3).state == expected.state);
        Scene reopened = savedAndReopened(afterSteps(scene, 5, 2));
        reopened = savedAndReopened(afterSteps(reopened, 6, 1), jsonFormat());
        QVERIFY(reopened.setup == scene.setup);
        QVERIFY(afterSteps(reopened, 7, 2).state == expected.state);
    }

    void aProtocolSwitchesAndRampsRules() {
        const Scene scene = looseAtoms(
            "'atoms': {'x': [0], 'y': [0]}, 'reactions': [{'alone': true, 'enabled': false}],"
            "'protocol': [{'steps': 5}, {'steps': 7, 'set': {'reactions.0.enabled': true}},"
            "{'steps': 40, 'ramp': {'reactions.0.chance': 0}}, {'steps': 9}]");
        QCOMPARE(timesFired(afterSteps(scene, 5).state, 0), 0);
        QCOMPARE(timesFired(afterSteps(scene, 12).state, 0), 7);
        const double ramped = timesFired(afterSteps(scene, 52).state, 0);
        COMPARE_NEAR(ramped, 7 + 20, 8);
        QCOMPARE(timesFired(afterSteps(scene, 61).state, 0), ramped);
        QVERIFY(std::ranges::count(sweepableKeys(scene), "reactions.0.barrier",
                                   &SweepableKey::key) == 1);
        Scene edited = scene;
        VERIFY_CONTAINS(messageOf<InputError>([&] { deleteReaction(edited, 0); }), "protocol");
    }

    void deletingASpeciesLeavesNoDanglingRule() {
        Scene scene =
            looseAtoms("'reactions': [{'a': 1}, {'a': 0, 'b': 2}, {'b_to': 1},"
                       "{'alone': true, 'a_to': 2, 'b': 1}], 'reaction_counts': [10, 11, 12, 13],"
                       "'charts': [{'y': 'reactions.0.count'}, {'y': 'reactions.3.count'},"
                       "{'y': 'species.2.states.4.atoms'}]");
        scene.chart.traces["reactions.3.count against time"].readings.append({0, 0, 7});
        deleteSpecies(scene, 1);
        validate(scene);
        QCOMPARE(scene.setup.reactions.size(), 2U);
        QCOMPARE(scene.setup.reactions[0].count("b"), 1U);
        QCOMPARE(scene.setup.reactions[1].count("a_to"), 1U);
        QVERIFY(!scene.setup.reactions[1].isSet("b"));
        QVERIFY(scene.state.reactionCounts == Column<double>(std::vector{11.0, 13.0}));
        QCOMPARE(scene.setup.charts.size(), 2U);
        QCOMPARE(scene.setup.charts[1].text("y"), "species.1.states.4.atoms");
        swapReactions(scene, 0, 1);
        QCOMPARE(scene.setup.charts[0].text("y"), "reactions.0.count");
        QCOMPARE(scene.chart.traces.at("reactions.0.count against time").readings.last().y, 7.0);
        QCOMPARE(timesFired(scene.state, 0), 13);
    }

    void theUsualRulesFireUnderEveryLawAndTheReverseUndoesThem() {
        for (const Law* law : allLaws()) {
            Scene scene = crowd(*law, 60, "periodic", 2);
            insertReaction(scene, 0, usualReaction(scene.setup, UsualReaction::Join, 0));
            scene.setup.reactions[0].set("range", scene.setup.box.number("width") / 6);
            scene = afterSteps(scene, 20);
            QVERIFY2(scene.state.links.size() > 5, law->name.c_str());
            QCOMPARE(readingOf(scene, "states.1.atoms"), 2 * readingOf(scene, "links"));
            scene.setup.reactions[0] = reverseOf(scene.setup.reactions[0]);
            scene = afterSteps(scene, 1);
            QCOMPARE(readingOf(scene, "links") + readingOf(scene, "states.1.atoms"), 0);
        }
    }

    void statesGoWithStampsFillsAndTables() {
        Scene scene = looseAtoms("'atoms': {'x': [-9, -8], 'y': [0, 0], 'state': [3, 0]},"
                                 "'fill': [{'count': 1, 'state': 6, 'width': 4, 'height': 4}]");
        placeStamp(scene, makeStamp(scene, scene.state.id, ""), {0, 40}, 0);
        QVERIFY(statesIn(scene) == std::vector<uint32_t>({3, 0, 6, 3, 0, 6}));
        StringSink table;
        atomTableFormat().write(scene, table);
        QVERIFY(
            table.text.starts_with("id,species,x,y,vx,vy,angle,spin,state\n0,0,-9,0,0,0,0,0,3\n"));
        QVERIFY(statesIn(openScene(table.text).scene) == statesIn(scene));
        const OpenedScene other = openScene("x,y,state\n0,0,1\n5,0,liquid\n");
        QVERIFY(other.scene.state.extras.empty());
        VERIFY_CONTAINS(QString::fromStdString(joined(other.remarks)), "left out: state");
        for (const char* grouped : {"x,y,state\n0.5,0,\"1,000\"\n", "x;y;state\n0,5;0;1.000\n",
                                    "x;y;state\n0;0;1.200\n", "x;y;state\n0;0;1.000.000\n"}) {
            VERIFY_CONTAINS(messageOf<InputError>([&] { openScene(grouped); }), "thousands");
        }
        VERIFY_CONTAINS(messageOf<InputError>([] { openScene("x;y;state\n0;0;1 200\n"); }),
                        "Line 2: state");
    }

    void aSceneWithoutReactionsIsSavedWithoutTheirKeys() {
        StringSink file;
        jsonFormat().write(afterSteps(crowd(lawNamed("morse"), 9, "reflect"), 2), file);
        for (const char* word : {"react", "state", "flash"}) {
            QVERIFY2(file.text.find(word) == std::string::npos, word);
        }
    }

    void badInputIsNamed() {
        for (const auto& bad : {std::pair{"'reactions': [{'b_to': 3}]", "reactions.0.b_to is 3"},
                                {"'reactions': [{}, {'chance': 2}]", "reactions.1.chance"},
                                {"'reactions': [{'a_stat': 2}]", "reactions.0.a_state"},
                                {"'atoms': {'x': [0], 'y': [0], 'state': [0.5]}", "whole number"},
                                {"'atoms': {'x': [0], 'y': [0], 'state': [-1]}", "atoms.state"},
                                {"'reaction_counts': [-1]", "reaction_counts"},
                                {"'charts': [{'y': 'reactions.0.speed'}]", "reactions.0.count"}}) {
            VERIFY_CONTAINS(messageOf<InputError>([&] { looseAtoms(bad.first); }), bad.second);
        }
        const Scene scene = withReactions(crowd(lawNamed("lennard-jones"), 50, "periodic"), "[{}]");
        VERIFY_CONTAINS(messageOf<InputError>([&] { checkForLammps(scene, scene.setup); }),
                        "reactions");
        VERIFY_CONTAINS(messageOf<InputError>([&] { readingOf(scene, "reactions.1.count"); }),
                        "1 reactions");
        VERIFY_CONTAINS(messageOf<InputError>([&] { withReactions(scene, "[{'range': 1e5}]"); }),
                        "reactions.1.range");
    }

    void kindsAndCopiesGoByLinks() {
        // 0–1–2, the same backward, 1–0–2, and 0–1–2 with a tail. All lie on top of each other.
        const Scene scene = looseAtoms(
            "'atoms': {'x': [0,1,2, 0,1,2, 0,1,2, 0,1,2,3], 'y': [0,0,0, 0,0,0, 0,0,0, 0,0,0,0],"
            "'species': [0,1,2, 2,1,0, 1,0,2, 0,1,2,2]},"
            "'links': [{'atoms': [0, 1]}, {'atoms': [1, 2]}, {'atoms': [3, 4]}, {'atoms': [4, 5]},"
            "{'atoms': [6, 7]}, {'atoms': [7, 8]}, {'atoms': [9, 10]}, {'atoms': [10, 11]},"
            "{'atoms': [11, 12]}],"
            "'groups': [{'atoms': [0, 1, 2]}, {'atoms': [6, 7, 8]}, {'atoms': [0, 2]}]");
        const std::vector<MoleculeKind> kinds = moleculeKinds(scene.state, withLinks(scene.state));
        QCOMPARE(kinds.size(), 3U);
        QCOMPARE(kinds.front().count(), 2U);
        QCOMPARE(readingOf(scene, "groups.0.copies"), 3);
        QCOMPARE(readingOf(scene, "groups.1.copies"), 1);
        QVERIFY(!isDefined(readingOf(scene, "groups.2.copies")));
    }
};

ATOMARIUM_SUITE(ReactionsTest);

} // namespace atomarium

#include "reactions_test.moc"
