#include "engine/editing/link_edits.h"

#include "engine/editing/rounding.h"
#include "engine/editing/selections.h"
#include "engine/measure/molecules.h"
#include "engine/measure/near_pairs.h"
#include "engine/scene/box.h"
#include "engine/support/maths.h"
#include "engine/support/text.h"

#include <algorithm>
#include <set>
#include <utility>

namespace atomarium {
namespace {

/// Where a link starts, and the way to its other end.
std::pair<Vec2, Vec2> courseOf(const Link& link, const State& state, const Box& box) {
    const Vec2 start = state.position(state.indexOf(link.atoms[0]).value());
    return {start, box.separation(start, state.position(state.indexOf(link.atoms[1]).value()))};
}

/// How far each of the atoms is from the nearest other.
std::vector<double> nearestDistances(const Setup& setup, const State& atoms) {
    std::vector<double> nearest(atoms.size(), infinity);
    const double widest = 2 * length(atoms.bounds().size());
    // The search widens until all have a neighbour, or so many that the rest are strays.
    double radius = setup.restDistance(0, 0);
    for (size_t found = 0; 10 * found < 9 * atoms.size() &&
                           radius < std::max(widest, 2 * setup.restDistance(0, 0));) {
        radius *= 2;
        forEachNearPair(setup, atoms, radius, [&](uint32_t a, uint32_t b, double distance) {
            for (const uint32_t row : {a, b}) {
                found += nearest[row] == infinity ? 1 : 0;
                nearest[row] = std::min(nearest[row], distance);
            }
        });
    }
    return nearest;
}

} // namespace

Settings usualLink(const Setup& setup, LinkKind kind) {
    Settings link(linkParameters());
    if (kind == LinkKind::Spring) {
        const double mass =
            setup.law->dividesByMass ? std::ranges::min(setup.perSpecies("mass")) : 1;
        const double dt = setup.timeStep();
        // A swing takes about a third of a second to watch, and no fewer than 20 steps.
        const double turnPerTime = std::min(0.22, 13 / setup.law->pace) / dt;
        link.set("kind", "spring");
        link.set("stiffness", roundedTo(1, std::min(1e15, mass * turnPerTime * turnPerTime)));
        link.set("damping", roundedTo(1, std::min(1e15, 0.1 * mass * turnPerTime)));
    }
    return link;
}

size_t linkAtoms(Scene& scene, std::span<const std::array<size_t, 2>> pairs,
                 const Settings& settings) {
    State& state = scene.state;
    const Box box(scene.setup.box);
    std::set<std::pair<AtomId, AtomId>> linked;
    for (const Link& link : state.links) {
        linked.insert(std::minmax(link.atoms[0], link.atoms[1]));
    }
    std::vector<Link> links = state.links.toVector();
    for (const std::array<size_t, 2>& rows : pairs) {
        const std::array atoms{state.id[rows[0]], state.id[rows[1]]};
        if (rows[0] != rows[1] && linked.insert(std::minmax(atoms[0], atoms[1])).second) {
            links.push_back(
                linkFrom(settings, atoms,
                         length(box.separation(state.position(rows[0]), state.position(rows[1])))));
        }
    }
    const size_t added = links.size() - state.links.size();
    state.links = std::move(links);
    return added;
}

size_t linkNeighbours(Scene& scene, const AtomIds& atoms, const Settings& settings) {
    // Short of a square's diagonal, so that a square lattice gets no braces.
    constexpr double slack = 1.3;
    const std::vector<size_t> rows = scene.state.indicesOf(atoms);
    if (rows.size() < 2) {
        return 0;
    }
    State chosen = scene.state;
    chosen.keepRows(rows);
    std::vector<double> nearest = nearestDistances(scene.setup, chosen);
    std::ranges::replace(nearest, infinity, 0.0);
    std::vector<std::array<size_t, 2>> pairs;
    forEachNearPair(scene.setup, chosen, slack * std::ranges::max(nearest),
                    [&](uint32_t a, uint32_t b, double distance) {
                        if (distance <= slack * std::min(nearest[a], nearest[b]) ||
                            distance <= std::max(nearest[a], nearest[b])) {
                            pairs.push_back({rows[a], rows[b]});
                        }
                    });
    std::ranges::sort(pairs);
    return linkAtoms(scene, pairs, settings);
}

std::vector<size_t> linksAmong(const State& state, const AtomIds& atoms) {
    std::vector<size_t> found;
    for (size_t i = 0; i < state.links.size() && atoms.size() > 1; ++i) {
        if (includes(atoms, state.links[i].atoms[0]) && includes(atoms, state.links[i].atoms[1])) {
            found.push_back(i);
        }
    }
    return found;
}

Settings settingsOfLink(const State& state, size_t index) {
    Settings settings = settingsOf(state.links[index]);
    if (const auto name = state.linkNames.find(state.links[index].atoms);
        name != state.linkNames.end()) {
        settings.set("name", name->second);
    }
    return settings;
}

void changeLinks(Scene& scene, std::span<const size_t> indices, const std::string& key,
                 const Value& value) {
    State& state = scene.state;
    const Box box(scene.setup.box);
    const Settings spring = usualLink(scene.setup, LinkKind::Spring);
    std::vector<Link> links = state.links.toVector();
    for (const size_t i : indices) {
        Settings settings = settingsOfLink(state, i);
        settings.set(key, value);
        if (key == "kind" && links[i].kind == LinkKind::Rod && settings.text("kind") == "spring") {
            settings.set("stiffness", spring.value("stiffness"));
            settings.set("damping", spring.value("damping"));
        }
        links[i] =
            linkFrom(settings, links[i].atoms, length(courseOf(links[i], state, box).second));
        if (settings.text("name").empty()) {
            state.linkNames.erase(links[i].atoms);
        } else {
            state.linkNames[links[i].atoms] = settings.text("name");
        }
    }
    state.links = std::move(links);
}

void removeLinks(State& state, std::span<const size_t> indices) {
    std::vector<Link> kept;
    for (size_t i = 0; i < state.links.size(); ++i) {
        if (!std::ranges::binary_search(indices, i)) {
            kept.push_back(state.links[i]);
        }
    }
    state.setLinks(std::move(kept));
}

std::optional<size_t> linkAt(const Scene& scene, Vec2 point, double tolerance) {
    const Box box(scene.setup.box);
    std::optional<size_t> nearest;
    for (size_t i = 0; i < scene.state.links.size(); ++i) {
        const auto [start, line] = courseOf(scene.state.links[i], scene.state, box);
        const double along =
            line == Vec2() ? 0 : std::clamp(dot(point - start, line) / dot(line, line), 0.0, 1.0);
        if (const double distance = length(start + line * along - point); distance < tolerance) {
            tolerance = distance;
            nearest = i;
        }
    }
    return nearest;
}

std::vector<size_t> linksAcross(const Scene& scene, Vec2 from, Vec2 to) {
    const Box box(scene.setup.box);
    const Vec2 cut = to - from;
    std::vector<size_t> crossed;
    for (size_t i = 0; i < scene.state.links.size(); ++i) {
        const auto [start, line] = courseOf(scene.state.links[i], scene.state, box);
        if ((cross(line, from - start) > 0) != (cross(line, to - start) > 0) &&
            (cross(cut, start - from) > 0) != (cross(cut, start + line - from) > 0)) {
            crossed.push_back(i);
        }
    }
    return crossed;
}

std::vector<std::vector<size_t>> outlinesOf(const State& state) {
    std::map<AtomId, std::vector<AtomId>> sides;
    for (const Link& link : state.links) {
        if (link.outline) {
            sides[link.atoms[0]].push_back(link.atoms[1]);
            sides[link.atoms[1]].push_back(link.atoms[0]);
        }
    }
    std::vector<std::vector<size_t>> loops;
    while (!sides.empty()) {
        const AtomId first = sides.begin()->first;
        std::vector<size_t> loop;
        AtomId previous = first;
        AtomId atom = first;
        for (auto node = sides.extract(atom); node && node.mapped().size() == 2;
             node = sides.extract(atom)) {
            loop.push_back(state.indexOf(atom).value());
            previous = std::exchange(atom, node.mapped()[node.mapped()[0] == previous ? 1 : 0]);
        }
        if (atom == first && loop.size() > 2) {
            loops.push_back(std::move(loop));
        }
    }
    return loops;
}

AtomIds bodyAt(const Scene& scene, Vec2 point) {
    const State& state = scene.state;
    const Box box(scene.setup.box);
    for (const std::vector<size_t>& loop : outlinesOf(state)) {
        // Seen from inside, the outline goes round once.
        double turned = 0;
        Vec2 from = box.separation(point, state.position(loop.back()));
        for (size_t last = loop.back(); const size_t row : loop) {
            const Vec2 to = from + box.separation(state.position(std::exchange(last, row)),
                                                  state.position(row));
            turned += maths::atan2(cross(from, to), dot(from, to));
            from = to;
        }
        if (std::abs(turned) > fullTurn / 2) {
            const Molecules linked(state.size(), [&](Molecules::Join join) {
                for (const Link& link : state.links) {
                    join(static_cast<uint32_t>(state.indexOf(link.atoms[0]).value()),
                         static_cast<uint32_t>(state.indexOf(link.atoms[1]).value()));
                }
            });
            return atomsWhere(state, [&](size_t row) {
                return linked.leader[row] == linked.leader[loop.front()];
            });
        }
    }
    return {};
}

} // namespace atomarium
