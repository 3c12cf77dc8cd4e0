#include "ui/render/compose/shading.h"

#include "engine/measure/molecules.h"
#include "engine/scene/common_parameters.h"
#include "engine/scene/headings.h"
#include "ui/render/inks.h"

#include <algorithm>

namespace atomarium {
namespace {

/// Viridis is van der Walt and Smith's map, at five points.
std::vector<QColor> stopsOf(ColourMap map) {
    switch (map) {
    case ColourMap::Viridis:
        break;
    case ColourMap::Heat:
        return {"#3b5bdb", "#74b3f0", "#e8e4da", "#f59a4a", "#d6282b"};
    case ColourMap::Ice:
        return {"#1b2a6b", "#2a64c4", "#3fb0e0", "#9be8f0", "#ffffff"};
    case ColourMap::Fire:
        return {"#ffb45a",   "#ffff8c28", "#e0ff6414", "#78d8380c", "#28803018",
                "#125c5654", "#0f5a5c62", "#0a5a5c64", "#005a5c64"};
    case ColourMap::Smoke:
        return {"#e8e8ea", "#c0c0c2c8", "#80999ba3", "#4080828a", "#0070727a"};
    }
    return {"#53207a", "#3b528b", "#21918c", "#5ec962", "#fde725"};
}

std::vector<QRgb> gradient(const std::vector<QColor>& stops) {
    std::vector<QRgb> colours(Shading::shades);
    for (size_t i = 0; i < colours.size(); ++i) {
        const double place = static_cast<double>(i * (stops.size() - 1)) / Shading::shades;
        const QColor& from = stops[static_cast<size_t>(place)];
        const QColor& to = stops[static_cast<size_t>(place) + 1];
        const double share = place - std::floor(place);
        colours[i] =
            withAlpha(blend(from, to, share), std::lerp(double{from.alphaF()}, to.alphaF(), share))
                .rgba();
    }
    return colours;
}

constexpr QRgb uncoloured = qRgb(96, 102, 114);

std::vector<QRgb> colourWheel() {
    return gradient({"#f2705c", "#d9b52e", "#54c25f", "#27bfcf", "#6d8cf5", "#d470dd", "#f2705c"});
}

/// Leaves out the few extremes that would squeeze all the rest into one colour.
Range usualValues(size_t atoms, FunctionRef<double(size_t)> value) {
    std::vector<double> some;
    for (size_t i = 0; i < atoms; i += 1 + atoms / 4000) {
        if (isDefined(value(i))) {
            some.push_back(value(i));
        }
    }
    std::ranges::sort(some);
    return some.empty() ? Range{0, 1}
                        : Range{some[some.size() / 50], some[some.size() - 1 - some.size() / 50]};
}

template <class ShadeOf>
Column<uint8_t> shadeEach(size_t atoms, const ShadeOf& shadeOf) {
    std::vector<uint8_t> shades(atoms);
    for (size_t i = 0; i < atoms; ++i) {
        shades[i] = static_cast<uint8_t>(shadeOf(i));
    }
    return shades;
}

/// `share` runs from 0 to 1.
double shadeAt(double share) {
    return share > 0 ? std::min(share * Shading::shades, Shading::shades - 1.0) : 0;
}

bool isMeasuredForEachAtom(Colouring colouring) {
    return colouring == Colouring::Stress || colouring == Colouring::Strain ||
           colouring == Colouring::Neighbours || colouring == Colouring::Crowding;
}

/// The values that the colours span, unless the look says otherwise.
Range spanOfMeasure(Colouring colouring, Range usual) {
    switch (colouring) {
    case Colouring::Strain:
        return {0, std::max(usual.high, 0.01)}; // Any less would show nothing but rounding.
    case Colouring::Stress: {
        const double margin = std::max(0.3 * (usual.high - usual.low), 1e-3 * std::abs(usual.high));
        return {usual.low - margin, usual.high + std::max(margin, 1e-12)};
    }
    default:
        return {0, std::max(usual.high, 1.0)};
    }
}

/// Between 0 and 1. A flock has headings before it has made its first step.
double turnsOfMotion(const State& state, size_t row, bool headed) {
    const Vec2 way = state.velocity(row);
    const double turns = (headed && way == Vec2() ? state.angle[row] : angleOf(way)) / fullTurn;
    return turns - std::floor(turns);
}

} // namespace

std::vector<QRgb> coloursOf(ColourMap map) {
    return gradient(stopsOf(map));
}

Shading::Shading(const Scene& scene, const PictureData& pictureData)
    : colouring_(scene.setup.look.choice<Colouring>("color_by")),
      colours_(gradient(stopsOf(scene.setup.look.choice<ColourMap>("palette")))),
      strainSince_(pictureData.strainSince) {
    const State& state = scene.state;
    const size_t atoms = state.size();
    if (colouring_ == Colouring::Speed) {
        shadeByValue(scene.setup.look, atoms, [&](size_t i) { return length(state.velocity(i)); });
    } else if (colouring_ == Colouring::Energy && pictureData.energies.size() == atoms) {
        shadeByValue(scene.setup.look, atoms, [&](size_t i) { return pictureData.energies[i]; });
    } else if (colouring_ == Colouring::Age) {
        const std::vector<double> ages = agesOf(state);
        shade_ = shadeEach(atoms, [&](size_t i) { return ages.empty() ? 0 : shadeAt(ages[i]); });
    } else if (colouring_ == Colouring::Order && pictureData.order.size() == atoms) {
        values_ = fraction;
        shade_ =
            shadeEach(atoms, [&](size_t i) { return shadeAt(std::abs(pictureData.order[i])); });
    } else if (colouring_ == Colouring::Orientation && pictureData.order.size() == atoms) {
        // Atoms in no crystal are grey, which shows grain boundaries and defects.
        constexpr float leastOrder = 0.6F;
        colours_ = colourWheel();
        colours_.push_back(uncoloured);
        shade_ = shadeEach(atoms, [&](size_t i) {
            return std::abs(pictureData.order[i]) < leastOrder
                       ? shades
                       : shadeAt(std::fmod(std::arg(pictureData.order[i]) / fullTurn + 1.5, 1));
        });
    } else if (isMeasuredForEachAtom(colouring_) && pictureData.values.size() == atoms) {
        shadeByMeasure(scene.setup.look, pictureData.values);
    } else if (colouring_ == Colouring::State) {
        shadeByState(state);
    } else if (colouring_ == Colouring::Direction) {
        colours_ = colourWheel();
        shade_ = shadeEach(atoms, [&, headed = hasHeadings(scene.setup)](size_t i) {
            return shadeAt(turnsOfMotion(state, i, headed));
        });
    } else if (colouring_ == Colouring::Molecule && pictureData.leaders.size() == atoms) {
        constexpr size_t distinct = 12;
        colours_.assign(distinct + 1, uncoloured);
        for (size_t i = 0; i < distinct; ++i) {
            colours_[i] = QColor(distinctColour(i).c_str()).rgb();
        }
        Molecules molecules;
        molecules.leader = pictureData.leaders;
        const std::vector<uint32_t> sizes = molecules.sizes();
        shade_ = shadeEach(atoms, [&](size_t i) {
            return sizes[molecules.leader[i]] > 1 ? state.id[molecules.leader[i]] % distinct
                                                  : distinct;
        });
    } else {
        colouring_ = Colouring::Species;
        shade_ = state.species;
        colours_.clear();
        for (const Settings& species : scene.setup.species) {
            colours_.push_back(QColor(species.text("color").c_str()).rgb());
        }
    }
}

void Shading::shadeByValue(const Settings& look, size_t atoms, FunctionRef<double(size_t)> value) {
    const Range usual = usualValues(atoms, value);
    values_ = {look.isSet("color_low") ? look.number("color_low")
                                       : (colouring_ == Colouring::Speed ? 0 : usual.low),
               look.isSet("color_high") ? look.number("color_high") : usual.high};
    shade_ = shadeEach(atoms, [&](size_t i) {
        return shadeAt((value(i) - values_.low) / (values_.high - values_.low));
    });
}

void Shading::shadeByMeasure(const Settings& look, std::span<const float> values) {
    if (colouring_ == Colouring::Neighbours) {
        colours_ = {qRgb(190, 80, 215), qRgb(235, 64, 52), qRgb(186, 192, 200), qRgb(40, 110, 245),
                    qRgb(20, 190, 160)};
        values_ = {4, 8};
    } else {
        const Range usual = spanOfMeasure(
            colouring_, usualValues(values.size(), [&](size_t i) { return values[i]; }));
        values_ = {look.isSet("color_low") ? look.number("color_low") : usual.low,
                   look.isSet("color_high") ? look.number("color_high") : usual.high};
        if (colouring_ == Colouring::Stress) {
            colours_ = gradient(stopsOf(ColourMap::Heat));
        }
    }
    const auto blank = static_cast<double>(colours_.size());
    shade_ = shadeEach(values.size(), [&](size_t i) {
        const double share = (values[i] - values_.low) / (values_.high - values_.low);
        return isDefined(values[i]) ? shadeAt(share) * blank / shades : blank;
    });
    colours_.push_back(uncoloured);
    hasBlank_ = true;
}

/// State 0 is grey, and the colours of the others repeat.
void Shading::shadeByState(const State& state) {
    constexpr size_t distinct = 12;
    const Column<double> states = state.extra(stateColumn);
    shade_ = shadeEach(state.size(), [&](size_t i) {
        return states[i] == 0 ? 0 : 1 + (static_cast<size_t>(states[i]) - 1) % distinct;
    });
    const size_t last = shade_.empty() ? 1 : std::max<size_t>(1, std::ranges::max(shade_));
    values_ = {0, static_cast<double>(last)};
    colours_.assign(last + 1, uncoloured);
    for (size_t i = 0; i < last; ++i) {
        colours_[i + 1] = QColor(distinctColour(i).c_str()).rgb();
    }
}

std::vector<double> agesOf(const State& state) {
    if (!state.extras.contains("born")) {
        return {};
    }
    const Column<double> born = state.extra("born");
    const Column<double> expires = state.extra("expires");
    const auto now = static_cast<double>(state.step);
    // An atom that lives for ever is as old as it is beside the oldest.
    const double longest = std::max(1.0, now - (born.empty() ? 0 : std::ranges::min(born)));
    std::vector<double> ages(state.size());
    for (size_t i = 0; i < ages.size(); ++i) {
        const double life = expires[i] > born[i] ? expires[i] - born[i] : longest;
        ages[i] = born[i] > 0 ? std::clamp((now - born[i]) / life, 0.0, 1.0) : 0;
    }
    return ages;
}

} // namespace atomarium
