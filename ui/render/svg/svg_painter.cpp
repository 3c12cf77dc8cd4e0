#include "ui/render/svg/svg_painter.h"

#include "engine/support/text.h"
#include "ui/render/cpu/cpu_painter.h"
#include "ui/render/inks.h"
#include "ui/render/svg/svg_canvas.h"

namespace atomarium {
namespace {

double softnessOf(const AtomShapes& atoms) {
    return std::clamp(atoms.blur, 0.05, 1.0);
}

/// Pixels soften a small puff further. All vectors share one gradient, so here it shrinks until it
/// has as much ink.
double puffRadius(const AtomShapes& atoms, double radius) {
    const double edge = std::max(1.0, radius * (1 + atoms.blur) + 0.5);
    const auto inkedShare = [](double softness) { return 1 - 2 * softness / 3; };
    return edge * std::sqrt(inkedShare(std::clamp(2 / edge, softnessOf(atoms), 1.0)) /
                            inkedShare(softnessOf(atoms)));
}

std::string svgStop(double offset, const QColor& colour, double opacity) {
    return fmt::format("<stop offset='{:.3g}' stop-color='{}' stop-opacity='{:.3g}'/>", offset,
                       SvgCanvas::nameOf(colour), opacity);
}

std::string puffStops(const AtomShapes& atoms, const QColor& colour) {
    std::string stops;
    for (int i = 0; i <= 10; ++i) {
        const double out = i / 10.0;
        const double depth = std::min(1.0, (1 - out * out) / softnessOf(atoms));
        stops += svgStop(out, colour, atoms.opacity * colour.alphaF() * depth * depth);
    }
    return stops;
}

std::string ballStops(const QColor& colour) {
    std::string stops;
    for (const QGradientStop& stop : ballShading(colour)) {
        stops += svgStop(stop.first, stop.second, 1);
    }
    return stops;
}

class SvgPainter {
public:
    SvgPainter(const Drawing& drawing, const std::string& title, Sink& sink)
        : drawing_(drawing), canvas_(sink, drawing.size, title) {}

    Remarks paint(const QImage& backdrop) {
        paintBackdrop(backdrop);
        if (drawing_.glow > 0) {
            defineGlow();
        }
        canvas_.markup(drawing_.glow > 0 ? "<g filter='url(#glow)'>\n" : "<g>\n");
        for (const Layer& layer : drawing_.layers) {
            std::visit([&](const auto& shapes) { this->paintLayer(shapes); }, layer);
        }
        canvas_.markup("</g>\n");
        canvas_.painted(
            [&](QPainter& painter) { paintFigures(painter, drawing_.marks, drawing_.labels); });
        canvas_.finish();

        Remarks remarks;
        if (needsPixels(drawing_)) {
            remarks.push_back(Text::tr("Trails and fields are pixels behind the vectors."));
        }
        if (hasBodies_) {
            remarks.push_back(Text::tr("Melted bodies are pixels among the vectors."));
        }
        if (drawing_.glow > 0 || addsLight_) {
            remarks.push_back(Text::tr("Glow and added light are SVG effects. They differ a little "
                                       "from the view's, and some programs leave them out."));
        }
        return remarks;
    }

private:
    void paintBackdrop(const QImage& backdrop) {
        const QRect whole({}, drawing_.size);
        const Ground& ground = drawing_.ground;
        canvas_.painted([&](QPainter& painter) {
            if (needsPixels(drawing_)) {
                painter.drawImage(whole, backdrop);
                return;
            }
            if (!drawing_.transparent) {
                if (!ground.inside.contains(whole)) {
                    painter.fillRect(whole, QColor(ground.outside));
                }
                painter.fillRect(ground.inside, QColor(ground.background));
            }
            // A wall of odd width lies on whole pixels only if it runs through their middles.
            for (Figure wall : ground.walls) {
                const double shift = std::fmod(wall.pen.widthF() / 2, 1);
                wall.place.translate(shift, shift);
                paintFigures(painter, std::array{wall});
            }
        });
    }

    void defineGlow() {
        canvas_.markup(fmt::format(
            "<defs><filter id='glow' filterUnits='userSpaceOnUse' x='0' y='0' width='100%' "
            "height='100%' color-interpolation-filters='sRGB'><feGaussianBlur "
            "stdDeviation='{:.4g}'/><feComponentTransfer><feFuncA type='linear' "
            "slope='{:.4g}'/></feComponentTransfer><feMerge><feMergeNode/><feMergeNode "
            "in='SourceGraphic'/></feMerge></filter></defs>\n",
            drawing_.size.height() / 95.0, 1.5 * drawing_.glow / (1 + 0.4 * drawing_.glow)));
    }

    /// Returns the id of a gradient for each of the atoms' colours.
    std::vector<std::string> defineShades(const AtomShapes& atoms) {
        const bool puffs = atoms.style == AtomShapes::Style::Puffs;
        const QPointF light = QPointF(0.5, 0.5) + ballHighlight / 2;
        std::vector<std::string> ids;
        canvas_.markup("<defs>\n");
        for (const QRgb shade : atoms.colours) {
            const QColor colour = QColor::fromRgba(shade);
            ids.push_back(fmt::format("s{}", gradients_++));
            canvas_.markup(fmt::format(
                "<radialGradient id='{}' cx='0.5' cy='0.5' r='0.5'{}>{}</radialGradient>\n",
                ids.back(), puffs ? "" : fmt::format(" fx='{:g}' fy='{:g}'", light.x(), light.y()),
                puffs ? puffStops(atoms, colour) : ballStops(colour)));
        }
        canvas_.markup("</defs>\n");
        return ids;
    }

    void paintLayer(const Bands& bands) {
        for (const Band& band : bands) {
            canvas_.band(band.from(), band.to(), band.halfWidth, band.colour, band.opacity);
        }
    }

    void paintLayer(const Blobs& blobs) {
        canvas_.painted([&](QPainter& painter) { paintBlobs(painter, blobs); });
    }

    /// No gradient can light a body of any shape, so these are pixels on a transparent ground.
    void paintBodies(const AtomShapes& atoms) {
        QImage bodies(drawing_.size, QImage::Format_RGB32);
        if (bodies.isNull()) {
            throw std::bad_alloc();
        }
        CpuPainter().paint({.size = drawing_.size, .layers = {atoms}, .transparent = true}, bodies);
        canvas_.painted([&](QPainter& painter) { painter.drawImage(bodies.rect(), bodies); });
        hasBodies_ = true;
    }

    /// Vectors have no smallest size, so every crowd is drawn atom by atom.
    void paintLayer(const AtomShapes& atoms) {
        if (atoms.style == AtomShapes::Style::Melted) {
            paintBodies(atoms);
            return;
        }
        const std::vector<std::string> shades = defineShades(atoms);
        const double scale = atoms.viewport.scale();
        std::vector<uint32_t> charged;
        addsLight_ = addsLight_ || atoms.additive;
        canvas_.markup(
            atoms.additive
                ? "<style>.atoms circle{mix-blend-mode:screen}</style><g class='atoms'>\n"
                : "<g class='atoms'>\n");
        for (const uint32_t i : atoms.rowsOnShow()) {
            const AtomLook& own = atoms.looks[atoms.species[i]];
            const double radius = own.radius * scale * atoms.growthOf(i);
            const QPointF centre = atoms.centreOf(i);
            if (atoms.style == AtomShapes::Style::Puffs) {
                canvas_.shadedDisc(centre, puffRadius(atoms, radius), shades[atoms.shade[i]]);
            } else if (radius < smallestDetailed) {
                canvas_.disc(centre, radius, atoms.colourOf(i));
            } else if (own.charges.empty()) {
                canvas_.shadedDisc(centre, radius, shades[atoms.shade[i]]);
            } else {
                charged.push_back(i);
                if (!atoms.bySpecies) {
                    canvas_.disc(centre, radius, atoms.colourOf(i), AtomShapes::shadeOpacity);
                }
            }
        }
        canvas_.markup("</g>\n");
        canvas_.painted([&](QPainter& painter) {
            for (const uint32_t i : charged) {
                const AtomLook& own = atoms.looks[atoms.species[i]];
                paintAtom(painter, own, atoms.centreOf(i), own.radius * scale, atoms.angle[i]);
            }
        });
    }

    const Drawing& drawing_;
    SvgCanvas canvas_;
    int gradients_ = 0;
    bool addsLight_ = false;
    bool hasBodies_ = false;
};

} // namespace

Remarks paintSvg(const Drawing& drawing, const QImage& backdrop, const std::string& title,
                 Sink& sink) {
    return SvgPainter(drawing, title, sink).paint(backdrop);
}

} // namespace atomarium
