#include "engine/formats/other_programs/concord_model.h"
#include "engine/formats/other_programs/formats.h"
#include "engine/formats/plumbing/lines.h"
#include "engine/physics/fields.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/limits.h"
#include "engine/scene/units.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace atomarium {
namespace {

/// Whether `key` stands in quotes before a colon. In a string, its quotes would be escaped.
bool mentionsJsonKey(std::string_view text, std::string_view key, std::string_view value = {}) {
    const std::string quoted = fmt::format("\"{}\"", key);
    const auto afterSpace = [](std::string_view rest) {
        return rest.substr(std::min(rest.size(), rest.find_first_not_of(" \t\r\n")));
    };
    for (size_t at = text.find(quoted); at != std::string_view::npos;
         at = text.find(quoted, at + 1)) {
        const std::string_view rest = afterSpace(text.substr(at + quoted.size()));
        if (rest.starts_with(':') && afterSpace(rest.substr(1)).starts_with(value)) {
            return true;
        }
    }
    return false;
}

/// Older models have no type. A scene of our own is told at its first lines, however long it is.
bool isConcordModel(std::string_view bytes) {
    const std::string_view text = trimmed(withoutByteOrderMark(bytes));
    if ((!text.starts_with('{') && !text.starts_with('/')) ||
        mentionsJsonKey(headOf(text), "format", "\"atomarium\"") || mentionsJsonKey(text, "law")) {
        return false;
    }
    return mentionsJsonKey(text, "type", "\"md2d\"") || mentionsJsonKey(text, "elements") ||
           mentionsJsonKey(text, "lennardJonesForces");
}

/// The scene keeps their lengths, masses and energies, so its unit of time follows from those.
ConcordScales concordScales(bool macroscopic) {
    // One u·nm²/fs² in eV, and the constants as their program has them.
    constexpr double electronvolts = 10364.27;
    constexpr double coulomb = 0.498228;
    constexpr double boltzmann = 8.617387e-5;
    if (!macroscopic) {
        return {1 / std::sqrt(electronvolts), 1, coulomb, electronvolts, boltzmann};
    }
    // There a metre stands for a nanometre, a kilogram for a dalton, and a second for 10⁴ fs.
    constexpr double joules = 1e8;
    constexpr double realCoulomb = 8.987551787e9;
    return {1, std::sqrt(realCoulomb), 1, std::sqrt(joules * electronvolts / coulomb),
            boltzmann * joules / electronvolts};
}

void readConcordSurroundings(ConcordModel& model) {
    constexpr double framesASecond = 60;
    const ConcordRecord& root = model.root;
    Setup& setup = model.draft.scene.setup;
    const double time = model.scales.time;
    setup.setBox("reflect",
                 {root.number("width", 10, positive), root.number("height", 10, positive)});
    setup.box.set("at_radius", true);
    setup.rules.set("dt", time * root.number("timeStep", 1, {1e-6, 1e3}));
    setup.general.set("gravity",
                      Numbers{0, 0 - root.number("gravitationalField", 0) / (time * time)});
    model.draft.scene.speed = framesASecond * root.number("timeStepsPerTick", 50, {1, 1e4});
}

void readConcordCoulomb(ConcordModel& model) {
    Setup& setup = model.draft.scene.setup;
    const double dielectric = model.root.number("dielectricConstant", 1, positive);
    const double strength =
        model.root.flag("coulombForces", true) ? model.scales.coulombStrength : 0;
    const bool rises = dielectric > 1 && model.root.flag("realisticDielectricEffect", true);
    setup.coulomb.set("strength", rises ? strength : strength / dielectric);
    if (!rises) {
        return;
    }
    setup.coulomb.set("dielectric", dielectric);
    setup.coulomb.set("dielectric_range", 7.0 / 12);
    if (hasCoulomb(setup)) {
        model.draft.remarks.push_back(
            Text::tr("Coulomb's force follows the slope of the dielectric, so that energy is kept. "
                     "Concord's program leaves that slope out, and pulls close charges less."));
    }
}

void readConcordHeatBath(ConcordModel& model) {
    if (!model.root.flag("temperatureControl", false)) {
        return;
    }
    constexpr double couplingSteps = 10;
    Setup& setup = model.draft.scene.setup;
    const State& state = model.draft.scene.state;
    const double kelvin = model.root.number("targetTemperature", 300, {0, 1e9});
    // Their temperature counts the pinned atoms, so the free ones are hotter than it says.
    const auto free = static_cast<double>(std::ranges::count(state.pinned, 0));
    const double excess = free > 0 ? static_cast<double>(state.size()) / free : 1;
    setup.thermostat.set("kind", "rescale");
    setup.thermostat.set("temperature", kelvin * excess * model.scales.kelvin, "thermostat.");
    setup.thermostat.set("time", couplingSteps * setup.timeStep());
    if (excess > 1) {
        model.draft.remarks.push_back(
            fillIn(Text::tr("The heat bath's {0:.4g} K count the pinned atoms too, so the free "
                            "ones are kept at {1:.4g} K."),
                   kelvin, kelvin * excess));
    }
}

/// They count the energy that pinned atoms have in gravity and fields, and a scene does not.
double energyOfPinnedAtoms(const Scene& scene) {
    const Atoms atoms(scene.setup, scene.state);
    const Fields fields(scene.setup, scene.state);
    const Vec2 gravity = scene.setup.general.vector("gravity");
    double energy = 0;
    for (size_t i = 0; i < atoms.count; ++i) {
        if (atoms.isPinned(i)) {
            energy +=
                fields.energyOf(atoms, i, 0) - atoms.mass(i) * dot(gravity, atoms.position(i));
        }
    }
    return energy;
}

/// The words of the text boxes become the scene's notes.
void readConcordView(ConcordModel& model) {
    const Json* options = model.root.find("viewOptions");
    const ConcordRecord view = options != nullptr && options->is_object()
                                   ? ConcordRecord(*options, "viewOptions.")
                                   : model.root;
    std::vector<std::string> paragraphs;
    view.forEachRow("textBoxes", {"text"}, limits::items, [&](const ConcordRecord& box) {
        const std::string text = box.text("text");
        if (const std::string words = joined(splitAtAny(text, " \t\r\n"), " "); !words.empty()) {
            paragraphs.push_back(words);
        }
    });
    model.draft.scene.setup.general.set("notes", joined(paragraphs, "\n\n"));
    if (!paragraphs.empty()) {
        model.draft.remarks.push_back(Text::tr("The words of the text boxes are in the notes."));
    }
    const Json* images = view.find("images");
    model.loseIf(images != nullptr && !images->empty(), Text::tr("pictures"));
}

void noteConcordExtensions(ConcordModel& model) {
    const ConcordRecord& root = model.root;
    model.loseIf(root.flag("useChemicalReactions", false), Text::tr("chemical reactions"));
    model.loseIf(root.flag("useQuantumDynamics", false), Text::tr("light and excited states"));
    model.loseIf(root.number("solventForceType", 0) != 0, Text::tr("the solvent's force"));
    model.loseIf(!root.text("DNA").empty(), "DNA");
}

void noteUnknownConcordKeys(ConcordModel& model, const Json& root) {
    // Those that are read, and those that bear on their window or on an extension alone.
    const std::vector<std::string_view> known = splitAtAny(
        "type width height unitsScheme timeStep timeStepsPerTick gravitationalField viscosity "
        "lennardJonesForces coulombForces dielectricConstant realisticDielectricEffect "
        "temperatureControl targetTemperature elements pairwiseLJProperties atoms radialBonds "
        "angularBonds restraints obstacles shapes lines electricFields viewOptions textBoxes "
        "images "
        "imagePath modelSampleRate useDuration requestedDuration skipPECheckOnAddAtom "
        "solventForceType solventForceFactor additionalSolventForceMult polarAAEpsilon "
        "additionalSolventForceThreshold DNA DNAState DNAMutations useQuantumDynamics "
        "quantumDynamics useChemicalReactions chemicalReactions",
        " ");
    constexpr size_t mostNamed = 20;
    for (const auto& member : root.items()) {
        model.loseIf(model.lost.size() < mostNamed &&
                         std::ranges::find(known, member.key()) == known.end(),
                     fillIn(Text::tr("the key \"{0}\""), excerpt(member.key())));
    }
}

Draft importConcordModel(std::string_view bytes) {
    const std::shared_ptr<const Json> json = parseJson(bytes);
    const ConcordRecord root(*json, "");
    if (root.find("models") != nullptr) {
        throw InputError(Text::tr("The file is one of Concord's interactives, which only names its "
                                  "models. Open the file that stands under models.url in it."));
    }
    if (!json->is_object() || root.text("type", "md2d") != "md2d") {
        throw InputError(Text::tr("Of Concord's models, only those of the type md2d can be read."));
    }
    const bool macroscopic = root.choice("unitsScheme", {"md2d", "mks"}) == 1;
    ConcordModel model{root, concordScales(macroscopic), {{Setup(lawNamed("lennard-jones"))}}};
    Setup& setup = model.draft.scene.setup;
    if (macroscopic) {
        setRealUnits(setup, 1e9, 1 / joulesPerMillielectronvolt, 1 / kilogramsPerDalton);
    } else {
        setRealUnits(setup, 1, 1000, 1);
    }
    noteConcordExtensions(model);
    readConcordSurroundings(model);
    readConcordAtoms(model);
    readConcordBonds(model);
    readConcordCoulomb(model);
    readConcordHeatBath(model);
    readConcordApparatus(model);
    readConcordView(model);
    if (const double offset = model.energyOffset + energyOfPinnedAtoms(model.draft.scene);
        offset != 0) {
        setup.general.set("energy_offset", offset);
    }
    noteUnknownConcordKeys(model, *json);
    if (!model.lost.empty()) {
        model.draft.remarks.push_back(
            fillIn(Text::tr("The import leaves out: {0}."), joined(model.lost)));
    }
    return std::move(model.draft);
}

} // namespace

const Format& concordFormat() {
    static const Format format{.name = "md2d",
                               .label = Text::tr("Molecular Workbench model"),
                               .extension = ".json",
                               .recognises = isConcordModel,
                               .read = importConcordModel};
    return format;
}

} // namespace atomarium
