// The part of Obstacles that deals with atoms that have rods.

#include "engine/physics/obstacles/obstacles.h"
#include "engine/physics/obstacles/pistons.h"
#include "engine/physics/world.h"
#include "engine/support/random.h"

#include <mutex>
#include <numeric>

namespace atomarium {

/// How the joints of a molecule move when one of them is pushed.
class RodResponse {
public:
    explicit RodResponse(const World& world)
        : world_(world), rods_(world.links.rods()), leaders_(rods_.jointRows().size()),
          changes_(leaders_.size()) {
        std::iota(leaders_.begin(), leaders_.end(), 0);
        for (size_t i = 0; i < rods_.size(); ++i) {
            if (rods_[i].isRigid()) {
                const uint32_t leader = leaderOf(rods_[i].ends[0]);
                leaders_[leaderOf(rods_[i].ends[1])] = leader;
            }
        }
        for (uint32_t i = 0; i < rods_.size(); ++i) {
            if (rods_[i].isRigid()) {
                byLeader_.emplace_back(leaderOf(rods_[i].ends[0]), i);
            }
        }
        std::ranges::sort(byLeader_);
    }

    /// Works out what a unit of momentum does, and returns the joint's own speed along it.
    double push(uint32_t joint, Vec2 direction) {
        const auto own = std::ranges::equal_range(byLeader_, leaderOf(joint), {},
                                                  &std::pair<uint32_t, uint32_t>::first);
        moved_.assign(1, joint);
        for (const auto& entry : own) {
            moved_.insert(moved_.end(), rods_[entry.second].ends.begin(),
                          rods_[entry.second].ends.end());
        }
        std::ranges::sort(moved_);
        moved_.erase(std::unique(moved_.begin(), moved_.end()), moved_.end());
        std::ranges::for_each(moved_, [&](uint32_t one) { changes_[one] = {}; });
        changes_[joint] = direction * mobilityOf(joint);
        double worst = infinity;
        for (int pass = 0; pass < mostPasses && worst > 1e-9 * mobilityOf(joint); ++pass) {
            worst = 0;
            for (const auto& entry : own) {
                worst = std::max(worst, correct(rods_[entry.second]));
            }
        }
        return dot(changes_[joint], direction);
    }

    /// Gives the molecule that was pushed last so much momentum.
    void apply(Atoms& atoms, double momentum) const {
        for (const uint32_t joint : moved_) {
            atoms.setVelocity(slotOf(joint),
                              atoms.velocity(slotOf(joint)) + changes_[joint] * momentum);
        }
    }

private:
    static constexpr int mostPasses = 200;

    uint32_t leaderOf(uint32_t joint) {
        while (leaders_[joint] != joint) {
            joint = leaders_[joint] = leaders_[leaders_[joint]];
        }
        return joint;
    }
    [[nodiscard]] size_t slotOf(uint32_t joint) const {
        return world_.atoms.slotOf[rods_.jointRows()[joint]];
    }
    [[nodiscard]] double mobilityOf(uint32_t joint) const {
        return world_.atoms.isPinned(slotOf(joint)) ? 0 : 1 / world_.atoms.mass(slotOf(joint));
    }

    /// Returns how fast its ends were parting.
    double correct(const Rods::Rod& rod) {
        const auto [first, second] = rod.ends;
        const Vec2 apart = world_.box.separation(world_.atoms.position(slotOf(first)),
                                                 world_.atoms.position(slotOf(second)));
        const double weight = (mobilityOf(first) + mobilityOf(second)) * dot(apart, apart);
        if (weight == 0) {
            return 0;
        }
        const double parting = dot(changes_[second] - changes_[first], apart);
        changes_[first] += apart * (parting * mobilityOf(first) / weight);
        changes_[second] -= apart * (parting * mobilityOf(second) / weight);
        return std::abs(parting) / length(apart);
    }

    const World& world_;
    const Rods& rods_;
    std::vector<uint32_t> leaders_;
    /// The rigid rods, each after the joint that stands for its molecule.
    std::vector<std::pair<uint32_t, uint32_t>> byLeader_;
    std::vector<Vec2> changes_;
    std::vector<uint32_t> moved_;
};

void Obstacles::guardJoints(World& world, FunctionRef<void()> hold) {
    Atoms& atoms = world.atoms;
    const Rods& rods = world.links.rods();
    std::vector<Vec2> starts(rods.jointRows().size());
    rods.forEachJoint(atoms,
                      [&](size_t joint, size_t slot) { starts[joint] = atoms.position(slot); });
    hold();
    const Walls still{walls_.box, {}, 1, false};
    const Tracer tracer{grid_, solids_.all(), still, {}, world.seed, world.step};
    rods.forEachJoint(atoms, [&](size_t joint, size_t slot) {
        Course course = courseOf(world, slot, starts[joint]);
        course.manner = Course::Manner::Sliding;
        course.travel = world.box.separation(starts[joint], atoms.position(slot));
        for (Hit hit = tracer.nextHit(course, 0); hit.comes() && !atoms.isPinned(slot);
             hit = tracer.nextHit(course, course.time)) {
            tracer.bounce(course, hit);
        }
        if (course.bounces > 0) {
            atoms.setPosition(slot, tracer.endOf(course));
        }
    });
}

void Obstacles::bounceJoints(World& world) {
    const Atoms& atoms = world.atoms;
    const Rods& rods = world.links.rods();
    // Rattle sees to the box's own walls.
    Walls ahead{world.box, {}, Rattle::stepsAhead * walls_.dt, false};
    for (Boundary* boundary : {&ahead.box.boundaryX, &ahead.box.boundaryY}) {
        *boundary = *boundary == Boundary::Periodic ? Boundary::Periodic : Boundary::Open;
    }
    for (Solid& solid : solids_.all()) {
        solid.travel = solid.motion.velocity;
        solid.leash = length(solid.travel) * ahead.dt;
    }
    if (solids_.mayAnyMove()) {
        grid_.build(world.box, solids_.all(), 1 + atoms.count / 4,
                    [](const Solid&) { return true; });
    }
    const Tracer tracer{grid_, solids_.all(), ahead, {}, world.seed, world.step};
    const auto hitOf = [&](size_t slot) {
        return atoms.isPinned(slot)
                   ? Hit()
                   : tracer.nextHit(courseOf(world, slot, atoms.position(slot)), 0);
    };
    std::optional<RodResponse> response;
    std::vector<size_t> meeting;
    std::mutex adding;
    for (int round = 0; round < Rattle::mostBouncesInAStep && (round == 0 || !meeting.empty());
         ++round) {
        meeting.clear();
        rods.forEachJoint(atoms, [&](size_t joint, size_t slot) {
            if (hitOf(slot).comes()) {
                const std::scoped_lock lock(adding);
                meeting.push_back(joint);
            }
        });
        std::ranges::sort(meeting);
        for (const size_t joint : meeting) {
            if (const Hit hit = hitOf(atoms.slotOf[rods.jointRows()[joint]]); hit.comes()) {
                bounceJoint(world, joint, hit, response ? *response : response.emplace(world));
            }
        }
    }
    for (Solid& solid : solids_.all()) {
        solid.travel = {};
        solid.leash = 0;
    }
}

void Obstacles::bounceJoint(World& world, size_t joint, const Hit& hit, RodResponse& response) {
    Solid& solid = solids_.all()[static_cast<size_t>(hit.solid - solids_.all().data())];
    const size_t slot = world.atoms.slotOf[world.links.rods().jointRows()[joint]];
    solid.yields = solid.mass > 0 && !solids_.isHeld(solid);
    const Yielding yielding =
        solid.yields ? yieldingOf(solids_, solid, 0, -hit.normal) : Yielding();
    solid.yields = false;
    const Vec2 gives{hit.normal.x * yielding.mobility.x, hit.normal.y * yielding.mobility.y};
    const double mobility =
        response.push(static_cast<uint32_t>(joint), hit.normal) + dot(gives, hit.normal);
    if (!(mobility * world.atoms.mass(slot) > 1e-6)) {
        return; // Pins hold it.
    }
    const double closing = dot(world.atoms.velocity(slot) - solid.travel, hit.normal);
    double parting = -closing;
    if (solid.temperature) {
        const Random random(world.seed, Stream::HeatedWall, world.step);
        parting =
            length(random.normal(world.atoms.id[slot])) * std::sqrt(*solid.temperature * mobility);
    }
    const double momentum = (parting - closing) / mobility;
    response.apply(world.atoms, momentum);
    solid.travel = solid.motion.velocity -= gives * momentum;
    momenta_[solid.obstacle] -= hit.normal * momentum;
}

} // namespace atomarium
