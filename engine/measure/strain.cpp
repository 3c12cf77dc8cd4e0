#include "engine/measure/strain.h"

#include "engine/measure/voronoi.h"
#include "engine/scene/sample.h"

namespace atomarium {
namespace {

/// The sums of a least-squares fit of now = F·then.
struct DeformationFit {
    /// The rows of Σ then⊗then, and of Σ now⊗then.
    std::array<Vec2, 2> spread;
    std::array<Vec2, 2> mapped;

    void add(Vec2 then, Vec2 now) {
        spread[0] += then * then.x;
        spread[1] += then * then.y;
        mapped[0] += then * now.x;
        mapped[1] += then * now.y;
    }

    [[nodiscard]] double strain() const {
        const double determinant = cross(spread[0], spread[1]);
        const double trace = spread[0].x + spread[1].y;
        if (determinant <= 1e-3 * trace * trace) {
            return undefined;
        }
        const auto rowOf = [&](Vec2 sums) {
            return Vec2{cross(sums, spread[1]), cross(spread[0], sums)} / determinant;
        };
        const Vec2 top = rowOf(mapped[0]);
        const Vec2 bottom = rowOf(mapped[1]);
        // F's singular values are the sum and the difference of these two.
        const double swelling = length({top.x + bottom.y, bottom.x - top.y}) / 2;
        const double shear = length({top.x - bottom.y, bottom.x + top.y}) / 2;
        return std::abs(swelling - 1) + shear;
    }
};

} // namespace

std::vector<float> strainsOf(const Setup& setup, const State& state, const StrainOrigin& origin) {
    const Box box(setup.box);
    Box earlierBox = box;
    earlierBox.width = origin.box.x;
    earlierBox.height = origin.box.y;
    const Voronoi cells(earlierBox, origin.x, origin.y, setup.restDistance(0, 0));
    std::vector<float> strains(state.size(), static_cast<float>(undefined));
    for (size_t earlierRow = 0; earlierRow < cells.size(); ++earlierRow) {
        const std::optional<size_t> row = state.indexOf(origin.id[earlierRow]);
        if (!row) {
            continue;
        }
        DeformationFit fit;
        for (const Voronoi::Neighbour& one : cells.neighboursOf(earlierRow)) {
            if (const std::optional<size_t> other = state.indexOf(origin.id[one.row])) {
                fit.add(one.way, box.separation(state.position(*row), state.position(*other)));
            }
        }
        strains[*row] = static_cast<float>(fit.strain());
    }
    return strains;
}

} // namespace atomarium
