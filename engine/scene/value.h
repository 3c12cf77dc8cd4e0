#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace atomarium {

/// A square table. An empty cell leaves the value to the law's own rule.
class Matrix {
public:
    Matrix() = default;
    explicit Matrix(size_t size) : size_(size), cells_(size * size) {}

    [[nodiscard]] size_t size() const { return size_; }
    /// Empty outside the table too, so an absent matrix reads as one with no overrides.
    [[nodiscard]] std::optional<double> at(size_t row, size_t column) const;
    void set(size_t row, size_t column, std::optional<double> value);
    [[nodiscard]] bool hasValues() const;

    /// Row and column i come from row and column `sources[i]`; one outside the table is empty.
    [[nodiscard]] Matrix rearranged(const std::vector<size_t>& sources) const;
    [[nodiscard]] Matrix resized(size_t size) const;

    friend bool operator==(const Matrix&, const Matrix&) = default;

private:
    size_t size_ = 0;
    std::vector<std::optional<double>> cells_;
};

using Numbers = std::vector<double>;

/// A parameter that is left to work itself out.
using Unset = std::monostate;

using Value = std::variant<Unset, bool, double, std::string, Numbers, Matrix>;

} // namespace atomarium
