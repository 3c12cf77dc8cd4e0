#include "ui/charts/plots.h"

#include "engine/measure/measurements.h"
#include "engine/measure/profile.h"
#include "engine/measure/statistics.h"
#include "engine/scene/common_parameters.h"
#include "ui/charts/plot_algebra.h"
#include "ui/widgets/controls.h"

namespace atomarium {

namespace {

using SeriesStyle = Plot::Series::Style;

constexpr const char* leadColour = "#3d9be0";

QString axisLabel(const QString& name, const Unit& unit) {
    return unit.symbol.empty() ? name : QString("%1 (%2)").arg(name, qt(unit.symbol));
}

/// With real units the axis shows time, unless steps of several lengths would make it uneven.
void showTimeOn(Plot& plot, const Frame& frame) {
    const Setup& setup = frame.scene.setup;
    const Unit unit = unitOf(setup, Dimension::Time);
    const double even = frame.sample.step * setup.timeStep();
    if (!unit.symbol.empty() && std::abs(frame.sample.time - even) <= 1e-6 * even) {
        plot.timeLabel = axisLabel(Plots::tr("Time"), unit);
        plot.timePerStep = setup.timeStep() * unit.factor;
    }
}

void setDimensions(Plot& plot, Dimension x, Dimension y) {
    plot.xDimension = x;
    for (Plot::Series& series : plot.series) {
        series.dimension = y;
    }
}

struct SampledCurve {
    double Sample::* field;
    Plot::Series look;
};

/// Curves with no value are left out, but for the first.
Plot sampledPlot(const Frame& frame, const QString& name, Dimension dimension,
                 const std::vector<SampledCurve>& curves) {
    ChartHistory chart = frame.scene.chart;
    chart.append(frame.sample); // So that an edit shows before the next step.
    const std::vector<Sample> samples = chart.samples();
    const Unit unit = namedUnitOf(frame.scene.setup, dimension);
    Plot plot{Plots::tr("Step"), axisLabel(name, unit), {}, true, qt(unit.symbol)};
    plot.whileEmpty = Plots::tr("It has no value in this scene yet.");
    for (const SampledCurve& curve : curves) {
        if (plot.series.empty() || std::ranges::any_of(samples, isDefined, curve.field)) {
            Plot::Series& series = plot.series.emplace_back(curve.look);
            for (const Sample& sample : samples) {
                series.points.push_back({sample.step, sample.*curve.field * unit.factor});
            }
        }
    }
    setDimensions(plot, Dimension::None, dimension);
    showTimeOn(plot, frame);
    return plot;
}

/// A series for each stage, so that the way up and the way down can be told apart.
std::vector<Plot::Series> seriesOfStages(const Setup& setup, const std::vector<SpanMean>& means,
                                         Vec2 factors) {
    std::map<size_t, Plot::Series> byStage;
    std::map<size_t, size_t> spansOfStage;
    for (const SpanMean& mean : means) {
        ++spansOfStage[mean.stage];
    }
    for (const SpanMean& mean : means) {
        // Stages of a single span form one curve together.
        const bool alone = spansOfStage[mean.stage] == 1 || mean.stage >= setup.protocol.size();
        const size_t colour = byStage.size();
        Plot::Series& series =
            byStage
                .try_emplace(alone ? SIZE_MAX : mean.stage,
                             alone ? QString() : qt(setup.protocol[mean.stage].plan.text("name")),
                             QColor(colour == 0 ? "#e0661a"
                                                : distinctColour(colour == 1 ? 0 : colour).c_str()),
                             SeriesStyle::Marks)
                .first->second;
        series.points.push_back({mean.x * factors.x, mean.y * factors.y, mean.error * factors.y});
    }
    std::vector<Plot::Series> all;
    all.reserve(byStage.size());
    for (auto& entry : byStage) {
        all.push_back(std::move(entry.second));
    }
    return all;
}

Scope scopeOf(const Settings& chart) {
    std::string_view of = chart.text("of");
    return Scope::takeFrom(of);
}

/// Null unless the samples, which every scene keeps from its first step, have the measurement.
double Sample::* sampleFieldOf(const std::string& key) {
    const auto* const field = std::ranges::find(sampleFields, key, &SampleField::key);
    return field == sampleFields.end() ? nullptr : field->value;
}

std::vector<Reading> readingsOf(const Frame& frame, const Settings& curve,
                                const std::map<std::string, Reading>& present) {
    const auto x = sampleFieldOf(abscissaOf(curve));
    const auto y = sampleFieldOf(curve.text("y"));
    ChartHistory history = frame.scene.chart;
    if (x && y) {
        history.append(frame.sample);
        const std::vector<Sample> samples = history.samples();
        std::vector<Reading> readings(samples.size());
        std::ranges::transform(samples, readings.begin(), [&](const Sample& sample) {
            return Reading{sample.step, sample.*x, sample.*y};
        });
        return readings;
    }
    ThinnedLog<Reading>& log = history.traces[traceName(curve)].readings;
    if (const auto now = present.find(traceName(curve));
        now != present.end() && now->second.step == frame.sample.step &&
        (log.empty() || log.last().step <= now->second.step)) {
        log.append(now->second);
    }
    return log.rows();
}

/// A species has its own colour, and what the standard charts show has theirs.
QColor colourOfCurve(const Setup& setup, const Scope& scope, const std::string& key) {
    static const std::map<std::string, const char*> usual{{"kinetic", "#e69f00"},
                                                          {"total", "#00a87a"},
                                                          {"spring_energy", "#cc79a7"},
                                                          {"temperature", "#e0661a"},
                                                          {"target_temperature", "#cc79a7"},
                                                          {"speed", "#e0661a"}};
    if (scope.species && scope.existsIn(setup)) {
        return setup.species[*scope.species].text("color").c_str();
    }
    return usual.contains(key) ? usual.at(key) : leadColour;
}

QString nameOfAtoms(const Setup& setup, const Scope& scope) {
    return scope.isWhole() ? Plots::tr("All atoms") : qt(scope.nameIn(setup));
}

PlotPart recordedPart(const Frame& frame, const Settings& curve,
                      const std::map<std::string, Reading>& present) {
    const Scene& scene = frame.scene;
    const Setup& setup = scene.setup;
    const auto kind = curve.choice<ChartKind>("kind");
    const Gauge along(abscissaOf(curve));
    const Gauge up(curve.text("y"));
    const Unit x = namedUnitOf(setup, along.quantity->dimension);
    const Unit y = namedUnitOf(setup, up.quantity->dimension);
    const bool byStep = kind == ChartKind::Course;
    Plot plot{byStep ? Plots::tr("Step") : axisLabel(qt(along.labelIn(setup)), x),
              axisLabel(qt(up.labelIn(setup)), y),
              {},
              byStep,
              qt(y.symbol),
              byStep ? QString() : qt(up.labelIn(setup)),
              Plots::tr("It has no value in this scene yet.")};
    if (kind == ChartKind::StageMeans) {
        const auto trace = scene.chart.traces.find(traceName(curve));
        plot.series = seriesOfStages(
            setup,
            spanMeans(trace == scene.chart.traces.end() ? Column<Tally>() : trace->second.tallies,
                      setup.general.number("settling"), up.quantity->isVariance),
            {x.factor, y.factor});
        plot.whileEmpty = setup.protocol.empty()
                              ? Plots::tr("It needs stages. Add some in the Protocol panel.")
                              : Plots::tr("Run the protocol. Each stage adds a point.");
    } else {
        Plot::Series& series = plot.series.emplace_back(
            byStep ? qt(up.labelIn(setup)) : QString(),
            colourOfCurve(setup, up.scope, up.quantity->key),
            up.quantity->key == "target_temperature" ? SeriesStyle::Dashed : SeriesStyle::Line);
        for (const Reading& reading : readingsOf(frame, curve, present)) {
            series.points.push_back(
                {byStep ? reading.step : reading.x * x.factor, reading.y * y.factor});
        }
    }
    setDimensions(plot, byStep ? Dimension::None : x.dimension, y.dimension);
    plot.xIsMeasured = !byStep;
    if (byStep) {
        showTimeOn(plot, frame);
    }
    return {std::move(plot), qt(up.labelIn(setup)), qt(labelOf(*up.quantity, setup)),
            nameOfAtoms(setup, up.scope)};
}

PlotPart distributionPart(const Setup& setup, const Settings& curve,
                          const Distribution& distribution) {
    const auto kind = curve.choice<ChartKind>("kind");
    const bool ofPairs = kind == ChartKind::PairDistribution;
    const bool ofSpeeds = kind == ChartKind::Speeds;
    const Scope scope = scopeOf(curve);
    const Unit unit = ofPairs || ofSpeeds
                          ? namedUnitOf(setup, ofPairs ? Dimension::Length : Dimension::Speed)
                          : Unit();
    Plot plot{
        Plots::tr("Atoms in a molecule"),
        Plots::tr("Molecules"),
        {{{}, colourOfCurve(setup, scope, {}), ofPairs ? SeriesStyle::Line : SeriesStyle::Bars}},
        !ofPairs && !ofSpeeds};
    if (ofPairs || ofSpeeds) {
        plot.xLabel = axisLabel(ofPairs ? Plots::tr("Distance") : Plots::tr("Speed"), unit);
        plot.yLabel =
            ofPairs ? Plots::tr("Pair distribution g(r)") : Plots::tr("Speed distribution");
        plot.series.push_back({ofPairs ? Plots::tr("Ideal gas") : Plots::tr("Maxwell"), "#e69f00",
                               SeriesStyle::Dashed});
    }
    const QString quantity = plot.yLabel;
    if (!scope.isWhole()) {
        plot.yLabel = Plots::tr("%1 of %2").arg(plot.yLabel, qt(scope.nameIn(setup)));
    }
    plot.title = plot.yLabel;
    plot.whileEmpty = Plots::tr("It has no value in this scene yet.");
    const double height = ofSpeeds ? 1 / unit.factor : 1;
    for (size_t bin = 0; bin < distribution.values.size(); ++bin) {
        const double x = distribution.middleOf(bin) * unit.factor;
        plot.series.front().points.push_back({x, distribution.values[bin] * height});
        if (!distribution.expected.empty()) {
            plot.series.back().points.push_back({x, distribution.expected[bin] * height});
        }
    }
    setDimensions(plot, unit.dimension, ofSpeeds ? Dimension::PerSpeed : Dimension::None);
    return {plot, plot.yLabel, quantity, nameOfAtoms(setup, scope)};
}

PlotPart profilePart(const Scene& scene, const Settings& curve) {
    const Setup& setup = scene.setup;
    const auto trace = scene.chart.traces.find(traceName(curve));
    std::vector<ProfileBlock> blocks =
        trace == scene.chart.traces.end() ? std::vector<ProfileBlock>() : trace->second.blocks;
    if (blocks.empty()) {
        recordProfile(blocks, setup, scene.state, curve);
    }
    const auto chosen = curve.choice<size_t>("profile");
    const Unit x = namedUnitOf(setup, Dimension::Length);
    const Unit y = namedUnitOf(setup, std::array{Dimension::Density, Dimension::Temperature,
                                                 Dimension::Speed, Dimension::Speed}
                                          .at(chosen));
    const Scope scope = scopeOf(curve);
    const QString quantity = qt(curve.parameter("profile").choices[chosen].label);
    const QString name =
        scope.isWhole() ? quantity : Plots::tr("%1 of %2").arg(quantity, qt(scope.nameIn(setup)));
    Plot plot{axisLabel(qt(curve.text("along")), x),
              axisLabel(name, y),
              {{{}, colourOfCurve(setup, scope, curve.text("profile"))}},
              false,
              qt(y.symbol),
              name,
              Plots::tr("It has no value in this scene yet.")};
    for (const ProfilePoint& point : profileOf(blocks, curve)) {
        plot.series.front().points.push_back(
            {point.position * x.factor, point.value * y.factor, point.error * y.factor});
    }
    setDimensions(plot, x.dimension, y.dimension);
    return {std::move(plot), name, quantity, nameOfAtoms(setup, scope)};
}

Plot finishedPlot(std::vector<PlotPart> parts, const Settings& chart) {
    Plot plot = overlaid(std::move(parts));
    plot.fromZero = chart.flag("from_zero");
    if (chart.isSet("smoothing") && chart.isRelevant(chart.parameter("smoothing"))) {
        for (Plot::Series& series : plot.series) {
            // A dashed curve is a target or a theory, which has no noise.
            if (series.style != SeriesStyle::Dashed) {
                smoothOver(series.points, chart.count("smoothing"),
                           chart.choice<ChartKind>("kind") == ChartKind::Against);
            }
        }
    }
    return plot;
}

} // namespace

Plot Plots::energy(const Frame& frame) {
    return sampledPlot(frame, tr("Energy"), Dimension::Energy,
                       {{&Sample::kinetic, {tr("Kinetic energy"), "#e69f00"}},
                        {&Sample::potential, {tr("Potential"), leadColour}},
                        {&Sample::total, {tr("Total"), "#00a87a"}},
                        {&Sample::springs, {tr("Springs"), "#cc79a7"}}});
}

Plot Plots::temperature(const Frame& frame) {
    return sampledPlot(frame, tr("Temperature"), Dimension::Temperature,
                       {{&Sample::temperature, {tr("Temperature"), "#e0661a"}},
                        {&Sample::target, {tr("Target"), "#cc79a7", SeriesStyle::Dashed}}});
}

Plot Plots::recorded(const Frame& frame, const Settings& chart,
                     const std::map<std::string, Reading>& present) {
    std::vector<PlotPart> parts;
    std::ranges::transform(curvesOf(chart), std::back_inserter(parts), [&](const Settings& curve) {
        return recordedPart(frame, curve, present);
    });
    return finishedPlot(std::move(parts), chart);
}

Plot Plots::profile(const Scene& scene, const Settings& chart) {
    std::vector<PlotPart> parts;
    std::ranges::transform(curvesOf(chart), std::back_inserter(parts),
                           [&](const Settings& curve) { return profilePart(scene, curve); });
    return finishedPlot(std::move(parts), chart);
}

Plot Plots::ofDistributions(const Setup& setup, const Settings& chart,
                            std::span<const Distribution> distributions) {
    std::vector<PlotPart> parts;
    std::ranges::transform(curvesOf(chart), distributions, std::back_inserter(parts),
                           [&](const Settings& curve, const Distribution& distribution) {
                               return distributionPart(setup, curve, distribution);
                           });
    return finishedPlot(std::move(parts), chart);
}

Distribution distributionFor(const Scene& scene, const Settings& chart) {
    const auto kind = chart.choice<ChartKind>("kind");
    const auto ofMotion = kind == ChartKind::Speeds ? speedDistribution : sizeDistribution;
    return (kind == ChartKind::PairDistribution ? pairDistribution : ofMotion)(
        scene.setup, scene.state, scopeOf(chart));
}

QString quantityText(double value, const Unit& unit, int digits) {
    return numberText(value * unit.factor, digits) +
           (unit.symbol.empty() || !isDefined(value) ? QString() : ' ' + qt(unit.symbol));
}

} // namespace atomarium
