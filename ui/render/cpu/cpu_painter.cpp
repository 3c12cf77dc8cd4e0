#include "ui/render/cpu/cpu_painter.h"

#include "ui/render/cpu/dot_stencil.h"
#include "ui/render/cpu/glow.h"
#include "ui/render/cpu/matte.h"
#include "ui/render/cpu/melted_bodies.h"

namespace atomarium {
namespace {

void paintDots(const AtomShapes& atoms, QImage& image) {
    const double scale = atoms.viewport.scale();
    const Vec2 corner = atoms.viewport.toWorld({0, 0});
    std::vector<DotStencil> stencils;
    stencils.reserve(atoms.looks.size());
    for (const AtomLook& look : atoms.looks) {
        stencils.emplace_back(look.radius * scale);
    }
    Canvas canvas(image);
    const Bounds visible = atoms.viewport.visible(atoms.reach);
    const double* const xs = atoms.x.begin();
    const double* const ys = atoms.y.begin();
    const uint8_t* const species = atoms.species.begin();
    const uint8_t* const shades = atoms.shade.begin();
    // Each dot waits in a ring while its pixels come from the memory.
    constexpr size_t ringSize = 16;
    std::array<Canvas::Stamp, ringSize> ring{};
    size_t next = 0;
    for (size_t i = 0, count = atoms.size(); i < count; ++i) {
        if (!visible.contains({xs[i], ys[i]})) {
            continue;
        }
        Canvas::Stamp& stamp = ring[next++ % ringSize];
        canvas.press(stamp);
        stamp = stencils[species[i]].stampAt(
            canvas, {(xs[i] - corner.x) * scale, (corner.y - ys[i]) * scale},
            atoms.colours[shades[i]]);
    }
    for (size_t i = 0; i < ringSize; ++i) {
        canvas.press(ring[next++ % ringSize]);
    }
}

void paintPuffs(const AtomShapes& atoms, QImage& image) {
    const double scale = atoms.viewport.scale();
    Canvas canvas(image);
    for (const uint32_t i : atoms.rowsOnShow()) {
        canvas.puff(atoms.centreOf(i),
                    atoms.looks[atoms.species[i]].radius * scale * atoms.growthOf(i),
                    atoms.colourOf(i), atoms.opacity, atoms.blur, atoms.additive);
    }
}

void paintOnGround(const Drawing& drawing, QImage& image,
                   FunctionRef<void(const Ground&, QImage&)> paint) {
    if (!drawing.transparent) {
        paint(drawing.ground, image);
        return;
    }
    paintWithoutGround(image, [&](QImage& target, QRgb colour) {
        paint({drawing.ground.inside, colour, colour, drawing.ground.walls}, target);
    });
}

} // namespace

void CpuPainter::paint(const Drawing& drawing, QImage& image) {
    trails_.update(drawing.trails, drawing.size);
    paintOnGround(drawing, image, [&](const Ground& ground, QImage& target) {
        paintBackdrop(drawing, ground, target);
        for (const Layer& layer : drawing.layers) {
            std::visit([&](const auto& shapes) { this->paintLayer(shapes, target); }, layer);
        }
        if (drawing.glow > 0) {
            addGlow(target, ground.background, drawing.glow);
        }
        paintFigures(target, drawing.marks, drawing.labels);
    });
}

void CpuPainter::paintBackdrop(const Drawing& drawing, QImage& image) {
    trails_.update(drawing.trails, drawing.size);
    paintOnGround(drawing, image, [&](const Ground& ground, QImage& target) {
        paintBackdrop(drawing, ground, target);
    });
}

void CpuPainter::paintBackdrop(const Drawing& drawing, const Ground& ground, QImage& image) const {
    {
        QPainter painter(&image);
        for (const QRect& outside : QRegion(image.rect()) - ground.inside) {
            painter.fillRect(outside, QColor(ground.outside));
        }
        painter.fillRect(ground.inside, QColor(ground.background));
        paintFigures(painter, ground.walls);
        if (const std::optional<Haze>& haze = drawing.haze) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.setClipRect(haze->clip);
            painter.drawImage(haze->target, haze->image);
        }
    }
    trails_.paint(image);
}

void CpuPainter::paintLayer(const Bands& bands, QImage& image) {
    Canvas canvas(image);
    for (const Band& band : bands) {
        canvas.band(band.from(), band.to(), band.halfWidth, band.colour, band.opacity);
    }
}

void CpuPainter::paintLayer(const Blobs& blobs, QImage& image) {
    QPainter painter(&image);
    paintBlobs(painter, blobs);
}

void CpuPainter::paintLayer(const AtomShapes& atoms, QImage& image) {
    switch (atoms.style) {
    case AtomShapes::Style::Solid:
        paintSolid(atoms, image);
        break;
    case AtomShapes::Style::Melted:
        paintMelted(atoms, image);
        break;
    case AtomShapes::Style::Puffs:
        paintPuffs(atoms, image);
        break;
    case AtomShapes::Style::Dots:
        paintDots(atoms, image);
        break;
    case AtomShapes::Style::Density:
        density_.paint(atoms, image);
        break;
    }
}

void CpuPainter::paintSolid(const AtomShapes& atoms, QImage& image) {
    constexpr double largestSprite = 32;
    const double scale = atoms.viewport.scale();
    sprites_.prepare(atoms.looks, atoms.colours, scale);
    Canvas canvas(image);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const uint32_t i : atoms.rowsOnShow()) {
        const AtomLook& own = atoms.looks[atoms.species[i]];
        const QPointF centre = atoms.centreOf(i);
        const double radius = own.radius * scale;
        const QRgb colour = atoms.colourOf(i);
        if (radius < smallestDetailed) {
            canvas.disc(centre, radius, colour);
            continue;
        }
        if (!own.charges.empty() && !atoms.bySpecies) {
            canvas.band(centre, centre, radius, colour, AtomShapes::shadeOpacity);
        }
        if (radius <= largestSprite) {
            sprites_.draw(canvas, atoms.species[i], atoms.shade[i], centre, atoms.angle[i]);
        } else {
            AtomLook shaded = own;
            shaded.colour = own.charges.empty() ? QColor::fromRgb(colour) : own.colour;
            paintAtom(painter, shaded, centre, radius, atoms.angle[i]);
        }
    }
}

} // namespace atomarium
