#include "engine/scene/coulomb.h"

#include "engine/scene/box.h"
#include "engine/scene/common_parameters.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {
namespace {

/// Infinite if no axis wraps.
double shortestPeriodOf(const Setup& setup) {
    const Box box(setup.box);
    return std::min(box.x().periodic() ? box.width : infinity,
                    box.y().periodic() ? box.height : infinity);
}

} // namespace

Parameter electricChargeParameter() {
    // Optional, so that the file of a scene without charges does not mention them.
    return {.key = "charge",
            .label = Text::tr("Electric charge"),
            .help = Text::tr("Like charges repel each other, and unlike ones attract."),
            .valid = anySign,
            .slider = {-2, 2},
            .automatic = [](const Settings&) { return 0.0; }};
}

double electricCharge(const Settings& species) {
    return species.has("charge") ? species.number("charge") : 0;
}

const ParameterTable& coulombParameters() {
    static const ParameterTable table{
        numberParameter("strength", Text::tr("Strength"), 1, anySign, {0, 50},
                        Text::tr("The energy of two unit charges at a distance of 1."),
                        Dimension::Coupling),
        {.key = "screening",
         .label = Text::tr("Screening"),
         .help = Text::tr("Over this distance the energy fades by a further factor of e, as it "
                          "does in salt water. Left unset, there is no screening."),
         .dimension = Dimension::Length,
         .valid = positive},
        {.key = "dielectric",
         .label = Text::tr("Dielectric"),
         .help = Text::tr("The energy of distant charges is divided by this, as a solvent between "
                          "them would. Charges that touch keep nearly all of theirs."),
         .valid = {1, 1e6},
         .automatic = [](const Settings&) { return 1.0; }},
        {.key = "dielectric_range",
         .label = Text::tr("Dielectric range"),
         .help = Text::tr("The distance at which the dielectric has risen halfway."),
         .dimension = Dimension::Length,
         .valid = positive,
         .automatic = [](const Settings&) { return 2.0; }},
        {.key = "cutoff",
         .label = Text::tr("Cutoff"),
         .help = Text::tr("Force and energy fall smoothly to 0 at this distance. Left unset, every "
                          "pair counts, except in a periodic box."),
         .dimension = Dimension::Length,
         .valid = positive}};
    return table;
}

bool hasElectricCharges(const Setup& setup) {
    return setup.law->molecular && std::ranges::any_of(setup.species, [](const Settings& one) {
               return electricCharge(one) != 0;
           });
}

bool hasCoulomb(const Setup& setup) {
    return hasElectricCharges(setup) && setup.coulomb.number("strength") != 0;
}

double coulombRange(const Setup& setup) {
    constexpr double longestTaken = 10;
    if (!hasCoulomb(setup)) {
        return 0;
    }
    if (setup.coulomb.isSet("cutoff")) {
        return setup.coulomb.number("cutoff");
    }
    const double period = shortestPeriodOf(setup);
    return period == infinity ? infinity : std::min(longestTaken, 0.499 * period);
}

double coulombListReach(const Setup& setup) {
    const double range = coulombRange(setup);
    return range == infinity ? 0 : range;
}

std::string coulombRemark(const Setup& setup) {
    const double range = coulombListReach(setup);
    if (range > 0 && !setup.coulomb.isSet("cutoff")) {
        return fillIn(
            Text::tr("The box is periodic, so Coulomb's force takes a cutoff of {0:.4g}."), range);
    }
    if (2 * range > shortestPeriodOf(setup)) {
        return Text::tr("Coulomb's cutoff is more than half of the periodic box. Each charge feels "
                        "only the nearest image of each other.");
    }
    return {};
}

CoulombCurve::CoulombCurve(const Setup& setup)
    : range(coulombRange(setup)),
      perScreening(setup.coulomb.isSet("screening") ? 1 / setup.coulomb.number("screening") : 0),
      dielectricRise(setup.coulomb.number("dielectric") - 1),
      dielectricRange(setup.coulomb.number("dielectric_range")) {
    if (range > 0 && range < infinity) {
        pushAtCutoff = push(range);
        energyShift = energy(range);
    }
}

std::array<double, 2> CoulombCurve::dielectricAt(double distance) const {
    const double rate = dielectricSteepness / dielectricRange;
    const double risen = 1 / (1 + maths::exp(dielectricSteepness - rate * distance));
    const double constant = 1 + dielectricRise * risen;
    return {constant, dielectricRise * rate * risen * (1 - risen) / constant};
}

double CoulombCurve::energy(double distance) const {
    return maths::exp(-distance * perScreening) / (distance * dielectricAt(distance)[0]) +
           pushAtCutoff * distance - energyShift;
}

double CoulombCurve::push(double distance) const {
    const auto [constant, slope] = dielectricAt(distance);
    return maths::exp(-distance * perScreening) * (1 / distance + perScreening + slope) /
               (distance * constant) -
           pushAtCutoff;
}

double chargeProduct(const Setup& setup, size_t a, size_t b) {
    return setup.coulomb.number("strength") * electricCharge(setup.species[a]) *
           electricCharge(setup.species[b]);
}

} // namespace atomarium
