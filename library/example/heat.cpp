#include <atomarium/engine.h>

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 4) {
        throw std::invalid_argument("Usage: heat SCENE STEPS OUT");
    }
    auto engine = atomarium::Engine::load(argv[1], {"protocol_on=false"});
    engine.set("thermostat.kind", "langevin");
    engine.set("thermostat.temperature", 0.5);
    engine.step(std::stoll(argv[2]));
    for (const auto& atom : engine.atoms()) {
        std::cout << atom.id << ' ' << atom.x << ' ' << atom.y << '\n';
    }
    engine.save(argv[3]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
