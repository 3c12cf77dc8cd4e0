#include "ui/charts/plot_algebra.h"

#include "engine/scene/common_parameters.h"
#include "engine/scene/sample.h"

#include <QStringList>

#include <algorithm>
#include <span>

namespace atomarium {

namespace {

QString withUnitInBrackets(const QString& name, const QString& unit) {
    return unit.isEmpty() ? name : QString("%1 (%2)").arg(name, unit);
}

QColor freeCurveColour(const QColor& wish, QList<QColor>& taken) {
    constexpr std::array usual{"#3d9be0", "#e0661a", "#00a87a", "#cc79a7"};
    QColor colour = wish;
    const auto looksAlike = [&colour](const QColor& other) {
        return std::abs(colour.red() - other.red()) + std::abs(colour.green() - other.green()) +
                   std::abs(colour.blue() - other.blue()) <
               70;
    };
    for (size_t i = 0; std::ranges::any_of(taken, looksAlike) && i < 16; ++i) {
        colour = i < usual.size() ? usual[i] : distinctColour(i).c_str();
    }
    taken.append(colour);
    return colour;
}

void smoothStretch(std::span<Plot::Point> points, size_t count, bool alsoX) {
    std::vector<Plot::Point> sums(points.size() + 1);
    for (size_t i = 0; i < points.size(); ++i) {
        sums[i + 1] = {sums[i].x + points[i].x, sums[i].y + points[i].y};
    }
    for (size_t i = 0; i < points.size(); ++i) {
        const size_t begin = i - std::min(i, count / 2);
        const size_t end = std::min(points.size(), i + (count + 1) / 2);
        const auto size = static_cast<double>(end - begin);
        points[i].x = alsoX ? (sums[end].x - sums[begin].x) / size : points[i].x;
        points[i].y = (sums[end].y - sums[begin].y) / size;
    }
}

} // namespace

Plot overlaid(std::vector<PlotPart> parts) {
    Plot plot = parts.front().plot;
    if (parts.size() == 1) {
        return plot;
    }
    const auto allHave = [&](const auto& member) {
        return std::ranges::all_of(parts, [&](const PlotPart& part) {
            return std::invoke(member, part) == std::invoke(member, parts.front());
        });
    };
    const bool oneQuantity = allHave(&PlotPart::quantity);
    const bool oneUnit = allHave([](const PlotPart& part) { return part.plot.unit; });
    plot.series.clear();
    plot.title = oneQuantity ? parts.front().quantity : QString();
    plot.unit = oneUnit ? plot.unit : QString();
    QStringList quantities;
    QList<QColor> colours;
    for (PlotPart& part : parts) {
        const QString unit = oneUnit ? QString() : part.plot.unit;
        const QString name = oneQuantity ? part.atoms : withUnitInBrackets(part.name, unit);
        quantities.append(withUnitInBrackets(part.quantity, unit));
        for (Plot::Series& series : part.plot.series) {
            // A theory's curve takes the colour of the measured one, and needs no name.
            const bool isTheory =
                series.style == Plot::Series::Style::Dashed && &series != part.plot.series.data();
            const bool ofStage =
                series.style == Plot::Series::Style::Marks && !series.name.isEmpty();
            series.name = ofStage ? QStringList{name, series.name}.join(", ") : name;
            series.name = isTheory ? QString() : series.name;
            series.colour = isTheory ? colours.last() : freeCurveColour(series.colour, colours);
            series.unit = unit;
            plot.series.push_back(std::move(series));
        }
    }
    quantities.removeDuplicates();
    plot.yLabel = withUnitInBrackets(quantities.join(", "), plot.unit);
    return plot;
}

void smoothOver(std::vector<Plot::Point>& points, size_t count, bool alsoX) {
    const auto isWhole = [](const Plot::Point& point) {
        return isDefined(point.x) && isDefined(point.y);
    };
    for (auto begin = points.begin(); begin != points.end();) {
        const auto end = std::find_if_not(begin, points.end(), isWhole);
        smoothStretch({begin, end}, count, alsoX);
        begin = std::find_if(end, points.end(), isWhole);
    }
}

} // namespace atomarium
