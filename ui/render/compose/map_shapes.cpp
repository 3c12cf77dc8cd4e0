#include "ui/render/compose/map_shapes.h"

#include "engine/scene/units.h"
#include "ui/render/compose/band_list.h"
#include "ui/render/compose/legend.h"
#include "ui/render/number_text.h"

namespace atomarium {
namespace {

constexpr double mapOpacity = 0.7;

struct MapCell {
    double value = 0;
    Vec2 flow;
    /// From 0 to 1. A temperature or a flow fades out where there are hardly any atoms.
    double weight = 1;
};

/// The cells' values, by their place.
struct MapValues {
    Box box;
    CellGrid grid;
    std::vector<MapCell> cells;
    Range range;

    /// Beyond a periodic edge the map repeats, and beyond any other, its last cells go on.
    [[nodiscard]] const MapCell& at(Vec2 place) const {
        const Vec2 off = box.wrapped(place) - grid.bounds.low;
        const auto index = [](double along, size_t count) {
            return along > 0 ? static_cast<size_t>(std::min(along, static_cast<double>(count - 1)))
                             : 0;
        };
        return cells[index(off.y / grid.cellSize().y, grid.rows) * grid.columns +
                     index(off.x / grid.cellSize().x, grid.columns)];
    }
    [[nodiscard]] double shareOf(double value) const {
        const double share = (value - range.low) / (range.high - range.low);
        return share > 0 ? std::min(share, 1.0) : 0;
    }
};

std::vector<MapCell> mapCellsOf(const std::vector<CellSums>& sums, Mapped mapped) {
    double fullest = 0;
    for (const CellSums& cell : sums) {
        fullest = std::max(fullest, cell.freedoms);
    }
    const double enough = std::clamp(20.0, fullest / 15, fullest / 2);
    std::vector<MapCell> cells(sums.size());
    for (size_t i = 0; i < cells.size(); ++i) {
        MapCell& cell = cells[i];
        cell.flow = {meanOf(sums[i], Profiled::FlowX), meanOf(sums[i], Profiled::FlowY)};
        cell.value = mapped == Mapped::Flow
                         ? length(cell.flow)
                         : meanOf(sums[i], mapped == Mapped::Density ? Profiled::Density
                                                                     : Profiled::Temperature);
        if (!isDefined(cell.value)) {
            cell = {.weight = 0};
        } else if (mapped != Mapped::Density) {
            cell.weight = std::min(1.0, sums[i].freedoms / enough);
        }
    }
    return cells;
}

/// It starts at 0, or lies well around the temperatures, so that mere noise looks even.
Range mapRangeOf(const std::vector<MapCell>& cells, const Settings& look) {
    Range found{infinity, 0};
    for (const MapCell& cell : cells) {
        if (cell.weight == 1) {
            found = {std::min(found.low, cell.value), std::max(found.high, cell.value)};
        }
    }
    found.high = found.high > 0 ? found.high : 1;
    const double middle = (std::min(found.low, found.high) + found.high) / 2;
    found = look.choice<Mapped>("map") == Mapped::Temperature
                ? Range{std::min(found.low, middle / 2), std::max(found.high, 1.5 * middle)}
                : Range{0, found.high};
    return {look.isSet("map_low") ? look.number("map_low") : found.low,
            look.isSet("map_high") ? look.number("map_high") : found.high};
}

Bounds worldUnder(const QRect& pixels, const Viewport& viewport) {
    Bounds bounds;
    bounds.include(viewport.toWorld(QRectF(pixels).topLeft()));
    bounds.include(viewport.toWorld(QRectF(pixels).bottomRight()));
    return bounds;
}

/// The middles of every so-manyth cell that cover `shown`, with one more all round.
struct MapLattice {
    MapLattice(const CellGrid& grid, const Bounds& shown, double leastPitch) {
        const Vec2 cell = grid.cellSize();
        pitch = {cell.x * std::ceil(leastPitch / cell.x), cell.y * std::ceil(leastPitch / cell.y)};
        const Vec2 origin = grid.bounds.low + cell / 2;
        first = origin + Vec2{std::floor((shown.low.x - origin.x) / pitch.x) * pitch.x,
                              std::floor((shown.low.y - origin.y) / pitch.y) * pitch.y};
        size = {static_cast<int>((shown.high.x - first.x) / pitch.x) + 2,
                static_cast<int>((shown.high.y - first.y) / pitch.y) + 2};
    }

    [[nodiscard]] Vec2 at(double column, double row) const {
        return first + Vec2{column * pitch.x, row * pitch.y};
    }

    Vec2 pitch;
    Vec2 first;
    QSize size;
};

Haze mapHazeOf(const MapValues& map, const std::vector<QRgb>& colours, const QRect& inside,
               const Viewport& viewport) {
    const MapLattice lattice(map.grid, worldUnder(inside, viewport), 2 / viewport.scale());
    QImage image(lattice.size, QImage::Format_ARGB32);
    for (int row = 0; row < image.height(); ++row) {
        auto* const line = reinterpret_cast<QRgb*>(image.scanLine(image.height() - 1 - row));
        for (int column = 0; column < image.width(); ++column) {
            const MapCell& cell = map.at(lattice.at(column, row));
            const QRgb colour = colours[static_cast<size_t>(
                map.shareOf(cell.value) * static_cast<double>(colours.size() - 1))];
            line[column] = qRgba(qRed(colour), qGreen(colour), qBlue(colour),
                                 qRound(qAlpha(colour) * cell.weight));
        }
    }
    return {image,
            viewport.toScreen(Bounds{lattice.at(-0.5, -0.5),
                                     lattice.at(image.width() - 0.5, image.height() - 0.5)}),
            inside};
}

Bands flowArrowsOf(const MapValues& map, const QRect& inside, const Viewport& viewport,
                   const Inks& inks) {
    const double unit = viewport.unit();
    const MapLattice lattice(map.grid, worldUnder(inside, viewport), 28 * unit / viewport.scale());
    const double longest =
        std::min(60 * unit, 0.85 * std::min(lattice.pitch.x, lattice.pitch.y) * viewport.scale());
    BandList bands(viewport.size, 0);
    for (int row = 0; row < lattice.size.height(); ++row) {
        for (int column = 0; column < lattice.size.width(); ++column) {
            const MapCell& cell = map.at(lattice.at(column, row));
            const QPointF middle = viewport.toScreen(lattice.at(column, row));
            const double size = longest * std::min(1.0, cell.value / map.range.high);
            if (cell.weight < 0.5 || !(size > 3 * unit) || !QRectF(inside).contains(middle)) {
                continue;
            }
            const QPointF along = QPointF(cell.flow.x, -cell.flow.y) / cell.value;
            const QPointF across(-along.y(), along.x());
            const QPointF tip = middle + along * (size / 2);
            const double head = std::min(6 * unit, size / 2);
            // A rim keeps an arrow readable over atoms of any colour.
            for (const auto& ink : {std::pair{1.9, inks.background}, {0.8, inks.text}}) {
                for (const QPointF end : {tip - along * size, tip - (along + across * 0.6) * head,
                                          tip - (along - across * 0.6) * head}) {
                    bands.add(end, tip, ink.first * unit, ink.second.rgb(),
                              ink.first > 1 ? 0.5 : 1);
                }
            }
        }
    }
    return bands.take();
}

std::array<QString, 3> mapLegendTexts(const Setup& setup, Range range) {
    const auto mapped = setup.look.choice<size_t>("map");
    const Unit unit = namedUnitOf(setup, dimensionOfMap(setup.look));
    const QString name = setup.look.parameter("map").choices[mapped].label.c_str();
    return {unit.symbol.empty() ? name : QString("%1 (%2)").arg(name, unit.symbol.c_str()),
            numberText(range.low * unit.factor, 2), numberText(range.high * unit.factor, 2)};
}

} // namespace

void addMap(Drawing& drawing, const Setup& setup, const MapTracker& tracker,
            const Viewport& viewport, int legendRow, const Inks& inks) {
    const auto mapped = setup.look.choice<Mapped>("map");
    MapValues map{Box(setup.box), tracker.grid()};
    map.cells = mapCellsOf(tracker.blurred(map.box), mapped);
    map.range = mapRangeOf(map.cells, setup.look);
    std::vector<QRgb> colours =
        coloursOf(mapped == Mapped::Temperature ? ColourMap::Heat : ColourMap::Viridis);
    for (QRgb& colour : colours) {
        colour = blend(inks.background, colour, mapOpacity).rgb();
    }
    // The lines of the walls stay in sight.
    const int edge = drawing.ground.walls.empty() ? 0 : 1;
    if (const QRect inside = drawing.ground.inside.adjusted(edge, edge, 0, 0); !inside.isEmpty()) {
        drawing.haze = mapHazeOf(map, colours, inside, viewport);
        if (Bands arrows =
                mapped == Mapped::Flow ? flowArrowsOf(map, inside, viewport, inks) : Bands();
            !arrows.empty()) {
            drawing.layers.emplace_back(std::move(arrows));
        }
    }
    if (setup.look.flag("legend")) {
        addColourBar(drawing, colours, mapLegendTexts(setup, map.range), legendRow, viewport.unit(),
                     inks);
    }
}

} // namespace atomarium
