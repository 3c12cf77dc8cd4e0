#include "ui/player/borrowed_look.h"

#include "engine/formats/plumbing/imported_atoms.h"

#include <numeric>

namespace atomarium {
namespace {

/// For each of the frame's species, the model's: by name if the model has every name, since a file
/// may list them in any order, and else by number.
std::vector<uint8_t> speciesInModel(const Setup& frame, const Setup& model) {
    std::vector<uint8_t> numbers(frame.species.size());
    for (size_t i = 0; i < numbers.size(); ++i) {
        const auto named = std::ranges::find(model.species, frame.species[i].text("name"),
                                             [](const Settings& one) { return one.text("name"); });
        if (named == model.species.end()) {
            std::iota(numbers.begin(), numbers.end(), 0);
            break;
        }
        numbers[i] = static_cast<uint8_t>(named - model.species.begin());
    }
    return numbers;
}

} // namespace

Scene withLookOf(const Scene& frame, const Scene& model) {
    Scene scene{Setup(*model.setup.law), frame.state};
    Setup& setup = scene.setup;
    setup.rules = model.setup.rules;
    setup.species = model.setup.species;
    setup.coulomb = model.setup.coulomb;
    setup.look = model.setup.look;
    setup.shots = model.setup.shots;
    setup.box = frame.setup.box;
    const std::vector<uint8_t> numbers = speciesInModel(frame.setup, model.setup);
    ensureSpecies(setup, numbers.size());
    std::vector<uint8_t> species = frame.state.species.toVector();
    for (uint8_t& one : species) {
        one = numbers[one];
    }
    scene.state.species = std::move(species);
    if (frame.state.links.empty() && frame.state.id == model.state.id &&
        model.setup.reactions.empty()) {
        scene.state.links = model.state.links;
    }
    return scene;
}

} // namespace atomarium
