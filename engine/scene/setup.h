#pragma once

#include "engine/scene/law.h"
#include "engine/scene/settings.h"
#include "engine/scene/stage.h"
#include "engine/scene/state.h"
#include "engine/scene/strain_origin.h"
#include "engine/scene/temperature.h"

#include <array>

namespace atomarium {

const ParameterTable& groupParameters();

struct NamedGroup {
    std::string name;
    AtomIds atoms;
    Settings motion{groupParameters()};
    /// Unless its kind is none, it takes the place of the scene's for these atoms.
    Settings thermostat{thermostatParameters()};

    [[nodiscard]] bool isDriven() const { return motion.vector("velocity") != Vec2(); }
    [[nodiscard]] bool hasThermostat() const { return thermostat.text("kind") != "none"; }

    friend bool operator==(const NamedGroup&, const NamedGroup&) = default;
};

/// Atoms lifted out of a scene, about the origin, with the species that they need.
struct Stamp {
    std::string name;
    std::vector<Settings> species;
    State atoms;
    /// The law's parameters where they come from, with a row of each matrix for each of `species`.
    std::optional<Settings> rules;
    /// Those of where they come from, among `species`.
    std::vector<Settings> reactions;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// Rules that the scene has had, kept so that it can have them again.
struct ShelvedRules {
    std::string name;
    /// A starred entry stays when the shelf is full.
    bool starred = false;
    /// Only its law, the law's parameters and the species count. Copies of a scene share it.
    std::shared_ptr<const Setup> rules;

    bool operator==(const ShelvedRules& other) const;
};

/// Everything about a scene that a step leaves alone, unless its protocol says otherwise.
struct Setup {
    /// Defaults throughout, and no species.
    explicit Setup(const Law& law);

    const Law* law;
    Settings general;
    /// The law's parameters.
    Settings rules;
    Settings box;
    Settings thermostat;
    Settings look;
    Settings coulomb;
    Settings barostat;
    /// It goes with the look, so it holds for the whole timeline.
    std::optional<StrainOrigin> strainOrigin;
    std::vector<Settings> species;
    std::vector<NamedGroup> groups;
    std::vector<Stamp> stamps;
    std::vector<Settings> attractors;
    std::vector<Settings> emitters;
    std::vector<Settings> dragZones;
    std::vector<Settings> electricFields;
    std::vector<Settings> obstacles;
    std::vector<Settings> zones;
    std::vector<Settings> reactions;
    std::vector<Stage> protocol;
    /// While a protocol is under way, the values that its parameters had before it.
    std::map<std::string, Value> protocolOrigins;
    /// The user's own charts.
    std::vector<Settings> charts;
    /// The oldest first.
    std::vector<ShelvedRules> shelf;
    /// The parameters that a teacher has pinned.
    std::vector<Settings> controls;
    /// The views between which the camera glides.
    std::vector<Settings> shots;

    friend bool operator==(const Setup&, const Setup&) = default;

    /// Appends a species with a name and a colour of its own.
    Settings& addSpecies();

    void setBox(const char* boundary, Vec2 size);
    /// One parameter of every species.
    [[nodiscard]] std::vector<double> perSpecies(std::string_view key) const;
    [[nodiscard]] size_t matrixSize(const Parameter& matrix) const;

    /// One of the law's matrices, with what its empty cells stand for filled in.
    [[nodiscard]] Matrix filledMatrix(std::string_view key) const;

    [[nodiscard]] bool isLocked(size_t index) const {
        return species[index].has("locked") && species[index].flag("locked");
    }
    /// 1 for a law without a dt.
    [[nodiscard]] double timeStep() const;
    [[nodiscard]] uint32_t seed() const;
    /// The longest distance at which two atoms matter to each other.
    [[nodiscard]] double reach() const;
    /// How far apart atoms of two species lie at rest.
    [[nodiscard]] double restDistance(size_t a, size_t b) const;
};

/// Settings that stand under a key of their own in the scene file.
struct Section {
    std::string_view key;
    Settings Setup::* settings;
    /// Whether a file leaves it out while it has its defaults.
    bool optional = false;
};

inline constexpr std::array sections{Section{"law", &Setup::rules},
                                     Section{"box", &Setup::box},
                                     Section{"thermostat", &Setup::thermostat},
                                     Section{"look", &Setup::look},
                                     Section{"coulomb", &Setup::coulomb, true},
                                     Section{"barostat", &Setup::barostat, true}};

/// The set-up of a new, empty scene, with the look that suits its law.
Setup startingSetup(const Law& law);

/// Whether the law reaches thousands of times as far as atoms lie apart.
bool hasVastReach(const Setup& setup);

/// Whether a periodic box is less than twice as large as the law reaches, so that two images of a
/// partner may lie within reach. An atom feels only the nearest.
bool reachesSecondImages(const Setup& setup);

/// Throws an InputError for values that are valid alone and not together.
void validate(const Setup& setup);
void checkMatrixSizes(const Setup& setup);

} // namespace atomarium
