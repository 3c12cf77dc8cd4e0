#include "engine/physics/emission.h"

#include "engine/scene/box.h"
#include "engine/scene/headings.h"
#include "engine/support/random.h"

namespace atomarium {
namespace {

Atom drawCandidate(const Setup& setup, const Settings& emitter, Vec2 centre, double temperature,
                   RandomSequence& draws) {
    const Vec2 place = draws.uniform();
    const Vec2 heading = draws.uniform() * 2 - Vec2{1, 1};
    Atom atom{static_cast<uint8_t>(emitter.count("species")),
              centre +
                  direction(fullTurn * place.x) * (emitter.number("radius") * std::sqrt(place.y))};
    if (emitter.isSet("speed")) {
        atom.velocity =
            direction(emitter.number("direction") + heading.x * emitter.number("spread")) *
            (emitter.number("speed") * (1 + heading.y * emitter.number("speed_spread")));
    } else {
        atom.velocity =
            draws.normal() * std::sqrt(temperature / setup.species[atom.species].number("mass"));
    }
    atom.angle = hasAngles(setup) ? fullTurn * draws.uniform().x : 0;
    return atom;
}

} // namespace

std::vector<Atom> drawCandidates(const Setup& setup, size_t emitter,
                                 const std::optional<Vec2>& pointer, int64_t step,
                                 double temperature, size_t count) {
    const Box box(setup.box);
    const Vec2 centre =
        box.confined(ItemPath(setup, {ItemRef::Emitters, emitter}, pointer).at(step));
    RandomSequence draws(
        Random(setup.seed() + static_cast<uint32_t>(emitter) * 0x9E3779B9U, Stream::Emitter, step));
    std::vector<Atom> atoms(count);
    for (Atom& atom : atoms) {
        atom = drawCandidate(setup, setup.emitters[emitter], centre, temperature, draws);
        atom.position = box.confined(atom.position);
    }
    return atoms;
}

} // namespace atomarium
