#include "ui/render/melt.h"

namespace atomarium {
namespace {

template <class T>
Column<T> rowsOfColumn(const Column<T>& column, const std::vector<uint32_t>& rows) {
    std::vector<T> values(column.empty() ? 0 : rows.size());
    for (size_t i = 0; i < values.size(); ++i) {
        values[i] = column[rows[i]];
    }
    return values;
}

} // namespace

MeltField::MeltField(const AtomShapes& atoms)
    : reach(1.3 + 2 * atoms.melt), level(std::pow(1 - 1 / (reach * reach), 3)) {
    for (const AtomLook& look : atoms.looks) {
        relief += 0.3 * reach * std::max(smallestRadius, look.radius * atoms.viewport.scale()) /
                  static_cast<double>(atoms.looks.size());
    }
}

AtomShapes melted(AtomShapes atoms, double melt, const std::vector<Viewport>& tiles) {
    const Viewport whole = atoms.viewport;
    atoms.style = AtomShapes::Style::Melted;
    atoms.melt = melt;
    atoms.reach =
        std::max(atoms.reach, MeltField::smallestRadius / whole.scale()) * MeltField(atoms).reach;
    std::vector<uint32_t> rows;
    std::vector<double> x;
    std::vector<double> y;
    for (const Viewport& tile : tiles) {
        atoms.viewport = tile;
        const Vec2 shift = whole.camera.centre - tile.camera.centre;
        for (const uint32_t row : atoms.rowsOnShow()) {
            rows.push_back(row);
            x.push_back(atoms.x[row] + shift.x);
            y.push_back(atoms.y[row] + shift.y);
        }
    }
    atoms.viewport = whole;
    atoms.x = std::move(x);
    atoms.y = std::move(y);
    atoms.angle = rowsOfColumn(atoms.angle, rows);
    atoms.species = rowsOfColumn(atoms.species, rows);
    atoms.shade = rowsOfColumn(atoms.shade, rows);
    atoms.ages = rowsOfColumn(atoms.ages, rows);
    return atoms;
}

} // namespace atomarium
