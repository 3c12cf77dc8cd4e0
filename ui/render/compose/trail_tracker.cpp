#include "ui/render/compose/trail_tracker.h"

#include "ui/render/compose/band_list.h"

#include <utility>

namespace atomarium {
namespace {

/// Drawing so many legs again takes about a tenth of a second.
constexpr size_t mostRememberedLegs = 500'000;

TrailMoment trailMomentOf(const Scene& scene, const Shading& shading) {
    const State& state = scene.state;
    return {state.step,        state.id,
            state.x,           state.y,
            state.species,     shading.shadeColumn(),
            shading.colours(), scene.setup.perSpecies("radius")};
}

Bands legsBetween(const TrailMoment& before, const TrailMoment& now, const Setup& setup,
                  const Viewport& viewport) {
    const Box box(setup.box);
    const double pixelsPerRadius = 0.6 * setup.look.number("size") * viewport.scale();
    std::vector<double> halfWidths = now.radii.toVector();
    for (double& radius : halfWidths) {
        radius = std::min(std::max(radius * pixelsPerRadius, 0.3), viewport.size.height() / 200);
    }
    BandList legs(viewport.size, now.id.size());
    for (const Viewport& tile : tilesOf(viewport, box)) {
        // Both moments stand in id order.
        size_t row = 0;
        for (size_t i = 0; i < now.id.size(); ++i) {
            while (row < before.id.size() && before.id[row] < now.id[i]) {
                ++row;
            }
            const Vec2 here{now.x[i], now.y[i]};
            const bool existed = row < before.id.size() && before.id[row] == now.id[i];
            const Vec2 from =
                existed ? here - box.separation({before.x[row], before.y[row]}, here) : here;
            legs.add(tile.toScreen(from), tile.toScreen(here), halfWidths[now.species[i]],
                     now.colours[now.shade[i]]);
        }
    }
    return legs.take();
}

/// Whether steps may have led from the one to the other.
bool trailLeadsOn(const TrailMoment& before, const State& state) {
    return state.step == before.step
               ? state.x == before.x && state.y == before.y
               : state.step > before.step &&
                     state.step - before.step < TrailChange::longestMemory / 2;
}

} // namespace

std::optional<TrailChange> TrailTracker::follow(const Scene& scene, const Shading& shading,
                                                const Viewport& viewport) {
    const int64_t step = scene.state.step;
    const double duration = scene.setup.look.number("trails");
    if (duration == 0) {
        *this = {};
        return std::nullopt;
    }
    if (!memory_.empty() && !trailLeadsOn(memory_.back(), scene.state)) {
        memory_.clear();
    }
    const Vec2 pan = viewport.camera.centre - viewport_.camera.centre;
    const Vec2 shift = (viewport.camera.follows ? Box(scene.setup.box).separation({}, pan) : pan) *
                       viewport.scale();
    TrailChange change{.duration = duration};
    // Longer trails must not bring back what the memory has dropped, since no export could.
    change.continues = std::exchange(duration_, duration) >= duration && !memory_.empty() &&
                       viewport.size == viewport_.size && viewport.scale() == viewport_.scale() &&
                       viewport.edgeToEdge == viewport_.edgeToEdge &&
                       step - origin_ <= TrailChange::longestMemory &&
                       length(shift) <= viewport.size.width();
    const size_t firstNew = change.continues ? memory_.size() : 1;
    if (memory_.empty() || memory_.back().step != step) {
        memory_.push_back(trailMomentOf(scene, shading));
    }
    if (change.continues) {
        const Vec2 whole{std::round(shift.x), std::round(shift.y)};
        viewport_.camera = viewport.camera;
        viewport_.camera.centre += (whole - shift) / viewport.scale();
        change.scroll = {static_cast<int>(-whole.x), static_cast<int>(whole.y)};
    } else {
        viewport_ = viewport;
        origin_ = memory_.front().step;
    }
    change.now = static_cast<double>(step - origin_);
    for (size_t i = firstNew; i < memory_.size(); ++i) {
        change.stretches.push_back({legsBetween(memory_[i - 1], memory_[i], scene.setup, viewport_),
                                    static_cast<double>(memory_[i - 1].step - origin_),
                                    static_cast<double>(memory_[i].step - origin_)});
    }
    thinMemory(duration);
    return change;
}

void TrailTracker::thinMemory(double duration) {
    const int64_t now = memory_.back().step;
    while (memory_.size() > 1 && static_cast<double>(now - memory_[1].step) >= duration) {
        memory_.erase(memory_.begin());
    }
    const size_t room =
        std::clamp<size_t>(mostRememberedLegs / (1 + memory_.back().id.size()), 4, 512);
    while (memory_.size() > room) {
        // Drops the one that leaves the shortest gap.
        size_t dropped = 1;
        const auto gapWithout = [&](size_t i) { return memory_[i + 1].step - memory_[i - 1].step; };
        for (size_t i = 2; i + 1 < memory_.size(); ++i) {
            dropped = gapWithout(i) < gapWithout(dropped) ? i : dropped;
        }
        memory_.erase(memory_.begin() + static_cast<ptrdiff_t>(dropped));
    }
}

} // namespace atomarium
