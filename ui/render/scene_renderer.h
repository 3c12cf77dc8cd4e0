#pragma once

#include "engine/simulation/bond.h"
#include "ui/render/inks.h"
#include "ui/render/sprite_cache.h"
#include "ui/render/viewport.h"

namespace atomarium {

/// Draws a scene into an image, for the view and for exports alike. Large atoms are painted in
/// full, middling ones come from sprites, and small ones are written as dots.
class SceneRenderer {
public:
    /// `image` must have a 32-bit format, and a device pixel ratio of 1.
    void render(QImage& image, const Scene& scene, std::span<const Bond> bonds,
                const Camera& camera, const Inks& inks);

private:
    SpriteCache sprites_;
};

/// A stamp's atoms, fitted into a square with a clear background.
QImage thumbnail(const Setup& setup, const Stamp& stamp, int pixels, bool onDark);
QImage thumbnail(const AtomLook& look, int pixels);

} // namespace atomarium
