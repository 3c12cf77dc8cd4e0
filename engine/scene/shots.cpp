#include "engine/scene/shots.h"

#include "engine/scene/limits.h"
#include "engine/support/errors.h"
#include "engine/support/maths.h"

#include <algorithm>

namespace atomarium {
namespace {

Camera cameraOfShot(const Settings& shot) {
    return {{shot.number("x"), shot.number("y")}, shot.number("span")};
}

/// A cubic from 0 to 1, which is level at an end that eases and has the slope 1 at any other.
double easedShare(double share, bool easesOut, bool easesIn) {
    const double rest = 1 - share;
    return share - (easesOut ? share * rest * rest : 0) + (easesIn ? share * share * rest : 0);
}

/// The span changes by the same factor in equal times. The centre moves in step with the span, so
/// that one point of the picture stands still and the goal never drifts out of sight.
Camera glideBetween(const Camera& from, const Camera& to, double share) {
    const double zoom = maths::log(to.span / from.span);
    const double way =
        std::abs(zoom) < 1e-9 ? share : maths::expm1(share * zoom) / maths::expm1(zoom);
    return {from.centre + (to.centre - from.centre) * way, from.span * maths::exp(share * zoom)};
}

} // namespace

const ParameterTable& shotParameters() {
    constexpr Range place{-1e18, 1e18};
    static const ParameterTable table{
        {.key = "step",
         .label = Text::tr("Step"),
         .help = Text::tr("The step at which the camera arrives."),
         .kind = Kind::Integer,
         .initial = 0.0,
         .valid = {0, limits::steps}},
        {.key = "x",
         .label = Text::tr("x"),
         .help = Text::tr("The middle of the picture."),
         .initial = 0.0,
         .valid = place},
        {.key = "y",
         .label = Text::tr("y"),
         .help = Text::tr("The middle of the picture."),
         .initial = 0.0,
         .valid = place},
        {.key = "span",
         .label = Text::tr("Span"),
         .help = Text::tr("The length that the shorter side of the picture shows."),
         .initial = 100.0,
         .valid = {1e-12, 1e18}},
        {.key = "ease",
         .label = Text::tr("Ease"),
         .help = Text::tr("The camera comes gently to rest at this shot, and leaves it gently."),
         .kind = Kind::Flag,
         .initial = false}};
    return table;
}

int64_t stepOfLastShot(const Setup& setup) {
    return setup.shots.empty() ? 0
                               : stepOfShot(*std::ranges::max_element(setup.shots, {}, stepOfShot));
}

std::optional<Camera> cameraOfShots(const Setup& setup, double step) {
    const Settings* before = nullptr;
    const Settings* after = nullptr;
    for (const Settings& shot : setup.shots) {
        const double at = shot.number("step");
        if (at <= step && (!before || at > before->number("step"))) {
            before = &shot;
        } else if (at > step && (!after || at < after->number("step"))) {
            after = &shot;
        }
    }
    if (!before || !after) {
        const Settings* const only = before ? before : after;
        return only ? std::optional(cameraOfShot(*only)) : std::nullopt;
    }
    const double share =
        (step - before->number("step")) / (after->number("step") - before->number("step"));
    return glideBetween(cameraOfShot(*before), cameraOfShot(*after),
                        easedShare(share, before->flag("ease"), after->flag("ease")));
}

const Settings* shotAt(const Setup& setup, int64_t step) {
    const auto found = std::ranges::find(setup.shots, step, stepOfShot);
    return found == setup.shots.end() ? nullptr : &*found;
}

Settings* shotAt(Setup& setup, int64_t step) {
    const auto found = std::ranges::find(setup.shots, step, stepOfShot);
    return found == setup.shots.end() ? nullptr : &*found;
}

void setShot(Setup& setup, int64_t step, const Camera& camera) {
    Settings* const present = shotAt(setup, step);
    Settings& shot = present ? *present : setup.shots.emplace_back(shotParameters());
    shot.set("step", static_cast<double>(step));
    shot.set("x", camera.centre.x);
    shot.set("y", camera.centre.y);
    shot.set("span", camera.span);
    std::ranges::sort(setup.shots, {}, stepOfShot);
}

void moveShot(Setup& setup, int64_t from, int64_t to) {
    if (from != to && shotAt(setup, to)) {
        throw InputError(Text::tr("Step {0} has a shot already."), to);
    }
    if (Settings* const shot = shotAt(setup, from)) {
        shot->set("step", static_cast<double>(to));
        std::ranges::sort(setup.shots, {}, stepOfShot);
    }
}

void removeShot(Setup& setup, int64_t step) {
    std::erase_if(setup.shots, [step](const Settings& shot) { return stepOfShot(shot) == step; });
}

void checkShots(const Setup& setup) {
    if (setup.shots.size() > limits::shots) {
        throw InputError(Text::tr("A scene holds at most {0} shots."), limits::shots);
    }
    std::map<int64_t, size_t> taken;
    for (size_t i = 0; i < setup.shots.size(); ++i) {
        if (const auto [other, isNew] = taken.emplace(stepOfShot(setup.shots[i]), i); !isNew) {
            throw InputError(Text::tr("shots.{0} and shots.{1} both have step {2}. For a cut, put "
                                      "them one step apart."),
                             other->second, i, other->first);
        }
    }
}

} // namespace atomarium
