#include "engine/scene/setup.h"

#include "engine/scene/barostat.h"
#include "engine/scene/box.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/limits.h"
#include "engine/scene/look.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/reactions.h"
#include "engine/scene/shots.h"
#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {
namespace {

constexpr double mostRestDistances = 2000;

double widestSpacing(const Setup& setup) {
    double spacing = 0;
    for (size_t i = 0; i < setup.species.size(); ++i) {
        spacing = std::max(spacing, setup.restDistance(i, i));
    }
    return spacing;
}

/// The kernels round positions to a fixed share of the reach.
void checkReach(const Setup& setup) {
    if (const double most = mostRestDistances * widestSpacing(setup);
        coulombListReach(setup) > most) {
        throw InputError(
            Text::tr("coulomb.cutoff is too long for exact forces. Lower it to {0:.6g} "
                     "or less, or leave it unset."),
            most);
    }
    if (setup.law->conservesEnergy && hasVastReach(setup)) {
        const double spacing = widestSpacing(setup);
        throw InputError(
            Text::tr("The law reaches {0:.6g} far, which is too far for exact forces between atoms "
                     "{1:.6g} apart. Lower the cutoff to {2:.6g} or less."),
            setup.reach(), spacing, mostRestDistances * spacing);
    }
}

} // namespace

const ParameterTable& groupParameters() {
    static const ParameterTable table{
        {.key = "velocity",
         .label = Text::tr("Velocity"),
         .help = Text::tr("The group's pinned atoms move at this velocity, whatever acts on them."),
         .dimension = Dimension::Speed,
         .kind = Kind::Vector,
         .initial = Numbers{0, 0},
         .valid = anySign}};
    return table;
}

bool ShelvedRules::operator==(const ShelvedRules& other) const {
    return name == other.name && starred == other.starred &&
           (rules == other.rules || *rules == *other.rules);
}

Setup::Setup(const Law& law)
    : law(&law), general(generalParameters()), rules(law.parameters), box(boxParameters()),
      thermostat(thermostatParameters()), look(lookParameters()), coulomb(coulombParameters()),
      barostat(barostatParameters()) {}

Settings& Setup::addSpecies() {
    if (species.size() >= limits::species) {
        throw InputError(Text::tr("A scene holds at most {0} species."), limits::species);
    }
    Settings added(law->speciesParameters);
    size_t number = species.size();
    do {
        added.set("color", distinctColour(number));
        // Not translated: it goes into files, which scripts need the same in any language.
        added.set("name", fmt::format("Species {}", ++number));
    } while (std::ranges::any_of(
        species, [&](const Settings& other) { return other.text("name") == added.text("name"); }));
    return species.emplace_back(std::move(added));
}

void Setup::setBox(const char* boundary, Vec2 size) {
    box.set("boundary", boundary);
    box.set("boundary_y", Unset());
    box.set("width", size.x);
    box.set("height", size.y);
}

std::vector<double> Setup::perSpecies(std::string_view key) const {
    std::vector<double> numbers(species.size());
    std::ranges::transform(species, numbers.begin(),
                           [&](const Settings& one) { return one.number(key); });
    return numbers;
}

size_t Setup::matrixSize(const Parameter& matrix) const {
    return matrix.sizeKey.empty() ? species.size() : rules.count(matrix.sizeKey);
}

Matrix Setup::filledMatrix(std::string_view key) const {
    return rules.filledMatrix(key, matrixSize(rules.parameter(key)));
}

double Setup::timeStep() const {
    return rules.has("dt") ? rules.number("dt") : 1;
}

uint32_t Setup::seed() const {
    return static_cast<uint32_t>(general.number("seed"));
}

double Setup::reach() const {
    double longest = law->reach ? law->reach(*this) : 0;
    for (size_t i = 0; i < species.size(); ++i) {
        longest = std::max(longest, law->sight(*this, i));
    }
    return longest;
}

double Setup::restDistance(size_t a, size_t b) const {
    return law->restDistance ? law->restDistance(*this, a, b)
                             : species[a].number("radius") + species[b].number("radius");
}

Setup startingSetup(const Law& law) {
    Setup setup(law);
    for (const auto& [key, value] : law.look) {
        setup.look.set(key, value);
    }
    if (law.prepareNewScene) {
        law.prepareNewScene(setup);
    }
    if (setup.species.empty()) {
        setup.addSpecies();
    }
    return setup;
}

bool hasVastReach(const Setup& setup) {
    return setup.reach() > mostRestDistances * widestSpacing(setup);
}

bool reachesSecondImages(const Setup& setup) {
    const Box box(setup.box);
    return std::ranges::any_of(std::array{box.x(), box.y()}, [&](BoxAxis axis) {
        return axis.periodic() && axis.size < 2 * setup.reach();
    });
}

void checkMatrixSizes(const Setup& setup) {
    for (const Parameter& parameter : setup.rules.table()) {
        if (!parameter.isMatrix() || !setup.rules.isSet(parameter.key)) {
            continue;
        }
        const size_t found = setup.rules.matrix(parameter.key).size();
        const size_t wanted = setup.matrixSize(parameter);
        if (found == wanted) {
            continue;
        }
        if (parameter.sizeKey.empty()) {
            throw InputError(Text::tr("law.{0} has {1} rows, but there are {2} species."),
                             parameter.key, found, wanted);
        }
        throw InputError(Text::tr("law.{0} has {1} rows, but law.{2} is {3}."), parameter.key,
                         found, parameter.sizeKey, wanted);
    }
}

void validate(const Setup& setup) {
    if (setup.species.empty()) {
        throw InputError(Text::tr("A scene needs at least one species."));
    }
    checkMatrixSizes(setup);
    for (size_t i = 0; i < setup.emitters.size(); ++i) {
        if (const size_t species = setup.emitters[i].count("species");
            species >= setup.species.size()) {
            throw InputError(
                Text::tr("emitters.{0}.species is {1}, but the last species is number {2}."), i,
                species, setup.species.size() - 1);
        }
    }
    if (setup.law->check) {
        setup.law->check(setup);
    }
    checkReach(setup);
    validateReactions(setup);
    validateApparatus(setup);
    checkShots(setup);
}

} // namespace atomarium
