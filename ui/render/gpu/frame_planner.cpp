#include "ui/render/gpu/frame_planner.h"

#include "ui/render/gpu/blob_tables.h"
#include "ui/render/melt.h"

#include <utility>

namespace atomarium {
namespace {

/// The pixels that the walls may touch. Their outlines are made of straight lines.
QRegion regionOfWalls(const Figures& walls) {
    QRegion region;
    for (const Figure& wall : walls) {
        const int margin = static_cast<int>(wall.pen.widthF()) + 1;
        for (int i = 1; i < wall.path.elementCount(); ++i) {
            if (const QPainterPath::Element end = wall.path.elementAt(i); !end.isMoveTo()) {
                region += QRectF(wall.path.elementAt(i - 1), end)
                              .normalized()
                              .adjusted(-margin, -margin, margin, margin)
                              .toAlignedRect();
            }
        }
    }
    return region;
}

} // namespace

size_t FramePlanner::mostInstanceBytes(const Drawing& drawing) {
    size_t bytes = 0;
    if (drawing.trails) {
        for (const TrailStretch& stretch : drawing.trails->stretches) {
            bytes += stretch.legs.size() * sizeof(Band);
        }
    }
    for (const Layer& layer : drawing.layers) {
        if (const auto* bands = std::get_if<Bands>(&layer)) {
            bytes += bands->size() * sizeof(Band);
        } else if (const auto* atoms = std::get_if<AtomShapes>(&layer)) {
            bytes += atoms->size() * sizeof(AtomInstance);
        }
    }
    return bytes;
}

FramePlan FramePlanner::plan(const Drawing& drawing, std::byte* room) {
    plan_ = {};
    room_ = room;
    if (std::exchange(size_, drawing.size) != drawing.size || !drawing.trails ||
        !drawing.trails->continues) {
        forgetTrails();
    }
    if (drawing.trails) {
        extendTrails(*drawing.trails);
    }
    addGround(drawing.ground);
    if (const std::optional<Haze>& haze = drawing.haze) {
        addPatch(haze->image, haze->target, haze->clip);
    }
    if (const std::optional<TrailChange>& change = drawing.trails) {
        draw({Brush::Trails,
              BrushValues(change->now - change->duration, change->duration),
              {{*trails_}, {*trails_, true}}});
    }
    for (const Layer& layer : drawing.layers) {
        std::visit([&](const auto& shapes) { this->addLayer(shapes); }, layer);
    }
    addFinish(drawing);
    return std::move(plan_);
}

void FramePlanner::beginPass(Surface surface, QSize size, bool clears) {
    plan_.passes.push_back({surface, size, clears});
}

void FramePlanner::draw(DrawCall call) {
    if (call.instances > 0) {
        plan_.passes.back().draws.push_back(std::move(call));
    }
}

DrawCall FramePlanner::withInstances(DrawCall call, const Bands& bands) {
    const std::span bytes = std::as_bytes(std::span(bands));
    call.instances = static_cast<uint32_t>(bands.size());
    call.firstInstance = plan_.instanceBytes;
    std::ranges::copy(bytes, room_ + plan_.instanceBytes);
    plan_.instanceBytes += bytes.size();
    return call;
}

void FramePlanner::extendTrails(const TrailChange& change) {
    const std::optional<Surface> last = trails_;
    trails_ = last == Surface::EvenTrails ? Surface::OddTrails : Surface::EvenTrails;
    beginPass(*trails_, size_);
    if (last) {
        draw({Brush::OldTrails,
              BrushValues(change.scroll.x(), change.scroll.y()),
              {{*last}, {*last, true}}});
    }
    for (const TrailStretch& stretch : change.stretches) {
        draw(
            withInstances({Brush::Legs, BrushValues(stretch.began, stretch.ended, change.duration)},
                          stretch.legs));
    }
}

void FramePlanner::addGround(const Ground& ground) {
    const QRect& inside = ground.inside;
    beginPass(Surface::Picture, size_);
    draw({Brush::Ground, BrushValues(inside.x(), inside.y(), inside.width(), inside.height(),
                                     ground.background, ground.outside)});
    // Qt draws the walls into a few thin strips, so their dashes are the same with every painter.
    for (const QRect& strip : regionOfWalls(ground.walls) & QRect({}, size_)) {
        QImage image(strip.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        Figures walls = ground.walls;
        for (Figure& wall : walls) {
            wall.place *= QTransform::fromTranslate(-strip.x(), -strip.y());
        }
        paintFigures(image, walls);
        addPatch(image, strip, strip);
    }
}

void FramePlanner::addPatch(const QImage& image, const QRectF& target, const QRect& clip) {
    const QImage texels = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QRectF box = clip;
    draw({Brush::Patch,
          BrushValues(box.left(), box.top(), box.right(), box.bottom(), target.left(), target.top(),
                      image.width() / target.width(), image.height() / target.height(),
                      image.width(), image.height(),
                      plan_.tables.add(std::span(texels.constBits(), texels.sizeInBytes())))});
}

void FramePlanner::addLayer(const Bands& bands) {
    draw(withInstances({Brush::Bands}, bands));
}

void FramePlanner::addLayer(const Blobs& blobs) {
    draw(addBlobs(plan_.tables, blobs, size_));
}

void FramePlanner::addLayer(const AtomShapes& atoms) {
    using Style = AtomShapes::Style;
    const size_t count = packAtoms(atoms, room_ + plan_.instanceBytes);
    DrawCall call{.brush = Brush::Atoms,
                  .values = atoms.style == Style::Solid ? atomTables_.addSolid(plan_.tables, atoms)
                                                        : AtomTables::addFlat(plan_.tables, atoms),
                  .instances = static_cast<uint32_t>(count),
                  .firstInstance = plan_.instanceBytes};
    plan_.instanceBytes += count * sizeof(AtomInstance);
    if (atoms.style == Style::Dots) {
        call.brush = Brush::Dots;
    } else if (atoms.style == Style::Puffs) {
        call.brush = atoms.additive ? Brush::LightPuffs : Brush::Puffs;
    } else if (atoms.style == Style::Density) {
        call.brush = Brush::Specks;
        beginPass(Surface::Specks, size_);
        draw(call);
        beginPass(Surface::SpeckTotals, {1, 1});
        draw({Brush::UsualDensity, {}, {{Surface::Specks}}, static_cast<uint32_t>(size_.height())});
        beginPass(Surface::Picture, size_, /*clears=*/false);
        call = {Brush::Density,
                BrushValues(2 * atoms.areaInPixels()),
                {{Surface::Specks}, {Surface::SpeckTotals}}};
    } else if (atoms.style == Style::Melted) {
        const MeltField field(atoms);
        call.brush = Brush::Drops;
        beginPass(Surface::Specks, size_);
        draw(call);
        beginPass(Surface::Picture, size_, /*clears=*/false);
        call = {Brush::Melt,
                BrushValues(field.level, field.relief, atoms.opacity),
                {{Surface::Specks}}};
    }
    draw(call);
}

void FramePlanner::addFinish(const Drawing& drawing) {
    const BrushValues background(drawing.ground.background);
    if (drawing.glow == 0) {
        beginPass(Surface::Finished, size_);
        draw({Brush::Finish, background, {{Surface::Picture}}});
        return;
    }
    const QSize halo = haloSize(size_);
    beginPass(Surface::Halo, halo);
    draw({Brush::Shrink, background, {{Surface::Picture}}});
    beginPass(Surface::HalfBlurredHalo, halo);
    draw({Brush::Blur, BrushValues(1, 0, 1.0, 0.0), {{Surface::Halo}}});
    beginPass(Surface::Halo, halo);
    draw({Brush::Blur,
          BrushValues(0, 1, faintHaloGain * drawing.glow, 255 / brightestHalo),
          {{Surface::HalfBlurredHalo}}});
    beginPass(Surface::Finished, size_);
    draw({Brush::FinishWithGlow, background, {{Surface::Picture}, {Surface::Halo}}});
}

} // namespace atomarium
