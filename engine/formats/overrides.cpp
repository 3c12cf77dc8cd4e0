#include "engine/formats/overrides.h"

#include "engine/editing/fill.h"
#include "engine/editing/setup_edits.h"
#include "engine/editing/shelf_edits.h"
#include "engine/editing/validation.h"
#include "engine/formats/native/json_values.h"
#include "engine/formats/native/view_parameters.h"
#include "engine/formats/plumbing/losses.h"
#include "engine/measure/unit_text.h"
#include "engine/scene/box.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/key_path.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"

namespace atomarium {
namespace {

struct Override {
    std::string_view path;
    std::string_view text;

    explicit Override(std::string_view assignment)
        : path(assignment.substr(0, assignment.find('='))) {
        if (path.size() == assignment.size()) {
            throw InputError(Text::tr("\"{0}\" must have the form KEY=VALUE."),
                             excerpt(assignment));
        }
        text = assignment.substr(path.size() + 1);
    }

    [[nodiscard]] bool leadsInto(std::string_view part) const {
        return path.substr(0, path.find('.')) == part;
    }

    /// The number that follows the path's first word.
    [[nodiscard]] size_t indexBelow(size_t count) const {
        std::string_view rest = path;
        takeWord(rest);
        return takeIndex(rest, count, path);
    }

    /// `depth` words of the path lead to the settings.
    void applyTo(Settings& settings, int depth) const {
        std::string_view rest = path;
        for (int i = 0; i < depth; ++i) {
            takeWord(rest);
        }
        const std::string prefix =
            std::string(path.substr(0, path.size() - rest.size())) + (rest.empty() ? "." : "");
        settings.set(rest, valueFromText(settings.parameter(rest, prefix), text, path), prefix);
    }
};

void overrideLink(State& state, const Override& change) {
    const size_t index = change.indexBelow(state.links.size());
    std::vector<Link> links = state.links.toVector();
    Link& link = links[index];
    Settings settings = settingsOf(link);
    change.applyTo(settings, 2);
    if (change.path.ends_with(".name")) {
        state.linkNames[link.atoms] = settings.text("name");
    }
    link = linkFrom(settings, link.atoms, link.length, fmt::format("links.{}.", index));
    state.links = std::move(links);
}

void overrideAngle(Scene& scene, const Override& change) {
    State& state = scene.state;
    std::vector<Angle> angles = state.angles.toVector();
    Angle& angle = angles[change.indexBelow(angles.size())];
    Settings settings = settingsOf(angle);
    change.applyTo(settings, 2);
    angle = angleFrom(settings, angle.atoms,
                      armsOf(angle.atoms, state, Box(scene.setup.box)).opening());
    state.angles = std::move(angles);
}

void applyOverride(Draft& draft, const Override& change) {
    Scene& scene = draft.scene;
    if (change.leadsInto("fill")) {
        change.applyTo(draft.fills[change.indexBelow(draft.fills.size())], 2);
    } else if (change.leadsInto("links")) {
        overrideLink(scene.state, change);
    } else if (change.leadsInto("angles")) {
        overrideAngle(scene, change);
    } else if (change.leadsInto("speed")) {
        Settings settings(speedParameters());
        change.applyTo(settings, 0);
        scene.speed = settings.number("speed");
    } else if (change.path == "recall") {
        const Parameter wanted{.initial = 0.0, .valid = notNegative};
        const Value place = valueFromText(wanted, change.text, change.path);
        checkValue(wanted, place, change.path);
        recallPlaceOnShelf(scene.setup, std::get<double>(place));
    } else if (!change.leadsInto("camera")) {
        changeParameter(
            scene, change.path,
            valueFromText(parameterAt(scene.setup, change.path), change.text, change.path));
    }
}

/// Null for a key that these parts do not have.
const Parameter* parameterOutsideSetup(std::string_view path) {
    const std::string_view part = takeWord(path);
    const ParameterTable& table = part == "fill"     ? fillParameters()
                                  : part == "links"  ? linkParameters()
                                  : part == "angles" ? angleParameters()
                                                     : cameraParameters();
    const auto found = std::ranges::find(table, path.substr(path.rfind('.') + 1), &Parameter::key);
    return found == table.end() ? nullptr : &*found;
}

bool setsUnits(const std::string& assignment) {
    return assignment.starts_with("units=") || assignment.starts_with("unit_");
}

bool setsFormula(const std::string& assignment) {
    return assignment.starts_with("law.energy=") || assignment.starts_with("law.force=");
}

/// In the window a new name starts at 1. Here it must be given a value, or a misspelt one would
/// pass in silence.
void checkNewNames(const Setup& before, const Setup& after,
                   std::span<const std::string> overrides) {
    TypedRules rules = typedRulesOf(after);
    std::erase_if(rules.parameters, [&](const auto& entry) {
        const std::string key = std::string(typedValuePrefix) + entry.first;
        return !before.rules.has(key) && std::ranges::none_of(overrides, [&](const auto& one) {
            return one.starts_with("law." + key + "=") || one.starts_with("law." + key + ".");
        });
    });
    if (rules.parameters.size() < typedRulesOf(after).parameters.size()) {
        rules.parameters.merge(typedRulesOf(before).parameters);
        Setup refused = after;
        setTypedRules(refused, rules); // Names the first one that is missing, with its place.
    }
}

void remarkOnIdleOverride(const std::string& path, Draft& draft) {
    const Setup& setup = draft.scene.setup;
    const Settings& settings = settingsAt(setup, path);
    if (const Parameter& parameter = parameterAt(setup, path); !settings.isRelevant(parameter)) {
        draft.remarks.push_back(idleRemark(path, settings, parameter));
    }
    if (isDriven(setup, path)) {
        draft.remarks.push_back(fillIn(Text::tr("{0} has no effect, since the protocol under "
                                                "way sets it. protocol_on=false stops that."),
                                       path));
    }
}

} // namespace

bool liesOutsideSetup(std::string_view path) {
    std::string_view rest = path;
    const std::string_view part = takeWord(rest);
    return part == "camera" || part == "speed" || part == "fill" || part == "links" ||
           part == "angles" || path == "recall";
}

Unit unitAtPath(const Setup& setup, std::string_view path) {
    if (liesOutsideSetup(path)) {
        const Parameter* parameter = parameterOutsideSetup(path);
        return unitOf(setup, parameter ? parameter->dimension : Dimension::None);
    }
    const Parameter& parameter = parameterAt(setup, path);
    // The scene's own units are given in fixed real ones.
    return path.starts_with("unit_")
               ? Units().inField(parameter)
               : unitOf(setup, dimensionOf(parameter, setup, settingsAt(setup, path)));
}

std::string inReducedUnits(const Setup& setup, const std::string& assignment) {
    const Override change(assignment);
    const Unit unit = unitAtPath(setup, change.path);
    if (unit == Unit()) {
        return assignment;
    }
    try {
        return fmt::format("{}={}", change.path, withReducedValues(change.text, unit));
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", excerpt(assignment), error.what());
    }
}

void applyOverrides(Draft& draft, std::span<const std::string> overrides) {
    if (!overrides.empty()) {
        checkMatrixSizes(draft.scene.setup); // An override would resize them in silence.
    }
    std::vector<std::string> inOrder(overrides.begin(), overrides.end());
    std::ranges::stable_partition(inOrder, setsUnits); // The others may be given in them.
    std::optional<Setup> beforeFormula;
    if (draft.scene.setup.law->typed && std::ranges::any_of(inOrder, setsFormula)) {
        // The formula goes first, because it decides which parameters there are.
        std::ranges::stable_partition(inOrder, setsFormula);
        beforeFormula = draft.scene.setup;
    }
    for (const std::string& assignment : inOrder) {
        applyOverride(draft, Override(inReducedUnits(draft.scene.setup, assignment)));
    }
    if (beforeFormula) {
        checkNewNames(*beforeFormula, draft.scene.setup, overrides);
    }
    validate(draft.scene);
    for (const std::string& assignment : overrides) {
        if (const std::string path(Override(assignment).path); !liesOutsideSetup(path)) {
            remarkOnIdleOverride(path, draft);
        }
    }
}

void applyCameraOverrides(Scene& scene, std::span<const std::string> overrides) {
    for (const std::string& assignment : overrides) {
        if (const Override change(assignment); change.leadsInto("camera")) {
            const Bounds all = exportedBounds(scene);
            Settings settings = settingsOf(scene.camera.value_or(
                Camera{(all.low + all.high) / 2, std::max(all.size().x, all.size().y)}));
            Override(inReducedUnits(scene.setup, assignment)).applyTo(settings, 1);
            scene.camera = cameraFrom(settings);
        }
    }
}

} // namespace atomarium
