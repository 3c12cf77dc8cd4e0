#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

bool hasPairCommands(const Law& law);

/// A law in LAMMPS's words.
struct PairCommands {
    /// `tableName` is the file in which the commands look for `table`.
    PairCommands(const Setup& setup, const std::string& tableName);

    std::string commands;
    /// For a law that LAMMPS has no style for.
    std::string table;
    /// Whether the law steps by Euler's method, and not by velocity Verlet.
    bool stepsByEuler = false;
};

} // namespace atomarium
