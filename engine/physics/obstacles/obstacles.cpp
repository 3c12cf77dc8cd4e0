#include "engine/physics/obstacles/obstacles.h"

#include "engine/physics/motion.h"
#include "engine/physics/obstacles/pistons.h"
#include "engine/physics/world.h"

namespace atomarium {
namespace {

/// A finer grid would not stay in the cache, and may have to be built in every step.
size_t gridCellsFor(size_t atoms) {
    return std::clamp<size_t>(atoms / 4, 16, size_t{1} << 18U);
}

void endCourse(Atoms& atoms, const Tracer& tracer, const Course& course,
               Obstacles::Outcome outcome) {
    if (course.bounces == 0) {
        // Its place is the one that it would have without obstacles, to the last bit.
        Course still = course;
        still.position = atoms.position(course.slot);
        still.travel = {};
        atoms.setPosition(course.slot, tracer.endOf(still));
        return;
    }
    if (course.mirroredTime > 0) {
        outcome.bounces.push_back({atoms.rowOf[course.slot],
                                   atoms.velocity(course.slot),
                                   course.acceleration,
                                   {course.mirroredTime, 0},
                                   course.normal});
    }
    atoms.setPosition(course.slot, tracer.endOf(course));
    atoms.setVelocity(course.slot, course.velocity);
    outcome.wallMomentum += course.wallMomentum;
}

} // namespace

Obstacles::Obstacles(const Setup& setup, const State& state)
    : solids_(setup, state), wallMargins_(wallMargins(setup)),
      weighsAtoms_(setup.law->dividesByMass), walls_{Box(setup.box), {}, setup.timeStep(), false},
      momenta_(setup.obstacles.size()) {}

void Obstacles::beginMove(const World& world, const Walls& walls, Course::Manner manner,
                          bool advances) {
    walls_ = walls;
    manner_ = manner;
    advances_ = advances && solids_.mayAnyMove();
    if (advances_) {
        solids_.beginMove(world.box, walls.speed, walls.dt);
    }
    hasPistons_ = advances_ && std::ranges::any_of(solids_.all(), &Solid::yields);
    const bool gridLasts = !solids_.mayAnyMove() && gridBox_ == walls.box.size();
    near_.prepare(world.atoms.count, gridLasts);
    if (!gridLasts) {
        // It covers the walls' whole way.
        Box swept = walls.box;
        swept.width = std::max(swept.width, world.box.width);
        swept.height = std::max(swept.height, world.box.height);
        grid_.build(swept, solids_.all(), gridCellsFor(world.atoms.count),
                    [](const Solid&) { return true; });
        gridBox_ = walls.box.size();
    }
    waiting_.resize(blockCount(world.atoms.count));
    knocks_.resize(waiting_.size() + 1);
}

Tracer Obstacles::tracerIn(const World& world) const {
    return {grid_, solids_.all(), walls_, wallMargins_, world.seed, world.step};
}

Course Obstacles::courseOf(const World& world, size_t slot, Vec2 start) const {
    using enum Course::Manner;
    const Atoms& atoms = world.atoms;
    Course::Manner manner = manner_;
    if (!world.links.rods().empty() && world.links.rods().jointAt(atoms.rowOf[slot])) {
        manner = manner_ == Exact && world.links.hasExactRods() ? Sliding : Plain;
    }
    return {.slot = slot,
            .id = atoms.id[slot],
            .species = atoms.species[slot],
            .mass = weighsAtoms_ ? atoms.mass(slot) : 1,
            .manner = manner,
            .position = start,
            .velocity = atoms.velocity(slot),
            .travel = atoms.velocity(slot)};
}

void Obstacles::moveBlock(World& world, Block block, Outcome outcome) {
    Atoms& atoms = world.atoms;
    const Box& box = walls_.box;
    const double rim = wallMargins_.empty() ? 0 : std::ranges::max(wallMargins_);
    const Bounds inner =
        box.wraps() || box.hasHardWalls()
            ? Bounds{{rim, rim},
                     {std::nextafter(box.width - rim, 0), std::nextafter(box.height - rim, 0)}}
            : Bounds{{-infinity, -infinity}, {infinity, infinity}};
    std::array<uint32_t, blockSize> slots;
    const size_t picked =
        near_.pick(atoms, block, {box, grid_, solids_.all(), walls_.dt, inner}, slots);
    std::array<double, blockSize> startX;
    std::array<double, blockSize> startY;
    for (size_t i = 0; i < picked; ++i) {
        startX[i] = atoms.x[slots[i]];
        startY[i] = atoms.y[slots[i]];
    }
    drift(atoms, block, walls_.dt, box.size());
    const Tracer tracer = tracerIn(world);
    for (size_t i = 0; i < picked; ++i) {
        const size_t slot = slots[i];
        if (atoms.isPinned(slot)) {
            continue;
        }
        const Vec2 start{startX[i], startY[i]};
        const Vec2 end = atoms.position(slot);
        const bool left = !inner.contains(end);
        if (left && box.confined(end) != end) {
            walls_.checkSpeed(atoms, slot);
        }
        Course course = courseOf(world, slot, start);
        if (const Hit hit = tracer.nextHit(course, 0); hit.comes() || hit.pistons != 0) {
            course.acceleration =
                course.manner == Course::Manner::Exact ? world.acceleration(slot) : Vec2();
            const Course unmoved = course;
            if (!trace(tracer, course, knocks_[block.index])) {
                waiting_[block.index].push_back(unmoved);
                continue;
            }
        }
        if (left || course.bounces > 0) {
            endCourse(atoms, tracer, course, outcome);
        }
    }
}

bool Obstacles::trace(const Tracer& tracer, Course& course, std::vector<Knock>& knocks) const {
    const size_t earlier = knocks.size();
    for (;;) {
        const Hit hit = tracer.nextHit(course, course.time);
        if (hit.pistons != 0) {
            knocks.resize(earlier);
            return false;
        }
        if (!hit.comes()) {
            return true;
        }
        if (const Vec2 momentum = tracer.bounce(course, hit); hit.solid) {
            knocks.push_back({hit.solid->obstacle, momentum});
        }
    }
}

void Obstacles::endMove(World& world, Outcome outcome) {
    if (hasPistons_) {
        std::vector<Course> courses;
        for (std::vector<Course>& ofBlock : waiting_) {
            courses.insert(courses.end(), ofBlock.begin(), ofBlock.end());
            ofBlock.clear();
        }
        std::ranges::sort(courses, {}, &Course::id);
        const Tracer tracer = tracerIn(world);
        movePistons(solids_, tracer, courses, knocks_.back());
        for (const Course& course : courses) {
            endCourse(world.atoms, tracer, course, outcome);
        }
    }
    if (advances_) {
        solids_.endMove();
    }
    for (std::vector<Knock>& ofBlock : knocks_) {
        for (const Knock& knock : ofBlock) {
            momenta_[knock.obstacle] += knock.momentum;
        }
        ofBlock.clear();
    }
}

void Obstacles::takeMomenta(std::span<Vec2> momenta) {
    for (size_t i = 0; i < momenta_.size(); ++i) {
        momenta[i] += std::exchange(momenta_[i], {});
    }
}

} // namespace atomarium
