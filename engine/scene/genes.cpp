#include "engine/scene/genes.h"

#include "engine/scene/formula/typed_rules.h"
#include "engine/support/errors.h"
#include "engine/support/function_ref.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace atomarium {
namespace {

struct Gene {
    double value;
    Range span;
    bool whole;
    /// Genes with the same number are inherited together.
    size_t chromosome;
    bool locked;
    /// Of its parameter.
    std::string_view key;
    /// In a matrix, but not on its diagonal: the value for the same two the other way round.
    std::optional<double> mirror;
};

using GeneChange = FunctionRef<double(const Gene&)>;

bool isGene(const Parameter& parameter) {
    return !parameter.genes.empty();
}

double changed(const Gene& gene, GeneChange change) {
    const double value = change(gene);
    return gene.locked ? gene.value : value;
}

void changeMatrixGenes(Setup& setup, const Parameter& parameter, bool anyLocked,
                       GeneChange change) {
    const Matrix before = setup.filledMatrix(parameter.key);
    Matrix matrix = before;
    for (size_t row = 0; row < matrix.size(); ++row) {
        // A matrix that is not by species belongs to them all.
        const bool locked = parameter.sizeKey.empty() ? setup.isLocked(row) : anyLocked;
        for (size_t column = parameter.symmetric ? row : 0; column < matrix.size(); ++column) {
            const bool mirrorLocked =
                parameter.symmetric && parameter.sizeKey.empty() && setup.isLocked(column);
            matrix.set(row, column,
                       changed({*matrix.at(row, column), parameter.genes, parameter.isWhole(), row,
                                locked || mirrorLocked, parameter.key,
                                row == column ? std::nullopt : before.at(column, row)},
                               change));
            if (parameter.symmetric) {
                matrix.set(column, row, matrix.at(row, column));
            }
        }
    }
    if (matrix != before) {
        setup.rules.set(parameter.key, matrix);
    }
}

void changeSpeciesGenes(Setup& setup, const Parameter& parameter, size_t index, GeneChange change) {
    Settings& species = setup.species[index];
    const Range span = parameter.sizeKey.empty()
                           ? parameter.genes
                           : Range{0, setup.rules.number(parameter.sizeKey) - 1};
    const auto next = [&](double value) {
        return changed(
            {value, span, parameter.isWhole(), index, setup.isLocked(index), parameter.key, {}},
            change);
    };
    if (parameter.kind == Kind::Integers) {
        Numbers values = species.numbers(parameter.key);
        std::ranges::transform(values, values.begin(), next);
        species.set(parameter.key, values);
    } else {
        species.set(parameter.key, next(species.number(parameter.key)));
    }
}

/// Shows `change` locked genes too, so that locks do not shift the others' random numbers.
void changeGenes(Setup& setup, GeneChange change) {
    bool anyLocked = false;
    for (size_t i = 0; i < setup.species.size(); ++i) {
        anyLocked = anyLocked || setup.isLocked(i);
        for (const Parameter& parameter : setup.law->speciesParameters) {
            if (isGene(parameter)) {
                changeSpeciesGenes(setup, parameter, i, change);
            }
        }
    }
    size_t chromosome = 0;
    const ParameterTable typed = settleTypedGenes(setup);
    for (const Parameter& parameter : setup.law->typed ? typed : setup.law->parameters) {
        if (isGene(parameter) && parameter.isMatrix()) {
            changeMatrixGenes(setup, parameter, anyLocked, change);
        } else if (isGene(parameter)) {
            setup.rules.set(parameter.key, changed({setup.rules.number(parameter.key),
                                                    parameter.genes,
                                                    parameter.isWhole(),
                                                    chromosome++,
                                                    false,
                                                    parameter.key,
                                                    {}},
                                                   change));
        }
    }
    if (setup.law->conform) {
        setup.law->conform(setup);
    }
}

/// Keeps about three digits, so that rules can be read and typed.
double tidy(double value, Range span) {
    const double perGrain =
        maths::pow(10, std::ceil(maths::log10(200 / (span.high - span.low)) - 1e-9));
    return std::round(value * perGrain) / perGrain + 0.0;
}

double drawn(const Gene& gene, double uniform) {
    return gene.whole ? std::floor(std::lerp(gene.span.low, gene.span.high + 1, uniform))
                      : tidy(std::lerp(gene.span.low, gene.span.high, uniform), gene.span);
}

/// A value that was set outside the span may stay there.
double keptInSpan(const Gene& gene, double value) {
    return std::clamp(tidy(value, gene.span), std::min(gene.value, gene.span.low),
                      std::max(gene.value, gene.span.high));
}

/// What a skew does to all the genes of one parameter.
class GeneSkew {
public:
    GeneSkew(double amount, RandomSequence& draws) {
        for (double* part : {&shift_, &ownShift_, &contrast_, &reciprocity_}) {
            const bool takesPart = draws.uniform().x < 0.5;
            *part = takesPart ? amount * draws.normal().x : 0;
        }
    }

    [[nodiscard]] double of(const Gene& gene) const {
        const double middle = std::midpoint(gene.span.low, gene.span.high);
        const double width = gene.span.high - gene.span.low;
        const double answered = std::lerp(gene.value, gene.mirror.value_or(gene.value),
                                          std::min(0.5, 2 * reciprocity_));
        return middle + (answered - middle) * maths::exp(2 * contrast_) +
               width * (0.6 * shift_ + (gene.mirror ? 0 : ownShift_));
    }

private:
    double shift_ = 0;
    /// For all but what one species does to another.
    double ownShift_ = 0;
    double contrast_ = 0;
    /// Toward two species that treat each other alike, or away from that, to a chase.
    double reciprocity_ = 0;
};

std::vector<double> geneValues(Setup setup) {
    std::vector<double> values;
    changeGenes(setup, [&](const Gene& gene) { return values.emplace_back(gene.value); });
    return values;
}

void inherit(Setup& setup, const Setup& other, FunctionRef<bool(size_t chromosome)> takes) {
    const std::vector<double> offered = geneValues(other);
    if (setup.law != other.law || geneValues(setup).size() != offered.size()) {
        throw InputError(Text::tr("These rules do not fit the scene, whose species have changed."));
    }
    size_t next = 0;
    changeGenes(setup, [&](const Gene& gene) {
        const double value = offered[next++];
        return takes(gene.chromosome) ? value : gene.value;
    });
}

} // namespace

bool hasGenes(const Law& law) {
    return law.typed || std::ranges::any_of(law.parameters, isGene) ||
           std::ranges::any_of(law.speciesParameters, isGene);
}

void rollRules(Setup& setup, uint32_t seed) {
    RandomSequence draws(Random(seed, Stream::Rules, 0));
    changeGenes(setup, [&](const Gene& gene) { return drawn(gene, draws.uniform().x); });
    if (setup.law->finishRoll) {
        setup.law->finishRoll(setup, draws);
    }
    setup.general.set("rules_seed", static_cast<double>(seed));
}

bool isAsRolled(const Setup& setup) {
    if (!setup.general.isSet("rules_seed")) {
        return false;
    }
    Setup again = setup;
    rollRules(again, static_cast<uint32_t>(setup.general.number("rules_seed")));
    return geneValues(again) == geneValues(setup);
}

void mutateRules(Setup& setup, double amount, RandomSequence& draws) {
    changeGenes(setup, [&](const Gene& gene) {
        if (gene.whole) {
            const Vec2 chance = draws.uniform();
            return chance.x < amount ? drawn(gene, chance.y) : gene.value;
        }
        return keptInSpan(gene, gene.value +
                                    draws.normal().x * amount * (gene.span.high - gene.span.low));
    });
}

void skewRules(Setup& setup, double amount, RandomSequence& draws) {
    std::map<std::string, GeneSkew> skews;
    changeGenes(setup, [&](const Gene& gene) {
        const GeneSkew& skew =
            skews.try_emplace(std::string(gene.key), amount, draws).first->second;
        return gene.whole ? gene.value : keptInSpan(gene, skew.of(gene));
    });
}

void crossRules(Setup& setup, const Setup& other, RandomSequence& draws) {
    const Random coins(draws(), Stream::Breeding, 0);
    inherit(setup, other, [&](size_t chromosome) {
        return coins.uniform(static_cast<uint32_t>(chromosome)).x < 0.5;
    });
}

void startWithRolledRules(Setup& setup, size_t species, uint32_t seed) {
    while (setup.species.size() < species) {
        setup.addSpecies();
    }
    rollRules(setup, seed);
}

} // namespace atomarium
