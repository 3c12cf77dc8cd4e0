#include "ui/sweep/sweep_plot.h"

#include "engine/scene/common_parameters.h"
#include "engine/scene/sample.h"
#include "ui/charts/plots.h"
#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <numeric>

namespace atomarium {
namespace {

Plot::Point meanWithError(double x, const Numbers& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {x, mean, count > 1 ? std::sqrt(squares / (count - 1) / count) : 0};
}

} // namespace

SweepPlot::SweepPlot(const Sweep& sweep, const SweepResults& results, size_t column,
                     const Unit& ofNames) {
    const size_t seeds = sweep.plan().seeds;
    const Numbers& xs = sweep.plan().axes.front().values;
    const size_t curves = sweep.size() / seeds / xs.size();
    for (size_t curve = 0; curve < curves; ++curve) {
        const QColor colour(distinctColour(curve).c_str());
        const QString name =
            curves > 1 ? quantityText(sweep.valuesOf(curve * seeds).back(), ofNames) : QString();
        Plot::Series marks{{}, withAlpha(colour, 0.7), Plot::Series::Style::Marks};
        Plot::Series means{name, colour};
        std::vector<size_t> runOfMark;
        std::vector<size_t> runOfMean;
        for (size_t i = 0; i < xs.size(); ++i) {
            const size_t first = (i * curves + curve) * seeds;
            Numbers values;
            for (size_t run = first; run < first + seeds; ++run) {
                if (results[run] && isDefined(results[run]->means[column])) {
                    values.push_back(results[run]->means[column]);
                    // A gap after each mark keeps them from being joined.
                    marks.points.insert(marks.points.end(),
                                        {{xs[i], values.back()}, {undefined, undefined}});
                    runOfMark.insert(runOfMark.end(), 2, run);
                }
            }
            means.points.push_back(meanWithError(xs[i], values));
            runOfMean.push_back(first);
        }
        plot.series.insert(plot.series.end(), {marks, means});
        runs.insert(runs.end(), {runOfMark, runOfMean});
    }
}

} // namespace atomarium
