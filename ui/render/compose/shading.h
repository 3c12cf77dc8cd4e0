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
    /// The colours that a legend explains, which leave out that of atoms without a value.
    [[nodiscard]] std::span<const QRgb> scale() const {
        return std::span(colours_).first(colours_.size() - (hasBlank_ ? 1 : 0));
    }
    [[nodiscard]] int64_t strainSince() const { return strainSince_; }

private:
    void shadeByValue(const Settings& look, size_t atoms, FunctionRef<double(size_t)> value);
    void shadeByState(const State& state);
    void shadeByMeasure(const Settings& look, std::span<const float> values);

    Colouring colouring_;
    Column<uint8_t> shade_;
    std::vector<QRgb> colours_;
    Range values_;
    bool hasBlank_ = false;
    int64_t strainSince_;
};

/// The shades of a palette, from the lowest value to the highest.
std::vector<QRgb> coloursOf(ColourMap map);

/// How much of its life each atom has lived, from 0 to 1. Empty without emitted atoms.
std::vector<double> agesOf(const State& state);

} // namespace atomarium
