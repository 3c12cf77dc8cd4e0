#include "ui/render/compose/heading_shapes.h"

#include "engine/scene/headings.h"
#include "ui/render/compose/band_list.h"

namespace atomarium {
namespace {

/// `ahead` is one radius long.
void addTail(BandList& bands, QPointF centre, QPointF ahead, double radius, QRgb colour) {
    bands.add(centre, centre - 3.6 * ahead, std::max(0.3, 0.22 * radius), colour, 0.6);
    bands.add(centre, centre - 1.8 * ahead, 0.5 * radius, colour, 0.8);
}

void addArrowhead(BandList& bands, QPointF centre, QPointF ahead, double radius, QRgb colour) {
    const QRgb ink = qGray(colour) > 110 ? qRgb(16, 20, 26) : qRgb(242, 244, 247);
    const QPointF aside(-ahead.y(), ahead.x());
    for (const double side : {-0.42, 0.42}) {
        bands.add(centre + 0.55 * ahead, centre - 0.1 * ahead + side * aside, 0.11 * radius, ink);
    }
}

} // namespace

Bands headingsOf(const AtomShapes& atoms, const Setup& setup) {
    constexpr double smallestWithTail = 0.7;
    const bool points = setup.law->steering.has_value();
    const double scale = atoms.viewport.scale();
    const double smallest = points ? smallestWithTail : smallestDetailed;
    const bool crowd =
        atoms.style == AtomShapes::Style::Dots || atoms.style == AtomShapes::Style::Density;
    if (!hasHeadings(setup) || !setup.look.flag("headings") || crowd ||
        atoms.reach * scale < smallest) {
        return {};
    }
    const std::vector<double> drives =
        points ? std::vector<double>(setup.species.size(), 1) : setup.perSpecies("propulsion");
    BandList bands(atoms.viewport.size, 0);
    for (const uint32_t row : atoms.rowsOnShow()) {
        const uint8_t species = atoms.species[row];
        const double radius = atoms.looks[species].radius * scale;
        if (radius >= smallest && drives[species] != 0) {
            const Vec2 heading = direction(atoms.angle[row]) * radius;
            (points ? addTail : addArrowhead)(bands, atoms.centreOf(row), {heading.x, -heading.y},
                                              radius, atoms.colourOf(row));
        }
    }
    return bands.take();
}

} // namespace atomarium
