#include "engine/scene/law.h"
#include "engine/support/errors.h"

#include <array>

// One line a law: the function, in the law's own file, that describes it.
#define ATOMARIUM_LAWS(LAW)                                                                        \
    LAW(atomicClustersLaw)                                                                         \
    LAW(lennardJonesLaw)                                                                           \
    LAW(morseLaw)                                                                                  \
    LAW(softDiscsLaw)                                                                              \
    LAW(formulaLaw)                                                                                \
    LAW(shayLaw)                                                                                   \
    LAW(clustersLaw)                                                                               \
    LAW(particleLifeLaw)                                                                           \
    LAW(hunarLaw)                                                                                  \
    LAW(primordialLaw)                                                                             \
    LAW(vicsekLaw)                                                                                 \
    LAW(swarmChemistryLaw)                                                                         \
    LAW(particleLeniaLaw)                                                                          \
    LAW(moversLaw)                                                                                 \
    LAW(freeLaw)

namespace atomarium {

#define ATOMARIUM_DECLARE_LAW(describe) const Law& describe();
ATOMARIUM_LAWS(ATOMARIUM_DECLARE_LAW)

std::span<const Law* const> allLaws() {
#define ATOMARIUM_LIST_LAW(describe) &describe(),
    static const std::array laws{ATOMARIUM_LAWS(ATOMARIUM_LIST_LAW)};
    return laws;
}

const Law& lawNamed(std::string_view name) {
    std::vector<std::string> names;
    for (const Law* law : allLaws()) {
        if (law->name == name) {
            return *law;
        }
        names.push_back(law->name);
    }
    throw InputError(Text::tr("law.name is \"{0}\", but must be one of {1}."), excerpt(name),
                     joined(names));
}

} // namespace atomarium
