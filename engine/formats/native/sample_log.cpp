#include "engine/formats/native/sample_log.h"

#include "engine/measure/measurements.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace atomarium {
namespace {

constexpr auto loggedFields = std::span(sampleFields).first(sampleFields.size() - 2);

std::string cellText(double quantity) {
    if (!isDefined(quantity)) {
        return {};
    }
    // Counts are written in full. The others have more digits than the forces behind them.
    return quantity == std::floor(quantity) ? fmt::to_string(quantity + 0.0)
                                            : fmt::format("{:.10g}", quantity);
}

void writeCells(Sink& sink, const std::vector<std::string>& cells) {
    sink.write(fmt::format("{}\n", fmt::join(cells, ",")));
}

} // namespace

std::vector<std::string> logColumns(std::span<const std::string> extraKeys) {
    std::vector<std::string> keys;
    for (const SampleField& field : loggedFields) {
        keys.emplace_back(field.key);
    }
    keys.insert(keys.end(), extraKeys.begin(), extraKeys.end());
    return keys;
}

std::vector<double> logValues(const Sample& sample, std::span<const double> extras) {
    std::vector<double> values;
    for (const SampleField& field : loggedFields) {
        values.push_back(sample.*field.value);
    }
    values.insert(values.end(), extras.begin(), extras.end());
    return values;
}

std::vector<Unit> logUnits(const Units& units, std::span<const std::string> extraKeys) {
    std::vector<Unit> all;
    std::ranges::transform(
        logColumns(extraKeys), std::back_inserter(all), [&](const std::string& key) {
            return key == "step" ? Unit() : units.of(Gauge(key).quantity->dimension);
        });
    return all;
}

void writeLogHeader(Sink& sink, std::span<const std::string> extraKeys,
                    std::span<const Unit> units) {
    std::vector<std::string> cells = logColumns(extraKeys);
    for (size_t i = 0; i < units.size(); ++i) {
        cells[i] = withUnit(cells[i], units[i]);
    }
    writeCells(sink, cells);
}

void writeLogRow(Sink& sink, const Sample& sample, std::span<const double> extras,
                 std::span<const Unit> units) {
    std::vector<double> values = logValues(sample, extras);
    for (size_t i = 0; i < units.size(); ++i) {
        values[i] *= units[i].factor;
    }
    writeNumberRow(sink, values);
}

void writeNumberRow(Sink& sink, std::span<const double> values) {
    std::vector<std::string> cells;
    std::ranges::transform(values, std::back_inserter(cells), cellText);
    writeCells(sink, cells);
}

} // namespace atomarium
