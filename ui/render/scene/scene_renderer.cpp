#include "ui/render/scene/scene_renderer.h"

#include "ui/render/svg/svg_painter.h"

namespace atomarium {
namespace {

/// It has no trails, which know only whole steps.
Scene sceneStepsAgo(Scene scene, double steps) {
    State& state = scene.state;
    const double time = steps * scene.setup.timeStep();
    const auto takeBack = [time](Column<double>& places, const Column<double>& speeds) {
        std::vector<double> earlier(places.size());
        for (size_t i = 0; i < earlier.size(); ++i) {
            earlier[i] = places[i] - time * speeds[i];
        }
        places = std::move(earlier);
    };
    takeBack(state.x, state.vx);
    takeBack(state.y, state.vy);
    takeBack(state.angle, state.spin);
    scene.setup.look.set("trails", 0.0);
    return scene;
}

} // namespace

void SceneRenderer::render(QImage& image, const Scene& scene, const PictureData& pictureData,
                           const Camera& camera, const Inks& inks, double lag) {
    const Viewport viewport{camera, image.size(), pixelRatio_};
    Drawing drawing;
    if (lag == 0) {
        drawing = composer_.compose(scene, pictureData, viewport, inks);
    } else {
        drawing = Composer().compose(sceneStepsAgo(scene, lag), pictureData, viewport, inks);
        drawing.trails = composer_.trace(scene, pictureData, viewport);
    }
    drawing.transparent = transparent_;
    painter_.paint(drawing, image);
}

Remarks SceneRenderer::writeSvg(Sink& sink, const Scene& scene, const PictureData& pictureData,
                                const Viewport& viewport, const Inks& inks) {
    Drawing drawing = composer_.compose(scene, pictureData, viewport, inks);
    drawing.transparent = transparent_;
    QImage backdrop;
    if (needsPixels(drawing)) {
        backdrop = QImage(drawing.size, QImage::Format_RGB32);
        if (backdrop.isNull()) {
            throw std::bad_alloc();
        }
        painter_.paintBackdrop(drawing, backdrop);
    }
    return paintSvg(drawing, backdrop, scene.setup.general.text("title"), sink);
}

void SceneRenderer::trace(const Scene& scene, const PictureData& pictureData,
                          const Viewport& viewport) {
    painter_.trace(composer_.trace(scene, pictureData, viewport), viewport.size.toSize());
}

} // namespace atomarium
