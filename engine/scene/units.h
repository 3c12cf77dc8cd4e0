#pragma once

#include "engine/scene/setup.h"

#include <string>

namespace atomarium {

struct Unit {
    /// Turns a value in the scene's reduced units into this one.
    double factor = 1;
    /// Empty for the scene's own units.
    std::string symbol;
    Dimension dimension = Dimension::None;

    friend bool operator==(const Unit&, const Unit&) = default;
};

/// What a length, an energy and a mass of 1 stand for.
struct RealScales {
    double nanometres = 1;
    double millielectronvolts = 1;
    double daltons = 1;
    /// It follows from the three.
    double picoseconds = 1;

    friend bool operator==(const RealScales&, const RealScales&) = default;
};

inline constexpr double millielectronvoltsPerKelvin = 8.617333e-2;
inline constexpr double joulesPerMillielectronvolt = 1.380649e-23 / millielectronvoltsPerKelvin;
inline constexpr double kilogramsPerDalton = 1.66053907e-27;

/// How a scene shows and takes its quantities. It is a small value that a widget can keep.
class Units {
public:
    /// Reduced ones, of a law that can have no others.
    Units() = default;
    explicit Units(const Setup& setup);

    [[nodiscard]] const std::optional<RealScales>& scales() const { return scales_; }
    [[nodiscard]] bool areReal() const { return scales_.has_value(); }
    [[nodiscard]] bool canBeReal() const { return canBeReal_; }
    /// The unit in which the scene wants such a quantity shown.
    [[nodiscard]] Unit of(Dimension dimension) const;
    /// The same for a field, which shows an angle in degrees.
    [[nodiscard]] Unit inField(Dimension dimension) const;
    /// The same, with a parameter's own unit where it has no dimension.
    [[nodiscard]] Unit inField(const Parameter& parameter) const;

    friend bool operator==(const Units&, const Units&) = default;

private:
    std::optional<RealScales> scales_;
    bool canBeReal_ = false;
};

/// Whether the scene's law is plain mechanics, so that its numbers can stand for real ones.
bool canHaveRealUnits(const Setup& setup);
/// Gives the scene units of its own.
void setRealUnits(Setup& setup, double nanometres, double millielectronvolts, double daltons);

/// That of a parameter among `settings`.
Dimension dimensionOf(const Parameter& parameter, const Setup& setup, const Settings& settings);
Unit unitOf(const Setup& setup, Dimension dimension);
/// The same, but with a name for the scene's own units too, where they have one.
Unit namedUnitOf(const Setup& setup, Dimension dimension);

/// What stands beside a parameter's label: the symbol of its unit, or else a word such as "length".
std::string captionOf(const Parameter& parameter, const Units& units = {});
/// "Temperature (K)", or the name alone.
std::string withUnit(const std::string& name, const Unit& unit);

/// A value in reduced units as a message states it, such as "0.0108 ps".
std::string amountText(double value, const Unit& unit, int digits = 4);

/// The name of a dimension in a file.
const char* keyOf(Dimension dimension);
/// The symbol of the reduced unit, such as "σ/τ".
const char* reducedSymbolOf(Dimension dimension);

} // namespace atomarium
