#include "engine/formats/sample_log.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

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

void writeLogHeader(Sink& sink, std::span<const std::string> extraKeys) {
    std::vector<std::string> cells;
    for (const SampleField& field : loggedFields) {
        cells.emplace_back(field.key);
    }
    cells.insert(cells.end(), extraKeys.begin(), extraKeys.end());
    writeCells(sink, cells);
}

void writeLogRow(Sink& sink, const Sample& sample, std::span<const double> extras) {
    std::vector<std::string> cells;
    for (const SampleField& field : loggedFields) {
        cells.push_back(cellText(sample.*field.value));
    }
    for (const double extra : extras) {
        cells.push_back(cellText(extra));
    }
    writeCells(sink, cells);
}

} // namespace atomarium
