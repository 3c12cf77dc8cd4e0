#pragma once

#include "engine/scene/scene.h"

namespace atomarium {

/// A rod, or a spring as stiff as is safe for the scene's time step and lightest species.
Settings usualLink(const Setup& setup, LinkKind kind);

/// Links each of the `pairs` of rows that has no link yet. Returns how many that were.
size_t linkAtoms(Scene& scene, std::span<const std::array<size_t, 2>> pairs,
                 const Settings& settings);

/// Links each of the atoms to those of them that are little further away than its nearest.
size_t linkNeighbours(Scene& scene, const AtomIds& atoms, const Settings& settings);

/// The indices of the links that have both ends among `atoms`.
std::vector<size_t> linksAmong(const State& state, const AtomIds& atoms);

/// The link's parameters with its name.
Settings settingsOfLink(const State& state, size_t index);

void changeLinks(Scene& scene, std::span<const size_t> indices, const std::string& key,
                 const Value& value);
void removeLinks(State& state, std::span<const size_t> indices);

/// The link that passes nearest to `point`, within `tolerance`.
std::optional<size_t> linkAt(const Scene& scene, Vec2 point, double tolerance);

/// The links that the line between two points crosses.
std::vector<size_t> linksAcross(const Scene& scene, Vec2 from, Vec2 to);

/// Each closed loop of links that outline a body, as rows in order.
std::vector<std::vector<size_t>> outlinesOf(const State& state);

/// All the linked atoms of the outlined body that `point` lies in. Empty if there is none.
AtomIds bodyAt(const Scene& scene, Vec2 point);

} // namespace atomarium
