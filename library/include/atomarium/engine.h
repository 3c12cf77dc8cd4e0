#pragma once

// Atomarium's engine as a library. This is its only header, and it needs C++17.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace atomarium {

/// A scene that can be stepped. It gives the same bits as the program's `run`.
///
/// A call that throws an `Error` leaves the scene as it was. One thread at a time may use an
/// engine, even through its const functions; separate engines may run side by side.
class [[gnu::visibility("default")]] Engine {
public:
    /// Its message is in English, and written for users.
    class Error : public std::runtime_error {
    public:
        enum class Cause : std::uint8_t {
            /// A file, key or value cannot be used.
            Input,
            /// An output could not be written. What the path held before is still there.
            Write,
            /// The run's numbers are no longer finite.
            BlowUp
        };

        Error(Cause cause, const std::string& message)
            : std::runtime_error(message), cause_(cause) {}

        [[nodiscard]] Cause cause() const noexcept { return cause_; }

    private:
        Cause cause_;
    };

    struct Atom {
        /// Stays the same for the atom's life, and is never given to another.
        std::int64_t id = 0;
        /// Its place in the scene's list of species, from 0.
        int species = 0;
        bool pinned = false;
        double x = 0;
        double y = 0;
        double vx = 0;
        double vy = 0;
        double angle = 0;
        double spin = 0;
    };

    /// Opens a scene, or any file that Atomarium imports. Each of the `changes` is KEY=VALUE, as
    /// for --set. They act before the scene's fills, so "seed=2" gives new positions.
    static Engine load(const std::filesystem::path& path,
                       const std::vector<std::string>& changes = {});
    /// The same for a file's contents, such as a scene in JSON.
    static Engine parse(std::string_view contents, const std::vector<std::string>& changes = {});

    /// An engine that was moved from can only be assigned to or destroyed.
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// What loading had to assume or leave out.
    [[nodiscard]] std::vector<std::string> remarks() const;

    /// Changes a parameter, such as "law.dt" or "species.0.mass". A switch takes 0 or 1. A
    /// parameter that a protocol is driving is refused until "protocol_on" is switched off.
    void set(std::string_view key, double value);
    /// The same with a value as --set takes it: "langevin", "true", "[0, -1]".
    void set(std::string_view key, std::string_view value);
    /// 0 stands for all, which is the default. The result has the same bits on any number.
    void setThreads(int count);

    void step(std::int64_t count = 1);
    /// The steps since the scene's start, with those made before it was loaded.
    [[nodiscard]] std::int64_t stepCount() const;

    /// A copy, in the order of the ids.
    [[nodiscard]] std::vector<Atom> atoms() const;
    /// A quantity such as "time", "temperature" or "species.1.psi6", or NaN where it is not
    /// defined. It never changes the run. One that is gathered over time, such as "msd", counts
    /// from the first call, and may start afresh after `set`, `setThreads` or a blow-up.
    double measure(std::string_view key);

    /// Writes the format with this name, as for --format, or else the one that the extension stands
    /// for. Returns what the format could not hold.
    std::vector<std::string> save(const std::filesystem::path& path,
                                  std::string_view format = {}) const;

private:
    struct Parts;
    explicit Engine(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

} // namespace atomarium
