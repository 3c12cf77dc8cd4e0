#include "ui/rules/formula_curves.h"

#include "engine/scene/coulomb.h"
#include "engine/scene/formula/typed_curve.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace atomarium {
namespace {

/// A height that shows a curve's wells, shoulders and bumps, and cuts off a core that dwarfs them.
double heightToShow(const std::vector<double>& values) {
    std::vector<double> sizes;
    for (const double value : values) {
        if (std::isfinite(value) && value != 0) {
            sizes.push_back(std::abs(value));
        }
    }
    if (sizes.empty()) {
        return 1;
    }
    // The core is the stretch over which the size falls from the start.
    const double largest = std::ranges::max(sizes);
    const auto beyondCore = std::ranges::is_sorted_until(sizes, std::greater());
    const double feature = beyondCore == sizes.end() ? 3 * sizes[sizes.size() * 2 / 5]
                                                     : *std::max_element(beyondCore, sizes.end());
    const double second = sizes[std::min<size_t>(1, sizes.size() - 1)];
    const bool diverges = sizes[0] > 1.5 * second;
    return 1.15 * (diverges || largest > 30 * feature ? std::min(feature, largest) : largest);
}

} // namespace

void FormulaCurves::paintEvent(QPaintEvent* event) {
    ForceCurve::paintEvent(event);
    const Extent spanned = extent();
    const QRectF area(place({0, spanned.top}), place({spanned.longest, -spanned.top}));
    QPainter painter(this);
    hatchGaps(painter, area);
    if (energies_.empty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area);
    painter.setPen(QPen(palette().text(), 1.5));
    QPolygonF line;
    for (size_t i = 0; i < energies_.size(); ++i) {
        if (std::isnan(energies_[i])) {
            painter.drawPolyline(std::exchange(line, {}));
        } else {
            line.append(place({curve()[i].distance, energies_[i] / topEnergy_ * spanned.top}));
        }
    }
    painter.drawPolyline(line);
    const double lineHeight = fontMetrics().height();
    QRectF label;
    painter.drawText(area.adjusted(0, 1 + lineHeight, -5, 0), Qt::AlignRight | Qt::AlignTop,
                     tr("energy"), &label);
    const QPointF sampleEnd(label.left() - 4, label.center().y() + 1);
    painter.drawLine(sampleEnd - QPointF(lineHeight, 0), sampleEnd);
}

void FormulaCurves::hatchGaps(QPainter& painter, const QRectF& area) const {
    const double spacing = area.width() / pointCount;
    for (size_t i = 0; i < gaps_.size(); ++i) {
        if (gaps_[i]) {
            const QRectF strip(area.left() + spacing * static_cast<double>(i), area.top(),
                               2 * spacing, area.height());
            painter.fillRect(strip, palette().base());
            painter.fillRect(strip, QBrush(palette().placeholderText().color(), Qt::BDiagPattern));
        }
    }
}

void FormulaCurves::probe() {
    const Setup& setup = document().setup();
    const TypedCurve typed(setup);
    const TypedCurve::Pair pair = typed.between(moved(), seen());
    const double longest = 1.1 * pair.cutoff;
    std::vector<double> pulls(pointCount);
    energies_.resize(pointCount);
    gaps_.resize(pointCount);
    for (size_t i = 0; i < pointCount; ++i) {
        const double distance = longest * static_cast<double>(i + 1) / pointCount;
        const TypedCurve::Point point =
            distance < pair.cutoff ? pair.at(distance) : TypedCurve::Point();
        pulls[i] = point.pull;
        energies_[i] = point.energy;
        gaps_[i] = std::isnan(point.pull + 0 * pair.shift());
    }
    topEnergy_ = heightToShow(energies_);
    if (typed.energy() == Expression::none) {
        energies_.clear();
    }
    // The usual scale suits a force that attracts somewhere, and one with Coulomb's added.
    const bool attracts = std::ranges::any_of(pulls, [](double pull) { return pull > 0; });
    trace(setup, longest,
          attracts || hasCoulomb(setup) ? std::nullopt : std::optional(heightToShow(pulls)));
}

QString FormulaCurves::caption() const {
    if (pointed() && !energies_.empty()) {
        const CurvePoint& point = curve()[*pointed()];
        return tr("At %1: energy %2, force %3")
            .arg(textOf(point.distance, Dimension::Length),
                 textOf(energies_[*pointed()], Dimension::Energy),
                 textOf(point.pull, Dimension::Force));
    }
    return ForceCurve::caption();
}

} // namespace atomarium
