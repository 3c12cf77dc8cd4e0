#pragma once

#include "engine/laws/atomic_clusters/contacts.h"
#include "engine/laws/atomic_clusters/rules.h"
#include "engine/physics/neighbours/bucket_sort.h"
#include "engine/physics/world.h"

namespace atomarium {

/// Pushes overlapping atoms apart, one atom after another. The order is part of the physics:
/// all at once, molecules fall apart, and in grid order the whole world crawls one way. So it is
/// id order; in a large world, id order within strips, the even strips before the odd.
class Collisions {
public:
    static constexpr size_t mostAtomsWithoutStrips = 2048;

    void resolve(const ClusterRules& rules, const Contacts& contacts, World& world);

private:
    BucketSort strips_;
};

} // namespace atomarium
