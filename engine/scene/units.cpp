#include "engine/scene/units.h"

#include "engine/scene/elements.h"
#include "engine/support/geometry.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace atomarium {
namespace {

constexpr double zeptojoulesPerMillielectronvolt = joulesPerMillielectronvolt * 1e21;
/// From this unit of length on, a scene is about things that one can see.
constexpr double leastEverydayNanometres = 1e5;

/// The real unit of a dimension is `scale` times these powers of the scene's four scales.
struct DimensionEntry {
    const char* key;
    const char* reduced;
    const char* real;
    /// For a world of balls and springs.
    const char* everyday;
    int length = 0;
    int energy = 0;
    int mass = 0;
    int time = 0;
    double scale = 1;
};

/// In the order of the enum.
constexpr std::array<DimensionEntry, 23> dimensionEntries{
    {{"none", "", "", ""},
     {"energy", "ε", "meV", "J", 0, 1},
     {"temperature", "ε/k", "K", "J", 0, 1, 0, 0, 1 / millielectronvoltsPerKelvin},
     {"time", "τ", "ps", "s", 0, 0, 0, 1},
     {"length", "σ", "nm", "m", 1},
     {"area", "σ²", "nm²", "m²", 2},
     {"speed", "σ/τ", "m/s", "m/s", 1, 0, 0, -1, 1000},
     {"momentum", "mσ/τ", "u nm/ps", "kg m/s", 1, 0, 1, -1},
     {"force", "ε/σ", "pN", "N", -1, 1, 0, 0, zeptojoulesPerMillielectronvolt},
     {"pressure", "ε/σ²", "mN/m", "N/m", -2, 1, 0, 0, zeptojoulesPerMillielectronvolt},
     {"diffusion", "σ²/τ", "nm²/ps", "m²/s", 2, 0, 0, -1},
     {"density", "σ⁻²", "nm⁻²", "m⁻²", -2},
     {"mass", "m", "u", "kg", 0, 0, 1},
     {"acceleration", "σ/τ²", "nm/ps²", "m/s²", 1, 0, 0, -2},
     {"stiffness", "ε/σ²", "pN/nm", "N/m", -2, 1, 0, 0, zeptojoulesPerMillielectronvolt},
     {"damping", "m/τ", "u/ps", "kg/s", 0, 0, 1, -1},
     {"drag", "m/σ", "u/nm", "kg/m", -1, 0, 1},
     {"rate", "τ⁻¹", "ps⁻¹", "s⁻¹", 0, 0, 0, -1},
     {"per_length", "σ⁻¹", "nm⁻¹", "m⁻¹", -1},
     {"per_speed", "τ/σ", "s/m", "s/m", -1, 0, 0, 1, 1e-3},
     {"coupling", "εσ", "meV nm", "J m", 1, 1},
     {"attraction", "εσ", "pN nm²", "N m²", 1, 1, 0, 0, zeptojoulesPerMillielectronvolt},
     {"angle", "", "", ""}}};
static_assert(dimensionEntries.size() == static_cast<size_t>(Dimension::Angle) + 1);

const DimensionEntry& entryOf(Dimension dimension) {
    return dimensionEntries.at(static_cast<size_t>(dimension));
}

RealScales scalesFrom(double nanometres, double millielectronvolts, double daltons) {
    constexpr double zeptojoulesPerDaltonAtUnitSpeed = kilogramsPerDalton * 1e27; // At 1 nm/ps.
    return {nanometres, millielectronvolts, daltons,
            nanometres * std::sqrt(daltons * zeptojoulesPerDaltonAtUnitSpeed /
                                   (millielectronvolts * zeptojoulesPerMillielectronvolt))};
}

/// A word for a dimension, for scenes without real units.
std::string wordFor(Dimension dimension) {
    switch (dimension) {
    case Dimension::Energy:
    case Dimension::Temperature:
        return Text::tr("energy");
    case Dimension::Time:
        return Text::tr("time");
    case Dimension::Length:
        return Text::tr("length");
    case Dimension::Speed:
        return Text::tr("length/time");
    case Dimension::Force:
        return Text::tr("force");
    case Dimension::Pressure:
    case Dimension::Stiffness:
        return Text::tr("force/length");
    case Dimension::Damping:
        return Text::tr("force/speed");
    case Dimension::PerLength:
        return Text::tr("1/length");
    case Dimension::Angle:
        return Text::tr("rad");
    default:
        return {};
    }
}

} // namespace

Units::Units(const Setup& setup) : canBeReal_(canHaveRealUnits(setup)) {
    const Settings& general = setup.general;
    const std::string& chosen = general.text("units");
    if (!canBeReal_ || chosen == "reduced") {
        return;
    }
    if (chosen == "custom") {
        scales_ = scalesFrom(general.number("unit_length"), general.number("unit_energy"),
                             general.number("unit_mass"));
        return;
    }
    const Element& element = elementWithKey(chosen);
    scales_ = scalesFrom(element.nanometres, element.kelvin * millielectronvoltsPerKelvin,
                         element.daltons);
    // No more digits than σ and ε have, which gives argon the 2.15 ps that books quote.
    scales_->picoseconds = std::round(100 * scales_->picoseconds) / 100;
}

Unit Units::of(Dimension dimension) const {
    const DimensionEntry& entry = entryOf(dimension);
    if (!scales_) {
        return {1, {}, dimension};
    }
    if (scales_->nanometres >= leastEverydayNanometres) {
        return {
            maths::pow(scales_->nanometres * 1e-9, entry.length) *
                maths::pow(scales_->millielectronvolts * joulesPerMillielectronvolt, entry.energy) *
                maths::pow(scales_->daltons * kilogramsPerDalton, entry.mass) *
                maths::pow(scales_->picoseconds * 1e-12, entry.time),
            entry.everyday, dimension};
    }
    return {entry.scale * maths::pow(scales_->nanometres, entry.length) *
                maths::pow(scales_->millielectronvolts, entry.energy) *
                maths::pow(scales_->daltons, entry.mass) *
                maths::pow(scales_->picoseconds, entry.time),
            entry.real, dimension};
}

Unit Units::inField(Dimension dimension) const {
    return dimension == Dimension::Angle ? Unit{360 / fullTurn, "°", dimension} : of(dimension);
}

Unit Units::inField(const Parameter& parameter) const {
    return parameter.dimension == Dimension::None ? Unit{1, parameter.unit}
                                                  : inField(parameter.dimension);
}

Dimension dimensionOf(const Parameter& parameter, const Setup& setup, const Settings& settings) {
    return parameter.dimensionIn ? parameter.dimensionIn(setup, settings) : parameter.dimension;
}

bool canHaveRealUnits(const Setup& setup) {
    const Law& law = *setup.law;
    return law.molecular || (law.exactWalls && law.dividesByMass && setup.rules.has("dt"));
}

void setRealUnits(Setup& setup, double nanometres, double millielectronvolts, double daltons) {
    setup.general.set("unit_length", nanometres);
    setup.general.set("unit_energy", millielectronvolts);
    setup.general.set("unit_mass", daltons);
    setup.general.set("units", "custom");
}

Unit unitOf(const Setup& setup, Dimension dimension) {
    return Units(setup).of(dimension);
}

std::string amountText(double value, const Unit& unit, int digits) {
    return fmt::format("{:.{}g}{}{}", value * unit.factor, digits, unit.symbol.empty() ? "" : " ",
                       unit.symbol);
}

Unit namedUnitOf(const Setup& setup, Dimension dimension) {
    Unit unit = unitOf(setup, dimension);
    if (!unit.symbol.empty()) {
        return unit;
    }
    const bool timed = setup.rules.has("dt");
    if (takesElements(setup)) {
        unit.symbol = reducedSymbolOf(dimension);
    } else if (dimension == Dimension::Time) {
        unit.symbol = timed ? "" : Text::tr("steps");
    } else if (dimension == Dimension::Speed && !timed) {
        unit.symbol = Text::tr("length/step");
    } else if (dimension == Dimension::Length || dimension == Dimension::Speed ||
               dimension == Dimension::Temperature || dimension == Dimension::Pressure) {
        unit.symbol = wordFor(dimension);
    }
    return unit;
}

std::string captionOf(const Parameter& parameter, const Units& units) {
    std::string symbol = units.of(parameter.dimension).symbol;
    if (symbol.empty()) {
        return parameter.unit.empty() ? wordFor(parameter.dimension) : parameter.unit;
    }
    return symbol;
}

std::string withUnit(const std::string& name, const Unit& unit) {
    return unit.symbol.empty() ? name : name + " (" + unit.symbol + ")";
}

const char* keyOf(Dimension dimension) {
    return entryOf(dimension).key;
}

const char* reducedSymbolOf(Dimension dimension) {
    return entryOf(dimension).reduced;
}

} // namespace atomarium
