#include "ui/render/scene/selection_overlay.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/drives.h"
#include "engine/measure/force_probe.h"
#include "ui/render/compose/apparatus_shapes.h"
#include "ui/render/compose/item_shapes.h"
#include "ui/render/cpu/canvas.h"

#include <QCoreApplication>

namespace atomarium {
namespace {

constexpr size_t mostRinged = 600;
/// More arrows would hide the atoms, so a larger selection gets one for all.
constexpr size_t mostVelocityArrows = 8;
constexpr size_t mostAveraged = 20'000;
constexpr double longestForceArrow = 80;

/// `way` is in pixels, with y up.
void paintArrow(QPainter& painter, QPointF from, Vec2 way, const QColor& colour, const Inks& inks) {
    const double size = length(way);
    if (size < 3) {
        return;
    }
    const QPointF along = QPointF(way.x, -way.y) / size;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(9.0, size);
    const QPointF tip = from + along * std::min(size, 5000.0);
    const QPointF neck = tip - along * head;
    // The outline keeps an arrow readable over atoms of its own colour.
    painter.setPen(QPen(withAlpha(inks.background, 0.8), 1));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{from + across * 1.6, neck + across * 1.6,
                                  neck + across * (0.6 * head), tip, neck - across * (0.6 * head),
                                  neck - across * 1.6, from - across * 1.6});
}

void paintArrowKey(QPainter& painter, const Viewport& viewport, const Inks& inks) {
    const std::array<std::pair<QColor, QString>, 4> entries{
        {{inks.attract, QCoreApplication::translate("Arrows", "attraction")},
         {inks.repel, QCoreApplication::translate("Arrows", "repulsion")},
         {inks.text, QCoreApplication::translate("Arrows", "other force")},
         {inks.velocity, QCoreApplication::translate("Arrows", "velocity")}}};
    const QFontMetrics metrics = painter.fontMetrics();
    QPointF place(8, viewport.size.height() - 14);
    for (const auto& entry : entries) {
        const double width = 34 + metrics.horizontalAdvance(entry.second);
        painter.fillRect(QRectF(place.x() - 4, place.y() - 10, width, 20),
                         withAlpha(inks.background, 0.85));
        paintArrow(painter, place, {18, 0}, entry.first, inks);
        painter.setPen(inks.text);
        painter.drawText(place + QPointF(23, metrics.xHeight() / 2.0 + 1), entry.second);
        place.rx() += width;
    }
}

/// A circle in each species' colour, where the law has a view horizon for each.
void paintHorizons(QPainter& painter, const Setup& setup, size_t species, QPointF centre,
                   double scale) {
    const auto& corners = setup.law->corners;
    const Matrix horizons = corners ? setup.filledMatrix(corners->horizon) : Matrix();
    painter.setBrush(Qt::NoBrush);
    for (size_t seen = 0; seen < horizons.size(); ++seen) {
        const double radius = horizons.at(species, seen).value() * scale;
        painter.setPen(QPen(withAlpha(setup.species[seen].text("color").c_str(), 0.8), 1.2));
        painter.drawEllipse(centre, radius, radius);
    }
}

void paintForces(QPainter& painter, const Scene& scene, size_t index, const Viewport& viewport,
                 const Inks& inks) {
    const QPointF centre = viewport.toScreen(scene.state.position(index));
    const double range =
        scene.setup.law->sight(scene.setup, scene.state.species[index]) * viewport.scale();
    if (range < 5000) {
        painter.setPen(QPen(withAlpha(inks.accent, 0.6), 1, Qt::DashLine));
        painter.setBrush(withAlpha(inks.accent, 0.05));
        painter.drawEllipse(centre, range, range);
        paintHorizons(painter, scene.setup, scene.state.species[index], centre, viewport.scale());
    }
    const std::vector<ActingForce> forces = forcesOn(scene.setup, scene.state, index);
    double strongest = 0;
    for (const ActingForce& acting : forces) {
        strongest = std::max(strongest, length(acting.force));
    }
    for (const ActingForce& acting : forces) {
        // Forces span decades. The square root keeps the weak ones in sight.
        const double size = length(acting.force);
        const Vec2 way = acting.force * (longestForceArrow * std::sqrt(size / strongest) / size);
        const QColor& fromAtom =
            dot(acting.force, acting.toPartner) > 0 ? inks.attract : inks.repel;
        paintArrow(painter, centre, way,
                   acting.source == ActingForce::Source::Atom ? fromAtom : inks.text, inks);
    }
    paintArrowKey(painter, viewport, inks);
}

} // namespace

double velocityArrowTime(const Setup& setup) {
    constexpr double secondsWatched = 0.25;
    return secondsWatched * setup.law->pace * setup.timeStep();
}

void markSelection(QImage& image, const Scene& scene, const AtomIds& selection,
                   const Camera& camera, const Inks& inks) {
    const State& state = scene.state;
    const Viewport viewport{camera, image.size()};
    const std::vector<double> radii = scene.setup.perSpecies("radius");
    const double drawnSize = scene.setup.look.number("size");
    const Bounds visible = viewport.visible(std::ranges::max(radii));
    std::vector<size_t> shown = state.indicesOf(selection);
    std::erase_if(shown, [&](size_t i) { return !visible.contains(state.position(i)); });

    Canvas canvas(image);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inks.selection, std::max(2.0, image.height() / 400.0)));
    for (const size_t i : shown) {
        const QPointF centre = viewport.toScreen(state.position(i));
        const double radius = radii[state.species[i]] * viewport.scale() * drawnSize;
        if (shown.size() <= mostRinged) {
            painter.drawEllipse(centre, radius + 1, radius + 1);
        } else {
            canvas.band(centre, centre, std::max(radius, 0.7), inks.selection.rgb(), 0.55);
        }
    }
}

void paintArrows(QPainter& painter, const Scene& scene, const AtomIds& selection,
                 const Viewport& viewport, const Inks& inks) {
    if (selection.size() > mostAveraged) {
        return;
    }
    const double pixelsPerSpeed = velocityArrowTime(scene.setup) * viewport.scale();
    if (selection.size() > mostVelocityArrows) {
        Vec2 sum;
        for (const size_t i : scene.state.indicesOf(selection)) {
            sum += scene.state.velocity(i);
        }
        paintArrow(painter, viewport.toScreen(centreOf(scene, selection)),
                   sum * (pixelsPerSpeed / static_cast<double>(selection.size())), inks.velocity,
                   inks);
        return;
    }
    for (const size_t i : scene.state.indicesOf(selection)) {
        if (selection.size() == 1) {
            paintForces(painter, scene, i, viewport, inks);
        }
        paintArrow(painter, viewport.toScreen(scene.state.position(i)),
                   velocitiesOf(scene, std::array{i}).front() * pixelsPerSpeed, inks.velocity,
                   inks);
    }
}

void markItem(QPainter& painter, const Scene& scene, ItemRef item, const Viewport& viewport,
              const Inks& inks) {
    const Settings& settings = item.in(scene.setup);
    const QPointF centre = viewport.toScreen(placeOf(scene, item));
    painter.setBrush(Qt::NoBrush);
    if (isApparatus(item)) {
        painter.setPen(QPen(withAlpha(inks.selection, 0.8), 1.5));
        painter.drawPath(apparatusPath(scene, item, viewport));
        return;
    }
    painter.setPen(QPen(withAlpha(inks.accent, 0.6), 1, Qt::DashLine));
    if (item.list == ItemRef::Attractors && settings.text("pull") == "star") {
        painter.drawPath(circlePath(centre, settings.number("near") * viewport.scale()));
        painter.drawPath(circlePath(centre, settings.number("far") * viewport.scale()));
    } else if (item.list == ItemRef::Emitters) {
        painter.drawPath(circlePath(centre, settings.number("radius") * viewport.scale()));
        for (const int side : {-1, 1}) {
            const Vec2 way =
                direction(settings.number("direction") + side * settings.number("spread")) * 70;
            painter.drawLine(centre, centre + QPointF(way.x, -way.y));
        }
    }
    painter.setPen(QPen(inks.selection, 2));
    painter.drawPath(circlePath(centre, itemMarkerRadius + 4));
    painter.setPen(inks.text);
    painter.drawText(centre + QPointF(itemMarkerRadius + 9, 4),
                     QString::fromStdString(settings.text("name")));
}

} // namespace atomarium
