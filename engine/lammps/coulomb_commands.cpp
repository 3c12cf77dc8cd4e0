#include "engine/lammps/coulomb_commands.h"

#include "engine/scene/coulomb.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#include <map>

namespace atomarium {
namespace {

/// It stands for no cutoff. A much longer one would overflow LAMMPS's count of neighbouring ranks.
constexpr double endlessCutoff = 1e6;

std::string coulombTableSection(const Setup& setup, const std::string& name, double product) {
    constexpr size_t points = 800;
    const CoulombCurve curve(setup);
    const double innermost = 1e-3 * std::min(curve.range, setup.restDistance(0, 0));
    const auto slopeAt = [&](double distance) {
        const double step = 1e-5 * distance;
        return product * (curve.push(distance + step) - curve.push(distance - step)) / (2 * step);
    };
    std::string text = fmt::format("\n{}\nN {} FPRIME {} {}\n\n", name, points, slopeAt(innermost),
                                   slopeAt(curve.range));
    for (size_t i = 1; i <= points; ++i) {
        const double distance =
            curve.range *
            maths::pow(innermost / curve.range, static_cast<double>(points - i) / (points - 1));
        text += fmt::format("{} {} {} {}\n", i, distance, product * curve.energy(distance),
                            product * curve.push(distance));
    }
    return text;
}

} // namespace

CoulombCommands::CoulombCommands(const Setup& setup, const std::string& tableName,
                                 bool besideTable) {
    const size_t species = setup.species.size();
    if (coulombReachesAll(setup)) {
        const double perScreening = CoulombCurve(setup).perScreening;
        const char* const name = perScreening > 0 ? "coul/debye" : "coul/cut";
        style = perScreening > 0 ? fmt::format("{} {} {}", name, perScreening, endlessCutoff)
                                 : fmt::format("{} {}", name, endlessCutoff);
        commands = fmt::format("pair_coeff * * {}\ndielectric {}\n", name,
                               1 / setup.coulomb.number("strength"));
        for (size_t i = 0; i < species; ++i) {
            commands +=
                fmt::format("set type {} charge {}\n", i + 1, electricCharge(setup.species[i]));
        }
        return;
    }
    style = "table bitmap 15";
    std::map<double, std::string> sections;
    for (size_t a = 0; a < species; ++a) {
        for (size_t b = a; b < species; ++b) {
            if (const double product = chargeProduct(setup, a, b); product != 0) {
                const auto section =
                    sections.emplace(product, fmt::format("COULOMB_{}", sections.size() + 1));
                commands += fmt::format("pair_coeff {} {} table{} {} {}\n", a + 1, b + 1,
                                        besideTable ? " 2" : "", tableName, section.first->second);
            }
        }
    }
    for (const auto& section : sections) {
        table += coulombTableSection(setup, section.second, section.first);
    }
}

} // namespace atomarium
