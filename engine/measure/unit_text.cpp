#include "engine/measure/unit_text.h"

#include "engine/support/errors.h"
#include "engine/support/geometry.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace atomarium {
namespace {

/// A unit, as its size in SI and its powers of metre, second, kilogram and kelvin.
struct SiUnit {
    using Powers = std::array<int, 4>;

    double size = 1;
    Powers powers{};
};

constexpr SiUnit::Powers powersOfEnergy{2, -2, 1, 0};
constexpr SiUnit::Powers powersOfTemperature{0, 0, 0, 1};

struct BaseUnit {
    std::string_view name;
    SiUnit unit;
    bool takesPrefix = false;
};

constexpr std::array baseUnits{
    BaseUnit{"m", {1, {1, 0, 0, 0}}, true}, BaseUnit{"s", {1, {0, 1, 0, 0}}, true},
    BaseUnit{"g", {1e-3, {0, 0, 1, 0}}, true}, BaseUnit{"K", {1, powersOfTemperature}, true},
    BaseUnit{"N", {1, {1, -2, 1, 0}}, true}, BaseUnit{"J", {1, powersOfEnergy}, true},
    BaseUnit{"eV", {1000 * joulesPerMillielectronvolt, powersOfEnergy}, true},
    BaseUnit{"cal", {4.184, powersOfEnergy}, true},
    BaseUnit{"Da", {kilogramsPerDalton, {0, 0, 1, 0}}, true},
    // A flat world has no use for these two, but a message can only say so if they are known.
    BaseUnit{"Pa", {1, {-1, -2, 1, 0}}, true}, BaseUnit{"bar", {1e5, {-1, -2, 1, 0}}, true},
    BaseUnit{"u", {kilogramsPerDalton, {0, 0, 1, 0}}},
    BaseUnit{"amu", {kilogramsPerDalton, {0, 0, 1, 0}}}, BaseUnit{"\u00c5", {1e-10, {1, 0, 0, 0}}},
    BaseUnit{"\u212b", {1e-10, {1, 0, 0, 0}}}, BaseUnit{"A", {1e-10, {1, 0, 0, 0}}},
    BaseUnit{"kelvin", {1, powersOfTemperature}}, BaseUnit{"mol", {6.02214076e23, {}}},
    BaseUnit{"1", {}}};

constexpr std::array<std::pair<std::string_view, double>, 13> unitPrefixes{{{"", 1},
                                                                            {"z", 1e-21},
                                                                            {"a", 1e-18},
                                                                            {"f", 1e-15},
                                                                            {"p", 1e-12},
                                                                            {"n", 1e-9},
                                                                            {"\u00b5", 1e-6},
                                                                            {"\u03bc", 1e-6},
                                                                            {"u", 1e-6},
                                                                            {"m", 1e-3},
                                                                            {"c", 1e-2},
                                                                            {"k", 1e3},
                                                                            {"M", 1e6}}};

std::string_view withoutMargins(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::optional<SiUnit> unitNamed(std::string_view name) {
    for (const auto& [prefix, size] : unitPrefixes) {
        for (const BaseUnit& base : baseUnits) {
            if (name.starts_with(prefix) && name.substr(prefix.size()) == base.name &&
                (prefix.empty() || base.takesPrefix)) {
                return SiUnit{size * base.unit.size, base.unit.powers};
            }
        }
    }
    return std::nullopt;
}

/// With powers as plain digits, and a space between any two factors.
std::string plainSymbol(std::string_view symbol) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> spellings{
        {{"⁻", "-"},
         {"¹", "1"},
         {"²", "2"},
         {"³", "3"},
         {"^", ""},
         {"**", ""},
         {"·", " "},
         {"*", " "},
         {"\u00a0", " "},
         {"/", " / "}}};
    std::string plain;
    while (!symbol.empty()) {
        const auto* const found = std::ranges::find_if(
            spellings, [&](const auto& spelling) { return symbol.starts_with(spelling.first); });
        const bool isSpelling = found != spellings.end();
        plain += isSpelling ? found->second : symbol.substr(0, 1);
        symbol.remove_prefix(isSpelling ? found->first.size() : 1);
    }
    return plain;
}

/// A slash divides by the one factor that follows it.
std::optional<SiUnit> parseUnit(std::string_view symbol) {
    const std::string plain = plainSymbol(symbol);
    SiUnit product;
    int sign = 1;
    for (const std::string_view word : splitAtAny(plain, " ")) {
        if (word == "/") {
            sign = -1;
            continue;
        }
        const size_t digits = std::min(word.find_first_of("-0123456789", 1), word.size());
        const std::optional<SiUnit> base = unitNamed(word.substr(0, digits));
        const double power =
            digits == word.size() ? 1 : parseNumber(word.substr(digits)).value_or(0);
        if (!base || power == 0 || std::abs(power) > 9 || power != std::floor(power)) {
            return std::nullopt;
        }
        const int exponent = std::exchange(sign, 1) * static_cast<int>(power);
        product.size *= maths::pow(base->size, exponent);
        for (size_t i = 0; i < product.powers.size(); ++i) {
            product.powers[i] += exponent * base->powers[i];
        }
    }
    return sign == 1 ? std::optional(product) : std::nullopt;
}

double inShownUnit(double number, std::string_view symbol, const Unit& unit) {
    if (symbol == "°C" || symbol == "℃" || symbol == "C") {
        constexpr double freezingPoint = 273.15;
        if (unit.dimension != Dimension::Temperature) {
            throw InputError(Text::tr("{0} is the wrong kind of unit here. Use one like {1}."),
                             symbol, unit.symbol);
        }
        number += freezingPoint;
        symbol = "K";
    }
    std::optional<SiUnit> given = parseUnit(symbol);
    const std::optional<SiUnit> wanted = parseUnit(unit.symbol);
    if (!given) {
        throw InputError(Text::tr("\"{0}\" is not a known unit. Use one like {1}."),
                         excerpt(symbol), unit.symbol);
    }
    // Tables give the depth of a well as ε/k.
    if (wanted && wanted->powers == powersOfEnergy && given->powers == powersOfTemperature) {
        given = {given->size * millielectronvoltsPerKelvin * joulesPerMillielectronvolt,
                 powersOfEnergy};
    }
    if (!wanted || given->powers != wanted->powers) {
        throw InputError(Text::tr("{0} is the wrong kind of unit here. Use one like {1}."),
                         excerpt(symbol), unit.symbol);
    }
    return number * given->size / wanted->size;
}

double inRadiansFrom(double number, std::string_view symbol) {
    if (symbol == "°" || symbol == "deg" || symbol == "degrees") {
        return number * fullTurn / 360;
    }
    if (symbol != "rad") {
        throw InputError(Text::tr("{0} is the wrong kind of unit here. Use one like {1}."),
                         excerpt(symbol), "deg");
    }
    return number;
}

} // namespace

WrittenQuantity splitQuantity(std::string_view text) {
    text = withoutMargins(text);
    const auto endOfDigits = [&](size_t from) {
        return std::min(text.find_first_not_of("0123456789.,+-", from), text.size());
    };
    size_t end = endOfDigits(0);
    // The e of "1e3" belongs to the number, and that of "1eV" does not.
    if (end < text.size() && (text[end] == 'e' || text[end] == 'E') &&
        endOfDigits(end + 1) > end + 1) {
        end = endOfDigits(end + 1);
    }
    return {text.substr(0, end), withoutMargins(text.substr(end))};
}

double reducedValue(double number, std::string_view symbol, const Unit& unit) {
    if (unit.dimension == Dimension::Angle) {
        return inRadiansFrom(number, symbol);
    }
    // The reduced unit of mass is m, which people would mean as metres.
    if (symbol == reducedSymbolOf(unit.dimension) && unit.dimension != Dimension::Mass) {
        return number;
    }
    if (unit.symbol.empty()) {
        throw InputError(unit.dimension == Dimension::None
                             ? Text::tr("This takes a plain number, without \"{0}\".")
                             : Text::tr("The scene has reduced units, so it cannot take \"{0}\". "
                                        "Choose real units first, or give a plain number."),
                         excerpt(symbol));
    }
    const double shown = symbol == unit.symbol ? number : inShownUnit(number, symbol, unit);
    // Rounded, so that 90 K is 0.75 and not a hair less.
    const std::optional<double> reduced = parseNumber(fmt::format("{:.14g}", shown / unit.factor));
    if (!reduced) {
        throw InputError(Text::tr("That is too large a number."));
    }
    return *reduced;
}

std::string withReducedValues(std::string_view text, const Unit& unit) {
    std::string reduced;
    while (!text.empty()) {
        const size_t end = std::min(text.find_first_of("[],:"), text.size());
        const WrittenQuantity written = splitQuantity(text.substr(0, end));
        if (const std::optional<double> number = parseNumber(written.number);
            number && !written.symbol.empty()) {
            reduced += exactText(reducedValue(*number, written.symbol, unit));
        } else {
            reduced += text.substr(0, end);
        }
        reduced += text.substr(end, 1);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return reduced;
}

} // namespace atomarium
