#include "engine/editing/setup_edits.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/colours.h"
#include "engine/editing/control_edits.h"
#include "engine/editing/item_edits.h"
#include "engine/editing/reaction_edits.h"
#include "engine/editing/selections.h"
#include "engine/editing/species_transfer.h"
#include "engine/scene/box.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/scene/headings.h"
#include "engine/scene/key_path.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"
#include "engine/support/random.h"

#include <numeric>

namespace atomarium {
namespace {

/// Species i takes the matrix rows and columns of the former species `sources[i]`.
void rearrangeMatrices(Setup& setup, const std::vector<size_t>& sources) {
    for (const Parameter& parameter : setup.rules.table()) {
        if (parameter.isMatrix() && parameter.sizeKey.empty()) {
            const Matrix& matrix = setup.rules.matrix(parameter.key);
            std::vector<size_t> own = sources;
            if (isTypedKey(parameter.key)) {
                // A formula has no rule for an empty cell, so a new species starts like the first.
                std::ranges::replace_if(
                    own, [&](size_t source) { return source >= matrix.size(); }, 0);
            }
            setup.rules.set(parameter.key, matrix.rearranged(own));
        }
    }
}

std::vector<size_t> firstNumbers(size_t count) {
    std::vector<size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// Gives a curve's keys their new numbers. False if one of them has lost its entry.
bool renumberCurve(Settings& curve, std::string_view list, NewNumber newNumber) {
    for (const char* key : {"x", "y", "of"}) {
        std::string_view rest = curve.text(key);
        // The atoms of a zone may be narrowed down further, as in zones.0.species.1.atoms.
        std::string zone;
        if (list != "zones" && rest.starts_with("zones.")) {
            takeWord(rest);
            zone = fmt::format("zones.{}.", takeWord(rest));
        }
        const bool inList = takeWord(rest) == list;
        const std::optional<double> number = parseNumber(takeWord(rest));
        if (!inList || !number || *number < 0 || *number > 1e9) {
            continue;
        }
        const std::optional<size_t> next = newNumber(static_cast<size_t>(*number));
        if (!next) {
            return false;
        }
        curve.set(key,
                  fmt::format("{}{}.{}{}{}", zone, list, *next, rest.empty() ? "" : ".", rest));
    }
    return true;
}

/// Along an axis that was open, grows the box until the atoms fit, and centres them in it.
void encloseAtoms(Scene& scene, const Box& before) {
    Settings& box = scene.setup.box;
    const Bounds atoms = scene.state.bounds();
    const Box given(box);
    const bool closesX = before.x().open() && !given.x().open();
    const bool closesY = before.y().open() && !given.y().open();
    const bool fit = (!closesX || (atoms.low.x >= 0 && atoms.high.x <= given.width)) &&
                     (!closesY || (atoms.low.y >= 0 && atoms.high.y <= given.height));
    if (atoms.empty() || fit) {
        return;
    }
    const double margin = 2 * scene.setup.reach();
    const Vec2 size{std::max(given.width, closesX ? std::ceil(atoms.size().x + margin) : 0),
                    std::max(given.height, closesY ? std::ceil(atoms.size().y + margin) : 0)};
    box.set("width", size.x, "box.");
    box.set("height", size.y, "box.");
    const Vec2 toMiddle = size / 2 - atoms.centre();
    const Vec2 shift{closesX ? toMiddle.x : 0, closesY ? toMiddle.y : 0};
    editAtoms(scene.state, scene.state.id, [&](Atom& atom) { atom.position += shift; });
    for (const ItemRef item : allItems(scene.setup)) {
        moveItem(scene.setup, item, ItemPath(scene.setup, item, {}).home() + shift);
    }
}

/// Squeezes the atoms evenly along an axis on which the box no longer holds them.
void squeezeAtoms(Scene& scene, const Box& before) {
    const Box after(scene.setup.box);
    const Bounds atoms = scene.state.bounds();
    const auto factor = [](double furthest, BoxAxis from, BoxAxis to) {
        const bool shrinks = !from.open() && !to.open() && to.size < from.size;
        return shrinks && (furthest > to.size || to.periodic()) ? to.size / from.size : 1;
    };
    const Vec2 scale{factor(atoms.high.x, before.x(), after.x()),
                     factor(atoms.high.y, before.y(), after.y())};
    editAtoms(scene.state, scene.state.id, [&](Atom& atom) {
        atom.position = after.confined({atom.position.x * scale.x, atom.position.y * scale.y});
    });
}

/// Atoms that have never had a heading would all set off to the right.
void scatterHeadings(Scene& scene) {
    State& state = scene.state;
    if (std::ranges::all_of(state.angle, [](double angle) { return angle == 0; })) {
        RandomSequence draws(Random(scene.setup.seed(), Stream::Edit, state.step));
        editAtoms(state, state.id, [&](Atom& atom) { atom.angle = fullTurn * draws.uniform().x; });
    }
}

} // namespace

void renumberCharts(Scene& scene, std::string_view list, NewNumber newNumber) {
    std::vector<Settings> kept;
    std::map<std::string, Trace> traces;
    for (const Settings& chart : scene.setup.charts) {
        std::vector<Settings> curves;
        for (Settings& curve : curvesOf(chart)) {
            const auto trace = scene.chart.traces.find(traceName(curve));
            if (!renumberCurve(curve, list, newNumber)) {
                continue;
            }
            curves.push_back(curve);
            if ((isRecorded(curve) || isProfile(curve)) && trace != scene.chart.traces.end()) {
                traces[traceName(curve)] = trace->second;
            }
        }
        if (!curves.empty()) {
            kept.push_back(chartOfCurves(curves));
        }
    }
    scene.setup.charts = std::move(kept);
    scene.chart.traces = std::move(traces);
}

void dropFromCharts(Scene& scene, std::string_view list, size_t gone) {
    renumberCharts(scene, list, [&](size_t number) {
        return number == gone ? std::nullopt : std::optional(number - (number > gone ? 1 : 0));
    });
}

void changeParameter(Scene& scene, std::string_view path, Value value) {
    Setup& setup = scene.setup;
    const Settings boxBefore = setup.box;
    const bool hadHeadings = hasHeadings(setup);
    setValueAt(setup, path, std::move(value));
    startAfresh(scene, path);
    for (const Parameter& parameter : setup.rules.table()) {
        if (parameter.isMatrix()) {
            setup.rules.set(parameter.key,
                            setup.rules.matrix(parameter.key).resized(setup.matrixSize(parameter)));
        }
    }
    if (setup.law->conform) {
        setup.law->conform(setup);
    }
    if (!hadHeadings && hasHeadings(setup)) {
        scatterHeadings(scene);
    }
    if (setup.box == boxBefore || Box(setup.box).open()) {
        return;
    }
    const Box before(boxBefore);
    encloseAtoms(scene, before);
    if (!before.open()) {
        squeezeAtoms(scene, before);
    }
}

void appendSpecies(Setup& setup, std::optional<size_t> original) {
    std::vector<size_t> sources = firstNumbers(setup.species.size() + 1);
    Settings& added = setup.addSpecies();
    giveUnusedColour(setup, setup.species.size() - 1);
    if (original) {
        sources.back() = *original;
        Settings copy = setup.species.at(*original);
        copy.set("name", fillIn(Text::tr("{0} copy"), copy.text("name")));
        copy.set("color", added.value("color"));
        added = copy;
    }
    rearrangeMatrices(setup, sources);
}

void deleteSpecies(Scene& scene, size_t species) {
    Setup& setup = scene.setup;
    State& state = scene.state;
    std::vector<size_t> sources = firstNumbers(setup.species.size());
    if (std::erase(sources, species) == 0) {
        return;
    }
    checkRemovable(setup, "species", species);
    dropFromCharts(scene, "species", species);
    dropFromControls(setup, "species", species);
    dropSpeciesFromReactions(scene, species);
    for (size_t i = setup.emitters.size(); i-- > 0;) {
        const size_t emitted = setup.emitters[i].count("species");
        if (emitted == species) {
            deleteItem(scene, {ItemRef::Emitters, i});
        } else if (emitted > species) {
            setup.emitters[i].set("species", static_cast<double>(emitted - 1));
        }
    }
    for (Settings& obstacle : setup.obstacles) {
        Numbers passing = obstacle.numbers("passes");
        std::erase(passing, static_cast<double>(species));
        for (double& number : passing) {
            number -= number > static_cast<double>(species) ? 1 : 0;
        }
        obstacle.set("passes", passing);
    }
    setup.species.erase(setup.species.begin() + static_cast<ptrdiff_t>(species));
    rearrangeMatrices(setup, sources);
    deleteAtoms(scene, atomsOfSpecies(state, species));
    editAtoms(state, state.id, [&](Atom& atom) { atom.species -= atom.species > species ? 1 : 0; });
}

void deleteGroup(Scene& scene, const std::string& name) {
    Setup& setup = scene.setup;
    const auto group = std::ranges::find(setup.groups, name, &NamedGroup::name);
    if (group != setup.groups.end()) {
        const auto index = static_cast<size_t>(group - setup.groups.begin());
        checkRemovable(setup, "groups", index);
        dropFromCharts(scene, "groups", index);
        dropFromControls(setup, "groups", index);
        setup.groups.erase(group);
    }
}

Setup withLooksOf(Setup setup, const Setup& other) {
    for (const char* key : {"title", "notes", "settling", "units", "unit_length", "unit_energy",
                            "unit_mass", "lesson", "standard_charts"}) {
        setup.general.set(key, other.general.value(key));
    }
    setup.look = other.look;
    setup.strainOrigin = other.strainOrigin;
    setup.shots = other.shots;
    setup.stamps = other.stamps;
    for (Stamp& stamp : setup.stamps) {
        stamp = stampInTermsOf(*setup.law, std::move(stamp));
    }
    setup.charts = other.charts;
    setup.controls = other.controls;
    setup.shelf = other.shelf;
    for (const NamedGroup& group : other.groups) {
        if (!group.isDriven() && !group.hasThermostat() &&
            std::ranges::count(setup.groups, group.name, &NamedGroup::name) == 0) {
            setup.groups.push_back(group);
        }
    }
    // With another number of species, there is no telling which is which.
    for (size_t i = 0; i < setup.species.size() && setup.species.size() == other.species.size();
         ++i) {
        for (const char* key : {"name", "color"}) {
            setup.species[i].set(key, other.species[i].value(key));
        }
    }
    return setup;
}

} // namespace atomarium
