#pragma once

#include "engine/scene/box_motion.h"
#include "engine/scene/scene.h"

#include <vector>

namespace atomarium {

// A scene holds its parameters as they were in its last step, and remembers what they were before
// the protocol. So they are a function of the step alone, forward or back.

/// A stage in one of its rounds, or one stair of it.
struct StageSpan {
    size_t stage = 0;
    int64_t begin = 0;
    int64_t end = 0;
    size_t stair = 0;
};

/// Empty while the protocol is switched off.
std::vector<StageSpan> scheduleOf(const Setup& setup);
/// The span that the step from `step` belongs to.
const StageSpan* spanAt(const std::vector<StageSpan>& schedule, int64_t step);
/// 0 if there is none, or it is over.
int64_t stepsLeftInProtocol(const Setup& setup, const State& state);

/// The parameters for the step that starts at `step`.
Setup setupAt(Setup setup, int64_t step);
/// The parameters as a scene at `step` holds them.
inline Setup setupAfter(const Setup& setup, int64_t step) {
    return setupAt(setup, step - 1);
}

/// The same for a set-up that may be older than what a barostat has done to `state`.
Setup setupAfter(const Setup& setup, const State& state);

class ProtocolWalk;

/// Follows a protocol forward. Each move costs only the stages that it passes, where `setupAt`
/// starts from the first.
class ProtocolRun {
public:
    ProtocolRun(Setup setup, int64_t step);
    ProtocolRun(const ProtocolRun&) = delete;
    ProtocolRun& operator=(const ProtocolRun&) = delete;
    ~ProtocolRun();

    /// `step` must not lie before the last one.
    void moveTo(int64_t step);
    /// What `setupAt` gives for that step.
    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// Takes in the size that a barostat has given the box.
    void resizeBox(Vec2 size);
    /// What `setup` gives, without its stages, which may be thousands.
    Setup parameters();
    /// How walls move in that step, and for the rest of its stage.
    [[nodiscard]] WallGlide wallGlide() const;
    /// The first step after `step` at which the parameters may change, gliding walls aside, or
    /// INT64_MAX.
    [[nodiscard]] int64_t nextChange(int64_t step) const;

private:
    Setup setup_;
    std::vector<StageSpan> schedule_;
    /// The first span that is not over.
    size_t span_ = 0;
    bool inSpan_ = false;
    int64_t step_ = 0;
    std::unique_ptr<ProtocolWalk> walk_;
};

/// Calls `visit(span, first, last)` with the parameters at each span's start and end. The
/// first come without the stages.
void forEachSpan(const Setup& setup,
                 FunctionRef<void(const StageSpan&, const Setup&, const Setup&)> visit);
/// Throws an InputError that names the stage at fault.
void validateProtocol(const Setup& setup);

/// Lets `change` edit the stages, and brings the scene in line with the result.
void editProtocol(Scene& scene, FunctionRef<void(std::vector<Stage>&)> change);
/// Starts it afresh at the present step, or switches it off. The present values stay.
void switchProtocol(Scene& scene, bool on);
/// Whether the protocol has taken charge of this parameter, or of a part of it.
bool isDriven(const Setup& setup, const std::string& path);
/// Call after an edit that the protocol might overwrite. If it would, a finished protocol is
/// switched off, and one under way throws an InputError.
void yieldToEdit(Scene& scene);
/// Throws an InputError if the protocol names this entry of a list such as "species", or a later
/// one, whose number would change.
void checkRemovable(const Setup& setup, std::string_view list, size_t index);

} // namespace atomarium
