#pragma once

#include "engine/scene/scene.h"

namespace atomarium::oracle {

/// One step, in a plain loop over all pairs.
struct Step {
    std::vector<Atom> atoms;
    /// Whether rounding may have put a partner of the atom on the other side of a jump in the law.
    std::vector<bool> doubtful;
};

/// `passes` names the moved and the seen species of each, as in "00 01 11 10".
Step hunarStep(const Scene& scene, std::string_view passes);
Step primordialStep(const Scene& scene);
/// Without noise.
Step vicsekStep(const Scene& scene);

} // namespace atomarium::oracle
