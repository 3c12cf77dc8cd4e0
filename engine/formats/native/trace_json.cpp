#include "engine/formats/native/trace_json.h"

#include "engine/formats/native/json_values.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace atomarium {

namespace {

// Rows are stored as one column, field after field.

template <class Row>
std::vector<Row> readRows(const Json& json, const std::string& path) {
    const Column<double> numbers = readColumn<double>(json, path);
    if (numbers.bytes().size() % sizeof(Row) != 0) {
        throw InputError(Text::tr("{0} must have {1} numbers for each row."), path,
                         sizeof(Row) / sizeof(double));
    }
    std::vector<Row> rows(numbers.bytes().size() / sizeof(Row));
    std::ranges::copy(numbers.bytes(), std::as_writable_bytes(std::span(rows)).begin());
    return rows;
}

template <class Row>
void writeRows(std::span<const Row> rows, ColumnStyle style, Sink& sink) {
    std::vector<double> numbers(rows.size_bytes() / sizeof(double));
    std::ranges::copy(std::as_bytes(rows), std::as_writable_bytes(std::span(numbers)).begin());
    writeColumn<double>(std::move(numbers), style, sink);
}

std::vector<ProfileBlock> readProfileBlocks(const Json& json, const std::string& path,
                                            double lastStep) {
    std::vector<ProfileBlock> blocks;
    size_t number = 0;
    for (const Json& item : asList(json, path)) {
        const std::string own = fmt::format("{}.{}", path, number++);
        checkKeys(asObject(item, own), own + ".", {"first", "last", "strips"});
        const auto stepAt = [&](const char* key) {
            return std::get<double>(readValue(
                item,
                {.key = key, .kind = Kind::Integer, .initial = 0.0, .valid = {0, limits::steps}},
                own + "."));
        };
        const ProfileBlock block{
            stepAt("first"), stepAt("last"),
            readRows<CellSums>(item.value("strips", Json::array()), own + ".strips")};
        if (block.strips.empty() ||
            (!blocks.empty() && block.strips.size() != blocks.front().strips.size())) {
            throw InputError(Text::tr("All of {0} must have the same number of strips."), path);
        }
        if (block.lastStep <= lastStep) {
            blocks.push_back(block);
        }
    }
    return blocks;
}

} // namespace

Trace readTrace(const Json& json, const std::string& path, double lastStep) {
    checkKeys(asObject(json, path), path + ".", {"name", "readings", "tallies", "blocks"});
    Trace trace;
    for (const Reading& reading :
         readRows<Reading>(json.value("readings", Json::array()), path + ".readings")) {
        if (!(reading.step >= (trace.readings.empty() ? 0 : trace.readings.last().step))) {
            throw InputError(Text::tr("{0}.readings must hold rising step numbers."), path);
        }
        if (reading.step <= lastStep) {
            trace.readings.append(reading);
        }
    }
    std::vector<Tally> tallies =
        readRows<Tally>(json.value("tallies", Json::array()), path + ".tallies");
    std::erase_if(tallies, [&](const Tally& tally) { return tally.lastStep > lastStep; });
    if (!std::ranges::all_of(tallies, [](const Tally& tally) {
            return tally.spanBegin >= 0 && tally.stage >= 0 && tally.stage <= limits::stageSpans;
        })) {
        throw InputError(Text::tr("{0}.tallies names a stage that cannot exist."), path);
    }
    trace.tallies = std::move(tallies);
    if (json.contains("blocks")) {
        trace.blocks = readProfileBlocks(json["blocks"], path + ".blocks", lastStep);
    }
    return trace;
}

void writeTrace(const std::string& name, const Trace& trace, ColumnStyle style, Sink& sink) {
    sink.write(fmt::format(R"({{"name": {}, "readings": )", jsonText(name)));
    writeRows<Reading>(trace.readings.rows(), style, sink);
    sink.write(R"(, "tallies": )");
    writeRows<Tally>(trace.tallies, style, sink);
    for (const ProfileBlock& block : trace.blocks) {
        sink.write(fmt::format(R"({}{{"first": {:.0f}, "last": {:.0f}, "strips": )",
                               &block == trace.blocks.data() ? R"(, "blocks": [)" : ", ",
                               block.firstStep, block.lastStep));
        writeRows<CellSums>(block.strips, style, sink);
        sink.write("}");
    }
    sink.write(trace.blocks.empty() ? "}" : "]}");
}

} // namespace atomarium
