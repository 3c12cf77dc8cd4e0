#include "engine/scene/formula/typed_curve.h"

#include "engine/scene/coulomb.h"
#include "engine/scene/formula/typed_rules.h"
#include "engine/support/maths.h"

#include <algorithm>
#include <cmath>

namespace atomarium {
namespace {

/// Samples lie 2% apart, from a thousandth of the cutoff up to it.
constexpr int curveSamples = 350;

double sampledDistance(double cutoff, int sample) {
    return cutoff * maths::pow(1000.0, static_cast<double>(sample) / curveSamples - 1);
}

std::optional<double> firstWell(const TypedCurve::Pair& pair) {
    std::optional<double> pushes;
    for (int sample = 0; sample < curveSamples; ++sample) {
        double pulls = sampledDistance(pair.cutoff, sample);
        const double pull = pair.at(pulls).pull;
        if (pull < 0) {
            pushes = pulls;
        } else if (pull > 0 && pushes) {
            for (int halving = 0; halving < 50; ++halving) {
                const double middle = (*pushes + pulls) / 2;
                (pair.at(middle).pull < 0 ? *pushes : pulls) = middle;
            }
            return pulls;
        }
    }
    return std::nullopt;
}

void checkReciprocity(const Setup& setup) {
    const TypedCurve curve(setup);
    for (size_t a = 0; a < curve.distinctSpecies(); ++a) {
        for (size_t b = 0; b < a; ++b) {
            const TypedCurve::Pair one = curve.between(a, b);
            const TypedCurve::Pair other = curve.between(b, a);
            for (const double share : {0.13, 0.41, 0.77}) {
                const double first = one.at(share * one.cutoff).pull;
                const double second = other.at(share * one.cutoff).pull;
                if (std::abs(first - second) > 1e-6 * std::abs(first) + 1e-12) {
                    throw InputError(
                        Text::tr(
                            "law.energy gives \"{0}\" and \"{1}\" different energies with each "
                            "other. Treat _i and _j alike, or write it as a force."),
                        excerpt(setup.species[b].text("name")),
                        excerpt(setup.species[a].text("name")));
                }
            }
        }
    }
}

} // namespace

TypedCurve::Point TypedCurve::Pair::at(double distance) const {
    const std::vector<double> values = curve.expression().values(inputs, distance);
    return {curve.energy() == Expression::none ? 0 : values[curve.energy()], values[curve.pull()]};
}

std::optional<double> TypedCurve::Pair::longestFault() const {
    for (int sample = curveSamples; sample >= 0; --sample) {
        const double distance = sampledDistance(cutoff, sample);
        // No atom feels the force at the cutoff itself.
        if (const Point point = at(distance);
            !std::isfinite(point.energy) || (sample < curveSamples && !std::isfinite(point.pull))) {
            return distance;
        }
    }
    return std::nullopt;
}

TypedCurve::TypedCurve(const Setup& setup)
    : cutoffs_(setup.rules.matrix("cutoffs")), cutoff_(setup.rules.number("cutoff")) {
    const TypedRules rules = typedRulesOf(setup);
    formula_ = parseFormula(rules.text);
    bool alike = cutoffs_.size() == 0;
    for (const ParsedFormula::Input& named : formula_.inputs) {
        Input& input = inputs_.emplace_back();
        if (named.isTrait()) {
            const std::string key = named.name.substr(0, named.name.size() - 2);
            input.trait = setup.perSpecies(key);
            input.ofSeen = named.name.ends_with('j');
        } else if (const Value& value = rules.parameters.at(named.name).value;
                   std::holds_alternative<Matrix>(value)) {
            input.matrix = std::get<Matrix>(value);
        } else {
            input.number = std::get<double>(value);
        }
        alike = alike && input.trait.empty() && input.matrix.size() == 0;
    }
    distinctSpecies_ = alike ? 1 : setup.species.size();
    Expression& expression = formula_.expression;
    pull_ = rules.isEnergy ? expression.derivative(formula_.root) : formula_.root;
    const Expression::Id shift = expression.name(inputs_.size());
    if (rules.isEnergy) {
        energy_ = expression.apply(Expression::Operation::Subtract, formula_.root, shift);
    }
}

TypedCurve::Pair TypedCurve::between(size_t moved, size_t seen) const {
    Pair pair{.curve = *this,
              .inputs = std::vector<double>(inputs_.size() + 1),
              .cutoff = cutoffs_.at(moved, seen).value_or(cutoff_)};
    std::ranges::transform(inputs_, pair.inputs.begin(), [&](const Input& input) {
        return input.trait.empty() ? input.matrix.at(moved, seen).value_or(input.number)
                                   : input.trait[input.ofSeen ? seen : moved];
    });
    pair.inputs.back() = pair.at(pair.cutoff).energy;
    return pair;
}

void checkTypedRules(const Setup& setup) {
    if (setup.rules.isSet("energy") == setup.rules.isSet("force")) {
        throw InputError(Text::tr("The law needs either law.energy or law.force, and not both."));
    }
    const TypedRules rules = typedRulesOf(setup);
    for (const auto& [name, parameter] : rules.parameters) {
        if (parameter.span().low > parameter.span().high) {
            throw InputError(Text::tr("law.ranges.{0} must have its lower end first."), name);
        }
    }
    // Matrices are symmetric under an energy, so only traits can break the balance.
    if (rules.isEnergy &&
        std::ranges::any_of(parseFormula(rules.text).inputs, &ParsedFormula::Input::isTrait)) {
        checkReciprocity(setup);
    }
}

double typedRestDistance(const Setup& setup, size_t a, size_t b) {
    // Callers ask for pair after pair, and again for each frame.
    struct Remembered {
        Settings rules;
        std::vector<Settings> species;
        TypedCurve curve;
        std::map<std::pair<size_t, size_t>, std::optional<double>> wells;
    };
    thread_local std::optional<Remembered> last;
    if (!last || last->rules != setup.rules || last->species != setup.species) {
        last = Remembered{setup.rules, setup.species, TypedCurve(setup), {}};
    }
    const std::pair<size_t, size_t> pair = last->curve.distinctSpecies() > 1
                                               ? std::pair(std::min(a, b), std::max(a, b))
                                               : std::pair<size_t, size_t>();
    if (!last->wells.contains(pair)) {
        last->wells[pair] = firstWell(last->curve.between(pair.first, pair.second));
    }
    return last->wells[pair].value_or(setup.species[a].number("radius") +
                                      setup.species[b].number("radius"));
}

std::string typedFaultText(const Setup& setup, double distance) {
    const TypedCurve curve(setup);
    const size_t species = curve.distinctSpecies();
    for (size_t cell = 0; cell < species * species; ++cell) {
        const TypedCurve::Pair pair = curve.between(cell / species, cell % species);
        const double pull = pair.at(distance).pull;
        if (distance < pair.cutoff && std::isnan(pull)) {
            return fillIn(Text::tr("The formula is not a number at the distance {0:.4g}."),
                          distance);
        }
        if (std::isfinite(pull) && !std::isfinite(pair.shift())) {
            return fillIn(Text::tr("Two atoms at the distance {0:.4g} have no finite energy, since "
                                   "the formula has none at the cutoff, {1:.4g}."),
                          distance, pair.cutoff);
        }
    }
    return fillIn(Text::tr("The formula's force is infinite, or too large to compute, at the "
                           "distance {0:.4g}."),
                  distance);
}

} // namespace atomarium
