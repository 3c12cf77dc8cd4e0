#include "engine/scene/reactions.h"
#include "engine/editing/atom_edits.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/reacting_scenes.h"
#include "tests/support/scenes.h"

namespace atomarium {
namespace {

/// The liquid as a mixture of two species. The third is like the first, and the fourth is not.
Scene mixtureForReactions() {
    Scene scene = liquid(316);
    scene.setup.addSpecies().set("epsilon", 0.9);
    scene.setup.addSpecies();
    scene.setup.addSpecies().set("epsilon", 0.8);
    uint8_t species = 0;
    editAtoms(scene.state, scene.state.id, [&](Atom& atom) { atom.species = species ^= 1U; });
    return afterSteps(scene, 200);
}

} // namespace

void benchmarkReactions() {
    constexpr int rounds = 10;
    constexpr int stepsInARound = 20;
    const Scene plain = mixtureForReactions();
    fmt::print("\n{:<52} {:>10} {:>11}\n", "Cost of a step of 100,000 atoms with", "Ratio",
               "Per step");
    for (const auto& workload :
         {std::pair{"A decay", "[{'alone': true, 'a': 0, 'a_to': 3, 'chance': 0.002}]"},
          {"Pairs that change by chance", "[{'a': 0, 'b': 1, 'a_to': 3, 'chance': 0.001}]"},
          {"Pairs that change over a barrier", "[{'a': 0, 'b': 1, 'a_to': 3, 'barrier': 4}]"},
          {"Pairs that join and part",
           "[{'a': 0, 'b': 1, 'a_to': 2, 'to_linked': true, 'chance': 0.001},"
           " {'a': 2, 'linked': true, 'a_to': 0, 'to_linked': false, 'chance': 0.01}]"},
          {"A balance between like species",
           "[{'a': 0, 'b': 1, 'a_to': 2, 'chance': 0.001, 'balance': true, 'heat': 1}]"},
          {"A balance between unlike species",
           "[{'a': 0, 'b': 1, 'a_to': 3, 'chance': 0.001, 'balance': true, 'heat': 1}]"}}) {
        const Scene scene = afterSteps(withReactions(plain, workload.second), 200);
        const double earlier = timesFired(scene.state, 0) + timesFired(scene.state, 1);
        Simulation reacting(scene.setup, scene.state);
        // It keeps the species and the springs that the reactions have made so far.
        Simulation still(plain.setup, scene.state);
        // The two take turns, so that other work on the machine slows both alike.
        std::array<double, 2> seconds{};
        for (int round = 0; round < rounds; ++round) {
            seconds[0] += processorSecondsFor([&] { reacting.advance(stepsInARound); });
            seconds[1] += processorSecondsFor([&] { still.advance(stepsInARound); });
        }
        const State& state = reacting.state();
        fmt::print("{:<52} {:>10.2f} {:>11.0f}\n", workload.first, seconds[0] / seconds[1],
                   (timesFired(state, 0) + timesFired(state, 1) - earlier) /
                       (rounds * stepsInARound));
        std::fflush(stdout);
    }
}

} // namespace atomarium
