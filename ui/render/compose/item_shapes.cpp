#include "ui/render/compose/item_shapes.h"

#include "engine/editing/item_edits.h"
#include "engine/physics/fields.h"

namespace atomarium {
namespace {

/// Specks, so that a zone looks like something to plough through. Roberts's sequence spreads them
/// evenly, and a fixed jitter hides its pattern.
void addGrit(Figures& figures, const Zone& zone, const Viewport& viewport, const Inks& inks) {
    constexpr double pixelsPerSpeck = 170;
    const double scale = viewport.scale() / viewport.unit();
    const auto specks = static_cast<int>(
        std::min(2000.0, 4 * zone.half.x * zone.half.y * scale * scale / pixelsPerSpeck));
    const auto fractionOf = [](double value) { return value - std::floor(value); };
    const Bounds visible = viewport.visible();
    Figure speck{.brush = withAlpha(inks.wall, 0.75)};
    for (int i = 0; i < specks; ++i) {
        const double jitter = fractionOf(i * i * 0.618034);
        const Vec2 way{(2 * fractionOf(i * 0.754878 + 0.02 * jitter) - 1) * zone.half.x,
                       (2 * fractionOf(i * 0.569840 + 0.02 * fractionOf(7 * jitter)) - 1) *
                           zone.half.y};
        if (zone.contains(way) && visible.contains(zone.centre + way)) {
            speck.path = circlePath(viewport.toScreen(zone.centre + way),
                                    (0.6 + 1.3 * jitter * jitter * jitter) * viewport.unit());
            figures.push_back(speck);
        }
    }
}

void addZone(Figures& figures, const Zone& zone, const Viewport& viewport, const Inks& inks) {
    const QRectF around =
        viewport.toScreen(Bounds{zone.centre - zone.half, zone.centre + zone.half});
    QPainterPath shape;
    if (zone.rectangle) {
        shape.addRect(around & QRectF({}, viewport.size).adjusted(-9, -9, 9, 9));
    } else if (around.width() < largestCircle) {
        const double hole = std::min(zone.innerRadius, zone.half.x) * viewport.scale();
        shape.addEllipse(around);
        shape.addEllipse(around.center(), hole, hole);
    }
    figures.push_back(
        {shape, QPen(withAlpha(inks.accent, 0.35), viewport.unit()), withAlpha(inks.accent, 0.07)});
}

/// Small arrows on a grid that is as wide on the screen at any zoom.
void addFieldArrows(Figures& figures, const Zone& zone, Vec2 field, const Viewport& viewport,
                    const Inks& inks) {
    constexpr double pixelsApart = 44;
    if (field == Vec2()) {
        return;
    }
    const auto countAlong = [&](double half) {
        return static_cast<int>(
            std::clamp(2 * half * viewport.scale() / (pixelsApart * viewport.unit()), 1.0, 40.0));
    };
    const int columns = countAlong(zone.half.x);
    const int rows = countAlong(zone.half.y);
    const Vec2 ahead = field * (7 * viewport.unit() / length(field));
    const QPointF along(ahead.x, -ahead.y);
    const QPointF across = QPointF(ahead.y, ahead.x) / 2;
    const QPen pen(withAlpha(inks.accent, 0.55), 1.2 * viewport.unit());
    for (int i = 0; i < columns * rows; ++i) {
        const int row = i / columns;
        const Vec2 way{zone.half.x * ((2.0 * (i % columns) + 1) / columns - 1),
                       zone.half.y * ((2.0 * row + 1) / rows - 1)};
        if (zone.contains(way) && viewport.visible().contains(zone.centre + way)) {
            const QPointF middle = viewport.toScreen(zone.centre + way);
            QPainterPath arrow = linePath(middle - along, middle + along);
            arrow.addPolygon(QPolygonF{middle + along / 4 + across, middle + along,
                                       middle + along / 4 - across});
            figures.push_back({arrow, pen});
        }
    }
}

/// A line from an attractor to the one atom that it pulls.
void addLeash(Figures& figures, const Scene& scene, ItemRef item, const Viewport& viewport,
              const Inks& inks) {
    const Settings& settings = item.in(scene.setup);
    const auto row = settings.isSet("atom")
                         ? scene.state.indexOf(static_cast<AtomId>(settings.count("atom")))
                         : std::nullopt;
    if (row) {
        const Vec2 from = placeOf(scene, item);
        const Vec2 way = Box(scene.setup.box).separation(from, scene.state.position(*row));
        figures.push_back({linePath(viewport.toScreen(from), viewport.toScreen(from + way)),
                           QPen(inks.velocity, 1.5 * viewport.unit())});
    }
}

/// `place` leads from a screen's pixels about the item to the picture's.
void addMarker(Figures& figures, const Setup& setup, ItemRef item, QTransform place,
               const Inks& inks) {
    const Settings& settings = item.in(setup);
    if (item.list == ItemRef::Attractors) {
        const QColor colour = settings.number("strength") < 0 ? inks.repel : inks.velocity;
        const QPen pen(colour, 1.5);
        figures.push_back(
            {circlePath({}, itemMarkerRadius - 1), pen, withAlpha(colour, 0.2), place});
        figures.push_back({circlePath({}, 3), pen, colour, place});
    } else if (item.list == ItemRef::Emitters) {
        QPainterPath arrow;
        arrow.addPolygon(QPolygonF{{9, 0}, {-6, 7}, {-3, 0}, {-6, -7}});
        arrow.closeSubpath();
        figures.push_back({arrow, QPen(inks.text, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                           QColor(setup.species[settings.count("species")].text("color").c_str()),
                           place.rotate(-settings.number("direction") * 360 / fullTurn)});
    } else {
        for (const QPointF half : {QPointF(5, 0), QPointF(0, 5)}) {
            figures.push_back(
                {linePath(-half, half), QPen(withAlpha(inks.accent, 0.7), 1.5), {}, place});
        }
    }
}

} // namespace

Vec2 placeOf(const Scene& scene, ItemRef item) {
    const Vec2 place = item.list == ItemRef::Obstacles
                           ? placeOfItem(scene, item)
                           : ItemPath(scene.setup, item, scene.state.pointer).at(scene.state.step);
    const Box box(scene.setup.box);
    return box.wrapped(place);
}

void addItems(Figures& figures, const Scene& scene, const Viewport& viewport, const Inks& inks) {
    for (const ItemRef item : allItems(scene.setup)) {
        if (isApparatus(item)) {
            continue;
        }
        const Settings& settings = item.in(scene.setup);
        const QPointF centre = viewport.toScreen(placeOf(scene, item));
        const size_t first = figures.size();
        if (item.list == ItemRef::DragZones) {
            addZone(figures, Zone(settings), viewport, inks);
            addGrit(figures, Zone(settings), viewport, inks);
        } else if (item.list == ItemRef::ElectricFields) {
            addZone(figures, Zone(settings), viewport, inks);
            addFieldArrows(figures, Zone(settings), settings.vector("field"), viewport, inks);
        } else if (item.list == ItemRef::Attractors) {
            addLeash(figures, scene, item, viewport, inks);
            figures.push_back(
                {.path = circlePath(centre, settings.number("absorb") * viewport.scale()),
                 .brush = withAlpha(inks.velocity, 0.14)});
        }
        addMarker(figures, scene.setup, item,
                  QTransform::fromTranslate(centre.x(), centre.y())
                      .scale(viewport.unit(), viewport.unit()),
                  inks);
        const double opacity = settings.flag("enabled") ? 1 : 0.35;
        for (Figure& figure : std::span(figures).subspan(first)) {
            figure.opacity = opacity;
        }
    }
}

} // namespace atomarium
