#include "engine/formats/native/experiment_json.h"

#include "engine/editing/validation.h"
#include "engine/formats/native/apparatus_json.h"
#include "engine/formats/native/json_values.h"
#include "engine/formats/native/scene_file.h"
#include "engine/scene/barostat.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace atomarium {
namespace {

/// Nobody reads these by eye, so they are short in a text file too.
constexpr ColumnStyle momentStyle = ColumnStyle::Base64IfLong;

template <class Items, class Write>
void writeJsonList(const Items& items, Sink& sink, const Write& write) {
    sink.write("[");
    const char* separator = "\n";
    for (const auto& item : items) {
        sink.write(std::exchange(separator, ",\n"));
        write(item);
    }
    sink.write("]");
}

template <class Read>
void readJsonList(const Json& object, const std::string& prefix, const char* key,
                  const Read& read) {
    if (!object.contains(key)) {
        return;
    }
    const Json& list = asList(object[key], prefix + key);
    if (list.size() > limits::items) {
        throw InputError(Text::tr("{0} has {1} entries, but the limit is {2}."), prefix + key,
                         list.size(), limits::items);
    }
    for (size_t i = 0; i < list.size(); ++i) {
        read(list[i], fmt::format("{}{}.{}", prefix, key, i));
    }
}

int64_t readStepOf(const Json& object, const std::string& prefix) {
    static const Parameter step{
        .key = "step", .kind = Kind::Integer, .initial = 0.0, .valid = {0, limits::steps}};
    return static_cast<int64_t>(std::get<double>(readValue(object, step, prefix)));
}

Scene readMoment(const Json& json, const std::string& path) {
    if (asObject(json, path).contains("experiment") || json.contains("fill")) {
        throw InputError(Text::tr("{0} must have no experiment and no fill of its own."), path);
    }
    try {
        Scene scene = readSceneJson(json, {}).scene;
        validate(scene);
        return scene;
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", path, error.what());
    }
}

ColumnChange readColumnChange(const Json& json, const std::string& path) {
    checkKeys(asObject(json, path), path + ".", {"column", "atoms", "values"});
    ColumnChange change{std::get<std::string>(
        readValue(json, {.key = "column", .kind = Kind::Line, .initial = ""}, path + "."))};
    if (json.contains("atoms") && json.contains("values")) {
        change.atoms = readColumn<AtomId>(json["atoms"], path + ".atoms");
        change.values = readColumn<double>(json["values"], path + ".values");
    }
    if (change.atoms.empty() || change.atoms.size() != change.values.size()) {
        throw InputError(Text::tr("{0} needs atoms, and as many values."), path);
    }
    return change;
}

std::shared_ptr<const Intervention> readIntervention(const Json& json, const std::string& path,
                                                     const Intervention* previous) {
    const std::string prefix = path + ".";
    checkKeys(asObject(json, path), prefix,
              {"step", "starts_run", "on_gpu", "pointer", "grip", "scene", "rules", "changes"});
    const auto flag = [&](const char* key) {
        return std::get<bool>(
            readValue(json, {.key = key, .kind = Kind::Flag, .initial = false}, prefix));
    };
    Intervention read{.step = readStepOf(json, prefix),
                      .startsRun = flag("starts_run"),
                      .device = flag("on_gpu") ? std::optional<size_t>(0) : std::nullopt,
                      .grip = readGrip(json, prefix)};
    if (json.contains("scene")) {
        Scene scene = readMoment(json["scene"], prefix + "scene");
        read.setup = std::make_shared<const Setup>(std::move(scene.setup));
        read.state = std::move(scene.state);
        read.state->step = read.step;
    } else if (!previous) {
        throw InputError(Text::tr("{0}.scene is missing."), path);
    } else if (json.contains("rules")) {
        read.setup =
            std::make_shared<const Setup>(readMoment(json["rules"], prefix + "rules").setup);
    } else {
        read.setup = previous->setup;
    }
    const Value pointer = readValue(
        json,
        {.key = "pointer", .kind = Kind::Vector, .valid = {-limits::magnitude, limits::magnitude}},
        prefix);
    if (const auto* place = std::get_if<Numbers>(&pointer)) {
        read.pointer = Vec2{(*place)[0], (*place)[1]};
    }
    readJsonList(json, prefix, "changes", [&](const Json& item, const std::string& itemPath) {
        read.changes.push_back(readColumnChange(item, itemPath));
    });
    return std::make_shared<const Intervention>(std::move(read));
}

template <class List>
bool risesWithin(const List& list, int64_t first, int64_t last) {
    int64_t earliest = first;
    for (const auto& entry : list) {
        if (entry->step < std::exchange(earliest, entry->step + 1) || entry->step > last) {
            return false;
        }
    }
    return true;
}

void checkStepsOf(const Experiment& experiment) {
    const int64_t first = experiment.firstStep();
    const int64_t last = experiment.lastStep();
    if (!risesWithin(experiment.interventions, first, last) ||
        !risesWithin(experiment.waypoints, first, last) || experiment.shownStep < first ||
        experiment.shownStep > last || experiment.start().step > first) {
        throw InputError(Text::tr("Its steps must rise from its start to its end."));
    }
}

} // namespace

void writeIntervention(const Intervention& intervention, const Intervention* previous, Sink& sink) {
    sink.write(fmt::format(R"({{"step": {}{}{})", intervention.step,
                           intervention.startsRun ? R"(, "starts_run": true)" : "",
                           intervention.device ? R"(, "on_gpu": true)" : ""));
    if (const auto& pointer = intervention.pointer) {
        sink.write(R"(, "pointer": )" + jsonText(Numbers{pointer->x, pointer->y}));
    }
    if (intervention.grip) {
        sink.write(R"(, "grip": )" + gripText(*intervention.grip));
    }
    if (intervention.state || !previous || previous->setup != intervention.setup) {
        sink.write(intervention.state ? R"(, "scene": )" : R"(, "rules": )");
        const State state = intervention.state.value_or(State());
        writeSceneJson({withBoxOf(*intervention.setup, state), state}, momentStyle, sink);
    }
    if (!intervention.changes.empty()) {
        sink.write(R"(, "changes": )");
        writeJsonList(intervention.changes, sink, [&](const ColumnChange& change) {
            sink.write(fmt::format(R"({{"column": {}, "atoms": )", jsonText(change.column)));
            writeColumn(change.atoms, momentStyle, sink);
            sink.write(R"(, "values": )");
            writeColumn(change.values, momentStyle, sink);
            sink.write("}");
        });
    }
    sink.write("}");
}

void writeExperiment(const Experiment& experiment, Sink& sink) {
    sink.write(fmt::format(R"({{"step": {}, "edits": )", experiment.shownStep));
    const Intervention* previous = nullptr;
    writeJsonList(experiment.interventions, sink, [&](const auto& intervention) {
        writeIntervention(*intervention, std::exchange(previous, intervention.get()), sink);
    });
    if (!experiment.waypoints.empty()) {
        sink.write(R"(, "waypoints": )");
        writeJsonList(experiment.waypoints, sink, [&](const auto& waypoint) {
            writeSceneJson(
                {withBoxOf(*experiment.interventionAt(waypoint->step).setup, *waypoint), *waypoint},
                momentStyle, sink);
        });
    }
    if (experiment.lostStart) {
        sink.write(R"(, "start": )");
        writeIntervention(*experiment.lostStart, nullptr, sink);
    }
    if (const Scene& end = *experiment.end; end.state.step != experiment.shownStep) {
        sink.write(R"(, "end": )");
        writeSceneJson({end.setup, end.state, end.chart}, momentStyle, sink);
    }
    sink.write("}");
}

std::shared_ptr<const Experiment> readExperiment(const Json& json, const Scene& scene) {
    const std::string prefix = "experiment.";
    checkKeys(asObject(json, "experiment"), prefix, {"step", "edits", "waypoints", "start", "end"});
    Experiment read{.shownStep = readStepOf(json, prefix)};
    if (read.shownStep != scene.state.step) {
        throw InputError(Text::tr("It belongs to step {0}, and the scene is at step {1}."),
                         read.shownStep, scene.state.step);
    }
    auto& list = read.interventions;
    readJsonList(json, prefix, "edits", [&](const Json& item, const std::string& path) {
        list.push_back(readIntervention(item, path, list.empty() ? nullptr : list.back().get()));
    });
    if (list.empty()) {
        throw InputError(Text::tr("{0}.scene is missing."), "experiment.edits.0");
    }
    readJsonList(json, prefix, "waypoints", [&](const Json& item, const std::string& path) {
        read.waypoints.push_back(std::make_shared<const State>(readMoment(item, path).state));
    });
    if (json.contains("start")) {
        read.lostStart = readIntervention(json["start"], prefix + "start", nullptr);
    }
    read.end = std::make_shared<const Scene>(json.contains("end")
                                                 ? readMoment(json["end"], prefix + "end")
                                                 : Scene{scene.setup, scene.state, scene.chart});
    checkStepsOf(read);
    return std::make_shared<const Experiment>(std::move(read));
}

} // namespace atomarium
