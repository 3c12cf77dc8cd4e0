#include "engine/editing/matrix_edits.h"
#include "engine/formats/native/atom_table.h"
#include "engine/formats/other_programs/formats.h"
#include "engine/formats/other_programs/mohr_matrix.h"
#include "engine/formats/plumbing/imported_atoms.h"
#include "engine/formats/plumbing/losses.h"
#include "engine/formats/plumbing/zip_archive.h"
#include "engine/scene/box.h"

#include <toml++/toml.h>

namespace atomarium {
namespace {

/// His key, and the law's.
constexpr std::array<std::array<const char*, 2>, 3> physicsKeys{
    {{"radius", "radius"}, {"friction", "retention"}, {"force", "force"}}};

/// Four lines are needed. The parser nests as deep as a key is long.
constexpr size_t mostPhysicsBytes = 4096;

void applyPhysicsKey(const std::string& key, const toml::node& value, Draft& draft) {
    Setup& setup = draft.scene.setup;
    const size_t line = value.source().begin.line;
    if (key == "boundaries") {
        const std::string boundaries = lowerCase(value.value_or(std::string_view()));
        if (boundaries != "periodic" && boundaries != "clamped") {
            failAtLine(line, Text::tr("boundaries must be \"periodic\" or \"clamped\"."));
        }
        setup.box.set("boundary", boundaries == "periodic" ? "periodic" : "clamp");
        return;
    }
    for (const auto& names : physicsKeys) {
        if (key == names[0]) {
            const std::optional<double> number = value.value<double>();
            checkValue(setup.rules.parameter(names[1]), number ? Value(*number) : Value(),
                       fillIn(Text::tr("Line {0}: {1}"), line, key));
            setup.rules.set(names[1], *number);
            return;
        }
    }
    draft.remarks.push_back(
        fillIn(Text::tr("The key \"{0}\" of physics.toml was left out."), excerpt(key)));
}

void readPhysics(std::string_view text, Draft& draft) {
    try {
        for (const toml::table physics = toml::parse(text); const auto& entry : physics) {
            applyPhysicsKey(lowerCase(entry.first.str()), entry.second, draft);
        }
    } catch (const toml::parse_error& error) {
        failAtLine(error.source().begin.line, "{0}.", error.description());
    }
}

Draft importMohrSave(std::string_view bytes) {
    const ZipReader archive(bytes);
    Draft draft{{Setup(lawNamed("particle-life"))}};
    Setup& setup = draft.scene.setup;
    setup.look = startingSetup(*setup.law).look;
    setup.setBox("periodic", {1, 1});
    const auto readEntry = [&](const char* name, size_t mostBytes, const auto& read) {
        try {
            const std::optional<std::string> text = archive.entry(name, mostBytes);
            if (text) {
                read(*text);
            }
            return text.has_value();
        } catch (const InputError& error) {
            throw InputError("{0}: {1}", name, error.what());
        }
    };
    const bool hasPhysics = readEntry("physics.toml", mostPhysicsBytes,
                                      [&](std::string_view text) { readPhysics(text, draft); });
    const bool hasMatrix = readEntry("matrix.tsv", mostMatrixBytes,
                                     [&](std::string_view text) { readMohrMatrix(text, setup); });
    const size_t rows = setup.species.size();
    const bool hasParticles = readEntry("particles.tsv", limits::fileBytes,
                                        [&](std::string_view text) { readAtomTable(text, draft); });
    if (!hasPhysics && !hasMatrix && !hasParticles) {
        throw InputError(
            Text::tr("The zip file is no Particle Life save: it holds none of "
                     "particles.tsv, matrix.tsv and physics.toml. Save a workbook as CSV."));
    }
    if (hasMatrix && setup.species.size() > rows) {
        throw InputError(Text::tr("particles.tsv has {0} colours, but matrix.tsv has {1} rows."),
                         setup.species.size(), rows);
    }
    if (!hasMatrix) {
        ensureSpecies(setup, hasParticles ? 1 : startingSetup(*setup.law).species.size());
        generateMatrix(setup, "matrix", Pattern::Random, setup.seed());
        draft.remarks.push_back(Text::tr("The save has no matrix, so it gets a random one."));
    }
    if (!hasParticles) {
        scatterParticles(draft);
    }
    if (!hasPhysics) {
        draft.remarks.push_back(
            Text::tr("The save has no physics.toml, so it gets the defaults of Mohr's program."));
    }
    const Bounds square{{0, 0}, {1, 1}};
    if (const Bounds atoms = draft.scene.state.bounds();
        !atoms.empty() && Box(setup.box).periodic() &&
        !(square.contains(atoms.low) && square.contains(atoms.high))) {
        placeInBox(draft, {"periodic", "periodic"}, square);
        draft.remarks.push_back(
            Text::tr("Some particles lie outside the unit square, and were wrapped into it."));
    }
    draft.remarks.push_back(fillIn(Text::tr("A save has no dt or beta, so they are {0} and {1}."),
                                   setup.timeStep(), setup.rules.number("beta")));
    return draft;
}

/// What the field for the radius takes in his program.
constexpr Range mohrRadius{0.005, 1};

/// TOML tells a float from an integer, and so does his reader.
std::string physicsText(const Settings& rules, bool periodic) {
    std::string text = fmt::format("boundaries = \"{}\"\n", periodic ? "periodic" : "clamped");
    for (const auto& names : physicsKeys) {
        const double number = rules.number(names[1]);
        text +=
            fmt::format("{} = {}{}\n", names[0], number, number == std::floor(number) ? ".0" : "");
    }
    return text;
}

/// The rules in his unit square. A save needs them under any law, since without a matrix his
/// program keeps the one that it has, and recolours the particles to fit it.
Settings rulesInUnitSquare(const Setup& setup, double side, Remarks& remarks) {
    const Law& his = lawNamed("particle-life");
    if (setup.law != &his) {
        remarks.push_back(Text::tr("The law is not particle-life, so the save has a matrix of "
                                   "zeros and the defaults of Mohr's program."));
        return Setup(his).rules;
    }
    Settings rules = setup.rules;
    const double radius = rules.number("radius") / side;
    rules.set("radius", std::clamp(radius, positive.low, mohrRadius.high));
    if (radius > mohrRadius.high) {
        remarks.push_back(fillIn(
            Text::tr("The radius of {0:.3g} was cut to 1, the most that Mohr's program takes."),
            radius));
    } else if (radius < mohrRadius.low) {
        remarks.push_back(
            fillIn(Text::tr("The radius of {0:.3g} is below the {1} that Mohr's program offers."),
                   radius, mohrRadius.low));
    }
    return rules;
}

Remarks exportMohrSave(const Scene& scene, Sink& sink) {
    const Setup& setup = scene.setup;
    const State& state = scene.state;
    // His grid has no cell for a particle outside the square, where soft walls let one go.
    Bounds bounds = exportedBounds(scene);
    if (state.size() > 0) {
        bounds.include(state.bounds().low);
        bounds.include(state.bounds().high);
    }
    const double side = std::max(bounds.size().x, bounds.size().y);
    std::vector<ZipEntry> entries{{"particles.tsv", "x\ty\tvx\tvy\tcolor\n"}};
    for (size_t i = 0; i < state.size(); ++i) {
        const Vec2 position = (state.position(i) - bounds.low) / side;
        entries[0].bytes +=
            fmt::format("{}\t{}\t{}\t{}\t{}\n", position.x, position.y, state.vx[i] / side,
                        state.vy[i] / side, int{state.species[i]});
    }
    std::vector<Part> kept{Part::Box, Part::Species, Part::Velocities};
    if (setup.law == &lawNamed("particle-life")) {
        kept.push_back(Part::Law);
    }
    Remarks remarks = lossesOf(scene, kept);
    const Settings rules = rulesInUnitSquare(setup, side, remarks);
    entries.push_back({"physics.toml", physicsText(rules, Box(setup.box).periodic())});
    entries.push_back(
        {"matrix.tsv", matrixText(rules.filledMatrix("matrix", setup.species.size()))});
    writeZip(entries, sink);

    remarks.push_back(Text::tr("It has no dt or beta, and its box is periodic or clamped."));
    if (bounds.size() != Vec2{1, 1}) {
        remarks.push_back(
            fillIn(Text::tr("Its world is the unit square, so the scene of {0:.6g} by "
                            "{1:.6g} was scaled to fit into that."),
                   bounds.size().x, bounds.size().y));
    }
    return remarks;
}

} // namespace

const Format& mohrSaveFormat() {
    static const Format format{.name = "mohr",
                               .label = Text::tr("Particle Life save"),
                               .extension = ".zip",
                               .recognises = isZip,
                               .read = importMohrSave,
                               .write = exportMohrSave};
    return format;
}

} // namespace atomarium
