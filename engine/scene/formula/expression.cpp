#include "engine/scene/formula/expression.h"

#include "engine/support/maths.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace atomarium {
namespace {

double resultOf(Expression::Operation operation, double a, double b, double c) {
    using enum Expression::Operation;
    // clang-format off
    switch (operation) {
    case Add: return a + b;
    case Subtract: return a - b;
    case Multiply: return a * b;
    case Divide: return a / b;
    case Power: return maths::pow(a, b);
    case Exponential: return maths::exp(a);
    case Logarithm: return maths::log(a);
    case SquareRoot: return std::sqrt(a);
    case Sine: return maths::sin(a);
    case Cosine: return maths::cos(a);
    case HyperbolicTangent: return maths::tanh(a);
    case Magnitude: return std::abs(a);
    case Less: return a < b ? 1 : 0;
    case AtMost: return a <= b ? 1 : 0;
    case Equal: return a == b ? 1 : 0;
    case Select: return a != 0 ? b : c;
    default: return 0;
    }
    // clang-format on
}

} // namespace

Expression::Id Expression::number(double value) {
    return add({.operation = Operation::Number, .detail = value});
}

Expression::Id Expression::name(size_t index) {
    return add({.operation = Operation::Name, .detail = static_cast<double>(index)});
}

Expression::Id Expression::apply(Operation operation, Id a, Id b, Id c) {
    if (const std::optional<Id> simpler = shortcut(operation, a, b, c)) {
        return *simpler;
    }
    if ((operation == Operation::Add || operation == Operation::Multiply) && b < a) {
        std::swap(a, b);
    }
    Node node{.operation = operation, .inputs = {a, b, c}, .varies = a == none};
    bool onlyNumbers = a != none;
    std::array<double, 3> numbers{};
    for (size_t i = 0; i < numbers.size() && node.inputs[i] != none; ++i) {
        const Node& input = nodes_[node.inputs[i]];
        node.varies = node.varies || input.varies;
        onlyNumbers = onlyNumbers && input.operation == Operation::Number;
        numbers[i] = input.detail;
    }
    return onlyNumbers ? number(resultOf(operation, numbers[0], numbers[1], numbers[2]))
                       : add(node);
}

Expression::Id Expression::derivative(Id root) {
    std::vector<Id> slopes;
    slopes.reserve(root + 1);
    for (Id id = 0; id <= root; ++id) {
        slopes.push_back(nodes_[id].varies ? slopeOf(id, slopes) : number(0));
    }
    return slopes.back();
}

std::vector<double> Expression::values(std::span<const double> names, double distance) const {
    std::vector<double> found(nodes_.size());
    for (size_t i = 0; i < found.size(); ++i) {
        const Node& node = nodes_[i];
        const auto input = [&](size_t k) {
            return node.inputs[k] == none ? 0 : found[node.inputs[k]];
        };
        // clang-format off
        switch (node.operation) {
        case Operation::Number: found[i] = node.detail; break;
        case Operation::Name: found[i] = names[static_cast<size_t>(node.detail)]; break;
        case Operation::Distance: found[i] = distance; break;
        case Operation::DistanceSquared: found[i] = distance * distance; break;
        default: found[i] = resultOf(node.operation, input(0), input(1), input(2));
        }
        // clang-format on
    }
    return found;
}

Expression::Id Expression::add(const Node& node) {
    const auto entry =
        known_.try_emplace({static_cast<uint64_t>(node.operation), node.inputs[0], node.inputs[1],
                            node.inputs[2], std::bit_cast<uint64_t>(node.detail)},
                           static_cast<Id>(nodes_.size()));
    if (entry.second) {
        nodes_.push_back(node);
    }
    return entry.first->second;
}

std::optional<Expression::Id> Expression::shortcut(Operation operation, Id a, Id b, Id c) {
    using enum Operation;
    const bool scales = operation == Multiply || operation == Divide || operation == Power;
    if (((operation == Add || operation == Subtract) && is(b, 0)) || (scales && is(b, 1))) {
        return a;
    }
    if ((operation == Add && is(a, 0)) || (operation == Multiply && is(a, 1))) {
        return b;
    }
    if (operation == Power && is(b, 0)) {
        return number(1);
    }
    if (operation == Select && (b == c || nodes_[a].operation == Number)) {
        return is(a, 0) ? c : b;
    }
    return std::nullopt;
}

Expression::Id Expression::slopeOf(Id id, std::span<const Id> slopes) {
    using enum Operation;
    const Node node = nodes_[id];
    const auto [a, b, c] = node.inputs;
    const Id zero = number(0);
    const Id one = number(1);
    const auto negated = [&](Id value) { return apply(Multiply, number(-1), value); };
    switch (node.operation) {
    case Distance:
        return one;
    case Add:
        return apply(Add, slopes[a], slopes[b]);
    case Subtract:
        return slopes[a] == zero ? chained(slopes[b], number(-1))
                                 : apply(Subtract, slopes[a], slopes[b]);
    case Multiply: {
        const Id first = chained(slopes[a], b);
        return apply(Add, first, chained(slopes[b], a));
    }
    case Divide: {
        const Id first = chained(slopes[a], apply(Divide, one, b));
        return apply(Subtract, first, chained(slopes[b], apply(Divide, id, b)));
    }
    case Power: {
        const Id first =
            chained(slopes[a], apply(Multiply, b, apply(Power, a, apply(Subtract, b, one))));
        return apply(Add, first, chained(slopes[b], apply(Multiply, id, apply(Logarithm, a))));
    }
    case Exponential:
        return chained(slopes[a], id);
    case Logarithm: {
        const Id inverse = apply(Divide, one, a);
        if (nodes_[a].operation == Distance) {
            return inverse;
        }
        const Id negative = apply(Less, a, zero);
        const Id undefined = number(std::numeric_limits<double>::quiet_NaN());
        return chained(slopes[a], apply(Select, negative, undefined, inverse));
    }
    case SquareRoot:
        return chained(slopes[a], apply(Divide, number(0.5), id));
    case Sine:
        return chained(slopes[a], apply(Cosine, a));
    case Cosine:
        return chained(slopes[a], negated(apply(Sine, a)));
    case HyperbolicTangent:
        return chained(slopes[a], apply(Subtract, one, apply(Multiply, id, id)));
    case Magnitude: {
        const Id negative = apply(Less, a, zero);
        return chained(slopes[a], apply(Select, negative, number(-1), one));
    }
    case Select:
        return apply(Select, a, slopes[b], slopes[c]);
    default:
        return zero;
    }
}

/// Where the inner slope is 0 by choice, so is the product, although the factor may be infinite
/// there. That is the case in sqrt(max(0, 1 - r)).
Expression::Id Expression::chained(Id innerSlope, Id factor, int depth) {
    constexpr int deepestChoice = 3;
    if (is(innerSlope, 0)) {
        return innerSlope;
    }
    const Node inner = nodes_[innerSlope];
    const auto isFlat = [&](Id branch) {
        return is(branch, 0) || nodes_[branch].operation == Operation::Select;
    };
    if (inner.operation == Operation::Select && depth < deepestChoice &&
        (isFlat(inner.inputs[1]) || isFlat(inner.inputs[2]))) {
        const Id yes = chained(inner.inputs[1], factor, depth + 1);
        return apply(Operation::Select, inner.inputs[0], yes,
                     chained(inner.inputs[2], factor, depth + 1));
    }
    return apply(Operation::Multiply, innerSlope, factor);
}

} // namespace atomarium
