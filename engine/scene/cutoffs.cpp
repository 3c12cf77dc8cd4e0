#include "engine/scene/cutoffs.h"

#include "engine/support/text.h"

#include <algorithm>

namespace atomarium {

Parameter cutoffsParameter() {
    return {
        .key = "cutoffs",
        .label = Text::tr("Pair cutoff"),
        .help = Text::tr("The cutoff for each pair of species. An empty cell takes the law's."),
        .dimension = Dimension::Length,
        .kind = Kind::Matrix,
        .valid = positive,
        .symmetric = true,
        .emptyCell = [](const Settings& rules, size_t, size_t) { return rules.number("cutoff"); }};
}

bool hasPairCutoffs(const Setup& setup) {
    return setup.rules.has("cutoffs") && setup.rules.isSet("cutoffs");
}

double pairCutoff(const Setup& setup, size_t a, size_t b) {
    return setup.rules.matrix("cutoffs").at(a, b).value_or(setup.rules.number("cutoff"));
}

double longestCutoff(const Setup& setup, size_t species) {
    const Matrix& cutoffs = setup.rules.matrix("cutoffs");
    const double usual = setup.rules.number("cutoff");
    double longest = cutoffs.size() < setup.species.size() ? usual : 0;
    for (size_t other = 0; other < cutoffs.size(); ++other) {
        longest = std::max(longest, cutoffs.at(species, other).value_or(usual));
    }
    return longest;
}

} // namespace atomarium
