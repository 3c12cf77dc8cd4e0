#include "engine/physics/obstacles/solids.h"

namespace atomarium {
namespace {

/// Solids overlap by this share of their size before they meet, so that one slides past another
/// that is flush with it.
constexpr double flushness = 1e-9;
/// Those that overlap by more than this share ignore each other.
constexpr double overlapping = 1e-7;
/// As a share of its size. With none, an atom on the floor could slip under a solid that stands
/// there.
constexpr double leastMargin = 4e-6;
/// What a driven solid leaves beside the atoms' margins, in spacings.
constexpr double breathingRoom = 0.02;
/// How far a piston can get in a move, beyond twice what its velocity gives, in spacings.
constexpr double leashSlack = 0.2;

Vec2 alongSlides(Vec2 vector, const Solid& solid) {
    return {vector.x * solid.slides.x, vector.y * solid.slides.y};
}

/// Two convex shapes meet where a corner of one meets the other. The middles of the sides are for
/// two whose corners pass each other flush. `way` is that of `own`, and `apart` leads to it.
std::optional<Meeting> meetWithCorners(const Piece& own, const Piece& other, Vec2 apart, Vec2 way,
                                       double room, double leastGap) {
    std::optional<Meeting> first;
    const int across = own.half.x > 0 ? 1 : 0;
    const int up = own.half.y > 0 ? 1 : 0;
    const double radius = own.radius * (1 - flushness);
    const double inset = flushness * (own.half.x + own.half.y);
    for (int i = -across; i <= across; ++i) {
        for (int j = -up; j <= up; ++j) {
            const Vec2 corner =
                apart + own.centre +
                turned({i * (own.half.x - inset), j * (own.half.y - inset)}, own.along);
            if (other.clearance(corner).distance - radius < leastGap) {
                continue;
            }
            if (const auto found = other.meet(corner, way, radius + room);
                found && (!first || found->share < first->share)) {
                first = found;
            }
        }
    }
    return first;
}

/// Whether two rectangles reach deeper into each other than `slack`. They may cross, with no corner
/// of one inside the other. `apart` leads from the other's centre to its own.
bool rectanglesOverlap(const Piece& own, const Piece& other, Vec2 apart, double slack) {
    const auto reach = [](const Piece& piece, Vec2 axis) {
        const Vec2 way = turned(axis, {piece.along.x, -piece.along.y});
        return std::abs(way.x) * piece.half.x + std::abs(way.y) * piece.half.y + piece.radius;
    };
    const std::array axes{own.along, turned({0, 1}, own.along), other.along,
                          turned({0, 1}, other.along)};
    const bool anyRound = own.half == Vec2() || other.half == Vec2();
    return !anyRound && std::ranges::all_of(axes, [&](Vec2 axis) {
        return std::abs(dot(apart, axis)) + slack < reach(own, axis) + reach(other, axis);
    });
}

std::optional<Meeting> meetPieces(const Piece& own, const Piece& other, Vec2 apart, Vec2 way,
                                  double room, double leastGap) {
    const Vec2 middle = apart + own.centre - other.centre + way / 2;
    const Vec2 reach = own.extent() + other.extent();
    if (std::abs(middle.x) > reach.x + room + std::abs(way.x) ||
        std::abs(middle.y) > reach.y + room + std::abs(way.y) ||
        rectanglesOverlap(own, other, apart + own.centre - other.centre, room / 2 - leastGap)) {
        return std::nullopt;
    }
    const auto forward = meetWithCorners(own, other, apart, way, room, leastGap);
    const auto backward = meetWithCorners(other, own, -apart, -way, room, leastGap);
    return backward && (!forward || backward->share < forward->share)
               ? Meeting{backward->share, -backward->normal}
               : forward;
}

} // namespace

Solid::Solid(const Setup& setup, size_t obstacle, const ObstacleMotion& motion)
    : obstacle(obstacle), pieces(piecesOf(setup.obstacles[obstacle])),
      extent(boundsOf(pieces).size() / 2), margins(marginsOf(setup, setup.obstacles[obstacle])),
      motion(motion), origin(motion.place) {
    for (double& margin : margins) {
        margin = margin < 0 ? margin : std::max(margin, leastMargin * (extent.x + extent.y));
        widestMargin = std::max(widestMargin, margin);
    }
    const Settings& given = setup.obstacles[obstacle];
    if (given.isSet("temperature") && setup.law->hasInertia) {
        temperature = given.number("temperature");
    }
    mass = given.number("mass") > 0 ? std::max(given.number("mass"), 1e-12) : 0;
    slides = {given.text("slide") == "y" ? 0.0 : 1.0, given.text("slide") == "x" ? 0.0 : 1.0};
    force = given.vector("force");
    friction = given.number("friction");
    bounce = given.number("bounce");
    if (mass > 0) {
        acceleration = alongSlides(force / mass + setup.general.vector("gravity"), *this);
    }
}

Solids::Solids(const Setup& setup, const State& state)
    : grip_(state.grip), gravity_(setup.general.vector("gravity")),
      spacing_(std::max(1e-9, setup.restDistance(0, 0))), box_(setup.box) {
    motions_.reserve(setup.obstacles.size());
    for (size_t i = 0; i < setup.obstacles.size(); ++i) {
        motions_.push_back(motionOf(setup, state, i));
        if (setup.obstacles[i].flag("enabled")) {
            mayAnyMove_ = mayMove(solids_.emplace_back(setup, i, motions_.back())) || mayAnyMove_;
        }
    }
    for (const double margin : wallMargins(setup)) {
        widestWallMargin_ = std::max(widestWallMargin_, margin);
    }
}

bool Solids::mayMove(const Solid& solid) const {
    return solid.mass > 0 || isHeld(solid) || solid.motion.givenVelocity != Vec2() ||
           solid.motion.velocity != Vec2();
}

bool Solids::isHeld(const Solid& solid) const {
    return solid.motion.owedSteps > 0 || (grip_ && grip_->obstacle == solid.obstacle);
}

void Solids::beginMove(const Box& box, Vec2 wallSpeed, double dt) {
    box_ = box;
    wallSpeed_ = wallSpeed;
    dt_ = dt;
    for (Solid& solid : solids_) {
        if (mayMove(solid) && (solid.mass == 0 || isHeld(solid))) {
            drive(solid);
        } else if (solid.mass > 0) {
            solid.yields = true;
        }
    }
    for (Solid& solid : solids_) {
        if (solid.yields) {
            kick(solid);
            solid.travel = solid.motion.velocity;
            solid.leash = 3 * length(solid.travel) * dt + leashSlack * spacing_;
        }
    }
}

void Solids::endMove() {
    for (Solid& solid : solids_) {
        solid.origin = solid.motion.place = solid.placeAt(dt_);
        solid.travel = {};
        solid.leash = 0;
        if (std::exchange(solid.yields, false)) {
            kick(solid);
        }
    }
}

void Solids::kick(Solid& piston) const {
    // Friction is taken at the new velocity, so any amount of it is stable.
    piston.motion.velocity =
        (alongSlides(piston.motion.velocity, piston) + piston.acceleration * (dt_ / 2)) /
        (1 + piston.friction * dt_ / (2 * piston.mass));
}

Vec2 Solids::wishOf(const Solid& solid) const {
    const ObstacleMotion& motion = solid.motion;
    if (grip_ && grip_->obstacle == solid.obstacle) {
        const Vec2 way = box_.separation(motion.place, grip_->target);
        return atMost(solid.mass > 0 ? alongSlides(way, solid) : way, grip_->speed * dt_);
    }
    return (solid.mass > 0 ? Vec2() : motion.givenVelocity * dt_) +
           (motion.owedSteps > 0 ? motion.owed / motion.owedSteps : Vec2());
}

void Solids::drive(Solid& solid) {
    ObstacleMotion& motion = solid.motion;
    const bool gripped = grip_ && grip_->obstacle == solid.obstacle;
    const Vec2 wish = wishOf(solid);
    Vec2 way;
    Vec2 rest = wish;
    // In the hand it slides along what it meets. Otherwise it stops.
    for (int turn = 0; turn < (gripped && solid.mass == 0 ? 3 : 1) && rest != Vec2(); ++turn) {
        const auto found = firstCollision({solid, motion.place + way, rest, dt_, 0});
        const Meeting meeting = found ? found->meeting : Meeting{1, {}};
        way += rest * meeting.share;
        rest = (rest - meeting.normal * dot(rest, meeting.normal)) * (1 - meeting.share);
    }
    solid.travel = way / dt_;
    motion.velocity = solid.mass > 0 && !gripped ? Vec2() : solid.travel;
    solid.leash = length(way);
    if (motion.owedSteps > 0 && !gripped) {
        // One that is held up keeps its debt, and pays it off at the same pace.
        const double share = way == wish ? 1 : length(way) / length(wish);
        const double steps =
            std::exchange(motion.owedSteps, motion.owedSteps - (way == wish ? 1 : 0));
        motion.owed = motion.owedSteps > 0 ? motion.owed * (1 - share / steps) : Vec2();
    }
}

std::optional<Collision> Solids::nextCollision(const Solid& piston, double time) const {
    return firstCollision(
        {piston, piston.placeAt(time), piston.travel * (dt_ - time), time, dt_ - time});
}

bool Solids::isBacked(const Solid& piston, double time, Vec2 direction) const {
    const double nudge = overlapping * (piston.extent.x + piston.extent.y);
    const auto found = firstCollision({piston, piston.placeAt(time), direction * nudge, time, 0});
    return found && !(found->other && found->other->yields);
}

std::optional<Collision> Solids::firstCollision(const Sweep& sweep) const {
    std::optional<Collision> first = firstWall(sweep);
    for (const Solid& other : solids_) {
        if (const auto found = &other == &sweep.solid ? std::nullopt : meetSolid(sweep, other);
            found && (!first || found->share < first->meeting.share)) {
            first = {*found, &other, other.travel};
        }
    }
    return first;
}

std::optional<Collision> Solids::firstWall(const Sweep& sweep) const {
    const Solid& solid = sweep.solid;
    // A driven one would crush the atoms, so it leaves them room. Where there is none, it is free.
    const double room =
        solid.yields ? 0 : solid.widestMargin + widestWallMargin_ + breathingRoom * spacing_;
    const double leastGap = room / 2 - overlapping * (solid.extent.x + solid.extent.y);
    std::optional<Collision> first;
    for (const auto& [axis, part] : {std::pair{box_.x(), &Vec2::x}, {box_.y(), &Vec2::y}}) {
        for (const double inward : {1.0, -1.0}) {
            const double speed = inward > 0 ? 0 : wallSpeed_.*part;
            const double wall = inward > 0 ? 0 : axis.size + speed * sweep.time;
            const double gap = (sweep.from.*part - wall) * inward - solid.extent.*part;
            const double closing = (speed * sweep.duration - sweep.way.*part) * inward;
            if (axis.open() || axis.periodic() || gap < leastGap || closing <= 0) {
                continue;
            }
            if (const double share = std::max(0.0, gap - room) / closing;
                share < (first ? first->meeting.share : 1)) {
                Collision found{{share, {}}, nullptr, {}};
                found.meeting.normal.*part = inward;
                found.velocity.*part = speed;
                first = found;
            }
        }
    }
    return first;
}

std::optional<Meeting> Solids::meetSolid(const Sweep& sweep, const Solid& other) const {
    const Solid& solid = sweep.solid;
    const double room =
        solid.yields ? 0 : solid.widestMargin + other.widestMargin + breathingRoom * spacing_;
    const Vec2 way = sweep.way - other.travel * sweep.duration;
    const Vec2 size = solid.extent + other.extent;
    const Vec2 reach = size + Vec2{room + std::abs(way.x), room + std::abs(way.y)};
    std::optional<Meeting> first;
    forEachImage(
        box_, box_.separation(other.placeAt(sweep.time), sweep.from), reach, [&](Vec2 apart) {
            for (const Piece& own : solid.pieces) {
                for (const Piece& theirs : other.pieces) {
                    if (const auto found = meetPieces(own, theirs, apart, way, room,
                                                      room / 2 - overlapping * (size.x + size.y));
                        found && (!first || found->share < first->share)) {
                        first = found;
                    }
                }
            }
        });
    return first;
}

bool Solids::block(const Box& box, Vec2 point, size_t species) const {
    return std::ranges::any_of(solids_, [&](const Solid& solid) {
        const double margin = solid.margins[species];
        bool blocked = false;
        forEachImage(
            box, box.separation(solid.motion.place, point), solid.extent + Vec2{margin, margin},
            [&](Vec2 way) { blocked = blocked || distanceTo(solid.pieces, way) < margin; });
        return blocked && margin >= 0;
    });
}

double Solids::kineticEnergy() const {
    double energy = 0;
    for (const Solid& solid : solids_) {
        const Vec2 velocity = alongSlides(solid.motion.velocity, solid);
        energy += solid.mass * dot(velocity, velocity) / 2;
    }
    return energy;
}

double Solids::potentialEnergy() const {
    double energy = 0;
    for (const Solid& solid : solids_) {
        // A periodic axis has no top or bottom to measure height from.
        const Vec2 height{box_.x().periodic() ? 0 : solid.motion.place.x,
                          box_.y().periodic() ? 0 : solid.motion.place.y};
        energy -= solid.mass > 0
                      ? solid.mass * dot(gravity_, height) +
                            dot(solid.force, solid.motion.place - solid.motion.givenPlace)
                      : 0;
    }
    return energy;
}

void Solids::copyInto(State& state) const {
    if (!mayAnyMove_) {
        return;
    }
    std::vector<ObstacleMotion> motions = motions_;
    for (const Solid& solid : solids_) {
        motions[solid.obstacle] = solid.motion;
    }
    state.obstacles = std::move(motions);
}

} // namespace atomarium
