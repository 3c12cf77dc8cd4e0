#include "ui/render/compose/legend.h"

#include "engine/scene/units.h"
#include "ui/render/number_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace atomarium {
namespace {

/// The title, and the meanings of the first and the last colour.
std::array<QString, 3> legendTexts(const Setup& setup, const Shading& shading) {
    const QString low = numberText(shading.values().low, 3);
    const QString high = numberText(shading.values().high, 3);
    const auto measured = [&](const QString& name, Dimension dimension) {
        const Unit unit = namedUnitOf(setup, dimension);
        return std::array{unit.symbol.empty() ? name
                                              : QString("%1 (%2)").arg(name, unit.symbol.c_str()),
                          numberText(shading.values().low * unit.factor, 3),
                          numberText(shading.values().high * unit.factor, 3)};
    };
    switch (shading.colouring()) {
    case Colouring::Species:
    case Colouring::Speed:
        break;
    case Colouring::Energy:
        return measured(QCoreApplication::translate("Legend", "Energy"), Dimension::Energy);
    case Colouring::Stress:
        return measured(QCoreApplication::translate("Legend", "Stress"), Dimension::Pressure);
    case Colouring::Strain:
        return {QCoreApplication::translate("Legend", "Strain since step %1")
                    .arg(QLocale().toString(qlonglong{shading.strainSince()})),
                numberText(100 * shading.values().low, 3) + '%',
                numberText(100 * shading.values().high, 3) + '%'};
    case Colouring::Neighbours:
        return {QCoreApplication::translate("Legend", "Voronoi neighbours"), {}, {}};
    case Colouring::Crowding:
        return {QCoreApplication::translate("Legend", "Atoms within reach"), low, high};
    case Colouring::Order:
        return {"ψ6", low, high};
    case Colouring::Orientation:
        return {QCoreApplication::translate("Legend", "Orientation"), "−30°", "30°"};
    case Colouring::State:
        return {QCoreApplication::translate("Legend", "State"), low, high};
    case Colouring::Age:
        return {QCoreApplication::translate("Legend", "Age"),
                QCoreApplication::translate("Legend", "new"),
                QCoreApplication::translate("Legend", "old")};
    case Colouring::Direction:
        return {QCoreApplication::translate("Legend", "Direction"), "0°", "360°"};
    case Colouring::Molecule:
        return {QCoreApplication::translate("Legend", "Molecule"),
                {},
                QCoreApplication::translate("Legend", "alone")};
    }
    return measured(QCoreApplication::translate("Legend", "Speed"), Dimension::Speed);
}

QTransform placeOfColourBar(const Drawing& drawing, int row, double unit) {
    return QTransform::fromTranslate(drawing.size.width() - 208 * unit,
                                     drawing.size.height() - (58 + 54 * row) * unit)
        .scale(unit, unit);
}

} // namespace

void addLegend(Drawing& drawing, const Setup& setup, const Shading& shading, double unit,
               const Inks& inks) {
    addColourBar(drawing, shading.scale(), legendTexts(setup, shading), 0, unit, inks);
    if (shading.colouring() == Colouring::Neighbours) {
        const double width = 184.0 / static_cast<double>(shading.scale().size());
        for (double left = 8; const char* count : {"≤4", "5", "6", "7", "≥8"}) {
            drawing.labels.push_back(
                {.text = count,
                 .box = QRectF(std::exchange(left, left + width), 31, width, 17),
                 .alignment = Qt::AlignCenter,
                 .colour = inks.text,
                 .place = placeOfColourBar(drawing, 0, unit)});
        }
    }
}

void addColourBar(Drawing& drawing, std::span<const QRgb> colours,
                  const std::array<QString, 3>& texts, int row, double unit, const Inks& inks) {
    const QTransform place = placeOfColourBar(drawing, row, unit);
    QPainterPath plate;
    plate.addRoundedRect(QRectF(0, 0, 200, 50), 4, 4);
    drawing.marks.push_back(
        {.path = plate, .brush = withAlpha(inks.background, 0.85), .place = place});

    const double width = 184.0 / static_cast<double>(colours.size());
    for (size_t i = 0; i < colours.size(); ++i) {
        // Where the next swatch hides an overlap, it keeps seams out of an SVG.
        const double overlap = i + 1 < colours.size() && qAlpha(colours[i + 1]) == 255 ? 1 : 0;
        drawing.marks.push_back(
            {.path = rectanglePath({8 + static_cast<double>(i) * width, 21, width + overlap, 9}),
             .brush = QColor::fromRgba(colours[i]),
             .place = place,
             .smooth = false});
    }
    const std::array sides{Qt::AlignHCenter, Qt::AlignLeft, Qt::AlignRight};
    for (size_t i = 0; i < texts.size(); ++i) {
        drawing.labels.push_back({.text = texts[i],
                                  .box = i == 0 ? QRectF(0, 3, 200, 17) : QRectF(8, 31, 184, 17),
                                  .alignment = sides[i] | Qt::AlignVCenter,
                                  .colour = inks.text,
                                  .place = place});
    }
}

} // namespace atomarium
