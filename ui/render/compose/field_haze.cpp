#include "ui/render/compose/field_haze.h"

#include <array>

namespace atomarium {
namespace {

constexpr size_t tableLength = 1024;

/// The field at the middle of each pixel of a coarse picture.
std::vector<float> sumField(const Scene& scene, const Viewport& coarse) {
    const Setup& setup = scene.setup;
    const QSize size = coarse.size.toSize();
    const double reach = setup.reach() * coarse.scale();
    // By the square of the distance, which saves a root for each pixel.
    std::array<float, tableLength + 1> kernel{};
    for (size_t i = 0; i < tableLength; ++i) {
        kernel[i] = static_cast<float>(setup.law->kernel(
            setup.rules, setup.reach() * std::sqrt((static_cast<double>(i) + 0.5) / tableLength)));
    }
    const double perSquare = tableLength / (reach * reach);
    std::vector<float> field(static_cast<size_t>(size.width()) * size.height());
    Viewport wrapping = coarse;
    wrapping.camera.follows = true;
    for (const Viewport& tile : tilesOf(wrapping, Box(setup.box))) {
        for (size_t i = 0; i < scene.state.size(); ++i) {
            const QPointF centre = tile.toScreen(scene.state.position(i));
            const QRect pixels = pixelsAround(centre, centre, reach, size);
            for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
                for (int x = pixels.left(); x <= pixels.right(); ++x) {
                    const QPointF way = QPointF(x + 0.5, y + 0.5) - centre;
                    field[static_cast<size_t>(y) * size.width() + x] += kernel[static_cast<size_t>(
                        std::min<double>(QPointF::dotProduct(way, way) * perSquare, tableLength))];
                }
            }
        }
    }
    return field;
}

} // namespace

Haze hazeOf(const Scene& scene, const Viewport& viewport, const Inks& inks) {
    const Setup& setup = scene.setup;
    // More atoms get a coarser field, so that a frame costs about the same.
    const double cellsInReach =
        std::clamp(std::sqrt(1e6 / static_cast<double>(scene.state.size() + 1)), 4.0, 60.0);
    const double cell = std::clamp(setup.reach() * viewport.scale() / cellsInReach, 2.0, 64.0);
    QImage haze(static_cast<int>(viewport.size.width() / cell) + 2,
                static_cast<int>(viewport.size.height() / cell) + 2, QImage::Format_ARGB32);
    Viewport coarse{viewport.camera, haze.size()};
    coarse.camera.span *= coarse.scale() * cell / viewport.scale();
    const std::vector<float> field = sumField(scene, coarse);

    const double top = std::max(1e-9, double{std::ranges::max(field)});
    std::array<QRgb, tableLength + 1> colours{};
    for (size_t i = 0; i <= tableLength; ++i) {
        const double share = static_cast<double>(i) / tableLength;
        // Where there is no field there is no haze, however well atoms would like it.
        const double liking =
            setup.law->growth(setup.rules, share * top) * std::min(1.0, 10 * share);
        colours[i] = withAlpha(blend(inks.accent, inks.attract, liking),
                               0.4 * std::sqrt(share) * std::min(1.0, 10 * share) + 0.3 * liking)
                         .rgba();
    }
    std::ranges::transform(field, reinterpret_cast<QRgb*>(haze.bits()), [&](float value) {
        return colours[static_cast<size_t>(value / top * tableLength)];
    });

    const QRectF picture({}, viewport.size);
    QRectF target({}, QSizeF(haze.size()) * cell);
    target.moveCenter(picture.center());
    const Box box(setup.box);
    const QRectF edges = viewport.toScreen(box.bounds());
    const QRectF& across = box.x().periodic() && !viewport.repeats(box.x()) ? edges : picture;
    const QRectF& up = box.y().periodic() && !viewport.repeats(box.y()) ? edges : picture;
    return {haze, target,
            (QRectF(across.x(), up.y(), across.width(), up.height()) & picture).toRect()};
}

} // namespace atomarium
