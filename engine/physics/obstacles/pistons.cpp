#include "engine/physics/obstacles/pistons.h"

namespace atomarium {
namespace {

/// After so many collisions with walls and solids in a move, a piston waits for the next.
constexpr int mostPistonCollisions = 16;

Vec2 velocityFrom(Vec2 momentum, Yielding yielding) {
    return {momentum.x * yielding.mobility.x, momentum.y * yielding.mobility.y};
}

class PistonMove {
public:
    PistonMove(Solids& solids, const Tracer& tracer, std::span<Course> courses)
        : solids_(solids), tracer_(tracer), courses_(courses), hits_(courses.size()) {
        for (Solid& solid : solids.all()) {
            if (solid.yields) {
                pistons_.push_back({&solid});
            }
        }
        std::ranges::for_each(pistons_, [&](Piston& piston) { plan(piston); });
        std::ranges::transform(courses, hits_.begin(),
                               [&](const Course& course) { return tracer.nextHit(course, 0); });
    }

    void run(std::vector<Knock>& knocks) {
        while (!pistons_.empty()) {
            Piston& piston = *std::ranges::min_element(pistons_, {}, &Piston::time);
            const auto hit = std::ranges::min_element(hits_, {}, &Hit::time);
            if (hit != hits_.end() && hit->time < piston.time) {
                bounceAtom(static_cast<size_t>(hit - hits_.begin()), knocks);
            } else if (piston.time < infinity) {
                stop(piston);
            } else {
                return;
            }
        }
    }

private:
    struct Piston {
        Solid* solid;
        /// That of its next collision, or without one, when it reaches the end of its leash.
        double time = infinity;
        std::optional<Collision> collision;
        int collisions = 0;
        /// It stands still for the rest of the move, but keeps its velocity.
        bool waits = false;
    };

    Piston& pistonOf(const Solid* solid) {
        return *std::ranges::find(pistons_, solid, &Piston::solid);
    }

    [[nodiscard]] bool givesWay(const Solid* solid) {
        return solid && solid->yields && !pistonOf(solid).waits;
    }

    void plan(Piston& piston) {
        const Solid& solid = *piston.solid;
        const double rest = tracer_.walls.dt - now_;
        piston.collision = piston.waits ? std::nullopt : solids_.nextCollision(solid, now_);
        piston.time = piston.collision ? now_ + piston.collision->meeting.share * rest : infinity;
        const Vec2 gone = solid.placeAt(now_) - solid.motion.place;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const double speed = solid.travel.*axis;
            const double left = std::copysign(0.7 * solid.leash, speed) - gone.*axis;
            if (speed != 0 && left / speed < rest && now_ + left / speed < piston.time) {
                piston.time = now_ + std::max(0.0, left / speed);
                piston.collision.reset();
            }
        }
    }

    /// Gives it a new velocity from now on, and looks again at all that depends on that.
    void redirect(Piston& piston, Vec2 change) {
        Solid& solid = *piston.solid;
        solid.motion.velocity += change;
        const Vec2 travel = piston.waits ? Vec2() : solid.motion.velocity;
        solid.origin += (solid.travel - travel) * now_;
        solid.travel = travel;
        for (Piston& other : pistons_) {
            if (&other == &piston || (other.collision && other.collision->other == &solid)) {
                plan(other);
            }
        }
        for (size_t i = 0; i < hits_.size(); ++i) {
            if ((hits_[i].pistons & bitOf(solid)) != 0) {
                hits_[i] = tracer_.nextHit(courses_[i], now_);
            }
        }
    }

    void bounceAtom(size_t index, std::vector<Knock>& knocks) {
        const Hit hit = hits_[index];
        Course& course = courses_[index];
        now_ = hit.time;
        const bool pushes = givesWay(hit.solid);
        if (pushes && course.bounces + 1 >= Course::mostBounces) {
            // It would crush the atom, which has bounced as often as one move allows.
            pistonOf(hit.solid).waits = true;
            redirect(pistonOf(hit.solid), {});
            hits_[index] = tracer_.nextHit(course, now_);
            return;
        }
        const Yielding yielding =
            pushes ? yieldingOf(solids_, *hit.solid, now_, -hit.normal) : Yielding();
        const Vec2 momentum = tracer_.bounce(course, hit, yielding);
        if (hit.solid) {
            knocks.push_back({hit.solid->obstacle, momentum});
        }
        if (pushes) {
            redirect(pistonOf(hit.solid), velocityFrom(momentum, yielding));
        }
        hits_[index] = tracer_.nextHit(course, now_);
    }

    void stop(Piston& piston) {
        now_ = piston.time;
        if (!piston.collision || ++piston.collisions > mostPistonCollisions) {
            piston.waits = true;
            redirect(piston, {});
            return;
        }
        const Collision collision = *piston.collision;
        const Solid& solid = *piston.solid;
        const Vec2 normal = collision.meeting.normal;
        const bool shares = givesWay(collision.other);
        const Yielding own = yieldingOf(solids_, solid, now_, normal);
        const Yielding other =
            shares ? yieldingOf(solids_, *collision.other, now_, -normal) : Yielding();
        const double mobility =
            dot(normal, velocityFrom(normal, own) + velocityFrom(normal, other));
        const double closing = dot(solid.travel - collision.velocity, normal);
        if (!(mobility * solid.mass > 1e-12)) {
            // It is wedged, or the push lies across its slide.
            const Vec2 change = normal * -dot(solid.travel, normal);
            redirect(piston, {change.x * solid.slides.x, change.y * solid.slides.y});
            return;
        }
        const double bounce =
            shares ? std::min(solid.bounce, collision.other->bounce) : solid.bounce;
        const double pull = dot(own.acceleration - other.acceleration, normal);
        const double parting =
            bounce > 0 ? partingSpeed(closing, pull, bounce, now_, tracer_.walls.dt).value_or(0)
                       : 0;
        // A hair more, or rounding would leave the two closing in.
        const Vec2 momentum = normal * ((parting - closing) * (1 + 1e-9) / mobility);
        if (shares) {
            redirect(pistonOf(collision.other), velocityFrom(-momentum, other));
        }
        redirect(piston, velocityFrom(momentum, own));
    }

    Solids& solids_;
    const Tracer& tracer_;
    std::span<Course> courses_;
    std::vector<Hit> hits_;
    std::vector<Piston> pistons_;
    double now_ = 0;
};

} // namespace

Yielding yieldingOf(const Solids& solids, const Solid& solid, double time, Vec2 momentum) {
    Yielding yielding;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        Vec2 direction;
        direction.*axis = std::copysign(1.0, momentum.*axis);
        if (solid.slides.*axis > 0 &&
            (momentum.*axis == 0 || !solids.isBacked(solid, time, direction))) {
            yielding.mobility.*axis = 1 / solid.mass;
            yielding.acceleration.*axis = solid.acceleration.*axis;
        }
    }
    return yielding;
}

void movePistons(Solids& solids, const Tracer& tracer, std::span<Course> courses,
                 std::vector<Knock>& knocks) {
    PistonMove(solids, tracer, courses).run(knocks);
}

} // namespace atomarium
