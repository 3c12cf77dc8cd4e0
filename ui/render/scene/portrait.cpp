#include "ui/render/scene/portrait.h"

#include <algorithm>

namespace atomarium {
namespace {

struct Disc {
    Vec2 centre;
    double radius = infinity;
};

/// Finds where the atoms huddle, from a sample of them.
class Huddles {
public:
    Huddles(const Scene& scene, std::optional<Vec2> favourite)
        : box_(scene.setup.box), favourite_(favourite) {
        const State& state = scene.state;
        const size_t count = std::min<size_t>(state.size(), 120);
        places_.reserve(count);
        for (size_t i = 0; i < count; ++i) {
            places_.push_back(state.position(i * state.size() / count));
        }
    }

    /// About the smallest disc that holds this share of the atoms.
    [[nodiscard]] Disc holding(double share) const {
        Disc best;
        for (size_t i = 0; i < places_.size(); i += 1 + places_.size() / 16) {
            const Disc disc = around(places_[i], share);
            best = disc.radius < best.radius ? disc : best;
        }
        // Or the picture would jump to and fro between two that are much alike.
        if (const Disc stay = favourite_ ? around(*favourite_, share) : Disc();
            stay.radius < 1.6 * best.radius) {
            best = stay;
        }
        return around(middleOf(best), share);
    }

private:
    [[nodiscard]] Disc around(Vec2 centre, double share) const {
        std::vector<double> distances(places_.size());
        for (size_t i = 0; i < places_.size(); ++i) {
            distances[i] = length(box_.separation(centre, places_[i]));
        }
        const auto last =
            distances.begin() + static_cast<ptrdiff_t>(share * static_cast<double>(places_.size()));
        std::nth_element(distances.begin(), last, distances.end());
        return {centre, *last};
    }

    [[nodiscard]] Vec2 middleOf(Disc disc) const {
        Vec2 sum;
        double count = 0;
        for (const Vec2 place : places_) {
            if (const Vec2 way = box_.separation(disc.centre, place); length(way) <= disc.radius) {
                sum += way;
                ++count;
            }
        }
        return box_.wrapped(disc.centre + sum / std::max(1.0, count));
    }

    Box box_;
    std::optional<Vec2> favourite_;
    std::vector<Vec2> places_;
};

/// A box that wraps around fills the picture from edge to edge.
Camera wholeView(const Scene& scene, QSizeF size) {
    const Box box(scene.setup.box);
    if (!box.periodic()) {
        return cameraFitting(scene, size);
    }
    const double perPixel = std::min(box.width / size.width(), box.height / size.height());
    return {box.bounds().centre(), perPixel * std::min(size.width(), size.height()), true};
}

Camera closestView(const Scene& scene, QSizeF size, std::optional<Vec2> favourite) {
    const Camera whole = wholeView(scene, size);
    if (scene.state.size() < 2) {
        return whole;
    }
    const Huddles huddles(scene, favourite);
    const double rest = scene.setup.restDistance(0, 0);
    const bool closed = Box(scene.setup.box).closed();
    // Atoms that have no core pile up, and a close-up of their pile would hide the body around it.
    const double leastSpan =
        std::max(6 * rest, closed ? std::min(whole.span / 4, 1.5 * scene.setup.reach()) : 0);
    const auto viewOf = [&](Disc disc) {
        return Camera{disc.centre, std::max(2.8 * disc.radius, leastSpan), true};
    };
    if (closed) {
        // The smaller the part, the smaller it must be to deserve the picture.
        for (const auto& [share, largest] : {std::pair(0.88, 0.75), std::pair(0.4, 0.15)}) {
            if (const Disc disc = huddles.holding(share);
                2.8 * disc.radius < largest * whole.span) {
                const Camera view = viewOf({disc.centre, disc.radius * std::sqrt(0.88 / share)});
                return view.span < whole.span ? view : whole;
            }
        }
        return whole;
    }
    // Parts of a swarm that have flown far apart would all be specks, so it takes what is together.
    constexpr double least = 0.1;
    const Disc core = huddles.holding(least);
    const double packed = rest * std::sqrt(least * static_cast<double>(scene.state.size())) / 2;
    for (const double share : {0.88, 0.55, 0.28}) {
        if (const Disc disc = huddles.holding(share);
            disc.radius < 3 * std::max(core.radius, packed) * std::sqrt(share / least)) {
            return viewOf({disc.centre, disc.radius * (share < 0.8 ? 1.3 : 1)});
        }
    }
    return viewOf({core.centre, 1.5 * core.radius});
}

} // namespace

Camera portraitCamera(const Scene& scene, QSizeF size, const std::optional<Camera>& last) {
    Camera camera = closestView(scene, size, last ? std::optional(last->centre) : std::nullopt);
    if (last) {
        const Vec2 way = Box(scene.setup.box).separation(camera.centre, last->centre);
        // It lags a little, but never so far that its creature leaves the picture.
        camera.centre += atMost(way * 0.7, last->span / 6);
        if (std::abs(std::log(camera.span / last->span)) > 0.01) {
            camera.span = last->span * std::pow(camera.span / last->span, 0.12);
        }
    }
    return camera;
}

QImage Portrait::draw(Scene scene, const PictureData& pictureData, QSize size) {
    camera_ = portraitCamera(scene, size, camera_);
    Settings& look = scene.setup.look;
    look.set("legend", false);
    // Atoms much smaller than a pixel would leave the picture blank.
    const double pixels =
        scene.setup.species.front().number("radius") * Viewport{*camera_, size}.scale();
    const double fewestPixels = std::max(0.8, size.height() / 170.0);
    look.set("size", std::min(100.0, std::max(look.number("size"), fewestPixels / pixels)));
    QImage image(size, QImage::Format_RGB32);
    renderer_.render(image, scene, pictureData, *camera_, Inks(scene.setup, /*darkTheme=*/true));
    return image;
}

QImage Portrait::of(const Scene& scene, QSize size) {
    Simulation still(scene.setup, scene.state);
    return Portrait().draw(scene, pictureDataOf(still), size);
}

} // namespace atomarium
