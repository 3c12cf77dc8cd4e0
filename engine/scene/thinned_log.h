#pragma once

#include "engine/scene/column.h"
#include "engine/scene/sample.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include <utility>

namespace atomarium {

/// Marks the rows where a field is least and greatest, and the first where it is undefined.
template <class Row>
void keepExtremes(std::span<const Row> rows, size_t begin, size_t end, double Row::* field,
                  std::vector<bool>& kept) {
    size_t least = end;
    size_t greatest = end;
    size_t gap = end;
    for (size_t i = begin; i < end; ++i) {
        const double value = rows[i].*field;
        if (!isDefined(value)) {
            gap = std::min(gap, i);
            continue;
        }
        least = least == end || value < rows[least].*field ? i : least;
        greatest = greatest == end || value > rows[greatest].*field ? i : greatest;
    }
    for (const size_t index : {least, greatest, gap}) {
        if (index != end) {
            kept[index] = true;
        }
    }
}

/// Cuts the rows into `stretches` that are equal in `step`, and keeps the extremes of the `fields`
/// in each. So peaks and gaps survive. The first and the last row stay too.
template <class Row>
std::vector<Row> thinned(std::span<const Row> rows, size_t stretches, double Row::* step,
                         std::span<double Row::* const> fields) {
    if (rows.size() <= 2 * stretches) {
        return {rows.begin(), rows.end()};
    }
    const double first = rows.front().*step;
    const double width = (rows.back().*step - first + 1) / static_cast<double>(stretches);
    const auto stretchOf = [&](size_t i) { return std::floor((rows[i].*step - first) / width); };
    std::vector<bool> kept(rows.size());
    kept.front() = kept.back() = true;
    for (size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
        while (end < rows.size() && stretchOf(end) == stretchOf(begin)) {
            ++end;
        }
        for (const auto field : fields) {
            keepExtremes(rows, begin, end, field, kept);
        }
    }
    std::vector<Row> result;
    for (size_t i = 0; i < rows.size(); ++i) {
        if (kept[i]) {
            result.push_back(rows[i]);
        }
    }
    return result;
}

/// Rows by their `step`. Its size is bounded however long the run, and copies share storage.
/// Thinning keeps the extremes of the fields that `Row::peaks()` lists.
template <class Row>
class ThinnedLog {
public:
    static constexpr size_t capacity = 8192;
    static constexpr size_t chunkLength = 64;

    /// Steps must not fall. A row for the last one's step replaces it.
    void append(const Row& row) {
        if (!empty() && last().step == row.step) {
            recent_.back() = row;
            return;
        }
        if (recent_.size() == chunkLength) {
            sealRecent();
        }
        recent_.push_back(row);
    }

    [[nodiscard]] bool empty() const { return recent_.empty(); }
    [[nodiscard]] const Row& last() const { return recent_.back(); }
    /// The shared storage, for counting memory.
    [[nodiscard]] const std::vector<Column<Row>>& chunks() const { return chunks_; }

    [[nodiscard]] std::vector<Row> rows() const {
        std::vector<Row> all;
        for (const Column<Row>& chunk : chunks_) {
            all.insert(all.end(), chunk.begin(), chunk.end());
        }
        all.insert(all.end(), recent_.begin(), recent_.end());
        return all;
    }

    [[nodiscard]] ThinnedLog before(double step) const {
        ThinnedLog earlier;
        for (const Row& row : rows()) {
            if (row.step < step) {
                earlier.append(row);
            }
        }
        return earlier;
    }

    friend bool operator==(const ThinnedLog& a, const ThinnedLog& b) {
        return Column(a.rows()) == Column(b.rows());
    }

private:
    void sealRecent() {
        // The newest rows are never thinned, so that zooming in on the present shows detail.
        constexpr size_t untouched = 1024;
        constexpr auto peaks = Row::peaks();
        chunks_.emplace_back(std::exchange(recent_, {}));
        if (chunks_.front().size() + (chunks_.size() - 1) * chunkLength <= capacity) {
            return;
        }
        const std::vector<Row> all = rows();
        chunks_.erase(chunks_.begin() + 1, chunks_.end() - untouched / chunkLength);
        chunks_.front() = thinned<Row>(std::span(all).first(all.size() - untouched),
                                       capacity / 4 / peaks.size(), &Row::step, peaks);
    }

    std::vector<Column<Row>> chunks_;
    std::vector<Row> recent_;
};

} // namespace atomarium
