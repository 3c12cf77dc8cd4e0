#include "ui/render/cpu/density_map.h"

#include <algorithm>
#include <array>

namespace atomarium {
namespace {

using Light = DensityMap::Light;
using Whole [[gnu::vector_size(16)]] = int;

float countIn(float sum) {
    return sum;
}
float countIn(Light sum) {
    return sum[3];
}

/// Shares each atom among the four nearest cells. Returns those that got any.
template <class Cell, class LightOf>
QRect gatherLight(const AtomShapes& atoms, Cell* cells, int columns, const LightOf& lightOf) {
    // The compiler's own vectors. A place holds x, y, −x and −y, so one minimum finds all bounds.
    using Place [[gnu::vector_size(16)]] = float;
    using Exact [[gnu::vector_size(16)]] = double;
    struct Speck {
        Cell* cell;
        float across;
        float down;
        uint8_t shade;
    };
    const auto add = [&](const Speck& speck) {
        const auto light = lightOf(speck.shade);
        const auto below = light * speck.down;
        const auto above = light - below;
        Cell* const cell = speck.cell;
        cell[0].sum += above - above * speck.across;
        cell[columns].sum += below - below * speck.across;
        cell[1].sum += above * speck.across;
        cell[columns + 1].sum += below * speck.across;
    };
    const Viewport& viewport = atoms.viewport;
    const Vec2 corner = viewport.toWorld({-0.5, -0.5});
    const Exact scale{viewport.scale(), -viewport.scale()};
    const auto width = static_cast<unsigned>(viewport.size.width() + 1);
    const auto height = static_cast<unsigned>(viewport.size.height() + 1);
    const double* const xs = atoms.x.begin();
    const double* const ys = atoms.y.begin();
    const uint8_t* const shades = atoms.shade.begin();
    Place lowest = Place{} + 1e9F;
    // Each atom waits in a ring while its cells come from the memory.
    constexpr size_t ringSize = 16;
    std::array<Speck, ringSize> ring{};
    size_t count = 0;
    for (size_t i = 0, end = atoms.size(); i < end; ++i) {
        const Exact exact = (Exact{xs[i], ys[i]} - Exact{corner.x, corner.y}) * scale;
        const auto x = static_cast<float>(exact[0]);
        const auto y = static_cast<float>(exact[1]);
        if (!(x >= 0 && y >= 0 && x < static_cast<float>(width) &&
              y < static_cast<float>(height))) {
            continue;
        }
        const Place place = Place{x, y, x, y} * Place{1, 1, -1, -1};
        lowest = place < lowest ? place : lowest;
        const Whole whole = __builtin_convertvector(place, Whole);
        const Place rest = place - __builtin_convertvector(whole, Place);
        Cell* const cell = cells + (whole[1] * columns + whole[0]);
        __builtin_prefetch(cell + 1, 1);
        __builtin_prefetch(cell + columns + 1, 1);
        Speck& waiting = ring[count % ringSize];
        if (count++ >= ringSize) {
            add(waiting);
        }
        waiting = {cell, rest[0], rest[1], shades[i]};
    }
    for (size_t i = count - std::min(count, ringSize); i < count; ++i) {
        add(ring[i % ringSize]);
    }
    const Whole ends = __builtin_convertvector(lowest, Whole);
    return count == 0 ? QRect() : QRect(QPoint(ends[0], ends[1]), QPoint(1 - ends[2], 1 - ends[3]));
}

/// The mean count of the pixels that have any, in a sample of the rows.
template <class Cell>
float usualCount(const Cell* cells, int columns, const QRect& used) {
    double atoms = 0;
    int occupied = 0;
    for (int row = used.top(); row <= used.bottom(); row += 1 + used.height() / 100) {
        for (int column = used.left(); column <= used.right(); ++column) {
            const float count = countIn(cells[row * columns + column].sum);
            atoms += count;
            occupied += count > 0 ? 1 : 0;
        }
    }
    return occupied > 0 ? static_cast<float>(atoms / occupied) : 1;
}

/// An atom adds `lightOf(shade)` to a cell's sum, whose light in one colour is `channelOf(sum, i)`.
template <class Cell, class LightOf, class ChannelOf>
void paintDensity(const AtomShapes& atoms, QImage& image, std::vector<Cell>& all,
                  const LightOf& lightOf, ChannelOf channelOf) {
    const int columns = image.width() + 2;
    all.resize(static_cast<size_t>(columns) * (image.height() + 2));
    const QRect used = gatherLight(atoms, all.data(), columns, lightOf);

    // True cover would make tiny atoms invisible, so a usual pixel is at least half covered.
    const float gain = std::max(static_cast<float>(2 * atoms.areaInPixels()),
                                1 / usualCount(all.data(), columns, used));
    const int left = std::max(used.left(), 1);
    const int right = std::min(used.right(), image.width());
    for (int row = used.top(); row <= used.bottom(); ++row) {
        Cell* const cells = &all[row * columns];
        if (row >= 1 && row <= image.height()) {
            auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row - 1));
            for (int column = left; column <= right; ++column) {
                const auto& sum = cells[column].sum;
                QRgb& pixel = pixels[column - 1];
                const float behind = 1 / (1 + gain * countIn(sum));
                const auto mix = [&](int old, int channel) {
                    return static_cast<int>(
                        (static_cast<float>(old) + gain * channelOf(sum, channel)) * behind);
                };
                pixel = qRgb(mix(qRed(pixel), 0), mix(qGreen(pixel), 1), mix(qBlue(pixel), 2));
            }
        }
        std::fill_n(cells + used.left(), used.width(), Cell());
    }
}

} // namespace

void DensityMap::paint(const AtomShapes& atoms, QImage& image) {
    std::vector<Cell> lights;
    lights.reserve(atoms.colours.size());
    for (const QRgb colour : atoms.colours) {
        lights.push_back(
            {Light{static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                   static_cast<float>(qBlue(colour)), 1}});
    }
    if (lights.size() == 1) {
        paintDensity(
            atoms, image, counts_, [](uint8_t) { return 1.0F; },
            [light = lights[0].sum](float count, int channel) { return count * light[channel]; });
    } else {
        paintDensity(
            atoms, image, cells_,
            [table = lights.data()](uint8_t shade) { return table[shade].sum; },
            [](const Light& sum, int channel) { return sum[channel]; });
    }
}

} // namespace atomarium
