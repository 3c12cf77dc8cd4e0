#pragma once

#include "engine/formats/plumbing/format.h"
#include "engine/measure/measurements.h"
#include "engine/simulation/simulation.h"
#include "engine/support/errors.h"

#include <atomarium/engine.h>

namespace atomarium {

/// Callers cannot catch the engine's own errors, whose classes are not installed.
template <class Action>
auto withPublicErrors(const Action& action) {
    using enum Engine::Error::Cause;
    try {
        return action();
    } catch (const atomarium::BlowUp& error) {
        throw Engine::Error(BlowUp, error.what());
    } catch (const WriteError& error) {
        throw Engine::Error(Write, error.what());
    } catch (const DeviceError& error) {
        throw Engine::Error(Device, error.what());
    } catch (const Error& error) {
        throw Engine::Error(Input, error.what());
    }
}

/// What an Engine hides. Only `edit` and `attempt` turn the engine's errors into public ones.
struct [[gnu::visibility("hidden")]] Engine::Parts {
    Parts(Scene start, Remarks remarks, int threads = 0, Device device = {});

    /// Changes nothing if it throws.
    void restart(Scene next, int threadCount, Device nextDevice);
    /// At the present step.
    const Scene& scene();

    /// Lets `change` work on a copy, which takes the scene's place if it is valid.
    void edit(FunctionRef<void(Scene&)> change);
    /// Lets `steps` advance the simulation, and goes back to where it began if that throws.
    void attempt(FunctionRef<void()> steps);

    Remarks remarks;
    /// At the simulation's step or before it.
    Scene checkpoint;
    int threads = 0;
    Device device;
    std::unique_ptr<Simulation> simulation;
    /// Kept, since some remember their earlier readings.
    std::map<std::string, Measurement, std::less<>> measurements;
};

/// Applies each KEY=VALUE. Throws an InputError for one that is wrong, or would have no effect.
void assignSettings(Settings& settings, const Setup& setup,
                    const std::vector<std::string>& assignments);

/// Throws an InputError if no atom has this id.
size_t rowOfAtom(const State& state, int64_t id);

} // namespace atomarium
