#include "engine/physics/world.h"

#include "engine/physics/motion.h"
#include "engine/physics/obstacles/obstacles.h"
#include "engine/scene/coulomb.h"
#include "engine/scene/cutoffs.h"
#include "engine/support/maths.h"
#include "engine/support/orderless_sum.h"

#include <atomic>
#include <numeric>
#include <utility>

namespace atomarium {

World::World(const Setup& setup, const State& state, int allowedThreads, double leastReach)
    : threads(usefulThreads(allowedThreads, state.size())), box(setup.box),
      wallStiffness(softWallStiffness(setup)), gravity(setup.general.vector("gravity")),
      seed(setup.seed()), fields(setup, state), step(state.step), atoms(setup, state),
      neighbours(box,
                 std::max({setup.law->findsOwnPartners ? 0 : setup.reach(), coulombListReach(setup),
                           leastReach}),
                 threads, hasVastReach(setup)),
      links(setup, state, threads), rules_(rulesOf(*setup.law)), timeStep_(setup.timeStep()),
      nextSize_(box.size()), wallMargins_(wallMargins(setup)), pliantRods_(setup), rattle_(setup),
      wallMomentum_(blockCount(state.size())) {
    const size_t depth = exclusionDepth(setup);
    if (const bool differ = hasPairCutoffs(setup); differ || depth > 0) {
        neighbours.sieve(links.table(), depth);
        cutoffsSquared.emplace(setup.species.size(), [&](size_t a, size_t b) {
            return differ ? maths::pow(pairCutoff(setup, a, b), 2) : infinity;
        });
    }
    neighbours.rebuild(atoms);
    if (hasObstacles(setup)) {
        obstacles = std::make_shared<Obstacles>(setup, state);
        atoms.trackSlots(); // A bounce is completed after the atoms may have been sorted.
    }
    for (const NamedGroup& group : setup.groups) {
        for (const size_t row :
             group.isDriven() ? state.indicesOf(group.atoms) : std::vector<size_t>()) {
            if (state.pinned[row] != 0) {
                driven_.push_back({row, group.motion.vector("velocity")});
            }
        }
    }
}

void World::renewExtraForces() {
    if (!extraForcesHold_ || neighbours.isFresh() || !links.hasSprings()) {
        updateExtraForces();
        return;
    }
    for (const uint32_t row : relinkedRows_) {
        const size_t slot = atoms.slotOf[row];
        updateExtraForces({0, slot, slot + 1});
    }
    relinkedRows_.clear();
}

void World::updateExtraForces() {
    extraForcesHold_ = fields.empty() && links.hasSprings() && !links.mayBeDamped();
    relinkedRows_.clear();
    if (fields.empty() && !links.hasSprings() && links.angles().empty()) {
        extraForces.clear();
        return;
    }
    links.weighAngles(atoms, box);
    extraForces.resize(atoms.count);
    forEachBlock([&](Block block) { updateExtraForces(block); });
}

void World::updateExtraForces(Block block) {
    std::fill_n(&extraForces[block.begin], block.size(), Vec2());
    fields.addForces(atoms, block, step, extraForces);
    if (links.hasSprings()) {
        links.addSpringForces(atoms, block, extraForces);
    }
    links.angles().addForces(atoms, block, extraForces);
}

void World::kick(Block block, double dt) {
    accelerate(atoms, block, dt, gravity);
    for (size_t i = block.begin; i < block.end && !extraForces.empty(); ++i) {
        if (!atoms.isPinned(i)) {
            atoms.setVelocity(i, atoms.velocity(i) + extraForces[i] * (dt * atoms.mobility[i]));
        }
    }
    for (size_t i = block.begin; i < block.end && box.has(Boundary::Soft); ++i) {
        const Vec2 push = box.softDepth(atoms.position(i)) * wallStiffness;
        atoms.setVelocity(i, atoms.velocity(i) + push * (dt * atoms.mobility[i]));
    }
}

void World::move(double dt, FunctionRef<void(Block)> before) {
    moveBy(rules_, dt, true, before);
}

void World::slide(FunctionRef<void(Block)> before) {
    moveBy(Rules::Authors, 1, false, before);
}

void World::movePartly(FunctionRef<void(Block)> before) {
    std::vector<DrivenAtom> waiting = std::exchange(driven_, {});
    moveBy(rules_, 1, false, before);
    driven_ = std::move(waiting);
}

void World::moveBy(Rules rules, double dt, bool movesObstacles, FunctionRef<void(Block)> before) {
    extraForcesHold_ = false;
    std::atomic<bool> stale = false;
    const auto follow = [&](Block block) {
        if (!neighbours.follow(atoms, block)) {
            stale.store(true, std::memory_order_relaxed);
        }
    };
    const Rods& rods = links.rods();
    const bool rigid = rules == Rules::Molecular && links.hasExactRods();
    if (rigid) {
        rattle_.noteDirections(rodFrame(), atoms);
    }
    wallSpeed_ = nextSize_ == box.size() ? Vec2() : (nextSize_ - box.size()) / dt;
    Walls walls{box, wallSpeed_, dt, rules == Rules::Molecular};
    walls.box.width = nextSize_.x;
    walls.box.height = nextSize_.y;
    bounces_.resize(blockCount(atoms.count) + 1); // The last is for the atoms at pistons.
    Obstacles* const among = dt > 0 ? obstacles.get() : nullptr;
    if (among) {
        among->beginMove(*this, walls,
                         rules == Rules::Authors ? Course::Manner::Plain : Course::Manner::Exact,
                         movesObstacles);
    }
    const bool movesAgain =
        !rods.empty() || !driven_.empty() || (among && among->hasPistonsToMove());
    forEachBlock([&](Block block) {
        before(block);
        if (among) {
            among->moveBlock(*this, block, {wallMomentum_[block.index], bounces_[block.index]});
        } else if ((drift(atoms, block, dt, nextSize_) || !wallMargins_.empty()) &&
                   (box.wraps() || box.hasHardWalls())) {
            wallMomentum_[block.index] += applyBoundary(rules, walls, block);
        }
        if (!movesAgain) {
            follow(block);
        }
    });
    if (among) {
        among->endMove(*this, {jointsWallMomentum_, bounces_.back()});
    }
    box = walls.box;
    if (movesAgain) {
        moveDrivenAtoms();
        if (!rods.empty()) {
            const auto hold = [&] { holdRodLengths(rigid, dt); };
            among ? among->guardJoints(*this, hold) : hold();
        }
        forEachBlock(follow);
    }
    neighbours.renew(atoms, stale);
}

void World::holdRodLengths(bool rigid, double dt) {
    if (rigid) {
        jointsWallMomentum_ += rattle_.holdPositions(rodFrame(), atoms);
    } else {
        pliantRods_.hold(links.rods(), box, atoms, dt);
    }
}

double World::applyBoundary(Rules rules, const Walls& walls, Block block) {
    const Vec2 size = walls.box.size();
    double momentum = 0;
    for (size_t i = block.begin; i < block.end; ++i) {
        if (!wallMargins_.empty() && !links.rods().jointAt(atoms.rowOf[i])) {
            momentum += keepMargin(rules, walls, block, i);
            continue;
        }
        const Vec2 moved = atoms.position(i);
        const bool inside = moved.x >= 0 && moved.x < size.x && moved.y >= 0 && moved.y < size.y;
        if (inside || atoms.isPinned(i) || walls.box.confined(moved) == moved) {
            continue;
        }
        walls.checkSpeed(atoms, i);
        if (rules != Rules::Authors && !links.rods().jointAt(atoms.rowOf[i])) {
            momentum += walls.bounce(atoms, i, acceleration(i), bounces_[block.index]);
        } else if (rules == Rules::Molecular && links.hasExactRods()) {
            atoms.setPosition(i, walls.box.confined(moved)); // It bounces along with its rods.
        } else {
            momentum += walls.putBack(atoms, i);
        }
    }
    return momentum;
}

double World::keepMargin(Rules rules, Walls walls, Block block, size_t slot) {
    const auto marginAlong = [&](BoxAxis axis) {
        return axis.hasHardWalls() ? std::min(wallMargins_[atoms.species[slot]], axis.size / 2) : 0;
    };
    const Vec2 margin{marginAlong(walls.box.x()), marginAlong(walls.box.y())};
    walls.box.width -= 2 * margin.x;
    walls.box.height -= 2 * margin.y;
    const Vec2 inner = atoms.position(slot) - margin;
    if (atoms.isPinned(slot) || walls.box.confined(inner) == inner) {
        return 0;
    }
    walls.checkSpeed(atoms, slot);
    const Vec2 pull = acceleration(slot);
    atoms.setPosition(slot, inner);
    const double momentum = rules == Rules::Authors
                                ? walls.putBack(atoms, slot)
                                : walls.bounce(atoms, slot, pull, bounces_[block.index]);
    atoms.setPosition(slot, atoms.position(slot) + margin);
    return momentum;
}

void World::moveDrivenAtoms() {
    for (const DrivenAtom& driven : driven_) {
        const size_t slot = atoms.slotOf[driven.row];
        atoms.setPosition(slot, box.confined(atoms.position(slot) + driven.velocity * timeStep_));
    }
}

void World::finishBounces(FunctionRef<void()> computeForces) {
    const auto forEachBounce = [&](const auto& visit) {
        for (std::vector<Bounce>& ofBlock : bounces_) {
            for (Bounce& bounce : ofBlock) {
                visit(bounce, size_t{atoms.slotOf[bounce.row]});
            }
        }
    };
    if (rules_ != Rules::Molecular &&
        std::ranges::any_of(bounces_, [](const auto& list) { return !list.empty(); })) {
        // With the old velocities, friction stays as it was and only the new places count.
        const auto swapVelocity = [&](Bounce& bounce, size_t slot) {
            atoms.setVelocity(slot, std::exchange(bounce.velocity, atoms.velocity(slot)));
        };
        forEachBounce(swapVelocity);
        computeForces();
        if (!extraForces.empty()) {
            links.weighAngles(atoms, box);
            forEachBounce([&](Bounce&, size_t slot) { updateExtraForces({0, slot, slot + 1}); });
        }
        forEachBounce(swapVelocity);
    }
    forEachBounce([&](Bounce& bounce, size_t slot) {
        const Vec2 change = acceleration(slot) - bounce.acceleration;
        if (bounce.axis != Vec2{1, 0}) {
            const double taken = dot(change, bounce.axis) * bounce.mirroredTime.x;
            atoms.setVelocity(slot, atoms.velocity(slot) - bounce.axis * taken);
            return;
        }
        atoms.vx[slot] -= change.x * bounce.mirroredTime.x;
        atoms.vy[slot] -= change.y * bounce.mirroredTime.y;
    });
    for (std::vector<Bounce>& ofBlock : bounces_) {
        ofBlock.clear();
    }
}

void World::holdRodVelocities() {
    if (links.hasExactRods()) {
        rattle_.holdVelocities(rodFrame(), atoms);
        jointsWallMomentum_ += rattle_.bounce(rodFrame(), atoms, wallSpeed_);
        if (obstacles) {
            obstacles->bounceJoints(*this);
        }
    }
}

Vec2 World::acceleration(size_t slot) const {
    const Vec2 force = Vec2{atoms.fx[slot], atoms.fy[slot]} +
                       (extraForces.empty() ? Vec2() : extraForces[slot]) +
                       box.softDepth(atoms.position(slot)) * wallStiffness;
    return atoms.isPinned(slot) ? Vec2() : force * atoms.mobility[slot] + gravity;
}

std::vector<double> World::rodTensions() const {
    if (links.hasExactRods()) {
        return rattle_.tensions(rodFrame(), atoms, [&](size_t slot) { return acceleration(slot); });
    }
    const size_t count = links.rods().size();
    return pliantRods_.tensions().size() == count ? pliantRods_.tensions()
                                                  : std::vector<double>(count);
}

double World::energyAlongRods() const {
    return links.hasExactRods() ? rattle_.blockedEnergy(rodFrame(), atoms) : 0;
}

double World::freedomsLostToRods(FunctionRef<bool(size_t)> counts) const {
    const std::span<const double> freedoms = jointFreedoms();
    return orderlessSum(threads, freedoms.size(), [&](size_t joint) {
        const size_t slot = atoms.slotOf[links.rods().jointRows()[joint]];
        return !atoms.isPinned(slot) && counts(slot) ? 2 - freedoms[joint] : 0;
    });
}

World::Rules World::rulesOf(const Law& law) {
    if (law.molecular) {
        return Rules::Molecular;
    }
    return law.exactWalls ? Rules::ExactWalls : Rules::Authors;
}

void World::scaleVelocities(double factor) {
    forEachBlock([&](Block block) { atoms.scaleVelocities(block, factor); });
}

double World::takeWallMomentum() {
    const double total = std::accumulate(wallMomentum_.begin(), wallMomentum_.end(),
                                         std::exchange(jointsWallMomentum_, 0));
    std::ranges::fill(wallMomentum_, 0);
    return total;
}

} // namespace atomarium
