#include "engine/lammps/fix_commands.h"

#include "engine/formats/lammps/lammps.h"
#include "engine/formats/lammps/law_forms.h"
#include "engine/lammps/wall_formulas.h"
#include "engine/support/maths.h"

namespace atomarium {
namespace {

/// A temperature that stands for 0, at which LAMMPS would stop with an error.
constexpr double nearlyAtRest = 1e-100;

double frictionOf(const Setup& setup) {
    return setup.rules.has("friction") ? setup.rules.number("friction") : 0;
}

struct Bath {
    /// Of the LAMMPS group, and part of the names of all that belongs to it.
    std::string name;
    const Settings* thermostat;
    /// Empty for the scene's own.
    const NamedGroup* group;

    [[nodiscard]] bool is(std::string_view kind) const { return thermostat->text("kind") == kind; }
};

std::vector<Bath> bathsOf(const Setup& setup) {
    std::vector<Bath> baths{{"bath", &setup.thermostat, nullptr}};
    for (const NamedGroup& group : setup.groups) {
        if (group.hasThermostat()) {
            baths.push_back({fmt::format("bath{}", baths.size()), &group.thermostat, &group});
        }
    }
    return baths;
}

/// Neighbouring ids go as one range, since LAMMPS looks at every atom for each.
std::string groupOfRows(const std::string& name, const State& state,
                        FunctionRef<bool(size_t row)> belongs) {
    constexpr int rangesInALine = 12;
    std::string text = fmt::format("group {} empty", name);
    int ranges = 0;
    for (size_t first = 0; first < state.size(); ++first) {
        if (!belongs(first)) {
            continue;
        }
        size_t last = first;
        while (last + 1 < state.size() && belongs(last + 1)) {
            ++last;
        }
        text += ranges++ % rangesInALine == 0 ? fmt::format("\ngroup {} id", name) : "";
        text += fmt::format(" {}:{}", lammpsId(state, first), lammpsId(state, last));
        first = last;
    }
    return text + "\n";
}

/// LAMMPS takes seeds from 1 to 900,000,000, and adds the rank.
uint64_t lammpsSeed(const Setup& setup, int64_t salt, size_t bath) {
    return 1 + (setup.seed() * uint64_t{2654435761} + static_cast<uint64_t>(salt) * 7'000'003 +
                bath * 100'003) %
                   800'000'000;
}

} // namespace

std::string groupCommands(const Scene& scene) {
    const State& state = scene.state;
    const std::vector<Bath> baths = bathsOf(scene.setup);
    std::vector<size_t> owner(state.size());
    for (size_t i = 1; i < baths.size(); ++i) {
        for (const size_t row : state.indicesOf(baths[i].group->atoms)) {
            owner[row] = i;
        }
    }
    std::string text;
    // Between runs, a script can read only what the last line of output has worked out.
    std::string output = "thermo_style custom step pe v_pressure c_fastest c_stop";
    const auto addGroup = [&](const std::string& name, FunctionRef<bool(size_t)> belongs) {
        text += groupOfRows(name, state,
                            [&](size_t row) { return !state.pinned[row] && belongs(row); });
        text += fmt::format(
            "compute {0} {0} ke\ncompute {0}_t {0} temp\ncompute_modify {0}_t extra/dof 0\n", name);
        output += " c_" + name;
    };
    addGroup("free", [](size_t) { return true; });
    for (size_t i = 0; i < baths.size(); ++i) {
        addGroup(baths[i].name, [&](size_t row) { return owner[row] == i; });
    }
    return text +
           "group pinned subtract all free\nvelocity pinned set 0 0 0\ngroup pinned delete\n"
           "variable speed atom abs(vx)+abs(vy)\ncompute fastest all reduce max v_speed\n"
           "compute virial all pressure NULL pair bond\nvariable pressure equal 0\n" +
           output + "\nthermo_modify norm no\n";
}

FixCommands::FixCommands(const Setup& setup, const State& state, const WallGlide& glide,
                         int64_t salt) {
    const Box box(setup.box);
    commands_ = fmt::format("timestep {}\n", setup.timeStep()) + sideVariables(setup, glide);
    for (size_t i = 0; i < setup.species.size(); ++i) {
        commands_ += fmt::format("mass {} {}\n", i + 1, setup.species[i].number("mass"));
    }
    if (lammpsFormOf(*setup.law)->stepsByEuler) {
        commands_ += "variable kicked_x atom vx+dt*fx/mass\nvariable kicked_y atom vy+dt*fy/mass\n";
        fix("step", "free move variable NULL NULL NULL v_kicked_x v_kicked_y NULL");
    } else {
        fix("step", "free nve");
    }
    addDrivenGroups(setup, state);
    if (box.has(Boundary::Soft)) {
        addSoftWalls(setup);
    } else {
        commands_ += "variable pressure equal (c_free+c_virial*lx*ly)/(v_side_x*v_side_y)\n";
    }
    if (box.hasHardWalls()) {
        addHardWalls(setup);
    }
    const Vec2 gravity = setup.general.vector("gravity");
    addGravity("weight_x", {gravity.x, 0}, box.x());
    addGravity("weight_y", {0, gravity.y}, box.y());
    if (const double friction = frictionOf(setup); friction > 0) {
        addDamping("free", 1 - friction);
    }
    addThermostats(setup, salt);
    fix("flat", "all enforce2d");
    if (box.has(Boundary::Reflect)) {
        addFlightRecords();
    }
}

void FixCommands::fix(const std::string& id, const std::string& groupAndStyle) {
    commands_ += fmt::format("fix {} {}\n", id, groupAndStyle);
    undoing_ = fmt::format("unfix {}\n", id) + undoing_;
}

void FixCommands::addGravity(const std::string& id, Vec2 pull, BoxAxis axis) {
    if (pull != Vec2()) {
        fix(id, fmt::format("free gravity {} vector {} {} 0", length(pull), pull.x, pull.y));
        // An axis that wraps has no height to take the energy from.
        commands_ += axis.periodic() ? "" : fmt::format("fix_modify {} energy yes\n", id);
    }
}

void FixCommands::addDrivenGroups(const Setup& setup, const State& state) {
    for (size_t i = 0; i < setup.groups.size(); ++i) {
        if (const NamedGroup& group = setup.groups[i]; group.isDriven()) {
            std::vector<bool> driven(state.size());
            for (const size_t row : state.indicesOf(group.atoms)) {
                driven[row] = state.pinned[row] != 0;
            }
            const std::string name = fmt::format("driven{}", i);
            const Vec2 velocity = group.motion.vector("velocity");
            commands_ += groupOfRows(name, state, [&](size_t row) -> bool { return driven[row]; });
            undoing_ = fmt::format("group {} delete\n", name) + undoing_;
            fix(name,
                fmt::format("{} move linear {} {} 0 units box", name, velocity.x, velocity.y));
        }
    }
}

void FixCommands::addHardWalls(const Setup& setup) {
    // The move counts from 0 for atoms that join its group later, so it can give their positions.
    commands_ += "group edge empty\ngroup edge clear\n" + hardWallVariables(setup);
    fix("walls",
        "edge move variable v_held_x v_held_y NULL v_bounced_x v_bounced_y NULL units box");
    commands_ += "group edge union free\n";
}

// They come last, since they must see what the thermostats have done.
void FixCommands::addFlightRecords() {
    fix("late", "edge store/state 1 v_late_x v_late_y");
    fix("flight", "edge store/state 1 v_since_x v_since_y v_pull_x v_pull_y");
    settling_ = "velocity edge set v_settled_x v_settled_y NULL units box\n";
}

// No atom may pass a wall of LAMMPS, so each stands far back and reaches as far.
void FixCommands::addSoftWalls(const Setup& setup) {
    const Box box(setup.box);
    const double back = 10 * box.perimeter();
    const std::string spring =
        fmt::format("{} 1 {}", softWallStiffness(setup) / 2, back + Box::softMargin);
    std::string walls;
    std::vector<std::string> forces;
    std::vector<std::string> lengths;
    for (const auto& [name, axis] : {std::pair('x', box.x()), std::pair('y', box.y())}) {
        if (axis.boundary == Boundary::Soft) {
            commands_ += fmt::format("variable back_{0} equal v_side_{0}+{1}\n", name, back);
            walls += fmt::format("{0}lo {2} {1} {0}hi v_back_{0} {1} ", name, spring, -back);
            forces.push_back(fmt::format("abs(f_soft[{}])+abs(f_soft[{}])", 2 * forces.size() + 1,
                                         2 * forces.size() + 2));
            lengths.emplace_back(name == 'x' ? "2*v_side_y" : "2*v_side_x");
        }
    }
    fix("soft", fmt::format("free wall/harmonic {}units box", walls));
    commands_ += fmt::format("fix_modify soft energy yes\nvariable pressure equal ({})/({})\n",
                             joined(forces, "+"), joined(lengths, "+"));
}

void FixCommands::addScaling(const std::string& group, const std::string& formula) {
    commands_ += fmt::format("variable {}_next equal {}+{}\n", group, formula, nearlyAtRest);
    fix(group, fmt::format("{0} temp/rescale 1 v_{0}_next 1 0 1", group));
    commands_ += fmt::format("fix_modify {0} temp {0}_t\n", group);
}

void FixCommands::addDamping(const std::string& group, double factor) {
    addScaling(group, fmt::format("{}*c_{}_t", factor * factor, group));
}

void FixCommands::addThermostats(const Setup& setup, int64_t salt) {
    size_t number = 0;
    for (const Bath& bath : bathsOf(setup)) {
        const double time = bath.thermostat->number("time");
        const uint64_t seed = lammpsSeed(setup, salt, number++);
        if (bath.is("damping")) {
            addDamping(bath.name, bath.thermostat->number("factor"));
        } else if (bath.is("langevin")) {
            fix(bath.name, fmt::format("{0} langevin v_{0} 1 {1} {2}", bath.name, time, seed));
        } else if (bath.is("rescale")) {
            // Debian's LAMMPS lacks temp/csvr. The cube is Wilson and Hilferty's chi-squared.
            const double memory = maths::exp(-setup.timeStep() / time);
            const std::string others = fmt::format("$(abs(2*count({})-1))", bath.name);
            const std::string noise = fmt::format("{}*v_{}/({}+1)", 1 - memory, bath.name, others);
            addScaling(bath.name,
                       fmt::format("(sqrt({1}*c_{0}_t)+normal(0,1,{2})*sqrt({3}))^2+{3}*{4}*"
                                   "abs(1-2/9/{4}+normal(0,1,{2})*sqrt(2/9/{4}))^3",
                                   bath.name, memory, seed, noise, others));
        }
    }
}

std::string edgeSearchCommands(const Setup& setup) {
    const Box box(setup.box);
    if (!box.hasHardWalls()) {
        return {};
    }
    // Twice what the fastest atom covers, with the law's reach to spare for those that speed up.
    const double time = stepsBetweenEdgeSearches * setup.timeStep();
    const double spare = setup.reach() + length(setup.general.vector("gravity")) * time * time;
    std::vector<std::string> nearness;
    for (const auto& [name, axis] : {std::pair('x', box.x()), std::pair('y', box.y())}) {
        if (axis.hasHardWalls()) {
            nearness.push_back(fmt::format("{0}<v_rim||{0}>v_side_{0}-v_rim", name));
        }
    }
    return fmt::format(
        "variable rim equal $({}+{}*(c_fastest+abs(v_rate_x)+abs(v_rate_y)))\nvariable near atom "
        "gmask(free)&&({})\n"
        "group edge clear\ngroup edge variable near\n",
        spare, 2 * time, joined(nearness, "||"));
}

std::string targetCommands(const Setup& setup, double boost) {
    std::string text;
    for (const Bath& bath : bathsOf(setup)) {
        if (bath.is("langevin") || bath.is("rescale")) {
            text += fmt::format("variable {} equal {}\n", bath.name,
                                bath.thermostat->number("temperature") *
                                    (bath.is("langevin") ? boost : 1));
        }
    }
    return text;
}

std::string wakingCommands(const Setup& setup) {
    std::string text;
    size_t number = 0;
    const auto wake = [&](const std::string& group, double temperature) {
        text +=
            fmt::format("if \"$(c_{0}) < $({1}*count({0}))\" then \"velocity {0} create {2} {3} "
                        "mom no dist gaussian temp {0}_t\"\n",
                        group, 0.01 * temperature, temperature, lammpsSeed(setup, -1, number++));
    };
    for (const Bath& bath : bathsOf(setup)) {
        if (bath.is("rescale")) {
            const double share = -maths::expm1(-setup.timeStep() / bath.thermostat->number("time"));
            wake(bath.name, share * bath.thermostat->number("temperature") + nearlyAtRest);
        } else if (bath.is("damping")) {
            wake(bath.name, nearlyAtRest);
        }
    }
    if (frictionOf(setup) > 0) {
        wake("free", nearlyAtRest);
    }
    return text;
}

} // namespace atomarium
