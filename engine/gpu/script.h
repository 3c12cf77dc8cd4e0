#pragma once

#include "engine/gpu/layout.h"
#include "engine/physics/obstacles/solids.h"
#include "engine/scene/box_motion.h"
#include "engine/scene/items.h"

namespace atomarium::gpu {

/// Writes what depends on the step alone: where the walls, obstacles and attractors are, and which
/// atoms the emitters will try to add. So many steps can be sent at once, and none waits for the
/// host.
class Script {
public:
    using Entry = std::array<uint32_t, 4>;

    /// `layout` must outlive it.
    Script(const Setup& setup, const State& state, const Layout& layout, double moveTime);

    /// The first row is for `step`, which has been made, and the others for those that follow.
    void write(std::span<Entry> rows, int64_t step, const Setup& setup, const WallGlide& glide);
    /// The device has made so many of the steps that were written last.
    void confirm(size_t ticks);
    /// As they are after the steps that have been made.
    [[nodiscard]] const Solids& solids() const { return solids_; }

private:
    /// The walls of one step.
    struct Tick {
        Box before;
        Vec2 wallSpeed;
    };

    void writeSolids(Entry* entry, Solids& ahead, const Tick& tick) const;
    void writeCandidates(Entry* entry, int64_t step, const Box& box, const Solids& solids) const;

    const Layout& layout_;
    /// Its box follows the rows.
    Setup setup_;
    std::optional<Vec2> pointer_;
    std::vector<ItemPath> attractors_;
    Solids solids_;
    /// The numbers of those that have entries.
    std::vector<size_t> movers_;
    double moveTime_;
    std::vector<Tick> written_;
};

} // namespace atomarium::gpu
