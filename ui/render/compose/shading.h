#pragma once

#include "engine/measure/picture_data.h"
#include "engine/scene/look.h"
#include "engine/scene/scene.h"

#include <QRgb>

namespace atomarium {

/// The colour of each atom, as the scene's look asks for it.
class Shading {
public:
    static constexpr size_t shades = 64;

    Shading(const Scene& scene, const PictureData& pictureData);

    [[nodiscard]] Colouring colouring() const { return colouring_; }
    [[nodiscard]] bool bySpecies() const { return colouring_ == Colouring::Species; }
    /// For each atom, an index into `colours`.
    [[nodiscard]] const Column<uint8_t>& shadeColumn() const { return shade_; }
    /// Their alpha is not premultiplied.
    [[nodiscard]] const std::vector<QRgb>& colours() const { return colours_; }
    [[nodiscard]] QRgb colourOf(size_t row) const { return colours_[shade_[row]]; }
    /// What the first and the last colour stand for.
    [[nodiscard]] Range values() const { return values_; }

private:
    void shadeByValue(const Settings& look, size_t atoms, FunctionRef<double(size_t)> value);
    void shadeByState(const State& state);

    Colouring colouring_;
    Column<uint8_t> shade_;
    std::vector<QRgb> colours_;
    Range values_;
};

/// The shades of a palette, from the lowest value to the highest.
std::vector<QRgb> coloursOf(ColourMap map);

/// How much of its life each atom has lived, from 0 to 1. Empty without emitted atoms.
std::vector<double> agesOf(const State& state);

} // namespace atomarium
