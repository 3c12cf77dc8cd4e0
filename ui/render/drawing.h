#pragma once

#include "ui/render/atom_painter.h"
#include "ui/render/figures.h"
#include "ui/render/viewport.h"

#include <QImage>

#include <numbers>
#include <variant>

namespace atomarium {

/// A smooth line with round ends, in pixels. One of no length is a disc.
struct Band {
    /// Single precision is enough, since a band is cut off not far outside the picture.
    std::array<float, 4> ends;
    float halfWidth;
    float opacity;
    QRgb colour;

    [[nodiscard]] QPointF from() const { return {ends[0], ends[1]}; }
    [[nodiscard]] QPointF to() const { return {ends[2], ends[3]}; }
};

using Bands = std::vector<Band>;

/// Below this radius in pixels, an atom is a flat disc with no shading, charges, bonds or pin.
inline constexpr double smallestDetailed = 3;

/// All atoms, in the order of their rows. It shares the scene's columns, so it costs nothing an
/// atom.
struct AtomShapes {
    enum class Style : uint8_t {
        /// Each one as its AtomLook says, or as a flat disc if it is small.
        Solid,
        /// Soft or translucent discs.
        Puffs,
        /// A crowd of flat discs.
        Dots,
        /// A crowd of specks of about a pixel or less. A pixel takes the mean colour of the atoms
        /// on it, and the more there are, the stronger. Drawn one over another, they are noise.
        Density,
        /// Smooth bodies, as melt.h describes them.
        Melted
    };

    Style style = Style::Solid;
    Viewport viewport;
    /// No atom is drawn further from its centre than this, in the world's units.
    double reach = 0;

    Column<double> x;
    Column<double> y;
    Column<double> angle;
    /// An index into `looks`.
    Column<uint8_t> species;
    /// An index into `colours`.
    Column<uint8_t> shade;
    std::vector<AtomLook> looks;
    /// Their alpha is not premultiplied.
    std::vector<QRgb> colours;
    /// Unless the colours are the species' own, a disc behind an atom with charges shows its shade.
    bool bySpecies = true;

    /// The outer share of a puff that fades out.
    double blur = 0;
    double opacity = 1;
    /// Puffs brighten what lies behind them, and do not hide it.
    bool additive = false;
    /// From 0 to 1, or empty. A puff's radius grows by the factor `lastSize` on the way.
    Column<double> ages;
    double lastSize = 1;
    /// The gap, in diameters, across which melted atoms flow together.
    double melt = 0;

    /// How much the disc behind an atom with charges hides.
    static constexpr double shadeOpacity = 0.75;

    [[nodiscard]] size_t size() const { return x.size(); }
    [[nodiscard]] bool empty() const { return x.empty(); }
    [[nodiscard]] QPointF centreOf(size_t row) const {
        return viewport.toScreen(Vec2{x[row], y[row]});
    }
    [[nodiscard]] QRgb colourOf(size_t row) const { return colours[shade[row]]; }
    [[nodiscard]] double growthOf(size_t row) const {
        return ages.empty() ? 1 : std::lerp(1, lastSize, ages[row]);
    }
    /// Of the largest atom.
    [[nodiscard]] double areaInPixels() const {
        return std::numbers::pi * std::pow(reach * viewport.scale(), 2);
    }
    /// The rows of the atoms that may reach into the picture.
    [[nodiscard]] std::vector<uint32_t> rowsOnShow() const;
};

/// A smooth, filled loop with a round rim and a sheen.
struct Blob {
    /// It passes through these, on a Catmull-Rom curve.
    QPolygonF points;
    double rimWidth = 0;
    QRgb colour = 0;
    double opacity = 1;

    /// The four control points of the Bézier curve from one point to the next.
    [[nodiscard]] std::array<QPointF, 4> curveFrom(qsizetype point) const;
    [[nodiscard]] QRadialGradient sheen() const;
    [[nodiscard]] Figure figure() const;
};

using Blobs = std::vector<Blob>;

void paintBlobs(QPainter& painter, const Blobs& blobs);

/// The box, or the endless plane.
struct Ground {
    QRect inside;
    QRgb background = 0;
    QRgb outside = 0;
    Figures walls;
};

/// A coarse, translucent image that is stretched smoothly over `target`.
struct Haze {
    QImage image;
    QRectF target;
    QRect clip;
};

/// The way that each atom has gone from step `began` to step `ended`.
struct TrailStretch {
    Bands legs;
    double began = 0;
    double ended = 0;
};

/// What has happened to the trails since the last drawing. A painter remembers for each pixel the
/// last atom that passed it and when, so long trails cost no more than short ones.
struct TrailChange {
    /// Steps are counted from the start of the trails, and never beyond this. Further on, a float
    /// no longer tells one step from the next.
    static constexpr int64_t longestMemory = 4'000'000;

    /// False if the earlier trails are to be forgotten.
    bool continues = false;
    /// How far the earlier trails move.
    QPoint scroll;
    /// The oldest first. There are several when the trails are drawn anew.
    std::vector<TrailStretch> stretches;
    double now = 0;
    /// The steps that a trail takes to fade.
    double duration = 1;
};

using Layer = std::variant<Bands, AtomShapes, Blobs>;

/// A picture as a list of shapes, from the back to the front. It is all that a painter is given,
/// and any thread may read it.
struct Drawing {
    QSize size;
    Ground ground;
    std::optional<Haze> haze;
    std::optional<TrailChange> trails;
    std::vector<Layer> layers;
    /// How strongly all of the above shines onto the background around it.
    double glow = 0;
    Figures marks;
    std::vector<Label> labels;
    /// The ground's colours are left out. Only files are drawn so, and never by the graphics card.
    bool transparent = false;
};

/// A glow is worked out on this many rows, so it looks the same at any size of picture.
inline constexpr int haloRows = 150;

/// A faint halo is this many times as bright as the blurred picture, for each unit of glow. A
/// bright one levels off towards `brightestHalo`, on a scale from 0 to 255.
inline constexpr double faintHaloGain = 1.5;
inline constexpr double brightestHalo = 200;

inline QSize haloSize(QSize picture) {
    return {std::max(1, picture.width() * haloRows / picture.height()), haloRows};
}

} // namespace atomarium
