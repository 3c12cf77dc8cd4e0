#include "ui/render/scene_renderer.h"

#include "engine/editing/stamps.h"
#include "engine/ingredients/box.h"

#include <algorithm>

namespace atomarium {
namespace {

// Radii in pixels at which the level of detail changes.
constexpr double smallestSprite = 3;
constexpr double largestSprite = 32;

void paintBox(QImage& image, const Box& box, const Viewport& viewport, const Inks& inks) {
    image.fill(box.open() ? inks.background : inks.outside);
    if (box.open()) {
        return;
    }
    // Cut to the picture, since dashes along a wall far off screen take forever.
    const QRectF inside =
        viewport.toScreen(box.bounds()) & QRectF(image.rect()).adjusted(-9, -9, 9, 9);
    QPainter painter(&image);
    const double width = std::max(1.0, std::round(image.height() / 600.0));
    painter.setPen(QPen(inks.wall, width, box.periodic() ? Qt::DashLine : Qt::SolidLine));
    painter.fillRect(inside.toRect(), inks.background);
    painter.drawRect(inside.toRect());
}

void paintBonds(Canvas& canvas, const Scene& scene, std::span<const Bond> bonds,
                const std::vector<AtomLook>& looks, const Viewport& viewport, const Inks& inks) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    const double scale = viewport.scale();
    const QRgb colour = inks.text.rgb();
    // Junctions lead where there are any.
    const double boldness = state.junctions.empty() ? 1 : 0.25;
    for (const Bond& bond : bonds) {
        const double radius = scale * std::min(looks[state.species[bond.first]].radius,
                                               looks[state.species[bond.second]].radius);
        if (radius < smallestSprite) {
            continue;
        }
        const Vec2 first = state.position(bond.first);
        const Vec2 second = state.position(bond.second);
        const Vec2 way = box.separation(first, second);
        const auto draw = [&](Vec2 from, Vec2 to) {
            canvas.band(viewport.toScreen(from), viewport.toScreen(to), 0.2 * radius, colour,
                        (0.04 + 0.5 * bond.strength) * boldness);
        };
        draw(first, first + way);
        if (way != second - first) {
            draw(second, second - way);
        }
    }
}

/// Ties the joined charges to their middle, with a knob where three meet.
void paintJunction(Canvas& canvas, const Scene& scene, const Junction& junction, const Box& box,
                   const std::vector<AtomLook>& looks, const Viewport& viewport, const Inks& inks) {
    const State& state = scene.state;
    const size_t first = state.indexOf(junction.atoms[0]).value();
    const AtomLook& firstLook = looks[state.species[first]];
    const double radius = firstLook.radius * viewport.scale();
    if (radius < smallestSprite ||
        !viewport.visible(4 * firstLook.radius).contains(state.position(first))) {
        return;
    }
    std::array<QPointF, 3> ends;
    QPointF middle;
    for (size_t i = 0; i < junction.size; ++i) {
        const size_t row = state.indexOf(junction.atoms[i]).value();
        const AtomLook& look = looks[state.species[row]];
        const Vec2 way = box.separation(state.position(first), state.position(row));
        if (junction.charges[i] >= look.charges.size() ||
            length(way) > 2 * (firstLook.radius + look.radius)) {
            return; // An edit has outdated it, and the next step will drop it.
        }
        ends[i] = viewport.toScreen(state.position(first) + way) +
                  look.chargeOffset(junction.charges[i], look.radius * viewport.scale(),
                                    state.angle[row]);
        middle += ends[i] / junction.size;
    }
    const QRgb colour = chargeColour(firstLook.charges[junction.charges[0]]).rgb();
    for (size_t i = 0; i < junction.size; ++i) {
        canvas.band(ends[i], middle, 0.2 * radius, colour, 1);
    }
    if (junction.size == 3) {
        canvas.disc(middle, 0.22 * radius, inks.text.rgb());
    }
}

void paintPin(Canvas& canvas, QPointF centre, double radius, const Inks& inks) {
    const double arm = std::max(1.0, 0.3 * radius);
    for (const QPointF half : {QPointF(arm, arm), QPointF(arm, -arm)}) {
        canvas.band(centre - half, centre + half, 0.14 * radius, inks.background.rgb(), 1);
    }
    for (const QPointF half : {QPointF(arm, arm), QPointF(arm, -arm)}) {
        canvas.band(centre - half, centre + half, 0.06 * radius, inks.text.rgb(), 1);
    }
}

QImage clearImage(int pixels) {
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    return image;
}

} // namespace

void SceneRenderer::render(QImage& image, const Scene& scene, std::span<const Bond> bonds,
                           const Camera& camera, const Inks& inks) {
    const Viewport viewport{camera, image.size()};
    const State& state = scene.state;
    const double scale = viewport.scale();
    const std::vector<AtomLook> looks = looksOf(scene.setup, scene.setup.species, inks.dark);
    std::vector<QRgb> colours;
    double furthest = 0;
    for (const AtomLook& look : looks) {
        colours.push_back(look.colour.rgb());
        furthest = std::max(furthest, look.radius * look.extent());
    }
    sprites_.prepare(looks, scale);
    const Box box(scene.setup.box);
    paintBox(image, box, viewport, inks);

    Canvas canvas(image);
    if (scene.setup.look.flag("bonds")) {
        paintBonds(canvas, scene, bonds, looks, viewport, inks);
        for (const Junction& junction : state.junctions) {
            paintJunction(canvas, scene, junction, box, looks, viewport, inks);
        }
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const Bounds visible = viewport.visible(furthest);
    for (size_t i = 0; i < state.size(); ++i) {
        if (!visible.contains(state.position(i))) {
            continue;
        }
        const uint8_t species = state.species[i];
        const QPointF centre = viewport.toScreen(state.position(i));
        const double radius = looks[species].radius * scale;
        if (radius < smallestSprite) {
            canvas.disc(centre, radius, colours[species]);
        } else if (radius <= largestSprite) {
            sprites_.draw(canvas, species, centre, state.angle[i]);
        } else {
            paintAtom(painter, looks[species], centre, radius, state.angle[i]);
        }
        if (state.pinned[i] != 0 && radius >= smallestSprite) {
            paintPin(canvas, centre, radius, inks);
        }
    }
}

QImage thumbnail(const Setup& setup, const Stamp& stamp, int pixels, bool onDark) {
    constexpr size_t mostDrawn = 2000;
    QImage image = clearImage(pixels);
    const Viewport viewport{cameraFitting(boundsOf(stamp), image.size()), image.size()};
    const std::vector<AtomLook> looks = looksOf(setup, stamp.species, onDark);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t i = 0; i < stamp.atoms.size(); i += 1 + stamp.atoms.size() / mostDrawn) {
        const AtomLook& look = looks[stamp.atoms.species[i]];
        paintAtom(painter, look, viewport.toScreen(stamp.atoms.position(i)),
                  std::max(0.7, look.radius * viewport.scale()), stamp.atoms.angle[i]);
    }
    return image;
}

QImage thumbnail(const AtomLook& look, int pixels) {
    QImage image = clearImage(pixels);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double half = pixels / 2.0;
    paintAtom(painter, look, {half, half}, (half - 1) / look.extent(), 0);
    return image;
}

} // namespace atomarium
