#include "engine/measure/cells.h"

#include "engine/scene/box.h"

namespace atomarium {
namespace {

size_t cellAlong(double offset, double size, size_t count) {
    const double place = size > 0 ? offset / size : 0;
    return place > 0 ? static_cast<size_t>(std::min(place, static_cast<double>(count - 1))) : 0;
}

} // namespace

std::vector<CellSums> sumOverCells(const Setup& setup, const State& state, const Scope& scope,
                                   const CellGrid& grid) {
    const Vec2 size = grid.cellSize();
    const Bounds& bounds = grid.bounds;
    std::vector<CellSums> cells;
    cells.reserve(grid.columns * grid.rows);
    for (size_t row = 0; row < grid.rows; ++row) {
        for (size_t column = 0; column < grid.columns; ++column) {
            cells.push_back({1, bounds.low.x + (static_cast<double>(column) + 0.5) * size.x,
                             bounds.low.y + (static_cast<double>(row) + 0.5) * size.y,
                             size.x * size.y});
        }
    }
    const Box box(setup.box);
    const std::vector<double> masses = setup.perSpecies("mass");
    const std::vector<double> freedoms = setup.law->molecular && !state.links.empty()
                                             ? degreesOfFreedom(setup, state)
                                             : std::vector<double>();
    for (const size_t i : scope.rowsIn(setup, state)) {
        const Vec2 place = box.withinWalls(state.position(i));
        if (!bounds.contains(place)) {
            continue;
        }
        CellSums& cell = cells[cellAlong(place.y - bounds.low.y, size.y, grid.rows) * grid.columns +
                               cellAlong(place.x - bounds.low.x, size.x, grid.columns)];
        ++cell.atoms;
        if (state.pinned[i] == 0) {
            const double mass = masses[state.species[i]];
            const Vec2 velocity = state.velocity(i);
            cell.mass += mass;
            cell.momentumX += mass * velocity.x;
            cell.momentumY += mass * velocity.y;
            cell.kinetic += mass * dot(velocity, velocity) / 2;
            cell.freedoms += freedoms.empty() ? 2 : freedoms[i];
        }
    }
    return cells;
}

void addSums(CellSums& sums, const CellSums& more, double weight) {
    static constexpr std::array fields{
        &CellSums::moments, &CellSums::middleX, &CellSums::middleY,   &CellSums::area,
        &CellSums::atoms,   &CellSums::mass,    &CellSums::momentumX, &CellSums::momentumY,
        &CellSums::kinetic, &CellSums::freedoms};
    static_assert(fields.size() * sizeof(double) == sizeof(CellSums));
    for (const auto field : fields) {
        sums.*field += weight * more.*field;
    }
}

void addSums(std::vector<CellSums>& sums, std::span<const CellSums> more, double weight) {
    sums.resize(more.size());
    for (size_t i = 0; i < more.size(); ++i) {
        addSums(sums[i], more[i], weight);
    }
}

double meanOf(const CellSums& sums, Profiled quantity) {
    if (quantity == Profiled::Density) {
        return sums.area > 0 ? sums.atoms / sums.area : undefined;
    }
    if (!(sums.mass > 0)) {
        return undefined;
    }
    const Vec2 flow = Vec2{sums.momentumX, sums.momentumY} / sums.mass;
    if (quantity != Profiled::Temperature) {
        return quantity == Profiled::FlowX ? flow.x : flow.y;
    }
    // The flow has taken two degrees of freedom.
    return temperatureFrom(std::max(0.0, sums.kinetic - sums.mass * dot(flow, flow) / 2),
                           sums.freedoms - 2);
}

} // namespace atomarium
