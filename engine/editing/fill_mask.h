#pragma once

#include "engine/scene/setup.h"

namespace atomarium {

/// The pixels of a word or a picture, row by row from the top. Each is 0xAARRGGBB.
struct Raster {
    size_t width = 0;
    size_t height = 0;
    std::vector<uint32_t> pixels;
};

/// The engine can neither set type nor read pictures, so a program that can lends it these. Any
/// thread may call them, and they throw an InputError that names the cause.
struct RasterMakers {
    /// Cut to the letters, on a transparent ground. An empty `font` stands for the usual one.
    Raster (*ofText)(const std::string& text, const std::string& font) = nullptr;
    Raster (*ofPicture)(const std::string& path) = nullptr;
};

void setRasterMakers(RasterMakers makers);

/// Whether the fill's shape is a word or a picture.
bool hasMask(const Settings& fill);

/// The shape of a word or a picture about the origin, as large as fits the fill's width and height.
class FillMask {
public:
    /// Throws an InputError, also if there are no RasterMakers. `prefix` is the fill's path.
    FillMask(const Setup& setup, const Settings& fill, std::string_view prefix);

    [[nodiscard]] Vec2 size() const;
    [[nodiscard]] double area() const;
    [[nodiscard]] bool contains(Vec2 point) const;
    /// Spreads two numbers between 0 and 1 evenly over the shape.
    [[nodiscard]] Vec2 pointAt(Vec2 uniform) const;
    [[nodiscard]] bool choosesSpecies() const { return choosesSpecies_; }
    /// The species that is nearest in colour, at a point of the shape.
    [[nodiscard]] uint8_t speciesAt(Vec2 point) const;

private:
    [[nodiscard]] size_t pixelAt(Vec2 point) const;

    bool choosesSpecies_;
    size_t width_ = 0;
    size_t height_ = 0;
    double pixelSize_ = 0;
    /// For each pixel, or -1 where it stays empty.
    std::vector<int16_t> species_;
    std::vector<uint32_t> inkedPixels_;
};

} // namespace atomarium
