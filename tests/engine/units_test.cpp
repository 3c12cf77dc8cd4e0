#include "engine/editing/atom_edits.h"
#include "engine/editing/element_edits.h"
#include "engine/editing/fill.h"
#include "engine/measure/drift_watch.h"
#include "engine/measure/unit_text.h"
#include "engine/scene/items.h"
#include "engine/scene/key_path.h"
#include "engine/scene/reactions.h"
#include "engine/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace atomarium {
namespace {

Scene sceneInUnits(const std::string& units, const std::vector<std::string>& overrides = {}) {
    return sceneFrom("{'law': {'name': 'lennard-jones'}, 'units': '" + units +
                         "', 'fill': [{'count': 9}]}",
                     overrides);
}

double setWithUnit(const std::string& path, const std::string& text) {
    return numberAt(sceneInUnits("argon", {path + "=" + text}).setup, path).value_or(undefined);
}

std::vector<Dimension> dimensionsWithRealUnits() {
    std::vector<Dimension> all;
    for (int i = 1; i < static_cast<int>(Dimension::Angle); ++i) {
        all.push_back(static_cast<Dimension>(i));
    }
    return all;
}

} // namespace

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void argonHasTheUnitsOfTheBooks() {
        const Units argon(sceneInUnits("argon").setup);
        for (const auto& [dimension, factor] :
             std::map<Dimension, double>{{Dimension::Temperature, 120},
                                         {Dimension::Energy, 10.3408},
                                         {Dimension::Length, 0.34},
                                         {Dimension::Time, 2.15},
                                         {Dimension::Mass, 39.95},
                                         {Dimension::Speed, 158.1395},
                                         {Dimension::Force, 4.872879},
                                         {Dimension::Pressure, 14.33200}}) {
            COMPARE_NEAR(argon.of(dimension).factor / factor, 1, 1e-6);
        }
    }

    /// The parser knows units only by their SI sizes, so it checks each row of the table.
    void everyUnitAgreesWithItsSymbol() {
        Setup small = sceneInUnits("reduced").setup;
        setRealUnits(small, 0.3, 25, 12);
        constexpr double metres = 0.3e-9;
        constexpr double joules = 25 * 1.602176634e-22;
        constexpr double kilograms = 12 * 1.66053907e-27;
        const double seconds = metres * std::sqrt(kilograms / joules);
        const std::map<Dimension, std::pair<double, const char*>> inSi{
            {Dimension::Energy, {joules, "J"}},
            {Dimension::Temperature, {joules / 1.380649e-23, "K"}},
            {Dimension::Time, {seconds, "s"}},
            {Dimension::Length, {metres, "m"}},
            {Dimension::Area, {metres * metres, "m^2"}},
            {Dimension::Speed, {metres / seconds, "m s-1"}},
            {Dimension::Momentum, {kilograms * metres / seconds, "N·s"}},
            {Dimension::Force, {joules / metres, "N"}},
            {Dimension::Pressure, {joules / metres / metres, "J/m2"}},
            {Dimension::Diffusion, {metres * metres / seconds, "m²/s"}},
            {Dimension::Density, {1 / metres / metres, "/m²"}},
            {Dimension::Mass, {kilograms, "kg"}},
            {Dimension::Acceleration, {metres / seconds / seconds, "m/s/s"}},
            {Dimension::Stiffness, {joules / metres / metres, "N/m"}},
            {Dimension::Damping, {kilograms / seconds, "kg/s"}},
            {Dimension::Drag, {kilograms / metres, "kg/m"}},
            {Dimension::Rate, {1 / seconds, "1/s"}},
            {Dimension::PerLength, {1 / metres, "m⁻¹"}},
            {Dimension::PerSpeed, {seconds / metres, "s m^-1"}},
            {Dimension::Coupling, {joules * metres, "J*m"}},
            {Dimension::Attraction, {joules * metres, "N m**2"}}};
        for (const Dimension dimension : dimensionsWithRealUnits()) {
            const auto& [size, symbol] = inSi.at(dimension);
            COMPARE_NEAR(reducedValue(size, symbol, unitOf(small, dimension)), 1, 1e-6);
        }
    }

    void aWorldOfBallsHasSiUnits() {
        Setup large = sceneInUnits("reduced").setup;
        setRealUnits(large, 1e9, 1 / joulesPerMillielectronvolt, 1 / kilogramsPerDalton);
        for (const Dimension dimension : dimensionsWithRealUnits()) {
            COMPARE_NEAR(unitOf(large, dimension).factor, 1, 1e-9);
        }
        COMPARE_NEAR(reducedValue(30, "cm", unitOf(large, Dimension::Length)), 0.3, 1e-12);
    }

    void setTakesUnitsAsPeopleWriteThem() {
        for (const char* text : {"90K", "90 K", " 90\u00a0K ", "9e1K", "+90 kelvin", "-183.15°C",
                                 "90000 mK", "0.75", "0.75 ε/k"}) {
            COMPARE_NEAR(setWithUnit("thermostat.temperature", text), 0.75, 1e-13);
        }
        QCOMPARE(setWithUnit("species.0.sigma", "6.8Å"), 2.0);
        QCOMPARE(setWithUnit("species.0.epsilon", "60 K"), 0.5);
        COMPARE_NEAR(setWithUnit("species.0.epsilon", "1eV"), 96.7043, 1e-4);
        COMPARE_NEAR(setWithUnit("law.epsilon.0.0", "0.99774 kJ/mol"), 1, 1e-5);
        QCOMPARE(setWithUnit("law.dt", "10.75 fs"), 0.005);
        QCOMPARE(setWithUnit("look.color_high", "2"), 2.0);
        COMPARE_NEAR(
            sceneInUnits("argon", {"gravity=[0, -1 nm/ps2]"}).setup.general.vector("gravity").y,
            -2.15 * 2.15 / 0.34, 1e-9);
        COMPARE_NEAR(measured(sceneInUnits("argon", {"fill.0.temperature=60K"})).temperature, 0.5,
                     1e-6);
        QCOMPARE(sceneInUnits("argon", {"title=90K"}).setup.general.text("title"), "90K");
    }

    void theUnitsAreSetBeforeWhatIsGivenInThem() {
        const Setup setup =
            sceneInUnits("reduced", {"box.width=4nm", "unit_length=2Å", "units=custom"}).setup;
        COMPARE_NEAR(setup.box.number("width"), 20, 1e-12);
    }

    void aWrongUnitNamesItsCause() {
        const auto refusal = [](const char* units, const char* assignment) {
            return messageOf<InputError>([&] { sceneInUnits(units, {assignment}); });
        };
        VERIFY_CONTAINS(
            refusal("argon", "thermostat.temperature=90nm"),
            "thermostat.temperature=90nm: nm is the wrong kind of unit here. Use one like K.");
        VERIFY_CONTAINS(refusal("argon", "box.width=20°C"), "wrong kind");
        VERIFY_CONTAINS(refusal("argon", "species.0.mass=2m"), "wrong kind");
        VERIFY_CONTAINS(refusal("argon", "box.width=3 feet"), "\"feet\" is not a known unit");
        VERIFY_CONTAINS(refusal("argon", "box.width=3 nm/"), "not a known unit");
        VERIFY_CONTAINS(refusal("argon", "box.width=1e308 Mm"), "too large");
        VERIFY_CONTAINS(refusal("argon", "box.bounce=80K"), "must be a number");
        VERIFY_CONTAINS(refusal("reduced", "thermostat.temperature=90K"), "has reduced units");
    }

    /// A word in the place of a dimension would leave its field in reduced units.
    void noParameterOnlySpeaksOfItsDimension() {
        std::vector<const ParameterTable*> tables{&fillParameters(), &linkParameters(),
                                                  &angleParameters(), &reactionParameters(),
                                                  &groupParameters()};
        const Setup setup = sceneInUnits("argon").setup;
        tables.push_back(&setup.general.table());
        std::ranges::transform(sections, std::back_inserter(tables), [&](const Section& section) {
            return &(setup.*section.settings).table();
        });
        std::ranges::transform(itemLists, std::back_inserter(tables),
                               [](const ItemList& list) { return &list.table(); });
        for (const Law* law : allLaws()) {
            if (canHaveRealUnits(startingSetup(*law))) {
                tables.insert(tables.end(), {&law->parameters, &law->speciesParameters});
            }
        }
        const QRegularExpression words("length|time|energy|force|speed|mass|area|^rad");
        for (const ParameterTable* table : tables) {
            for (const Parameter& parameter : *table) {
                QVERIFY2(!QString::fromStdString(parameter.unit).contains(words),
                         parameter.key.c_str());
            }
        }
    }

    void unitsChangeNoStepAndNoFile() {
        const Scene reduced = sceneInUnits("reduced", {"fill.0.temperature=1"});
        const Scene neon = sceneInUnits("neon", {"fill.0.temperature=36K"});
        QVERIFY(afterSteps(neon, 50).state == afterSteps(reduced, 50).state);
        QVERIFY(savedAndReopened(neon, jsonFormat()) == neon);
    }

    void messagesStateAmountsAsTheFieldsDo() {
        Scene scene = sceneInUnits("argon", {"law.dt=2ps", "fill.0.temperature=1"});
        Sample drifted = measured(scene);
        DriftWatch watch(scene.setup, scene.state, drifted);
        drifted.total += 1000;
        const std::string warning = watch.check(drifted).value_or("");
        VERIFY_CONTAINS(QString::fromStdString(warning), " meV at step");
        VERIFY_CONTAINS(QString::fromStdString(warning), "time step of 2 ps");

        scene = sceneInUnits("argon", {"law.dt=2ps", "box.boundary=reflect"});
        editAtoms(scene.state, scene.state.id, [](Atom& atom) { atom.velocity = {1e9, 0}; });
        try {
            afterSteps(scene, 100);
            QFAIL("It has not blown up.");
        } catch (const BlowUp& error) {
            VERIFY_CONTAINS(QString(error.what()), "time step of 2 ps");
        }
    }

    void anElementIsTheSameInAnyUnits() {
        for (const char* units : {"reduced", "neon", "krypton", "custom"}) {
            for (const Element& element : allElements()) {
                Setup setup = sceneInUnits(units).setup;
                appendElement(setup, element);
                validate(setup);
                const Settings& added = setup.species.back();
                const auto real = [&](const char* key, Dimension dimension) {
                    return added.number(key) * unitOf(setup, dimension).factor;
                };
                COMPARE_NEAR(real("sigma", Dimension::Length), element.nanometres, 1e-9);
                COMPARE_NEAR(real("epsilon", Dimension::Temperature), element.kelvin, 1e-7);
                COMPARE_NEAR(real("mass", Dimension::Mass), element.daltons, 1e-7);
                QVERIFY(setup.rules.number("cutoff") >= 2 * added.number("sigma"));
            }
        }
    }
};

ATOMARIUM_SUITE(UnitsTest);

} // namespace atomarium

#include "units_test.moc"
