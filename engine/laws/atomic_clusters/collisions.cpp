#include "engine/laws/atomic_clusters/collisions.h"

#include <bit>
#include <cstring>
#include <ranges>

namespace atomarium {
namespace {

/// A partner that a calm atom could hit, as BlockContacts holds it.
struct Contact {
    uint32_t other;
    float dx;
    float dy;
    float touching;
};

/// All pairs of a strip, in the order of their turns.
struct ContactQueue {
    std::vector<Contact> contacts;
    std::vector<uint32_t> owners;
    size_t count = 0;

    void lineUp(const Atoms& atoms, std::span<const uint32_t> slots, const Contacts& all) {
        constexpr size_t usual = BlockContacts::readTogether;
        const auto contactsOf = [&](uint32_t slot) {
            const BlockContacts& block = all[slot / blockSize];
            const uint32_t* const ends = &block.starts[slot % blockSize];
            return std::pair{&block.words[4 * size_t{ends[0]}], size_t{ends[1] - ends[0]}};
        };
        // In id order, each atom would wait for the memory.
        size_t room = usual;
        for (const uint32_t slot : slots) {
            const auto [words, size] = contactsOf(slot);
            __builtin_prefetch(words);
            __builtin_prefetch(words + 4 * size);
            __builtin_prefetch(&atoms.vx[slot]);
            __builtin_prefetch(&atoms.vy[slot]);
            room += size + 1;
        }
        owners.resize(std::max(owners.size(), room));
        contacts.resize(owners.size());
        Contact* next = contacts.data();
        uint32_t* owner = owners.data();
        for (const uint32_t slot : slots) {
            const auto [words, size] = contactsOf(slot);
            size_t done = 0;
            do {
                std::memcpy(next + done, words + 4 * done, usual * sizeof(Contact));
                std::fill_n(owner + done, usual, slot);
                done += usual;
            } while (done < size);
            // A lone atom faces itself and misses, since its speed must be looked at too.
            next[size] = {slot, 0, 0, 0};
            next += std::max<size_t>(size, 1);
            owner += std::max<size_t>(size, 1);
        }
        count = static_cast<size_t>(next - contacts.data());
    }
};

/// Whether two atoms hit, and how many partners an atom has, are too hard for the processor to
/// guess. So all pairs are lined up first, and a miss is a push of 0. Each push waits for the one
/// before, so a few strips go side by side.
class Turns {
public:
    static constexpr size_t mostStrips = 4;

    Turns(const ClusterRules& rules, World& world)
        : rules_(rules), world_(world), vx_(world.atoms.vx.data()), vy_(world.atoms.vy.data()),
          mobility_(world.atoms.mobility.data()), maxCollision_(rules.maxCollision),
          transfer_(rules.collisionTransfer), calmSquared_(rules.calmSpeed() * rules.calmSpeed()) {}

    void take(std::span<ContactQueue> queues) const {
        const size_t longest =
            std::ranges::max(queues | std::views::transform(&ContactQueue::count));
        for (size_t i = 0; i < longest; ++i) {
            for (ContactQueue& queue : queues) {
                if (i < queue.count) {
                    takeEntry(queue, i);
                }
            }
        }
    }

private:
    static constexpr uint32_t skipped = UINT32_MAX;

    void takeEntry(ContactQueue& queue, size_t i) const {
        const uint32_t slot = queue.owners[i];
        if (slot == skipped) [[unlikely]] {
            return;
        }
        const auto [other, dx, dy, touching] = queue.contacts[i];
        const Vec2 before{vx_[slot], vy_[slot]};
        if (dot(before, before) > calmSquared_) [[unlikely]] {
            collideWithAllFrom(slot, 0);
        } else if (const Vec2 after = collide(slot, other, before, {dx, dy}, touching);
                   dot(after, after) > calmSquared_) [[unlikely]] {
            collideWithAllFrom(slot, world_.atoms.rowOf[other] + 1);
        } else {
            return;
        }
        for (; i < queue.count && queue.owners[i] == slot; ++i) {
            queue.owners[i] = skipped;
        }
    }

    /// Returns the atom's new velocity. A pinned atom's mobility is 0, and any other's is 1.
    [[nodiscard]] Vec2 collide(uint32_t slot, uint32_t other, Vec2 velocity, Vec2 way,
                               double touching) const {
        const Vec2 ahead = velocity - way;
        const double distance = length(ahead);
        const double gap = touching - distance;
        const double depth = std::min((gap + std::abs(gap)) / 2, maxCollision_);
        const Vec2 push = ahead * (depth / (distance + std::numeric_limits<float>::min()));
        velocity += push * mobility_[slot];
        vx_[slot] = velocity.x;
        vy_[slot] = velocity.y;
        const double taken = transfer_ * mobility_[other];
        vx_[other] -= push.x * taken;
        vy_[other] -= push.y * taken;
        return velocity;
    }

    /// For an atom so fast that it may hit any of its partners.
    void collideWithAllFrom(uint32_t slot, uint32_t firstRow) const {
        const Atoms& atoms = world_.atoms;
        const double radius = rules_.species[atoms.species[slot]].radius;
        Vec2 velocity = atoms.velocity(slot);
        for (const uint32_t other : world_.neighbours.partnersOf(slot)) {
            const Vec2 way = world_.box.separation(atoms.position(slot), atoms.position(other));
            const double touching = radius + rules_.species[atoms.species[other]].radius;
            const double nearby = rules_.collisionReach(touching);
            if (dot(velocity - way, velocity - way) < touching * touching && other != slot &&
                atoms.rowOf[other] >= firstRow && dot(way, way) < nearby * nearby) {
                velocity = collide(slot, other, velocity, way, touching);
            }
        }
    }

    const ClusterRules& rules_;
    const World& world_;
    double* vx_;
    double* vy_;
    const float* mobility_;
    double maxCollision_;
    double transfer_;
    double calmSquared_;
};

/// Horizontal strips. At twice a collision's reach, two with one between them share no atom. They
/// are higher than that, since each border loosens the lively molecules that lie across it. Distant
/// strips of the same parity may share a number.
struct Strips {
    double height;
    size_t count = 1;
    /// Only in a periodic box, where rounding must not make a strip beyond the top one.
    double last = infinity;

    Strips(const ClusterRules& rules, const World& world)
        : height(4 * rules.collisionReach(2 * rules.largestRadius)) {
        if (world.atoms.count <= Collisions::mostAtomsWithoutStrips) {
            return;
        }
        count = std::bit_ceil(
            2 * static_cast<size_t>(std::sqrt(static_cast<double>(world.atoms.count))));
        if (world.box.y().periodic()) {
            const double evenFit = 2 * std::floor(world.box.height / height / 2);
            height = world.box.height / std::max(1.0, evenFit);
            last = std::max(0.0, evenFit - 1);
        }
    }

    [[nodiscard]] uint32_t at(double y) const {
        const double place = std::clamp(y / height, -0x1p62, std::min(last, 0x1p62));
        const auto whole = static_cast<int64_t>(place);
        const int64_t strip = whole - (place < static_cast<double>(whole) ? 1 : 0);
        return static_cast<uint32_t>(static_cast<size_t>(strip) & (count - 1));
    }
};

} // namespace

void Collisions::resolve(const ClusterRules& rules, const Contacts& contacts, World& world) {
    const Atoms& atoms = world.atoms;
    const Strips strips(rules, world);
    strips_.sort(world.threads, atoms.count, strips.count,
                 [&](Block block, uint32_t* stripOf, uint32_t* rowsOf) {
                     for (size_t slot = block.begin; slot < block.end; ++slot) {
                         stripOf[slot] = strips.at(atoms.y[slot]);
                         rowsOf[slot] = atoms.rowOf[slot];
                     }
                 });
    // With many threads, each should still get a few tasks.
    const auto occupied = static_cast<size_t>(
        std::ranges::count_if(std::views::iota(size_t{0}, strips.count), [&](size_t strip) {
            return strips_.starts()[strip] < strips_.starts()[strip + 1];
        }));
    const size_t together = std::bit_floor(std::clamp<size_t>(
        occupied / (8 * static_cast<size_t>(world.threads) - 6), 1, Turns::mostStrips));
    for (size_t parity = 0; parity < 2; ++parity) {
        const size_t tasks = (strips.count + 1 - parity) / 2 / together;
        parallelFor(world.threads, tasks, [&](size_t task) {
            thread_local std::array<ContactQueue, Turns::mostStrips> queues;
            for (size_t i = 0; i < together; ++i) {
                const auto ends = strips_.starts().subspan(2 * (task * together + i) + parity);
                queues[i].lineUp(atoms, strips_.order().subspan(ends[0], ends[1] - ends[0]),
                                 contacts);
            }
            Turns(rules, world).take(std::span(queues).first(together));
        });
    }
}

} // namespace atomarium
