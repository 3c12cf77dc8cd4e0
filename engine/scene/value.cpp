#include "engine/scene/value.h"

#include <algorithm>
#include <numeric>

namespace atomarium {

std::optional<double> Matrix::at(size_t row, size_t column) const {
    return row < size_ && column < size_ ? cells_[row * size_ + column] : std::nullopt;
}

void Matrix::set(size_t row, size_t column, std::optional<double> value) {
    cells_.at(row * size_ + column) = value;
}

bool Matrix::hasValues() const {
    return std::ranges::any_of(cells_, [](const auto& cell) { return cell.has_value(); });
}

Matrix Matrix::rearranged(const std::vector<size_t>& sources) const {
    Matrix result(sources.size());
    for (size_t row = 0; row < sources.size(); ++row) {
        for (size_t column = 0; column < sources.size(); ++column) {
            result.set(row, column, at(sources[row], sources[column]));
        }
    }
    return result;
}

Matrix Matrix::resized(size_t size) const {
    std::vector<size_t> sources(size);
    std::iota(sources.begin(), sources.end(), 0);
    return rearranged(sources);
}

} // namespace atomarium
