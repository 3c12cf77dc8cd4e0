#include "engine/formats/native/angle_json.h"
#include "engine/formats/native/apparatus_json.h"
#include "engine/formats/native/experiment_budget.h"
#include "engine/formats/native/experiment_json.h"
#include "engine/formats/native/json_values.h"
#include "engine/formats/native/kept_curve_json.h"
#include "engine/formats/native/link_json.h"
#include "engine/formats/native/protocol_json.h"
#include "engine/formats/native/scene_file.h"
#include "engine/formats/native/shelf_json.h"
#include "engine/formats/native/strain_json.h"
#include "engine/formats/native/trace_json.h"
#include "engine/scene/controls.h"
#include "engine/scene/items.h"
#include "engine/support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace atomarium {
namespace {

/// Writes an object with a member to a line, so that people can read and compare files.
class ObjectWriter {
public:
    ObjectWriter(Sink& sink, size_t depth) : sink_(sink), indent_(2 * depth, ' ') {
        sink_.write("{");
    }

    /// Starts a line for a member.
    void line(std::string_view text) {
        sink_.write(fmt::format("{}\n{}  {}", empty_ ? "" : ",", indent_, text));
        empty_ = false;
    }

    void member(std::string_view key, std::string_view value = {}) {
        line(fmt::format("\"{}\": {}", key, value));
    }

    /// Calls `write(item, sink)` for each item. An empty list is left out.
    template <class Items, class Write>
    void list(std::string_view key, const Items& items, const Write& write) {
        if (items.empty()) {
            return;
        }
        member(key);
        char separator = '[';
        for (const auto& item : items) {
            sink_.write(fmt::format("{}\n{}    ", std::exchange(separator, ','), indent_));
            write(item, sink_);
        }
        sink_.write(fmt::format("\n{}  ]", indent_));
    }

    void close() { sink_.write(fmt::format("\n{}}}", indent_)); }

private:
    Sink& sink_;
    std::string indent_;
    bool empty_ = true;
};

std::string objectText(const std::vector<std::string>& members) {
    return fmt::format("{{{}}}", joined(members));
}

void writeSettings(const Settings& settings, Sink& sink) {
    sink.write(objectText(jsonMembers(settings)));
}

void writeSetup(const Setup& setup, ObjectWriter& root) {
    for (const std::string& member : jsonMembers(setup.general)) {
        root.line(member);
    }
    for (const Section& section : sections) {
        if (const Settings& own = setup.*section.settings;
            section.optional && own == Settings(own.table())) {
            continue;
        }
        std::vector<std::string> members = jsonMembers(setup.*section.settings);
        if (section.settings == &Setup::rules) {
            members.insert(members.begin(), "\"name\": " + jsonText(setup.law->name));
        }
        root.member(section.key, objectText(members));
    }
    root.list("species", setup.species, writeSettings);
    for (const ItemList& list : itemLists) {
        root.list(list.key, setup.*list.items, writeSettings);
    }
    root.list("reactions", setup.reactions, writeSettings);
    root.list("protocol", setup.protocol,
              [&](const Stage& stage, Sink& sink) { sink.write(stageText(stage, setup)); });
    if (!setup.protocolOrigins.empty()) {
        root.member("protocol_origins", valuesByPathText(setup.protocolOrigins, setup));
    }
    root.list("charts", setup.charts, writeSettings);
    root.list("controls", liveControls(setup), writeSettings);
    root.list("shots", setup.shots, writeSettings);
}

void writeAtoms(const State& state, ColumnStyle style, Sink& sink, size_t depth) {
    ObjectWriter atoms(sink, depth);
    forEachColumn(state, [&](const char* key, const auto& column) {
        atoms.member(key);
        writeColumn(column, style, sink);
    });
    atoms.close();
}

void writeLinks(const State& state, ObjectWriter& object) {
    object.list("links", state.links,
                [&](const Link& link, Sink& sink) { sink.write(linkText(link, state)); });
    object.list("angles", state.angles,
                [](const Angle& angle, Sink& sink) { sink.write(angleText(angle)); });
}

void writeApparatus(const State& state, ObjectWriter& root) {
    root.list("obstacle_motions", state.obstacles, [](const ObstacleMotion& motion, Sink& sink) {
        sink.write(obstacleMotionText(motion));
    });
    if (state.grip) {
        root.member("grip", gripText(*state.grip));
    }
    if (state.scaledBox) {
        root.member("box_is_scaled", "true");
    }
}

void writeGroupsAndStamps(const Setup& setup, ColumnStyle style, ObjectWriter& root) {
    root.list("groups", setup.groups, [&](const NamedGroup& group, Sink& sink) {
        sink.write(fmt::format(R"({{"name": {}, {}, "thermostat": {}, "atoms": )",
                               jsonText(group.name), joined(jsonMembers(group.motion)),
                               objectText(jsonMembers(group.thermostat))));
        writeColumn(group.atoms, style, sink);
        sink.write("}");
    });
    root.list("stamps", setup.stamps, [&](const Stamp& stamp, Sink& sink) {
        ObjectWriter object(sink, 2);
        object.member("name", jsonText(stamp.name));
        object.list("species", stamp.species, writeSettings);
        object.list("reactions", stamp.reactions, writeSettings);
        if (stamp.rules) {
            object.member("law", objectText(jsonMembers(*stamp.rules)));
        }
        object.member("atoms");
        writeAtoms(stamp.atoms, style, sink, 3);
        writeLinks(stamp.atoms, object);
        object.close();
    });
}

void writeChart(const ChartHistory& history, ColumnStyle style, Sink& sink) {
    ObjectWriter chart(sink, 1);
    const std::vector<Sample> samples = history.samples();
    for (const SampleField& field : sampleFields) {
        std::vector<double> column(samples.size());
        std::ranges::transform(samples, column.begin(), field.value);
        chart.member(field.key);
        writeColumn<double>(std::move(column), style, sink);
    }
    chart.list("marks", history.marks(), [](const ChartMark& mark, Sink& out) {
        out.write(fmt::format(R"({{"step": {}, "label": {}}})", mark.step, jsonText(mark.label)));
    });
    chart.list("traces", history.traces, [&](const auto& entry, Sink& out) {
        writeTrace(entry.first, entry.second, style, out);
    });
    chart.close();
}

} // namespace

Remarks writeSceneJson(const Scene& scene, ColumnStyle style, Sink& sink) {
    ObjectWriter root(sink, 0);
    root.member("format", "\"atomarium\"");
    root.member("version", fmt::to_string(sceneFileVersion));
    writeSetup(scene.setup, root);
    if (const auto& camera = scene.camera) {
        root.member("camera", fmt::format(R"({{"x": {}, "y": {}, "span": {}, "follow": {}}})",
                                          exactText(camera->centre.x), exactText(camera->centre.y),
                                          camera->span, camera->follows));
    }
    if (!scene.followed.empty()) {
        root.member("followed");
        writeColumn(scene.followed, style, sink);
    }
    if (scene.speed) {
        root.member("speed", exactText(*scene.speed));
    }
    root.member("step", fmt::to_string(scene.state.step));
    root.member("time", exactText(scene.state.time));
    root.member("next_id", fmt::to_string(scene.state.nextId));
    root.member("atoms");
    writeAtoms(scene.state, style, sink, 1);
    writeLinks(scene.state, root);
    if (const auto& pointer = scene.state.pointer) {
        root.member("pointer", jsonText(Numbers{pointer->x, pointer->y}));
    }
    writeApparatus(scene.state, root);
    if (!scene.state.emitterCredit.empty()) {
        root.member("emitter_credit");
        writeColumn(scene.state.emitterCredit, style, sink);
    }
    if (!scene.state.reactionCounts.empty()) {
        root.member("reaction_counts");
        writeColumn(scene.state.reactionCounts, style, sink);
    }
    root.list("junctions", scene.state.junctions, [](const Junction& junction, Sink& out) {
        const auto charges = std::span(junction.charges).first(junction.size);
        out.write(
            fmt::format(R"({{"atoms": {}, "charges": {}}})",
                        jsonText(Numbers(junction.members().begin(), junction.members().end())),
                        jsonText(Numbers(charges.begin(), charges.end()))));
    });
    writeGroupsAndStamps(scene.setup, style, root);
    root.list("shelf", scene.setup.shelf,
              [](const ShelvedRules& entry, Sink& out) { out.write(shelvedRulesText(entry)); });
    if (const auto& origin = scene.setup.strainOrigin) {
        root.member("strain_origin");
        writeStrainOrigin(*origin, style, sink);
    }
    if (scene.chart != ChartHistory()) {
        root.member("chart");
        writeChart(scene.chart, style, sink);
    }
    root.list("kept_curves", scene.keptCurves,
              [&](const KeptCurve& curve, Sink& out) { writeKeptCurve(curve, style, out); });
    Remarks remarks;
    if (const std::optional<Experiment> experiment = experimentToSave(scene, remarks)) {
        root.member("experiment");
        writeExperiment(*experiment, sink);
    }
    root.close();
    sink.write("\n");
    return remarks;
}

} // namespace atomarium
