#pragma once

#include "ui/render/scene/scene_renderer.h"

namespace atomarium {

/// Frames what is worth seeing of a world in a small picture: all of a box that is well filled, and
/// otherwise the creature or the swarm. From the `last` camera, if there is one, it moves gently.
Camera portraitCamera(const Scene& scene, QSizeF size, const std::optional<Camera>& last = {});

/// Small pictures of one world, as it runs. Any one thread may draw them. Unless the scene has a
/// background of its own, they are dark in either theme, since small atoms are lost on white.
class Portrait {
public:
    QImage draw(Scene scene, const PictureData& pictureData, QSize size);
    /// Of a scene that is not running.
    static QImage of(const Scene& scene, QSize size);

private:
    std::optional<Camera> camera_;
    SceneRenderer renderer_;
};

} // namespace atomarium
