#pragma once

#include <QSize>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace atomarium {

/// The images on the device that a frame draws into.
enum class Surface : uint8_t {
    /// The picture, with more than eight bits, so that the faintest puffs add up.
    Picture,
    /// For each pixel, the sums of the colours and of the number of its atoms, or of
    /// their weights in a melt.
    Specks,
    /// One pixel, with the sums for the usual density.
    SpeckTotals,
    /// Two that take turns, so that the trails can scroll. Each has a depth too.
    EvenTrails,
    OddTrails,
    Halo,
    HalfBlurredHalo,
    /// The picture as a QImage holds it.
    Finished
};

inline constexpr size_t surfaceCount = static_cast<size_t>(Surface::Finished) + 1;

/// A shader with the way in which it mixes its colour in. See pipelines.cpp.
enum class Brush : uint8_t {
    Ground,
    Patch,
    Bands,
    OldTrails,
    Legs,
    Trails,
    Atoms,
    Dots,
    Puffs,
    LightPuffs,
    Specks,
    UsualDensity,
    Density,
    Drops,
    Melt,
    Blobs,
    Shrink,
    Blur,
    Finish,
    FinishWithGlow
};

inline constexpr size_t brushCount = static_cast<size_t>(Brush::FinishWithGlow) + 1;

struct AtomInstance {
    float x;
    float y;
    /// The species, the shade, and in 16 bits the angle or, for a puff, the age.
    uint32_t details;
};

/// The values that a shader takes for one draw, after the size of the surface. Each is a word.
class BrushValues {
public:
    static constexpr size_t most = 14;

    BrushValues() = default;
    /// A double becomes a float.
    template <class... Values>
    explicit BrushValues(Values... values) : words_{wordOf(values)...} {}

    [[nodiscard]] const std::array<uint32_t, most>& words() const { return words_; }

private:
    static uint32_t wordOf(double value) {
        return std::bit_cast<uint32_t>(static_cast<float>(value));
    }
    static uint32_t wordOf(int value) { return static_cast<uint32_t>(value); }
    static uint32_t wordOf(uint32_t value) { return value; }

    std::array<uint32_t, most> words_{};
};

/// A surface that a shader reads.
struct BrushSource {
    Surface surface;
    bool depth = false;
};

struct DrawCall {
    Brush brush;
    BrushValues values;
    std::vector<BrushSource> sources;
    uint32_t instances = 1;
    /// In bytes, if the brush reads instances.
    size_t firstInstance = 0;
};

struct SurfacePass {
    Surface surface;
    QSize size;
    /// Otherwise it goes on with what an earlier pass has left.
    bool clears = true;
    std::vector<DrawCall> draws;
};

/// The words that shaders look things up in. Word 0 holds nothing, so 0 can stand for none.
class ShaderTables {
public:
    /// Returns the word at which the records begin.
    template <class Record>
    uint32_t add(std::span<const Record> records) {
        const size_t first = words_.size();
        words_.resize(first + (records.size_bytes() + 3) / 4);
        std::ranges::copy(std::as_bytes(records),
                          reinterpret_cast<std::byte*>(words_.data() + first));
        return static_cast<uint32_t>(first);
    }
    template <class Record>
    uint32_t add(const std::vector<Record>& records) {
        return add(std::span(records));
    }

    [[nodiscard]] std::span<const std::byte> bytes() const {
        return std::as_bytes(std::span(words_));
    }

private:
    std::vector<uint32_t> words_{0};
};

/// All that the device has to do for one picture, as plain data.
struct FramePlan {
    std::vector<SurfacePass> passes;
    ShaderTables tables;
    size_t instanceBytes = 0;

    [[nodiscard]] size_t bytesToUpload() const { return instanceBytes + tables.bytes().size(); }
    [[nodiscard]] size_t drawCount() const {
        size_t count = 0;
        for (const SurfacePass& pass : passes) {
            count += pass.draws.size();
        }
        return count;
    }
};

} // namespace atomarium
