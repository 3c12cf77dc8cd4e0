#include "ui/render/gpu/atom_tables.h"

#include "ui/render/inks.h"
#include "ui/render/melt.h"

#include <cstring>

namespace atomarium {
namespace {

/// A larger number is an enlarged glyph of about this font size.
constexpr int largestGlyph = 160;

struct ChargeRecord {
    QRgb colour;
    QRgb numberColour;
    uint32_t glyph;
};

/// As atoms.glsl reads it. Lengths are in pixels.
struct LookRecord {
    float radius;
    float reach;
    float armLength;
    float armWidth;
    float rimWidth;
    float nucleusRadius;
    float dotRadius;
    QRgb rimColour;
    QRgb shellColour;
    std::array<QRgb, 3> nucleusColours;
    uint32_t chargeCount;
    float numberScale;
    std::array<ChargeRecord, maxCharges> charges;
};
static_assert(sizeof(LookRecord) == 32 * sizeof(uint32_t));

std::array<QRgb, 3> ballColours(const QColor& colour) {
    const QGradientStops stops = ballShading(colour);
    return {stops[0].second.rgb(), stops[1].second.rgb(), stops[2].second.rgb()};
}

/// Without its charges.
LookRecord recordOf(const AtomLook& look, double radius) {
    const ChargedParts parts(look, radius);
    const auto single = [](double value) { return static_cast<float>(value); };
    return {.radius = single(radius),
            .reach = single((radius < smallestDetailed ? radius : radius * look.extent()) + 0.6),
            .armLength = single(radius * look.arm),
            .armWidth = single(parts.armWidth),
            .rimWidth = single(parts.rimWidth),
            .nucleusRadius = single(parts.nucleusRadius),
            .dotRadius = single(parts.dotRadius),
            .rimColour = parts.rimColour.rgba(),
            .shellColour = parts.shellColour.rgba(),
            .nucleusColours = ballColours(look.colour),
            .chargeCount = static_cast<uint32_t>(look.charges.size()),
            .numberScale =
                single(std::max(1.0, 1.0 * chargeFontSize(0, parts.dotRadius) / largestGlyph))};
}

/// Has no branch, since the processor cannot guess which atoms of a stirred crowd are on show.
/// `shareOf` gives the 16 bits of a row's angle or age.
template <class ShareOf>
size_t packAtomsWith(const AtomShapes& atoms, std::byte* room, const ShareOf& shareOf) {
    const double scale = atoms.viewport.scale();
    const Vec2 centre = atoms.viewport.camera.centre;
    const Vec2 middle{atoms.viewport.size.width() / 2, atoms.viewport.size.height() / 2};
    const double margin = atoms.reach * scale + 1;
    std::array<AtomInstance, 1024> batch;
    size_t packed = 0;
    for (size_t begin = 0; begin < atoms.size(); begin += batch.size()) {
        size_t count = 0;
        for (size_t i = begin; i < std::min(atoms.size(), begin + batch.size()); ++i) {
            const Vec2 off = (Vec2{atoms.x[i], atoms.y[i]} - centre) * scale;
            batch[count] = {static_cast<float>(middle.x + off.x),
                            static_cast<float>(middle.y - off.y),
                            atoms.species[i] | uint32_t{atoms.shade[i]} << 8U | shareOf(i) << 16U};
            count += static_cast<size_t>(
                std::max(std::abs(off.x) - middle.x, std::abs(off.y) - middle.y) <= margin);
        }
        // The device's memory likes to be written once, and in order.
        std::memcpy(room + packed * sizeof(AtomInstance), batch.data(),
                    count * sizeof(AtomInstance));
        packed += count;
    }
    return packed;
}

} // namespace

size_t packAtoms(const AtomShapes& atoms, std::byte* room) {
    const auto bitsOf = [](double share) { return static_cast<uint32_t>(share * 65535); };
    if (!atoms.ages.empty()) {
        return packAtomsWith(atoms, room, [&](size_t i) { return bitsOf(atoms.ages[i]); });
    }
    if (atoms.style == AtomShapes::Style::Solid) {
        return packAtomsWith(atoms, room, [&](size_t i) {
            const double turns = atoms.angle[i] / fullTurn;
            return bitsOf(turns - std::floor(turns));
        });
    }
    return packAtomsWith(atoms, room, [](size_t) { return 0U; });
}

BrushValues AtomTables::addSolid(ShaderTables& tables, const AtomShapes& atoms) {
    std::map<GlyphKey, uint32_t> added;
    const auto addGlyph = [&](GlyphKey key) {
        uint32_t& word = added[key];
        return word != 0 || key.second == 0 ? word : word = tables.add(glyphOf(key));
    };
    std::vector<LookRecord> looks;
    for (const AtomLook& look : atoms.looks) {
        LookRecord& record =
            looks.emplace_back(recordOf(look, look.radius * atoms.viewport.scale()));
        for (size_t i = 0; i < look.charges.size(); ++i) {
            const size_t type = look.charges[i];
            const int fontSize =
                qRound(chargeFontSize(type, record.dotRadius) / double{record.numberScale});
            record.charges.at(i) = {chargeColour(type).rgb(), chargeNumberColour(type).rgb(),
                                    addGlyph({type, fontSize})};
        }
    }
    std::vector<std::array<QRgb, 3>> colours(atoms.colours.size());
    std::ranges::transform(atoms.colours, colours.begin(), ballColours);
    const uint32_t firstColour = tables.add(colours);
    return BrushValues(firstColour, tables.add(looks), ballHighlight.x(), ballHighlight.y(),
                       smallestDetailed, atoms.bySpecies ? 0 : AtomShapes::shadeOpacity);
}

BrushValues AtomTables::addFlat(ShaderTables& tables, const AtomShapes& atoms) {
    std::vector<float> radii(atoms.looks.size());
    std::ranges::transform(atoms.looks, radii.begin(), [&](const AtomLook& look) {
        return static_cast<float>(look.radius * atoms.viewport.scale());
    });
    const uint32_t firstColour = tables.add(atoms.colours);
    return BrushValues(firstColour, tables.add(radii), atoms.blur, atoms.opacity, atoms.lastSize,
                       MeltField(atoms).reach, MeltField::smallestRadius);
}

const std::vector<uint32_t>& AtomTables::glyphOf(GlyphKey key) {
    std::vector<uint32_t>& glyph = glyphs_[key];
    if (glyph.empty()) {
        const auto [type, fontSize] = key;
        const QString text = QString::number(type);
        const QFont font = chargeFont({}, fontSize);
        const QFontMetricsF metrics(font);
        QRect ink = metrics.tightBoundingRect(text).toAlignedRect().adjusted(-2, -2, 2, 2);
        ink.setWidth((ink.width() + 3) / 4 * 4); // Rows of whole words.
        QImage image(ink.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        {
            QPainter painter(&image);
            painter.setFont(font);
            painter.drawText(-ink.topLeft(), text);
        }
        image.convertTo(QImage::Format_Alpha8);
        const QPointF start(-metrics.horizontalAdvance(text) / 2,
                            (metrics.ascent() - metrics.descent()) / 2);
        const QPointF corner = start + ink.topLeft();
        std::ranges::copy(
            std::span(BrushValues(corner.x(), corner.y(), ink.width(), ink.height()).words())
                .first(4),
            std::back_inserter(glyph));
        for (int y = 0; y < image.height(); ++y) {
            const auto* const row = reinterpret_cast<const uint32_t*>(image.constScanLine(y));
            glyph.insert(glyph.end(), row, row + image.width() / 4);
        }
    }
    return glyph;
}

} // namespace atomarium
