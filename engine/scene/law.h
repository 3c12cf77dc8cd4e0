#pragma once

#include "engine/scene/parameter.h"

#include <memory>
#include <optional>
#include <span>

namespace atomarium {

class Dynamics;
class RandomSequence;
struct LawProgram;
struct Setup;
struct TypedRules;

/// Keys of a scene's `look`, with their values. Of two with the same key, the later counts.
using LookValues = std::vector<std::pair<std::string, Value>>;

/// Bright atoms that glow on a dark ground, and then the law's `own` keys.
LookValues livingLook(const LookValues& own = {});

/// The keys that shape a pair's force, where it runs straight from corner to corner. All but the
/// gain are matrices of the law.
struct ForceCorners {
    /// The force at distance 0.
    const char* core;
    /// The distance at which it reaches `plateau`.
    const char* shoulder;
    const char* plateau;
    /// The distance at which it ends.
    const char* horizon;
    /// Whether it falls to 0 between shoulder and horizon.
    const char* taper;
    /// The species' factor on the plateau.
    const char* gain;
};

/// A bell-shaped function, with the keys of the parameters that give its middle and its width.
struct Bell {
    double (*height)(const Settings& rules, double at) = nullptr;
    const char* middleKey = nullptr;
    const char* widthKey = nullptr;

    explicit operator bool() const { return height != nullptr; }
    double operator()(const Settings& rules, double at) const { return height(rules, at); }
};

/// The keys of the angles by which a law turns its atoms in a step. It may lack some.
struct Steering {
    const char* always = nullptr;
    /// Toward the side with more partners.
    const char* perPartner = nullptr;
    /// The width of the fan from which a random turn is drawn.
    const char* noise = nullptr;
};

/// What the rest of the program knows about a law. Nothing switches on its name.
struct Law {
    std::string name;
    std::string label;
    std::string summary;
    /// The keys of the few parameters that the inspector leads with. Without any, the first ones.
    std::vector<std::string> leading;
    ParameterTable parameters;
    ParameterTable speciesParameters;

    /// Whether `angle` and `spin` take part in a step.
    bool spins = false;
    /// Whether the CPU's Dynamics does without the neighbour list.
    bool findsOwnPartners = false;
    /// Whether an atom moves once for each species, so that even one without atoms matters.
    bool movesForEachSpecies = false;
    /// Whether a force is divided by mass before it changes a velocity.
    bool dividesByMass = true;
    bool hasBonds = false;
    /// Whether atoms must not appear on top of each other.
    bool solid = false;
    /// Whether it is a pair force of molecular dynamics, stepped by velocity Verlet. Its rods keep
    /// energy, and take their degrees of freedom off the temperature, and `exclude_linked` holds.
    bool molecular = false;
    /// Whether walls follow mechanics: an atom bounces at the moment when it meets one, and a box
    /// that a protocol resizes does work. Other laws keep their authors' rule.
    bool exactWalls = false;
    /// Whether its force is a formula among its rules, as formula/typed_rules.h describes.
    bool typed = false;
    /// Whether the force on an atom is the sum of what each partner alone would exert.
    bool additive = true;
    /// Without it, each step works velocities out afresh, and thermostats and drag do nothing.
    bool hasInertia = true;
    /// Whether its atoms wander off together, so that a new scene's camera follows them.
    bool travels = false;
    /// Whether its species can be read from and written as one of Sayama's recipes.
    bool hasRecipes = false;
    /// How many atoms a starting arrangement gives an empty scene.
    size_t usualCount = 0;
    /// The extra atom columns that it keeps in the State.
    std::vector<std::string> columns;
    /// The steps a second at which its scenes look right.
    double pace = 60;
    /// The keys of `look` that a new scene gets. A scene file keeps the look that it states.
    LookValues look;

    /// How far an atom of this species feels others.
    double (*sight)(const Setup&, size_t species) = nullptr;
    /// The longest distance at which two atoms matter to each other, if more than any sight.
    double (*reach)(const Setup&) = nullptr;
    std::unique_ptr<Dynamics> (*makeDynamics)(const Setup&) = nullptr;
    /// The same for the graphics card.
    LawProgram (*makeProgram)(const Setup&) = nullptr;

    /// Optional. How far apart two atoms lie at rest, if not the sum of their radii.
    double (*restDistance)(const Setup&, size_t species, size_t other) = nullptr;
    /// Optional. Whether the law keeps the total energy constant with these parameters.
    bool (*conservesEnergy)(const Setup&) = nullptr;
    /// Optional. Gives a new scene its species and its box.
    void (*prepareNewScene)(Setup&) = nullptr;
    /// Optional. Throws an InputError for values that are valid alone and not together.
    void (*check)(const Setup&) = nullptr;
    /// Optional. After an edit, mends what `check` would refuse.
    void (*conform)(Setup&) = nullptr;
    /// Optional. Atoms this close belong to one cluster. Without it, those that touch do.
    double (*clusterDistance)(const Setup&) = nullptr;
    /// Optional. Finishes a roll of the rules, where drawing each gene alone is not enough.
    void (*finishRoll)(Setup&, RandomSequence&) = nullptr;
    /// Optional. The formula that moves atoms as this law does.
    TypedRules (*asFormula)(const Setup&) = nullptr;
    /// Optional, and only together. What an atom adds to a field at a distance, and how much atoms
    /// like a value of that field, from 0 to 1.
    Bell kernel;
    Bell growth;
    std::optional<ForceCorners> corners;
    /// With it, `angle` is a heading, along which an atom moves.
    std::optional<Steering> steering;
};

/// The registry. The first is the law of a scene that names none.
std::span<const Law* const> allLaws();

/// Throws an InputError that lists the laws if none has this name.
const Law& lawNamed(std::string_view name);

} // namespace atomarium
