#include "ui/render/compose/apparatus_shapes.h"

#include "engine/editing/item_shape_edits.h"
#include "engine/scene/obstacles.h"
#include "engine/scene/units.h"
#include "engine/scene/zone.h"
#include "ui/render/number_text.h"

#include <QFontMetricsF>

namespace atomarium {
namespace {

constexpr QRgb hotWallColour = 0xd9412f;
constexpr QRgb coldWallColour = 0x2f6fd9;
constexpr QRgb pistonColour = 0xc9962e;
/// In a screen's pixels. Signs would crowd an obstacle that is shorter.
constexpr double shortestWithSigns = 36;
constexpr int signTextSize = 11;

/// About its centre, in pixels.
QPainterPath ownOutlineOf(const ItemFrame& frame, const Settings& settings, double scale) {
    const QRectF around(QPointF(-frame.half.x, -frame.half.y) * scale,
                        QPointF(frame.half.x, frame.half.y) * scale);
    QPainterPath path;
    if (frame.round || settings.text("shape") == "ellipse") {
        path.addEllipse(around);
    } else {
        path.addRect(around.height() > 0 ? around : around.adjusted(0, -0.01, 0, 0.01));
    }
    if (frame.hole) {
        path.addEllipse(QPointF(), *frame.hole * scale, *frame.hole * scale);
    }
    return QTransform().rotateRadians(-frame.angle).map(path);
}

/// Walls below this temperature are drawn as cold ones.
double lukewarmTemperature(const Setup& setup) {
    Range all{infinity, 0};
    for (const Settings& obstacle : setup.obstacles) {
        if (obstacle.isSet("temperature")) {
            all = {std::min(all.low, obstacle.number("temperature")),
                   std::max(all.high, obstacle.number("temperature"))};
        }
    }
    if (all.low < all.high) {
        return (all.low + all.high) / 2;
    }
    const Settings& bath = setup.thermostat;
    return bath.isRelevant(bath.parameter("temperature")) ? bath.number("temperature") : 0;
}

QString temperatureSign(const Setup& setup, double temperature) {
    const Unit unit = unitOf(setup, Dimension::Temperature);
    const QString number = numberText(temperature * unit.factor, 3);
    return unit.symbol.empty() ? "T = " + number : number + ' ' + unit.symbol.c_str();
}

double widthOfSign(const QString& text) {
    QFont font;
    font.setPixelSize(signTextSize);
    return QFontMetricsF(font).horizontalAdvance(text) + 12;
}

/// From a screen's pixels about `point` to the picture's.
QTransform signPlaceAt(QPointF point, const Viewport& viewport) {
    return QTransform::fromTranslate(point.x(), point.y()).scale(viewport.unit(), viewport.unit());
}

/// Draws one obstacle.
class ObstacleDrawer {
public:
    ObstacleDrawer(Drawing& drawing, const Scene& scene, size_t index, const Viewport& viewport,
                   const Inks& inks)
        : drawing_(drawing), setup_(scene.setup), settings_(setup_.obstacles[index]),
          viewport_(viewport), inks_(inks), frame_(scene, {ItemRef::Obstacles, index}),
          path_(apparatusPath(scene, {ItemRef::Obstacles, index}, viewport)) {
        frame_.centre = Box(setup_.box).wrapped(frame_.centre);
    }

    void draw(double lukewarm) {
        if (path_.isEmpty()) {
            return;
        }
        const bool heated = settings_.isSet("temperature");
        const bool piston = settings_.number("mass") > 0;
        const QColor heat =
            heated && settings_.number("temperature") < lukewarm ? coldWallColour : hotWallColour;
        addBody(heated ? heat : colourWithoutHeat());
        if (!settings_.flag("enabled") ||
            2 * std::max(frame_.half.x, frame_.half.y) * viewport_.scale() <
                shortestWithSigns * viewport_.unit()) {
            return;
        }
        if (piston) {
            addLoad();
            addSlideSign(signPlace(heated ? -0.3 : 0));
        }
        if (heated) {
            addTemperatureSign(signPlace(piston ? 0.3 : 0), heat);
        }
    }

private:
    [[nodiscard]] bool isFence() const {
        return settings_.choice<ObstacleShape>("shape") >= ObstacleShape::Line;
    }

    [[nodiscard]] QColor colourWithoutHeat() const {
        if (settings_.number("mass") > 0) {
            return pistonColour;
        }
        const Numbers& passes = settings_.numbers("passes");
        return passes.size() == 1
                   ? QColor(setup_.species.at(static_cast<size_t>(passes[0])).text("color").c_str())
                   : blend(inks_.background, inks_.text, 0.45);
    }

    void addBody(const QColor& usual) {
        const QColor colour =
            settings_.isSet("color") ? QColor(settings_.text("color").c_str()) : usual;
        const bool membrane = !settings_.numbers("passes").empty();
        const double width = isFence() ? 3 : (membrane ? 2 : 1.2);
        QPen pen(blend(colour, inks_.text, isFence() ? 0.15 : 0.45), width * viewport_.unit(),
                 Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
        if (membrane) {
            pen.setDashPattern({3, 2.5});
        }
        drawing_.marks.push_back(
            {.path = path_,
             .pen = pen,
             .brush = isFence() ? QBrush() : QBrush(withAlpha(colour, membrane ? 0.22 : 1)),
             .opacity = settings_.flag("enabled") ? 1 : 0.25});
    }

    /// On its body, this `share` of the way from the middle to an end.
    [[nodiscard]] QTransform signPlace(double share) const {
        const Vec2 half = frame_.half;
        Vec2 own = half.x >= half.y ? Vec2{share * half.x, 0} : Vec2{0, share * half.y};
        if (frame_.hole || isFence()) {
            own = {share * half.x, (half.y + frame_.hole.value_or(half.y)) / 2};
        }
        return signPlaceAt(viewport_.toScreen(frame_.centre + turned(own, direction(frame_.angle))),
                           viewport_);
    }

    void addSlideSign(const QTransform& place) {
        const QColor ink(0x2b, 0x1f, 0x08);
        drawing_.marks.push_back(
            {circlePath({}, 9), QPen(ink, 1), blend(pistonColour, Qt::white, 0.35), place});
        QPainterPath arrows;
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            if (settings_.text("slide") != (way.x() == 0 ? "x" : "y")) {
                const QPointF across(way.y() * 2.2, way.x() * 2.2);
                arrows.addPath(linePath({}, way * 6.5));
                arrows.addPolygon(QPolygonF{way * 4 + across, way * 6.5, way * 4 - across});
            }
        }
        drawing_.marks.push_back(
            {arrows, QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin), {}, place});
    }

    /// An arrow that presses on the side from which the force comes.
    void addLoad() {
        const Vec2 force = settings_.vector("force");
        if (force == Vec2()) {
            return;
        }
        const Vec2 way = force / length(force);
        const Vec2 own = turned(way, direction(-frame_.angle));
        const auto within = [](double half, double along) {
            return std::abs(along) > 1e-9 ? half / std::abs(along) : infinity;
        };
        const double depth =
            frame_.round ? frame_.half.x
                         : std::min(within(frame_.half.x, own.x), within(frame_.half.y, own.y));
        const double gap = 11 * viewport_.unit() / viewport_.scale();
        const Vec2 tip = frame_.centre - way * std::max(gap, depth + gap / 6);
        QPainterPath arrow;
        arrow.addPolygon(QPolygonF{
            {0, 0}, {-12, 9}, {-12, 3.5}, {-32, 3.5}, {-32, -3.5}, {-12, -3.5}, {-12, -9}});
        arrow.closeSubpath();
        drawing_.marks.push_back(
            {arrow, QPen(inks_.background, 1), QColor(pistonColour),
             signPlaceAt(viewport_.toScreen(tip), viewport_).rotateRadians(-angleOf(way))});
    }

    void addTemperatureSign(const QTransform& place, const QColor& heat) {
        const QString text = temperatureSign(setup_, settings_.number("temperature"));
        const double width = widthOfSign(text);
        const QRectF box(-width / 2, -9, width, 18);
        QPainterPath plate;
        plate.addRoundedRect(box, 9, 9);
        drawing_.marks.push_back(
            {plate, QPen(blend(heat, inks_.text, 0.45), 1), blend(heat, Qt::black, 0.2), place});
        drawing_.labels.push_back({text, box, Qt::AlignCenter, Qt::white, signTextSize, place});
    }

    Drawing& drawing_;
    const Setup& setup_;
    const Settings& settings_;
    const Viewport& viewport_;
    const Inks& inks_;
    ItemFrame frame_;
    QPainterPath path_;
};

} // namespace

QPainterPath apparatusPath(const Scene& scene, ItemRef item, const Viewport& viewport) {
    const Box box(scene.setup.box);
    const ItemFrame frame(scene, item);
    const QPainterPath own = ownOutlineOf(frame, item.in(scene.setup), viewport.scale());
    const QRectF picture = QRectF({}, viewport.size).adjusted(-20, -20, 20, 20);
    const QRectF edges = viewport.toScreen(box.bounds());
    const QRectF& across = box.x().periodic() ? edges : picture;
    const QRectF& up = box.y().periodic() ? edges : picture;
    // Dashes along an outline far off screen take forever.
    const QRectF limit =
        picture & QRectF(across.x(), up.y(), across.width(), up.height()).adjusted(-1, -1, 1, 1);
    const QSizeF extent = own.boundingRect().size() / (2 * viewport.scale());
    const Vec2 middle = box.size() / 2;
    const Vec2 reach{
        box.x().periodic() ? 0.999 * middle.x + std::min(extent.width(), box.width) : infinity,
        box.y().periodic() ? 0.999 * middle.y + std::min(extent.height(), box.height) : infinity};
    QPainterPath all;
    forEachImage(box, box.wrapped(frame.centre) - middle, reach, [&](Vec2 way) {
        const QPainterPath image = own.translated(viewport.toScreen(middle + way));
        if (limit.contains(image.boundingRect())) {
            all.addPath(image);
        } else if (limit.intersects(image.boundingRect())) {
            all.addPath(image.intersected(rectanglePath(limit)));
        }
    });
    return all;
}

void addObstacles(Drawing& drawing, const Scene& scene, const Viewport& viewport,
                  const Inks& inks) {
    const double lukewarm = lukewarmTemperature(scene.setup);
    for (size_t i = 0; i < scene.setup.obstacles.size(); ++i) {
        ObstacleDrawer(drawing, scene, i, viewport, inks).draw(lukewarm);
    }
}

void addMeasuringZones(Drawing& drawing, const Scene& scene, const Viewport& viewport,
                       const Inks& inks) {
    for (size_t i = 0; i < scene.setup.zones.size(); ++i) {
        const Settings& zone = scene.setup.zones[i];
        const QPainterPath path = apparatusPath(scene, {ItemRef::Zones, i}, viewport);
        const QColor colour = governsAtoms(zone) ? inks.repel : inks.attract;
        const double opacity = zone.flag("enabled") ? 1 : 0.35;
        QPen pen(colour, 1.4 * viewport.unit(), Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({5, 3});
        drawing.marks.push_back(
            {.path = path, .pen = pen, .brush = withAlpha(colour, 0.07), .opacity = opacity});

        QString text = QString::fromStdString(zone.text("name")).simplified().left(40);
        if (zone.isRelevant(zone.parameter("thermostat.temperature"))) {
            text =
                (text + "  " + temperatureSign(scene.setup, zone.number("thermostat.temperature")))
                    .trimmed();
        }
        const QRectF around = path.boundingRect() & QRectF({}, viewport.size);
        const double width = widthOfSign(text);
        if (text.isEmpty() || around.width() < width * viewport.unit() / 2) {
            continue;
        }
        const bool round = zone.text("shape") != "rectangle";
        const QTransform place =
            signPlaceAt({round ? around.center().x() : around.left(), around.top()}, viewport);
        const QRectF box(round ? -width / 2 : 0, 0, width, 17);
        drawing.marks.push_back(
            {.path = rectanglePath(box), .brush = colour, .place = place, .opacity = opacity});
        drawing.labels.push_back(
            {text, box, Qt::AlignCenter, inks.background, signTextSize, place});
    }
}

} // namespace atomarium
