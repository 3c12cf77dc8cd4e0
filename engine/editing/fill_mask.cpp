#include "engine/editing/fill_mask.h"

#include "engine/support/errors.h"

#include <algorithm>
#include <climits>

namespace atomarium {
namespace {

RasterMakers lentRasterMakers;

/// Colours whose squared gap is less than this look alike.
constexpr int alikeColourGap = 60 * 60;

struct SpeciesInk {
    int16_t species;
    uint32_t colour;
};

bool isOpaquePixel(uint32_t pixel) {
    return pixel >> 24U >= 128;
}

int squaredColourGap(uint32_t a, uint32_t b) {
    int sum = 0;
    for (const uint32_t shift : {0U, 8U, 16U}) {
        const int gap = static_cast<int>(a >> shift & 255U) - static_cast<int>(b >> shift & 255U);
        sum += gap * gap;
    }
    return sum;
}

uint32_t pixelOfColour(const std::string& colour) {
    return static_cast<uint32_t>(std::stoul(colour.substr(1), nullptr, 16));
}

Raster rasterOfFill(const Settings& fill, std::string_view prefix) {
    const std::string& shape = fill.text("shape"); // It is also the key of what to draw.
    if (fill.text(shape).empty()) {
        throw InputError(Text::tr("{0}shape is {1}, so {0}{1} must be given."), prefix, shape);
    }
    if (!lentRasterMakers.ofText || !lentRasterMakers.ofPicture) {
        throw InputError(
            Text::tr("{0}shape is {1}, but the library and the Python module can neither set type "
                     "nor read pictures. Turn the fill into atoms with \"atomarium convert SCENE "
                     "OUT.atoms\", and open that file."),
            prefix, shape);
    }
    return shape == "text" ? lentRasterMakers.ofText(fill.text("text"), fill.text("font"))
                           : lentRasterMakers.ofPicture(fill.text("picture"));
}

std::vector<SpeciesInk> speciesInksOf(const Setup& setup, const Settings& fill) {
    std::vector<SpeciesInk> inks;
    for (size_t i = 0; i < setup.species.size(); ++i) {
        if (!fill.isSet("species") ||
            std::ranges::count(fill.numbers("species"), static_cast<double>(i)) > 0) {
            inks.push_back(
                {static_cast<int16_t>(i), pixelOfColour(setup.species[i].text("color"))});
        }
    }
    return inks;
}

/// The species and its squared gap.
std::pair<int16_t, int> nearestInk(const std::vector<SpeciesInk>& inks, uint32_t pixel) {
    std::pair<int16_t, int> nearest{0, INT_MAX};
    for (const SpeciesInk& ink : inks) {
        if (const int gap = squaredColourGap(ink.colour, pixel); gap < nearest.second) {
            nearest = {ink.species, gap};
        }
    }
    return nearest;
}

/// The colour that a picture without transparency is drawn on: that of all four corners, unless it
/// is a species' or the only one.
std::optional<uint32_t> paperOf(const Raster& raster, const std::vector<SpeciesInk>& inks) {
    const std::vector<uint32_t>& pixels = raster.pixels;
    const auto isPaper = [&](uint32_t pixel) {
        return squaredColourGap(pixel, pixels.front()) < alikeColourGap;
    };
    const bool hasPaper = std::ranges::all_of(pixels, isOpaquePixel) &&
                          isPaper(pixels[raster.width - 1]) && isPaper(pixels.back()) &&
                          isPaper(pixels[pixels.size() - raster.width]) &&
                          !std::ranges::all_of(pixels, isPaper) &&
                          nearestInk(inks, pixels.front()).second >= alikeColourGap;
    return hasPaper ? std::optional(pixels.front()) : std::nullopt;
}

} // namespace

void setRasterMakers(RasterMakers makers) {
    lentRasterMakers = makers;
}

bool hasMask(const Settings& fill) {
    return fill.text("shape") == "text" || fill.text("shape") == "picture";
}

FillMask::FillMask(const Setup& setup, const Settings& fill, std::string_view prefix)
    : choosesSpecies_(fill.text("shape") == "picture") {
    const Raster raster = rasterOfFill(fill, prefix);
    const std::vector<SpeciesInk> inks = speciesInksOf(setup, fill);
    std::optional<uint32_t> paper;
    if (choosesSpecies_ && !raster.pixels.empty()) {
        paper = fill.isSet("paper") ? pixelOfColour(fill.text("paper")) : paperOf(raster, inks);
    }
    species_.assign(raster.pixels.size(), -1);
    for (uint32_t i = 0; i < raster.pixels.size(); ++i) {
        if (const uint32_t pixel = raster.pixels[i]; isOpaquePixel(pixel)) {
            const auto [species, gap] = nearestInk(inks, pixel);
            if (!paper || squaredColourGap(pixel, *paper) > std::min(gap, 4 * alikeColourGap)) {
                species_[i] = species;
                inkedPixels_.push_back(i);
            }
        }
    }
    if (inkedPixels_.empty()) {
        throw InputError(Text::tr("{0}{1} is blank, so there is nothing to fill."), prefix,
                         fill.text("shape"));
    }
    width_ = raster.width;
    height_ = raster.height;
    pixelSize_ = std::min(fill.number("width") / static_cast<double>(width_),
                          fill.number("height") / static_cast<double>(height_));
}

Vec2 FillMask::size() const {
    return Vec2{static_cast<double>(width_), static_cast<double>(height_)} * pixelSize_;
}

double FillMask::area() const {
    return static_cast<double>(inkedPixels_.size()) * pixelSize_ * pixelSize_;
}

bool FillMask::contains(Vec2 point) const {
    return Bounds{size() / -2, size() / 2}.contains(point) && species_[pixelAt(point)] >= 0;
}

Vec2 FillMask::pointAt(Vec2 uniform) const {
    const double place = uniform.x * static_cast<double>(inkedPixels_.size());
    const size_t index = std::min(static_cast<size_t>(place), inkedPixels_.size() - 1);
    const size_t column = inkedPixels_[index] % width_;
    const size_t row = inkedPixels_[index] / width_;
    // Kept off the pixel's edges, where rounding would give the point to a neighbour.
    const auto within = [](double share) { return std::clamp(share, 1e-6, 1 - 1e-6); };
    const Vec2 pixel{static_cast<double>(column) + within(place - static_cast<double>(index)),
                     static_cast<double>(height_ - 1 - row) + within(uniform.y)};
    return pixel * pixelSize_ - size() / 2;
}

uint8_t FillMask::speciesAt(Vec2 point) const {
    return static_cast<uint8_t>(std::max<int16_t>(0, species_[pixelAt(point)]));
}

size_t FillMask::pixelAt(Vec2 point) const {
    const auto line = [&](double way, size_t count) {
        return static_cast<size_t>(
            std::clamp(way / pixelSize_, 0.0, static_cast<double>(count - 1)));
    };
    return line(size().y / 2 - point.y, height_) * width_ + line(point.x + size().x / 2, width_);
}

} // namespace atomarium
