#include "ui/render/cpu/melted_bodies.h"

#include "ui/render/cpu/canvas.h"
#include "ui/render/melt.h"

namespace atomarium {
namespace {

/// Red, green and blue, each times the weight, and then the weight.
using MeltLight [[gnu::vector_size(16)]] = float;

struct MeltCell {
    MeltLight sum{};
};

struct MeltDrop {
    MeltLight light;
    float x;
    float y;
    float reach;
};

/// The field is summed for so many rows at a time, which stay in the cache.
constexpr int meltStripRows = 48;

/// The field over some rows of the picture, with a rim of one cell for the slopes.
class MeltStrip {
public:
    explicit MeltStrip(int width)
        : columns_(width + 2), cells_(static_cast<size_t>(columns_) * (meltStripRows + 2)) {}

    void sum(const std::vector<MeltDrop>& drops, int top) {
        std::ranges::fill(cells_, MeltCell());
        const auto first = static_cast<float>(top - 1);
        for (const MeltDrop& drop : drops) {
            if (const float y = drop.y - first;
                y + drop.reach > 0 && y - drop.reach < meltStripRows + 2) {
                add(drop.light, drop.x + 1, y, drop.reach);
            }
        }
    }

    /// The cell of the row's first pixel.
    [[nodiscard]] const MeltCell* row(int index) const {
        return &cells_[(index + 1) * columns_ + 1];
    }

private:
    void add(MeltLight light, float x, float y, float reach) {
        const auto line = [](float place, int count) {
            return static_cast<int>(std::clamp(place + 0.5F, 0.0F, static_cast<float>(count)));
        };
        const float perSquare = 1 / (reach * reach);
        const int bottom = line(y + reach, meltStripRows + 2);
        for (int row = line(y - reach, meltStripRows + 2); row < bottom; ++row) {
            const float down = static_cast<float>(row) + 0.5F - y;
            const float peak = 1 - down * down * perSquare;
            const float half = reach * std::sqrt(std::max(0.0F, peak));
            MeltCell* const cells = &cells_[row * columns_];
            const int right = line(x + half, columns_);
            for (int column = line(x - half, columns_); column < right; ++column) {
                const float across = static_cast<float>(column) + 0.5F - x;
                const float depth = peak - across * across * perSquare;
                cells[column].sum += light * (depth * depth * depth);
            }
        }
    }

    int columns_;
    std::vector<MeltCell> cells_;
};

std::vector<MeltDrop> meltDropsOf(const AtomShapes& atoms, const MeltField& field) {
    const double scale = atoms.viewport.scale();
    std::vector<MeltDrop> drops(atoms.size());
    for (size_t i = 0; i < drops.size(); ++i) {
        const QRgb colour = atoms.colourOf(i);
        const MeltLight light{static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
                              static_cast<float>(qBlue(colour)), 1};
        const QPointF centre = atoms.centreOf(i);
        const double radius = atoms.looks[atoms.species[i]].radius * scale * atoms.growthOf(i);
        drops[i] = {light * (static_cast<float>(qAlpha(colour)) / 255),
                    static_cast<float>(centre.x()), static_cast<float>(centre.y()),
                    static_cast<float>(std::max(MeltField::smallestRadius, radius) * field.reach)};
    }
    return drops;
}

/// A glossy surface that leans by `x` and `y`, lit from the upper left. melt.glsl does the same.
QRgb glossyColour(MeltLight own, float x, float y) {
    const float up = 1 / std::sqrt(1 + x * x + y * y);
    const float lit = std::max(0.0F, (0.7F - 0.45F * x - 0.55F * y) * up);
    float shine = std::max(0.0F, (0.923F - 0.244F * x - 0.298F * y) * up);
    for (int squaring = 0; squaring < 5; ++squaring) {
        shine *= shine;
    }
    const float rim = (1 - up) * (1 - up);
    const MeltLight matt = own * (0.4F + 0.72F * lit + 0.9F * rim);
    const MeltLight colour = matt + (255 - matt) * (0.55F * shine) + 0.5F;
    const auto level = [&](int channel) {
        return std::clamp(static_cast<int>(colour[channel]), 0, 255);
    };
    return qRgb(level(0), level(1), level(2));
}

} // namespace

void paintMelted(const AtomShapes& atoms, QImage& image) {
    const MeltField field(atoms);
    const auto level = static_cast<float>(field.level);
    const auto relief = static_cast<float>(field.relief);
    const std::vector<MeltDrop> drops = meltDropsOf(atoms, field);
    const int width = image.width();
    MeltStrip strip(width);
    for (int y = 0; y < image.height(); ++y) {
        const int row = y % meltStripRows;
        if (row == 0) {
            strip.sum(drops, y);
        }
        const MeltCell* const above = strip.row(row - 1);
        const MeltCell* const cells = strip.row(row);
        const MeltCell* const below = strip.row(row + 1);
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const float weight = cells[x].sum[3];
            if (weight < 1e-4F) {
                continue;
            }
            const float across = (cells[x + 1].sum[3] - cells[x - 1].sum[3]) / 2;
            const float down = (below[x].sum[3] - above[x].sum[3]) / 2;
            const float depth =
                (weight - level) / std::sqrt(across * across + down * down + 1e-12F);
            if (depth > -0.5F) {
                const float lean = -relief / weight;
                tint(pixels[x], glossyColour(cells[x].sum / weight, across * lean, down * lean),
                     atoms.opacity * std::min(1.0F, depth + 0.5F));
            }
        }
    }
}

} // namespace atomarium
