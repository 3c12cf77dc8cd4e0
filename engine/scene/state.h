#pragma once

#include "engine/scene/angle.h"
#include "engine/scene/column.h"
#include "engine/scene/link.h"
#include "engine/support/function_ref.h"
#include "engine/support/geometry.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace atomarium {

/// Ids in rising order. Some may belong to atoms that no longer exist.
using AtomIds = Column<AtomId>;

/// One row of a State.
struct Atom {
    uint8_t species = 0;
    Vec2 position;
    Vec2 velocity;
    double angle = 0;
    double spin = 0;
    bool pinned = false;
    /// A whole number that only reactions read and change.
    uint32_t state = 0;
};

/// Two or three charges that locking bonds have joined. Places that are not used hold 0.
struct Junction {
    std::array<AtomId, 3> atoms{};
    /// Which of each atom's charges.
    std::array<uint8_t, 3> charges{};
    uint8_t size = 0;

    [[nodiscard]] std::span<const AtomId> members() const { return std::span(atoms).first(size); }
};

/// What has become of an obstacle. Ask `motionOf`, which knows whether it still holds.
struct ObstacleMotion {
    Vec2 place;
    Vec2 velocity;
    /// The obstacle's parameters, as they were in the last step.
    Vec2 givenPlace;
    Vec2 givenVelocity;
    /// The way that a protocol has sent it and that it has yet to go, evenly over so many steps.
    Vec2 owed;
    double owedSteps = 0;
};

/// An obstacle that is being dragged in a run.
struct Grip {
    size_t obstacle = 0;
    Vec2 target;
    double speed = 0;

    friend bool operator==(const Grip&, const Grip&) = default;
};

/// Everything that a step changes. The atoms stand in id order.
struct State {
    int64_t step = 0;
    double time = 0;
    /// Ids are never used twice.
    AtomId nextId = 0;

    Column<AtomId> id;
    Column<uint8_t> species;
    Column<double> x;
    Column<double> y;
    Column<double> vx;
    Column<double> vy;
    Column<double> angle;
    Column<double> spin;
    Column<uint8_t> pinned;
    Column<Junction> junctions;

    /// Further atom columns, which a law or an ingredient owns. One that is absent holds zeros.
    std::map<std::string, Column<double>, std::less<>> extras;
    Column<Link> links;
    /// By the atoms of a link. Most have none.
    std::map<std::array<AtomId, 2>, std::string> linkNames;
    Column<Angle> angles;
    /// For each emitter, the atoms that it owes.
    Column<double> emitterCredit;
    /// For each reaction, how often it has fired. Those beyond its end have not.
    Column<double> reactionCounts;
    /// Where the items that follow the pointer last saw it.
    std::optional<Vec2> pointer;
    /// Obstacles beyond its end are as their parameters say.
    Column<ObstacleMotion> obstacles;
    std::optional<Grip> grip;
    /// The size of the box, once a barostat has changed it. A scene's own box is always the same.
    std::optional<Vec2> scaledBox;

    friend bool operator==(const State&, const State&) = default;

    [[nodiscard]] size_t size() const { return id.size(); }
    [[nodiscard]] Vec2 position(size_t index) const { return {x[index], y[index]}; }
    [[nodiscard]] Vec2 velocity(size_t index) const { return {vx[index], vy[index]}; }
    /// Around the atoms' centres.
    [[nodiscard]] Bounds bounds() const;
    [[nodiscard]] Atom atom(size_t index) const;
    [[nodiscard]] Column<double> extra(std::string_view key) const;
    [[nodiscard]] std::optional<size_t> indexOf(AtomId atom) const;
    /// Where those of `atoms` that exist stand.
    [[nodiscard]] std::vector<size_t> indicesOf(const AtomIds& atoms) const;

    /// Adds atoms under new ids, and returns the ids.
    AtomIds append(std::span<const Atom> atoms);
    /// Keeps the rows at `indices`, in that order, and the junctions, links and angles whose
    /// atoms all stay.
    void keepRows(std::span<const size_t> indices);
    void keepJunctions(FunctionRef<bool(AtomId member)> allowed);

    /// Forgets the names and the angles of the links that are gone.
    void setLinks(const Column<Link>& kept);
};

/// Calls `visit(key, column)` for each atom column, under its key in the scene file.
template <class AnyState, class Visit>
void forEachColumn(AnyState& state, const Visit& visit) {
    visit("id", state.id);
    visit("species", state.species);
    visit("x", state.x);
    visit("y", state.y);
    visit("vx", state.vx);
    visit("vy", state.vy);
    visit("angle", state.angle);
    visit("spin", state.spin);
    visit("pinned", state.pinned);
    for (auto& extra : state.extras) {
        visit(extra.first.c_str(), extra.second);
    }
}

/// The State's extra columns for emitted atoms: the step of birth, the step of death or 0, and one
/// more than the emitter's number.
inline constexpr std::array emissionColumns{"born", "expires", "emitter"};

/// The State's extra columns for displacement: how far the atom has gone, and for how long.
inline constexpr std::array travelColumns{"travel_x", "travel_y", "travel_time"};

/// The State's extra columns for reactions: an atom's state, and the step in which it last reacted
/// or 0.
inline constexpr const char* stateColumn = "state";
inline constexpr const char* reactedColumn = "reacted";

/// Makes displacements count from now.
void forgetTravel(State& state);

/// A checksum of every bit, for comparing runs.
uint32_t checksum(const State& state);

} // namespace atomarium
