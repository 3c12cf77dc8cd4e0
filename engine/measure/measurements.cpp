#include "engine/measure/measurements.h"

#include "engine/measure/statistics.h"
#include "engine/scene/chart_plan.h"
#include "engine/scene/limits.h"
#include "engine/scene/protocol.h"
#include "engine/support/errors.h"

#include <algorithm>

namespace atomarium {

namespace {

/// Over the rows so far, from the start of the protocol's present span.
Measurement runningVariance(const Gauge& gauge, const Setup& setup) {
    return [gauge, schedule = scheduleOf(setup), tally = Tally()](Simulation& simulation) mutable {
        const StageSpan* const span = spanAt(schedule, simulation.step() - 1);
        if (const double begin = span ? static_cast<double>(span->begin) : -1;
            begin != tally.spanBegin) {
            tally = {begin};
        }
        addTo(tally, {.x = 0, .y = gauge.read(simulation)});
        return tally.count > 1 ? tally.scatter / (tally.count - 1) : undefined;
    };
}

void validateCurve(const Settings& chart) {
    std::string_view rest = chart.text("of");
    Scope::takeFrom(rest);
    if (!rest.empty()) {
        throw InputError(Text::tr("\"of\" must be empty, species.N, groups.N or zones.N."));
    }
    if (Gauge(abscissaOf(chart)).quantity->isVariance ||
        (Gauge(chart.text("y")).quantity->isVariance &&
         chart.choice<ChartKind>("kind") < ChartKind::StageMeans)) {
        throw InputError(
            Text::tr("The heat capacity can be charted only along y, as means over stages."));
    }
}

} // namespace

Gauge::Gauge(std::string_view key) {
    std::string_view rest = key;
    scope = Scope::takeFrom(rest);
    if (scope.reaction) {
        if (rest != "count") {
            throw InputError(Text::tr("A reaction has one measurement, as in reactions.0.count."));
        }
        quantity = &*std::ranges::find(allQuantities(), "reactions", &Quantity::key);
        return;
    }
    std::vector<std::string> known;
    for (const Quantity& one : scope.obstacle ? obstacleQuantities() : allQuantities()) {
        quantity = known.emplace_back(one.key) == rest ? &one : quantity;
    }
    if (!quantity && scope.obstacle) {
        throw InputError(Text::tr("Unknown measurement \"{0}\". An obstacle has {1}."),
                         excerpt(key), joined(known));
    }
    if (!quantity) {
        throw InputError(Text::tr("Unknown measurement \"{0}\". There are {1}. Most can follow "
                                  "species.N., groups.N. or zones.N."),
                         excerpt(key), joined(known));
    }
    if (quantity->takes == Quantity::Takes::WholeScene && !scope.isWhole()) {
        throw InputError(Text::tr("{0} is measured for the whole scene only."), quantity->key);
    }
    if (quantity->takes == Quantity::Takes::Place && !scope.isWhole() && !scope.zone) {
        throw InputError(Text::tr("{0} is measured for the whole scene or a zone only."),
                         quantity->key);
    }
    if (quantity->takes == Quantity::Takes::Group && !scope.group) {
        throw InputError(Text::tr("{0} is measured for a group, as in groups.0.{0}."),
                         quantity->key);
    }
}

double Gauge::read(Simulation& simulation) const {
    if (!scope.existsIn(simulation.setup())) {
        return undefined;
    }
    const double value =
        quantity->take({simulation, scope, scope.rowsIn(simulation.setup(), simulation.state())});
    return isDefined(value) ? value : undefined;
}

std::string labelOf(const Quantity& quantity, const Setup& setup) {
    if (setup.law->hasBonds || setup.law->molecular) {
        return quantity.label;
    }
    if (quantity.key == "molecules") {
        return Text::tr("Number of clusters");
    }
    if (quantity.key == "largest_molecule") {
        return Text::tr("Largest cluster");
    }
    return quantity.key == "mean_molecule" ? Text::tr("Mean cluster") : quantity.label;
}

std::string Gauge::labelIn(const Setup& setup) const {
    if (scope.reaction) {
        return fmt::format("{}: {}", quantity->label, scope.nameIn(setup));
    }
    const std::string label = labelOf(*quantity, setup);
    const Dimension dimension = quantity->dimension;
    if (scope.obstacle && (dimension == Dimension::Force || dimension == Dimension::Pressure)) {
        return fillIn(Text::tr("{0} on {1}"), label, scope.nameIn(setup));
    }
    return scope.isWhole() ? label : fillIn(Text::tr("{0} of {1}"), label, scope.nameIn(setup));
}

std::vector<std::string> measurementKeys() {
    const auto logged = std::span(sampleFields).first(sampleFields.size() - 2);
    std::vector<std::string> keys;
    for (const Quantity& quantity : allQuantities()) {
        if (quantity.takes != Quantity::Takes::Group &&
            std::ranges::count(logged, quantity.key, &SampleField::key) == 0) {
            keys.push_back(quantity.key);
        }
    }
    return keys;
}

Measurement measurementNamed(std::string_view key, const Setup& setup) {
    const Gauge gauge(key);
    if (gauge.scope.reaction >= setup.reactions.size()) {
        throw InputError(
            Text::tr("Cannot measure {0}: the scene has {1} reactions, numbered from 0."),
            excerpt(key), setup.reactions.size());
    }
    if (gauge.scope.zone >= setup.zones.size() || gauge.scope.obstacle >= setup.obstacles.size()) {
        throw InputError(
            Text::tr(
                "Cannot measure {0}: the scene has {1} obstacles and {2} zones, numbered from 0."),
            excerpt(key), setup.obstacles.size(), setup.zones.size());
    }
    if (!gauge.scope.existsIn(setup)) {
        throw InputError(
            Text::tr(
                "Cannot measure {0}: the scene has {1} species and {2} groups, numbered from 0."),
            excerpt(key), setup.species.size(), setup.groups.size());
    }
    return gauge.quantity->isVariance ? runningVariance(gauge, setup)
                                      : std::bind_front(&Gauge::read, gauge);
}

void validateCharts(const Setup& setup) {
    if (setup.charts.size() > limits::charts) {
        throw InputError(Text::tr("A scene holds at most {0} charts."), limits::charts);
    }
    for (size_t i = 0; i < setup.charts.size(); ++i) {
        try {
            const std::vector<Settings> curves = curvesOf(setup.charts[i]);
            if (curves.size() > mostCurvesInChart) {
                throw InputError(Text::tr("A chart holds at most {0} curves."), mostCurvesInChart);
            }
            std::ranges::for_each(curves, validateCurve);
        } catch (const InputError& error) {
            throw InputError("charts.{0}: {1}", i, error.what());
        }
    }
}

} // namespace atomarium
