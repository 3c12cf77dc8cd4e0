#include "ui/charts/kept_curves.h"

#include "ui/render/inks.h"
#include "ui/widgets/controls.h"

#include <algorithm>

namespace atomarium {

std::vector<KeptCurve> curvesToKeep(const Plot& plot, const std::string& chart,
                                    const Units& units) {
    std::vector<KeptCurve> curves;
    curves.reserve(plot.series.size());
    for (const Plot::Series& series : plot.series) {
        const auto column = [&](double Plot::Point::* member, Dimension dimension) {
            const double factor = units.of(dimension).factor;
            std::vector<double> values(series.points.size());
            std::ranges::transform(series.points, values.begin(), [&](const Plot::Point& point) {
                return point.*member / factor;
            });
            return Column<double>(std::move(values));
        };
        const bool hasErrors = std::ranges::any_of(
            series.points, [](const Plot::Point& point) { return point.error > 0; });
        curves.push_back(
            {chart, series.name.toStdString(), series.colour.name().toStdString(), series.style,
             plot.xDimension, series.dimension, column(&Plot::Point::x, plot.xDimension),
             column(&Plot::Point::y, series.dimension),
             hasErrors ? column(&Plot::Point::error, series.dimension) : Column<double>()});
    }
    return curves;
}

std::vector<Plot::Series> keptSeries(const std::vector<KeptCurve>& curves, const std::string& chart,
                                     const Units& units) {
    std::vector<Plot::Series> all;
    for (const KeptCurve& curve : curves) {
        if (curve.chart != chart) {
            continue;
        }
        Plot::Series& series =
            all.emplace_back(qt(curve.name), withAlpha(QColor(qt(curve.colour)), 0.4), curve.style);
        series.dimension = curve.yDimension;
        const double along = units.of(curve.xDimension).factor;
        const double up = units.of(curve.yDimension).factor;
        series.points.reserve(curve.x.size());
        for (size_t i = 0; i < curve.x.size(); ++i) {
            series.points.push_back({curve.x[i] * along, curve.y[i] * up,
                                     curve.error.empty() ? 0 : curve.error[i] * up});
        }
    }
    return all;
}

} // namespace atomarium
