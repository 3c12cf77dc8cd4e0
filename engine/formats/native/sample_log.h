#pragma once

#include "engine/formats/plumbing/files.h"
#include "engine/scene/sample.h"
#include "engine/scene/units.h"

#include <span>
#include <vector>

namespace atomarium {

// The energy log, as CSV. An undefined quantity is an empty cell.

std::vector<std::string> logColumns(std::span<const std::string> extraKeys);
/// A value for each of those columns.
std::vector<double> logValues(const Sample& sample, std::span<const double> extras);

/// The unit of each of those columns. A log without them is in reduced units.
std::vector<Unit> logUnits(const Units& units, std::span<const std::string> extraKeys = {});

void writeLogHeader(Sink& sink, std::span<const std::string> extraKeys = {},
                    std::span<const Unit> units = {});
void writeLogRow(Sink& sink, const Sample& sample, std::span<const double> extras = {},
                 std::span<const Unit> units = {});
/// A line of any table of numbers, written as a log's are.
void writeNumberRow(Sink& sink, std::span<const double> values);

} // namespace atomarium
