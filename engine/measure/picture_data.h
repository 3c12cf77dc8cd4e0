#pragma once

#include "engine/simulation/simulation.h"

#include <complex>

namespace atomarium {

/// What a picture needs beside the scene. A part that the scene's look does not show stays empty.
struct PictureData {
    std::vector<Bond> bonds;
    /// Near neighbours. The strength falls from 1 to 0 with distance.
    std::vector<Bond> lines;
    std::vector<float> energies;
    /// For each atom, the first row of its molecule or cluster.
    std::vector<uint32_t> leaders;
    std::vector<std::complex<float>> order;
    /// Each atom's stress, strain, Voronoi neighbours or crowding. Some may be undefined.
    std::vector<float> values;
    /// The step from which that strain is measured.
    int64_t strainSince = 0;
};

PictureData pictureDataOf(Simulation& simulation);

} // namespace atomarium
