#include "engine/editing/item_shape_edits.h"

#include "engine/editing/item_edits.h"
#include "engine/editing/rounding.h"

namespace atomarium {
namespace {

double leastSizeOfItem(const Setup& setup) {
    return setup.restDistance(0, 0) / 10;
}

} // namespace

ItemFrame::ItemFrame(const Scene& scene, ItemRef item) : centre(placeOfItem(scene, item)) {
    const Settings& settings = item.in(scene.setup);
    const auto counts = [&](const char* key) {
        return settings.has(key) && settings.isRelevant(settings.parameter(key));
    };
    round = counts("radius");
    turns = counts("angle");
    angle = turns ? settings.number("angle") : 0;
    half =
        round
            ? Vec2{1, 1} * settings.number("radius")
            : Vec2{settings.number("width"), counts("height") ? settings.number("height") : 0} / 2;
    if (counts("inner_radius")) {
        hole = std::min(half.x, settings.number("inner_radius"));
    }
}

void resizeItem(Scene& scene, ItemRef item, Vec2 side, Vec2 offset) {
    const ItemFrame frame(scene, item);
    const double least = leastSizeOfItem(scene.setup);
    Settings& settings = item.in(scene.setup);
    if (frame.round) {
        const double radius = roundedTo(4, std::max(least, frame.half.x + dot(side, offset)));
        settings.set("radius", radius);
        if (frame.hole) {
            resizeHole(scene, item, *frame.hole + radius - frame.half.x);
        }
        return;
    }
    const Vec2 own = turned(offset, direction(-frame.angle));
    Vec2 shift;
    for (const auto& along : {std::pair{&Vec2::x, "width"}, {&Vec2::y, "height"}}) {
        const auto axis = along.first;
        if (side.*axis != 0) {
            const double before = 2 * frame.half.*axis;
            const double size = roundedTo(4, std::max(least, before + side.*axis * own.*axis));
            settings.set(along.second, size);
            shift.*axis = side.*axis * (size - before) / 2;
        }
    }
    shiftItem(scene, item, turned(shift, direction(frame.angle)));
}

void resizeHole(Scene& scene, ItemRef item, double radius) {
    Settings& settings = item.in(scene.setup);
    const double most = settings.number("radius") - leastSizeOfItem(scene.setup);
    settings.set("inner_radius", roundedTo(4, std::max(0.0, std::min(radius, most))));
}

} // namespace atomarium
