#include "engine/editing/fill.h"
#include "engine/editing/fill_mask.h"
#include "engine/editing/shelf_edits.h"
#include "engine/formats/native/angle_json.h"
#include "engine/formats/native/experiment_json.h"
#include "engine/formats/native/json_values.h"
#include "engine/formats/native/kept_curve_json.h"
#include "engine/formats/native/link_json.h"
#include "engine/formats/native/protocol_json.h"
#include "engine/formats/native/scene_file.h"
#include "engine/formats/native/shelf_json.h"
#include "engine/formats/native/strain_json.h"
#include "engine/formats/native/trace_json.h"
#include "engine/formats/native/typed_json.h"
#include "engine/physics/odometer.h"
#include "engine/physics/population.h"
#include "engine/scene/charges.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/controls.h"
#include "engine/scene/limits.h"
#include "engine/scene/reactions.h"
#include "engine/scene/shots.h"
#include "engine/support/errors.h"

#include <nlohmann/json.hpp>

#include "engine/formats/native/apparatus_json.h"
#include "engine/formats/native/view_parameters.h"
#include <algorithm>
#include <numeric>

namespace atomarium {
namespace {

double readNumber(const Json& object, std::string_view prefix, const char* key, Kind kind,
                  double initial, Range valid) {
    return std::get<double>(
        readValue(object, {.key = key, .kind = kind, .initial = initial, .valid = valid}, prefix));
}

std::string readText(const Json& object, std::string_view prefix, const char* key,
                     const std::string& initial) {
    return std::get<std::string>(
        readValue(object, {.key = key, .kind = Kind::Line, .initial = initial}, prefix));
}

/// Calls `read(item, path)` for each item of the list under `key`, if there is one.
template <class Read>
void forEachItem(const Json& object, std::string_view prefix, const char* key, const Read& read,
                 size_t most = limits::items) {
    if (!object.contains(key)) {
        return;
    }
    const std::string path = std::string(prefix) + key;
    const Json& list = asList(object[key], path);
    if (list.size() > most) {
        throw InputError(Text::tr("{0} has {1} entries, but the limit is {2}."), path, list.size(),
                         most);
    }
    for (size_t i = 0; i < list.size(); ++i) {
        read(list[i], fmt::format("{}.{}", path, i));
    }
}

void checkHeader(const Json& root) {
    if (!root.is_object() || readText(root, "", "format", "atomarium") != "atomarium") {
        throw InputError(Text::tr("The file is JSON, but no Atomarium scene."));
    }
    const double version = readNumber(root, "", "version", Kind::Integer, 1, {1, 1e9});
    if (version > sceneFileVersion) {
        throw InputError(
            Text::tr("The scene has format version {0}, and this Atomarium reads up to "
                     "version {1}. Open it with a newer one."),
            version, sceneFileVersion);
    }
}

/// As many as a matrix has rows, or else those of a new scene.
void assumeSpecies(Setup& setup) {
    for (const Parameter& parameter : setup.rules.table()) {
        while (parameter.isMatrix() && parameter.sizeKey.empty() &&
               setup.species.size() < setup.rules.matrix(parameter.key).size()) {
            setup.addSpecies();
        }
    }
    if (setup.species.empty()) {
        setup.species = startingSetup(*setup.law).species;
    }
}

/// Those of a scene or of a stamp.
std::vector<Settings> readReactions(const Json& owner, std::string_view prefix) {
    std::vector<Settings> reactions;
    forEachItem(
        owner, prefix, "reactions",
        [&](const Json& item, const std::string& path) {
            readSettings(item, reactions.emplace_back(reactionParameters()), path);
        },
        limits::reactions);
    return reactions;
}

Setup readSetup(const Json& root) {
    const std::string& usual = allLaws().front()->name;
    Setup setup(lawNamed(root.contains("law")
                             ? readText(asObject(root["law"], "law"), "law.", "name", usual)
                             : usual));
    std::vector<std::string> otherKeys{
        "format", "version",   "species",         "step",      "time",
        "atoms",  "fill",      "next_id",         "camera",    "chart",
        "speed",  "groups",    "stamps",          "junctions", "links",
        "angles", "pointer",   "emitter_credit",  "protocol",  "protocol_origins",
        "charts", "reactions", "reaction_counts", "followed",  "experiment"};
    otherKeys.insert(otherKeys.end(), {"controls", "kept_curves", "shelf", "strain_origin"});
    std::ranges::transform(itemLists, std::back_inserter(otherKeys), &ItemList::key);
    otherKeys.emplace_back("shots");
    otherKeys.insert(otherKeys.end(), {"obstacle_motions", "grip", "box_is_scaled"});
    for (const Section& section : sections) {
        otherKeys.emplace_back(section.key);
    }
    readSettings(root, setup.general, "", otherKeys);
    for (const Section& section : sections) {
        if (section.key == "law" && setup.law->typed) {
            readTypedLaw(root["law"], setup);
        } else if (root.contains(section.key)) {
            readSettings(root[section.key], setup.*section.settings, section.key,
                         section.key == "law" ? std::vector<std::string>{"name"}
                                              : std::vector<std::string>());
        }
    }
    forEachItem(root, "", "species", [&](const Json& item, const std::string& path) {
        readSettings(item, setup.addSpecies(), path);
    });
    if (!root.contains("species")) {
        assumeSpecies(setup);
    }
    for (const ItemList& list : itemLists) {
        forEachItem(root, "", list.key, [&](const Json& item, const std::string& path) {
            readItem(item, (setup.*list.items).emplace_back(list.table()), path);
        });
    }
    setup.reactions = readReactions(root, "");
    return setup;
}

/// A hand-written section that leaves out its switch, such as a thermostat's kind, does nothing.
void remarkOnIdleKeys(const Json& root, const Setup& setup, Remarks& remarks) {
    for (const Section& section : sections) {
        const Settings& settings = setup.*section.settings;
        const auto given = root.find(section.key);
        for (const Parameter& parameter : settings.table()) {
            if (given != root.end() && given->contains(parameter.key) &&
                !given->contains(parameter.relevantWhen.key) && !settings.isRelevant(parameter)) {
                remarks.push_back(idleRemark(fmt::format("{}.{}", section.key, parameter.key),
                                             settings, parameter));
            }
        }
    }
    for (size_t i = 0; i < setup.reactions.size(); ++i) {
        if (setup.reactions[i].number("heat") != 0 && !setup.reactions[i].flag("balance")) {
            remarks.push_back(
                fillIn(Text::tr("reactions.{0}.heat has no effect unless balance is true."), i));
        }
    }
}

void sortById(State& state) {
    if (!std::ranges::is_sorted(state.id)) {
        std::vector<size_t> order(state.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](size_t i) { return state.id[i]; });
        state.keepRows(order);
    }
    if (const AtomId* twice = std::ranges::adjacent_find(state.id); twice != state.id.end()) {
        throw InputError(Text::tr("atoms.id has {0} twice."), *twice);
    }
    if (state.size() > 0 && state.id.back() > limits::largestId) {
        throw InputError(Text::tr("atoms.id must be at most {0}."), limits::largestId);
    }
}

void readAtoms(const Json& atoms, const Law& law, State& state) {
    std::vector<std::string> keys = law.columns;
    keys.insert(keys.end(), emissionColumns.begin(), emissionColumns.end());
    keys.insert(keys.end(), travelColumns.begin(), travelColumns.end());
    keys.insert(keys.end(), {stateColumn, reactedColumn});
    for (const std::string& key : keys) {
        if (asObject(atoms, "atoms").contains(key)) {
            state.extras[key] = {};
        }
    }
    forEachColumn(state, [&](const char* key, const auto&) { keys.emplace_back(key); });
    checkKeys(atoms, "atoms.", keys);
    if (atoms.empty()) {
        return;
    }
    if (!atoms.contains("x") || !atoms.contains("y")) {
        throw InputError(Text::tr("atoms.{0} is missing."), atoms.contains("x") ? "y" : "x");
    }
    forEachColumn(state, [&]<class T>(const char* key, Column<T>& column) {
        if (atoms.contains(key)) {
            column = readColumn<T>(atoms[key], std::string("atoms.") + key);
        }
    });
    const size_t count = state.x.size();
    forEachColumn(state, [&]<class T>(const char* key, Column<T>& column) {
        if (!atoms.contains(key)) {
            column = Column<T>(count, 0);
        } else if (column.size() != count) {
            throw InputError(Text::tr("atoms.{0} has {1} values, but atoms.x has {2}."), key,
                             column.size(), count);
        }
    });
    if (!atoms.contains("id")) {
        std::vector<AtomId> ids(count);
        std::iota(ids.begin(), ids.end(), 0);
        state.id = std::move(ids);
    }
    if (std::ranges::any_of(state.pinned, [](uint8_t pinned) { return pinned > 1; })) {
        throw InputError(Text::tr("atoms.pinned must hold only 0 and 1, or false and true."));
    }
    sortById(state);
    if (state.spin == state.angle) {
        state.spin = state.angle; // Under most laws both are all zeros, and can share their memory.
    }
}

Junction readJunction(const Json& json, const std::string& path, const State& state) {
    checkKeys(asObject(json, path), path + ".", {"atoms", "charges"});
    const auto list = [&](const char* key, double largest) {
        const Parameter wanted{.key = key,
                               .kind = Kind::Integers,
                               .initial = Numbers(),
                               .valid = {0, largest},
                               .length = {2, 3}};
        return std::get<Numbers>(readValue(json, wanted, path + "."));
    };
    const Numbers atoms = list("atoms", limits::largestId);
    const Numbers charges = list("charges", maxCharges - 1);
    if (atoms.empty() || atoms.size() != charges.size()) {
        throw InputError(Text::tr("{0} needs 2 or 3 atoms, and as many charges."), path);
    }
    Junction junction;
    for (size_t i = 0; i < atoms.size(); ++i) {
        const auto atom = static_cast<AtomId>(atoms[i]);
        if (!state.indexOf(atom) || std::ranges::count(junction.members(), atom) > 0) {
            throw InputError(Text::tr("{0}.atoms has {1}, which is no atom's id or stands twice."),
                             path, atom);
        }
        junction.atoms[i] = atom;
        junction.charges[junction.size++] = static_cast<uint8_t>(charges[i]);
    }
    return junction;
}

void readApparatus(const Json& root, const Setup& setup, State& state) {
    std::vector<ObstacleMotion> motions;
    forEachItem(root, "", "obstacle_motions", [&](const Json& item, const std::string& path) {
        motions.push_back(readObstacleMotion(item, path));
    });
    // Those of obstacles that someone has taken out of the file must not pass to later ones.
    motions.resize(std::min(motions.size(), setup.obstacles.size()));
    state.obstacles = std::move(motions);
    state.grip = readGrip(root, "");
    if (std::get<bool>(
            readValue(root, {.key = "box_is_scaled", .kind = Kind::Flag, .initial = false}, ""))) {
        state.scaledBox = Box(setup.box).size();
    }
}

State readState(const Json& root, const Setup& setup, LinkReader links = {}) {
    State state;
    if (root.contains("atoms")) {
        readAtoms(root["atoms"], *setup.law, state);
    }
    std::vector<Junction> junctions;
    forEachItem(
        root, "", "junctions",
        [&](const Json& item, const std::string& path) {
            junctions.push_back(readJunction(item, path, state));
        },
        limits::links);
    state.junctions = std::move(junctions);
    if (root.contains("links")) {
        links.finish(root["links"], Box(setup.box), state);
    }
    if (root.contains("angles")) {
        state.angles = readAngles(root["angles"], Box(setup.box), state);
    }
    if (root.contains("emitter_credit")) {
        state.emitterCredit = readColumn<double>(root["emitter_credit"], "emitter_credit");
        if (!std::ranges::all_of(state.emitterCredit,
                                 [](double credit) { return notNegative.contains(credit); })) {
            throw InputError(Text::tr("emitter_credit must hold numbers from 0 to {0}."),
                             notNegative.high);
        }
    }
    if (root.contains("reaction_counts")) {
        state.reactionCounts = readColumn<double>(root["reaction_counts"], "reaction_counts");
        if (!std::ranges::all_of(state.reactionCounts,
                                 [](double count) { return count >= 0 && isDefined(count); })) {
            throw InputError(Text::tr("reaction_counts must hold numbers from 0 up."));
        }
    }
    readApparatus(root, setup, state);
    const Value pointer = readValue(
        root,
        {.key = "pointer", .kind = Kind::Vector, .valid = {-limits::magnitude, limits::magnitude}},
        "");
    if (const auto* place = std::get_if<Numbers>(&pointer)) {
        state.pointer = Vec2{(*place)[0], (*place)[1]};
    }

    const double step = readNumber(root, "", "step", Kind::Integer, 0, {0, limits::steps});
    state.step = static_cast<int64_t>(step);
    state.time = readNumber(root, "", "time", Kind::Number, step * setup.timeStep(), {0, 1e20});
    const double nextId = readNumber(root, "", "next_id", Kind::Integer, 0, {0, UINT32_MAX});
    state.nextId =
        std::max(static_cast<AtomId>(nextId), state.size() > 0 ? state.id.back() + 1 : 0);
    return state;
}

/// One that gives no region fills the box. A word or a picture takes from the box whatever it
/// leaves out, and a word keeps a margin.
Settings readFill(const Json& json, const std::string& path, const Box& box) {
    Settings fill(fillParameters());
    readSettings(json, fill, path);
    const bool givesRegion =
        std::ranges::any_of(std::array{"shape", "x", "y", "width", "height"},
                            [&](const char* key) { return json.contains(key); });
    if (hasMask(fill) || (!box.open() && !givesRegion)) {
        const Vec2 middle = box.open() ? Vec2() : box.size() / 2;
        const Vec2 size = box.size() * (fill.text("shape") == "text" ? 0.8 : 1);
        for (const auto& [key, value] :
             {std::pair{"x", middle.x}, {"y", middle.y}, {"width", size.x}, {"height", size.y}}) {
            if (!json.contains(key)) {
                fill.set(key, value);
            }
        }
    }
    return fill;
}

NamedGroup readGroup(const Json& group, const std::string& path) {
    NamedGroup named;
    readSettings(group, named.motion, path, {"name", "atoms", "thermostat"});
    if (group.contains("thermostat")) {
        readSettings(group["thermostat"], named.thermostat, path + ".thermostat");
    }
    std::vector<AtomId> atoms;
    if (group.contains("atoms")) {
        atoms = readColumn<AtomId>(group["atoms"], path + ".atoms").toVector();
    }
    std::ranges::sort(atoms);
    atoms.erase(std::unique(atoms.begin(), atoms.end()), atoms.end());
    named.name = readText(group, path + ".", "name", "");
    named.atoms = std::move(atoms);
    return named;
}

Stamp readStamp(const Json& stamp, const std::string& path, const Law& law) {
    checkKeys(asObject(stamp, path), path + ".",
              {"name", "law", "reactions", "species", "atoms", "links", "angles"});
    Setup own(law);
    forEachItem(stamp, path + ".", "species", [&](const Json& item, const std::string& itemPath) {
        readSettings(item, own.addSpecies(), itemPath);
    });
    std::optional<Settings> rules;
    if (stamp.contains("law") && law.typed) {
        readTypedLaw(stamp["law"], own);
        rules = own.rules;
    } else if (stamp.contains("law")) {
        readSettings(stamp["law"], rules.emplace(own.rules), path + ".law");
    }
    own.reactions = readReactions(stamp, path + ".");
    try {
        checkReactionSpecies(own);
        return {readText(stamp, "", "name", ""), own.species, readState(stamp, own), rules,
                own.reactions};
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", path, error.what());
    }
}

ChartHistory readChart(const Json& json, const State& state) {
    std::vector<std::string> keys{"marks", "traces"};
    for (const SampleField& field : sampleFields) {
        keys.emplace_back(field.key);
    }
    checkKeys(asObject(json, "chart"), "chart.", keys);

    std::vector<Sample> samples;
    for (const SampleField& field : sampleFields) {
        if (!json.contains(field.key)) {
            continue;
        }
        const auto column = readColumn<double>(json[field.key], fmt::format("chart.{}", field.key));
        if (field.value == &Sample::step) {
            samples.resize(column.size());
        } else if (column.size() != samples.size()) {
            throw InputError(Text::tr("chart.{0} has {1} values, but chart.step has {2}."),
                             field.key, column.size(), samples.size());
        }
        for (size_t i = 0; i < column.size(); ++i) {
            samples[i].*field.value = column[i];
        }
    }
    ChartHistory chart;
    for (const Sample& sample : samples) {
        if (!(sample.step >= (chart.empty() ? 0 : chart.last().step))) {
            throw InputError(Text::tr("chart.step must hold rising step numbers."));
        }
        // Someone who sets the step back by hand wants the run to start there.
        if (sample.step <= static_cast<double>(state.step)) {
            chart.append(sample);
        }
    }
    forEachItem(json, "chart.", "marks", [&](const Json& item, const std::string& path) {
        checkKeys(asObject(item, path), path + ".", {"step", "label"});
        chart.mark({readNumber(item, path + ".", "step", Kind::Integer, 0, {0, limits::steps}),
                    readText(item, path + ".", "label", "")});
    });
    forEachItem(json, "chart.", "traces", [&](const Json& item, const std::string& path) {
        Trace trace = readTrace(item, path, static_cast<double>(state.step));
        chart.traces[readText(item, path + ".", "name", "")] = std::move(trace);
    });
    return chart;
}

/// A fault in how a scene came about must not keep the scene itself from opening.
void readPast(const Json& root, Draft& draft) {
    try {
        draft.scene.experiment = readExperiment(root["experiment"], draft.scene);
    } catch (const InputError& error) {
        draft.remarks.push_back(
            fillIn(Text::tr("The scene opens without its experiment. {0}"), error.what()));
    }
}

/// Last, since a control may name any other part of the set-up.
void readTeachingAids(const Json& root, Scene& scene) {
    forEachItem(
        root, "", "controls",
        [&](const Json& item, const std::string& path) {
            Settings control(controlParameters());
            readSettings(item, control, path);
            try {
                checkControlKey(scene.setup, control.text("key"));
            } catch (const InputError& error) {
                throw InputError("{0}.key: {1}", path, error.what());
            }
            scene.setup.controls.push_back(std::move(control));
        },
        mostControls);
    constexpr size_t mostKeptCurves = 2000;
    forEachItem(
        root, "", "kept_curves",
        [&](const Json& item, const std::string& path) {
            scene.keptCurves.push_back(readKeptCurve(item, path));
        },
        mostKeptCurves);
}

AtomIds readFollowed(const Json& json) {
    std::vector<AtomId> atoms = readColumn<AtomId>(json, "followed").toVector();
    std::ranges::sort(atoms);
    atoms.erase(std::unique(atoms.begin(), atoms.end()), atoms.end());
    return atoms;
}

} // namespace

Draft readSceneJson(const Json& root, LinkReader links) {
    checkHeader(root);
    Draft draft{{readSetup(root)}};
    Scene& scene = draft.scene;
    scene.state = readState(root, scene.setup, std::move(links));
    if (!root.contains("law") || !root["law"].contains("name")) {
        draft.remarks.push_back(
            fillIn(Text::tr("The scene names no law, so it gets {0}."), scene.setup.law->name));
    }
    remarkOnIdleKeys(root, scene.setup, draft.remarks);
    forEachItem(
        root, "", "fill",
        [&](const Json& item, const std::string& path) {
            draft.fills.push_back(readFill(item, path, Box(scene.setup.box)));
        },
        limits::fills);
    forEachItem(root, "", "groups", [&](const Json& item, const std::string& path) {
        scene.setup.groups.push_back(readGroup(item, path));
    });
    forEachItem(root, "", "stamps", [&](const Json& item, const std::string& path) {
        scene.setup.stamps.push_back(readStamp(item, path, *scene.setup.law));
    });
    forEachItem(
        root, "", "shelf",
        [&](const Json& item, const std::string& path) {
            scene.setup.shelf.push_back(readShelvedRules(item, path));
        },
        mostOnShelf);
    forEachItem(root, "", "charts", [&](const Json& item, const std::string& path) {
        readSettings(item, scene.setup.charts.emplace_back(chartParameters()), path);
    });
    forEachItem(root, "", "protocol", [&](const Json& item, const std::string& path) {
        scene.setup.protocol.push_back(readStage(item, path, scene.setup));
    });
    if (root.contains("protocol_origins")) {
        scene.setup.protocolOrigins =
            readValuesByPath(root["protocol_origins"], "protocol_origins", scene.setup);
    }
    forEachItem(
        root, "", "shots",
        [&](const Json& item, const std::string& path) {
            readSettings(item, scene.setup.shots.emplace_back(shotParameters()), path);
        },
        limits::shots);
    if (root.contains("camera")) {
        Settings camera(cameraParameters());
        readSettings(root["camera"], camera, "camera");
        scene.camera = cameraFrom(camera);
    }
    if (root.contains("speed")) {
        scene.speed = std::get<double>(readValue(root, speedParameters().front(), ""));
    }
    if (root.contains("chart")) {
        scene.chart = readChart(root["chart"], scene.state);
    }
    if (root.contains("strain_origin")) {
        scene.setup.strainOrigin = readStrainOrigin(root["strain_origin"]);
    }
    if (root.contains("followed")) {
        scene.followed = readFollowed(root["followed"]);
    }
    readTeachingAids(root, scene);
    if (root.contains("experiment")) {
        readPast(root, draft);
    }
    return draft;
}

} // namespace atomarium
