#include "engine/measure/apparatus_quantities.h"

#include "engine/scene/obstacles.h"
#include "engine/scene/zone.h"
#include "engine/support/text.h"

namespace atomarium {
namespace {

ObstacleMotion obstacleMotionOf(const Subject& subject) {
    return motionOf(subject.simulation.setup(), subject.simulation.state(),
                    subject.scope.obstacle.value());
}

template <double Vec2::* Axis>
double placeOfObstacle(const Subject& subject) {
    return Box(subject.simulation.setup().box).wrapped(obstacleMotionOf(subject).place).*Axis;
}

template <double Vec2::* Axis>
double velocityOfObstacle(const Subject& subject) {
    return obstacleMotionOf(subject).velocity.*Axis;
}

template <double Vec2::* Axis>
double forceOnObstacle(const Subject& subject) {
    return subject.simulation.obstacleForces().at(subject.scope.obstacle.value()).*Axis;
}

/// The room that an obstacle closes off, as a piston does in a cylinder.
struct Chamber {
    double breadth = undefined;
    double depth = undefined;
    /// The unit vector in which the gas in it pushes the obstacle.
    Vec2 outward;
};

/// It lies on the side toward which the obstacle's force presses, and else below or to the left.
Chamber chamberOf(const Subject& subject) {
    const Setup& setup = subject.simulation.setup();
    const Settings& obstacle = setup.obstacles.at(subject.scope.obstacle.value());
    const Box box(setup.box);
    const Vec2 half = boundsOf(piecesOf(obstacle)).high;
    const bool lies = half.x >= half.y;
    const auto along = lies ? &Vec2::y : &Vec2::x;
    const auto across = lies ? &Vec2::x : &Vec2::y;
    const BoxAxis way = lies ? box.y() : box.x();
    const Vec2 place = box.wrapped(obstacleMotionOf(subject).place);
    const double breadth = box.size().*across;
    const bool spans = std::abs(place.*across - breadth / 2) + 0.499 * breadth <= half.*across;
    if (!box.closed() || way.periodic() || !spans || piecesOf(obstacle).size() > 1) {
        return {};
    }
    const bool beyond = obstacle.number("mass") > 0 && obstacle.vector("force").*along > 0;
    Vec2 outward;
    outward.*along = beyond ? -1 : 1;
    const double toWall = beyond ? way.size - place.*along : place.*along;
    return {breadth, std::max(0.0, toWall - half.*along), outward};
}

double areaOfChamber(const Subject& subject) {
    const Chamber chamber = chamberOf(subject);
    return chamber.breadth * chamber.depth;
}

double pressureInChamber(const Subject& subject) {
    const Chamber chamber = chamberOf(subject);
    const Vec2 force = subject.simulation.obstacleForces().at(subject.scope.obstacle.value());
    return dot(force, chamber.outward) / chamber.breadth;
}

} // namespace

double areaOf(const Subject& subject) {
    const Setup& setup = subject.simulation.setup();
    const Box box(setup.box);
    if (const auto zone = subject.scope.zone) {
        return Zone(setup.zones[*zone]).areaIn(box);
    }
    return box.closed() ? box.width * box.height : undefined;
}

double pressureOf(const Subject& subject) {
    if (!subject.scope.zone) {
        return subject.simulation.measure().pressure;
    }
    const std::vector<double> virials = subject.simulation.virials();
    const std::vector<double> masses = subject.simulation.setup().perSpecies("mass");
    const State& state = subject.simulation.state();
    if (virials.size() != state.size()) {
        return undefined;
    }
    double twice = 0;
    for (const size_t row : subject.rows) {
        twice += masses[state.species[row]] * dot(state.velocity(row), state.velocity(row)) +
                 virials[row];
    }
    return twice / (2 * areaOf(subject));
}

const std::vector<Quantity>& obstacleQuantities() {
    using enum Dimension;
    using enum Quantity::Takes;
    static const std::string place = Text::tr("Where the obstacle's centre is now.");
    static const std::string velocity = Text::tr("How the obstacle moves now.");
    static const std::string force =
        Text::tr("Of the atoms on the obstacle, as the mean since the last measurement.");
    static const std::vector<Quantity> all{
        {"x", Text::tr("Place along x"), place, Length, placeOfObstacle<&Vec2::x>, Obstacle},
        {"y", Text::tr("Place along y"), place, Length, placeOfObstacle<&Vec2::y>, Obstacle},
        {"vx", Text::tr("Velocity along x"), velocity, Speed, velocityOfObstacle<&Vec2::x>,
         Obstacle},
        {"vy", Text::tr("Velocity along y"), velocity, Speed, velocityOfObstacle<&Vec2::y>,
         Obstacle},
        {"force_x", Text::tr("Force along x"), force, Force, forceOnObstacle<&Vec2::x>, Obstacle},
        {"force_y", Text::tr("Force along y"), force, Force, forceOnObstacle<&Vec2::y>, Obstacle},
        {"area", Text::tr("Enclosed area"),
         Text::tr("Between a bar that spans the box and the wall toward which its force "
                  "presses. Without a force, that is the bottom or the left wall."),
         Area, areaOfChamber, Obstacle},
        {"pressure", Text::tr("Pressure"),
         Text::tr("The force with which the atoms push it out of the enclosed area, over its "
                  "length."),
         Pressure, pressureInChamber, Obstacle}};
    return all;
}

} // namespace atomarium
