#pragma once

#include "engine/experiments/planned_run.h"
#include "engine/measure/behaviour.h"

namespace atomarium {

inline constexpr size_t mostWorldsInAnAtlas = 100;
inline constexpr size_t mostTrialsInAnAtlas = 1'000'000;

/// Tries many rules on a scene, and keeps those whose worlds behave most unlike each other. The
/// scene's seed decides everything, so the threads do not matter.
class Atlas {
public:
    struct Plan {
        size_t count = 16;
        size_t trials = 300;
        int64_t steps = 600;
        /// If set, the rules are not rolled: they are the scene's own, mutated by about this much.
        std::optional<double> near;
        Hardware hardware;
    };

    struct World {
        /// From 0 up.
        size_t trial = 0;
        /// As its trial ended.
        Scene scene;
        Behaviour behaviour;
    };

    struct Tally {
        size_t tried = 0;
        size_t dead = 0;
        size_t blownUp = 0;
    };

    /// Throws an InputError if the scene has no rules to roll, or no atoms to try them on.
    Atlas(const Scene& scene, const Plan& plan);

    /// Makes the trials that are left, until it is stopped. `judged` is called after each trial, in
    /// their order and one at a time, and may read the atlas. `report` is called meanwhile.
    void search(
        const std::stop_token& stop = {}, FunctionRef<void()> judged = [] {},
        const Headway::Report& report = {});

    /// Row by row, in a map where similar worlds lie side by side.
    [[nodiscard]] const std::vector<World>& worlds() const { return worlds_; }
    [[nodiscard]] const Plan& plan() const { return plan_; }
    [[nodiscard]] Tally tally() const { return tally_; }
    [[nodiscard]] double distance(const World& a, const World& b) const {
        return space_.distance(a.behaviour, b.behaviour);
    }
    /// CSV, with a row for each world.
    [[nodiscard]] std::string table() const;

private:
    enum class Fate : uint8_t { Alive, Dead, BlownUp };

    struct Outcome {
        Fate fate;
        World world;
    };

    void chooseParents();
    [[nodiscard]] Setup rulesOf(size_t trial) const;
    /// None if it was stopped.
    [[nodiscard]] std::optional<Outcome> tryOut(size_t trial, const std::stop_token& stop,
                                                Headway& headway) const;
    void judge(Outcome outcome);
    [[nodiscard]] std::vector<Numbers> distances() const;

    Scene scene_;
    Plan plan_;
    double yardstick_;
    BehaviourSpace space_;
    std::vector<World> worlds_;
    /// The rules that the atlas had when the present round of trials began, the oddest first.
    std::vector<Setup> parents_;
    Tally tally_;
};

/// How wide the map of so many worlds is.
size_t columnsOfAtlas(size_t count);

/// The name of the file of an atlas's world, such as "07.atoms".
std::string atlasFileName(size_t place);

} // namespace atomarium
