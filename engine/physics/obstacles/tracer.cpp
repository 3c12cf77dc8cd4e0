#include "engine/physics/obstacles/tracer.h"

#include "engine/support/random.h"

#include <tuple>

namespace atomarium {
namespace {

double mobilityAlong(Vec2 normal, Yielding yielding) {
    return normal.x * normal.x * yielding.mobility.x + normal.y * normal.y * yielding.mobility.y;
}

/// Gives `vector` the part `wanted` along `normal`.
void setAlong(Vec2& vector, Vec2 normal, double wanted) {
    vector += normal * (wanted - dot(vector, normal));
}

} // namespace

std::optional<double> partingSpeed(double velocity, double pull, double bounce, double time,
                                   double dt) {
    const double gained = pull * (time - dt / 2);
    const double leaving = -bounce * (velocity + gained);
    if (2 * leaving < -pull * Walls::shortestHop * dt) {
        return std::nullopt;
    }
    return leaving > gained ? leaving - gained : -bounce * velocity;
}

Hit Tracer::nextHit(const Course& course, double now) const {
    Hit first;
    if (course.bounces >= Course::mostBounces + Course::mostSlides) {
        return first;
    }
    const Vec2 from = course.position + course.travel * (now - course.time);
    const Vec2 way = course.travel * (walls.dt - now);
    const auto meet = [&](PieceGrid::Entry entry) { meetPiece(course, now, entry, first); };
    if (std::max(std::abs(way.x), std::abs(way.y)) < grid.slack() &&
        walls.box.wrapped(from) == from) {
        grid.forEachIn(grid.cellAt(from), meet);
    } else {
        grid.forEachAlong(from, way, meet);
    }
    meetWalls(course, now, first);
    return first;
}

void Tracer::meetPiece(const Course& course, double now, PieceGrid::Entry entry, Hit& first) const {
    const Solid& solid = solids[entry.solid];
    const double margin = solid.margins[course.species];
    if (margin < 0) {
        return;
    }
    const Piece& piece = solid.pieces[entry.piece];
    const double rest = walls.dt - now;
    const Vec2 from = course.position + course.travel * (now - course.time);
    const Vec2 way = (course.travel - solid.travel) * rest;
    const double near = margin + (solid.yields ? 3 * solid.leash : 0);
    // What lies well beyond a known hit does not matter.
    const double horizon = std::min(rest, first.time - now + rest / 64);
    const Vec2 closing = (course.travel - solid.travel) * horizon;
    // A piston that flies along with the atom may stop at any moment.
    const Vec2 own = solid.yields ? course.travel * horizon : Vec2();
    const Vec2 extent = piece.extent();
    const Vec2 reach = extent + Vec2{near + std::max(std::abs(closing.x), std::abs(own.x)),
                                     near + std::max(std::abs(closing.y), std::abs(own.y))};
    const Vec2 apart = walls.box.separation(solid.placeAt(now) + piece.centre, from);
    forEachImage(walls.box, apart, reach, [&](Vec2 image) {
        const Vec2 point = image + piece.centre;
        if (solid.yields && (first.pistons & bitOf(solid)) == 0 &&
            piece.clearance(point).distance <
                margin + 2 * solid.leash + length(course.travel) * rest) {
            first.pistons |= bitOf(solid);
        }
        // Most pieces lie well to one side of a long way.
        const Vec2 halves = extent + Vec2{margin, margin};
        if (std::abs(cross(way, image)) >
            1.01 * (std::abs(way.y) * halves.x + std::abs(way.x) * halves.y)) {
            return;
        }
        const auto found = piece.meet(point, way, margin);
        if (!found) {
            return;
        }
        // A tie must not depend on the order in which the grid names the pieces.
        const double time = now + found->share * rest;
        if (first.comes() &&
            std::tuple(time, &solid, found->normal.x, found->normal.y) >=
                std::tuple(first.time, first.solid, first.normal.x, first.normal.y)) {
            return;
        }
        const Vec2 there = image + way * found->share;
        const bool inHole = piece.hole > 0 && dot(there, found->normal) < 0;
        first = {time, found->normal, &solid, inHole ? length(there) : 0, first.pistons};
    });
}

Vec2 Tracer::wallMarginOf(const Course& course) const {
    const auto along = [&](BoxAxis axis) {
        return axis.hasHardWalls() && !wallMargins.empty()
                   ? std::min(wallMargins[course.species], axis.size / 2)
                   : 0;
    };
    return {along(walls.box.x()), along(walls.box.y())};
}

void Tracer::meetWalls(const Course& course, double now, Hit& first) const {
    const Vec2 end = course.position + course.travel * (walls.dt - course.time);
    const Vec2 margin = wallMarginOf(course);
    for (const auto& [axis, part] :
         {std::pair{walls.box.x(), &Vec2::x}, {walls.box.y(), &Vec2::y}}) {
        const double under = margin.*part - end.*part;
        const double over = end.*part + margin.*part - axis.size;
        const double inward = under > 0 ? 1 : -1;
        const double closing = ((under > 0 ? 0 : walls.speed.*part) - course.travel.*part) * inward;
        if (!axis.hasHardWalls() || std::max(under, over) <= 0 || closing <= 0) {
            continue;
        }
        if (const double time = std::max(now, walls.dt - std::max(under, over) / closing);
            time < first.time) {
            first = {.time = time, .pistons = first.pistons};
            first.normal.*part = inward;
        }
    }
}

Vec2 Tracer::velocityOf(const Hit& hit) const {
    if (hit.solid) {
        return hit.solid->travel;
    }
    return {hit.normal.x < 0 ? walls.speed.x : 0, hit.normal.y < 0 ? walls.speed.y : 0};
}

Vec2 Tracer::bounce(Course& course, const Hit& hit, Yielding yielding) const {
    course.position += course.travel * (hit.time - course.time);
    course.time = hit.time;
    const Vec2 surface = velocityOf(hit);
    const Vec2 before = course.velocity;
    course.carrier = surface != Vec2() ? surface : course.carrier;
    if (course.bounces >= Course::mostBounces || course.manner == Course::Manner::Sliding) {
        setAlong(course.travel, hit.normal, dot(surface, hit.normal));
    } else if (!hit.solid) {
        turnAtBoxWall(course, hit);
    } else if (hit.solid->temperature) {
        sendOffWarm(course, hit, yielding);
    } else {
        turnExactly(course, hit, yielding);
    }
    if (hit.hollow > 0) {
        // Along the rim of a hole it would bounce without end, so it takes one chord to the end.
        const Vec2 along = course.travel - surface;
        const double lift = 0.51 * dot(along, along) * (walls.dt - hit.time) / hit.hollow;
        if (dot(along, hit.normal) < lift && lift < 0.1 * length(along)) {
            setAlong(course.travel, hit.normal, dot(surface, hit.normal) + lift);
        }
    }
    if (++course.bounces == Course::mostBounces) {
        course.travel = course.carrier; // It is hemmed in, and rides on whatever closes in.
    } else if (course.bounces == Course::mostBounces + Course::mostSlides) {
        course.travel = {};
    }
    const Vec2 momentum = (before - course.velocity) * course.mass;
    course.wallMomentum += hit.solid ? 0 : std::abs(dot(momentum, hit.normal));
    return momentum;
}

void Tracer::turnAtBoxWall(Course& course, const Hit& hit) const {
    const bool reflects =
        (hit.normal.x != 0 ? walls.box.boundaryX : walls.box.boundaryY) == Boundary::Reflect;
    if (reflects && course.manner == Course::Manner::Exact) {
        turnExactly(course, hit, {});
        return;
    }
    const double wall = dot(velocityOf(hit), hit.normal);
    if (const double coming = dot(course.velocity, hit.normal) - wall; reflects && coming < 0) {
        setAlong(course.velocity, hit.normal, wall - walls.box.bounce * coming);
    }
    setAlong(course.travel, hit.normal, wall);
}

void Tracer::turnExactly(Course& course, const Hit& hit, Yielding yielding) const {
    const Vec2 normal = hit.normal;
    const double own = dot(course.travel, normal);
    const double closing = own - dot(velocityOf(hit), normal);
    const double pull = dot(course.acceleration - yielding.acceleration, normal);
    // The atom's share of a change in their relative velocity.
    const double share = 1 / (1 + course.mass * mobilityAlong(normal, yielding));
    const auto parting =
        partingSpeed(closing, pull, hit.solid ? 1 : walls.box.bounce, hit.time, walls.dt);
    const double change = share * (parting.value_or(0) - closing);
    course.travel += normal * change;
    if (share < 1) {
        course.velocity += normal * change; // The piston must get just the opposite momentum.
    } else {
        // One at rest must still be so after the kick that follows.
        const double held = !parting && walls.kickFollows ? -pull * walls.dt / 2 : 0;
        setAlong(course.velocity, normal, own + change + held);
    }
    if (course.manner == Course::Manner::Exact) {
        course.normal = normal;
        const double atRest = walls.kickFollows ? walls.dt / 2 : 0;
        course.mirroredTime = share * (parting ? hit.time : atRest);
    }
}

void Tracer::sendOffWarm(Course& course, const Hit& hit, Yielding yielding) const {
    const auto draw = [&](uint32_t number) {
        const auto key = 2 * static_cast<uint32_t>(course.bounces) + number;
        return Random(seed + key * 0x9E3779B9U, Stream::HeatedWall, step).normal(course.id);
    };
    const Vec2 surface = hit.solid->travel;
    const double spread = std::sqrt(hit.solid->temperature.value_or(0) / course.mass);
    const Vec2 gained = (course.acceleration - yielding.acceleration) * (hit.time - walls.dt / 2);
    const auto sendAlong = [&](Vec2 axis, double drawn, bool mustPart) {
        const double share = 1 / (1 + course.mass * mobilityAlong(axis, yielding));
        const double speed = drawn * spread / std::sqrt(share);
        const double mean = speed - dot(gained, axis);
        course.travel +=
            axis *
            (share * ((mustPart && mean <= 0 ? speed : mean) - dot(course.travel - surface, axis)));
    };
    // Fast atoms leave a wall more often than Maxwell's distribution holds them.
    sendAlong(hit.normal, length(draw(0)), true);
    sendAlong({-hit.normal.y, hit.normal.x}, draw(1).x, false);
    course.velocity = course.travel;
    course.mirroredTime = 0;
}

Vec2 Tracer::endOf(const Course& course) const {
    const Vec2 margin = wallMarginOf(course);
    Box inner = walls.box;
    inner.width -= 2 * margin.x;
    inner.height -= 2 * margin.y;
    const Vec2 end = course.position + course.travel * (walls.dt - course.time);
    return margin == Vec2() ? inner.confined(end) : inner.confined(end - margin) + margin;
}

} // namespace atomarium
