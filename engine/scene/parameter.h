#pragma once

#include "engine/scene/dimension.h"
#include "engine/scene/value.h"

#include <cstdint>
#include <string_view>

namespace atomarium {

class Settings;
struct Setup;

enum class Kind : uint8_t {
    Number,
    Integer,
    Flag,
    Choice,
    Line,
    Paragraphs,
    Formula,
    Colour,
    Vector,
    Integers,
    Matrix,
    IntegerMatrix,
    FlagMatrix
};

struct Range {
    double low = 0;
    double high = 0;

    [[nodiscard]] bool contains(double number) const { return number >= low && number <= high; }
    [[nodiscard]] bool empty() const { return low >= high; }
};

inline constexpr Range positive{1e-6, 1e6};
inline constexpr Range notNegative{0, 1e6};
inline constexpr Range anySign{-1e6, 1e6};
inline constexpr Range fraction{0, 1};

struct Choice {
    std::string key;
    std::string label;
};

/// Holds while the choice parameter `key`, or the optional one `otherKey`, has one of `values`.
/// Always holds without a key.
struct Condition {
    std::string key;
    std::vector<std::string> values;
    std::string otherKey;
};

/// The one description of a parameter. The file reader, validation, `--set`, the inspector and
/// the manual's tables are all driven by it.
struct Parameter {
    std::string key;
    std::string label;
    std::string help;
    /// Stands beside the label. Only for what `dimension` cannot say, such as "steps".
    std::string unit;
    /// With it, fields, sliders and `--set` show and take the scene's real units.
    Dimension dimension = Dimension::None;
    Kind kind = Kind::Number;
    /// Unset makes the parameter optional.
    Value initial;
    /// For the number, or for each element of a list or matrix.
    Range valid;
    /// Empty for no slider.
    Range slider;
    bool logarithmic = false;
    std::vector<Choice> choices;
    /// What an optional choice is called while it is unset.
    std::string unsetLabel;
    /// How many elements a list of integers may have.
    Range length;
    /// The law's integer parameter that gives a matrix its size, or that a list's entries lie
    /// below.
    /// A matrix without one has a row a species.
    std::string sizeKey;
    bool symmetric = false;
    /// When the parameter has any effect.
    Condition relevantWhen;
    /// What an unset number stands for.
    double (*automatic)(const Settings&) = nullptr;
    /// The same, where that depends on the rest of the scene. `numberAt` works it out.
    double (*automaticInScene)(const Setup&) = nullptr;
    /// What an empty cell of a matrix stands for, where that is one number.
    double (*emptyCell)(const Settings&, size_t row, size_t column) = nullptr;
    /// The same, where that depends on the species. It is only shown, and the law works it out
    /// anew.
    double (*emptyCellInScene)(const Setup&, size_t row, size_t column) = nullptr;
    /// The span of the values that rolling, mutating and breeding give it. Empty if they leave it
    /// alone.
    Range genes;
    /// Takes the place of `dimension`, where that depends on other values.
    Dimension (*dimensionIn)(const Setup&, const Settings&) = nullptr;

    [[nodiscard]] bool isMatrix() const {
        return kind == Kind::Matrix || kind == Kind::IntegerMatrix || kind == Kind::FlagMatrix;
    }
    [[nodiscard]] bool isWhole() const {
        return kind == Kind::Integer || kind == Kind::Integers || kind == Kind::IntegerMatrix ||
               kind == Kind::FlagMatrix;
    }
    [[nodiscard]] bool isText() const {
        return kind == Kind::Choice || kind == Kind::Line || kind == Kind::Paragraphs ||
               kind == Kind::Formula || kind == Kind::Colour;
    }
};

using ParameterTable = std::vector<Parameter>;

/// What a valid value looks like, as the end of a sentence: "a number from 0 to 1".
std::string expectation(const Parameter& parameter);

/// Throws an InputError that names `path` unless `value` is valid.
void checkValue(const Parameter& parameter, const Value& value, std::string_view path);

/// Throws an InputError that names the key and suggests the nearest of the `known`.
[[noreturn]] void rejectKey(std::string_view prefix, std::string_view key,
                            const std::vector<std::string>& known);

} // namespace atomarium
