#include "engine/lammps/fix_commands.h"

#include "engine/formats/lammps.h"
#include "engine/ingredients/box.h"

namespace atomarium {
namespace {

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
    std::string text = groupOfRows("free", state, [&](size_t row) { return !state.pinned[row]; }) +
                       "group pinned subtract all free\nvelocity pinned set 0 0 0\n";
    for (size_t i = 0; i < baths.size(); ++i) {
        text += groupOfRows(baths[i].name, state,
                            [&](size_t row) { return !state.pinned[row] && owner[row] == i; });
        text += fmt::format(
            "compute {0} {0} ke\ncompute {0}_t {0} temp\ncompute_modify {0}_t extra/dof 0\n",
            baths[i].name);
    }
    // Between runs, a script can read only what the last line of output has worked out.
    text += "compute kinetic free ke\ncompute virial all pressure NULL pair bond\n"
            "thermo_style custom step c_kinetic pe v_pressure";
    for (const Bath& bath : baths) {
        text += " c_" + bath.name;
    }
    return "variable pressure equal 0\n" + text + "\nthermo_modify norm no\n";
}

FixCommands::FixCommands(const Setup& setup, const State& state, bool stepsByEuler, int64_t salt) {
    const Box box(setup.box);
    commands_ = fmt::format("timestep {}\n", setup.timeStep());
    for (size_t i = 0; i < setup.species.size(); ++i) {
        commands_ += fmt::format("mass {} {}\n", i + 1, setup.species[i].number("mass"));
    }
    if (stepsByEuler) {
        commands_ += "variable kicked_x atom vx+dt*fx/mass\nvariable kicked_y atom vy+dt*fy/mass\n";
        fix("step", "free move variable NULL NULL NULL v_kicked_x v_kicked_y NULL");
    } else {
        fix("step", "free nve");
    }
    addDrivenGroups(setup, state);
    if (box.boundary == Boundary::Soft) {
        addSoftWalls(setup);
    } else {
        commands_ += fmt::format("variable pressure equal (c_kinetic+c_virial*lx*ly)/{}\n",
                                 box.width * box.height);
    }
    if (box.hasHardWalls()) {
        addHardWalls(setup);
    }
    if (const Vec2 gravity = setup.general.vector("gravity"); gravity != Vec2()) {
        fix("weight",
            fmt::format("free gravity {} vector {} {} 0", length(gravity), gravity.x, gravity.y));
        commands_ += box.periodic() ? "" : "fix_modify weight energy yes\n";
    }
    if (setup.rules.has("friction") && setup.rules.number("friction") > 0) {
        addDrag("friction", "free", setup, 1 - setup.rules.number("friction"));
    }
    addThermostats(setup, salt);
    fix("flat", "all enforce2d");
}

void FixCommands::fix(const std::string& id, const std::string& groupAndStyle) {
    commands_ += fmt::format("fix {} {}\n", id, groupAndStyle);
    undoing_ = fmt::format("unfix {}\n", id) + undoing_;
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

// wall/reflect mirrors an atom's position and knows no bounce, so the rule is spelled out.
void FixCommands::addHardWalls(const Setup& setup) {
    const Box box(setup.box);
    const double kept = box.boundary == Boundary::Reflect ? -box.bounce : 1;
    fix("origin", "free store/state 0 x y");
    for (const int axis : {0, 1}) {
        commands_ += fmt::format(
            "variable held_{0} atom {0}*({0}>0)-({0}-{1})*({0}>{1})-f_origin[{2}]\n"
            "variable bounced_{0} atom v{0}*(1-{3}*(({0}<0)*(v{0}<0)+({0}>{1})*(v{0}>0)))\n",
            axis == 0 ? 'x' : 'y', axis == 0 ? box.width : box.height, axis + 1, 1 - kept);
    }
    fix("walls",
        "free move variable v_held_x v_held_y NULL v_bounced_x v_bounced_y NULL units box");
}

// No atom may pass a wall of LAMMPS, so each stands far back and reaches as far.
void FixCommands::addSoftWalls(const Setup& setup) {
    const Box box(setup.box);
    const double back = 10 * box.perimeter();
    const std::string spring = fmt::format("{} 1 {}", box.stiffness / 2, back + Box::softMargin);
    fix("walls", fmt::format("free wall/harmonic xlo {1} {0} xhi {2} {0} ylo {1} {0} yhi {3} {0} "
                             "units box",
                             spring, -back, box.width + back, box.height + back));
    commands_ +=
        fmt::format("fix_modify walls energy yes\nvariable pressure equal "
                    "(abs(f_walls[1])+abs(f_walls[2])+abs(f_walls[3])+abs(f_walls[4]))/{}\n",
                    box.perimeter());
}

void FixCommands::addDrag(const std::string& id, const std::string& group, const Setup& setup,
                          double factor) {
    std::string style =
        fmt::format("{} viscous {}", group, 2 * (1 - factor) / (1 + factor) / setup.timeStep());
    for (size_t i = 0; i < setup.species.size(); ++i) {
        style += fmt::format(" scale {} {}", i + 1, setup.species[i].number("mass"));
    }
    fix(id, style);
}

void FixCommands::addThermostats(const Setup& setup, int64_t salt) {
    size_t number = 0;
    for (const Bath& bath : bathsOf(setup)) {
        const std::string terms =
            fmt::format("v_{0} 1 {1} {2}", bath.name, bath.thermostat->number("time"),
                        lammpsSeed(setup, salt, number++));
        if (bath.is("damping")) {
            addDrag(bath.name, bath.name, setup, bath.thermostat->number("factor"));
        } else if (bath.is("langevin")) {
            fix(bath.name, fmt::format("{} langevin {}", bath.name, terms));
        } else if (bath.is("rescale")) {
            fix(bath.name, fmt::format("{} temp/csvr {}", bath.name, terms));
            commands_ += fmt::format("fix_modify {0} temp {0}_t\n", bath.name);
        }
    }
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
    for (const Bath& bath : bathsOf(setup)) {
        if (bath.is("rescale")) {
            const double gain = std::max(
                1e-20, bath.thermostat->number("temperature") *
                           -std::expm1(-setup.timeStep() / bath.thermostat->number("time")));
            text += fmt::format("if \"$(c_{0}) < $({1}*count({0}))\" then \"velocity {0} "
                                "create {2} {3} mom no dist gaussian temp {0}_t\"\n",
                                bath.name, 0.01 * gain, gain, lammpsSeed(setup, -1, number++));
        }
    }
    return text;
}

} // namespace atomarium
